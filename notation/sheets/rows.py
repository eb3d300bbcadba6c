"""Read the rows of a tidy table: a row a hand in a score sheet, or a row a trick."""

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
    """What a hand's row shows besides its statements. It is settled when all have been read."""

    row: Row
    at_table: list[str]
    has_figures: bool = False  # under the players. They are in the draft as card points.
    has_dashes: bool = False
    marked_out: dict[str, Place] = field(default_factory=dict)
    adjustments: int = 0  # how many of the hand's stand in this row, and not below it


class _Counts(NamedTuple):
    """What a row has under Hand and Trick."""

    hand: int | None
    trick: int | None
    label: str | None  # such as Total, in place of a number
    understood: bool


class Reader:
    def __init__(self, draft: Draft, columns: Columns) -> None:
        self.draft, self.columns, self.counters = draft, columns, columns.counters
        self.in_tricks = "trick" in columns.counters
        self.trick = 0
        self.hands: dict[int, HandRow] = {}  # by their index

    def read(self, row: Row) -> None:
        unread = self.columns.unread
        texts = {at: text for at, text in enumerate(row.cells) if text and at not in unread}
        says_misdeal = self._misdeal_column(row)
        if not texts and says_misdeal is None:
            return
        if says_misdeal is not None:
            texts.pop(says_misdeal, None)
        if len(partners := [at for at in self.columns.saying("partners") if at in texts]) > 1:
            names = [name for at in partners if not cells.is_dash(name := texts.pop(at))]
            texts[partners[0]] = ", ".join(dict.fromkeys(names)) or "-"
        counts = self._counts(row, texts)
        label, counters = counts.label, self.counters.values()
        texts = {at: text for at, text in texts.items() if counts.understood and at not in counters}
        if label is None:
            with self.draft.at(row.place(self.counters.get("hand", 0))):
                self._open(counts, texts, is_misdeal=says_misdeal is not None)
        elif texts and counts.hand is None and label == "adjustment":
            self.draft.drop_unplayed()
        self._say_all(row, texts, counts)
        if label is None and not self.in_tricks:
            self._of_hand(row).adjustments = len(self.draft.last_hand.get("adjustments", ()))

    def _of_hand(self, row: Row) -> HandRow:
        found = self.hands.setdefault(int(self.draft.hand[1]), HandRow(row, []))
        found.at_table = self.draft.comings.now
        return found

    def _misdeal_column(self, row: Row) -> int | None:
        """In a row where nobody scores, the word may stand in any other column."""
        players = self.columns.players
        if self.in_tricks or any(cells.figure(row.cell(column)) for column in players):
            return None
        for column, text in enumerate(row.cells):
            if column in self.columns.unread:
                results = self.columns.saying("made", *FIGURES, "side_points")
                if cells.mentions_misdeal(text) and not any(map(row.cell, results)):
                    return column
            elif column not in players and cells.is_misdeal(text):
                return column
        return None

    def _say_all(self, row: Row, texts: Mapping[int, str], counts: _Counts) -> None:
        label, columns = counts.label, self.columns
        moves: dict[str, Cell] = {}
        leader, loose = None, []
        for column, text in sorted(texts.items(), key=self._changes_first):
            with self.draft.at(row.place(column)):
                name, statement = columns.players.get(column), columns.statements.get(column)
                if self._took_mark(calculated(text), column, label, row):
                    continue
                if name is not None and label is None and self.in_tricks:
                    moves[name] = Cell(column, text)
                elif name is not None:
                    self._say_of_player(row, label, name, text)
                elif label is not None:
                    loose.append(text)
                elif statement is None:
                    raise Unreadable(fault("no_heading", found=sample(as_written(text))))
                elif statement.word == "leader" and (counts.trick or 1) > 1:
                    leader = Cell(column, text)
                else:
                    self._say(statement, text)
        with self.draft.at(row.place(self.counters.get("trick", min(self.counters.values())))):
            if loose and label is not None:
                self._say_loose(label, loose)
            elif label is None:
                self._finish_row(row, counts.trick, moves, leader)

    def _say_of_player(self, row: Row, label: str | None, name: str, text: str) -> None:
        is_dash = cells.is_dash(text)
        applying.say(self.draft, label or "points", name, "-" if is_dash else text)
        if label is None:
            written = self._of_hand(row)
            written.has_figures |= not is_dash
            written.has_dashes |= is_dash

    def _say(self, statement: Keyword, text: str) -> None:
        """One of a pair stands for both."""
        (word, name), pairs = statement, self.columns.pairs
        if pairs and word in PLAYER:
            text = pairs.get(spelling.name_key(text), text)
        applying.say(self.draft, word, name and pairs.get(spelling.name_key(name), name), text)

    def _say_loose(self, label: str, texts: list[str]) -> None:
        """What a labelled row has outside the players' columns, as in Total, Anna 31."""
        is_a_sum = label in ("totals", "subtotal") and self.columns.players
        if not (is_a_sum and not any(any(map(str.isalpha, text)) for text in texts)):
            applying.say(self.draft, label, None, preamble.joined(label, texts))

    def _took_mark(self, text: str, column: int, label: str | None, row: Row) -> bool:
        """Whether a cell under a player says "out" or "misdeal", in place of a figure or a card."""
        name, statement = self.columns.players.get(column), self.columns.statements.get(column)
        if statement and statement.word in FIGURES:
            name = statement.name
        if name is None or not (cells.is_out(text) or cells.is_misdeal(text)):
            return False
        if label not in ("start", "totals", "subtotal"):
            if cells.is_misdeal(text):
                applying.say(self.draft, "misdeal", None, "yes")
            else:
                self._of_hand(row).marked_out[name] = row.place(column)
        return True

    def _changes_first(self, cell: tuple[int, str]) -> int:
        """The rest of a row may name someone who has just come to the table."""
        statement = self.columns.statements.get(cell[0])
        return {"players": 0, "substitute": 1}.get(statement.word, 2) if statement else 2

    def _counts(self, row: Row, texts: Mapping[int, str]) -> _Counts:
        numbers: dict[str, int] = {}
        label, understood = None, True
        for counter, column in self.counters.items():
            with self.draft.at(row.place(column)):
                if understood and (text := calculated(texts.get(column, ""))):
                    if (number := cells.count(text)) is not None:
                        numbers[counter] = number
                    elif found := cells.row_label(text):
                        label = found
                    else:
                        label, understood = "totals", False
                        written = sample(as_written(text))
                        raise Unreadable(fault("not_a_row_number", of=counter, found=written))
        if label and numbers.get("hand") not in (None, self.draft.hand_number):
            with self.draft.at(row.place(self.counters["hand"])):
                self._number_hand(numbers["hand"])
        return _Counts(numbers.get("hand"), numbers.get("trick"), label, understood)

    def _open(self, counts: _Counts, texts: Mapping[int, str], is_misdeal: bool) -> None:
        draft, number = self.draft, counts.hand
        if number is None and not self.in_tricks and (is_misdeal or draft.may_be_redealt):
            # A misdeal and its redeal need only one number between them.
            number = (draft.hand_number or 0) + (not draft.may_be_redealt)
        self._number_hand(number, self._starts_redeal(counts, texts))
        if is_misdeal:
            applying.say(draft, "misdeal", None, "yes")

    def _starts_redeal(self, counts: _Counts, texts: Mapping[int, str]) -> bool:
        """In a play sheet, where a row with the same hand's number usually carries that hand on."""
        hand = self.draft.last_hand
        if counts.trick not in (None, 1) or not self.draft.may_be_redealt:
            return False
        auctions = [texts[at] for at in self.columns.saying("bids") if at in texts]
        return "misdeal" in hand or any(
            self.draft.cast.bids(one) != hand["bids"] for one in auctions
        )

    def _number_hand(self, number: int | None, redeal: bool = False) -> None:
        if number is None and not self.in_tricks:
            self.draft.open_hand((self.draft.hand_number or 0) + 1)
            raise Unreadable(fault("row_number_missing", of="hand"))
        if number is not None and (
            number != self.draft.hand_number or not self.in_tricks or redeal
        ):
            self.trick = 0
            self.hands.pop(len(self.draft.data.get("hands", ())), None)  # if it was dropped
            self.draft.open_hand(number)

    def _finish_row(
        self,
        row: Row,
        count: int | None,
        moves: dict[str, Cell],
        leader: Cell | None,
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
            names = self._going_round(names, leader.text)
            trick = [{"player": name, "card": moves[name].text} for name in names]
        draft.add(path, trick)
        for place, name in enumerate(names):
            draft.places[*path, index, place if leader else name] = row.place(moves[name].column)
        last, self.trick = self.trick, count
        if count != last + 1:
            raise Unreadable(fault("out_of_sequence", of="trick", expected=last + 1, found=count))

    def _going_round(self, names: list[str], leader: str) -> list[str]:
        players = (*self.draft.comings.now, *self.draft.data.get("players", ()))
        keys = list(dict.fromkeys(map(spelling.name_key, players)))
        if spelling.name_key(leader) not in map(spelling.name_key, names):
            raise Unreadable(unknown("unknown_leader", leader, names))
        first = keys.index(spelling.name_key(leader))
        return sorted(names, key=lambda n: (keys.index(spelling.name_key(n)) - first) % len(keys))
