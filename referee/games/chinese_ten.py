"""Chinese Ten: fish for red cards by making ten. Rules: docs/games/chinese-ten.md."""

from collections.abc import Iterable
from dataclasses import dataclass

from referee.cards import DIAMONDS, HEARTS, RANKS, SUIT, Card, Cards, named, rank_of, ranked
from referee.facts import Reason
from referee.rules.fishing_game import Catch, FishingGame, Pool
from referee.rules.options import HANDS, Option
from referee.table import Result
from referee.verdict import Line

RED = SUIT[HEARTS] | SUIT[DIAMONDS]
MAKES_TEN = dict(zip("A23456789", "98765432A", strict=True))
CATCHES = [ranked(MAKES_TEN.get(rank_of(card), rank_of(card))) for card in range(52)]
OWN_RANK = ranked("5 10 J Q K")
BY_RANK = [ranked(rank) for rank in RANKS]


@dataclass(frozen=True)
class Par(Reason):
    code = "par"

    par: int
    total: int


class ChineseTen(FishingGame):
    slug = "chinese-ten"
    name = "Chinese Ten"
    aliases = ("Jian Hong Dian", "撿紅點", "捡红点")
    player_counts = (2, 3, 4)
    house_rules = (
        Option("must_play_capture", "flag", False),
        Option("dealer_takes_any_four", "flag", True),
        HANDS,
    )
    deal_must_pass = False
    stock_size = 24
    layout_size = 4
    example = {
        "dealer": "Ben",
        "layout": "6H 2C 7D QS",
        "moves": (
            "8Sx2C 3Cx7D 5S KS 9C 2S QHxQS 8Hx2S 6S 3H 9H KCxKS 8D 5Hx5S 2Dx8D 10S 3D ADx9C "
            "2H 7Cx3D 5C 9D 10Dx10S 8Cx2H 4Cx6H KH JD 5Dx5C 3S JHxJD 4Hx6S ASx9D 7Hx3H 10H "
            "10Cx10H 6C JS 6D 7Sx3S 4Dx6D 4S QC AHx9H AC KDxKH 9SxAC QDxQC JCxJS"
        ),
    }

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        yield from ((ranked(str(pips)) & RED, pips) for pips in range(2, 9))
        yield from ((ranked("9 10 J Q K") & RED, 10), (ranked("A") & RED, 20))
        if self.seats >= 3:
            yield named("AS"), 30
        if self.seats == 4:
            yield named("AC"), 40

    def catch(self, card: Card, pool: Pool) -> Catch:
        face_up, dealt = pool.face_up, pool.layout & CATCHES[card] & OWN_RANK
        if dealt.bit_count() == 3 and face_up & dealt == dealt:
            return Catch(dealt, 3, "three_of_a_rank")
        return Catch(face_up & CATCHES[card], 1, "make_ten")

    def dealers_share(self, layout: Cards) -> Cards:
        one_rank = any(layout & rank == layout for rank in BY_RANK)
        taken = one_rank and (self.options["dealer_takes_any_four"] or layout & OWN_RANK)
        return layout if taken else 0

    def must_play_capture(self) -> bool:
        return bool(self.options["must_play_capture"])

    def score(self, result: Result) -> list[Line]:
        total = self.worth(self.pack)
        par = total // self.seats
        return [
            line
            for seat in self.everyone
            for line in (self.captures(result, seat), Line(seat, -par, Par(par, total)))
        ]
