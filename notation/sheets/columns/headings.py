"""Classify a grid's columns as hand or trick numbers, statements, players, or not to be read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from languages.keywords import label_of
from languages.vocabulary import HAND_LABELS, MADE_LABELS, NOTE_LABELS, TRICK_LABELS
from notation.sheets import cells
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.columns import pairs, players
from notation.sheets.columns.candidates import Candidate, Mentions, describe, is_namesake
from notation.sheets.columns.evidence import Evidence
from notation.sheets.grids import Grid, as_written, calculated
from notation.statements import player_statements
from notation.statements.draft import Draft
from notation.statements.keywords import HAND_KEYWORDS, META, PLAYER, PLAYERS, Keyword, keyword
from referee.facts import Notice
from referee.facts.readings import ColumnDoubted, ColumnIgnored
from schemas import limits, spelling
from schemas.problems import Unreadable, fault, nearest, shorten, unknown
from schemas.spelling import NO, YES

_NUMBERED_PARTNER = re.compile(r"partner ?#?\d")
_COUNTERS = dict.fromkeys(TRICK_LABELS, "trick") | dict.fromkeys(HAND_LABELS, "hand")
_MOST_CANDIDATES = 2 * limits.PEOPLE
WHO_PLAYS = ("players", "out", "substitute")
_MENTION_PLAYERS = (*PLAYER, *PLAYERS, "substitute", "bids", "bid")
_RESULTS = ("made", "side_points", "points", "scores", "captured")


@dataclass
class Columns:
    counters: dict[str, int] = field(default_factory=dict)  # the "hand" and "trick" columns
    statements: dict[int, Keyword] = field(default_factory=dict)  # columns such as Dealer
    players: dict[int, str] = field(default_factory=dict)
    column_of: dict[str, int] = field(default_factory=dict)  # each player's column, by name key
    unread: set[int] = field(default_factory=set)  # columns whose cells are skipped
    pairs: dict[str, str] = field(default_factory=dict)  # who represents each pair, by heading key

    def with_keyword(self, *words: str) -> list[int]:
        return [column for column, statement in self.statements.items() if statement.word in words]


def classify(draft: Draft, grid: Grid, arithmetic: Arithmetic | None, as_headed: bool) -> Columns:
    """Also seats the players if none are listed. `as_headed` chooses them by heading alone."""
    classifier = _Classifier(draft, grid, arithmetic)
    unknown_columns = classifier.classify_known()
    if "players" in draft.data:
        classifier.match_listed_players(unknown_columns)
    else:
        classifier.find_players(unknown_columns, as_headed)
    return classifier.columns


class _Classifier:
    def __init__(self, draft: Draft, grid: Grid, arithmetic: Arithmetic | None) -> None:
        self.draft, self.arithmetic = draft, arithmetic
        self.grid, self.header = grid, grid.header
        self.game = arithmetic.rules if arithmetic else None
        self.columns = Columns()
        headings, rows = cells.headings(self.header), grid.body[: limits.HANDS]
        counting = [column for column, text in enumerate(headings) if text in _COUNTERS][:2]
        self.hands = [row for row in rows if not any(map(cells.row_label, map(row.cell, counting)))]

    def _texts(self, *columns: int) -> list[str]:
        return [row.cell(column) for column in columns for row in self.hands]

    def _candidates(self, columns: list[int]) -> list[Candidate]:
        mentions = Mentions(self._texts(*self.columns.with_keyword(*_MENTION_PLAYERS)))
        return describe(self.header, self.hands, columns, mentions)

    def _add_notice(self, column: int, notice: Notice) -> None:
        if cells.heading(self.header.cells[column]) not in self.grid.labels:
            self.draft.add_notice(notice, self.header.place(column))

    def classify_known(self) -> list[int]:
        """Classify the columns whose headings are keywords, and return the other columns."""
        columns, rest = self.columns, []
        for column, label in enumerate(self.header.cells):
            with self.draft.at(self.header.place(column)):
                word, statement = cells.heading(calculated(label)), self._keyword(column)
                counter = _COUNTERS.get(word)
                if column in self.grid.player_columns:
                    rest.append(column)
                elif not label:
                    if self._is_an_index(column):
                        columns.unread.add(column)
                elif counter and counter not in columns.counters:
                    columns.counters[counter] = column
                elif self.draft.names.has(as_written(label)) or word in NOTE_LABELS:
                    rest.append(column)
                elif statement and statement.word in (*HAND_KEYWORDS, *META, "meta"):
                    columns.statements[column] = statement
                elif counter:
                    columns.unread.add(column)
                    raise Unreadable(fault("column_repeated", name=shorten(as_written(label))))
                else:
                    rest.append(column)
        return rest

    def _is_an_index(self, column: int) -> bool:
        """Whether this is an index that an exporting program put before the sheet's columns."""
        is_numbered = (cells.is_row_number(row.cell(column)) for row in self.grid.body)
        return column < self.header.first.column and all(is_numbered)

    def _keyword(self, column: int) -> Keyword | None:
        """The column's keyword. For some headings, this depends on the cells below."""
        label, fields = self.header.cells[column], self.game.fields if self.game else ()
        statement, word = keyword(label.rstrip(":：")), cells.heading(label)
        texts = self._texts(column)
        is_result = statement in (Keyword("points"), Keyword("scores"))
        if is_result and cells.mostly(cells.is_figure, texts):
            if statement == Keyword("scores"):
                return None  # it holds the hand's value, or a player's scores
            return Keyword("side_points") if "side_points" in fields else statement
        if "partners" in fields and _NUMBERED_PARTNER.fullmatch(word):
            return None if cells.mostly(cells.is_figure, texts) else Keyword("partners")
        if "made" in fields and word in MADE_LABELS and "made" not in cells.headings(self.header):
            answers = [cells.heading(text) for text in texts if text and not cells.is_dash(text)]
            if answers and all(answer in YES | NO and not answer.isdigit() for answer in answers):
                return Keyword("made")
        return statement

    def _add_player(self, column: int, name: str) -> None:
        if self.columns.column_of.setdefault(spelling.name_key(name), column) != column:
            self.columns.unread.add(column)
            with self.draft.at(self.header.place(column)):
                raise Unreadable(fault("column_repeated", name=shorten(name)))
        else:
            self.columns.players[column] = name

    def _add_pairs(self, pair_columns: pairs.Pairs) -> None:
        for column, names in pair_columns.items():
            self._add_player(column, names[0])
            self.columns.pairs[spelling.name_key(self.header.cells[column])] = names[0]
            with self.draft.at(self.header.place(column)):
                if not pairs.sit_opposite(names, self.draft.data["players"]):
                    raise Unreadable(fault("not_partners", pair=tuple(map(shorten, names))))

    def _seat(self, names: list[str], column: int) -> None:
        with self.draft.at(self.header.place(column)):
            player_statements.seat(self.draft, names)

    def find_players(self, unknown_columns: list[int], as_headed: bool) -> None:
        """Find the players among the headings, for a sheet that has no Players row."""
        candidates, columns = self._candidates(unknown_columns), self.columns
        names = [col.heading for col in players.judged_by_heading(candidates)]
        for candidate in self._candidates([*columns.statements]):
            written = [text for row in self.grid.body if (text := row.cell(candidate.index))]
            statement = columns.statements[candidate.index]
            if is_namesake(statement, written, candidate.is_mentioned, names, self.game):
                del columns.statements[candidate.index]
                candidates.append(candidate)
        candidates.sort(key=lambda col: col.index)
        if paired := pairs.find(candidates, self.game):
            self._seat(pairs.in_order_of_play(paired), min(paired))
            self._add_pairs(paired)
            self._ignore([col for col in candidates if col.index not in paired])
            return
        chosen = self._choose(candidates, as_headed)
        for candidate in chosen:
            self._add_player(candidate.index, candidate.heading)
        columns.unread |= {col.index for col in candidates} - columns.players.keys()
        if columns.players:
            self._seat([*columns.players.values()], min(columns.players))

    def _choose(self, candidates: list[Candidate], as_headed: bool) -> Sequence[Candidate]:
        if self.grid.player_columns:
            self._ignore([col for col in candidates if col.index not in self.grid.player_columns])
            return [col for col in candidates if col.index in self.grid.player_columns]
        # So many columns of figures can't be told apart. Validation will refuse the record.
        if self.arithmetic is None or sum(col.has_entries for col in candidates) > _MOST_CANDIDATES:
            return players.judged_by_heading(candidates)
        says_who_plays = any(self._texts(*self.columns.with_keyword(*WHO_PLAYS)))
        dealers = self._texts(*self.columns.with_keyword("dealer")[:1])
        context = players.Context(self.grid.one_of_several, says_who_plays, dealers)
        chosen, notices = players.choose(candidates, self.arithmetic, context)
        if as_headed:
            chosen = players.judged_by_heading(candidates)
            for candidate in (col for col in candidates if col.index in notices):
                kind = ColumnDoubted if candidate in chosen else ColumnIgnored
                notices[candidate.index] = kind(shorten(candidate.heading), "heading")
        for column, notice in sorted(notices.items()):
            self._add_notice(column, notice)
        return chosen

    def _ignore(self, candidates: Sequence[Candidate]) -> None:
        """Ignore these columns, with a notice for each that might have been a player's."""
        for col in candidates:
            self.columns.unread.add(col.index)
            if col.kind in ("name", "custom") and not col.is_empty:
                self._add_notice(col.index, ColumnIgnored(shorten(col.heading), "not_listed"))

    def match_listed_players(self, unknown_columns: list[int]) -> None:
        candidates = self._candidates(unknown_columns)
        if self.grid.one_of_several:
            candidates = self._drop_absent_players(candidates)
        listed = self.draft.names
        newcomers = Mentions(self._texts(*self.columns.with_keyword("substitute", "players")))
        rest = []
        for candidate in candidates:
            if listed.has(candidate.heading) or newcomers.has(candidate.heading):
                self._add_player(candidate.index, candidate.heading)
            else:
                rest.append(candidate)
        self._add_pairs(paired := pairs.find(rest, self.game))
        placed = [*self.columns.players.values(), *chain(*paired.values())]
        keys = {*map(spelling.name_key, placed)}
        people = self.draft.data["players"]
        missing = [name for name in people if spelling.name_key(name) not in keys]
        evidence = Evidence(self.arithmetic, candidates) if self.arithmetic and rest else None
        for col in (col for col in rest if col.index not in paired):
            self.columns.unread.add(col.index)  # report the column once, and not each of its cells
            with self.draft.at(self.header.place(col.index)):
                if col.index in self.grid.player_columns or self._is_misspelt(col, missing):
                    known = [*people, *map(label_of, HAND_KEYWORDS), "Notes"]
                    raise Unreadable(unknown("unknown_column", col.heading, known))
                if self._may_matter(col, evidence):
                    self._add_notice(col.index, ColumnIgnored(shorten(col.heading), "not_listed"))

    def _drop_absent_players(self, candidates: list[Candidate]) -> list[Candidate]:
        """Unseat listed players with no figures, as one list may serve a whole season."""
        game, listed = self.game, self.draft.data["players"]
        of_listed = [col for col in candidates if self.draft.names.has(col.heading)]
        absent = [col for col in of_listed if col.is_absent and not col.is_mentioned]
        absent_keys = {spelling.name_key(col.heading) for col in absent}
        present = [name for name in listed if spelling.name_key(name) not in absent_keys]
        if game is None or len(absent) == len(of_listed) or len(present) < min(game.player_counts):
            return candidates
        if game.paired and len(listed) in game.player_counts:
            return candidates  # a pair's figure is often written under only one partner
        del self.draft.data["players"]
        player_statements.seat(self.draft, present)
        for candidate in absent:
            self.columns.unread.add(candidate.index)
            self._add_notice(candidate.index, ColumnIgnored(shorten(candidate.heading), "absent"))
        return [col for col in candidates if col not in absent]

    def _is_misspelt(self, candidate: Candidate, missing: Sequence[str]) -> bool:
        """Whether the heading may be a misspelt keyword, or a player who has no column."""
        if candidate.kind != "name":
            return False
        needs_columns = self.columns.players or not self.columns.with_keyword(*_RESULTS)
        return bool(
            nearest(candidate.heading, missing)
            or nearest(candidate.heading, map(label_of, HAND_KEYWORDS), cutoff=0.8)
            or (missing and needs_columns and candidate.has_entries)
        )

    def _may_matter(self, candidate: Candidate, evidence: Evidence | None) -> bool:
        """Whether the column has a player's kind of figures, or cells such as "Ben -10"."""
        if candidate.kind in ("remark", "sum") or candidate.is_empty:
            return False
        openings = (self.draft.names.leading_name(text[:200]) for text in candidate.texts if text)
        if any(name and any(map(str.isdigit, rest)) for name, rest in openings):
            return True
        sides_change = evidence and evidence.arithmetic.usual_game.side_scores
        if candidate.kind == "custom" or not evidence or not sides_change:
            return False
        return candidate.has_entries and evidence.tally(candidate).suits_a_player
