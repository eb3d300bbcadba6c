"""Judge one hand, given the game, the line-up, the hand's record and the state of the match."""

from collections.abc import Iterator, Sequence

from referee.cards import pick
from referee.facts import CONTRADICTION
from referee.play import bystanders, deal, dealers, results, turns
from referee.play.deal import Dealt
from referee.play.fishing import replay as fishing
from referee.play.tricks import order
from referee.play.tricks import replay as tricks
from referee.play.turns import Opener
from referee.record import Hand, LineUp, Seat
from referee.rules.fishing_game import FishingGame
from referee.rules.game import NO_CLOSING, NO_OPENING, Game
from referee.rules.trick_game import TrickGame
from referee.table import (
    Assumption,
    BySeat,
    Closing,
    Evidence,
    Finding,
    MatchState,
    Opening,
    Play,
    Result,
    Table,
    Transfer,
    first_contradiction,
)

_UNPLAYED = ("result", "scores")  # the kinds of evidence that have no cards to replay


def judge(game: Game, line_up: LineUp, hand: Hand, before: MatchState) -> Result:
    table, findings = _set_up_table(game, line_up, hand, before)
    if len(line_up.people) > game.seats and (absent := list(bystanders.check(game, table))):
        return _make_result(game, table, Play(), NO_CLOSING, [*absent, *findings])
    opening = game.before_play(table)
    if opening is not NO_OPENING:
        table = _after_opening(table, opening)
        findings += opening.findings
    if opening.passed_out or opening.next or first_contradiction(findings):
        return _make_result(game, table, _play_not_begun(game, hand, opening), NO_CLOSING, findings)

    opener = _opener(game, table)
    table = dealers.infer_dealer(game, table, opener)
    findings += turns.check_opener(game, table, opener)
    if first_contradiction(findings):
        return _make_result(game, table, Play(), NO_CLOSING, findings)

    play = _check_play(game, table, game.leaders(table)[0] if opener.seat is None else opener.seat)
    closing = game.after_play(table, play)
    in_play = _with_caveat(game, play, closing.assumption) if closing.assumption else play.findings
    return _make_result(game, table, play, closing, [*findings, *in_play, *closing.findings])


def judge_void(game: Game, line_up: LineUp, hand: Hand, before: MatchState) -> Result:
    """Return the result of a hand that was thrown in. Only its dealer is checked."""
    table, _ = _set_up_table(game, line_up, hand, before)
    table = table._replace(evidence="result")
    return Result(table, Play(), game.pairs or None, tuple(dealers.check(table)))


def set_aside(game: Game, line_up: LineUp, hand: Hand, before: MatchState) -> Result:
    """The result of a hand that doesn't count, and so isn't judged."""
    table, _ = _set_up_table(game, line_up, hand, before)
    return Result(table._replace(trump=None), Play(), game.pairs or None)


def _set_up_table(
    game: Game, line_up: LineUp, hand: Hand, before: MatchState
) -> tuple[Table, list[Finding]]:
    people, due = line_up.people, before.due_dealer
    dealt_by = line_up.at_table[due.chair] if hand.dealer is None else people[hand.dealer]
    dealer, known = line_up.dealers_seat(dealt_by), due.known or hand.dealer is not None
    playing, evidence = game.playing(dealer), _evidence(game, hand)
    trump = game.trumps(hand, before)
    dealt = deal.lay_out(game, hand, playing)
    cards = dealt or Dealt()
    table = Table(
        people, line_up, hand, before, dealt_by, dealer, known, playing, evidence, trump, *cards
    )
    findings = dealers.check(table)
    return table, findings if dealt else [*findings, deal.explain_bad_deal(game, table)]


def _evidence(game: Game, hand: Hand) -> Evidence:
    if hand.scores is not None:
        return "scores"
    if hand.has_result or (hand.awarded is not None and not hand.has_plays):
        return "result"
    return "plays" if hand.deal is None or (game.draws and hand.stock is None) else "deal"


def _after_opening(table: Table, opening: Opening) -> Table:
    if opening.passed_out:
        return table._replace(evidence="result")
    if opening.contract or opening.holdings:
        holdings = opening.holdings or table.holdings
        return table._replace(contract=opening.contract, holdings=holdings)
    return table


def _play_not_begun(game: Game, hand: Hand, opening: Opening) -> Play:
    still_to_play = opening.next is not None and hand.awarded is None
    counted = (0,) * game.seats if still_to_play else None
    return Play(counted=counted, next=opening.next, over=opening.passed_out)


def _opener(game: Game, table: Table) -> Opener:
    if table.evidence in _UNPLAYED:
        return Opener(table.hand.leader)
    if isinstance(game, TrickGame):
        return order.opener(game, table)
    assert isinstance(game, FishingGame)
    return fishing.opener(game, table)


def _check_play(game: Game, table: Table, first: Seat) -> Play:
    if table.evidence in _UNPLAYED:
        return results.check(game, table)
    if isinstance(game, TrickGame):
        return tricks.replay(game, table, first)
    assert isinstance(game, FishingGame)
    return fishing.replay(game, table, first)


def _with_caveat(game: Game, play: Play, assumption: Assumption) -> Iterator[Finding]:
    """Add the assumption's caveat to each illegal play that depends on it.

    That includes an illegal play before the assumption, if only the order of later cards proves it.
    """
    for finding in play.findings:
        affected = finding.caveat or game.round_of(finding.move or 1) > assumption.trick
        needs_caveat = finding.is_illegal_play and affected
        yield finding._replace(caveat=assumption.caveat) if needs_caveat else finding


def _make_result(
    game: Game, table: Table, play: Play, closing: Closing, findings: Sequence[Finding]
) -> Result:
    teams, transfer = closing.teams or game.pairs or None, closing.transfer
    if contradiction := first_contradiction(findings):
        # Trust only the first contradiction. Its cause can also make legal plays look illegal.
        others = [finding for finding in findings if finding.fact.kind != CONTRADICTION]
        trusted = [finding for finding in others if not finding.is_illegal_play]
        return Result(table, play, teams, sort_findings(table, trusted), contradiction, transfer)
    piles = _piles_after_transfer(play, transfer) if transfer else play.piles
    points = play.counted if piles is None else tuple([game.worth(pile) for pile in piles])
    return Result(table, play, teams, sort_findings(table, findings), None, transfer, piles, points)


def _piles_after_transfer(play: Play, transfer: Transfer) -> BySeat:
    copy = pick(transfer.card, play.tricks[transfer.trick - 1].cards)
    piles = [pile & ~copy for pile in play.piles or ()]
    piles[transfer.to] |= copy
    return tuple(piles)


def sort_findings(table: Table, findings: Sequence[Finding]) -> tuple[Finding, ...]:
    if not findings:
        return ()
    size = len(table.playing)  # a finding about a whole trick sorts with its last card
    return tuple(sorted(findings, key=lambda finding: finding.move or (finding.trick or 0) * size))
