"""Two-Ten-Jack: two players, a stock and a duty to trump. Rules: docs/games/two-ten-jack.md."""

from collections.abc import Iterable

from referee.cards import COPIES, HEARTS, SPADES, SUIT, Card, Cards, Suit, card, named, suit_of
from referee.facts import Face, Notice
from referee.facts.illegal import BrokenDuty, Revoke, RevokeImplied, WrongDealer
from referee.record import Hand, Move, Person
from referee.rules.duties import FOLLOW, Duties, Duty
from referee.rules.game import NO_CLOSING
from referee.rules.options import REVOKE_PENALTY, other_card_values, target
from referee.rules.trick_game import TrickGame
from referee.table import Closing, MatchState, Play, Table


class FailedToTrump(BrokenDuty):
    code = "must_trump"


class SpeculationUndeclared(Notice):
    code = "speculation_undeclared"

    player: Person
    card: Face


SPECULATION = card("AS")  # the top trump; whoever leads it declares it a trump or a spade
TRUMPS = SUIT[HEARTS] | COPIES[SPECULATION]
FOLLOW_TRUMPS = Duty(Revoke, TRUMPS, "speculation_is_trump", "trump")
# If A♠ is led without a declaration, a heart or a spade is accepted.
EITHER_WAY = Duty(Revoke, SUIT[HEARTS], "either_way", "undeclared", or_else=SUIT[SPADES])
FOLLOW_OR_TRUMP = [  # indexed by the suit led
    (duty, Duty(FailedToTrump, TRUMPS, "trump_if_void", duty.lead)) for duty in FOLLOW
]


class TwoTenJack(TrickGame):
    slug = "two-ten-jack"
    name = "Two-Ten-Jack"
    aliases = ("ツーテンジャック",)
    player_counts = (2,)
    fixed_seats = True
    house_rules = (other_card_values("AS"), REVOKE_PENALTY, target(31))
    fields = TrickGame.fields | {"stock"}
    possible_findings = (
        *TrickGame.possible_findings,
        *(FailedToTrump, RevokeImplied, WrongDealer, SpeculationUndeclared),
    )
    declarations = {SPECULATION: ("trump", "spade")}
    stock_size = 40
    example = {
        "dealer": "Ben",
        "deal": {"Anna": "JS 7S 4S 3S 6H 4C", "Ben": "KS 5S 10C QD 3D 2D"},
        "tricks": [
            *("JS 5S", "4C 10C", "2C 6H", "6S KS", "AH 8H", "2S QS", "8S 10S", "10D 8D"),
            *("9D KD", "3C 3H", "7D AS", "8C 6C", "6D 5D", "7C AC", "QH 10H", "4D JD"),
            *("KH 9H", "JC 9S", "KC 4H", "AD 5H", "5C 2H", "QD 4S", "3D 7S", "JH QC"),
            *("2D 9C", "7H 3S"),
        ],
    }

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        return (named("2H 10H JH"), 5), (named("2C 10C JC"), -5), (named("2S 10S JS AS 6D"), 1)

    def trumps(self, hand: Hand, before: MatchState) -> Suit:
        return HEARTS

    def top_card(self, trump: Suit | None) -> Card:
        return SPECULATION

    def follow_duties(self, led: Move, trump: Suit | None) -> Duties:
        if led.card == SPECULATION and led.declared is None:
            return (EITHER_WAY,)
        if suit_of(led.card) == HEARTS or led.declared == "trump":
            return (FOLLOW_TRUMPS,)
        return FOLLOW_OR_TRUMP[suit_of(led.card)]

    def after_play(self, table: Table, play: Play) -> Closing:
        for index, trick in enumerate(play.tricks):
            led, seat = trick.moves[0], trick.seats[0]
            if led.card == SPECULATION and led.declared is None:
                fact = SpeculationUndeclared(table.people[seat], Face(SPECULATION))
                return Closing([table.finding_at(2 * index + 1, seat, fact)])
        return NO_CLOSING
