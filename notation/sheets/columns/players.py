"""Choose the players' columns, in a sheet that doesn't list its players.

A column is a player's until something shows otherwise. Whatever is set aside, or kept in doubt,
gets a notice.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice
from typing import NamedTuple

from languages.vocabulary import LEFTOVER_LABELS
from notation.sheets import cells
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.columns import suspicions
from notation.sheets.columns.candidates import Candidate
from notation.sheets.columns.evidence import EMPTY_FOR, Evidence
from referee.facts import Notice
from referee.facts.readings import ColumnDoubted, ColumnIgnored
from schemas.problems import brief

ROWS_GAINED = 2  # by setting a column aside, as one row may be a slip
_TRIALS, _TRIALS_IF_SEVERAL = 300, 12


class Setting(NamedTuple):
    one_of_several: bool = False  # so a column may be for someone who wasn't there that night
    says_who_plays: bool = False  # in a column such as Out, which the arithmetic can't follow
    dealers: Sequence[str] = ()  # by hand


class Choice(NamedTuple):
    players: Sequence[Candidate]
    notices: dict[int, Notice]  # by column


def as_headed(candidates: Sequence[Candidate]) -> list[Candidate]:
    return [one for one in candidates if one.kind in ("name", "own")]


def choose(candidates: Sequence[Candidate], arithmetic: Arithmetic, setting: Setting) -> Choice:
    chooser = _Chooser(candidates, arithmetic, setting)
    chooser.set_aside_by_heading()
    chooser.set_aside_the_empty()
    chooser.take_back_namesakes()
    if not setting.says_who_plays:
        chooser.set_aside_by_arithmetic()
    chooser.set_aside_the_unlikely()
    chooser.set_aside_the_empty()  # again, as the rest may now be a table without them
    chooser.set_aside_the_passed_over()
    chooser.doubt_the_rest()
    return Choice(chooser.players, chooser.notices)


class _Chooser:
    def __init__(
        self, candidates: Sequence[Candidate], arithmetic: Arithmetic, setting: Setting
    ) -> None:
        self.candidates, self.setting = candidates, setting
        self.rules, self.counts = arithmetic.rules, arithmetic.counts
        self.sides_change = bool(arithmetic.usual.side_scores)
        self.evidence = Evidence(arithmetic, candidates)
        self.players = list(candidates)
        self.notices: dict[int, Notice] = {}

    def _without(self, others: Sequence[Candidate]) -> list[Candidate]:
        columns = {one.column for one in others}
        return [one for one in self.players if one.column not in columns]

    def _with(self, other: Candidate) -> list[Candidate]:
        return sorted([*self.players, other], key=lambda one: one.column)

    def _possible(self, players: Sequence[Candidate]) -> int:
        return self.evidence.fit(players).best

    def _unnamed(self) -> list[Candidate]:
        return [one for one in self.players if not one.is_named]

    def _note(self, candidate: Candidate, notice: Notice) -> None:
        self.notices[candidate.column] = notice

    def set_aside_by_heading(self) -> None:
        """Unless the game is then short of players, for a player may be called anything."""
        for one in [one for one in self._unnamed() if one.kind in ("remark", "sum")]:
            self.players = self._without([one])
            if one.kind == "remark" and cells.mostly(cells.is_figure, one.texts):
                self._note(one, ColumnIgnored(brief(one.heading), "heading"))
        own = [one for one in self._unnamed() if one.kind == "own"]
        wordy = [one for one in self._unnamed() if one.kind == "name" and one.has_words]
        sure = [one for one in own if not one.has_entries]
        for aside in ([*own, *wordy], [*sure, *wordy], [one for one in own if one.has_words]):
            if len(self._without(aside)) >= min(self.counts):
                self.players = self._without(aside)
                for one in aside:
                    name = brief(one.heading)
                    self._note(one, ColumnIgnored(name, "heading" if one in own else "words"))
                return

    def set_aside_the_empty(self) -> None:
        several = self.setting.one_of_several
        rows = [row for row in zip(*(one.texts for one in self.players), strict=True) if any(row)]
        empty = [one for one in self._unnamed() if one.is_empty or (several and one.is_absent)]
        left = self._without(empty)
        if not rows or not empty or len(left) < min(self.counts):
            return
        is_a_table = len(self.players) in self.counts
        long_enough = several or len(rows) >= (EMPTY_FOR if is_a_table else 2)
        # One of a pair often has the figure for both.
        may_be_partners = self.rules.paired and is_a_table and not several
        gain = self._possible(left) - self._possible(self.players)
        if gain > 0 or (gain == 0 and long_enough and not may_be_partners):
            self.players = left
            for one in empty:
                self._note(one, ColumnIgnored(brief(one.heading), "absent" if several else "empty"))

    def take_back_namesakes(self) -> None:
        """Such as a player called Memo or Day."""
        for one in self.candidates:
            if one not in self.players and one.has_entries and self._is_needed(one):
                self.players = self._with(one)
                self._note(one, ColumnDoubted(brief(one.heading), "heading"))

    def _is_needed(self, one: Candidate) -> bool:
        now, then = self.evidence.fit(self.players), self.evidence.fit(self._with(one))
        if len(self.players) < min(self.counts):
            return then.best > now.best or not self.evidence.rows
        # What is left over, or what is missing, makes any row add up.
        if cells.heading(one.label) in LEFTOVER_LABELS:
            return False
        if one.kind == "own":
            return then.points > now.best
        if one.kind == "sum":
            shares = self.evidence.shares(one)
            wins_and_loses = shares.wins > 0 and shares.noughts > 0 and self._looks_the_part(one)
            return wins_and_loses and then.best >= now.best > now.points
        return then.best > now.best or (then.best == now.best and self._looks_the_part(one))

    def _looks_the_part(self, one: Candidate) -> bool:
        if not self.sides_change or len(self.players) + 1 not in self.counts:
            return False
        if not self.evidence.rows:
            return all(one.texts) and all(map(one.is_card, one.known))
        shares = self.evidence.shares(one)
        return not shares.others and (shares.wins > 0 or None not in one.figures)

    def set_aside_the_unlikely(self) -> None:
        """Where the rest hold 0 or a side's score, and so the rows needn't add up to anything."""
        if not self.sides_change:
            return
        shares = {one.column: self.evidence.shares(one) for one in self.players}
        unlikely = [one for one in self._unnamed() if not shares[one.column].are_a_players]
        unlikely = [one for one in unlikely if shares[one.column].others >= ROWS_GAINED]
        left = self._without(unlikely)
        if unlikely and len(left) >= min(self.counts):
            before, after = self.evidence.fit(self.players), self.evidence.fit(left)
            rest = [shares[one.column] for one in left]
            are_scores = sum(one.wins for one in rest) > 4 * sum(one.others for one in rest)
            if are_scores and not before.points and after.best >= before.best:
                self._set_aside_for_figures(unlikely)

    def _set_aside_for_figures(self, aside: Sequence[Candidate]) -> None:
        self.players = self._without(aside)
        for one in aside:
            self._note(one, ColumnIgnored(brief(one.heading), "figures"))

    def set_aside_by_arithmetic(self) -> None:
        now = self.evidence.fit(self.players)
        if now.best == now.hands:
            return
        best, most = None, now.best
        trials = _TRIALS_IF_SEVERAL if self.setting.one_of_several else _TRIALS
        # Without their house rule, a group's rows may be more possible for the loss of a player.
        safe = {one.column for one in self._unnamed() if self._holds_scores(one)}
        for aside in islice(self._ways_to_set_aside(), trials):
            left = self._without(aside)
            if any(one.column in safe for one in aside):
                possible, hands = self.evidence.as_points(left), now.hands
            else:
                fit = self.evidence.fit(left)
                possible, hands = fit.best, fit.hands
            is_better = possible > most or (best and possible == most and len(aside) < len(best))
            if is_better and possible * 2 > hands:
                best, most = aside, possible
        if best is None:
            return
        fit = self.evidence.fit(self._without(best))
        gain = max(most - now.best, fit.points - now.points)
        if gain >= ROWS_GAINED or len(self.players) not in self.counts:
            self._set_aside_for_figures(best)
        elif most == fit.hands:
            for one in best:
                self._note(one, ColumnDoubted(brief(one.heading), "figures"))

    def _holds_scores(self, one: Candidate) -> bool:
        if not self.sides_change:
            return False
        shares = self.evidence.shares(one)
        return shares.are_a_players and shares.others <= max(1, shares.wins)

    def _ways_to_set_aside(self) -> Iterator[Sequence[Candidate]]:
        """First those that leave columns side by side, as the players' usually are."""
        players, unnamed = self.players, self._unnamed()[::-1]
        sizes = [size for size in sorted(self.counts, reverse=True) if size < len(players)]
        either_side = (
            [*players[:first], *players[first + size :]]
            for size in sizes
            for first in range(len(players) - size + 1)
        )
        fewest_first = (
            aside
            for count in range(1, len(players) - min(self.counts) + 1)
            for aside in combinations(unnamed, count)
        )
        ways = chain(either_side, fewest_first)
        return (aside for aside in ways if not any(one.is_named for one in aside))

    def set_aside_the_passed_over(self) -> None:
        """The deal may pass a player by in error, so their figures must be odd as well."""
        if self.setting.says_who_plays or self.rules.paired:
            return
        for one in suspicions.passed_over(self.players, self.setting.dealers):
            left = self._without([one])
            if len(left) not in self.counts or len(self.players) not in self.counts:
                continue
            shares = self.evidence.shares(one)
            is_odd = shares.others > shares.wins or not shares.noughts or not shares.wins
            fits_without = self._possible(left) >= self._possible(self.players)
            if self.sides_change and is_odd and fits_without:
                self.players = left
                self._note(one, ColumnIgnored(brief(one.heading), "never_deals"))
            elif self.rules.deal_must_pass:
                self._note(one, ColumnDoubted(brief(one.heading), "never_named"))

    def doubt_the_rest(self) -> None:
        for one, notice in suspicions.doubted(self.players, self.evidence):
            self.notices.setdefault(one.column, notice)
