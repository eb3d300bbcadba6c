"""The rules of a Chinese Ten hand: the pack, what a card captures, and the score."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from referee.cards import DIAMONDS, HEARTS, RANKS, SUIT, Card, Cards, named, rank_of, ranked
from referee.facts import Mismatch, Objection
from referee.games.chinese_ten import jokers, red_fives, written_scores
from referee.games.chinese_ten.payments import Payments
from referee.record import Hand, Seat
from referee.rules.asks import Ask
from referee.rules.fishing_game import Catch, FishingGame, Pool
from referee.rules.game import NO_CLOSING
from referee.rules.options import HANDS, HANDS_EACH, Option, bonus, other_card_values, target
from referee.table import Closing, Finding, Play, Result, Table
from referee.verdict import ScoreLine

RED = SUIT[HEARTS] | SUIT[DIAMONDS]
MAKES_TEN = dict(zip("A23456789", "98765432A", strict=True))
# The cards that each card can capture.
CATCHES = [ranked(MAKES_TEN.get(rank_of(card), rank_of(card))) for card in range(52)]
OWN_RANK = ranked("5 10 J Q K")  # these cards capture their own rank
BY_RANK = [ranked(rank) for rank in RANKS]
BLACK_ACES = {  # for each value of the option: the black aces that score, and their points
    "none": (),
    "spade": ((named("AS"), 30),),
    "both": ((named("AS"), 30), (named("AC"), 40)),
}
ACES_BY_PLAYERS = {2: "none", 3: "spade", 4: "both", 5: "both"}
RED_ACES_AT_10, RED_NINES_AT_9 = {"AH": 10, "AD": 10}, {"9H": 9, "9D": 9}


class ChineseTen(FishingGame):
    slug = "chinese-ten"
    name = "Chinese Ten"
    aliases = ("Jian Hong Dian", "撿紅點", "捡红点", "Pick Red")
    player_counts = (2, 3, 4)
    house_rules = (
        Option("must_play_capture", "flag", False),
        Option("dealer_takes_any_four", "flag", True),
        bonus("red_fives_bonus"),
        Option("black_aces", "choice", "by_players", ("by_players", "both", "spade", "none")),
        Option("dealer_starts", "flag", False),
        Option("capture_optional", "flag", False),
        Option("nothing_collects", "flag", False),
        jokers.OPTION,
        other_card_values("AH AD", RED_ACES_AT_10, RED_NINES_AT_9, RED_ACES_AT_10 | RED_NINES_AT_9),
        HANDS,
        HANDS_EACH,
        target(),
    )
    fields = FishingGame.fields | {"red_fives"}
    possible_findings = (*FishingGame.possible_findings, *red_fives.FINDINGS)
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

    def __init__(self, seats: int, stated: Mapping[str, Any]) -> None:
        super().__init__(seats, stated)
        self.must_capture = not self.options["capture_optional"]
        if seats == jokers.PLAYERS:
            self.plays_known, self.unnamed_values = False, jokers.VALUES
        self.payments = Payments(
            seats,
            self.pack_worth,
            self.options["red_fives_bonus"],
            self.options["nothing_collects"],
        )
        self.par = self.payments.par

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        yield from ((ranked(str(pips)) & RED, pips) for pips in range(2, 9))
        yield from ((ranked("9 10 J Q K") & RED, 10), (ranked("A") & RED, 20))
        aces = self.options["black_aces"]
        yield from BLACK_ACES[ACES_BY_PLAYERS[self.seats] if aces == "by_players" else aces]

    def objection_to(self, written_fields: Collection[str]) -> Objection | None:
        return None if self.plays_known else jokers.objection_to(written_fields)

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        yield from super().objections(hand, dealer_named)
        if hand.red_fives is not None and hand.has_plays:
            yield Objection("red_fives", "red_fives_need_result")

    def leaders(self, table: Table) -> Sequence[Seat]:
        return (table.dealer,) if self.options["dealer_starts"] else super().leaders(table)

    def dealer_shown_by(self, table: Table, leader: Seat) -> Seat:
        return leader if self.options["dealer_starts"] else super().dealer_shown_by(table, leader)

    def catch(self, card: Card, pool: Pool) -> Catch:
        face_up, dealt = pool.face_up, pool.layout & CATCHES[card] & OWN_RANK
        if dealt.bit_count() == 3 and face_up & dealt == dealt:  # the fourth takes all three
            return Catch(dealt, 3, "three_of_a_rank")
        return Catch(face_up & CATCHES[card], 1, "make_ten")

    def dealers_share(self, layout: Cards) -> Cards:
        one_rank = any((layout & rank).bit_count() == self.layout_size for rank in BY_RANK)
        taken = one_rank and (self.options["dealer_takes_any_four"] or layout & OWN_RANK)
        return layout if taken else 0

    def must_play_capture(self) -> bool:
        return bool(self.options["must_play_capture"])

    def after_play(self, table: Table, play: Play) -> Closing:
        if (seat := table.hand.red_fives) is None:
            return NO_CLOSING
        taker, fives = table.people[seat], self.pack & red_fives.RED_FIVES
        not_in_pile = play.piles and play.piles[seat] & fives != fives
        if not_in_pile or not (play.findings or self._could_take_fives(table, play, seat)):
            return Closing([Finding(red_fives.RedFivesNotCaptured(taker), ("red_fives",))])
        if not self.payments.red_fives_bonus:
            return Closing([Finding(red_fives.RedFivesDoubted(taker), ("red_fives",))])
        return NO_CLOSING

    def _could_take_fives(self, table: Table, play: Play, taker: Seat) -> bool:
        if (written := table.hand.scores) is None:
            return play.counted is None or red_fives.could_be_with(self, play.counted, taker)
        scores = [written.get(seat, 0) for seat in self.everyone]
        ways = written_scores.possible_counts(self.payments, scores, taker)
        return any(red_fives.could_be_with(self, counts, taker) for counts in ways)

    def opening_asks(self, table: Table) -> Iterator[Ask]:
        return super().opening_asks(table) if self.plays_known else super().result_asks(table)

    def result_asks(self, table: Table) -> Iterator[Ask]:
        yield from super().result_asks(table)
        if self.payments.red_fives_bonus:
            yield Ask("red_fives", "player", table.playing, optional=True)

    def score(self, result: Result) -> list[ScoreLine]:
        fives_taker, collectors = (
            red_fives.taker(result),
            self.payments.collectors(result.points or ()),
        )
        lines = []
        for seat in self.everyone:
            lines.append(self.captures(result, seat))
            lines += self.payments.lines(seat, result.table.people, fives_taker, collectors)
        return lines

    def sum_of_scores(self) -> int | None:
        return self.pack_worth - self.par * self.seats if self.must_capture else None

    def check_written_scores(self, table: Table, scores: Sequence[int]) -> Mismatch | None:
        return written_scores.check(self, self.payments, table, scores)
