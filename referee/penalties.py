"""Take the house rule's penalty from a player for each revoke."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from referee import scoring, waivers
from referee.facts.illegal import REVOKES
from referee.facts.notices import PenaltyWritten
from referee.facts.scores import Revoked
from referee.record import Adjustment, Path, Seat
from referee.rules.game import Game
from referee.table import Finding, Table
from referee.verdict import HandVerdict, Penalty, Verdict

Excused: TypeAlias = frozenset[Path]
"""The places in a record of the revokes that cost nothing, because they are doubtful."""
NONE_EXCUSED: Excused = frozenset()


def charge(
    game: Game, judged: HandVerdict, hand_index: int = 0, excused: Excused = NONE_EXCUSED
) -> HandVerdict:
    """Return the hand with its penalties, which are also taken off its totals."""
    if not (points := game.options.get("revoke_penalty")):
        return judged
    table = judged.result.table
    written, penalties = _written_penalties(game, table, points), []
    for finding in waivers.apply(game, table, judged.result.findings):
        fact = finding.fact
        if isinstance(fact, REVOKES) and ("hands", hand_index, *finding.where) not in excused:
            seat = table.people.index(fact.player)
            written[game.side(seat)] -= 1
            is_written = written[game.side(seat)] >= 0
            adjustment = Adjustment(seat, -points)
            penalties.append(Penalty(adjustment, Revoked(fact.trick), finding.where, is_written))
    added = [penalty.adjustment for penalty in penalties if not penalty.is_written]
    totals = scoring.adjusted(game, table, judged.totals, added)
    return judged._replace(totals=totals, penalties=tuple(penalties))


def _written_penalties(game: Game, table: Table, points: int) -> Counter[Sequence[Seat]]:
    """Count each side's adjustments that equal the penalty, as the table may have written it."""
    equal = (item for item in table.hand.adjustments if item.points == -points)
    return Counter(game.side(item.player) for item in equal)


def notices(judged: HandVerdict) -> Iterator[Finding]:
    people = judged.result.table.people
    for adjustment, _, _, is_written in judged.penalties:
        if is_written:
            fact = PenaltyWritten(people[adjustment.player], adjustment.points)
            yield Finding(fact, ("adjustments",))


def places(verdict: Verdict) -> set[Path]:
    """Return the places of the revokes that are penalised."""
    hands = enumerate(verdict.hands)
    return {("hands", index, *penalty.where) for index, hand in hands for penalty in hand.penalties}


def doubtful(verdict: Verdict) -> Excused:
    """Return the places of the revokes that are penalised although they are doubtful."""
    revokes = [finding for finding in verdict.findings if isinstance(finding.fact, REVOKES)]
    return frozenset({finding.where for finding in revokes if finding.doubt} & places(verdict))
