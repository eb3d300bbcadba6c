"""Tell a column such as Out or Substitute from that of a player who is called so."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from languages.vocabulary import NO, YES
from notation.sheets.grids import Row
from notation.statements import phrases
from notation.statements.keywords import PLAYER, Keyword
from referee.rules.game import Game
from schemas import spelling
from schemas.problems import Unreadable

_CELLS_SAMPLED = 100
_MAY_BE_NAMES = ("players", "out", "substitute", "misdeal", "scores", "red_fives", "subtotal")


def among(
    statements: Mapping[int, Keyword],
    players: Mapping[int, str],
    header: Row,
    body: Sequence[Row],
    game: type[Game] | None,
) -> list[int]:
    """The columns, of those headed by a keyword, that are players' after all."""
    doubtful = {at: found for at, found in statements.items() if found.word in _MAY_BE_NAMES}
    if not doubtful:
        return []
    naming = {at for at, found in statements.items() if found.word in (*PLAYER, "partners")}
    mentions = spelling.plain(", ".join(_cells(body, naming - doubtful.keys())))
    counts = game.player_counts if game else (0,)
    names = {*map(spelling.name_key, players.values())}

    def is_player(column: int, found: Keyword) -> bool:
        own, label = _cells(body, [column]), spelling.plain(header.cells[column])
        # An empty column says nothing itself, so it is a player's if the game is short of one.
        if 0 < len(names) < (counts[0] if all(map(phrases.is_nothing, own)) else min(counts)):
            return True
        if found.name is not None:
            return spelling.name_key(found.name) not in names
        marks = YES | NO if found.word == "misdeal" else ()
        if any(
            spelling.plain(text) not in marks and _is_figure_or_card(text)
            for text in own[:_CELLS_SAMPLED]
        ):
            return True
        return bool(re.search(rf"\b{re.escape(label)}\b", mentions))

    return [column for column, found in doubtful.items() if is_player(column, found)]


def _cells(rows: Sequence[Row], columns: Collection[int]) -> list[str]:
    return [
        row.cells[at] for row in rows for at in columns if at < len(row.cells) and row.cells[at]
    ]


def _is_figure_or_card(text: str) -> bool:
    for read in (spelling.number, spelling.move):
        with suppress(Unreadable):
            read(text)
            return True
    return False
