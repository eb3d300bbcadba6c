"""Choose each box's value, and decide whether a person has to check it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from paper.choosing import totals
from paper.choosing.rows import MISTAKE_WEIGHT, Candidate, candidates_by_row, value_by_sum
from paper.readings import UNCLEAR, Reading
from paper.sheets import records
from paper.sheets.form import NEGATED, PENALTY, TOTAL, Form, Key
from paper.sheets.layout import Layout
from paper.sheets.records import Value, is_written
from referee import match
from referee.facts.contradictions import HandAfterMatchEnd
from referee.record import Person, Totals
from referee.rules.asks import Tally
from schemas.record import loading

CHANGED, ROW_WRONG, TOTAL_DIFFERS = "changed", "row_wrong", "total_differs"
UNCHECKED, ROW_SKIPPED, AFTER_END = "unchecked", "row_skipped", "after_end"
_SURE, _SURELY_VALID, _MAX_CHOICES = 0.998, 0.95, 4


class Choice(NamedTuple):
    value: Value
    choices: Sequence[Value]  # the chosen value, and then the other likely ones
    doubt: str | None  # None if it is sure


def choose(layout: Layout, readings: Mapping[Key, Reading]) -> dict[Key, Choice]:
    """`readings` has the boxes of the pages that were photographed."""
    form, numbers = layout.form, {key.hand for key in readings}
    opening = match.judge_as_written(form.record).opening_totals
    rows = [row for row in form.rows if row.number in numbers]
    candidates = [*candidates_by_row(layout, rows, readings, opening), *_penalties(readings)]
    # The totals say nothing about the rows if a page is missing, or if no row is filled in.
    has_hands = any(key.hand and is_written(one.likeliest) for key, one in readings.items())
    can_add = has_hands and len(rows) == len(form.rows)
    written = {key: reading for key, reading in readings.items() if key.field == TOTAL}
    by_name = {str(key.player): one for key, one in written.items() if can_add}
    probabilities, sums = totals.weigh(candidates, by_name, opening)
    weighed = [*map(_WeighedRow, candidates, probabilities)]
    computed = _totals(opening, [row.best for row in weighed]) if can_add else {}
    chosen = {
        key: _choose_total(reading, sums.get(str(key.player), {}), computed.get(str(key.player)))
        for key, reading in written.items()
    }
    agreeing = {
        key.player
        for key, choice in chosen.items()
        if choice.value is not None and choice.value == computed.get(str(key.player))
    }
    for row in weighed:
        for key in row.best.values:
            is_checked = _is_checked(form, row.best, key, readings, agreeing)
            chosen[key] = _choose(form, row, key, readings[key], is_checked)
    for key, doubt in _doubts_of_the_match(layout, chosen):
        chosen[key] = chosen[key]._replace(doubt=chosen[key].doubt or doubt)
    return chosen


class _WeighedRow:
    """The ways to read one row, each with its probability."""

    def __init__(self, candidates: Sequence[Candidate], probabilities: Sequence[float]) -> None:
        self._entries = list(zip(candidates, probabilities, strict=True))
        self.best = max(self._entries, key=lambda entry: entry[1])[0]
        self.validity = sum(chance for candidate, chance in self._entries if candidate.is_valid)

    def chances(self, key: Key) -> Mapping[Value, float]:
        by_value: dict[Value, float] = defaultdict(float)
        for candidate, chance in self._entries:
            by_value[candidate.values[key]] += chance
        return by_value


def _penalties(readings: Mapping[Key, Reading]) -> Iterator[list[Candidate]]:
    """A penalty is like a row that has one box."""
    for key, reading in readings.items():
        if key.field == PENALTY:
            yield [
                Candidate({key: value}, likelihood, scores={str(key.player): -abs(value or 0)})
                for value, likelihood in reading.likelihoods.items()
            ]


def _totals(opening: Totals, rows: Sequence[Candidate]) -> Totals:
    if any(row.scores is None for row in rows):
        return {}
    scores = [row.scores or {} for row in rows]
    return {name: n + sum(own.get(name, 0) for own in scores) for name, n in opening.items()}


def _choices(
    value: Value, reading: Reading, by_rules: Value, tally: Tally | None = None
) -> list[Value]:
    if isinstance(value, bool):
        return [value, not value]
    ranked = [value, reading.likeliest, *([] if by_rules is None else [by_rules])]
    others = [n for n in reading.likelihoods if not (tally and n) or tally.least <= n <= tally.most]
    return list(dict.fromkeys([*ranked, *others]))[:_MAX_CHOICES]


def _choose_total(reading: Reading, sums: totals.Distribution, computed: int | None) -> Choice:
    weights = {
        value: likelihood * (1 if value is None else sums.get(value, 0) + MISTAKE_WEIGHT)
        for value, likelihood in reading.likelihoods.items()
    }
    value = max(weights, key=weights.__getitem__)
    if reading.doubt or value is None:
        doubt = reading.doubt or (UNCLEAR if len(weights) > 1 else None)
    elif value != reading.likeliest:
        doubt = CHANGED
    elif value != computed:
        doubt = UNCHECKED if computed is None else TOTAL_DIFFERS
    else:
        doubt = UNCLEAR if weights[value] < _SURE * sum(weights.values()) else None
    return Choice(value, _choices(value, reading, computed), doubt)


def _choose(form: Form, row: _WeighedRow, key: Key, reading: Reading, is_checked: bool) -> Choice:
    value, doubt = row.best.values[key], None
    if reading.doubt:
        doubt = reading.doubt
    elif value != reading.likeliest:
        doubt = CHANGED
    elif len(reading.likelihoods) == 1 and _is_rightly_unticked(form, row.best, key):
        doubt = None
    elif not row.best.is_valid:
        doubt = ROW_WRONG
    elif row.chances(key)[value] < _SURE:
        doubt = UNCLEAR
    elif row.validity < _SURELY_VALID or (type(value) is int and not is_checked):
        doubt = UNCHECKED
    by_sum, ask = value_by_sum(form, key, row.best.values), form.asks.get(key.field)
    return Choice(value, _choices(value, reading, by_sum, ask.tally if ask else None), doubt)


def _is_rightly_unticked(form: Form, row: Candidate, key: Key) -> bool:
    """Whether the row can do without a tick in this empty box, whatever else is wrong there."""
    if row.values[key] is not False:
        return False
    ask = form.asks[key.field.removeprefix(NEGATED)]
    figures = {value for value in row.values.values() if type(value) is int}
    if ask.optional or ask.kind == "players" or (ask.only_at and not figures & {*ask.only_at}):
        return True
    ticked = (other for other, value in row.values.items() if value is True)
    return any(other.field.removeprefix(NEGATED) == ask.field for other in ticked)


def _is_checked(
    form: Form,
    row: Candidate,
    key: Key,
    readings: Mapping[Key, Reading],
    agreeing: Collection[Person | None],
) -> bool:
    """Whether a sum would have shown it if this figure were misread.

    `agreeing` has the players whose written total is what their hands add up to.
    """
    # If the row's sum was used to work out an illegible figure, it can't check the others.
    has_illegible_figure = any(readings[other].is_illegible for other in row.values)
    if value_by_sum(form, key, row.values) == row.values[key] and not has_illegible_figure:
        return True
    scorers = [key.player] if key.player else [n for n, s in (row.scores or {}).items() if s]
    return any(name in agreeing for name in scorers)


def _doubts_of_the_match(layout: Layout, chosen: Mapping[Key, Choice]) -> Iterator[tuple[Key, str]]:
    """Find empty rows above a hand, hands after the match's end, and missing totals."""
    values = {key: choice.value for key, choice in chosen.items()}
    filled = sorted({key.hand for key, value in values.items() if key.hand and is_written(value)})
    record, faults = records.record_in(layout, values)
    findings = match.judge_as_written(loading.load(record)).findings
    late = {filled[one.hand_index] for one in findings if isinstance(one.fact, HandAfterMatchEnd)}
    for key in chosen:
        if values[key] is False:
            continue
        if key.field == TOTAL and faults and not filled:
            yield key, ROW_WRONG
        elif key.hand in late:
            yield key, AFTER_END
        elif key.hand and filled and key.hand < filled[-1] and key.hand not in filled:
            yield key, ROW_SKIPPED
