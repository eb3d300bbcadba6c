"""Put the players of each table in order of play, so that seats and partners vary."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

_DEALER_COST, _PARTNER_COST = 4, 20  # another seat that a player has had before costs 1


class SeatHistory:
    """The last player at a table deals first. In a game for pairs, partners sit opposite."""

    def __init__(self, is_paired: bool) -> None:
        self._is_paired = is_paired
        self._seats: Counter[tuple[str, int]] = Counter()  # the dealer's seat is -1
        self._partners: Counter[frozenset[str]] = Counter()

    def add(self, table: Sequence[str]) -> None:
        self._seats.update(_seats(table))
        self._partners.update(self._pairs(table))

    def arrange(self, entries: Sequence[Sequence[str]]) -> list[str]:
        """Seat a table's entries, each of which is one player or a fixed pair."""
        table = [entry[half] for half in range(len(entries[0])) for entry in entries]
        cost = self._cost(table)
        while better := min(self._changes(table, len(entries)), key=self._cost, default=None):
            if (new_cost := self._cost(better)) >= cost:
                break
            table, cost = better, new_cost
        self.add(table)
        return table

    def _changes(self, table: list[str], entries: int) -> list[list[str]]:
        """Each order that one swap gives. A fixed pair moves together."""
        orders = []
        for first, second in combinations(range(len(table)), 2):
            order = list(table)
            for shift in (0,) if entries in (len(table), second - first) else (0, entries):
                one, other = (first + shift) % len(table), (second + shift) % len(table)
                order[one], order[other] = order[other], order[one]
            orders.append(order)
        return orders

    def _cost(self, table: Sequence[str]) -> int:
        seats = sum(self._seats[seat] for seat in _seats(table))
        partners = sum(self._partners[pair] for pair in self._pairs(table))
        return seats + _DEALER_COST * self._seats[table[-1], -1] + _PARTNER_COST * partners

    def _pairs(self, table: Sequence[str]) -> list[frozenset[str]]:
        half = len(table) // 2 if self._is_paired else 0
        return [frozenset((table[seat], table[seat + half])) for seat in range(half)]


def _seats(table: Sequence[str]) -> list[tuple[str, int]]:
    return list(zip(table, [*range(len(table) - 1), -1], strict=True))
