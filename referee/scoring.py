"""Score a judged hand: its status, its working, its adjustments, and the table's own sums."""

from collections.abc import Callable, Iterator, Sequence

from referee.facts import Reason
from referee.facts.contradictions import HandUnfinished
from referee.facts.notices import (
    AdjustmentDoubled,
    AdjustmentRepeated,
    AwardEmpty,
    ScoreMismatch,
    VoidHandScored,
)
from referee.facts.scores import Awarded, ScoreWritten
from referee.record import Adjustment, Figures, Hand, People, Person, Totals
from referee.rules.game import Game
from referee.table import Finding, Result, Table
from referee.verdict import COMPLETE, IN_PROGRESS, UNSCORABLE, VOID, HandVerdict, Line


def settle(game: Game, result: Result, last: bool) -> HandVerdict:
    """`last` is whether the hand ends the record."""
    table, hand = result.table, result.table.hand
    if hand.awarded is not None:
        lines = _as_written(game, table, hand.awarded, Awarded)
    elif not result.played_out:
        stopped = result.contradiction or result.unknown
        status = IN_PROGRESS if last and not stopped else UNSCORABLE
        return HandVerdict(result, status, _totals_after(game, table, ()))
    elif hand.scores is not None:
        lines = _as_written(game, table, hand.scores, ScoreWritten)
    else:
        lines = game.score(result)
    scores = added_up(table, lines)
    return HandVerdict(result, COMPLETE, _totals_after(game, table, scores), scores, tuple(lines))


def of_the_play(game: Game, result: Result) -> tuple[int, ...] | None:
    """The scores that a hand's cards give, if they are all there."""
    return added_up(result.table, game.score(result)) if result.played_out else None


def settle_void(game: Game, result: Result) -> HandVerdict:
    return HandVerdict(result, VOID, _totals_after(game, result.table, ()))


def _as_written(
    game: Game, table: Table, figures: Figures, reason: Callable[[Person, int], Reason]
) -> list[Line]:
    figures = game.shared(figures)
    return [
        Line(seat, figures.get(seat, 0), reason(person, figures.get(seat, 0)))
        for seat, person in enumerate(table.people)
        if seat < game.seats or figures.get(seat)
    ]


def added_up(table: Table, lines: Sequence[Line]) -> tuple[int, ...]:
    scores = [0] * len(table.people)
    for line in lines:
        scores[line.seat] += line.points
    return tuple(scores)


def counts_for(game: Game, table: Table, adjustment: Adjustment) -> People:
    """Whose totals it changes: a fixed partner's too, and those of all who have had their seats."""
    people, seat_of = table.people, table.line_up.seat_of
    side = game.side(seat_of.get(people[adjustment.player], adjustment.player))
    if seat_of:
        return tuple([person for person, seat in seat_of.items() if seat in side])
    return table.who(side)


def _totals_after(game: Game, table: Table, scores: Sequence[int]) -> Totals:
    people, after = table.people, {**table.before.totals}
    for seat, score in enumerate(scores):
        after[people[seat]] += score
    for one in table.hand.adjustments:
        for person in counts_for(game, table, one):
            after[person] += one.points
    for person, seat in table.line_up.seat_of.items():
        after[person] = after[people[seat]]
    return after


def check(game: Game, judged: HandVerdict) -> list[Finding]:
    """What only the scoring of a hand can find."""
    result, table, findings = judged.result, judged.result.table, []
    hand = table.hand
    if judged.status == VOID and _gives_scores(hand):
        findings.append(Finding(VoidHandScored(), ("misdeal",)))
    if hand.awarded is not None and not hand.awarded and result.played_out:
        findings.append(Finding(AwardEmpty(), ("awarded",)))
    if judged.status == UNSCORABLE and result.contradiction is None:
        findings.append(result.unknown or Finding(HandUnfinished()))
    if hand.claimed and judged.scores is not None:
        claimed = {table.people[seat]: figure for seat, figure in hand.claimed.items()}
        computed = dict(zip(table.people, judged.scores, strict=True))
        findings += mismatches(claimed, computed, before_adjustments=bool(hand.adjustments))
    if hand.adjustments:
        findings += _doubled_adjustments(game, table)
    return findings


def _gives_scores(hand: Hand) -> bool:
    """Whether the table may think that the hand scored. A row of noughts says that it didn't."""
    written = (hand.points, hand.scores, hand.awarded, hand.claimed)
    has_figures = any(any(figures.values()) for figures in written if figures)
    return has_figures or (hand.has_result and hand.points is None)


def mismatches(
    claimed: Totals, computed: Totals, before_adjustments: bool = False
) -> Iterator[Finding]:
    for person, figure in computed.items():
        if claimed.get(person, figure) != figure:
            fact = ScoreMismatch(person, claimed[person], figure, before_adjustments)
            yield Finding(fact, ("claimed", person))


def check_subtotal(judged: HandVerdict, since: Totals) -> list[Finding]:
    """Tables carry the totals on, or add up only the hands `since` their last subtotal.

    The hand's own adjustments may stand above the line or below it.
    """
    table = judged.result.table
    written = {table.people[seat]: figure for seat, figure in (table.hand.subtotal or {}).items()}
    scores = dict(zip(table.people, judged.scores or (), strict=False))
    unadjusted = {one: total + scores.get(one, 0) for one, total in table.before.totals.items()}
    block = {one: total - since[one] for one, total in judged.totals.items()}
    computed = min(
        (judged.totals, block, unadjusted),
        key=lambda way: sum(way[one] != figure for one, figure in written.items()),
    )
    return [
        Finding(ScoreMismatch(one, figure, computed[one], subtotal=True), ("subtotal", one))
        for one, figure in written.items()
        if figure != computed[one]
    ]


def _doubled_adjustments(game: Game, table: Table) -> Iterator[Finding]:
    made, earlier = set(), set()
    for place, one in enumerate(table.hand.adjustments):
        side, where = game.side(one.player), ("adjustments", place)
        if one in earlier:
            yield Finding(AdjustmentRepeated(table.people[one.player], one.points), where)
        elif any((seat, one.points) in made for seat in side if seat != one.player):
            yield Finding(AdjustmentDoubled(table.who(side), one.points), where)
        made.add((one.player, one.points))
        earlier.add(one)
