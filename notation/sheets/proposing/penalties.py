"""Decide whether a match's penalties are subtracted, are withdrawn, or are written twice."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from languages.vocabulary import WITHDRAWN
from notation.asking import fingerprint, simple_choices
from notation.places import Place
from notation.sheets import remarks, roles
from notation.sheets.applying.hands import Hands, PlayedHand, lines, numbers
from notation.sheets.applying.matches import Sheet, read_rows
from notation.sheets.arithmetic import Line
from notation.sheets.proposing import trials
from notation.sheets.proposing.context import Context
from notation.sheets.reading import Role, TableReading
from schemas.problems import fault, shorten
from schemas.questions import Choice
from schemas.spelling import name_key

Key = TypeVar("Key")
_PARTS = ("rows", "columns", "lines", "notes")  # the fields of a reading that may have penalties
_MOST_TRIED = 8  # adjustments, for each row that is impossible
_COUNTED = (roles.ADJUSTMENT, roles.DEDUCTION)


def decide(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    for step in (_with_chosen_sign, _without_withdrawn, _without_repeats, _without_included):
        reading = step(sheet, reading, context)
    return reading


def with_sign(reading: TableReading, kind: str) -> TableReading:
    return _replaced(reading, _PARTS, (roles.PENALTY,), kind)


def _replaced(
    reading: TableReading, parts: tuple[str, ...], old: tuple[str, ...], new: str
) -> TableReading:
    """The reading, with another role for everything in these parts that has one of the old."""

    def changed(part: str, by_key: Mapping[Key, Role]) -> dict[Key, Role]:
        return {
            key: role._replace(kind=new) if part in parts and role.kind in old else role
            for key, role in by_key.items()
        }

    return reading._replace(
        rows=changed("rows", reading.rows),
        columns=changed("columns", reading.columns),
        lines=changed("lines", reading.lines),
        notes=changed("notes", reading.notes),
    )


def _places(sheet: Sheet, reading: TableReading, kinds: tuple[str, ...]) -> dict[str, list[Place]]:
    """Where each part of the reading has one of these roles."""

    def keys(by_key: Mapping[Key, Role]) -> list[Key]:
        return [key for key, role in by_key.items() if role.kind in kinds]

    first = sheet.rows[min(reading.rows, default=reading.header)]
    header = sheet.rows.get(reading.header, first)
    return {
        "rows": [sheet.rows[number].places[0] for number in keys(reading.rows)],
        "lines": [sheet.rows[number].places[0] for number in keys(reading.lines)],
        "columns": [header.place(column) for column in keys(reading.columns)],
        "notes": [first.place(0)._replace(cell=cell) for cell in keys(reading.notes)],
    }


def _with_chosen_sign(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    """A penalty of 10 may mean minus 10. That matters only if some penalty has no minus sign."""
    by_part = _places(sheet, reading, (roles.PENALTY,))
    if not (places := [place for found in by_part.values() for place in found]):
        return reading
    choices = simple_choices([roles.DEDUCTION, roles.ADJUSTMENT, roles.IGNORED])
    variants = {choice: with_sign(reading, choice.value) for choice in choices}
    question = f"{context.key}.sign", fault("sign_unclear"), places
    return variants[trials.pick(sheet, variants, question, context, compared=2)]


def _without_withdrawn(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    """Ask about a remark that may withdraw the match's penalties.

    A note that is itself read as a penalty is skipped, because `Lines` has already asked about it.
    """
    if not any(_places(sheet, reading, (roles.DEDUCTION,)).values()):
        return reading
    lines = (number for number, role in reading.lines.items() if role.kind == roles.IGNORED)
    for row in (sheet.rows[number] for number in (*reading.rows, *lines)):
        for column, text in enumerate(row.cells):
            place = row.place(column)
            if place.cell not in reading.notes and remarks.has_any(text, WITHDRAWN):
                key = f"{fingerprint([text])}.withdrawn"
                choices = simple_choices([roles.DEDUCTION, roles.IGNORED])
                problem = fault("text_unclear", found=shorten(text))
                kind = context.asker.ask(key, problem, [place], choices)
                return _replaced(reading, _PARTS, (roles.DEDUCTION,), kind)
    return reading


def _without_repeats(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    """Ask whether a row or column of penalties repeats penalties that are written elsewhere."""
    by_part = _places(sheet, reading, _COUNTED)
    first, *others = [part for part in _PARTS if by_part[part]] or [""]
    if not others:
        return reading
    halves = [
        _replaced(reading, parts, _COUNTED, roles.IGNORED) for parts in ((first,), (*others,))
    ]
    neither = _replaced(reading, _PARTS, _COUNTED, roles.IGNORED)
    outcomes = [trials.outcome(sheet, variant) for variant in (neither, *halves)]
    plain, *totals = [{*outcome.totals.items()} if outcome else set() for outcome in outcomes]
    changes = [found - plain for found in totals]
    if not changes[0] & changes[1]:
        return reading
    once = halves[0] if changes[0] >= changes[1] else halves[1]
    return _once_or_twice(sheet, once, reading, by_part[first], context)


def _without_included(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    """A row that is off by exactly a player's penalty may have it in that player's figure."""
    by_part = _places(sheet, reading, _COUNTED)
    places = [place for found in by_part.values() for place in found]
    if context.arithmetic is None or reading.figures == "totals" or not places:
        return reading
    _, hands, _ = read_rows(sheet, reading)
    if not (included := _included(hands, partial(context.arithmetic.fits, reading.figures))):
        return reading
    return _once_or_twice(sheet, reading._replace(included=included), reading, places, context)


def _included(hands: Hands, fits: Callable[[Line], bool]) -> dict[int, dict[str, int]]:
    """The adjustments without which their rows are possible, by hand and by player."""
    included, with_figures = {}, [played for played in hands if played.hand_row.has_figures]
    # An adjustment under the table goes with the last hand, but may belong to any.
    below = _adjustments(hands[-1])[hands[-1].hand_row.adjustments :] if hands else []
    for played, line in zip(with_figures, lines(hands), strict=True):
        beside = _adjustments(played)[: played.hand_row.adjustments]
        names = {name_key(name): name for name in played.hand.get("points", ())}
        for key, points in [*beside, *([] if fits(line) else below[:_MOST_TRIED])]:
            before = {**line.figures, key: line.figures.get(key, 0) - points}
            if key in line.figures and fits(line._replace(figures=before)):
                included[played.hand_index] = {names[key]: points}
                (beside if (key, points) in beside else below).remove((key, points))
                break
    return included


def _adjustments(played: PlayedHand) -> list[tuple[str, int]]:
    """The name key and the points of each of the hand's adjustments."""
    entries = played.hand.get("adjustments", ())
    return [pair for e in entries for pair in numbers({e["player"]: e["points"]}).items()]


def _once_or_twice(
    sheet: Sheet, once: TableReading, twice: TableReading, places: list[Place], context: Context
) -> TableReading:
    variants = {Choice("once", "once"): once, Choice("twice", "twice"): twice}
    question = f"{context.key}.repeated", fault("penalty_repeated"), places
    return variants[trials.pick(sheet, variants, question, context)]
