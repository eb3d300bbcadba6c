"""Find the slips in a sheet of running totals, where one wrong figure spoils two hands."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cache

from referee.facts.slips import FigureSlip
from referee.record import Person
from referee.slips.repairs.figures import FigureSearch, slips_in
from referee.verdict import Repair, Verdict

_LOOK_AHEAD = 12  # hands, as a player who sits out has no figure


def repairs(
    verdict: Verdict, impossible: Collection[int], search_in: Callable[[int], FigureSearch]
) -> Iterator[tuple[int, list[Repair]]]:
    """Yield the repairs of each impossible hand, with its index. Raises `OutOfBudget`."""
    search_in, explained = cache(search_in), set()
    for index in sorted(impossible):
        if index in explained:
            continue
        found = list(_in_totals(verdict, index, impossible, search_in))
        explained |= {repair.later[0] for repair in found if repair.later}
        if not found and index - 1 not in impossible and index + 1 not in impossible:
            # The hand's own score may be wrong, and have been added to all the later totals.
            found = search_in(index).for_impossible_result()
        yield index, found


def _in_totals(
    verdict: Verdict,
    index: int,
    impossible: Collection[int],
    search_in: Callable[[int], FigureSearch],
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
            repair_id = f"total-{slip.kind}-{seat + 1}-{meant}"
            fact = slip(repair.slip.owners, written, meant, for_side=False)
            repair = repair._replace(id=repair_id, slip=fact)
            if later is None or later not in impossible:
                if index - 1 not in impossible:  # or else the total before may be the wrong one
                    yield repair  # any later totals were added on to this one
            elif following := search_in(later).with_difference(person, written - meant):
                outcome = replace(repair.outcome, claim=None)  # the final total doesn't change
                yield repair._replace(outcome=outcome, later=(later, following.hand))


def _next_with_figure(verdict: Verdict, index: int, person: Person) -> int | None:
    for later, judged in enumerate(verdict.hands[index + 1 : index + _LOOK_AHEAD], index + 1):
        table = judged.result.table
        if person in [table.people[seat] for seat in table.hand.scores or ()]:
            return later
    return None
