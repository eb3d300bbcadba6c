"""Convert the hands' figures into the lines that `Arithmetic` works on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from notation.places import Place
from notation.sheets import cells
from notation.sheets.arithmetic import Line
from notation.sheets.results.absences import PlayedHand
from notation.statements.draft import Draft
from schemas.spelling import name_key


def numbers(written: Mapping[str, Any]) -> dict[str, int]:
    """The figures as integers, by name key. Unreadable figures are omitted."""
    figures = {name_key(name): cells.figure(str(text)) for name, text in written.items()}
    return {key: figure for key, figure in figures.items() if figure is not None}


def figures_place(draft: Draft, played: PlayedHand) -> Place:
    return draft.places["hands", played.hand_index, "points"]


def lines(hands: Sequence[PlayedHand]) -> list[Line]:
    """A line for each hand that has figures."""
    figure_lines: list[Line] = []
    extras: Counter[str] = Counter()
    for _, hand, hand_row, playing in hands:
        adjustments = [
            numbers({item["player"]: item["points"]}) for item in hand.get("adjustments", ())
        ]
        for adjustment in adjustments[: hand_row.adjustments]:
            extras.update(adjustment)
        if hand_row.has_figures:
            figures = numbers(hand["points"])
            is_evidence = len(figures) == len(hand["points"]) and "misdeal" not in hand
            figure_lines.append(Line([*map(name_key, playing)], figures, is_evidence, extras))
            extras = Counter()
        else:
            extras.update(numbers(hand.get("awarded") or hand.get("scores", {})))
        for adjustment in adjustments[hand_row.adjustments :]:
            extras.update(adjustment)
    return figure_lines
