"""Improve a plan of rounds by tabu search, so that people meet as seldom as possible.

An *entry* is a player, or a pair who always play together. Each step makes the best swap within
one round, even if it is for the worse, and forbids undoing it for a while.
"""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple, TypeAlias

from referee.slips.budget import Pause

Tables: TypeAlias = list[list[int]]
"""The entries at each table of one round."""

_CLASHES_PER_STEP, _TABLES_PER_CLASH = 24, 32
_WORK_PER_SWAP = 4  # for each round, as every round's costs are updated
_TABU_STEPS = (4, 30)
_DISTANCE_SHARE = 0.9  # being far from one's place in the standings costs less than one repeat


class History(NamedTuple):
    meetings: Sequence[bytearray]  # for each two entries, what another meeting would cost
    large_tables: Sequence[int]  # how often each entry has been at a larger table than the others


class Score(NamedTuple):
    """Lower is better."""

    unevenness: int  # in how the larger tables are shared out
    meetings: int
    distance: int  # from their places in the standings, in the first round of a Swiss plan


class Search:
    def __init__(
        self, plan: Sequence[Tables], history: History, random: Random, is_swiss: bool = False
    ) -> None:
        """With `is_swiss`, the entries must be numbered in the order of the standings."""
        self._plan = [[list(table) for table in tables] for tables in plan]
        self._met = [bytearray(row) for row in history.meetings]
        self._large, self._random, self._is_swiss = list(history.large_tables), random, is_swiss
        self._small = min(map(len, plan[0]))
        self._table_of = [{e: n for n, table in enumerate(ts) for e in table} for ts in self._plan]
        self._costs: list[dict[int, int]] = [{} for _ in plan]  # by round, then by entry
        self._clashes: dict[tuple[int, int], None] = {}  # the rounds and entries that have a cost
        self._tabu: dict[
            tuple[int, int, int], int
        ] = {}  # the step at which each swap is free again
        self._meetings = self._unevenness = self._step = self._uneven_steps = 0
        for table in (table for tables in self._plan for table in tables):
            for first, second in combinations(table, 2):
                self._meet(first, second, 1)
            for entry in table if len(table) > self._small else ():
                self._count_large_table(entry, 1)
        for entry in range(len(self._met)):
            self._update_costs(entry)
        self._distance = sum(map(_spread, self._plan[0])) if is_swiss else 0

    @property
    def score(self) -> Score:
        return Score(self._unevenness, self._meetings, self._distance)

    def run(self, work: int, pause: Pause) -> tuple[list[Tables], Score]:
        """Return the best plan found by trying about `work` swaps."""
        best, best_plan = self.score, None  # None while the current plan is the best
        evenest = best.unevenness
        # A Swiss search goes on for a while after the repeats are gone, to bring neighbours closer.
        polishing = len(self._met) * 8 if self._is_swiss else 0
        while work > 0 and len(self._plan[0]) > 1:
            if not best.meetings and (polishing := polishing - 1) < 0:
                break
            # Passing through an uneven plan is allowed, but costs more with every step.
            self._uneven_steps = self._uneven_steps + 1 if self._unevenness > evenest else 0
            swaps = []
            for index, entry in self._entries_to_move():
                tables = self._tables_to_try(index)
                swaps.append(self._best_swap(index, entry, tables, best.meetings))
                work -= len(tables) * self._small
                pause()
            _, index, entry, other = min(swaps)
            self._step += 1
            work -= _WORK_PER_SWAP * len(self._plan) * self._small + len(self._clashes) // 200
            if entry == other:
                continue
            self._swap(index, entry, other)
            if self.score < best:
                best, best_plan = self.score, None
            elif best_plan is None:
                best_plan = self._copy_before_swap(index, entry, other)
                work -= len(self._met) * len(self._plan) // 8
        return best_plan or self._plan, best

    def _copy_before_swap(self, index: int, first: int, second: int) -> list[Tables]:
        plan, other = (
            [[*map(list, tables)] for tables in self._plan],
            {first: second, second: first},
        )
        plan[index] = [[other.get(entry, entry) for entry in table] for table in plan[index]]
        return plan

    def _entries_to_move(self) -> list[tuple[int, int]]:
        random, chosen = self._random, list(self._clashes)
        if len(chosen) > _CLASHES_PER_STEP:
            chosen = random.sample(chosen, max(2, min(_CLASHES_PER_STEP, 2000 // len(self._met))))
        if self._uneven_steps:
            entry = max(range(len(self._met)), key=lambda e: (self._large[e], random.random()))
            chosen += [(n, entry) for n, seats in enumerate(self._table_of) if entry in seats]
        if self._is_swiss or not chosen:
            chosen += [(0, random.choice(random.choice(self._plan[0]))) for _ in range(3)]
        return chosen

    def _tables_to_try(self, index: int) -> Tables:
        tables = self._plan[index]
        if len(tables) <= _TABLES_PER_CLASH or (self._is_swiss and index == 0):
            return tables
        # The larger tables are last, and an uneven plan needs a swap with one of them.
        return [*self._random.sample(tables, _TABLES_PER_CLASH), *tables[-3:]]

    def _best_swap(
        self, index: int, entry: int, tables: Tables, fewest: int
    ) -> tuple[float, int, int, int]:
        """The change in cost, the round, the entry, and whom it would change places with."""
        costs, own_row = self._costs[index], self._met[entry]
        home = self._plan[index][self._table_of[index][entry]]
        rows = [self._met[mate] for mate in home if mate != entry]
        least, choice, random = float("inf"), entry, self._random.random
        is_swiss = self._is_swiss and index == 0
        for table in tables:
            if table is home:
                continue
            moving = sum([own_row[other] for other in table]) - costs[entry]
            growth = (len(table) > self._small) - (len(home) > self._small)
            for other in table:
                meetings = moving - own_row[other] - costs[other]
                for row in rows:
                    meetings += row[other]
                change: float = meetings
                if growth:
                    uneven = growth * (self._large[entry] - self._large[other]) + 1
                    change += (1 + self._uneven_steps / 2) * uneven
                if change > least + 1:
                    continue
                if is_swiss:
                    change += self._added_distance(home, table, entry, other)
                else:
                    change += random() / 2  # breaks ties
                if change < least:
                    key = (index, entry, other) if entry < other else (index, other, entry)
                    if self._tabu.get(key, 0) <= self._step or self._meetings + meetings < fewest:
                        least, choice = change, other
        return least, index, entry, choice

    def _added_distance(self, home: list[int], table: list[int], entry: int, other: int) -> float:
        gap = other - entry
        added = gap * (2 * entry + gap) * (len(home) - len(table))
        added += 2 * gap * (sum(table) - sum(home) - gap)
        return _DISTANCE_SHARE * added / (abs(added) + 50 * len(self._met))

    def _swap(self, index: int, first: int, second: int) -> None:
        seats, tables = self._table_of[index], self._plan[index]
        pair = tables[seats[first]], tables[seats[second]]
        is_swiss = self._is_swiss and index == 0
        self._distance -= sum(map(_spread, pair)) if is_swiss else 0
        for table, leaver, newcomer in zip(pair, (first, second), (second, first), strict=True):
            table.remove(leaver)
            for mate in table:
                self._meet(leaver, mate, -1)
                self._meet(newcomer, mate, 1)
            table.append(newcomer)
            if len(table) > self._small:
                self._count_large_table(leaver, -1)
                self._count_large_table(newcomer, 1)
        seats[first], seats[second] = seats[second], seats[first]
        self._distance += sum(map(_spread, pair)) if is_swiss else 0
        for entry in (*pair[0], *pair[1]):
            self._update_costs(entry)
        key = index, min(first, second), max(first, second)
        self._tabu[key] = self._step + self._random.randint(*_TABU_STEPS)

    def _meet(self, first: int, second: int, change: int) -> None:
        """Each meeting costs one more than the last, which spreads repeats evenly."""
        before = self._met[first][second]
        self._met[first][second] = self._met[second][first] = before + change
        self._meetings += before if change > 0 else 1 - before

    def _count_large_table(self, entry: int, change: int) -> None:
        before = self._large[entry]
        self._large[entry] += change
        self._unevenness += before if change > 0 else 1 - before

    def _update_costs(self, entry: int) -> None:
        """Work out, for each round, what would be saved if the entry left its table."""
        row = self._met[entry]
        for index, seats in enumerate(self._table_of):
            if entry in seats:
                table = self._plan[index][seats[entry]]
                cost = sum([row[mate] for mate in table]) - len(table) + 1
                self._costs[index][entry] = cost
                if cost:
                    self._clashes[index, entry] = None
                else:
                    self._clashes.pop((index, entry), None)


def _spread(table: Sequence[int]) -> int:
    """The sum of the squared gaps between the places of each two entries."""
    return len(table) * sum(entry * entry for entry in table) - sum(table) ** 2
