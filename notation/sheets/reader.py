"""Read a score sheet (a row a hand) or a play sheet (a row a trick)."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from languages.vocabulary import HAND_LABELS, NOTE_LABELS, OUT, TRICK_LABELS
from notation.places import Place
from notation.sheets import namesakes, preamble
from notation.sheets.grids import COUNT, Cell, Row, calculated, is_header
from notation.statements import arrivals, phrases, saying
from notation.statements.draft import Draft
from notation.statements.keywords import (
    FIGURES,
    META,
    OF_HAND,
    PILES,
    Keyword,
    keyword,
    label_of,
)
from referee.record import Path
from referee.rules.game import Game
from schemas import spelling
from schemas.problems import Refusal, Unreadable, fault, sample, unknown

_ROW_LABELS = (*FIGURES, *PILES, "start", "totals", "adjustment")


def read(rows: Sequence[Row], game: type[Game] | None) -> Draft:
    """`game` stands in where the sheet names none."""
    top = next((place for place, row in enumerate(rows) if is_header(row.cells)), None)
    if top is None:
        raise Refusal("bad_syntax", fault("no_header").on(rows[0].line if rows else 1))
    draft = Draft()
    for row in rows[:top]:
        preamble.read(draft, row)
    game = draft.game_or(game)
    reader = _Reader(draft, rows[top])
    if "players" not in draft.data:
        reader.seat_the_headings(rows[top + 1 :], game)
    for row in rows[top + 1 :]:
        reader.read(row)
    draft.finish(game)
    draft.drop_unplayed()
    if not (game and game.fixed_seats):
        reader.sit_out_the_marked()
    if ("partners", None) in reader.statements.values():
        for hand in draft.data.get("hands", ()):
            if hand.keys() & {"made", "points", "side_points", "captured"} and "scores" not in hand:
                hand.setdefault("partners", [])  # an empty cell: the bidder played alone
    return draft


class _Counts(NamedTuple):
    """What a row has under Hand and Trick."""

    hand: int | None
    trick: int | None
    label: str | None  # such as Total, in place of a number
    understood: bool


class _Out(NamedTuple):
    """A cell that says "out" under a player."""

    hand: Path
    name: str
    at_table: list[str]
    place: Place


class _Reader:
    def __init__(self, draft: Draft, header: Row) -> None:
        self.draft, self.header = draft, header
        self.counters: dict[str, int] = {}
        self.statements: dict[int, Keyword] = {}
        self.players: dict[int, str] = {}
        self.notes: set[int] = set()
        self.trick = 0
        self.marked_out: list[_Out] = []
        for column, label in enumerate(header.cells):
            with draft.at(header.place(column)):
                if label:
                    self._column(column, calculated(label))

    def seat_the_headings(self, body: Sequence[Row], game: type[Game] | None) -> None:
        """Without a Players row, the header's names are the players."""
        for column in namesakes.among(self.statements, self.players, self.header, body, game):
            self.players[column] = self.header.cells[column]
            del self.statements[column]
        if self.players:
            with self.draft.at(self.header.place(min(self.players))):
                arrivals.seat(self.draft, [self.players[column] for column in sorted(self.players)])

    def _column(self, column: int, label: str) -> None:
        plain, found = spelling.plain(label).rstrip(":"), keyword(label.rstrip(":："))
        listed = self.draft.data.get("players")
        counter = "hand" if plain in HAND_LABELS else "trick" if plain in TRICK_LABELS else None
        if counter and counter not in self.counters:
            self.counters[counter] = column
        elif self.draft.cast.has(label):
            self._player(column, label)
        elif plain in NOTE_LABELS:
            self.notes.add(column)
        elif found and found.word in (*OF_HAND, *META, "meta"):
            self.statements[column] = found
        elif listed is None and not counter:
            self.players[column] = label
        else:
            self.notes.add(column)  # one fault, not one for each of its cells
            columns = [*(listed or ()), *map(label_of, OF_HAND), "Notes"]
            raise Unreadable(unknown("unknown_column", label, columns))

    def _player(self, column: int, label: str) -> None:
        if spelling.name_key(label) in map(spelling.name_key, self.players.values()):
            raise Unreadable(fault("column_repeated", name=label))
        self.players[column] = label

    def read(self, row: Row) -> None:
        cells = {c: text for c, text in enumerate(row.cells) if text and c not in self.notes}
        repeats_header = [*map(spelling.plain, row.cells)] == [
            *map(spelling.plain, self.header.cells)
        ]
        if not cells or repeats_header or row.cells[0].startswith("# "):
            return
        counts = self._counts(row, cells)
        label, counters = counts.label, self.counters.values()
        cells = {c: text for c, text in cells.items() if counts.understood and c not in counters}
        if label is None:
            with self.draft.at(row.place(self.counters.get("hand", 0))):
                self._number_hand(counts.hand, self._starts_redeal(counts, cells))
        elif cells and counts.hand is None and label == "adjustment":
            self.draft.drop_unplayed()
        moves: dict[str, Cell] = {}
        leader, loose = None, []
        for column, text in sorted(cells.items(), key=self._changes_first):
            with self.draft.at(row.place(column)):
                name, statement = self.players.get(column), self.statements.get(column)
                if self._took_mark(spelling.plain(calculated(text)), column, label, row):
                    continue
                if name is not None and label is None and "trick" in self.counters:
                    moves[name] = Cell(column, text)
                elif name is not None:
                    saying.say(self.draft, label or "points", name, text)
                elif label is not None:
                    loose.append(text)
                elif statement is None:
                    raise Unreadable(fault("no_heading", found=sample(text)))
                elif statement.word == "leader" and (counts.trick or 1) > 1:
                    leader = Cell(column, text)
                else:
                    saying.say(self.draft, *statement, text)
        with self.draft.at(row.place(self.counters.get("trick", min(self.counters.values())))):
            if loose and label is not None:
                saying.say(self.draft, label, None, preamble.joined(label, loose))
            elif label is None:
                self._finish_row(row, counts.trick, moves, leader)

    def _took_mark(self, mark: str, column: int, label: str | None, row: Row) -> bool:
        """Whether a cell under a player says "out" or "misdeal", in place of a figure or a card."""
        name, statement = self.players.get(column), self.statements.get(column)
        if statement and statement.word in FIGURES:
            name = statement.name
        if name is None or (mark not in OUT and mark != "misdeal"):
            return False
        if label not in ("start", "totals"):
            if mark == "misdeal":
                saying.say(self.draft, "misdeal", None, mark)
            else:
                out = _Out(self.draft.hand, name, self.draft.comings.now, row.place(column))
                self.marked_out.append(out)
        return True

    def sit_out_the_marked(self) -> None:
        """People also write "out" under someone who has left, or has yet to come."""
        for hand, name, at_table, place in self.marked_out:
            played = int(hand[1]) < len(self.draft.data["hands"])
            if played and spelling.name_key(name) in map(spelling.name_key, at_table):
                with self.draft.at(place):
                    arrivals.sit_out(self.draft, hand, [name])

    def _changes_first(self, cell: tuple[int, str]) -> int:
        """The rest of a row may name someone who has just come to the table."""
        statement = self.statements.get(cell[0])
        return {"players": 0, "substitute": 1}.get(statement.word, 2) if statement else 2

    def _counts(self, row: Row, cells: Mapping[int, str]) -> _Counts:
        numbers: dict[str, int] = {}
        label, understood = None, True
        for counter, column in self.counters.items():
            with self.draft.at(row.place(column)):
                if understood and (text := calculated(cells.get(column, ""))):
                    found = keyword(text.rstrip(":："))
                    if number := COUNT.fullmatch(spelling.plain(text)):
                        numbers[counter] = spelling.number(number[1])
                    elif found and found.word in _ROW_LABELS and found.name is None:
                        label = found.word
                    else:
                        label, understood = "totals", False
                        raise Unreadable(fault("not_a_row_number", of=counter, found=sample(text)))
        if label and numbers.get("hand") not in (None, self.draft.hand_number):
            with self.draft.at(row.place(self.counters["hand"])):
                self._number_hand(numbers["hand"])
        return _Counts(numbers.get("hand"), numbers.get("trick"), label, understood)

    def _starts_redeal(self, counts: _Counts, cells: Mapping[int, str]) -> bool:
        """In a play sheet, where a row with the same hand's number usually carries that hand on."""
        hand = self.draft.last_hand
        if counts.trick not in (None, 1) or not self.draft.may_be_redealt:
            return False
        auctions = [
            text for at, text in cells.items() if self.statements.get(at) == Keyword("bids")
        ]
        return "misdeal" in hand or any(text != hand["bids"] for text in auctions)

    def _number_hand(self, number: int | None, redeal: bool = False) -> None:
        in_tricks = "trick" in self.counters
        if number is None and not in_tricks:
            self.draft.open_hand((self.draft.hand_number or 0) + 1)
            raise Unreadable(fault("row_number_missing", of="hand"))
        if number is not None and (number != self.draft.hand_number or not in_tricks or redeal):
            self.trick = 0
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
        names = [name for name in moves if not phrases.is_nothing(moves[name].text)]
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
