"""Two-Ten-Jack: two players, a stock and a duty to trump. Rules: docs/games/two-ten-jack.md."""

from collections.abc import Iterable

from referee.cards import (
    BIT,
    HEARTS,
    SPADES,
    SUIT,
    SUIT_NAMES,
    Card,
    Cards,
    Suit,
    card,
    named,
    suit_of,
)
from referee.duties import Duty
from referee.options import target
from referee.table import Table
from referee.trick_game import TrickGame

SPECULATION = card("AS")
TRUMPS = SUIT[HEARTS] | BIT[SPECULATION]
EITHER_WAY = Duty(
    "must_follow_suit",
    if_held=SUIT[HEARTS],
    cards=SUIT[HEARTS] | SUIT[SPADES],
    occasion="on an undeclared A♠",
    rule="Whichever way it was declared, a player with a heart must play a heart or a spade.",
)


class TwoTenJack(TrickGame):
    slug = "two-ten-jack"
    name = "Two-Ten-Jack"
    player_counts = (2,)
    house_rules = (target(31),)
    fields = TrickGame.fields | {"stock"}
    codes = TrickGame.codes | {
        "must_trump",
        "revoke_implied",
        "wrong_dealer",
        "speculation_undeclared",
    }
    declarations = {SPECULATION: ("trump", "spade")}
    stock_size = 40
    example = {
        "dealer": "Ben",
        "tricks": [
            *("JS 5S", "4C 10C", "2C 6H", "6S KS", "AH 8H", "2S QS", "8S 10S", "10D 8D"),
            *("9D KD", "3C 3H", "7D AS", "8C 6C", "6D 5D", "7C AC", "QH 10H", "4D JD"),
            *("KH 9H", "JC 9S", "KC 4H", "AD 5H", "5C 2H", "QD 4S", "3D 7S", "JH QC"),
            *("2D 9C", "7H 3S"),
        ],
    }

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        return (named("2H 10H JH"), 5), (named("2C 10C JC"), -5), (named("2S 10S JS AS 6D"), 1)

    def trumps(self, table: Table, last: Suit | None) -> Suit:
        return HEARTS

    def top_card(self, trump: Suit | None) -> Card:
        return SPECULATION

    def duties(self, led: Card, declared: str | None, trump: Suit | None) -> tuple[Duty, ...]:
        suit = suit_of(led)
        if led == SPECULATION and declared is None:
            return (EITHER_WAY,)
        if suit == HEARTS or declared == "trump":
            return (Duty.follow(TRUMPS, "trump", ", and A♠ counts as a trump"),)
        follow = Duty.follow(SUIT[suit], SUIT_NAMES[suit])
        rule = "A player who can't follow suit must trump if able."
        return follow, Duty("must_trump", TRUMPS, TRUMPS, follow.occasion, rule)

    def after_play(self, table: Table) -> None:
        for before, trick in enumerate(table.tricks):
            if trick.moves[0].card == SPECULATION and trick.moves[0].declared is None:
                seat, move = trick.seats[0], 2 * before + 1
                table.flag(
                    "speculation_undeclared",
                    f"{table.names[seat]} led A♠, and the record doesn't say whether as a trump "
                    "or a spade. A reply that suits either is accepted.",
                    *table.path(move, seat),
                    move=move,
                    player=seat,
                    card=SPECULATION,
                )
