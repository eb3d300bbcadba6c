"""Read a score sheet (a row a hand) or a play sheet (a row a trick)."""

import re
from collections.abc import Sequence
from typing import Any

from schemas import phrases, spelling
from schemas.draft import (
    FIGURES,
    KEYWORDS,
    META,
    OF_HAND,
    PILES,
    Draft,
    keyword,
    unknown_keyword,
)
from schemas.grids import HAND_LABELS, TRICK_LABELS, Row, Uncalculated, is_header
from schemas.problems import Refusal, nearest, shown, unknown
from schemas.spelling import Misspelt

_NOTES = {
    *("note", "notes", "comment", "comments", "remark", "remarks", "memo"),
    *("notiz", "notizen", "bemerkung", "bemerkungen", "備考", "メモ", "備註"),
    *("sum", "check", "total", "winner"),  # worked out from the rest of the row
}
_ROW_LABELS = (*FIGURES, *PILES, "start", "totals", "adjustment")
_RUN_TOGETHER = re.compile(r"(?:options?|house rules) \S|start .*\d$")
_COUNT = re.compile(r"(?:(?:hand|trick) ?)?#?([0-9]{1,9}|[0-9.]{1,12}e\+0[0-9])(?:[.,]0{0,2})?")


def read(rows: Sequence[Row]) -> Draft:
    top = next((place for place, row in enumerate(rows) if is_header(row.cells)), None)
    if top is None:
        text = "The sheet has no header row. Expected one such as: Hand, Dealer, Anna, Ben, …"
        raise Refusal("bad_syntax", [{"line": rows[0].line if rows else 1, "message": text}])
    draft = Draft()
    for row in rows[:top]:
        _preamble(draft, row)
    reader = _Reader(draft, rows[top])
    for row in rows[top + 1 :]:
        reader.read(row)
    draft.finish()
    draft.drop_unplayed()
    if ("partners", None) in reader.statements.values():
        for hand in draft.data.get("hands", ()):
            if hand.keys() & {"made", "points", "captured"}:
                hand.setdefault("partners", [])  # an empty cell: the bidder played alone
    return draft


def _calculated(text: str) -> str:
    if isinstance(text, Uncalculated):
        raise Misspelt("This formula was never calculated. Open the workbook and save it again.")
    return text


def _preamble(draft: Draft, row: Row) -> None:
    """A row above the header has statements, side by side, or else a title."""
    parts: list[list[tuple[int, str]]] = []
    for column, cell in enumerate(row.cells):
        label, *inline = phrases.at_colon(cell)
        found = keyword(label)
        among_names = (
            parts and keyword(parts[-1][0][1]) == ("players", None) and row.cells[column - 1]
        )
        opens = (
            found and (any(inline) or any(row.cells[column + 1 : column + 2])) and not among_names
        )
        if cell and (opens or not parts):
            parts.append([])
        if cell:
            parts[-1].append((column, cell))
    for part in [] if parts[0][0][1].startswith("#") else parts:
        with draft.at(row.place(part[:2][-1][0])):
            _statement(draft, [_calculated(cell) for _, cell in part])


def _statement(draft: Draft, cells: Sequence[str]) -> None:
    label, *inline = phrases.at_colon(cells[0])
    values = [text.strip() for text in (*inline, *cells[1:]) if text.strip()]
    found = keyword(label)
    if not values and _RUN_TOGETHER.match(spelling.plain(label)):
        raise Misspelt(f"Expected {label.split()[0]} in a cell of its own, or a colon after it.")
    if found is None or (found[1] is not None and not values):
        misspelt = nearest(label, KEYWORDS, cutoff=0.75) or phrases.is_option(label)
        if values and (misspelt or (cells[1:] and draft.data) or _COUNT.fullmatch(label)):
            raise Misspelt(f"{unknown_keyword(label)} If the row is only a title, start it with #.")
    elif found[0] == "players" and len(values) > 1:
        draft.seat(values)
    elif found[0] in OF_HAND:
        raise Misspelt(f"{label} belongs to a hand, so it needs a column of its own.")
    elif found[0] in ("start", "totals") and found[1] is None and values and _is_figure(values[0]):
        raise Misspelt(f"Expected names, as in Anna 10. Or put the {label} row below the header.")
    else:
        draft.say(*found, _joined(found[0], values))


def _is_figure(text: str) -> bool:
    return not any(map(str.isalpha, text))


def _joined(word: str, values: Sequence[str]) -> str:
    """A list may have a cell for each name and a cell for each value."""
    text = ""
    for value in values:
        follows_name = phrases.is_option(text.rpartition(", ")[2]) or (
            word in ("start", "totals") and _is_figure(value)
        )
        text += value if not text else f" {value}" if follows_name else f", {value}"
    return text


