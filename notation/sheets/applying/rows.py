"""Read a table's rows into a draft. Each is a hand in a score sheet, or a trick in a play sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from notation.places import Place
from notation.sheets import cells, remarks, roles, tables
from notation.sheets.applying import alignment, preamble
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.grids import Cell, Row, calculated
from notation.sheets.reading import Role, TableReading
from notation.sheets.tables import Table
from notation.statements import applying, keywords, partners, phrases
from notation.statements.draft import Draft
from schemas import spelling
from schemas.problems import Unreadable, fault, sample, unknown

_UNREAD = (roles.IGNORED, roles.HEADER, roles.TEAM, roles.MISSPELT, roles.WHOSE)
_DEALS, _ADJUSTMENTS = (roles.HAND, roles.MISDEAL), (roles.ADJUSTMENT, roles.DEDUCTION)
_READ_FIRST = {"players": 0, "substitute": 1}


@dataclass
class HandRow:
    """What a hand's row shows besides statements."""

    row: Row
    at_table: list[str]
    columns: Mapping[str, int]  # each player's column, by name key
    has_figures: bool = False  # in the players' columns; the draft holds them as card points
    has_dashes: bool = False
    marked_out: dict[str, Place] = field(default_factory=dict)
    adjustments: int = 0  # how many of the hand's adjustments are in this row, not below it


