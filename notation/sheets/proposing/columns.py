"""Give each column of a table its role."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Literal

from languages import vocabulary
from languages.keywords import label_of
from languages.vocabulary import (
    MATCH_LABELS,
    NOTE_LABELS,
    REMARK_LABELS,
    WINNER_LABELS,
)
from notation.asking import simple_choices
from notation.places import Assumption
from notation.sheets import cells, remarks, roles, tables
from notation.sheets.grids import Row
from notation.sheets.proposing import fields, players
from notation.sheets.proposing.context import Context
from notation.sheets.reading import Role
from notation.statements import keywords
from notation.statements.phrases import PlayerNames
from referee.facts.readings import ColumnDoubted, ColumnIgnored
from schemas import limits
from schemas.problems import fault, nearest, shorten

NAME_PLAYERS = (*keywords.PLAYER, *keywords.PLAYERS, "substitute", "bids", "bid")
_NOT_HANDS = vocabulary.HARMLESS_WORDS | vocabulary.SUMMARY_LABELS
_Cause = Literal["heading", "words", "empty", "figures", "not_listed"]


class Columns:
    """Works out `roles`, and the `notices` of the columns that aren't counted."""

    def __init__(self, header: Row, body: Sequence[Row], context: Context) -> None:
        self.header, self.context = header, context
        self.game = context.game
        self.notices: list[Assumption] = []
        self.roles: dict[int, Role] = {}
        body = body[: limits.HANDS]
        trick = None if context.is_sideways else fields.trick_column(header, body)
        hand = 0 if context.is_sideways else fields.hand_column(header, body, trick is not None)
        self.in_tricks = trick is not None
        self.hands = _likely_hands(body, header, [hand, trick])
        width = max(len(row.cells) for row in (header, *body))
        self.texts = [[row.cell(column) for row in self.hands] for column in range(width)]
        self.answered: set[int] = set()
        for column in range(width):
            key = context.column_key(header, column)
            # Tables side by side share their keys, and each has the other's columns as empty ones.
            is_used = header.cell(column) or any(self.texts[column])
            kind = context.asker.answer(key, roles.OF_COLUMNS.__contains__) if is_used else None
            self.answered.update([column] if kind else [])
            if kind := kind or {hand: roles.HAND, trick: roles.TRICK}.get(column):
                self._set(column, kind)
        self._classify([column for column in range(width) if column not in self.roles])
        self.notices.sort(key=lambda notice: (notice.place.line, notice.place.cell))

    def _set(self, column: int, kind: str) -> None:
        heading = self.header.cell(column)
        by_heading = fields.role_of(heading, self.texts[column], self.game)
        name = heading if kind in (roles.PLAYER, roles.PAIR) else by_heading and by_heading.name
        self.roles[column] = Role(kind, name, self.context.column_key(self.header, column))

    def _ignore(self, column: int, cause: _Cause | None) -> None:
        self._set(column, roles.IGNORED)
        heading = self.header.cell(column)
        if cause and heading and cells.heading(heading) not in MATCH_LABELS:
            notice = ColumnIgnored(shorten(heading), cause)
            self.notices.append(Assumption(notice, self.header.place(column)))

    def _ask(self, column: int, *kinds: str) -> None:
        heading, key = self.header.cell(column), self.context.column_key(self.header, column)
        is_row = self.context.is_sideways
        problem = fault("column_unclear", heading=shorten(heading) or None, is_row=is_row)
        places = [self.header.place(column)]
        places += [row.place(column) for row in self.hands if row.cell(column)]
        self._set(column, self.context.asker.ask(key, problem, places, simple_choices(kinds)))
        self.answered.add(column)

    def _has_entries(self, column: int) -> bool:
        """Whether the column mostly holds figures, cards or marks, as a player's does."""
        filled = [text for text in self.texts[column] if text and text not in vocabulary.UNSEEN]
        if self.in_tricks:
            return cells.mostly(
                lambda text: cells.is_card(text, True) or cells.is_entry(text), filled
            )
        may_be_mistyped = len(filled) < 3 and all(map(cells.opens_as_figure, filled))
        is_a_time = any(":" in text for text in filled[:2])
        marks = [text for text in filled if not cells.is_draw(text)]
        has_marks = self.context.is_paired and all(map(cells.is_win_or_loss, marks or filled))
        is_like_figures = (may_be_mistyped and not is_a_time) or has_marks
        return bool(filled) and (is_like_figures or cells.mostly(cells.is_entry, filled))

    def _classify(self, columns: list[int]) -> None:
        header, listed = self.header, PlayerNames(self.context.listed)
        by_heading = {i: fields.role_of(header.cell(i), self.texts[i], self.game) for i in columns}
        naming = [i for i, role in by_heading.items() if role and role.kind in NAME_PLAYERS]
        if self.context.listed:  # only a newcomer can be a player without being listed
            naming = [i for i in naming if by_heading[i] in (Role("substitute"), Role("players"))]
        mentions = remarks.Mentions([text for column in naming for text in self.texts[column]])
        sure, likely, unlikely = list(self._with_role(roles.PLAYER)), [], []
        for column in columns:
            heading, role, texts = header.cell(column), by_heading[column], self.texts[column]
            has_entries, is_empty = self._has_entries(column), {*texts} <= {"", *vocabulary.UNSEEN}
            could_play = has_entries or is_empty
            is_first = heading not in [header.cell(other) for other in sure]
            is_named = heading and (listed.has(heading) or mentions.has(heading))
            if is_named and (could_play or not role) and (is_first or has_entries):
                self._set(column, roles.PLAYER)
                sure.append(column)
            elif not heading:
                self._classify_unheaded(column)
            elif players.is_a_name(heading) and not role and could_play:
                self._set(column, roles.PLAYER)
                likely.append(column)
            else:
                is_field = role and not (has_entries and self._is_never_entries(role, texts))
                if role and is_field:
                    self._set(column, role.kind)
                else:
                    self._ignore(column, self._cause_by_heading(column))
                unlikely += [column] if could_play else []
        self._choose_players(
            players.Candidates(sure, likely, unlikely, self._skipped(sure, likely))
        )
        for column in (column for column in columns if column not in self.answered):
            self._check_unexplained(column)

    def _skipped(self, sure: Sequence[int], likely: Sequence[int]) -> list[int]:
        """The columns whose turn to deal came, but that nobody names as a dealer or otherwise."""
        seats = sorted([*sure, *likely])
        seat_of = {cells.heading(self.header.cell(column)): n for n, column in enumerate(seats)}
        dealt = (
            seat_of.get(cells.heading(text))
            for i in self._with_role("dealer")
            for text in self.texts[i]
        )
        due = {(last + 1) % len(seats) for last, _ in pairwise(dealt) if last is not None}
        return [seats[seat] for seat in due if seats[seat] in likely]

    def _with_role(self, *kinds: str) -> list[int]:
        return [column for column, role in self.roles.items() if role.kind in kinds]

    def _is_never_entries(self, role: Role, texts: Sequence[str]) -> bool:
        """Whether figures or cards make no sense under this keyword, as under Dealer."""
        if role.kind in (*fields.NUMERIC, roles.ADJUSTMENT, roles.PENALTY):
            is_a_flag = all(cells.figure(text) in (None, 0, 1) for text in texts)
            return role.kind == "misdeal" and not is_a_flag
        has_cards = role.kind not in fields.HOLD_CARDS and cells.mostly(cells.is_card, texts)
        return has_cards or any(map(cells.is_figure, texts))

    def _cause_by_heading(self, column: int) -> _Cause | None:
        heading, texts = self.header.cell(column), self.texts[column]
        word = cells.heading(heading)
        if word in NOTE_LABELS:
            is_surprising = word in REMARK_LABELS and cells.mostly(cells.is_figure, texts)
            return "heading" if is_surprising else None
        if self.context.listed:
            return None
        return "words" if players.is_a_name(heading) else "heading"

    def _classify_unheaded(self, column: int) -> None:
        texts = self.texts[column]
        figures = [*map(cells.figure, texts)]
        row_sums = (sum(filter(None, map(cells.figure, row.cells[:column]))) for row in self.hands)
        counter = min(self._with_role(roles.HAND), default=column)
        numbers = [cells.figure(row.cell(counter)) for row in self.hands]
        are_sums = all(
            figure in (None, total, total - (number or 0))
            for figure, total, number in zip(figures, row_sums, numbers, strict=True)
        )
        is_an_index = column < self.header.first.column and all(map(cells.is_row_number, texts))
        has_cards = self.in_tricks and any(map(cells.is_card, texts))
        left = (figure or 0 for figure in map(cells.figure, self.texts[column - 1]))
        are_running_totals = column > 0 and figures == [*accumulate(left)]
        if column - 1 in self._with_role("partners") and self._are_mostly_players(texts):
            self._set(column, "partners")  # one heading may span the partners' columns
        elif (are_sums or is_an_index or are_running_totals) and not has_cards:
            self._set(column, roles.IGNORED)
        else:
            self._ask(column, roles.IGNORED)

    def _are_mostly_players(self, texts: Sequence[str]) -> bool:
        return cells.mostly(PlayerNames([*self.context.listed, *self.header.cells]).has, texts)

    def _choose_players(self, candidates: players.Candidates) -> None:
        arithmetic = self.context.arithmetic
        if arithmetic is None or self._find_pairs([*candidates.sure, *candidates.likely]):
            return
        if self.context.listed:
            candidates = self._without_unlisted(candidates)
        if len(candidates.sure) + len(candidates.likely) > 2 * limits.PEOPLE:
            return  # so many columns can't be told apart, and only a season's sheet has them
        verdicts = players.choose(candidates, self.header, self.hands, arithmetic)
        if any(cells.row_label(row.first.text) == roles.TOTALS for row in self.hands):
            # Totals needn't be possible as a hand, so they can't rule out a player.
            verdicts = {i: verdict for i, verdict in verdicts.items() if i not in candidates.likely}
        says_who_plays = any(any(self.texts[i]) for i in self._with_role("players", "substitute"))
        for column, verdict in sorted(verdicts.items()):
            other = roles.IGNORED if column in candidates.likely else self.roles[column].kind
            has_cards = self.in_tricks and self._has_entries(column)
            if self.context.listed and not self._improves_fit(column):
                continue
            self.notices = [old for old in self.notices if old.place != self.header.place(column)]
            if verdict == "other" and not says_who_plays:
                self._ignore(column, "figures")
            elif (verdict == "player" or has_cards) and not self.context.listed:
                self._set(column, roles.PLAYER)
                if not cells.is_foreign(heading := self.header.cell(column)):
                    notice = ColumnDoubted(shorten(heading), "heading")
                    self.notices.append(Assumption(notice, self.header.place(column)))
            elif verdict == "likely_other":
                self._ask(column, other, roles.PLAYER)
            else:
                self._ask(column, roles.PLAYER, other)

    def _improves_fit(self, column: int) -> bool:
        """A list of players settles the columns, unless the rows add up only with another."""
        assert self.context.arithmetic
        chosen = self._with_role(roles.PLAYER)
        evidence = players.Evidence(self.context.arithmetic, self.hands, chosen)
        return evidence.fit([*chosen, column]) > evidence.fit(chosen)

    def _find_pairs(self, columns: Sequence[int]) -> bool:
        """Mark headings such as "Anna & Cleo", unless each could be one player's name."""
        if self.game is None or not self.game.paired:
            return False
        paired = [
            column for column in columns if len(tables.pair_names(self.header.cell(column))) == 2
        ]
        paired += self._with_role(roles.PAIR)
        counts, filled = self.game.player_counts, sum(map(self._has_entries, columns))
        if 2 * len(paired) not in counts or (filled in counts and len(paired) < len(columns)):
            return False
        for column in columns:
            if column in paired:
                self._set(column, roles.PAIR)
            else:
                self._ignore(column, "not_listed" if any(self.texts[column]) else None)
        return True

    def _without_unlisted(self, candidates: players.Candidates) -> players.Candidates:
        placed = PlayerNames([self.header.cell(column) for column in candidates.sure])
        missing = [name for name in self.context.listed if not placed.has(name)]
        has_results = self._with_role("made", "side_points", "points", "scores", "captured")
        for column in candidates.likely:
            heading, has_entries = self.header.cell(column), self._has_entries(column)
            is_needed = missing and has_entries and (candidates.sure or not has_results)
            if is_needed or nearest(heading, missing) or _is_like_a_keyword(heading):
                self._set(column, roles.MISSPELT)
            else:
                self._ignore(column, "not_listed" if has_entries else None)
        unlisted = [
            column for column in candidates.likely if self.roles[column].kind == roles.IGNORED
        ]
        return players.Candidates(candidates.sure, [], [*unlisted, *candidates.unlikely])

    def _check_unexplained(self, column: int) -> None:
        """Ask about a column that would lose figures, names or results if it were ignored."""
        role, heading = self.roles[column], self.header.cell(column)
        filled = [text for text in self.texts[column] if text and not cells.is_dash(text)]
        if role.kind in (roles.ADJUSTMENT, roles.PENALTY):
            has_only_figures = all(map(cells.is_figure, filled)) and any(map(cells.figure, filled))
            if has_only_figures and role.name is None and not self.context.is_sideways:
                self._find_penalised_players(column)
        elif role.kind == roles.IGNORED and self._is_the_only_result(filled):
            arithmetic, is_winner = self.context.arithmetic, cells.heading(heading) in WINNER_LABELS
            if is_winner and arithmetic and arithmetic.scores_one_for_a_win:
                self._set(column, roles.WINNER)
            else:
                self._ask(column, roles.IGNORED)
        elif role.kind == roles.IGNORED and filled and remarks.may_change_scores(heading):
            self._ask(column, roles.IGNORED)
        elif role.kind != roles.IGNORED or not filled or cells.heading(heading) in NOTE_LABELS:
            return
        elif self.context.listed and players.is_a_name(heading) and _is_like_a_keyword(heading):
            self._set(column, roles.MISSPELT)
        elif kinds := self._roles_in_a_contract(filled):
            self._ask(column, *kinds)

    def _find_penalised_players(self, column: int) -> None:
        """Each player may have a Penalty column, or a neighbouring column may name the player."""
        columns, headings = sorted(self._with_role(roles.PLAYER)), cells.headings(self.header)
        penalty_columns = [index for index, word in enumerate(headings) if word == headings[column]]
        if len(penalty_columns) == len(columns) > 1 and _alternate(penalty_columns, columns):
            name = self.roles[columns[penalty_columns.index(column)]].name
            self.roles[column] = self.roles[column]._replace(name=name)
            return
        names = PlayerNames([*map(self.header.cell, columns)])
        for other in {column - 1, column + 1}.intersection(self._with_role(roles.IGNORED)):
            entries = zip(self.texts[column], self.texts[other], strict=True)
            are_paired = all(names.has(name) == bool(cells.figure(text)) for text, name in entries)
            if are_paired and cells.heading(self.header.cell(other)) not in WINNER_LABELS:
                self._set(other, roles.WHOSE)
                return
        self._ask(column, roles.IGNORED)

    def _is_the_only_result(self, texts: Sequence[str]) -> bool:
        """Whether a column names players, as Winner does, in a table that has no other result."""
        unread = self._with_role(roles.IGNORED, roles.HAND, "dealer", "trump")
        if any(any(self.texts[column]) for column in self.roles if column not in unread):
            return False
        names = PlayerNames(
            [*self.context.listed, *map(self.header.cell, self._with_role(roles.PLAYER))]
        )
        return cells.mostly(lambda text: remarks.mentioned(text, names)[0], texts)

    def _roles_in_a_contract(self, texts: Sequence[str]) -> Sequence[str]:
        """The choices for a column under an unknown heading, if the contract may need it."""
        if self.game is None or "bidder" not in self.game.fields or self.in_tricks:
            return ()
        columns = self._with_role(roles.PLAYER)
        has_figures = any(any(self.texts[column]) for column in columns)
        names = PlayerNames([*self.context.listed, *map(self.header.cell, columns)])
        are_names = cells.mostly(lambda text: names.leading_name(text[:200])[0], texts)
        if are_names and (not has_figures or self._with_role("partners")):
            missing = [kind for kind in ("bidder", "dealer") if not self._with_role(kind)]
            has_digits = any(character.isdigit() for text in texts for character in text[:100])
            return () if has_digits else (roles.IGNORED, "partners", *missing)
        if has_figures:  # they give the scores, whatever the contract was
            return ()
        if not self._with_role("made", "side_points"):
            may_be_made = all(map(cells.is_win_or_loss, texts)) or len({*texts}) == 2 < len(texts)
            return ("made", roles.IGNORED) if may_be_made else ()
        is_a_bid = not self._with_role("bid", "bids") and all(map(cells.is_figure, texts))
        return ("bid", roles.IGNORED) if is_a_bid else ()


