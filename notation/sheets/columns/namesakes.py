"""Decide whether a heading such as Out or Substitute is a keyword or a player's name."""

from collections.abc import Sequence

from notation.sheets import cells
from notation.statements.keywords import META, Keyword
from referee.rules.game import Game
from schemas import spelling

# Stored sheets may have players with these names, so the names must not always be keywords.
_MAY_BE_NAMES = (
    *("players", "out", "substitute", "misdeal"),
    *("scores", "red_fives", "subtotal", "waived"),
)


def is_a_name(
    heading: Keyword,
    texts: Sequence[str],
    is_mentioned: bool,
    names: Sequence[str],
    game: type[Game] | None,
) -> bool:
    """`texts` are the column's cells, and `names` are the other headings that may be players."""
    if heading.word not in _MAY_BE_NAMES:
        # Kiri and Sir are names, as well as words for trumps.
        may_be = heading.word == "trump" or (heading.word in META and is_mentioned)
        return may_be and cells.mostly(cells.is_figure, texts)
    counts = game.player_counts if game else (0,)
    # An empty column gives no evidence, so it is a player's only if the game is short of players.
    if 0 < len(names) < (counts[0] if all(map(cells.is_dash, texts)) else min(counts)):
        return True
    if heading.name is not None:
        return spelling.name_key(heading.name) not in map(spelling.name_key, names)
    marks = spelling.YES | spelling.NO if heading.word == "misdeal" else ()
    return is_mentioned or any(
        cells.heading(text) not in marks and (cells.is_figure(text) or cells.is_card(text))
        for text in texts
    )
