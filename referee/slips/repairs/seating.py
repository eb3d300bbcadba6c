"""Ask whether the players sat in another order than the one that they are listed in.

A list in alphabetical order is one slip, but it makes nearly every deal look out of turn.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from referee import games
from referee.facts import CONTRADICTION, ILLEGAL, NOTICE
from referee.facts.illegal import OutOfTurn, WrongDealer
from referee.facts.slips import OtherSeating, SeatingOutcome
from referee.record import People, Person, Record
from referee.reseating import reseated
from referee.table import Doubt, Finding
from referee.verdict import Repair, Verdict

REPAIR_ID = "seating"
_TURN_FAULTS = (WrongDealer, OutOfTurn)


class _Sitting(NamedTuple):
    """Consecutive hands with the same people at the table, and the order that they may have had."""

    indexes: range
    order: People


def review(verdict: Verdict, judge: Callable[[Record], Verdict]) -> Verdict:
    """Return the verdict with a repair and doubts wherever another order explains the faults."""
    if not (sittings := list(_sittings_in_doubt(verdict))):
        return verdict
    hands, findings = list(verdict.hands), list(verdict.findings)
    orders = {index: order for indexes, order in sittings for index in indexes}
    rejudged = judge(reseated(verdict.record, orders))
    before, after = _faults_by_sitting(verdict, sittings), _faults_by_sitting(rejudged, sittings)
    if len(after[None]) > len(before[None]):  # the written totals fit the order as listed
        return verdict
    for sitting in sittings:
        old, new = before[sitting], after[sitting]
        if not _is_an_improvement(old, new):
            continue
        first = sitting.indexes[0]
        repair = _repair(verdict, rejudged, sitting, new)
        hands[first] = hands[first]._replace(repairs=(repair, *hands[first].repairs))
        doubt = Doubt("slip", (repair.slip, repair.outcome), repair.id, hands[first].number)
        remaining = {_key(finding) for finding in new.values()}
        for position, finding in old.items():
            # This includes a revoke that the other order would blame on someone else.
            if finding.fact.kind == ILLEGAL and _key(finding) not in remaining:
                findings[position] = finding._replace(doubt=doubt, remarks=())
    return verdict._replace(hands=tuple(hands), findings=tuple(findings))


def _sittings_in_doubt(verdict: Verdict) -> Iterator[_Sitting]:
    record = verdict.record
    at_fault = {f.hand_index for f in verdict.findings if isinstance(f.fact, _TURN_FAULTS)}
    if not at_fault:
        return
    game = games.played_in(record)
    if game.fixed_seats and record.opening.seat_of:
        return  # with substitutes, a change to some of the hands would make people change seats
    by_table = groupby(range(len(record.hands)), lambda n: record.hands[n].line_up.at_table)
    for listed, group in by_table:
        members = list(group)
        indexes = range(members[0], members[-1] + 1)
        if at_fault.isdisjoint(indexes):
            continue
        order = _order_of_named_cards(record, indexes, listed)
        if order is None and not game.paired:  # pairs don't simply pass the deal round
            order = _order_of_dealers(verdict, indexes, listed)
        if order and order != listed:
            yield _Sitting(indexes, order)


def _order_of_named_cards(record: Record, indexes: range, listed: People) -> People | None:
    """Return the order of play that most of the tricks show by name, if two or more do."""
    orders: Counter[People] = Counter()
    for line_up, hand in record.hands[indexes.start : indexes.stop]:
        size = games.played_in(record, line_up).round_size
        rounds = [hand.moves[start : start + size] for start in range(0, len(hand.moves), size)]
        rounds += [trick for index, trick in enumerate(hand.tricks) if index not in hand.columns]
        for moves in rounds:
            names = [line_up.people[move.player] for move in moves if move.player is not None]
            if sorted(names) == sorted(listed):
                orders[_starting_with(listed[0], names)] += 1
    for order, count in orders.most_common(1):
        if count > max(1, orders.total() // 2):
            return order
    return None


def _order_of_dealers(verdict: Verdict, indexes: range, listed: People) -> People:
    """Give each dealer the chair from which they dealt most often, and the rest the free chairs."""
    deals = Counter(
        (hand.result.table.dealt_by, hand.number % len(listed))
        for hand in verdict.hands[indexes.start : indexes.stop]
        if hand.result.table.hand.dealer is not None
    )
    by_chair: dict[int, Person] = {}
    for (dealer, chair), _ in deals.most_common():
        if chair not in by_chair and dealer not in by_chair.values():
            by_chair[chair] = dealer
    first, first_dealer = next(iter(by_chair.items()), (0, listed[0]))
    others = [
        name for name in _starting_with(first_dealer, listed) if name not in by_chair.values()
    ]
    chairs = [(first + step) % len(listed) for step in range(len(listed))]
    return _starting_with(listed[0], [by_chair.get(chair) or others.pop(0) for chair in chairs])


def _starting_with(first: Person, order: Sequence[Person]) -> People:
    start = order.index(first)
    return (*order[start:], *order[:start])


def _faults_by_sitting(
    verdict: Verdict, sittings: Sequence[_Sitting]
) -> dict[_Sitting | None, dict[int, Finding]]:
    """Group the faults, each under its position in the verdict. Those of no hand are under None."""
    sitting_of = {index: sitting for sitting in sittings for index in sitting.indexes}
    groups: dict[_Sitting | None, dict[int, Finding]] = {key: {} for key in (None, *sittings)}
    for position, finding in enumerate(verdict.findings):
        if finding.fact.kind != NOTICE:
            sitting = sitting_of.get(finding.hand_index) if finding.is_in_a_hand else None
            groups[sitting][position] = finding
    return groups


def _key(finding: Finding) -> Hashable:
    return finding.hand_index, finding.fact.code, finding.player, finding.move


def _turn_faults(faults: dict[int, Finding]) -> set[Hashable]:
    return {_key(finding) for finding in faults.values() if isinstance(finding.fact, _TURN_FAULTS)}


def _contradicted_hands(faults: dict[int, Finding]) -> set[int]:
    return {fault.hand_index for fault in faults.values() if fault.fact.kind == CONTRADICTION}


def _is_an_improvement(old: dict[int, Finding], new: dict[int, Finding]) -> bool:
    """An order that blames someone new must clear at least two more faults than it causes."""
    old_turns, new_turns = _turn_faults(old), _turn_faults(new)
    removed, added = len(old_turns - new_turns), len(new_turns - old_turns)
    no_other_fault = len(new) - len(new_turns) <= len(old) - len(old_turns)
    if _contradicted_hands(new) - _contradicted_hands(old):  # a contradiction hides other faults
        return False
    return no_other_fault and removed > (added + 1 if added else 0)


def _repair(
    verdict: Verdict, rejudged: Verdict, sitting: _Sitting, remaining: dict[int, Finding]
) -> Repair:
    first, last = sitting.indexes[0], sitting.indexes[-1]
    table, repaired = verdict.hands[first].result.table, rejudged.hands[first]
    by_name = dict(zip(repaired.result.table.people, repaired.scores or (), strict=False))
    scores = [by_name[person] for person in table.people] if by_name else None
    scores_change = rejudged.hands[last].totals != verdict.hands[last].totals
    outcome = SeatingOutcome(len(_turn_faults(remaining)), None, scores_change)
    return Repair(REPAIR_ID, OtherSeating(sitting.order), outcome, table.hand, scores)
