"""Test a choice of players' columns against the game's arithmetic."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from notation.sheets import cells
from notation.sheets.arithmetic import Arithmetic, Fit, Line
from notation.sheets.columns.candidates import Candidate
from referee.slips.house_rules import USUAL_BONUS

ROWS_TRIED = 16  # only this many rows are tested against the rules, as that is slow
ROWS_COUNTED = 200  # this many rows are used for a column's `Tally`
SUSPECT_EMPTY_ROWS = 4  # fewer prove nothing, as anyone may capture nothing for a hand or two


class Tally(NamedTuple):
    """Counts of a column's figures by kind, in a game whose sides change every hand."""

    zeros: int
    wins: int  # figures that could be a winning side's score
    others: int  # figures that are neither

    @property
    def suits_a_player(self) -> bool:
        """Whether most figures are 0 or a side's score. A couple of others may be slips."""
        return self.zeros + self.wins > self.others and self.others <= max(2, self.wins)


class Evidence:
    def __init__(self, arithmetic: Arithmetic, candidates: Sequence[Candidate]) -> None:
        self.arithmetic = arithmetic
        likely = [col for col in candidates if col.kind == "name" and col.has_entries] or candidates
        # `self.rows` are the indexes of the rows in which a likely player has a figure.
        rows = range(len(candidates[0].texts) if candidates else 0)
        self.rows = [row for row in rows if any(col.figures[row] is not None for col in likely)]
        self._likely_players = set(likely)
        self._side_scores = arithmetic.usual_game.side_scores  # what a winning side can score
        self._fits: dict[tuple[Candidate, ...], Fit] = {}
        self._tallies: dict[Candidate, Tally] = {}
        self._nonzero_figures = {  # by row: the likely players' figures, without signs
            row: [abs(figure) for col in likely if (figure := col.figures[row])]
            for row in self.rows[:ROWS_COUNTED]
        }
        self._trial_rows = self.rows[:ROWS_TRIED]  # the rows that `fit` tests against the rules
        self._absences = {  # by (column, row): "out", or "blank" for an empty cell or a dash
            (col.index, row): "out" if cells.is_out(text) else "blank"
            for col in candidates
            for row in self._trial_rows
            if not (text := col.texts[row]) or cells.is_dash(text) or cells.is_out(text)
        }

    def fit(self, players: Sequence[Candidate]) -> Fit:
        if (key := tuple(players)) not in self._fits:
            lines = [self._line(key, row) for row in self._trial_rows]
            self._fits[key] = self.arithmetic.fit_with_bonus(self.arithmetic.fit(lines), lines)
        return self._fits[key]

    def _line(self, players: Sequence[Candidate], row: int) -> Line:
        playing = [col for col in players if self._absences.get((col.index, row)) != "out"]
        filled = [col for col in playing if (col.index, row) not in self._absences]
        if len(playing) not in self.arithmetic.seat_counts:
            playing = filled  # the count is wrong, so assume that the blanks sat out
        figures = {str(col.index): n for col in filled if (n := col.figures[row]) is not None}
        return Line([str(col.index) for col in playing], figures, len(figures) == len(filled))

    def rows_valid_as_points(self, players: Sequence[Candidate]) -> int:
        """How many rows are possible as card points. This is quicker than `fit`."""
        lines = (self._line(players, row) for row in self._trial_rows)
        return sum(line.is_evidence and self.arithmetic.could_be_points(line) for line in lines)

    def tally(self, candidate: Candidate) -> Tally:
        """Tally the figures, or the steps between them if they look like running totals."""
        if candidate not in self._tallies:
            rows = self.rows[:ROWS_COUNTED]
            figures = [candidate.figures[row] or 0 for row in rows]
            written = _tally(figures, [self._is_a_win(candidate, row) for row in rows])
            carried = accumulate(figures, lambda total, figure: figure or total, initial=0)
            steps = [after - before for before, after in pairwise(carried)]
            totals = _tally(steps, [step in self._side_scores for step in steps])
            are_totals = totals.wins and min(steps) >= 0 and totals.others < written.others
            self._tallies[candidate] = totals if are_totals else written
        return self._tallies[candidate]

    def _is_a_win(self, candidate: Candidate, row: int) -> bool:
        """Whether the figure could be a side's score. Partners score alike, bonuses aside."""
        if not (figure := abs(candidate.figures[row] or 0)):
            return False
        others = list(self._nonzero_figures[row])
        if candidate in self._likely_players:
            others.remove(figure)
        most = max(filter(self._side_scores.__contains__, others), default=0)
        if figure == sum(others) and len(others) > 1 and figure > most + USUAL_BONUS:
            return False  # it is the sum of the row
        if figure in self._side_scores:
            return figure in others or figure * 2 >= most
        return figure in others and not most


def _tally(figures: Sequence[int], wins: Sequence[bool]) -> Tally:
    return Tally(figures.count(0), sum(wins), len(figures) - figures.count(0) - sum(wins))
