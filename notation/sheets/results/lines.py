"""The figures of the hands that have been read, in the form that the arithmetic takes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from notation.places import Place
from notation.sheets import cells
from notation.sheets.arithmetic import Line
from notation.sheets.results.absences import Played
from notation.statements.draft import Draft
from schemas.spelling import name_key


def numbers(written: Mapping[str, Any]) -> dict[str, int]:
    """By each name's key, and without those that are misspelt."""
    figures = {name_key(name): cells.figure(str(text)) for name, text in written.items()}
    return {key: figure for key, figure in figures.items() if figure is not None}


def first_figure(draft: Draft, one: Played) -> Place:
    return draft.places["hands", one.place, "points"]


def lines(sheet: Sequence[Played]) -> list[Line]:
    """For the hands that have figures."""
    found: list[Line] = []
    besides: Counter[str] = Counter()
    for _, hand, written, playing in sheet:
        adjustments = [numbers({a["player"]: a["points"]}) for a in hand.get("adjustments", ())]
        for adjustment in adjustments[: written.adjustments]:
            besides.update(adjustment)
        if written.has_figures:
            figures = numbers(hand["points"])
            is_evidence = len(figures) == len(hand["points"]) and "misdeal" not in hand
            found.append(Line([*map(name_key, playing)], figures, is_evidence, besides))
            besides = Counter()
        else:
            besides.update(numbers(hand.get("awarded") or hand.get("scores", {})))
        for adjustment in adjustments[written.adjustments :]:
            besides.update(adjustment)
    return found
