"""Test whether a row of figures is possible under the rules, as card points or as scores."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from referee.games import set_up
from referee.play import results
from referee.rules.game import Game
from referee.slips.rule_settings import USUAL_BONUS
from schemas.record import options

ByPlayer: TypeAlias = Mapping[str, int]
NOTHING: ByPlayer = MappingProxyType({})


class Line(NamedTuple):
    """The figures in the players' columns for one hand."""

    playing: Sequence[str]  # everyone who isn't marked as out
    figures: ByPlayer  # blank cells are omitted
    extras: ByPlayer = NOTHING  # other changes to the totals since the previous line


class Arithmetic:
    def __init__(self, rules: type[Game], written_options: Mapping[str, Any]) -> None:
        self.rules, self.options = rules, options.read_if_valid(rules, written_options)
        self.seat_counts = rules.allowed_player_counts(self.options)
        # Cached, as every row of a sheet asks for it many times.
        self.likely_player_counts = cache(partial(rules.likely_player_counts, stated=self.options))
        self.usual_game = self.game(self.seat_counts[0])
        # Where sides change every hand, most rows have zeros, and the cards set aside are unknown.
        self.zero_may_be_out = not self.usual_game.side_scores and not rules.fixed_seats
        bonuses = (rule.name for rule in rules.house_rules if rule.scores_as == "bonus")
        self._bonuses = [name for name in bonuses if name not in self.options]
        self._known: dict[tuple[str, tuple[int | None, ...]], bool] = {}

    def game(self, seats: int) -> Game:
        return set_up(self.rules, seats, self.options)

    def with_option_allowing(self, players: int) -> "Arithmetic | None":
        """The arithmetic under an unstated house rule that lets this many play, if there is one."""
        name = self.rules.option_allowing(players)
        if name is None or name in self.options:
            return None
        written = options.write(self.usual_game, self.options)
        return Arithmetic(self.rules, written | {name: True})

    def fits(self, kind: str, line: Line) -> bool:
        """Whether the line is possible as "points" or "scores", if the right people sat out."""
        return any(self.fits_exactly(kind, line, names) for names in self.line_ups(line))

    def is_possible(self, line: Line) -> bool:
        return self.fits("points", line) or self.fits("scores", line)

    @property
    def scores_one_for_a_win(self) -> bool:
        return self.rules.paired and self.fits("scores", Line("abcd", {"a": 1, "b": 0}))

    def hands_worth(self, line: Line) -> float:
        """How many hands the figures would be the totals of, if every hand adds up to the same."""
        per_hand = self.usual_game.sum_of_scores()
        return sum(line.figures.values()) / per_hand if per_hand else 0.0

    def should_cancel_out(self, totals: Line) -> bool:
        """Whether the totals don't add up to 0, although every hand's scores do."""
        game = self.usual_game
        is_zero_sum = game.sum_of_scores() == 0 and not game.opening_total()
        return is_zero_sum and len(totals.figures) > 1 and min(totals.figures.values()) > 0

    def line_ups(self, line: Line) -> Iterator[Sequence[str]]:
        """Who may have played: everyone, or those with a figure, or all but some who have 0."""
        playing, figures = line.playing, line.figures
        filled = [name for name in playing if name in figures]
        counts = self.likely_player_counts(len(playing))
        if len(playing) in counts:
            yield playing
        if len(filled) < len(playing) and len(filled) in counts:
            yield filled
        scorers = [name for name in filled if figures[name]]
        if len(scorers) < len(filled) and len(scorers) in counts and self.zero_may_be_out:
            yield scorers
        seats = max((count for count in counts if count < len(playing)), default=0)
        if seats and len(playing) not in counts and len(filled) != seats:
            idle = [name for name in playing if not figures.get(name)]
            absent = sorted(idle, key=figures.__contains__)[: len(playing) - seats]
            if len(playing) - len(absent) == seats:
                yield [name for name in playing if name not in absent]

    def fits_exactly(self, kind: str, line: Line, playing: Sequence[str]) -> bool:
        by_seat = tuple([line.figures.get(name) for name in playing])
        if (known := self._known.get((kind, by_seat))) is None:
            known = len(by_seat) in self.seat_counts and self._check(kind, by_seat)
            self._known[kind, by_seat] = known
        return known

    def _check(self, kind: str, by_seat: Sequence[int | None]) -> bool:
        game = self.game(len(by_seat))
        figures = {seat: figure for seat, figure in enumerate(by_seat) if figure is not None}
        if kind == "points" and not game.cards_known:  # some cards are set aside
            return game.pack_worth * 3 // 5 <= sum(figures.values()) <= game.pack_worth
        if kind == "points":
            return results.could_be_counts(game, figures) or self.repeats_pairs_points(by_seat)
        if results.could_be_scores(game, figures):
            return True
        if game.paired:  # partners may be written side by side, so try them opposite each other
            ordered = sorted(figure or 0 for figure in by_seat)
            return results.could_be_scores(game, dict(enumerate(ordered[::2] + ordered[1::2])))
        bonus = self._bonus(figures.values())
        with_bonus = (
            set_up(self.rules, game.seats, {**self.options, name: bonus}) for name in self._bonuses
        )
        return bonus > 0 and any(results.could_be_scores(other, figures) for other in with_bonus)

    def repeats_pairs_points(self, by_seat: Sequence[int | None]) -> bool:
        """Whether each pair's card points are written under both partners."""
        if not self.rules.paired or None in by_seat or len(by_seat) not in self.seat_counts:
            return False
        ordered = sorted(figure or 0 for figure in by_seat)
        by_pair = dict(enumerate(ordered[::2]))
        return ordered[::2] == ordered[1::2] and results.could_be_counts(
            self.game(len(by_seat)), by_pair
        )

    def _bonus(self, figures: Iterable[int]) -> int:
        """What the top score has over the next, if that may be an unstated bonus."""
        if not self._bonuses or not self.usual_game.side_scores:
            return 0
        second, top = sorted({0, -1, *figures})[-2:]
        is_a_bonus = second in self.usual_game.side_scores and top - second <= USUAL_BONUS
        return top - second if is_a_bonus else 0

    def fitting(self, lines: Sequence[Line], start: ByPlayer = NOTHING) -> dict[str, int]:
        """How many of the lines are possible as card points, as scores and as running totals."""
        points = sum(self.fits("points", line) for line in lines)
        totals = self.fitting_as_totals(lines, start)
        return {"points": points, "scores": self._fitting_as_scores(lines), "totals": totals}

    def fitting_as_totals(self, lines: Sequence[Line], start: ByPlayer = NOTHING) -> int:
        return self.running_totals(lines, start)[1]

    def running_totals(self, lines: Sequence[Line], start: ByPlayer) -> tuple[str, int]:
        """Whether the lines would be totals of "scores" or of "points", and how many would fit."""
        least = self.usual_game.side_scores.start // 2
        # From 195 to 200 is not a hand's score, as nobody bids 5.
        steps = self.steps(lines, start, "scores")
        sizes = ((max(map(abs, step.figures.values()), default=0), step) for step in steps)
        scores = self._fitting_as_scores([step for size, step in sizes if not 0 < size < least])
        if self.usual_game.side_scores or len(lines) < 2 or scores * 2 >= len(lines):
            return "scores", scores
        points = sum(self.fits("points", step) for step in self.steps(lines, start, "points"))
        return ("points", points) if points > max(2 * scores, 1) else ("scores", scores)

    def _fitting_as_scores(self, lines: Sequence[Line]) -> int:
        """A group has only one bonus, so lines that need another than the commonest don't count."""
        fitting = [line for line in lines if self.fits("scores", line)]
        bonuses = Counter(self._bonus(line.figures.values()) for line in fitting)
        return bonuses.pop(0, 0) + max(bonuses.values(), default=0)

    def steps(
        self, lines: Sequence[Line], start: ByPlayer, kind: str, seated: bool = False
    ) -> Iterator[Line]:
        """Each hand's "scores" or "points", if the lines are running totals of those.

        A blank is an unchanged total. If the players are `seated` in order of play, partners and
        substitutes share a total of scores.
        """

        shares = seated and kind == "scores" and self.rules.fixed_seats

        def owner(line: Line, name: str) -> Hashable:
            seats = len(line.playing)
            if shares and name in line.playing and seats in self.seat_counts:
                return self.game(seats).side(line.playing.index(name))
            return name

        if not lines:
            return
        totals = {owner(lines[0], name): total for name, total in start.items()}
        opening = self.usual_game.opening_total()
        # A sheet may count the stones that each pair starts with, or only gains and losses.
        if opening and (kind == "points" or (not start and self.fits("scores", lines[0]))):
            opening = 0
        for line in lines:
            for name, points in line.extras.items() if kind == "scores" else ():
                totals[owner(line, name)] = totals.get(owner(line, name), opening) + points
            written = line.figures.items()
            step = {name: total - totals.get(owner(line, name), opening) for name, total in written}
            totals |= {owner(line, name): total for name, total in written}
            yield line._replace(figures=step)
