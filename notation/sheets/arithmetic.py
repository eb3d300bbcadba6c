"""How many of a sheet's rows are possible as card points, as scores and as running totals."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from referee.games import set_up
from referee.play import results
from referee.rules.game import Game
from referee.slips.house_rules import USUAL_BONUS
from schemas.problems import Unreadable
from schemas.record import options

ByPlayer: TypeAlias = Mapping[str, int]
_NOTHING: ByPlayer = MappingProxyType({})
TOTALS_WIN_BY = 2  # rows. The first row is the same either way, and one more may be chance.


class Line(NamedTuple):
    """What stands under the players for one hand."""

    playing: Sequence[str]  # by seat
    figures: ByPlayer  # without the blanks
    is_evidence: bool = True  # not if the hand is void, or a cell is misspelt
    besides: ByPlayer = _NOTHING  # what else has moved the totals since the last line


class Fit(NamedTuple):
    points: int
    scores: int
    totals: int
    hands: int

    @property
    def best(self) -> int:
        return max(self.points, self.scores, self.totals)

    @property
    def is_totals(self) -> bool:
        return self.totals >= max(self.points, self.scores) + TOTALS_WIN_BY


class Arithmetic:
    def __init__(self, rules: type[Game], written: Mapping[str, Any]) -> None:
        self.written = written
        self.rules, self.counts = rules, rules.player_counts
        self.options: Mapping[str, Any] = {}
        with suppress(Unreadable):  # validation reports it
            self.options = options.read(rules, written)
        self.usual = self.game(self.counts[0])

    def game(self, seats: int) -> Game:
        return set_up(self.rules, seats, self.options)

    def with_a_bonus(self, fit: Fit, lines: Sequence[Line], start: ByPlayer = _NOTHING) -> Fit:
        """Their `fit`, allowing for a bidder's bonus, which groups rarely think to state."""
        if not self.usual.side_scores or fit.best == fit.hands:
            return fit
        bonuses = [rule.name for rule in self.rules.house_rules if rule.scores_as == "bonus"]
        for name in (name for name in bonuses if name not in self.options):
            for gap in {self._usual_gap(lines), self._usual_gap(self.steps(lines, start))} - {0}:
                other = Arithmetic(self.rules, {**self.written, name: gap})
                fit = Fit(*map(max, fit, other.fit(lines, start)))
        return fit

    def _usual_gap(self, lines: Iterable[Line]) -> int:
        """Between the best score of a hand and the rest of its side's."""
        best = (sorted({*line.figures.values()})[-2:] for line in lines)
        gaps = Counter(
            one[1] - one[0] for one in best if one[1:] and one[0] in self.usual.side_scores
        )
        return next((gap for gap, _ in gaps.most_common(1) if gap <= USUAL_BONUS), 0)

    def fit(self, lines: Sequence[Line], start: ByPlayer = _NOTHING) -> Fit:
        # A row of noughts is a hand thrown in as often as anything, so others tell more.
        telling = [line.is_evidence and any(line.figures.values()) for line in lines]
        telling = telling if any(telling) else [line.is_evidence for line in lines]
        tried = [line for line, tells in zip(lines, telling, strict=True) if tells]
        points = sum(map(self.could_be_points, tried))
        if points == len(tried) and not self.usual.side_scores:
            return Fit(points, 0, 0, len(tried))  # nothing can beat them, or win the tie
        steps = zip(self.steps(lines, start), telling, strict=True)
        totals = sum(self._could_be_a_step(step) for step, tells in steps if tells)
        return Fit(points, sum(map(self.could_be_scores, tried)), totals, len(tried))

    def _could_be_a_step(self, step: Line) -> bool:
        """Scores of 195 and then 200 differ by 5, which nobody bids."""
        most = max(map(abs, step.figures.values()), default=0)
        return not 0 < most < self.usual.side_scores.start // 2 and self.could_be_scores(step)

    def could_be_points(self, line: Line) -> bool:
        seats = len(line.playing)
        return seats in self.counts and results.could_be_counts(self.game(seats), _by_seat(line))

    def could_be_scores(self, line: Line) -> bool:
        seats = len(line.playing)
        return seats in self.counts and results.could_be_scores(self.game(seats), _by_seat(line))

    def steps(self, lines: Sequence[Line], start: ByPlayer) -> Iterator[Line]:
        """The scores, if the lines are running totals. A blank is a total that didn't move."""
        if not lines:
            return
        totals = {self._owner(lines[0], name): total for name, total in start.items()}
        opening = self.usual.opening_total() if start else self._opening(lines[0])
        for line in lines:
            for name, points in line.besides.items():
                owner = self._owner(line, name)
                totals[owner] = totals.get(owner, opening) + points
            owners = {name: self._owner(line, name) for name in line.figures}
            step = {n: total - totals.get(owners[n], opening) for n, total in line.figures.items()}
            totals |= {owners[name]: total for name, total in line.figures.items()}
            yield line._replace(figures=step)

    def _opening(self, first: Line) -> int:
        """Where a game starts with stones, a table may count them all, or only gains and losses."""
        return 0 if self.could_be_scores(first) else self.usual.opening_total()

    def _owner(self, line: Line, name: str) -> Hashable:
        """Whose total a player's is: their own, or that of their seats."""
        seats = len(line.playing)
        if self.rules.fixed_seats and name in line.playing and seats in self.counts:
            return self.game(seats).side(line.playing.index(name))
        return name


def _by_seat(line: Line) -> dict[int, int]:
    figures = line.figures
    return {seat: figures[name] for seat, name in enumerate(line.playing) if name in figures}
