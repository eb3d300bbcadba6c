"""A waiver in a log or a sheet: what names the finding, and then the reason."""

import re
from collections.abc import Mapping
from typing import Any

from languages import keywords
from languages.sentences import Language
from notation.statements import phrases, translations
from notation.statements.phrases import QUOTED, Cast
from schemas import spelling
from schemas.problems import Unreadable, fault

_COUNTS = {
    "trick": keywords.TRICK_NUMBER,
    "turn": keywords.TURN_NUMBER,
    "move": keywords.MOVE_NUMBER,
}
_CLAUSE = re.compile(
    rf'\s*+((?:{QUOTED}|(?! [-–—] )[^,;:，；：、"(])*+)(?:[,;:，；：、]| [-–—] |$|(?=\())'
)
_COUNTED = re.compile(
    rf"(?:\b(?:in|on|at) )?\b(hand|{'|'.join(_COUNTS)}) ?#?(\d+)\b", re.IGNORECASE
)
_OWNS = re.compile(r"['’]s\b")


def read(cast: Cast, text: str, hand: int | None) -> list[dict[str, str]]:
    """From "Ben, trick 4, two cards were stuck together". A cell may have one on each line."""
    found: list[tuple[dict[str, str], list[str]]] = []
    for line in text.split("\n"):
        named, reason = _split(cast, line)
        # Either would withdraw what wasn't meant.
        if named.pop("hand", None) not in (None, str(hand)) or _names_more(cast, reason):
            raise Unreadable(fault("not_a_waiver"))
        if named or not found:
            found.append((named, []))
        found[-1][1].append(reason)
    return [_waiver(named, " ".join(filter(None, lines))) for named, lines in found]


def _split(cast: Cast, text: str) -> tuple[dict[str, str], str]:
    """What names the finding, and the rest."""
    named: dict[str, str] = {}
    while not re.fullmatch(QUOTED, text := text.strip()) and (clause := _CLAUSE.match(text)):
        fields = _fields(Cast() if "player" in named else cast, clause[1].strip())
        if not fields or fields.keys() & named.keys():
            break
        named, text = named | fields, text[clause.end() :]
    return named, text


def _names_more(cast: Cast, reason: str) -> bool:
    """Whether a trick is named after words that were taken for the start of the reason."""
    clauses = [] if re.fullmatch(QUOTED, reason) else _CLAUSE.findall(reason)[1:]
    counted = (one for one in clauses if _COUNTED.search(translations.with_english_numbering(one)))
    return any(_fields(cast, one.strip()) for one in counted)


def _waiver(named: dict[str, str], reason: str) -> dict[str, str]:
    if not named or not reason:
        raise Unreadable(fault("not_a_waiver"))
    in_brackets = reason.startswith("(") and reason.endswith(")")
    return named | {"reason": phrases.unquoted(reason[1:-1] if in_brackets else reason)}


def _fields(cast: Cast, clause: str) -> dict[str, str] | None:
    """None if any of it is something else, which is then the reason."""
    if cast.has(whole := phrases.unquoted(clause)):
        return {"player": whole}
    name, rest = cast.opening_name(_OWNS.sub("", clause, 1))
    fields = {} if name is None else {"player": name}
    rest = translations.with_english_numbering(rest)
    fields |= {word.lower(): number for word, number in _COUNTED.findall(rest)}
    for word in spelling.words(_COUNTED.sub(" ", rest)):
        if spelling.card_or_none(word) is not None:
            fields["card"] = word
        elif "_" in word:
            fields["code"] = word
        else:
            return None
    return fields


def write(waiver: Mapping[str, Any], language: Language) -> str:
    named = [phrases.quoted_speaker(waiver["player"])] if "player" in waiver else []
    counts = [(term, waiver[word]) for word, term in _COUNTS.items() if word in waiver]
    named += [language.word(term).format(number=number) for term, number in counts]
    named += [waiver[field] for field in ("card", "code") if field in waiver]
    return ", ".join([*named, phrases.quoted(waiver["reason"])])
