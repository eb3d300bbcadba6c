"""Tell a column such as Out or Substitute from that of a player who is called so."""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

from languages.vocabulary import NO, YES
from notation.sheets.grids import Row
from notation.statements.keywords import Keyword
from schemas import spelling
from schemas.problems import Unreadable

KEYWORDS = ("players", "out", "substitute", "misdeal", "scores")


def is_player(
    found: Keyword, label: str, own: Sequence[str], others: Iterable[str], players: Collection[str]
) -> bool:
    """In a sheet with no Players row. `own` are its cells, and `others` those that name people."""
    if found.name is not None:
        return spelling.name_key(found.name) not in map(spelling.name_key, players)
    marks = YES | NO if found.word == "misdeal" else ()
    if any(_is_figure_or_card(text) and spelling.plain(text) not in marks for text in own):
        return True
    mention = re.compile(rf"\b{re.escape(spelling.plain(label))}\b")
    return any(mention.search(spelling.plain(text)) for text in others)


def cells(rows: Sequence[Row], columns: Collection[int]) -> list[str]:
    return [text for row in rows for at, text in enumerate(row.cells) if text and at in columns]


def _is_figure_or_card(text: str) -> bool:
    for read in (spelling.number, spelling.move):
        with suppress(Unreadable):
            read(text)
            return True
    return False