class Reader:
    def __init__(
        self, draft: Draft, table: Table, reading: TableReading, arithmetic: Arithmetic | None
    ) -> None:
        self.draft, self.table, self.reading = draft, table, reading
        self.is_paired = arithmetic is not None and arithmetic.rules.paired
        # Whether ✓ and ✗ in a player's column are scores of 1 and 0.
        self.marks_score = arithmetic is not None and arithmetic.scores_one_for_a_win
        self.hands: dict[int, HandRow] = {}  # by the hand's index
        self.hand_column, self.trick_column = table.column(roles.HAND), table.column(roles.TRICK)
        self.whose_column = table.column(roles.WHOSE)
        self.trick = 0  # the number of the hand's latest trick
        self.offset: int | None = None  # 1 if the sheet counts its hands from 0
        self.newcomers: Sequence[str] = ()  # the line-up that a row of names gave for the next hand
        self._is_by_keyword = False  # whether the row is labelled Adjustment, and read as in a log
        self._set_names(table.names())
        pairs = (role.name or "" for role in table.columns.values() if role.kind == roles.PAIR)
        self.pairs = {spelling.name_key(pair): tables.pair_names(pair)[0] for pair in pairs}

    @cached_property
    def _made_has_ticks(self) -> bool:
        """An x alone may be a tick, but beside ✓ or yes it is a cross."""
        made = self.table.column("made")
        return any(cells.heading(row.cell(made)) in spelling.YES for row in self.table.body)

    def _set_names(self, names: dict[int, str]) -> None:
        self.names = names
        self.columns = {spelling.name_key(name): column for column, name in names.items()}

    def read_line(self, row: Row, kind: str) -> None:
        """Read a row that is one text, such as "Penalty: Ben -10"."""
        with self.draft.at(row.place(row.first.column)):
            if kind == roles.NAMES:
                self._change_names(row)
            elif kind == roles.MISDEAL:
                self._open_hand(row, is_misdeal=True)
            elif kind in _ADJUSTMENTS:
                self._adjust(kind, None, remarks.text_of(row))
            elif kind not in _UNREAD:
                label, *inline = phrases.split_label(row.first.text)
                values = [*filter(None, [*inline, *row.cells[row.first.column + 1 :]])]
                name = parsed.name if (parsed := cells.keyword(label)) else None
                applying.apply_statement(self.draft, kind, name, preamble.join_values(kind, values))

    def _change_names(self, row: Row) -> None:
        before = self.columns
        self._set_names(remarks.new_names(row, self.names))
        seated = self.draft.substitutions.at_table
        self.newcomers = [self.names.get(before.get(spelling.name_key(n), -1), n) for n in seated]
        if self.columns.keys() == before.keys() and self.reading.players != [*self.names.values()]:
            self.newcomers = ()  # only the columns have moved, as the order of play is known
        for name in (name for name in self.newcomers if not self.draft.names.has(name)):
            self.draft.add(("players",), name)
            self.draft.names = phrases.PlayerNames(self.draft.data["players"])

    def read(self, written: Row, kind: str) -> None:
        if kind == roles.NAMES:
            self.read_line(written, kind)
        if kind in (*_UNREAD, roles.NAMES):
            return
        label, row = tables.without_label(written, self.table)
        row = written if kind == roles.MISDEAL else row
        self._is_by_keyword = cells.row_label(label) == roles.ADJUSTMENT
        with self.draft.at(row.place(self.hand_column or row.first.column)):
            if kind in _DEALS:
                self._open_hand(row, is_misdeal=kind == roles.MISDEAL)
            elif (number := self._number(row)) and number != self.draft.hand_number:
                if kind not in (roles.TOTALS, roles.SUBTOTAL, roles.START, roles.HANDS_PLAYED):
                    self._number_hand(number)
            elif kind in _ADJUSTMENTS and self.draft.data.get("hands", [])[1:]:
                self.draft.drop_unplayed()
        if self.reading.layout == "row_per_hand":
            alignment.check(self.draft, self.table, row, is_a_hand=kind in _DEALS)
        if self.reading.layout == "row_per_hand" and kind in (*_ADJUSTMENTS, roles.START):
            alignment.check_label(self.draft, self.table, written)
        self._read_cells(row, kind)
        if kind in _DEALS and self.trick_column is None:
            self._hand_row(row).adjustments = len(self.draft.last_hand.get("adjustments", ()))

    def _hand_row(self, row: Row) -> HandRow:
        hand_row = self.hands.setdefault(int(self.draft.hand[1]), HandRow(row, [], self.columns))
        hand_row.at_table = self.draft.substitutions.at_table
        return hand_row

    def _role(self, row: Row, column: int) -> Role | None:
        note = self.reading.notes and self.reading.notes.get(row.place(column).cell or "")
        return note or self.table.columns.get(column)

    def _read_cells(self, row: Row, kind: str) -> None:
        filled = [(Cell(i, text), self._role(row, i)) for i, text in enumerate(row.cells) if text]
        # Changes of players are read first, since the rest of the row may name a newcomer.
        filled.sort(key=lambda item: _READ_FIRST.get(item[1].kind, 2) if item[1] else 2)
        moves: dict[str, Cell] = {}
        partner_cells = [cell for cell, role in filled if role and role.kind == "partners"]
        leader, trick = None, cells.row_number(row.cell(self.trick_column))
        for cell, role in filled:
            if role and role.kind in (*_UNREAD, roles.HAND, roles.TRICK):
                continue
            with self.draft.at(row.place(cell.column)):
                text, name = calculated(cell.text), self.names.get(cell.column)
                if role is None:
                    raise Unreadable(fault("no_heading", found=sample(text)))
                if not text.isdigit() and self._read_mark(row, cell, role, kind):
                    continue
                if name is not None and kind in _DEALS and self.trick_column is not None:
                    moves[name] = cell
                elif name is not None:
                    self._read_player_cell(row, kind, name, text)
                elif kind not in _DEALS:
                    continue  # such as the sum of the bids, in the row of totals
                elif role.kind == "leader" and (trick or 1) > 1:
                    leader = cell
                elif role.kind == "partners" and partner_cells[1:]:
                    named = [name for _, name in partner_cells if not cells.is_dash(name)]
                    self._read_field(role, ", ".join(named) or "-")
                elif role.kind in _ADJUSTMENTS and (whose := row.cell(self.whose_column)):
                    self._read_field(role._replace(name=role.name or whose), text)
                else:
                    self._read_field(role, text)
        if self.trick_column is not None and kind in _DEALS:
            with self.draft.at(row.place(self.trick_column)):
                self._add_trick(row, moves, leader)

    def _read_player_cell(self, row: Row, kind: str, name: str, text: str) -> None:
        is_a_mark = self.marks_score and (cells.is_win_or_loss(text) or cells.is_draw(text))
        # Beside a figure, a letter such as l is more likely to be a mistyped 1.
        if is_a_mark and not (
            text.isascii() and any(map(cells.is_figure, map(row.cell, self.names)))
        ):
            text = "1" if cells.heading(text) in spelling.YES else "0"
        is_dash = cells.is_dash(text)
        if self.marks_score and kind == roles.HAND and self._is_a_lone_cross(row, text):
            # The x may mark a win or a loss.
            raise Unreadable(fault("not_a_number", found=sample(text)))
        if kind == roles.HAND:
            hand_row = self._hand_row(row)
            hand_row.has_figures |= not is_dash
            hand_row.has_dashes |= is_dash
        if kind == roles.HANDS_PLAYED:
            applying.apply_statement(self.draft, kind, None, text)
        elif kind in _ADJUSTMENTS:
            if self._is_by_keyword or not self._repeats_partner(row, name, text):
                self._adjust(kind, name, text)
        elif kind != roles.MISDEAL:
            word = "points" if kind == roles.HAND else kind
            applying.apply_statement(self.draft, word, name, "-" if is_dash else text)

    def _is_a_lone_cross(self, row: Row, text: str) -> bool:
        texts = [*map(row.cell, self.names)]
        is_full = len(texts) * (2 if self.pairs else 1) == 4  # so it can't mean "out"
        return is_full and text.lower() == "x" and {*texts} == {text, ""}

    def _repeats_partner(self, row: Row, name: str, text: str) -> bool:
        """Whether a pair's penalty is written under both partners, and this is the second."""
        seated = self.draft.substitutions.at_table if self.is_paired else ()
        return any(
            second == spelling.name_key(name) and row.cell(self.columns.get(first)) == text
            for first, second in partners.pairs([*map(spelling.name_key, seated)])
        )

    def _read_field(self, role: Role, text: str) -> None:
        """Apply a cell's statement. A pair's name is replaced by the player who represents it."""
        name = role.name and self.pairs.get(spelling.name_key(role.name), role.name)
        if role.kind in keywords.PLAYER:
            text = self.pairs.get(spelling.name_key(text), text)
        if role.kind == "made" and text.lower() == "x" and self._made_has_ticks:
            text = "no"
        if role.kind in _ADJUSTMENTS:
            self._adjust(role.kind, name, text)
        elif role.kind == roles.WINNER:
            self._read_winners(text)
        else:
            applying.apply_statement(self.draft, role.kind, name, text)

    def _read_winners(self, text: str) -> None:
        self.draft.put((*self.draft.hand, "scores"), {})
        if not (cells.is_dash(text) or cells.is_draw(text)):
            for name in self.draft.names.read_names(" & ".join(tables.pair_names(text))):
                self.draft.put((*self.draft.hand, "scores", name), "1")

    def _adjust(self, kind: str, name: str | None, text: str) -> None:
        self.draft.check_length(text)
        if cells.is_dash(text) or cells.figure(text) == 0:
            return
        entries = remarks.adjustments(text, name, self.draft.names)
        if self.is_paired and len(remarks.mentioned(text, self.draft.names)[1]) == 1:
            del entries[1:]  # "Anna & Cleo -1" is one adjustment, which counts for both
        for adjustment in entries:
            points = cells.figure(adjustment["points"])
            if kind == roles.DEDUCTION and points:
                adjustment["points"] = str(-abs(points))
            if points != 0:
                self.draft.add((*self.draft.hand, "adjustments"), adjustment)

    def _read_mark(self, row: Row, cell: Cell, role: Role, kind: str) -> bool:
        """Read a cell if it says "out" or "misdeal". Returns whether it did."""
        if cells.is_misdeal(cell.text) and role.kind not in keywords.META:
            is_mark = not self.draft.names.has(cell.text)
            if is_mark and kind == roles.HAND:
                applying.apply_statement(self.draft, roles.MISDEAL, None, "yes")
            return is_mark
        name = role.name if role.kind in keywords.FIGURES else self.names.get(cell.column)
        if name is None or not cells.is_out(cell.text):
            return False
        if kind not in (roles.START, roles.TOTALS, roles.SUBTOTAL):
            self._hand_row(row).marked_out[name] = row.place(cell.column)
        return True

    def _number(self, row: Row) -> int | None:
        text = calculated(row.cell(self.hand_column))
        if not self.reading.is_numbered or (number := cells.row_number(text)) is None:
            return None
        if self.offset is None:
            self.offset = int(number == 0 and type(text) is str)
        return number + self.offset

    def _open_hand(self, row: Row, is_misdeal: bool) -> None:
        draft, number = self.draft, self._number(row)
        if number is None and (self.trick_column is None or draft.hand_number is None):
            # A misdeal and its redeal may share one number.
            first = draft.data.get("start", {}).get("hand", 1)
            number = first if draft.hand_number is None else draft.hand_number + 1
            number -= draft.may_be_redealt
        if number is not None:
            self._number_hand(number, self._starts_redeal(row))
        if self.newcomers:
            draft.put((*draft.hand, "players"), list(self.newcomers))
            draft.substitutions.set_players(self.newcomers)
            self.newcomers = ()
        if is_misdeal:
            applying.apply_statement(draft, roles.MISDEAL, None, "yes")

    def _starts_redeal(self, row: Row) -> bool:
        """Whether a play sheet's row is a redeal. A repeated number usually continues a hand."""
        hand, trick = self.draft.last_hand, cells.row_number(row.cell(self.trick_column))
        if trick not in (None, 1) or not self.draft.may_be_redealt:
            return False
        auctions = filter(None, map(row.cell, self.table.with_role("bids")))
        return "misdeal" in hand or any(
            self.draft.names.read_bids(auction) != hand["bids"] for auction in auctions
        )

    def _number_hand(self, number: int, is_redeal: bool = False) -> None:
        if number != self.draft.hand_number or self.trick_column is None or is_redeal:
            self.trick = 0
            # Forget a dropped hand that had this index.
            self.hands.pop(len(self.draft.data.get("hands", ())), None)
            self.draft.open_hand(number)

    def _add_trick(self, row: Row, moves: dict[str, Cell], leader: Cell | None) -> None:
        draft, written = self.draft, calculated(row.cell(self.trick_column))
        if (count := cells.row_number(written)) is None:
            if written:
                raise Unreadable(fault("not_a_row_number", of="trick", found=sample(written)))
            if moves:
                raise Unreadable(fault("row_number_missing", of="trick"))
            return
        path = (*draft.hand, "tricks")
        index = len(draft.get(path) or ())
        names = [name for name in moves if not spelling.is_nothing(moves[name].text)]
        trick: Any = {name: moves[name].text for name in names} or None
        if leader and names:
            names = self._in_playing_order(names, leader.text)
            trick = [{"player": name, "card": moves[name].text} for name in names]
        draft.add(path, trick)
        for position, name in enumerate(names):
            draft.places[*path, index, position if leader else name] = row.place(moves[name].column)
        last, self.trick = self.trick, count
        if count != last + 1:
            raise Unreadable(fault("out_of_sequence", of="trick", expected=last + 1, found=count))

    def _in_playing_order(self, names: list[str], leader: str) -> list[str]:
        players = (*self.draft.substitutions.at_table, *self.draft.data.get("players", ()))
        keys = list(dict.fromkeys(map(spelling.name_key, (*players, *names))))
        if spelling.name_key(leader) not in map(spelling.name_key, names):
            raise Unreadable(unknown("unknown_leader", leader, names))
        first = keys.index(spelling.name_key(leader))
        in_turn = keys[first:] + keys[:first]
        return sorted(names, key=lambda name: in_turn.index(spelling.name_key(name)))
