"""Convert the hands' figures into the lines that `Arithmetic` works on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from notation.sheets import cells
from notation.sheets.arithmetic import Line
from notation.sheets.results.absences import PlayedHand
from schemas.spelling import name_key


def numbers(written: Mapping[str, Any]) -> dict[str, int]:
    """The figures as integers, by name key. Unreadable figures are omitted."""
    figures = {name_key(name): cells.figure(str(text)) for name, text in written.items()}
    return {key: figure for key, figure in figures.items() if figure is not None}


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
            figures = numbers(hand["points"])
            is_evidence = len(figures) == len(hand["points"]) and "misdeal" not in hand
            figure_lines.append(Line([*map(name_key, playing)], figures, is_evidence, extras))
            extras = Counter()
        else:
            extras.update(numbers(hand.get("awarded") or hand.get("scores", {})))
        for adjustment in adjustments[hand_row.adjustments :]:
            extras.update(adjustment)
    return figure_lines
