"""Score a judged hand, apply its adjustments, and check the scores that the players wrote down."""

from collections.abc import Callable, Iterator, Sequence

from referee.facts import Reason, notices
from referee.facts.contradictions import HandUnfinished
from referee.facts.scores import Awarded, ScoreWritten
from referee.record import Adjustment, Figures, Hand, People, Person, Totals
from referee.rules.game import Game
from referee.table import Finding, Result, Table
from referee.verdict import COMPLETE, IN_PROGRESS, UNSCORABLE, VOID, HandVerdict, ScoreLine


def settle(game: Game, result: Result, last: bool) -> HandVerdict:
    """Give a hand its status, scores and totals. `last` is whether it ends the record."""
    table, hand = result.table, result.table.hand
    if hand.awarded is not None:
        lines = _written_lines(game, table, hand.awarded, Awarded)
    elif not result.played_out:
        stopped = result.contradiction or result.unknown
        status = IN_PROGRESS if last and not stopped else UNSCORABLE
        return HandVerdict(result, status, _totals_after(game, table, ()))
    elif hand.scores is not None:
        lines = _written_lines(game, table, hand.scores, ScoreWritten)
    else:
        lines = game.score(result)
    scores = sum_by_seat(table, lines)
    return HandVerdict(result, COMPLETE, _totals_after(game, table, scores), scores, tuple(lines))


def scores_from_play(game: Game, result: Result) -> tuple[int, ...] | None:
    """Return the scores that a hand's cards give, or None if it was not played out."""
    return sum_by_seat(result.table, game.score(result)) if result.played_out else None


def settle_void(game: Game, result: Result) -> HandVerdict:
    return HandVerdict(result, VOID, _totals_after(game, result.table, ()))


def _written_lines(
    game: Game, table: Table, figures: Figures, reason: Callable[[Person, int], Reason]
) -> list[ScoreLine]:
    figures = game.with_partners(figures)
    return [
        ScoreLine(seat, figures.get(seat, 0), reason(person, figures.get(seat, 0)))
        for seat, person in enumerate(table.people)
        if seat < game.seats or figures.get(seat)
    ]


def sum_by_seat(table: Table, lines: Sequence[ScoreLine]) -> tuple[int, ...]:
    scores = [0] * len(table.people)
    for line in lines:
        scores[line.seat] += line.points
    return tuple(scores)


def counts_for(game: Game, table: Table, adjustment: Adjustment) -> People:
    """Return whose totals an adjustment changes: the player's side, with its substitutes."""
    people, seat_of = table.people, table.line_up.seat_of
    side = game.side(seat_of.get(people[adjustment.player], adjustment.player))
    if seat_of:
        return tuple([person for person, seat in seat_of.items() if seat in side])
    return table.names_of(side)


def _totals_after(game: Game, table: Table, scores: Sequence[int]) -> Totals:
    people, after = table.people, {**table.before.totals}
    for seat, score in enumerate(scores):
        after[people[seat]] += score
    for person, seat in table.line_up.seat_of.items():  # substitutes share their seat's total
        after[person] = after[people[seat]]
    adjustments = table.hand.adjustments
    return adjusted(game, table, after, adjustments) if adjustments else after


def adjusted(game: Game, table: Table, totals: Totals, adjustments: Sequence[Adjustment]) -> Totals:
    after = {**totals}
    for adjustment in adjustments:
        for person in counts_for(game, table, adjustment):
            after[person] += adjustment.points
    return after


def check(game: Game, judged: HandVerdict) -> list[Finding]:
    """Return the findings that appear only once a hand is scored."""
    result, table, findings = judged.result, judged.result.table, []
    hand = table.hand
    if judged.status == VOID and _gives_scores(hand):
        findings.append(Finding(notices.VoidHandScored(), ("misdeal",)))
    if hand.awarded is not None and not hand.awarded and result.played_out:
        findings.append(Finding(notices.AwardEmpty(), ("awarded",)))
    if judged.status == UNSCORABLE and result.contradiction is None:
        findings.append(result.unknown or Finding(HandUnfinished()))
    if hand.claimed and judged.scores is not None:
        claimed = {table.people[seat]: figure for seat, figure in hand.claimed.items()}
        computed = dict(zip(table.people, judged.scores, strict=True))
        if judged.penalties:
            claimed = _unless_penalised(game, judged, claimed, computed)
        findings += mismatches(claimed, computed, bool(hand.adjustments or judged.penalties))
    if hand.adjustments:
        findings += _doubled_adjustments(game, table)
    return findings


def _unless_penalised(
    game: Game, judged: HandVerdict, claimed: Totals, computed: Totals
) -> dict[Person, int]:
    """Leave out the claims that are right with revoke penalties taken off, even if later waived."""
    standing = [penalty for penalty in judged.penalties if not penalty.is_waived]
    wrong = {**claimed}
    for penalties in (judged.penalties, standing):
        taken = [Adjustment(penalty.seat, penalty.points) for penalty in penalties]
        net = adjusted(game, judged.result.table, computed, taken)
        wrong = {person: figure for person, figure in wrong.items() if figure != net[person]}
    return wrong


def _gives_scores(hand: Hand) -> bool:
    """Whether the record gives the hand any score or result, other than a row of zeros."""
    written = (hand.points, hand.scores, hand.awarded, hand.claimed)
    has_figures = any(any(figures.values()) for figures in written if figures)
    return has_figures or (hand.has_result and hand.points is None)


def mismatches(
    claimed: Totals, computed: Totals, before_adjustments: bool = False
) -> Iterator[Finding]:
    for person, figure in computed.items():
        if claimed.get(person, figure) != figure:
            fact = notices.ScoreMismatch(person, claimed[person], figure, before_adjustments)
            yield Finding(fact, ("claimed", person))


def check_subtotal(judged: HandVerdict, since: Totals) -> Iterator[Finding]:
    """Check a written subtotal against the closest of three ways to add it up.

    It may be the running totals, the running totals without this hand's adjustments, or the sum of
    only the hands since the previous subtotal, when the totals were `since`.
    """
    table = judged.result.table
    written = {table.people[seat]: figure for seat, figure in (table.hand.subtotal or {}).items()}
    scores = dict(zip(table.people, judged.scores or (), strict=False))
    before = table.before.totals
    unadjusted = {person: total + scores.get(person, 0) for person, total in before.items()}
    block = {person: total - since[person] for person, total in judged.totals.items()}
    computed = min(
        (judged.totals, block, unadjusted),
        key=lambda totals: sum(totals[person] != figure for person, figure in written.items()),
    )
    for person, figure in written.items():
        if figure != computed[person]:
            fact = notices.ScoreMismatch(person, figure, computed[person], subtotal=True)
            yield Finding(fact, ("subtotal", person))


def _doubled_adjustments(game: Game, table: Table) -> Iterator[Finding]:
    """Note an adjustment that is written twice, or once for each partner, so counts double."""
    amounts, earlier = set(), set()
    for index, adjustment in enumerate(table.hand.adjustments):
        player, points = adjustment.player, adjustment.points
        side, where = game.side(player), ("adjustments", index)
        if (player, points, adjustment.reason) in earlier:
            yield Finding(notices.AdjustmentRepeated(table.people[player], points), where)
        elif any((seat, points) in amounts for seat in side if seat != player):
            yield Finding(notices.AdjustmentDoubled(table.names_of(side), points), where)
        amounts.add((player, points))
        earlier.add((player, points, adjustment.reason))
