"""Score a judged hand: its status, its working, its adjustments, and the table's own sums."""

from collections.abc import Iterator, Sequence

from referee.facts.contradictions import HandUnfinished
from referee.facts.notices import AdjustmentDoubled, AwardEmpty, ScoreMismatch
from referee.facts.scores import Awarded
from referee.record import Totals
from referee.rules.game import Game
from referee.table import Finding, Result, Table
from referee.verdict import COMPLETE, IN_PROGRESS, UNSCORABLE, HandVerdict, Line


def settle(game: Game, result: Result, last: bool) -> HandVerdict:
    """`last` is whether the hand ends the record."""
    table = result.table
    after = {**table.before.totals}
    for adjustment in table.hand.adjustments:
        for person in table.who(game.side(adjustment.player)):
            after[person] += adjustment.points
    if table.hand.awarded is not None:
        awards = game.shared(table.hand.awarded)
        lines = [
            Line(seat, awards.get(seat, 0), Awarded(person, awards.get(seat, 0)))
            for seat, person in enumerate(table.people)
        ]
    elif result.played_out:
        lines = game.score(result)
    else:
        in_progress = last and result.contradiction is None
        return HandVerdict(result, IN_PROGRESS if in_progress else UNSCORABLE, after)
    scores = added_up(game, lines)
    for seat, person in enumerate(table.people):
        after[person] += scores[seat]
    return HandVerdict(result, COMPLETE, after, scores, tuple(lines))


def added_up(game: Game, lines: Sequence[Line]) -> tuple[int, ...]:
    scores = [0] * game.seats
    for line in lines:
        scores[line.seat] += line.points
    return tuple(scores)


def check(game: Game, judged: HandVerdict) -> list[Finding]:
    """What only the scoring of a hand can find."""
    result, table, findings = judged.result, judged.result.table, []
    hand = table.hand
    if hand.awarded is not None and not hand.awarded and result.played_out:
        findings.append(Finding(AwardEmpty(), ("awarded",)))
    if judged.status == UNSCORABLE and result.contradiction is None:
        findings.append(Finding(HandUnfinished()))
    if hand.claimed and judged.scores is not None:
        claimed = {table.people[seat]: figure for seat, figure in hand.claimed.items()}
        computed = dict(zip(table.people, judged.scores, strict=True))
        findings += mismatches(claimed, computed, before_adjustments=bool(hand.adjustments))
    if hand.adjustments:
        findings += _doubled_adjustments(game, table)
    return findings


def mismatches(
    claimed: Totals, computed: Totals, before_adjustments: bool = False
) -> Iterator[Finding]:
    for person, figure in computed.items():
        if claimed.get(person, figure) != figure:
            fact = ScoreMismatch(person, claimed[person], figure, before_adjustments)
            yield Finding(fact, ("claimed", person))


def _doubled_adjustments(game: Game, table: Table) -> Iterator[Finding]:
    made = set()
    for place, one in enumerate(table.hand.adjustments):
        side = game.side(one.player)
        if any((seat, one.points) in made for seat in side if seat != one.player):
            yield Finding(AdjustmentDoubled(table.who(side), one.points), ("adjustments", place))
        made.add((one.player, one.points))
