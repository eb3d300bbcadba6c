"""Sort a header's columns into counters, statements, players and those that aren't read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from languages.keywords import label_of
from languages.vocabulary import HAND_LABELS, MADE_LABELS, NOTE_LABELS, TRICK_LABELS
from notation.sheets import cells
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.columns import namesakes, pairs, players
from notation.sheets.columns.candidates import Candidate, Mentions
from notation.sheets.columns.evidence import Evidence
from notation.sheets.grids import Table, as_written, calculated
from notation.statements import player_statements
from notation.statements.draft import Draft
from notation.statements.keywords import META, OF_HAND, PLAYER, PLAYERS, Keyword, keyword
from referee.facts import Notice
from referee.facts.readings import ColumnDoubted, ColumnIgnored
from schemas import limits, spelling
from schemas.problems import Unreadable, brief, fault, nearest, unknown
from schemas.spelling import NO, YES

_ONE_OF_THE_PARTNERS = re.compile(r"partner ?#?\d")
_MOST_TRIED = 2 * limits.PEOPLE
WHO_PLAYS = ("players", "out", "substitute")
_NAMING = (*PLAYER, *PLAYERS, "substitute", "bids", "bid")
_RESULTS = ("made", "side_points", "points", "scores", "captured")


@dataclass
class Columns:
    counters: dict[str, int] = field(default_factory=dict)
    statements: dict[int, Keyword] = field(default_factory=dict)
    players: dict[int, str] = field(default_factory=dict)
    column_of: dict[str, int] = field(default_factory=dict)  # each of those, by their name's key
    unread: set[int] = field(default_factory=set)
    pairs: dict[str, str] = field(default_factory=dict)  # who stands for each, by its name's key

    def saying(self, *words: str) -> list[int]:
        return [column for column, found in self.statements.items() if found.word in words]


def sort(draft: Draft, table: Table, arithmetic: Arithmetic | None, as_headed: bool) -> Columns:
    """Seats the players too, if nothing has. `as_headed` takes every unknown heading for a name."""
    sorter = _Sorter(draft, table, arithmetic)
    others = sorter.sort_the_known()
    if "players" in draft.data:
        sorter.hold_to_the_list(others)
    else:
        sorter.find_the_players(others, as_headed)
    return sorter.columns


class _Sorter:
    def __init__(self, draft: Draft, table: Table, arithmetic: Arithmetic | None) -> None:
        self.draft, self.arithmetic = draft, arithmetic
        self.table, self.header = table, table.header
        self.game = arithmetic.rules if arithmetic else None
        self.columns = Columns()
        counting = [
            at
            for at, text in enumerate(cells.headings(self.header))
            if text in HAND_LABELS or text in TRICK_LABELS
        ]
        self.hands = [
            row
            for row in table.body[: limits.HANDS]
            if not any(cells.row_label(row.cell(column)) for column in counting[:2])
        ]

    def _texts(self, *columns: int) -> list[str]:
        return [row.cell(column) for column in columns for row in self.hands]

    def _candidates(self, columns: Sequence[int]) -> list[Candidate]:
        mentions = Mentions(self._texts(*self.columns.saying(*_NAMING)))
        labels = [(at, self.header.cells[at]) for at in columns]
        in_tricks = cells.column_headed(self.header, TRICK_LABELS) is not None
        return [
            Candidate(at, label, self._texts(at), mentions.has(as_written(label)), in_tricks)
            for at, label in labels
        ]

    def _note(self, column: int, notice: Notice) -> None:
        if cells.heading(self.header.cells[column]) not in self.table.labels:
            self.draft.note(notice, self.header.place(column))

    def sort_the_known(self) -> list[int]:
        """Returns the rest."""
        columns, others = self.columns, []
        for column, label in enumerate(self.header.cells):
            with self.draft.at(self.header.place(column)):
                word, found = cells.heading(calculated(label)), self._keyword(column)
                of = "hand" if word in HAND_LABELS else "trick" if word in TRICK_LABELS else None
                if column in self.table.names:
                    others.append(column)
                elif not label:
                    if self._is_an_index(column):
                        columns.unread.add(column)
                elif of and of not in columns.counters:
                    columns.counters[of] = column
                elif self.draft.cast.has(as_written(label)) or word in NOTE_LABELS:
                    others.append(column)
                elif found and found.word in (*OF_HAND, *META, "meta"):
                    columns.statements[column] = found
                elif of:
                    columns.unread.add(column)
                    raise Unreadable(fault("column_repeated", name=brief(as_written(label))))
                else:
                    others.append(column)
        return others

    def _is_an_index(self, column: int) -> bool:
        """An export may count its rows, beside the hands' own numbers."""
        is_numbered = (cells.is_count(row.cell(column)) for row in self.table.body)
        return column < self.header.first.column and all(is_numbered)

    def _keyword(self, column: int) -> Keyword | None:
        """Some headings mean one thing or another by what stands under them."""
        label, fields = self.header.cells[column], self.game.fields if self.game else ()
        found, word, texts = keyword(label.rstrip(":：")), cells.heading(label), self._texts(column)
        if found in (Keyword("points"), Keyword("scores")) and cells.mostly(cells.is_figure, texts):
            if found == Keyword("scores"):
                return None  # what the hand was worth, or a player's
            return Keyword("side_points") if "side_points" in fields else found
        if "partners" in fields and _ONE_OF_THE_PARTNERS.fullmatch(word):
            return None if cells.mostly(cells.is_figure, texts) else Keyword("partners")
        if "made" in fields and word in MADE_LABELS and "made" not in cells.headings(self.header):
            said = [cells.heading(text) for text in texts if text and not cells.is_dash(text)]
            if said and all(one in YES | NO and not one.isdigit() for one in said):
                return Keyword("made")
        return found

    def _refuse(self, column: int) -> None:
        self.columns.unread.add(column)  # one fault, not one for each of its cells
        known = [*self.draft.data.get("players", ()), *map(label_of, OF_HAND), "Notes"]
        raise Unreadable(unknown("unknown_column", as_written(self.header.cells[column]), known))

    def _add_player(self, column: int, name: str) -> None:
        if self.columns.column_of.setdefault(spelling.name_key(name), column) != column:
            self.columns.unread.add(column)
            with self.draft.at(self.header.place(column)):
                raise Unreadable(fault("column_repeated", name=brief(name)))
        else:
            self.columns.players[column] = name

    def _add_pairs(self, found: pairs.Pairs) -> None:
        for column, names in found.items():
            self._add_player(column, names[0])
            self.columns.pairs[spelling.name_key(self.header.cells[column])] = names[0]
            with self.draft.at(self.header.place(column)):
                if not pairs.sit_opposite(names, self.draft.data["players"]):
                    raise Unreadable(fault("not_partners", pair=tuple(map(brief, names))))

    def _seat(self, names: list[str], column: int) -> None:
        with self.draft.at(self.header.place(column)):
            player_statements.seat(self.draft, names)

    def find_the_players(self, others: Sequence[int], as_headed: bool) -> None:
        """Without a Players row, they are among the header's names."""
        candidates, columns = self._candidates(others), self.columns
        names = [one.heading for one in players.as_headed(candidates)]
        for one in self._candidates([*columns.statements]):
            written = [text for row in self.table.body if (text := row.cell(one.column))]
            found = columns.statements[one.column]
            if namesakes.is_a_name(found, written, one.is_named, names, self.game):
                del columns.statements[one.column]
                candidates.append(one)
        candidates.sort(key=lambda one: one.column)
        if paired := pairs.among(candidates, self.game):
            self._seat(pairs.in_order_of_play(paired), min(paired))
            self._add_pairs(paired)
            self._leave_out([one for one in candidates if one.column not in paired])
            return
        chosen = self._choose(candidates, as_headed)
        for one in chosen:
            self._add_player(one.column, one.heading)
        columns.unread |= {one.column for one in candidates} - columns.players.keys()
        if columns.players:
            self._seat([*columns.players.values()], min(columns.players))

    def _choose(self, candidates: Sequence[Candidate], as_headed: bool) -> Sequence[Candidate]:
        if self.table.names:
            self._leave_out([one for one in candidates if one.column not in self.table.names])
            return [one for one in candidates if one.column in self.table.names]
        # So many columns of figures are past telling apart, and the record is refused for them.
        if self.arithmetic is None or sum(one.has_entries for one in candidates) > _MOST_TRIED:
            return players.as_headed(candidates)
        says_who_plays = any(self._texts(*self.columns.saying(*WHO_PLAYS)))
        dealers = self._texts(*self.columns.saying("dealer")[:1])
        setting = players.Setting(self.table.one_of_several, says_who_plays, dealers)
        chosen, notices = players.choose(candidates, self.arithmetic, setting)
        if as_headed:
            chosen = players.as_headed(candidates)
            for one in (one for one in candidates if one.column in notices):
                kind = ColumnDoubted if one in chosen else ColumnIgnored
                notices[one.column] = kind(brief(one.heading), "heading")
        for column, notice in sorted(notices.items()):
            self._note(column, notice)
        return chosen

    def _leave_out(self, candidates: Sequence[Candidate]) -> None:
        """Where the layout itself shows who the players are."""
        for one in candidates:
            self.columns.unread.add(one.column)
            if one.kind in ("name", "own") and not one.is_empty:
                self._note(one.column, ColumnIgnored(brief(one.heading), "not_listed"))

    def hold_to_the_list(self, others: Sequence[int]) -> None:
        candidates = self._candidates(others)
        if self.table.one_of_several:
            candidates = self._without_the_absent(candidates)
        cast = self.draft.cast
        comers = Mentions(self._texts(*self.columns.saying("substitute", "players")))
        rest = []
        for one in candidates:
            if cast.has(one.heading) or comers.has(one.heading):
                self._add_player(one.column, one.heading)
            else:
                rest.append(one)
        self._add_pairs(found := pairs.among(rest, self.game))
        placed = [*self.columns.players.values(), *(n for names in found.values() for n in names)]
        keys = {*map(spelling.name_key, placed)}
        missing = [one for one in self.draft.data["players"] if spelling.name_key(one) not in keys]
        evidence = Evidence(self.arithmetic, candidates) if self.arithmetic and rest else None
        for one in (one for one in rest if one.column not in found):
            self.columns.unread.add(one.column)
            with self.draft.at(self.header.place(one.column)):
                if one.column in self.table.names or self._is_misspelt(one, missing):
                    self._refuse(one.column)
                if self._may_matter(one, evidence):
                    self._note(one.column, ColumnIgnored(brief(one.heading), "not_listed"))

    def _without_the_absent(self, candidates: list[Candidate]) -> list[Candidate]:
        """One list may serve a season, and not everyone on it comes every night."""
        game, listed = self.game, self.draft.data["players"]
        theirs = [one for one in candidates if self.draft.cast.has(one.heading)]
        absent = [one for one in theirs if one.is_absent and not one.is_named]
        gone = {spelling.name_key(one.heading) for one in absent}
        there = [name for name in listed if spelling.name_key(name) not in gone]
        if game is None or len(absent) == len(theirs) or len(there) < min(game.player_counts):
            return candidates
        if game.paired and len(listed) in game.player_counts:
            return candidates  # one of a pair often has the figure for both
        del self.draft.data["players"]
        player_statements.seat(self.draft, there)
        for one in absent:
            self.columns.unread.add(one.column)
            self._note(one.column, ColumnIgnored(brief(one.heading), "absent"))
        return [one for one in candidates if one not in absent]

    def _is_misspelt(self, one: Candidate, missing: Sequence[str]) -> bool:
        """Whether the heading may be meant for a keyword, or for a player who has no column."""
        if one.kind != "name":
            return False
        needs_columns = self.columns.players or not self.columns.saying(*_RESULTS)
        return bool(
            nearest(one.heading, missing)
            or nearest(one.heading, map(label_of, OF_HAND), cutoff=0.8)
            or (missing and needs_columns and one.has_entries)
        )

    def _may_matter(self, one: Candidate, evidence: Evidence | None) -> bool:
        """Whether it has what a player would, or figures for one, as in Ben -10."""
        if one.kind in ("remark", "sum") or one.is_empty:
            return False
        openings = (self.draft.cast.opening_name(text[:200]) for text in one.texts if text)
        if any(name and any(map(str.isdigit, rest)) for name, rest in openings):
            return True
        if one.kind == "own" or not evidence or not evidence.arithmetic.usual.side_scores:
            return False
        return one.has_entries and evidence.shares(one).are_a_players
