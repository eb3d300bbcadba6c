"""Choose the players' columns, in a sheet that doesn't list its players.

A column is a player's until something shows otherwise. Columns that are set aside, or kept in
doubt, get a notice.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice
from typing import Literal, NamedTuple

from languages.vocabulary import LEFTOVER_LABELS
from notation.sheets import cells
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.columns import suspicions
from notation.sheets.columns.candidates import Candidate
from notation.sheets.columns.evidence import SUSPECT_EMPTY_ROWS, Evidence
from referee.facts import Notice
from referee.facts.readings import ColumnDoubted, ColumnIgnored
from schemas.problems import shorten

# Setting a column aside must make this many more rows possible, as one row may be a slip.
ROWS_GAINED = 2
_TRIALS, _TRIALS_IF_SEVERAL = 300, 12  # how many sets of columns to try dropping
_Cause = Literal["heading", "words", "empty", "absent", "figures", "never_deals"]


class Context(NamedTuple):
    one_of_several: bool = False  # the sheet has several matches, so a player may miss this one
    says_who_plays: bool = False  # it has a column such as Out, which the arithmetic ignores
    dealers: Sequence[str] = ()  # by hand


def judged_by_heading(candidates: Sequence[Candidate]) -> list[Candidate]:
    return [col for col in candidates if col.kind in ("name", "custom")]


def choose(
    candidates: list[Candidate], arithmetic: Arithmetic, context: Context
) -> tuple[Sequence[Candidate], dict[int, Notice]]:
    """The players' columns, and the notices by column."""
    chooser = _Chooser(candidates, arithmetic, context)
    chooser.set_aside_by_heading()
    chooser.set_aside_empty()
    chooser.restore_needed_columns()
    if not context.says_who_plays:
        chooser.set_aside_by_arithmetic()
    chooser.set_aside_unlike_scores()
    chooser.set_aside_empty()  # again, as the other columns may now be enough for a game
    chooser.set_aside_skipped_dealers()
    for candidate, cause in suspicions.doubted(chooser.players, chooser.evidence):
        chooser.notices.setdefault(
            candidate.index, ColumnDoubted(shorten(candidate.heading), cause)
        )
    return chooser.players, chooser.notices


