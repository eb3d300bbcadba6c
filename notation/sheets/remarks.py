"""Find players, points and penalties in free text, such as "Ben -10 revoke" under a table."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from languages.vocabulary import (
    BONUS_LABELS,
    CHANGES_SCORES,
    FAILED_TO_FOLLOW,
    MONTHS,
    NOT_DUE,
    PENALTY_LABELS,
    VOID,
)
from notation.sheets import cells
from notation.sheets.grids import Row
from notation.statements import phrases
from notation.statements.phrases import PlayerNames
from schemas import limits, spelling
from schemas.problems import Unreadable

_SEPARATORS = re.compile(r"[\s,;:=，；：、]+")
# Chinese and Japanese need no space between a name and its figure.
_UNSPACED = re.compile(r"(?<=[\u3005-\u30ff\u3400-\u9fff])(?=[-+−－＋▲\d])|(?<=[^\W\d])(?=[-+−]\d)")
_CJK = re.compile(r"[\u3005-\u30ff\u3400-\u9fff]")
_AFTER_FIGURE = re.compile(rf"(?<=\d)(?={_CJK.pattern})(?![回局番巡])")  # but "3回戦" is a hand
_RANGE = r"[0-9]{1,4}(?:(?: ?[-~] ?| to | bis )[0-9]{1,4})?"
_HAND_WORD = r"\b(?:(?:hand|round|game|deal)s?|runden?|spiele?) ?#?"
_HANDS_IN_WORDS = re.compile(_HAND_WORD + rf"{_RANGE}(?:(?:, ?| ?& ?| [au]nd ){_RANGE})*")
_HAND_IN_KANJI = re.compile(rf"(?:{_RANGE}[、・]){{0,9}}{_RANGE} ?[回局]")
_POSSESSIVE = re.compile(r"['’]s\b")
_MONTHS = {*" ".join(MONTHS).split()}
_MOST_WORDS = 60
_LONGEST_RANGE = 60  # how many hands a range such as "hands 2 to 4" can name


def text_of(row: Row) -> str:
    return " ".join(filter(None, row.cells))[: limits.TEXT_LENGTH]


def words(text: str) -> list[str]:
    spaced = _UNSPACED.sub(" ", text[: limits.TEXT_LENGTH])
    return [word for word in _SEPARATORS.split(spaced, _MOST_WORDS)[:_MOST_WORDS] if word]


def has_any(text: str, phrases: Sequence[str]) -> bool:
    """Whether a word of the text starts with one of the phrases."""
    plain = spelling.plain(text[:500])
    # A phrase that starts with "n't" may also begin inside a word, as in "doesn't count".
    return any(
        phrase in plain and (phrase[1:2] in "'’" or re.search(rf"(?<![a-z]){phrase}", plain))
        for phrase in phrases
    )


def may_void(text: str) -> bool:
    """Whether the text may say that a hand doesn't count. To be void in a suit is to lack it."""
    return has_any(text, VOID) and not has_any(text, ["void in"])


def may_change_scores(text: str) -> bool:
    return has_any(text, CHANGES_SCORES) and not has_any(text, ["double-check", "double check"])


def may_not_be_due(penalty: str) -> bool:
    return has_any(penalty, NOT_DUE) and not has_any(penalty, FAILED_TO_FOLLOW)


def hands_named(text: str) -> set[int]:
    """The numbers of the hands that a text names, as in "Hands 2 and 3 were cancelled"."""
    plain = spelling.plain(text[:500]).replace(" onward", " to 9999 ")
    phrases = [*_HANDS_IN_WORDS.findall(plain), *_HAND_IN_KANJI.findall(plain)]
    ranges = (re.findall("[0-9]+", found) for found in re.findall(_RANGE, ",".join(phrases)))
    return {n for ends in ranges for n in range(int(ends[0]), int(ends[-1]) + 1)[:_LONGEST_RANGE]}


def _with_spaces(text: str, names: PlayerNames) -> str:
    """Set names and figures apart, in a language that has no spaces, and drop the 's of a name."""
    text = _POSSESSIVE.sub("", text[: limits.TEXT_LENGTH])
    if text.isascii():
        return text
    whole = [*filter(_CJK.match, names.all[: limits.PEOPLE])]
    parts = [(part, name) for name in whole if name[2:] for part in (name[:2], name[-2:])]
    unique = {part: name for part, name in parts if sum(part in other for other in whole) == 1}
    if by_part := unique | dict(zip(whole, whole, strict=True)):  # a surname or a given name
        pattern = "|".join(map(re.escape, sorted(by_part, key=len, reverse=True)))
        text = re.sub(pattern, lambda found: f" {by_part[found[0]]} ", text)
    return _AFTER_FIGURE.sub(" ", text)


