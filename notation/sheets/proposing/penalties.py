"""Decide whether a match's penalties are subtracted, are withdrawn, or are written twice."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from itertools import product
from string import ascii_uppercase
from typing import Any, NamedTuple

from languages.vocabulary import WITHDRAWN
from notation.asking import fingerprint, simple_choices
from notation.places import Place
from notation.sheets import remarks, roles
from notation.sheets.applying.hands import Hands, lines, numbers
from notation.sheets.applying.matches import Sheet, read_rows
from notation.sheets.arithmetic import Line
from notation.sheets.proposing import trials
from notation.sheets.proposing.context import Context
from notation.sheets.reading import TableReading
from schemas.problems import fault, shorten
from schemas.spelling import name_key

# The fields of a reading that may have penalties. The earlier ones often only explain the later.
_PARTS = ("notes", "lines", "rows", "columns")
_COUNTED = (roles.ADJUSTMENT, roles.DEDUCTION)
_MOST_TRIED = 8  # adjustments, for each row that is impossible
_Amount = tuple[str, int]  # a player's name key, and the points


class _Source(NamedTuple):
    """A note, a line, a row or a column that holds adjustments."""

    part: str  # one of _PARTS
    key: Any  # its key in that part of the reading


def decide(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    for step in (_with_chosen_sign, _without_withdrawn, _without_repeats, _without_included):
        reading = step(sheet, reading, context)
    return reading


def with_sign(reading: TableReading, kind: str) -> TableReading:
    return _with_role(reading, _sources(reading, [roles.PENALTY]), kind)


def _sources(reading: TableReading, kinds: Collection[str]) -> list[_Source]:
    by_part = ((part, getattr(reading, part).items()) for part in _PARTS)
    return [_Source(p, key) for p, items in by_part for key, role in items if role.kind in kinds]


def _with_role(reading: TableReading, sources: Iterable[_Source], kind: str) -> TableReading:
    parts: dict[str, Any] = {part: dict(getattr(reading, part)) for part in _PARTS}
    for part, key in sources:
        parts[part][key] = parts[part][key]._replace(kind=kind)
    return reading._replace(**parts)


def _cells(sheet: Sheet, reading: TableReading, source: _Source) -> list[Place]:
    if source.part == "notes":
        row = sheet.rows[int(source.key.lstrip(ascii_uppercase))]
        return [Place(row.line, source.key)]
    if source.part == "columns":
        return [sheet.rows[n].place(source.key) for n in (reading.header, *reading.rows) if n]
    return sheet.rows[source.key].places


def _places(sheet: Sheet, reading: TableReading, sources: Iterable[_Source]) -> list[Place]:
    return [_cells(sheet, reading, source)[0] for source in sources]


def _with_chosen_sign(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    """A penalty of 10 may mean minus 10. That matters only if some penalty has no minus sign."""
    if not (sources := _sources(reading, [roles.PENALTY])):
        return reading
    choices = simple_choices([roles.DEDUCTION, roles.ADJUSTMENT, roles.IGNORED])
    variants = {choice: _with_role(reading, sources, choice.value) for choice in choices}
    question = f"{context.key}.sign", fault("sign_unclear"), _places(sheet, reading, sources)
    return variants[trials.pick(sheet, variants, question, context, compared=2)]


def _without_withdrawn(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    """Ask about a separate remark that may withdraw the match's penalties."""
    if not (sources := _sources(reading, [roles.DEDUCTION])):
        return reading
    ignored = (number for number, role in reading.lines.items() if role.kind == roles.IGNORED)
    for row in (sheet.rows[number] for number in (*reading.rows, *ignored)):
        for column, text in enumerate(row.cells):
            place = row.place(column)
            if place.cell not in reading.notes and remarks.has_any(text, WITHDRAWN):
                key = f"{fingerprint([text])}.withdrawn"
                choices = simple_choices([roles.DEDUCTION, roles.IGNORED])
                problem = fault("text_unclear", found=shorten(text))
                kind = context.asker.ask(key, problem, [place], choices)
                return _with_role(reading, sources, kind)
    return reading


