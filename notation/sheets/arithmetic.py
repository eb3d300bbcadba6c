"""Count how many of a sheet's rows are possible as card points, scores and running totals."""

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
# Figures are read as running totals only if that makes this many more rows possible. The first row
# is the same either way, and one more row may fit by chance.
TOTALS_WIN_BY = 2


class Line(NamedTuple):
    """The figures in the players' columns for one hand."""

    playing: Sequence[str]  # by seat
    figures: ByPlayer  # blank cells are omitted
    is_evidence: bool = True  # False for a misdeal, or if a cell is unreadable
    extras: ByPlayer = _NOTHING  # other changes to the totals since the previous line


class Fit(NamedTuple):
    """Of the `hands` rows tried, how many are possible as points, scores or running totals."""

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
    def __init__(self, rules: type[Game], written_options: Mapping[str, Any]) -> None:
        self.written_options = written_options
        self.rules, self.seat_counts = rules, rules.player_counts
        self.options: Mapping[str, Any] = {}
        with suppress(Unreadable):  # validation reports it
            self.options = options.read(rules, written_options)
        self.usual_game = self.game(self.seat_counts[0])

    def game(self, seats: int) -> Game:
        return set_up(self.rules, seats, self.options)

    def fit_with_bonus(self, fit: Fit, lines: Sequence[Line], start: ByPlayer = _NOTHING) -> Fit:
        """Improve `fit` by allowing for a bidder's bonus, which groups rarely think to state."""
        if not self.usual_game.side_scores or fit.best == fit.hands:
            return fit
        bonuses = [rule.name for rule in self.rules.house_rules if rule.scores_as == "bonus"]
        for name in (name for name in bonuses if name not in self.options):
            for gap in {self._usual_gap(lines), self._usual_gap(self.steps(lines, start))} - {0}:
                with_bonus = Arithmetic(self.rules, {**self.written_options, name: gap})
                fit = Fit(*map(max, fit, with_bonus.fit(lines, start)))
        return fit

    def _usual_gap(self, lines: Iterable[Line]) -> int:
        """The commonest gap between a hand's two highest scores, if it could be a bonus."""
        top_two = (sorted({*line.figures.values()})[-2:] for line in lines)
        side_scores = self.usual_game.side_scores
        gaps = Counter(top[1] - top[0] for top in top_two if top[1:] and top[0] in side_scores)
        return next((gap for gap, _ in gaps.most_common(1) if gap <= USUAL_BONUS), 0)

    def fit(self, lines: Sequence[Line], start: ByPlayer = _NOTHING) -> Fit:
        # A row of zeros may be a hand that was thrown in, so it is used only if there is no other.
        is_useful = [line.is_evidence and any(line.figures.values()) for line in lines]
        is_useful = is_useful if any(is_useful) else [line.is_evidence for line in lines]
        tried = [line for line, useful in zip(lines, is_useful, strict=True) if useful]
        points = sum(map(self.could_be_points, tried))
        if points == len(tried) and not self.usual_game.side_scores:
            return Fit(points, 0, 0, len(tried))  # no other reading can win, as points win a tie
        steps = zip(self.steps(lines, start), is_useful, strict=True)
        totals = sum(self._could_be_a_step(step) for step, useful in steps if useful)
        return Fit(points, sum(map(self.could_be_scores, tried)), totals, len(tried))

    def _could_be_a_step(self, step: Line) -> bool:
        """Whether a change in totals could be scores. From 195 to 200 is not, as nobody bids 5."""
        most = max(map(abs, step.figures.values()), default=0)
        return not 0 < most < self.usual_game.side_scores.start // 2 and self.could_be_scores(step)

    def could_be_points(self, line: Line) -> bool:
        can_play = (seats := len(line.playing)) in self.seat_counts
        return can_play and results.could_be_counts(self.game(seats), _by_seat(line))

    def could_be_scores(self, line: Line) -> bool:
        can_play = (seats := len(line.playing)) in self.seat_counts
        return can_play and results.could_be_scores(self.game(seats), _by_seat(line))

    def steps(self, lines: Sequence[Line], start: ByPlayer) -> Iterator[Line]:
        """Each hand's scores, if the lines are running totals. A blank is an unchanged total."""
        if not lines:
            return
        totals = {self._owner(lines[0], name): total for name, total in start.items()}
        opening = self.usual_game.opening_total() if start else self._opening_total(lines[0])
        for line in lines:
            for name, points in line.extras.items():
                owner = self._owner(line, name)
                totals[owner] = totals.get(owner, opening) + points
            owners = {name: self._owner(line, name) for name in line.figures}
            step = {n: total - totals.get(owners[n], opening) for n, total in line.figures.items()}
            totals |= {owners[name]: total for name, total in line.figures.items()}
            yield line._replace(figures=step)

    def _opening_total(self, first: Line) -> int:
        """The opening total. A sheet may count the starting stones, or only gains and losses."""
        return 0 if self.could_be_scores(first) else self.usual_game.opening_total()

    def _owner(self, line: Line, name: str) -> Hashable:
        """Whose total the player's figure is: the player's, or the side's if seats are fixed."""
        seats = len(line.playing)
        if self.rules.fixed_seats and name in line.playing and seats in self.seat_counts:
            return self.game(seats).side(line.playing.index(name))
        return name


def _by_seat(line: Line) -> dict[int, int]:
    figures = line.figures
    return {seat: figures[name] for seat, name in enumerate(line.playing) if name in figures}
