"""A waiver in a log or a sheet: what names the finding, and then the reason."""

import re
from collections.abc import Mapping
from typing import Any

from notation.statements import phrases
from notation.statements.phrases import QUOTED, Cast
from schemas import spelling
from schemas.problems import Unreadable, fault

_COUNTS = ("trick", "turn", "move")
_CLAUSE = re.compile(
    rf'\s*+((?:{QUOTED}|(?! [-–—] )[^,;:，；："(])*+)(?:[,;:，；：]| [-–—] |$|(?=\())'
)
_COUNTED = re.compile(rf"(?:\b(?:in|on|at) )?\b({'|'.join(_COUNTS)}) ?#?(\d+)\b", re.IGNORECASE)
_OWNS = re.compile(r"['’]s\b")


def read(cast: Cast, text: str) -> dict[str, str]:
    """From "Ben, trick 4, two cards were stuck together"."""
    found: dict[str, str] = {}
    while not re.fullmatch(QUOTED, text := text.strip()) and (clause := _CLAUSE.match(text)):
        fields = _fields(Cast() if "player" in found else cast, clause[1].strip())
        if not fields or fields.keys() & found.keys():
            break
        found, text = found | fields, text[clause.end() :]
    if not found or not text:
        raise Unreadable(fault("not_a_waiver"))
    in_brackets = text.startswith("(") and text.endswith(")")
    return found | {"reason": phrases.unquoted(text[1:-1] if in_brackets else text)}


def _fields(cast: Cast, clause: str) -> dict[str, str] | None:
    """None if any of it is something else, which is then the reason."""
    if cast.has(whole := phrases.unquoted(clause)):
        return {"player": whole}
    name, rest = cast.opening_name(_OWNS.sub("", clause, 1))
    fields = {} if name is None else {"player": name}
    fields |= {word.lower(): number for word, number in _COUNTED.findall(rest)}
    for word in _COUNTED.sub(" ", rest).split():
        if spelling.plain(word) in spelling.CARDS:
            fields["card"] = word
        elif "_" in word:
            fields["code"] = word
        else:
            return None
    return fields


def write(waiver: Mapping[str, Any]) -> str:
    named = [phrases.quoted_speaker(waiver["player"])] if "player" in waiver else []
    named += [f"{word} {waiver[word]}" for word in _COUNTS if word in waiver]
    named += [waiver[field] for field in ("card", "code") if field in waiver]
    return ", ".join([*named, phrases.quoted(waiver["reason"])])
