"""What a game's arithmetic says of a choice of columns as the players."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from notation.sheets import cells
from notation.sheets.arithmetic import Arithmetic, Fit, Line
from notation.sheets.columns.candidates import Candidate
from referee.slips.house_rules import USUAL_BONUS

ROWS_TRIED, ROWS_COUNTED = 16, 200
EMPTY_FOR = 4  # rows. Anyone may capture nothing for a hand or two.


class Shares(NamedTuple):
    """How many of a column's figures are of each kind, where sides change every hand."""

    noughts: int
    wins: int
    others: int

    @property
    def are_a_players(self) -> bool:
        """Mostly 0 or a side's score. A couple of others may be slips."""
        return self.noughts + self.wins > self.others and self.others <= max(2, self.wins)


class Evidence:
    def __init__(self, arithmetic: Arithmetic, candidates: Sequence[Candidate]) -> None:
        self.arithmetic = arithmetic
        names = [one for one in candidates if one.kind == "name" and one.has_entries] or candidates
        rows = range(len(candidates[0].texts) if candidates else 0)
        self.rows = [row for row in rows if any(one.figures[row] is not None for one in names)]
        self._names, self._usual = set(names), arithmetic.usual.side_scores
        self._fits: dict[tuple[Candidate, ...], Fit] = {}
        self._shares: dict[Candidate, Shares] = {}
        self._figures_in = {
            row: [abs(figure) for one in names if (figure := one.figures[row])]
            for row in self.rows[:ROWS_COUNTED]
        }
        self._tried = self.rows[:ROWS_TRIED]
        self._absent = {
            (one.column, row): "out" if cells.is_out(text) else "blank"
            for one in candidates
            for row in self._tried
            if not (text := one.texts[row]) or cells.is_dash(text) or cells.is_out(text)
        }

    def fit(self, players: Sequence[Candidate]) -> Fit:
        if (key := tuple(players)) not in self._fits:
            lines = [self._line(key, row) for row in self._tried]
            self._fits[key] = self.arithmetic.with_a_bonus(self.arithmetic.fit(lines), lines)
        return self._fits[key]

    def _line(self, players: Sequence[Candidate], row: int) -> Line:
        playing = [one for one in players if self._absent.get((one.column, row)) != "out"]
        filled = [one for one in playing if (one.column, row) not in self._absent]
        if len(playing) not in self.arithmetic.counts:
            playing = filled
        figures = {str(one.column): n for one in filled if (n := one.figures[row]) is not None}
        return Line([str(one.column) for one in playing], figures, len(figures) == len(filled))

    def as_points(self, players: Sequence[Candidate]) -> int:
        """How many rows are possible as card points, which is quicker to tell."""
        lines = (self._line(players, row) for row in self._tried)
        return sum(one.is_evidence and self.arithmetic.could_be_points(one) for one in lines)

    def shares(self, candidate: Candidate) -> Shares:
        """Of its figures, or of the steps between them if those look more like a player's."""
        if candidate not in self._shares:
            rows = self.rows[:ROWS_COUNTED]
            figures = [candidate.figures[row] or 0 for row in rows]
            written = _shares(figures, [self._is_a_win(candidate, row) for row in rows])
            carried = accumulate(figures, lambda total, figure: figure or total, initial=0)
            steps = [after - before for before, after in pairwise(carried)]
            totals = _shares(steps, [step in self._usual for step in steps])
            are_totals = totals.wins and min(steps) >= 0 and totals.others < written.others
            self._shares[candidate] = totals if are_totals else written
        return self._shares[candidate]

    def _is_a_win(self, candidate: Candidate, row: int) -> bool:
        """A side shares its score, but for the bidder's bonus or double."""
        if not (figure := abs(candidate.figures[row] or 0)):
            return False
        others = list(self._figures_in[row])
        if candidate in self._names:
            others.remove(figure)
        most = max(filter(self._usual.__contains__, others), default=0)
        if figure == sum(others) and len(others) > 1 and figure > most + USUAL_BONUS:
            return False  # the row's sum
        if figure in self._usual:
            return figure in others or figure * 2 >= most
        return figure in others and not most


def _shares(figures: Sequence[int], wins: Sequence[bool]) -> Shares:
    return Shares(figures.count(0), sum(wins), len(figures) - figures.count(0) - sum(wins))
