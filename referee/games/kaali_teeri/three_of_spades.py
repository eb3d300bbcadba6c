"""Which suit 3♠ belongs to, and whether it wins, for each value of the option `three_of_spades`."""

from referee.cards import COPIES, SPADES, SUIT, Card, Suit, suit_of
from referee.facts.illegal import Revoke
from referee.games.kaali_teeri.pack import THREE_OF_SPADES
from referee.rules.duties import FOLLOW, Duties, Duty

_THREES = COPIES[THREE_OF_SPADES]
_OTHER_SPADES = SUIT[SPADES] & ~_THREES
_FOLLOW_TRUMPS = [Duty(Revoke, suit | _THREES, "three_is_trump", "trump") for suit in SUIT]
_FOLLOW_SPADES = Duty(Revoke, _OTHER_SPADES, "three_is_no_spade", "spade")
_FOLLOW_SPADES_OR_THREE = Duty(Revoke, _OTHER_SPADES, "follow_suit", "spade", or_else=_THREES)


def top_card(rule: str) -> Card | None:
    return None if rule == "plain" else THREE_OF_SPADES


def follow_duties(rule: str, led: Card, trump: Suit | None) -> Duties:
    suit = suit_of(led)
    if rule != "top_trump" or suit not in (trump, SPADES):
        return (FOLLOW[suit],)
    if trump is None:
        # No source says whether it is then a spade or the only trump, so either play is accepted.
        return () if led == THREE_OF_SPADES else (_FOLLOW_SPADES_OR_THREE,)
    return (_FOLLOW_TRUMPS[trump] if suit == trump or led == THREE_OF_SPADES else _FOLLOW_SPADES,)
