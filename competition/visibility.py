"""What a league's members may see of a match that is still being played."""

from referee import games
from referee.match import judge
from referee.record import Hand, Record
from referee.slips.budget import Pause
from referee.verdict import COMPLETE, VOID, Verdict

_NO_SECRET = ("dealer", "adjustments", "awarded", "scores")


def judge_for_members(record: Record, pause: Pause) -> tuple[Verdict, bool]:
    """The verdict that anyone may see, and whether something was withheld from it."""
    judged = judge(record, pause)
    discreet = without_open_hands(judged)
    return (judged, False) if discreet is None else (judge(discreet, pause), True)


def without_open_hands(verdict: Verdict) -> Record | None:
    """The record without the cards and the contract of each hand that may still be in play.

    None if there is nothing to hide. A slip makes a hand unscorable while the table plays on, so
    its status alone doesn't tell.
    """
    record, hands = verdict.record, list(verdict.record.hands)
    for place in reversed(range(len(hands))):
        (line_up, hand), status = hands[place], verdict.hands[place].status
        if status == COMPLETE and not _is_left_blank(hand):
            break
        played_out = len(hand.written) >= games.played_in(record, line_up).cards_to_play
        if not (status == VOID or played_out or _has_a_result(hand)):
            kept = {field: getattr(hand, field) for field in _NO_SECRET}
            hands[place] = hands[place]._replace(hand=Hand(**kept))
    return None if hands == list(record.hands) else record._replace(hands=tuple(hands))


def _has_a_result(hand: Hand) -> bool:
    figures = (hand.points, hand.scores, hand.captured)
    is_decided = hand.made is not None or hand.side_points is not None or bool(hand.awarded)
    return is_decided or any(any(each.values()) for each in figures if each)


def _is_left_blank(hand: Hand) -> bool:
    """An app may write {} in advance, and a sheet noughts. They score, but the hand isn't over."""
    return (hand.awarded is not None or hand.scores is not None) and not _has_a_result(hand)