def _alternate(penalty_columns: Sequence[int], player_columns: Sequence[int]) -> bool:
    """Whether each player's column has a Penalty column on the same side of it."""
    merged = sorted([*penalty_columns, *player_columns])
    return [*penalty_columns] in (merged[::2], merged[1::2])


def _is_like_a_keyword(heading: str) -> bool:
    return bool(nearest(heading, map(label_of, keywords.HAND_KEYWORDS), cutoff=0.8))


def _likely_hands(body: Sequence[Row], header: Row, counters: Sequence[int | None]) -> list[Row]:
    """The rows whose cells show what a column holds, which a total or a remark doesn't."""
    numbered = [
        row
        for row in body
        if any(cells.is_row_number(row.cell(column)) for column in counters)
        and not any(cells.row_label(row.cell(column)) for column in counters)
        and not cells.row_label(row.first.text)
        and not tables.is_a_rank(row, header)
    ]
    if numbered:
        first, last = (
            cells.row_number(row.cell(counters[0])) for row in (numbered[0], numbered[-1])
        )
        is_newest_first = last is not None and first == last + len(numbered) - 1
        return numbered[::-1] if is_newest_first else numbered
    headings = cells.headings(header)
    return [
        row
        for row in body
        if not cells.row_label(row.first.text) and cells.headings(row) != headings
        if not remarks.is_adjustment_word(row.first.text) and not cells.is_remark(row)
        if cells.heading(row.first.text) not in _NOT_HANDS
        if any(map(cells.opens_as_figure, row.cells))
        and (len(row.cells) > 1 or row is body[0] or cells.is_figure(row.first.text))
    ] or [row for row in body if cells.row_label(row.first.text)]
