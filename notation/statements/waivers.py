"""Read and write waivers. A waiver identifies a finding, and then gives a reason."""

import re
from collections.abc import Mapping
from typing import Any

from languages import keywords
from languages.sentences import Language
from notation.statements import phrases, translations
from notation.statements.phrases import QUOTED, PlayerNames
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
_POSSESSIVE = re.compile(r"['’]s\b")


def read(names: PlayerNames, text: str, hand: int | None) -> list[dict[str, str]]:
    """Read "Ben, trick 4, two cards were stuck together". A cell may have a waiver on each line."""
    waivers: list[tuple[dict[str, str], list[str]]] = []
    for line in text.split("\n"):
        target, reason = _split(names, line)
        # Ignoring a different hand number, or a trick named late, would waive the wrong finding.
        if target.pop("hand", None) not in (None, str(hand)) or _has_late_target(names, reason):
            raise Unreadable(fault("not_a_waiver"))
        if target or not waivers:
            waivers.append((target, []))
        waivers[-1][1].append(reason)
    return [_waiver(target, " ".join(filter(None, lines))) for target, lines in waivers]


def _split(names: PlayerNames, text: str) -> tuple[dict[str, str], str]:
    """Split a waiver into the fields that identify the finding, and the reason."""
    target: dict[str, str] = {}
    while not re.fullmatch(QUOTED, text := text.strip()) and (clause := _CLAUSE.match(text)):
        fields = _fields(PlayerNames() if "player" in target else names, clause[1].strip())
        if not fields or fields.keys() & target.keys():
            break
        target, text = target | fields, text[clause.end() :]
    return target, text


def _has_late_target(names: PlayerNames, reason: str) -> bool:
    """Whether a hand, trick, turn or move is named after the reason seems to have begun."""
    clauses = [] if re.fullmatch(QUOTED, reason) else _CLAUSE.findall(reason)[1:]
    in_english = translations.with_english_numbering
    counted = (clause for clause in clauses if _COUNTED.search(in_english(clause)))
    return any(_fields(names, clause.strip()) for clause in counted)


def _waiver(target: dict[str, str], reason: str) -> dict[str, str]:
    if not target or not reason:
        raise Unreadable(fault("not_a_waiver"))
    in_brackets = reason.startswith("(") and reason.endswith(")")
    return target | {"reason": phrases.unquoted(reason[1:-1] if in_brackets else reason)}


def _fields(names: PlayerNames, clause: str) -> dict[str, str] | None:
    """The fields that a clause gives, or None if it has other words and so starts the reason."""
    if names.has(whole := phrases.unquoted(clause)):
        return {"player": whole}
    name, rest = names.leading_name(_POSSESSIVE.sub("", clause, 1))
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
    parts = [phrases.quoted_before_number(waiver["player"])] if "player" in waiver else []
    counts = [(term, waiver[word]) for word, term in _COUNTS.items() if word in waiver]
    parts += [language.word(term).format(number=number) for term, number in counts]
    parts += [waiver[field] for field in ("card", "code") if field in waiver]
    return ", ".join([*parts, phrases.quoted(waiver["reason"])])
