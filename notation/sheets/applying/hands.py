"""The hands of a draft, each with its row, and their figures as the lines of `Arithmetic`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from notation.places import Place
from notation.sheets import cells
from notation.sheets.applying.rows import HandRow
from notation.sheets.arithmetic import Line
from notation.statements.draft import Draft
from schemas import limits
from schemas.spelling import name_key


class PlayedHand(NamedTuple):
    hand_index: int
    hand: dict[str, Any]
    hand_row: HandRow
    playing: Sequence[str]  # by seat

    def cell_of(self, name: str) -> str | None:
        """The player's cell, or None if the player has no column."""
        column = self.hand_row.columns.get(name_key(name))
        return None if column is None else self.hand_row.row.cell(column)

    def place_of(self, name: str) -> Place:
        return self.hand_row.row.place(self.hand_row.columns.get(name_key(name), 0))


Hands: TypeAlias = list[PlayedHand]


def played_hands(draft: Draft, rows: Mapping[int, HandRow]) -> Hands:
    if not 0 < len(draft.data.get("players", ())) <= limits.PEOPLE:
        return []  # validation refuses the record
    return [
        PlayedHand(index, hand, rows[index], without(rows[index].at_table, hand.get("out", ())))
        for index, hand in enumerate(draft.data["hands"])
        if index in rows
    ]


def without(names: Sequence[str], out: Sequence[str]) -> Sequence[str]:
    keys = {*map(name_key, out)}
    return [name for name in names if name_key(name) not in keys] if keys else names


def numbers(written: Mapping[str, Any]) -> dict[str, int]:
    """The figures as integers, by name key. Unreadable figures are omitted."""
    figures = {name_key(name): cells.figure(str(text)) for name, text in written.items()}
    return {key: figure for key, figure in figures.items() if figure is not None}


def start_totals(draft: Draft) -> dict[str, int]:
    return numbers(draft.data.get("start", {}).get("totals", {}))


def lines(hands: Sequence[PlayedHand]) -> list[Line]:
    """A line for each hand that has figures."""
    figure_lines: list[Line] = []
    extras: Counter[str] = Counter()  # adjustments and awards since the previous line
    for _, hand, hand_row, playing in hands:
        entries = hand.get("adjustments", ())
        adjustments = [numbers({entry["player"]: entry["points"]}) for entry in entries]
        for adjustment in adjustments[: hand_row.adjustments]:
            extras.update(adjustment)
        if hand_row.has_figures:
            keys = [*map(name_key, without(playing, [*hand_row.marked_out]))]
            figure_lines.append(Line(keys, numbers(hand.get("points", {})), extras))
            extras = Counter()
        else:
            extras.update(numbers(hand.get("awarded") or hand.get("scores", {})))
        for adjustment in adjustments[hand_row.adjustments :]:
            extras.update(adjustment)
    return figure_lines