def _is_a_date(first: str, second: str, names: PlayerNames) -> bool:
    day, month = (first, second) if first[0].isdigit() else (second, first)
    is_a_month = spelling.plain(month).rstrip(".") in _MONTHS and not names.has(month)
    return is_a_month and day.rstrip(".").isdigit() and month[0].isupper()


def mentioned(text: str, names: PlayerNames) -> tuple[list[str], list[int]]:
    """The players and the figures in a text, in order."""
    players, figures, rest = [], [], words(_with_spaces(text, names))
    while rest:
        name, _ = names.leading_name(" ".join(rest[:4]).lstrip("(").rstrip(".!)"))
        if name is None and (player := names.by_first_name.get(spelling.name_key(rest[0]))):
            players.append(player)
            rest = rest[1:]
            continue
        if name is None and rest[1:] and cells.is_row_number(" ".join(rest[:2]).strip("().")):
            rest = rest[1:]  # as in "hand 3"
        elif name is None and rest[1:] and _is_a_date(rest[0], rest[1], names):
            rest = rest[1:]
        elif name is not None and not cells.is_figure(name):
            players.append(name)
        elif (figure := cells.figure(rest[0].rstrip(".!"))) is not None:
            figures.append(figure)
        rest = rest[len(name.split()) if name else 1 :]
    return players, figures


def is_penalty_word(word: str) -> bool:
    return cells.heading(word) in PENALTY_LABELS


def is_adjustment_word(word: str) -> bool:
    return is_penalty_word(word) or cells.heading(word) in BONUS_LABELS | {"adjustment"}


def adjustments(text: str, name: str | None, names: PlayerNames) -> list[dict[str, str]]:
    """Read "Ben -10, late", or looser wording such as "Ben loses 10". Raises `Unreadable`."""
    if name is not None and (figure := cells.figure(text)) is not None:
        return [{"player": name, "points": str(figure)}]
    label, *rest = re.split(r"[\s:：]+", text, maxsplit=1)
    if rest and is_adjustment_word(label) and not names.has(label):
        text = rest[0]
    with suppress(Unreadable):
        entries = list(names.read_adjustments(name, text))
        if all(names.has(entry["player"]) for entry in entries):
            return entries
    players, figures = mentioned(text, names)
    players = players or ([name] if name else [])
    if len(figures) == 1:
        figures *= len(players)  # as in "Ben and Cleo -10 each"
    if players and len(players) == len(figures):
        return [{"player": p, "points": str(n)} for p, n in zip(players, figures, strict=True)]
    return list(names.read_adjustments(name, text))  # this or validation reports the fault


def new_names(row: Row, names: Mapping[int, str]) -> dict[int, str]:
    """Whose columns these are after a row of names, or a row that says "Emi for Ben"."""
    label, *rest = words(text_of(row)) or [""]
    text = " ".join(rest if cells.heading(label) == "substitute" else [label, *rest])
    with suppress(Unreadable):
        changes = phrases.PlayerNames([*names.values()]).read_substitutions(text)
        coming = {spelling.name_key(old): new for new, old in changes}
        if coming and coming.keys() <= {*map(spelling.name_key, names.values())}:
            return {i: coming.get(spelling.name_key(name), name) for i, name in names.items()}
    return {column: row.cell(column) or name for column, name in names.items()}


class Mentions:
    """The text of the cells that name players, which can be searched for a name."""

    def __init__(self, texts: Sequence[str]) -> None:
        distinct = {text[:500] for text in texts if not cells.is_entry(text)}
        self._keys = {*map(spelling.name_key, distinct)}
        self._joined = spelling.plain(", ".join(distinct))

    def has(self, name: str) -> bool:
        if len(name) > 500 or (plain := spelling.plain(name)) not in self._joined:
            return spelling.name_key(name[:500]) in self._keys
        return bool(re.search(rf"(?<!\w){re.escape(plain)}(?!\w)", self._joined))
