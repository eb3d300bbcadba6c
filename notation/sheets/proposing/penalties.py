"""Decide whether a match's penalties are subtracted, and whether any is written twice."""

from collections.abc import Mapping
from typing import TypeVar

from notation.asking import simple_choices
from notation.places import Place
from notation.sheets import roles
from notation.sheets.applying.matches import Sheet
from notation.sheets.proposing import trials
from notation.sheets.proposing.context import Context
from notation.sheets.reading import Role, TableReading
from schemas.problems import fault
from schemas.questions import Choice

Key = TypeVar("Key")
_PARTS = ("rows", "columns", "lines", "notes")  # the fields of a reading that may have penalties
_COUNTED = (roles.ADJUSTMENT, roles.DEDUCTION)


def decide(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    return _without_repeats(sheet, _with_chosen_sign(sheet, reading, context), context)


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


def _without_repeats(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    """A row of penalties may only add up those that are written elsewhere."""
    by_part = _places(sheet, reading, _COUNTED)
    first, *others = [part for part in _PARTS if by_part[part]] or [""]
    if not others:
        return reading
    once = _replaced(reading, (first,), _COUNTED, roles.IGNORED)
    only_first = _replaced(reading, tuple(others), _COUNTED, roles.IGNORED)
    outcomes = [trials.outcome(sheet, variant) for variant in (once, only_first)]
    if len({outcome and repr(outcome.totals) for outcome in outcomes}) > 1:
        return reading
    variants = {Choice("once", "once"): once, Choice("twice", "twice"): reading}
    question = f"{context.key}.repeated", fault("penalty_repeated"), by_part[first]
    return variants[trials.pick(sheet, variants, question, context)]
