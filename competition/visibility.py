"""Hide the hands that are still being played from a league's members, and from links."""

from collections.abc import Callable
from typing import TypeAlias

from referee import games
from referee.match import judge
from referee.record import Hand, Record, SeatedHand
from referee.slips.budget import Pause
from referee.verdict import COMPLETE, IN_PROGRESS, VOID, Verdict

Judge: TypeAlias = Callable[[Record, Pause], Verdict]
_PUBLIC_FIELDS = ("dealer", "adjustments", "awarded", "scores")


def for_members(verdict: Verdict, pause: Pause, judge: Judge = judge) -> tuple[Verdict, bool]:
    """The verdict that any member may see, and whether anything was withheld from it."""
    redacted = without_open_hands(verdict)
    return (verdict, False) if redacted is None else (judge(redacted, pause), True)


def without_unplayed_cards(verdict: Verdict, pause: Pause) -> Verdict | None:
    """The verdict without the deal of a hand in progress, or None if it has none.

    It keeps its findings, although the deal may be what proves them.
    """
    last = verdict.hands[-1] if verdict.hands else None
    if last is None or last.status != IN_PROGRESS or last.result.table.hand.deal is None:
        return None
    *earlier, (line_up, hand) = verdict.record.hands
    played = last.result.play.moves()
    leader = played[0][0] if played else hand.leader  # the deal may be what shows who led
    hidden = SeatedHand(line_up, hand._replace(deal=None, stock=None, leader=leader))
    record = verdict.record._replace(hands=[*earlier, hidden])
    return judge(record, pause)._replace(findings=verdict.findings)


def without_open_hands(verdict: Verdict) -> Record | None:
    """The record without the cards and the contract of each hand that may still be in play.

    Returns None if there is nothing to hide. A hand's status isn't enough to go by, because a
    recording slip can make a hand unscorable while the players are still playing it.
    """
    record, hands = verdict.record, list(verdict.record.hands)
    for index in reversed(range(len(hands))):
        (line_up, hand), status = hands[index], verdict.hands[index].status
        if status == COMPLETE and not _is_left_blank(hand):
            break
        played_out = len(hand.written_moves) >= games.played_in(record, line_up).cards_to_play
        if not (status == VOID or played_out or _has_a_result(hand)):
            public = {field: getattr(hand, field) for field in _PUBLIC_FIELDS}
            hands[index] = hands[index]._replace(hand=Hand(**public))
    return None if hands == list(record.hands) else record._replace(hands=tuple(hands))


def _has_a_result(hand: Hand) -> bool:
    figures = (hand.points, hand.scores, hand.captured)
    is_decided = hand.made is not None or hand.side_points is not None or bool(hand.awarded)
    return is_decided or any(any(by_player.values()) for by_player in figures if by_player)


def _is_left_blank(hand: Hand) -> bool:
    """Whether the scores are only placeholders: an app's {} or a sheet's zeros, written early."""
    return (hand.awarded is not None or hand.scores is not None) and not _has_a_result(hand)
