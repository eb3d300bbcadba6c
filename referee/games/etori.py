"""Etori: two pairs play for the sixteen pictures. Rules: docs/games/etori.md."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Literal

from referee.cards import CLUBS, DIAMONDS, HEARTS, SUITS, Card, Cards, Suit, card, ranked
from referee.facts import Illegal, Reason
from referee.facts.notices import (
    AdjustmentDoubled,
    LeaderAssumed,
    ScoreImpossible,
    TotalsOutOfReach,
)
from referee.record import Hand, People, Seat
from referee.rules.asks import Ask
from referee.rules.game import NO_OPENING
from referee.rules.options import REVOKE_PENALTY, target
from referee.rules.trick_game import TrickGame
from referee.table import Finding, MatchState, Opening, Result, Table
from referee.verdict import ScoreLine

PICTURES = ranked("A K Q J")
SPECULATION = card("AS")  # the players' name for the card that wins any trick
TRUMP_CYCLE = (HEARTS, DIAMONDS, CLUBS)


class WrongTrump(Illegal):
    code = "wrong_trump"
    depends_on_cards = False

    played: Suit
    due: Suit


class NotOnePoint(ScoreImpossible):
    cause: Literal["pairs"] = "pairs"


class Pictures(Reason):
    code = "pictures"

    pair: People
    pictures: int
    won: bool


def pictures(points: Sequence[int] | None, pair: Sequence[Seat]) -> int:
    assert points is not None
    return points[pair[0]] + points[pair[1]]


def pair_lines(
    result: Result, pair: Sequence[Seat], points: int, reason: Reason
) -> list[ScoreLine]:
    first, second = pair
    cards = (result.piles[first] | result.piles[second]) & PICTURES if result.piles else 0
    return [ScoreLine(first, points, reason, cards), ScoreLine(second, points, reason, cards)]


@cache
def dealers_opponents(dealer: Seat, seats: int) -> tuple[Seat, ...]:
    """Return every seat except the dealer's pair, in order of play."""
    return tuple((dealer + step) % seats for step in range(1, seats) if step != seats // 2)


def check_trumps(table: Table, due: Suit) -> Opening:
    """Check a hand's trumps against the suit that the rules require."""
    if table.trump is None or table.trump == due:
        return NO_OPENING
    return Opening([Finding(WrongTrump(table.trump, due), ("trump",))])


class PictureGame(TrickGame):
    """What Etori shares with Kakeya Toranpu."""

    fields = TrickGame.fields | {"trump"}
    possible_findings = (*TrickGame.possible_findings, WrongTrump, LeaderAssumed, AdjustmentDoubled)
    paired = True
    fixed_seats = True
    several_may_lead = True
    unit = "picture"

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        return [(PICTURES, 1)]

    def leaders(self, table: Table) -> Sequence[Seat]:
        return dealers_opponents(table.dealer, self.seats)

    def opening_asks(self, table: Table) -> Iterator[Ask]:
        if table.hand.trump is None:
            yield Ask("trump", "suit", SUITS, optional=True)
        yield from super().opening_asks(table)


class Etori(PictureGame):
    slug = "etori"
    name = "Etori"
    aliases = ("絵取り",)
    player_counts = (4,)
    house_rules = (REVOKE_PENALTY, target(5))
    possible_findings = (*PictureGame.possible_findings, NotOnePoint, TotalsOutOfReach)
    deal_must_pass = False
    example = {
        "dealer": "Dev",
        "leader": "Cleo",
        "tricks": [
            *("AC 8C JC 9C", "8D 10D 5D JD", "8H QH 9H 4H", "4C 7C 5C 10S", "KS 8S 3S 3C"),
            *("6C 4S AH QC", "7H 5H JH 3H", "6S 9S 6H 2S", "4D 6D 9D 7D", "AS QS AD KC"),
            *("2D 3D KD 2H", "KH 7S 5S 10H", "2C 10C JS QD"),
        ],
    }

    def _trumps_due(self, before: MatchState) -> Suit:
        return TRUMP_CYCLE[(before.number - 1) % 3]

    def trumps(self, hand: Hand, before: MatchState) -> Suit:
        return self._trumps_due(before) if hand.trump_suit is None else hand.trump_suit

    def before_play(self, table: Table) -> Opening:
        return check_trumps(table, self._trumps_due(table.before))

    def top_card(self, trump: Suit | None) -> Card:
        return SPECULATION

    def score(self, result: Result) -> list[ScoreLine]:
        lines = []
        for pair in self.pairs:
            count = pictures(result.points, pair)
            won = count >= 9  # more than half of the sixteen pictures
            reason = Pictures(result.table.names_of(pair), count, won)
            lines += pair_lines(result, pair, int(won), reason)
        return lines

    def can_reach(self, totals: Sequence[int]) -> bool:
        target = int(self.options["target"])
        return 0 <= min(totals) < target and max(totals) <= target

    def sum_of_scores(self) -> None:
        return None

    def check_written_scores(self, table: Table, scores: Sequence[int]) -> NotOnePoint | None:
        possible = (1, 0, 1, 0), (0, 1, 0, 1), (0, 0, 0, 0)  # either pair wins, or neither
        return None if tuple(scores) in possible else NotOnePoint()