def _without_repeats(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    """A penalty may be written in two forms, as when a remark explains a row of penalties."""
    sources = _sources(reading, _COUNTED)
    if len({source.part for source in sources}) < 2:
        return reading
    draft, _, _ = read_rows(sheet, reading)
    source_of = {place: s for s in reversed(sources) for place in _cells(sheet, reading, s)}
    amounts: dict[_Source, list[_Amount]] = {source: [] for source in sources}
    for index, hand in enumerate(draft.data["hands"]):
        for position, entry in enumerate(hand.get("adjustments", ())):
            if source := source_of.get(draft.places["hands", index, "adjustments", position]):
                amounts[source] += _amounts([entry])
    if not (repeats := _repeats(amounts)):
        return reading
    once, places = _with_role(reading, repeats, roles.IGNORED), _places(sheet, reading, repeats)
    return _once_or_twice(sheet, (once, reading), f"{context.key}.repeated", places, context)


def _repeats(amounts: dict[_Source, list[_Amount]]) -> list[_Source]:
    """The sources whose amounts are in another part too, singly or added up for each player."""
    kept = {source: found for source, found in amounts.items() if found}
    # A source that is repeated only in part is dropped only if no other choice is left.
    for is_enough, part in product((all, any), _PARTS):
        sums = {other: Counter[str]() for other in _PARTS}
        for source, found in kept.items():
            for name, points in found:
                sums[source.part][name] += points
        elsewhere = {amount for s, found in kept.items() if s.part != part for amount in found}
        elsewhere.update(*(sums[other].items() for other in _PARTS if other != part))
        for source in [source for source in kept if source.part == part]:
            forms = ({(name, points), (name, sums[part][name])} for name, points in kept[source])
            if is_enough(form & elsewhere for form in forms):
                del kept[source]
    return [source for source, found in amounts.items() if found and source not in kept]


def _without_included(sheet: Sheet, reading: TableReading, context: Context) -> TableReading:
    """A row that is off by exactly a player's penalty may have it in that player's figure."""
    sources = _sources(reading, _COUNTED)
    if context.arithmetic is None or reading.figures == "totals" or not sources:
        return reading
    _, hands, _ = read_rows(sheet, reading)
    if not (included := _included(hands, partial(context.arithmetic.fits, reading.figures))):
        return reading
    once, places = reading._replace(included=included), _places(sheet, reading, sources)
    return _once_or_twice(sheet, (once, reading), f"{context.key}.included", places, context)


def _included(hands: Hands, fits: Callable[[Line], bool]) -> dict[int, dict[str, int]]:
    """The adjustments without which their rows are possible, by hand and by player."""
    included, with_figures = {}, [played for played in hands if played.hand_row.has_figures]
    # An adjustment under the table goes with the last hand, but may belong to any.
    last = hands[-1].hand.get("adjustments", [])[hands[-1].hand_row.adjustments :] if hands else []
    below = [*_amounts(last[:_MOST_TRIED])]
    for played, line in zip(with_figures, lines(hands), strict=True):
        beside = [*_amounts(played.hand.get("adjustments", [])[: played.hand_row.adjustments])]
        names = {name_key(name): name for name in played.hand.get("points", ())}
        for key, points in [*beside, *([] if fits(line) else below)]:
            before = {**line.figures, key: line.figures.get(key, 0) - points}
            if key in line.figures and fits(line._replace(figures=before)):
                included[played.hand_index] = {names[key]: points}
                (beside if (key, points) in beside else below).remove((key, points))
                break
    return included


def _amounts(adjustments: Iterable[dict[str, str]]) -> Iterator[_Amount]:
    for adjustment in adjustments:
        yield from numbers({adjustment["player"]: adjustment["points"]}).items()


def _once_or_twice(
    sheet: Sheet,
    readings: tuple[TableReading, TableReading],
    key: str,
    places: list[Place],
    context: Context,
) -> TableReading:
    variants = dict(zip(simple_choices(["once", "twice"]), readings, strict=True))
    question = key, fault("penalty_repeated"), places
    return variants[trials.pick(sheet, variants, question, context)]
