"""The requests about printed sheets and photos of them."""

import re
from functools import partial
from typing import Any

from schemas import limits, spelling
from schemas.fields import Parsed, Request, between, list_of, load, one_of
from schemas.record import kinds, shapes, values

PAPERS = {"A4": (595.28, 841.89), "Letter": (612.0, 792.0)}  # width and height, in points
DEFAULT_PAPER = "A4"
_CELLS = 8_000  # more than the largest sheet has


def paper(text: str) -> str:
    return one_of("paper", list(PAPERS))(text.capitalize())


rows = between(1, limits.SHEET_HANDS)


def pages(text: str) -> list[int]:
    """Page numbers, such as 3,4."""
    words = re.split(r"[,\s]+", text.strip())
    values.within(len(words), limits.PHOTO_PAGES, "entries")
    return list(dict.fromkeys(map(between(1, limits.NUMBER), words)))


def _value(value: Any) -> int:
    return value if isinstance(value, bool) else spelling.number(value)


class CheckedCellSchema(Request):
    """What a person says is in one box. The first four fields are as in the photo's `cells`."""

    hand = kinds.Count("The hand's number, or null for a penalty or a total.")
    player = Parsed(values.short_text, shapes.TEXT, "Whose box it is.")
    field = Parsed(values.short_text, shapes.TEXT, "What the box is for.", required=True)
    choice = Parsed(values.short_text, shapes.TEXT, "The suit or the card of a tick box, or twice.")
    value = Parsed(
        _value,
        shapes.either({"type": "integer"}, {"type": "boolean"}),
        "The figure, or whether the box is ticked.",
    )


class CheckedSheetSchema(Request):
    code = Parsed(values.text, shapes.TEXT, "The photo's `sheet.code`.", required=True)
    players = kinds.People("Other names for the sheet's players, in the same order.")
    cells = Parsed(
        list_of(partial(load, CheckedCellSchema), _CELLS, "entries"),
        shapes.list_of("CheckedCell"),
        "The boxes. Any that are left out are empty.",
        required=True,
    )