class _Reader:
    def __init__(self, draft: Draft, header: Row) -> None:
        self.draft, self.header = draft, header
        self.counters: dict[str, int] = {}
        self.statements: dict[int, tuple[str, str | None]] = {}
        self.players: dict[int, str] = {}
        self.notes: set[int] = set()
        self.trick = 0
        for column, label in enumerate(header.cells):
            with draft.at(header.place(column)):
                if label:
                    self._column(column, _calculated(label))
        if "players" not in draft.data and self.players:
            with draft.at(header.place(min(self.players))):
                draft.seat(list(self.players.values()))

    def _column(self, column: int, label: str) -> None:
        plain, found = spelling.plain(label).rstrip(":"), keyword(label.rstrip(":："))
        listed = self.draft.data.get("players")
        counter = "hand" if plain in HAND_LABELS else "trick" if plain in TRICK_LABELS else None
        if counter and counter not in self.counters:
            self.counters[counter] = column
        elif self.draft.cast.has(label):
            self._player(column, label)
        elif plain in _NOTES:
            self.notes.add(column)
        elif found and found[0] in (*OF_HAND, *META, "meta"):
            self.statements[column] = found
        elif listed is None and not counter:
            self.players[column] = label
        else:
            self.notes.add(column)  # one fault, not one for each of its cells
            columns = [*(listed or ()), *(word.title() for word in OF_HAND), "Notes"]
            raise Misspelt(unknown(label, "a player or a column", columns))

    def _player(self, column: int, label: str) -> None:
        if spelling.name_key(label) in map(spelling.name_key, self.players.values()):
            raise Misspelt(f"{label} has two columns.")
        self.players[column] = label

    def read(self, row: Row) -> None:
        cells = {c: text for c, text in enumerate(row.cells) if text and c not in self.notes}
        repeats_header = [*map(spelling.plain, row.cells)] == [
            *map(spelling.plain, self.header.cells)
        ]
        if not cells or repeats_header or row.cells[0].startswith("# "):
            return
        counts = self._counts(row, cells)
        label = counts.get("label")
        if label is None:
            with self.draft.at(row.place(self.counters.get("hand", 0))):
                self._number_hand(counts.get("hand"))
        elif cells and "hand" not in counts and label == "adjustment":
            self.draft.drop_unplayed()
        moves: dict[str, tuple[int, str]] = {}
        leader, loose = None, []
        for column, text in cells.items():
            with self.draft.at(row.place(column)):
                name, statement = self.players.get(column), self.statements.get(column)
                _calculated(text)
                if name is not None and label is None and "trick" in self.counters:
                    moves[name] = (column, text)
                elif name is not None:
                    self.draft.say(label or "points", name, text)
                elif label is not None:
                    loose.append(text)
                elif statement is None:
                    raise Misspelt(f"{shown(text)} is in a column with no heading. Try Notes.")
                elif statement[0] == "leader" and counts.get("trick", 1) > 1:
                    leader = (column, text)
                else:
                    self.draft.say(*statement, text)
        with self.draft.at(row.place(self.counters.get("trick", min(self.counters.values())))):
            if loose and label is not None:
                self.draft.say(label, None, _joined(label, loose))
            elif label is None:
                self._finish_row(row, counts.get("trick"), moves, leader)

    def _counts(self, row: Row, cells: dict[int, str]) -> dict[str, Any]:
        """Take the hand's and trick's numbers out of `cells`, or a label such as Total."""
        counts: dict[str, Any] = {}
        for counter, column in self.counters.items():
            with self.draft.at(row.place(column)):
                if text := _calculated(cells.pop(column, "")):
                    found = keyword(text.rstrip(":："))
                    if number := _COUNT.fullmatch(spelling.plain(text)):
                        counts[counter] = spelling.number(number[1])
                    elif found and found[0] in _ROW_LABELS and found[1] is None:
                        counts["label"] = found[0]
                    else:
                        cells.clear()
                        counts["label"] = "totals"
                        raise Misspelt(
                            f"Expected the {counter}'s number, or a label such as Total, "
                            f"but found {shown(text)}."
                        )
        if "label" in counts and counts.get("hand") not in (None, self.draft.hand_number):
            with self.draft.at(row.place(self.counters["hand"])):
                self._number_hand(counts["hand"])
        return counts

    def _number_hand(self, number: int | None) -> None:
        in_tricks = "trick" in self.counters
        if number is None and not in_tricks:
            self.draft.open_hand((self.draft.hand_number or 0) + 1)
            raise Misspelt("Expected the hand's number, or a label such as Total.")
        if number is not None and (number != self.draft.hand_number or not in_tricks):
            self.trick = 0
            self.draft.open_hand(number)

    def _finish_row(
        self,
        row: Row,
        count: int | None,
        moves: dict[str, tuple[int, str]],
        leader: tuple[int, str] | None,
    ) -> None:
        draft = self.draft
        if count is None:
            if moves:
                raise Misspelt("Expected the trick's number.")
            return
        path = (*draft.hand, "tricks")
        index = len(draft.get(path) or ())
        names = [name for name in moves if not phrases.is_nothing(moves[name][1])]
        trick: Any = {name: moves[name][1] for name in names} or None
        if leader and names:
            names = self._going_round(names, leader[1])
            trick = [{"player": name, "card": moves[name][1]} for name in names]
        draft.add(path, trick)
        for place, name in enumerate(names):
            draft.places[*path, index, place if leader else name] = row.place(moves[name][0])
        last, self.trick = self.trick, count
        if count != last + 1:
            raise Misspelt(f"Expected trick {last + 1} next, but found trick {count}.")

    def _going_round(self, names: list[str], leader: str) -> list[str]:
        players = self.draft.data.get("players", [])
        keys = [spelling.name_key(name) for name in players]
        if spelling.name_key(leader) not in map(spelling.name_key, names):
            raise Misspelt(unknown(leader, "a player with a card in this trick", names))
        first = keys.index(spelling.name_key(leader))
        return sorted(names, key=lambda n: (keys.index(spelling.name_key(n)) - first) % len(keys))
