"""Kakeya Toranpu: Etori for stones, with the Rensho. Rules: docs/games/kakeya-toranpu.md."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias

from referee import cards
from referee.cards import COPIES, SPADES, SUIT, SUITS, Card, Cards, Suit, card, copies_of, ranked
from referee.facts import Contradiction, Face, Faces, Notice, Objection, Reason, faces
from referee.facts.illegal import WrongDealer
from referee.facts.notices import DealerAssumed, ScoreImpossible
from referee.games.etori import PictureGame, check_trumps, pair_lines, pictures
from referee.play import results
from referee.record import Hand, People, Seat
from referee.rules.asks import Ask
from referee.rules.game import NO_CLOSING, NO_OPENING
from referee.rules.options import REVOKE_PENALTY, Option
from referee.table import Closing, Dealer, Finding, MatchState, Opening, Play, Result, Table
from referee.verdict import ScoreLine

ACES = ranked("A")
LostBy: TypeAlias = Literal["pictures", "rensho", "two_aces", "four_aces"]


class TrumpAssumed(Notice):
    code = "trump_assumed"

    trump: Suit


class MoreAcesThanPictures(Contradiction):
    code = "points_total"

    pair: People
    aces: int
    pictures: int
    cause: Literal["aces"] = "aces"


class AcesNeeded(Contradiction):
    code = "aces_needed"

    most: int  # the two pairs' numbers of pictures
    fewest: int
    missing: Faces


class NoSuchPayment(ScoreImpossible):
    dealers: People  # the dealers, if they sit out
    cause: Literal["stones"] = "stones"


class StonesWon(Reason):
    code = "stones_won"

    pair: People
    pictures: int
    stones: int


class StonesPaid(Reason):
    code = "stones_paid"

    pair: People
    pictures: int
    stones: int
    due: int | None  # the full stake, if it is more than the pair has
    lost_by: LostBy
    rensho: Face


class Stake(NamedTuple):
    stones: int
    lost_by: LostBy


class KakeyaToranpu(PictureGame):
    slug = "kakeya-toranpu"
    name = "Kakeya Toranpu"
    aliases = ("掛合トランプ",)
    player_counts = (4, 6)
    house_rules = (
        Option("stones", "number", 5, common=True),
        Option("first_trump", "suit", SPADES),
        Option("ace_penalties", "choice", "tie", ("tie", "any_loss")),
        REVOKE_PENALTY,
    )
    fields = PictureGame.fields | {"aces"}
    possible_findings = (
        *PictureGame.possible_findings,
        *(WrongDealer, NoSuchPayment, MoreAcesThanPictures, AcesNeeded, TrumpAssumed),
    )
    example = {
        "dealer": "Dev",
        "leader": "Cleo",
        "tricks": [
            *("9C 4C 10C 2C", "6C 3C KC QC", "7C JC AC AH", "2H QH JH KH", "7S 9S 6S 10S"),
            *("4S 2S 5C KS", "5S JS 4D 8S", "10H 3H 5H 7H", "8C 6D JD 8D", "5D 9D 3D 7D"),
            *("QD AS AD 10D", "8H 3S 4H 6H", "2D QS KD 9H"),
        ],
    }

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        yield from super().objections(hand, dealer_named)
        if hand.aces is not None:
            if hand.points is None:
                yield Objection("aces", "aces_need_points")
            if others := copies_of(card for pile in hand.aces.values() for card in pile) & ~ACES:
                yield Objection("aces", "not_aces", {"cards": faces(others)})

    def opening_total(self) -> int:
        return int(self.options["stones"])

    def first_dealer(self, number: int, chairs: int) -> Dealer:
        return Dealer(chairs - 1, known=number == 1)

    def next_dealer(self, result: Result, scores: Sequence[int] | None) -> Dealer:
        table = result.table
        if scores is None:
            return Dealer(table.dealer)
        if table.hand.awarded is None and table.hand.scores is None:  # the losing pair deals next
            losers, _ = self._losers_and_winners(result)
        else:
            paid = [pair for pair in self.pairs if scores[pair[0]] < 0]  # the losers pay
            if len(paid) != 1:
                return Dealer(table.dealer)
            losers = paid[0]
            written = scores[: self.seats]
            if table.hand.awarded is not None or self.check_written_scores(table, written):
                return Dealer(losers[1])  # awarded or impossible scores only suggest who lost
        return Dealer(losers[1], known=True, allowed=losers)

    def dealer_shown_by(self, table: Table, leader: Seat) -> Seat:
        dealers_led = leader in self.side(table.dealer)
        return self.side(leader - 1)[1] if dealers_led else table.dealer

    def playing(self, dealer: Seat) -> tuple[Seat, ...]:
        sitting_out = self.side(dealer) if self.seats == 6 else ()
        return tuple([seat for seat in self.everyone if seat not in sitting_out])

    def trumps(self, hand: Hand, before: MatchState) -> Suit:
        first: Suit = self.options["first_trump"]
        suits = (hand.trump_suit, before.trump, first)
        return next(suit for suit in suits if suit is not None)

    def before_play(self, table: Table) -> Opening:
        first = self.options["first_trump"]
        if table.before.number == 1:
            return check_trumps(table, first)
        if table.hand.trump is None and table.before.trump is None:
            return Opening([Finding(TrumpAssumed(first))])
        return NO_OPENING

    def top_card(self, trump: Suit | None) -> Card:
        """Return the Rensho, which is A♠, or A♣ when spades are trumps."""
        return card("AC" if trump == SPADES else "AS")

    def after_play(self, table: Table, play: Play) -> Closing:
        if not table.hand.has_result or play.is_contradicted:
            return NO_CLOSING
        aces = self._check_aces(table, play.counted) if play.counted else ()
        return Closing([*self._note_who_sat_out(table), *aces])

    def _note_who_sat_out(self, table: Table) -> Iterator[Finding]:
        """At 16–0, a result can't tell the pair that lost from the pair that sat out."""
        written = table.hand.captured or table.hand.points or {}
        showing = {self.side(seat) for seat, share in written.items() if share}
        if self.seats == 6 and not table.dealer_known and len(showing) == 1:
            yield Finding(DealerAssumed(table.names_of(self.side(table.dealer)), "who_sat_out"))

    def _check_aces(self, table: Table, counted: Sequence[int]) -> Iterator[Finding]:
        """Check that a count of pictures comes with the aces that its score depends on."""
        aces, faults = results.piles(self, table, "aces", table.hand.aces or {})
        yield from faults
        for pair in self.pairs:
            held, count = (aces[pair[0]] | aces[pair[1]]).bit_count(), pictures(counted, pair)
            if held > count:
                yield Finding(MoreAcesThanPictures(table.names_of(pair), held, count), ("aces",))
        most = max(pictures(counted, pair) for pair in self.pairs)
        if most in self._counts_where_aces_matter() and (unknown := self.pack & ACES & ~sum(aces)):
            where = ("aces" if table.hand.aces else "points",)
            yield Finding(AcesNeeded(most, 16 - most, faces(unknown)), where)

    def _counts_where_aces_matter(self) -> Sequence[int]:
        """The numbers of pictures at which a pair's aces can change the stones."""
        return range(1, 16) if self.options["ace_penalties"] == "any_loss" else (8,)

    def result_asks(self, table: Table) -> Iterator[Ask]:
        if self.seats == 6 and not table.dealer_known:  # the dealer decides who sits out
            yield Ask("dealer", "player", self.everyone)
        yield from super().result_asks(table)
        figures = self._counts_where_aces_matter()
        # Trumps decide which ace is the Rensho, and scorers often forget to record new trumps.
        suits = (self.options["first_trump"],) if table.before.number == 1 else SUITS
        yield Ask("trump", "suit", suits, only_at=figures)
        yield Ask("aces", "piles", cards.distinct(ACES), sides=self.sides(table), only_at=figures)

    def _aces(self, result: Result, pair: Sequence[Seat]) -> Cards:
        if result.piles is not None:
            return (result.piles[pair[0]] | result.piles[pair[1]]) & ACES
        written = result.table.hand.aces or {}
        aces = [card for seat in pair for card in written.get(seat, ())]
        return cards.pick_all(aces, self.pack)

    def _losers_and_winners(self, result: Result) -> list[tuple[Seat, Seat]]:
        """Return the losing pair, then the winners. At 8–8, the pair with the Rensho loses."""
        rensho = COPIES[self.top_card(result.table.trump)]
        pairs = [pair for pair in self.pairs if pair[0] in result.table.playing]
        return sorted(
            pairs,
            key=lambda pair: (pictures(result.points, pair), not self._aces(result, pair) & rensho),
        )

    def _stake(self, result: Result, losers: Sequence[Seat]) -> Stake:
        """Return the highest stake that applies. `taken` is the winners' number of pictures."""
        taken, aces = 16 - pictures(result.points, losers), self._aces(result, losers)
        trump = result.table.trump or SPADES
        stakes = [Stake(4 if taken == 16 else 2 if taken >= 12 else 1, "pictures")]
        if taken == 8:
            stakes = [Stake(1, "rensho")]
        if taken == 8 or self.options["ace_penalties"] == "any_loss":
            if aces & COPIES[self.top_card(trump)] and aces & SUIT[trump]:
                stakes.append(Stake(2, "two_aces"))
            if aces.bit_count() == 4:
                stakes.append(Stake(4, "four_aces"))
        return max(stakes, key=lambda stake: stake.stones)

    def _stones_paid(self, table: Table, losers: Sequence[Seat], stake: int) -> int:
        return max(0, min(stake, table.before.totals[table.people[losers[0]]]))

    def score(self, result: Result) -> list[ScoreLine]:
        table = result.table
        losers, winners = self._losers_and_winners(result)
        stake = self._stake(result, losers)
        paid = self._stones_paid(table, losers, stake.stones)
        won = StonesWon(table.names_of(winners), pictures(result.points, winners), paid)
        lost = StonesPaid(
            table.names_of(losers),
            pictures(result.points, losers),
            paid,
            due=stake.stones if paid < stake.stones else None,
            lost_by=stake.lost_by,
            rensho=Face(self.top_card(table.trump)),
        )
        return [*pair_lines(result, winners, paid, won), *pair_lines(result, losers, -paid, lost)]

    def sum_of_scores(self) -> int:
        return 0  # stones only change hands

    def check_written_scores(self, table: Table, scores: Sequence[int]) -> NoSuchPayment | None:
        playing = table.playing if table.dealer_known else self.everyone
        for losers, winners in permutations([pair for pair in self.pairs if pair[0] in playing], 2):
            for paid in {self._stones_paid(table, losers, stake) for stake in (1, 2, 4)}:
                change = dict.fromkeys(winners, paid) | dict.fromkeys(losers, -paid)
                if [change.get(seat, 0) for seat in self.everyone] == list(scores):
                    return None
        return NoSuchPayment(table.names_of(seat for seat in self.everyone if seat not in playing))

    def ends_on(self, totals: Sequence[int]) -> bool:
        return min(totals) <= 0
