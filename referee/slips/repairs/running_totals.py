"""Find the slips in a sheet of running totals, where one wrong figure spoils two hands."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cache

from referee.facts import CONTRADICTION, MISMATCH
from referee.facts.slips import CarriedOutcome, FigureSlip
from referee.record import Person
from referee.slips.repairs.figures import FigureSearch, slips_in
from referee.verdict import Repair, Verdict

_LOOK_AHEAD = 12  # how far to look for the next total of a player who sits out some hands


def repairs(
    verdict: Verdict, impossible: Collection[int], search_in: Callable[[int], FigureSearch]
) -> Iterator[tuple[int, list[Repair]]]:
    """Yield the repairs of each impossible hand, with its index. Raises `OutOfBudget`."""
    search_in, suspect, explained = cache(search_in), _suspect_hands(verdict), set[int]()
    for index in sorted(impossible):
        if index in explained:
            continue
        # The later totals were added on to a wrong one only if they fit each other perfectly.
        may_be_carried = suspect == {index}
        found = list(_in_totals(verdict, index, may_be_carried, search_in))
        explained |= {repair.later[0] for repair in found if repair.later}
        if may_be_carried and not found:  # the slip may be in the score that was added
            in_score = search_in(index).for_impossible_result()
            found = [_carried(verdict, index, repair) for repair in in_score]
        yield index, found


def _suspect_hands(verdict: Verdict) -> set[int]:
    """The hands that can't be right, and any that come after the match seems to have ended."""
    faults = (found for found in verdict.findings if found.fact.kind in (CONTRADICTION, MISMATCH))
    at_fault = {finding.hand_index for finding in faults if finding.is_in_a_hand}
    return at_fault | {index for index, hand in enumerate(verdict.hands) if not hand.counted}


def _in_totals(
    verdict: Verdict, index: int, may_be_carried: bool, search_in: Callable[[int], FigureSearch]
) -> Iterator[Repair]:
    judged, seen = verdict.hands[index], []
    for seat in judged.result.table.hand.scores or ():
        person = judged.result.table.people[seat]
        written, later = judged.totals[person], _next_with_figure(verdict, index, person)
        for slip, meant in slips_in(written):
            repair = search_in(index).with_difference(person, meant - written)
            if repair is None or repair.hand in seen:  # partners may share a figure
                continue
            seen.append(repair.hand)
            assert isinstance(repair.slip, FigureSlip)
            fact = slip(repair.slip.owners, written, meant, for_side=False)
            repair = repair._replace(id=f"total-{slip.kind}-{seat + 1}-{meant}", slip=fact)
            if later and (following := search_in(later).with_difference(person, written - meant)):
                outcome = replace(repair.outcome, claim=None)  # the final total doesn't change
                yield repair._replace(outcome=outcome, later=(later, following.hand))
            elif may_be_carried:
                yield _carried(verdict, index, repair)


def _carried(verdict: Verdict, index: int, repair: Repair) -> Repair:
    if index + 1 == len(verdict.hands):
        return repair
    return repair._replace(outcome=CarriedOutcome(0, repair.outcome.claim, scores_change=True))


def _next_with_figure(verdict: Verdict, index: int, person: Person) -> int | None:
    for later, judged in enumerate(verdict.hands[index + 1 : index + _LOOK_AHEAD], index + 1):
        table = judged.result.table
        if person in [table.people[seat] for seat in table.hand.scores or ()]:
            return later
    return None
