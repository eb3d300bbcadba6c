"""Take the house rule's penalty from a player for each revoke, unless the record already does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from referee import scoring, waivers
from referee.facts.illegal import REVOKES, Costs
from referee.facts.notices import PenaltyMaybeTwice, PenaltyWritten
from referee.record import Path, Person, Seat
from referee.rules.game import Game
from referee.table import Finding, Table
from referee.verdict import HandVerdict, Penalty, Verdict

Excused: TypeAlias = frozenset[Path]
"""The places in a record of the revokes that cost nothing, because they are doubtful."""
NONE_EXCUSED: Excused = frozenset()


def charge(
    game: Game, judged: HandVerdict, hand_index: int = 0, excused: Excused = NONE_EXCUSED
) -> HandVerdict:
    """Return the hand with its penalties, and with the totals that they give."""
    if not (points := game.options.get("revoke_penalty")):
        return judged
    table, findings = judged.result.table, judged.result.findings
    penalties = [
        Penalty(
            table.people.index(finding.fact.player),
            -points,
            finding.fact.trick,
            finding.where,
            is_waived=decided is not finding,
        )
        for finding, decided in zip(findings, waivers.apply(game, table, findings), strict=False)
        if isinstance(finding.fact, REVOKES)
        and ("hands", hand_index, *finding.where) not in excused
    ]
    penalties = _with_written_marked(game, table, penalties)
    changes = [penalty.change for penalty in penalties if penalty.change]
    totals = scoring.adjusted(game, table, judged.totals, changes)
    return judged._replace(totals=totals, penalties=tuple(penalties))


def _with_written_marked(game: Game, table: Table, penalties: Sequence[Penalty]) -> list[Penalty]:
    """Match each side's adjustments to its revokes, starting with those that aren't waived."""
    marked = list(penalties)
    for adjustment in table.hand.adjustments if penalties else ():
        if not adjustment.may_be_for_revoke:
            continue
        side = game.side(adjustment.player)
        unmatched = [n for n, one in enumerate(marked) if one.seat in side and not one.is_written]
        count = _count_covered(adjustment.points, penalties[0].points, len(unmatched))
        for index in sorted(unmatched, key=lambda n: marked[n].is_waived)[:count]:
            marked[index] = marked[index]._replace(is_written=True)
    return marked


def _count_covered(adjustment: int, penalty: int, revokes: int) -> int:
    """For how many of these revokes an adjustment could be the penalty."""
    count, remainder = divmod(adjustment, penalty)
    return count if not remainder and 0 < count <= revokes else 0


def explained(judged: HandVerdict, findings: Sequence[Finding]) -> Iterator[Finding]:
    """Yield the hand's findings with what each revoke costs, and then the notices about that."""
    costs = {one.where: Costs(-one.points) for one in judged.penalties if not one.is_waived}
    for finding in findings:
        cost = costs.get(finding.where) if isinstance(finding.fact, REVOKES) else None
        yield finding._replace(remarks=(*finding.remarks, cost)) if cost else finding
    by_seat = Counter[Seat]()
    for penalty in judged.penalties:
        by_seat[penalty.seat] += penalty.points if penalty.is_written else 0
    for seat, points in by_seat.items():
        if points:
            fact = PenaltyWritten(judged.result.table.people[seat], points)
            yield Finding(fact, ("adjustments",))


def maybe_twice(game: Game, hands: Sequence[HandVerdict]) -> Iterator[Finding]:
    """Find the adjustments that equal a penalty which has been taken off as well."""
    charged, points = Counter[Person](), -game.options["revoke_penalty"]
    for index, judged in enumerate(hand for hand in hands if hand.counted):
        table, facts = judged.result.table, [finding.fact for finding in judged.result.findings]
        revokers = {fact.player for fact in facts if isinstance(fact, REVOKES)}
        added = (one for one in judged.penalties if not (one.is_written or one.is_waived))
        charged.update(table.people[penalty.seat] for penalty in added)
        for position, adjustment in enumerate(table.hand.adjustments):
            side = table.names_of(game.side(adjustment.player))
            # In the revoke's own hand, Cardref has gone by a reason that it may not understand.
            is_suspect = revokers.isdisjoint(side) == adjustment.may_be_for_revoke
            revokes = sum(charged[person] for person in side)
            if is_suspect and _count_covered(adjustment.points, points, revokes):
                fact = PenaltyMaybeTwice(table.people[adjustment.player], adjustment.points)
                yield Finding(fact, ("hands", index, "adjustments", position), hand=judged.number)


def places(verdict: Verdict) -> set[Path]:
    """Return the places of the revokes that are penalised."""
    return {
        ("hands", index, *penalty.where)
        for index, judged in enumerate(verdict.hands)
        for penalty in judged.penalties
        if not penalty.is_waived
    }


def doubtful(verdict: Verdict) -> Excused:
    """Return the places of the revokes that are penalised although they are doubtful."""
    revokes = [finding for finding in verdict.findings if isinstance(finding.fact, REVOKES)]
    return frozenset({finding.where for finding in revokes if finding.doubt} & places(verdict))
