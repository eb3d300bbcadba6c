"""What a league's members may see of a match that is still being played."""

from referee import games
from referee.record import Hand, Record
from referee.verdict import COMPLETE, VOID, Verdict


def without_open_hands(verdict: Verdict) -> Record | None:
    """The record with only the dealer and adjustments of each hand that may still be in play.

    None if there is nothing to hide. A slip makes a hand unscorable while the table plays on, so
    its status alone doesn't tell.
    """
    record, hands = verdict.record, list(verdict.record.hands)
    for place in reversed(range(len(hands))):
        (line_up, hand), status = hands[place], verdict.hands[place].status
        if status == COMPLETE:
            break
        played_out = len(hand.written) >= games.played_in(record, line_up).cards_to_play
        if not (status == VOID or played_out or hand.has_result or hand.scores is not None):
            bare = Hand(dealer=hand.dealer, adjustments=hand.adjustments)
            hands[place] = hands[place]._replace(hand=bare)
    return None if hands == list(record.hands) else record._replace(hands=tuple(hands))
