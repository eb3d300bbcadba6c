"""Read the rows of a tidy grid. Each is a hand in a score sheet, or a trick in a play sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from notation.places import Place
from notation.sheets import cells, preamble
from notation.sheets.columns.headings import Columns
from notation.sheets.grids import Cell, Row, as_written, calculated
from notation.statements import applying
from notation.statements.draft import Draft
from notation.statements.keywords import FIGURES, PLAYER, Keyword
from schemas import spelling
from schemas.problems import Unreadable, fault, sample, unknown


@dataclass
class HandRow:
    """What a hand's row shows besides statements. `results/` interprets it afterwards."""

    row: Row
    at_table: list[str]
    has_figures: bool = False  # in the players' columns; the draft holds them as card points
    has_dashes: bool = False
    marked_out: dict[str, Place] = field(default_factory=dict)
    adjustments: int = 0  # how many of the hand's adjustments are in this row, not below it


class _RowNumbers(NamedTuple):
    """What a row has in the Hand and Trick columns."""

    hand: int | None
    trick: int | None
    label: str | None  # such as Total, in place of a number
    understood: bool  # False if either cell is unreadable; the row is then skipped


class Reader:
    def __init__(self, draft: Draft, columns: Columns) -> None:
        self.draft, self.columns, self.counters = draft, columns, columns.counters
        self.in_tricks = "trick" in columns.counters
        self.trick = 0  # the number of the hand's latest trick
        self.hands: dict[int, HandRow] = {}  # by the hand's index

    def read(self, row: Row) -> None:
        unread = self.columns.unread
        texts = {i: text for i, text in enumerate(row.cells) if text and i not in unread}
        misdeal_column = self._misdeal_column(row)
        if not texts and misdeal_column is None:
            return
        if misdeal_column is not None:
            texts.pop(misdeal_column, None)
        if len(partners := [i for i in self.columns.with_keyword("partners") if i in texts]) > 1:
            names = [name for index in partners if not cells.is_dash(name := texts.pop(index))]
            texts[partners[0]] = ", ".join(dict.fromkeys(names)) or "-"
        numbers = self._read_numbers(row, texts)
        label, counters = numbers.label, self.counters.values()
        texts = {i: text for i, text in texts.items() if numbers.understood and i not in counters}
        if label is None:
            with self.draft.at(row.place(self.counters.get("hand", 0))):
                self._open_hand(numbers, texts, is_misdeal=misdeal_column is not None)
        elif texts and numbers.hand is None and label == "adjustment":
            self.draft.drop_unplayed()
        self._read_cells(row, texts, numbers)
        if label is None and not self.in_tricks:
            self._hand_row(row).adjustments = len(self.draft.last_hand.get("adjustments", ()))

    def _hand_row(self, row: Row) -> HandRow:
        hand_row = self.hands.setdefault(int(self.draft.hand[1]), HandRow(row, []))
        hand_row.at_table = self.draft.substitutions.at_table
        return hand_row

    def _misdeal_column(self, row: Row) -> int | None:
        """In a row where nobody scores, the column that says "misdeal", unless it is a player's."""
        players = self.columns.players
        if self.in_tricks or any(cells.figure(row.cell(column)) for column in players):
            return None
        for column, text in enumerate(row.cells):
            if column in self.columns.unread:
                results = self.columns.with_keyword("made", *FIGURES, "side_points")
                if cells.mentions_misdeal(text) and not any(map(row.cell, results)):
                    return column
            elif column not in players and cells.is_misdeal(text):
                return column
        return None

    def _read_cells(self, row: Row, texts: Mapping[int, str], numbers: _RowNumbers) -> None:
        label, columns = numbers.label, self.columns
        moves: dict[str, Cell] = {}
        leader, loose = None, []
        for column, text in sorted(texts.items(), key=self._reading_order):
            with self.draft.at(row.place(column)):
                name, statement = columns.players.get(column), columns.statements.get(column)
                if self._read_mark(calculated(text), column, label, row):
                    continue
                if name is not None and label is None and self.in_tricks:
                    moves[name] = Cell(column, text)
                elif name is not None:
                    self._read_player_cell(row, label, name, text)
                elif label is not None:
                    loose.append(text)
                elif statement is None:
                    raise Unreadable(fault("no_heading", found=sample(as_written(text))))
                elif statement.word == "leader" and (numbers.trick or 1) > 1:
                    leader = Cell(column, text)
                else:
                    self._read_statement(statement, text)
        with self.draft.at(row.place(self.counters.get("trick", min(self.counters.values())))):
            if loose and label is not None:
                self._read_loose_cells(label, loose)
            elif label is None:
                self._add_trick(row, numbers.trick, moves, leader)

    def _read_player_cell(self, row: Row, label: str | None, name: str, text: str) -> None:
        is_dash = cells.is_dash(text)
        applying.apply_statement(self.draft, label or "points", name, "-" if is_dash else text)
        if label is None:
            hand_row = self._hand_row(row)
            hand_row.has_figures |= not is_dash
            hand_row.has_dashes |= is_dash

    def _read_statement(self, statement: Keyword, text: str) -> None:
        """Apply a cell's statement. A pair's name is replaced by the player who represents it."""
        (word, name), pairs = statement, self.columns.pairs
        if pairs and word in PLAYER:
            text = pairs.get(spelling.name_key(text), text)
        name = name and pairs.get(spelling.name_key(name), name)
        applying.apply_statement(self.draft, word, name, text)

    def _read_loose_cells(self, label: str, texts: list[str]) -> None:
        """Read a labelled row's cells outside the players' columns, as in "Total, Anna 31"."""
        is_a_sum = label in ("totals", "subtotal") and self.columns.players
        if not (is_a_sum and not any(any(map(str.isalpha, text)) for text in texts)):
            applying.apply_statement(self.draft, label, None, preamble.join_values(label, texts))

    def _read_mark(self, text: str, column: int, label: str | None, row: Row) -> bool:
        """Read a player's cell if it says "out" or "misdeal". Returns whether it did."""
        name, statement = self.columns.players.get(column), self.columns.statements.get(column)
        if statement and statement.word in FIGURES:
            name = statement.name
        if name is None or not (cells.is_out(text) or cells.is_misdeal(text)):
            return False
        if label not in ("start", "totals", "subtotal"):
            if cells.is_misdeal(text):
                applying.apply_statement(self.draft, "misdeal", None, "yes")
            else:
                self._hand_row(row).marked_out[name] = row.place(column)
        return True

    def _reading_order(self, cell: tuple[int, str]) -> int:
        """Changes of players are read first, since the rest of the row may name a newcomer."""
        statement = self.columns.statements.get(cell[0])
        return {"players": 0, "substitute": 1}.get(statement.word, 2) if statement else 2

    def _read_numbers(self, row: Row, texts: Mapping[int, str]) -> _RowNumbers:
        numbers: dict[str, int] = {}
        label, understood = None, True
        for counter, column in self.counters.items():
            with self.draft.at(row.place(column)):
                if understood and (text := calculated(texts.get(column, ""))):
                    if (number := cells.row_number(text)) is not None:
                        numbers[counter] = number
                    elif row_label := cells.row_label(text):
                        label = row_label
                    else:
                        label, understood = "totals", False  # so the row opens no hand
                        written = sample(as_written(text))
                        raise Unreadable(fault("not_a_row_number", of=counter, found=written))
        if label and numbers.get("hand") not in (None, self.draft.hand_number):
            with self.draft.at(row.place(self.counters["hand"])):
                self._number_hand(numbers["hand"])
        return _RowNumbers(numbers.get("hand"), numbers.get("trick"), label, understood)

    def _open_hand(self, numbers: _RowNumbers, texts: Mapping[int, str], is_misdeal: bool) -> None:
        draft, number = self.draft, numbers.hand
        if number is None and not self.in_tricks and (is_misdeal or draft.may_be_redealt):
            # A misdeal and its redeal may share one written number.
            number = (draft.hand_number or 0) + (not draft.may_be_redealt)
        self._number_hand(number, self._starts_redeal(numbers, texts))
        if is_misdeal:
            applying.apply_statement(draft, "misdeal", None, "yes")

    def _starts_redeal(self, numbers: _RowNumbers, texts: Mapping[int, str]) -> bool:
        """Whether a play sheet's row is a redeal. A repeated number usually continues a hand."""
        hand = self.draft.last_hand
        if numbers.trick not in (None, 1) or not self.draft.may_be_redealt:
            return False
        auctions = [texts[index] for index in self.columns.with_keyword("bids") if index in texts]
        return "misdeal" in hand or any(
            self.draft.names.read_bids(auction) != hand["bids"] for auction in auctions
        )

    def _number_hand(self, number: int | None, redeal: bool = False) -> None:
        if number is None and not self.in_tricks:
            self.draft.open_hand((self.draft.hand_number or 0) + 1)
            raise Unreadable(fault("row_number_missing", of="hand"))
        continues = number == self.draft.hand_number and self.in_tricks and not redeal
        if number is not None and not continues:
            self.trick = 0
            # Forget a dropped hand that had this index.
            self.hands.pop(len(self.draft.data.get("hands", ())), None)
            self.draft.open_hand(number)

    def _add_trick(
        self, row: Row, count: int | None, moves: dict[str, Cell], leader: Cell | None
    ) -> None:
        draft = self.draft
        if count is None:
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
        keys = list(dict.fromkeys(map(spelling.name_key, players)))
        if spelling.name_key(leader) not in map(spelling.name_key, names):
            raise Unreadable(unknown("unknown_leader", leader, names))
        first = keys.index(spelling.name_key(leader))
        in_turn = keys[first:] + keys[:first]
        return sorted(names, key=lambda name: in_turn.index(spelling.name_key(name)))
