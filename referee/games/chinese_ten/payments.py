"""Turn card points into scores: less the par, and with what the house rules make opponents pay."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from referee.facts import Reason
from referee.record import People, Person, Seat
from referee.verdict import ScoreLine


class Par(Reason):
    code = "par"

    par: int
    total: int


class RedFives(Reason):
    code = "red_fives"

    taker: Person
    bonus: int


class NothingCollects(Reason):
    code = "nothing_collects"

    collector: Person
    par: int


class Payments(NamedTuple):
    """What each seat scores besides its card points."""

    seats: int
    total: int  # the points in the pack
    red_fives_bonus: int
    nothing_collects: bool

    @property
    def par(self) -> int:
        return self.total // self.seats  # an equal share of the points

    def collectors(self, counts: Sequence[int]) -> tuple[Seat, ...]:
        """Return the seats that collect the par, given everyone's card points."""
        return tuple(n for n, count in enumerate(counts) if self.nothing_collects and not count)

    def possible_collectors(
        self, scores: Sequence[int], fives_taker: Seat | None
    ) -> Iterator[tuple[Seat, ...]]:
        """Yield the sets of seats whose scores are what they would get by collecting."""
        yield ()
        uncollected = self.extras(fives_taker, ())
        for size in range(1, self.seats + 1 if self.nothing_collects else 0):
            collected = self.par * (self.seats - size)  # less what they pay each other
            seats = [n for n, score in enumerate(scores) if score == uncollected[n] + collected]
            yield from combinations(seats, size)

    def extras(self, fives_taker: Seat | None, collectors: Sequence[Seat]) -> list[int]:
        payments = self._payments(fives_taker, collectors)
        return [
            sum(self._share(seat, payee, amount) for payee, amount in payments) - self.par
            for seat in range(self.seats)
        ]

    def lines(
        self, seat: Seat, people: People, fives_taker: Seat | None, collectors: Sequence[Seat]
    ) -> Iterator[ScoreLine]:
        yield ScoreLine(seat, -self.par, Par(self.par, self.total))
        if fives_taker is not None and (bonus := self.red_fives_bonus):
            points = self._share(seat, fives_taker, bonus)
            yield ScoreLine(seat, points, RedFives(people[fives_taker], bonus))
        for collector in collectors:
            points = self._share(seat, collector, self.par)
            yield ScoreLine(seat, points, NothingCollects(people[collector], self.par))

    def _payments(
        self, fives_taker: Seat | None, collectors: Sequence[Seat]
    ) -> list[tuple[Seat, int]]:
        for_fives = [] if fives_taker is None else [(fives_taker, self.red_fives_bonus)]
        return [*for_fives, *((collector, self.par) for collector in collectors)]

    def _share(self, seat: Seat, payee: Seat, amount: int) -> int:
        """What a seat gains or loses when every opponent pays `payee` this amount."""
        return amount * (self.seats - 1) if seat == payee else -amount
