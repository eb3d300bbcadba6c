"""Choose among readings of a match by scoring each one."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from notation.places import Place
from notation.sheets.applying.matches import Sheet, apply
from notation.sheets.proposing.context import Context
from notation.sheets.reading import TableReading
from referee.facts import MISMATCH, NOTICE
from referee.match import judge_roughly
from schemas.problems import Fault, Refusal, Unreadable
from schemas.questions import Choice
from schemas.record import loading

_FIRST_ROWS = 40  # how many rows of a long table are tried before the whole table


class Outcome(NamedTuple):
    faults: int  # how many findings aren't notices
    totals: Mapping[str, int]
    wrong_scores: int


def outcome(sheet: Sheet, reading: TableReading) -> Outcome | None:
    """None if the reading gives no valid record."""
    try:
        draft = apply(sheet, reading)
        verdict = judge_roughly(loading.load(sheet.defaults.added_to(draft.data)))
    except (Refusal, Unreadable):
        return None
    kinds = [finding.fact.kind for finding in verdict.findings]
    return Outcome(len(kinds) - kinds.count(NOTICE), verdict.totals, kinds.count(MISMATCH))


def shown_by_first_rows(sheet: Sheet, variants: Mapping[Choice, TableReading]) -> Choice | None:
    """The choice with no wrong scores at the top of a long table, if the others have several."""
    wrong = {}
    for choice, reading in variants.items():
        if len(reading.rows) <= 2 * _FIRST_ROWS:
            return None
        top = outcome(sheet, reading._replace(rows=dict(islice(reading.rows.items(), _FIRST_ROWS))))
        if top is None:
            return None
        wrong[choice] = top.wrong_scores
    best, second, *_ = sorted(wrong, key=wrong.__getitem__)
    return best if wrong[best] == 0 and wrong[second] > 2 else None


def pick(
    sheet: Sheet,
    variants: Mapping[Choice, TableReading],
    question: tuple[str, Fault, Sequence[Place]],
    context: Context,
    compared: int | None = None,
) -> Choice:
    """The only choice whose variant fits the rules, or else the answer to the question.

    If `compared` is given, only that many are tried, and the rest are offered if the user is asked.
    """
    by_value = {choice.value: choice for choice in variants}
    tried = [*variants][:compared]
    outcomes = {choice: outcome(sheet, variants[choice]) for choice in tried}
    scored = {choice: found for choice, found in outcomes.items() if found}
    if not scored:
        return next(iter(variants))  # the record's own errors come first
    # One fault more or less may be a slip of the pen, but a variant with no faults stands out.
    fewest = min(found.faults for found in scored.values())
    first, *rest = [c for c, found in scored.items() if found.faults <= fewest + bool(fewest)]
    if all(scored[choice].totals == scored[first].totals for choice in rest):
        return first
    return by_value[context.asker.ask(*question, [first, *rest, *[*variants][len(tried) :]])]
