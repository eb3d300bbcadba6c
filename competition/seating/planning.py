"""Plan all the remaining rounds together: the byes, then who meets whom, then the seats."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise
from random import Random

from competition.seating import table_sizes
from competition.seating.search import History, Score, Search, Tables
from competition.seating.seats import SeatHistory
from referee.slips.budget import Pause, no_pause
from schemas import limits, spelling
from schemas.problems import Refusal, fault
from schemas.seatings import FRESH, STANDING, Entrant, SeatedRound, SeatingRequest

_TEAMMATE_COST = 4  # what a first meeting costs. For other players, a second meeting costs 1.
_MOST_COST = 150  # of one meeting, so that with the planned rounds it still fits in a byte
_WORK_PER_SEAT = 24_000


def plan(request: SeatingRequest, pause: Pause = no_pause) -> list[SeatedRound]:
    """The method applies to the first round. Later rounds are planned for fresh opponents.

    Raises `Refusal`.
    """
    return _Planner(request, pause).rounds()


def _entries(players: Sequence[Entrant]) -> list[tuple[Entrant, ...]]:
    """The players alone, or in their fixed pairs. A pair has the place of its better player."""
    if not any(player.partner for player in players):
        return [(player,) for player in players]
    by_name, pairs = {player.name: player for player in players}, {}
    for player in players:
        partner = by_name.get(player.partner or "")
        if partner is None or partner is player or partner.partner != player.name:
            raise Refusal("invalid_request", fault("partner_missing", name=player.name))
        if partner.name not in pairs:
            pairs[player.name] = player, partner
    return list(pairs.values())


def _best_first(plan: Sequence[Tables], history: History) -> list[Tables]:
    """Put the rounds with repeats last, as a later round may yet be planned again."""
    pairs = [[p for table in tables for p in combinations(sorted(table), 2)] for tables in plan]
    planned = Counter(pair for meetings in pairs for pair in meetings)
    costs = [
        sum(2 * history.meetings[a][b] + planned[a, b] - 1 for a, b in meetings)
        for meetings in pairs
    ]
    return [plan[index] for index in sorted(range(len(plan)), key=costs.__getitem__)]


class _Planner:
    def __init__(self, request: SeatingRequest, pause: Pause) -> None:
        self._request, self._pause, self._random = request, pause, Random(request.seed)
        self._entries = _entries(request.players)
        self._index = {p.name: n for n, entry in enumerate(self._entries) for p in entry}
        sizes = table_sizes.divide(
            request.rules, request.options, len(request.players), request.table_size
        )
        self._sizes = [size // len(self._entries[0]) for size in sizes]
        seats = len(self._entries) * request.rounds
        self._work = min(limits.SEATING_SWAPS, _WORK_PER_SEAT * seats * len(self._entries) // 32)
        self._byes = self._choose_byes()

    def rounds(self) -> list[SeatedRound]:
        seats = SeatHistory(self._request.rules.paired)
        for players in (table for played in self._request.played for table in played.tables):
            seats.add(players)
            self._pause()
        names = [[player.name for player in entry] for entry in self._entries]
        rounds = []
        for tables, byes in zip(self._meetings(), self._byes, strict=True):
            seated = []
            for table in tables:
                seated.append(seats.arrange([names[entry] for entry in table]))
                self._pause()
            rounds.append(SeatedRound(seated, [name for n in sorted(byes) for name in names[n]]))
        return rounds

    def _counts(self, groups: Sequence[Sequence[str]]) -> list[int]:
        """For each entry, how many of the groups have one of its players."""
        counts = Counter(entry for group in groups for entry in self._known(group))
        return [counts[entry] for entry in range(len(self._entries))]

    def _known(self, names: Sequence[str]) -> list[int]:
        return sorted({self._index[name] for name in names if name in self._index})

    def _choose_byes(self) -> list[set[int]]:
        """Byes go to those who have had fewest, and then to those who have played most."""
        played, everyone = self._request.played, range(len(self._entries))
        had = self._counts([earlier.byes for earlier in played])
        matches = self._counts([table for earlier in played for table in earlier.tables])
        chosen: list[set[int]] = []
        for number in range(self._request.rounds):
            order = self._random.sample(everyone, len(everyone))
            if number == 0 and self._request.method != FRESH:
                order = list(reversed(everyone))
            order.sort(key=lambda entry: (had[entry], -matches[entry]))
            chosen.append(set(order[: len(everyone) - sum(self._sizes)]))
            for entry in everyone:
                (had if entry in chosen[-1] else matches)[entry] += 1
        return chosen

    def _history(self, planned: Sequence[Tables] = ()) -> History:
        rounds = [[*map(self._known, earlier.tables)] for earlier in self._request.played]
        meetings = [bytearray(len(self._entries)) for _ in self._entries]
        teams: dict[str, dict[int, None]] = {}
        for player in (player for player in self._request.players if player.team):
            key = spelling.name_key(player.team or "")
            teams.setdefault(key, {})[self._index[player.name]] = None
        groups = [(_TEAMMATE_COST, list(team)) for team in teams.values()]
        groups += [(1, table) for tables in (*rounds, *planned) for table in tables]
        for cost, group in groups:
            for first, second in combinations(group, 2):
                total = min(meetings[first][second] + cost, _MOST_COST)
                meetings[first][second] = meetings[second][first] = total
                self._pause()
        usual = self._sizes[0] * len(self._entries[0])
        played = [
            table
            for earlier in self._request.played
            for table in earlier.tables
            if len(table) > min(usual, *map(len, earlier.tables))
        ]
        large = self._counts(played)
        for table in (table for tables in planned for table in tables):
            for entry in table if len(table) > self._sizes[0] else ():
                large[entry] += 1
        return History(meetings, large)

    def _starting_plan(self, history: History, numbers: range, in_order: bool) -> list[Tables]:
        """Fill the tables at random or by standing, taking turns at the larger ones."""
        large, plan = list(history.large_tables), []
        small_seats = sum(size for size in self._sizes if size == self._sizes[0])
        for number in numbers:
            playing = [n for n in range(len(self._entries)) if n not in self._byes[number]]
            if not in_order:
                self._random.shuffle(playing)
            by_turn = sorted(playing, key=lambda entry: -large[entry])
            at_large = set(by_turn[small_seats:])
            for entry in at_large:
                large[entry] += 1
            plan.append(self._fill(sorted(playing, key=at_large.__contains__)))
        return plan

    def _fill(self, entries: Sequence[int]) -> Tables:
        return [list(entries[a:b]) for a, b in pairwise(accumulate(self._sizes, initial=0))]

    def _followed_by_fresh(self, first: list[Tables], work: int) -> tuple[list[Tables], Score]:
        history = self._history(first)
        numbers = range(len(first), self._request.rounds)
        if not numbers:
            return first, Score(0, 0, 0)
        start = self._starting_plan(history, numbers, in_order=False)
        later, score = Search(start, history, self._random).run(work, self._pause)
        if score.meetings and not any(self._byes):  # byes must keep their order
            later = _best_first(later, history)
        return [*first, *later], score

    def _meetings(self) -> list[Tables]:
        if self._request.method == FRESH:
            return self._followed_by_fresh([], self._work)[0]
        if self._request.method == STANDING:
            playing = [n for n in range(len(self._entries)) if n not in self._byes[0]]
            return self._followed_by_fresh([self._fill(playing)], self._work)[0]
        first, *later = self._swiss()
        return [sorted(first, key=min), *later]

    def _swiss(self) -> list[Tables]:
        """Seat neighbours together, unless that would force more repeats in the later rounds."""
        history, work = self._history(), self._work // 3
        start = self._starting_plan(history, range(1), in_order=True)
        first, _ = Search(start, history, self._random, is_swiss=True).run(work, self._pause)
        plans = [self._followed_by_fresh(first, work)]
        if plans[0][1].meetings:
            plans.append(self._followed_by_fresh([], work))
        searches = [Search(plan, history, self._random, is_swiss=True) for plan, _ in plans]
        best = min(searches, key=lambda search: search.score)
        return best.run(work // 8 if plans[1:] else 0, self._pause)[0]