class _Chooser:
    def __init__(self, columns: list[Candidate], arithmetic: Arithmetic, context: Context) -> None:
        self.candidates, self.context = columns, context
        self.rules, self.seat_counts = arithmetic.rules, arithmetic.seat_counts
        self.sides_change = bool(arithmetic.usual_game.side_scores)
        self.evidence = Evidence(arithmetic, columns)
        self.players = list(columns)
        self.notices: dict[int, Notice] = {}

    def _without(self, removed: Sequence[Candidate]) -> list[Candidate]:
        columns = {col.index for col in removed}
        return [col for col in self.players if col.index not in columns]

    def _with(self, added: Candidate) -> list[Candidate]:
        return sorted([*self.players, added], key=lambda col: col.index)

    def _valid_rows(self, players: Sequence[Candidate]) -> int:
        return self.evidence.fit(players).best

    def _unmentioned(self) -> list[Candidate]:
        return [col for col in self.players if not col.is_mentioned]

    def _set_aside(self, aside: Sequence[Candidate], cause: _Cause) -> None:
        self.players = self._without(aside)
        self.notices |= {col.index: ColumnIgnored(shorten(col.heading), cause) for col in aside}

    def _doubt(self, doubted: Sequence[Candidate], cause: suspicions.Doubt) -> None:
        self.notices |= {col.index: ColumnDoubted(shorten(col.heading), cause) for col in doubted}

    def set_aside_by_heading(self) -> None:
        """Set aside columns of notes and extras, unless that would leave too few players."""
        for candidate in [col for col in self._unmentioned() if col.kind in ("remark", "sum")]:
            self.players = self._without([candidate])
            if candidate.kind == "remark" and cells.mostly(cells.is_figure, candidate.texts):
                self._set_aside([candidate], "heading")
        custom = [col for col in self._unmentioned() if col.kind == "custom"]
        wordy = [col for col in self._unmentioned() if col.kind == "name" and col.has_words]
        surely_custom = [col for col in custom if not col.has_entries]
        wordy_custom = [col for col in custom if col.has_words]
        for aside in ([*custom, *wordy], [*surely_custom, *wordy], wordy_custom):
            if len(self._without(aside)) >= min(self.seat_counts):
                for col in aside:
                    self._set_aside([col], "heading" if col in custom else "words")
                return

    def set_aside_empty(self) -> None:
        """Set aside empty columns, if the rows fit the rules at least as well without them."""
        several = self.context.one_of_several
        rows = [row for row in zip(*(col.texts for col in self.players), strict=True) if any(row)]
        empty = [col for col in self._unmentioned() if col.is_empty or (several and col.is_absent)]
        remaining = self._without(empty)
        if not rows or not empty or len(remaining) < min(self.seat_counts):
            return
        is_valid_count = len(self.players) in self.seat_counts
        long_enough = several or len(rows) >= (SUSPECT_EMPTY_ROWS if is_valid_count else 2)
        # A pair's figure is often written under only one partner.
        may_be_partners = self.rules.paired and is_valid_count and not several
        gain = self._valid_rows(remaining) - self._valid_rows(self.players)
        if gain > 0 or (gain == 0 and long_enough and not may_be_partners):
            self._set_aside(empty, "absent" if several else "empty")

    def restore_needed_columns(self) -> None:
        """Restore columns that were set aside but are needed, such as a player called Memo."""
        for col in self.candidates:
            if col not in self.players and col.has_entries and self._is_needed(col):
                self.players = self._with(col)
                self._doubt([col], "heading")

    def _is_needed(self, candidate: Candidate) -> bool:
        """Whether the rows make more sense with this column as a player's than without it."""
        without = self.evidence.fit(self.players)
        with_column = self.evidence.fit(self._with(candidate))
        if len(self.players) < min(self.seat_counts):
            return with_column.best > without.best or not self.evidence.rows
        # A column of what is left over makes any row add up, so a better fit proves nothing.
        if cells.heading(candidate.label) in LEFTOVER_LABELS:
            return False
        if candidate.kind == "custom":
            return with_column.points > without.best
        if candidate.kind == "sum":
            tally = self.evidence.tally(candidate)
            wins_and_loses = tally.wins > 0 and tally.zeros > 0
            fits = with_column.best >= without.best > without.points
            return wins_and_loses and fits and self._looks_like_a_player(candidate)
        gain = with_column.best - without.best
        return gain > 0 or (gain == 0 and self._looks_like_a_player(candidate))

    def _looks_like_a_player(self, candidate: Candidate) -> bool:
        if not self.sides_change or len(self.players) + 1 not in self.seat_counts:
            return False
        if not self.evidence.rows:
            return all(candidate.texts) and all(map(candidate.is_card, candidate.filled))
        tally = self.evidence.tally(candidate)
        return not tally.others and (tally.wins > 0 or None not in candidate.figures)

    def set_aside_unlike_scores(self) -> None:
        """Set aside columns unlike the rest, where the rest hold only 0 or a side's score."""
        if not self.sides_change:
            return
        tallies = {col.index: self.evidence.tally(col) for col in self.players}
        unlikely = [col for col in self._unmentioned() if not tallies[col.index].suits_a_player]
        unlikely = [col for col in unlikely if tallies[col.index].others >= ROWS_GAINED]
        remaining = self._without(unlikely)
        if unlikely and len(remaining) >= min(self.seat_counts):
            before, after = self.evidence.fit(self.players), self.evidence.fit(remaining)
            rest = [tallies[col.index] for col in remaining]
            are_scores = sum(tally.wins for tally in rest) > 4 * sum(tally.others for tally in rest)
            if are_scores and not before.points and after.best >= before.best:
                self._set_aside(unlikely, "figures")

    def set_aside_by_arithmetic(self) -> None:
        """Set aside the columns whose removal makes the most rows possible under the rules."""
        current = self.evidence.fit(self.players)
        if current.best == current.hands:
            return
        best, most_valid = None, current.best
        trials = _TRIALS_IF_SEVERAL if self.context.one_of_several else _TRIALS
        # If a group's house rule is unstated, dropping a real player may make more rows possible as
        # scores. So a column that looks like scores is dropped only if the rest fit as card points.
        score_columns = {col.index for col in self._unmentioned() if self._has_side_scores(col)}
        for aside in islice(self._ways_to_set_aside(), trials):
            remaining = self._without(aside)
            if any(col.index in score_columns for col in aside):
                valid, hands = self.evidence.rows_valid_as_points(remaining), current.hands
            else:
                fit = self.evidence.fit(remaining)
                valid, hands = fit.best, fit.hands
            drops_fewer = best and valid == most_valid and len(aside) < len(best)
            if (valid > most_valid or drops_fewer) and valid * 2 > hands:
                best, most_valid = aside, valid
        if best is None:
            return
        fit = self.evidence.fit(self._without(best))
        gain = max(most_valid - current.best, fit.points - current.points)
        if gain >= ROWS_GAINED or len(self.players) not in self.seat_counts:
            self._set_aside(best, "figures")
        elif most_valid == fit.hands:
            self._doubt(best, "figures")

    def _has_side_scores(self, candidate: Candidate) -> bool:
        if not self.sides_change:
            return False
        tally = self.evidence.tally(candidate)
        return tally.suits_a_player and tally.others <= max(1, tally.wins)

    def _ways_to_set_aside(self) -> Iterator[Sequence[Candidate]]:
        """Sets of columns to try dropping, first those that leave the players side by side."""
        players, unmentioned = self.players, self._unmentioned()[::-1]
        sizes = [size for size in sorted(self.seat_counts, reverse=True) if size < len(players)]
        either_side = (
            [*players[:first], *players[first + size :]]
            for size in sizes
            for first in range(len(players) - size + 1)
        )
        fewest_first = (
            aside
            for count in range(1, len(players) - min(self.seat_counts) + 1)
            for aside in combinations(unmentioned, count)
        )
        ways = chain(either_side, fewest_first)
        return (aside for aside in ways if not any(col.is_mentioned for col in aside))

    def set_aside_skipped_dealers(self) -> None:
        """Set aside a column that never deals, if its figures are also unlike a player's."""
        if self.context.says_who_plays or self.rules.paired:
            return
        for candidate in suspicions.skipped_dealers(self.players, self.context.dealers):
            remaining = self._without([candidate])
            if len(remaining) not in self.seat_counts or len(self.players) not in self.seat_counts:
                continue
            tally = self.evidence.tally(candidate)
            is_odd = tally.others > tally.wins or not tally.zeros or not tally.wins
            fits_without = self._valid_rows(remaining) >= self._valid_rows(self.players)
            if self.sides_change and is_odd and fits_without:
                self._set_aside([candidate], "never_deals")
            elif self.rules.deal_must_pass:
                self._doubt([candidate], "never_named")
