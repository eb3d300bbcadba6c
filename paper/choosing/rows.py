"""List the likely ways to read each row, and have the referee judge them."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from typing import Any, NamedTuple

from paper.readings import Reading
from paper.sheets import records
from paper.sheets.form import Form, Key, Row
from paper.sheets.layout import Layout
from paper.sheets.records import Value, Values
from referee import match, scoring
from referee.record import Person, Totals
from referee.verdict import COMPLETE, VOID
from schemas.problems import Unreadable
from schemas.record import loading

# About one row in twenty is wrong on paper, in any of some fifty ways. So the rules prefer another
# reading only if its handwriting is more than a thousandth as likely.
MISTAKE_WEIGHT = 1e-3
_ANY_FIGURE = 0.005  # the likelihood of each figure, in a box that is illegible
_MAX_COMBINATIONS, _MAX_JUDGED = 300, 24  # for each row
_ALWAYS_JUDGED = 6  # this many of the likeliest combinations, even if they don't add up


class Candidate(NamedTuple):
    """One way to read a row."""

    values: Values
    weight: float
    is_valid: bool = True
    scores: Totals | None = {}  # empty if the row is no hand; None if they can't be worked out
    next_dealer: Person | None = None


class _Start(NamedTuple):
    """The state of the match before a row."""

    number: int  # of the hand, which is lower than the row's after an empty row or a misdeal
    totals: Totals
    dealer: Person


def candidates_by_row(
    layout: Layout, rows: Sequence[Row], readings: Mapping[Key, Reading], opening: Totals
) -> Iterator[list[Candidate]]:
    """A row is judged as if the rows before it said what they most likely do."""
    form, number, totals = layout.form, rows[0].number, opening
    dealers: Sequence[Person] = form.at_table  # who may be due, where no dealer is printed
    for row in rows:
        own = {key: readings[key] for key in (column.key(row.number) for column in form.columns)}
        starts = [
            _Start(number, totals, name) for name in ([row.dealer] if row.dealer else dealers)
        ]
        candidates = [
            max((_judge(layout, row, values, weight, start) for start in starts), key=_weight)
            for values, weight in _likely_combinations(form, own)
        ]
        yield candidates
        best = max(candidates, key=_weight)
        number += best.scores != {}
        totals = {name: n + (best.scores or {}).get(name, 0) for name, n in totals.items()}
        dealers = [best.next_dealer] if best.is_valid and best.next_dealer else form.at_table


def _weight(candidate: Candidate) -> float:
    return candidate.weight


def value_by_sum(form: Form, key: Key, values: Values) -> int | None:
    """What this figure would have to be for its row to add up, if it is part of a sum."""
    ask = form.asks.get(key.field)
    if ask is None or ask.tally is None or not any(map(records.is_written, values.values())):
        return None
    others = [value or 0 for other, value in values.items() if other.field == key.field]
    needed = ask.tally.total - sum(others) + (values[key] or 0)
    return needed if ask.tally.least <= needed <= ask.tally.most else None


def _likely_combinations(
    form: Form, readings: Mapping[Key, Reading]
) -> Sequence[tuple[Values, float]]:
    ways: list[tuple[dict[Key, Value], float]] = [({}, 1)]
    for key, reading in readings.items():
        grown = [
            (values | {key: value}, weight * likelihood)
            for values, weight in ways
            for value, likelihood in reading.likelihoods.items()
        ]
        ways = nlargest(_MAX_COMBINATIONS, grown, key=lambda way: way[1])
    for key, reading in readings.items():
        for values, weight in ways[:_MAX_JUDGED] if reading.is_illegible else ():
            needed = value_by_sum(form, key, values)
            if values[key] == reading.likeliest and needed not in (None, *reading.likelihoods):
                ways.append((values | {key: needed}, weight * _ANY_FIGURE))
    ways.sort(key=lambda way: -way[1])
    others = [way for way in ways[_ALWAYS_JUDGED:] if _may_add_up(form, way[0])]
    return [*ways[:_ALWAYS_JUDGED], *others][:_MAX_JUDGED]


def _may_add_up(form: Form, values: Values) -> bool:
    """A quick test, which saves judging most of the combinations."""
    for field, ask in form.asks.items():
        figures = [value for key, value in values.items() if key.field == field and value]
        if ask.tally and figures and not form.game.adds_up(figures):
            return False
    return True


def _judge(layout: Layout, row: Row, values: Values, weight: float, start: _Start) -> Candidate:
    form = layout.form
    try:
        if (hand := records.hand_in(form, row, values)) is None:
            return Candidate(values, weight)
        seating = {"players": list(form.at_table), "dealer": start.dealer}
        data: dict[str, Any] = {
            **layout.sheet.record,
            "start": {"hand": start.number, "totals": dict(start.totals)},
            "hands": [hand | seating],
        }
        verdict = match.judge_as_written(loading.load(data))
    except Unreadable:
        return Candidate(values, weight * MISTAKE_WEIGHT, False, None)
    judged = verdict.hands[0]
    is_valid = verdict.valid and judged.status in (COMPLETE, VOID)
    weight *= 1 if is_valid else MISTAKE_WEIGHT
    if judged.status == VOID:
        return Candidate(values, weight, is_valid)
    result, scores = judged.result, judged.scores
    if scores is None and result.play.counted is not None:
        # A row that doesn't add up is scored as it is written, as that is what the table added.
        result = result._replace(points=result.play.counted)
        scores = scoring.sum_by_seat(result.table, form.game.score(result))
    next_dealer = result.table.line_up.at_table[form.game.next_dealer(result, scores).chair]
    by_name = None if scores is None else dict(zip(result.table.people, scores, strict=True))
    return Candidate(values, weight, is_valid, by_name, next_dealer)
