"""Tell a column such as Out or Substitute from that of a player who is called so."""

from collections.abc import Mapping, Sequence

from languages.vocabulary import NO, YES
from notation.sheets import cells
from notation.sheets.columns.candidates import Candidate
from notation.statements.keywords import Keyword
from referee.rules.game import Game
from schemas import spelling

# A sheet may have had a player of these names before they were keywords.
_MAY_BE_NAMES = ("players", "out", "substitute", "misdeal", "scores", "red_fives", "subtotal")


def among(
    headed: Mapping[int, Keyword],
    columns: Sequence[Candidate],
    names: Sequence[str],
    game: type[Game] | None,
) -> list[Candidate]:
    """Those of the `columns`, each `headed` by a keyword, that may be players' after all."""
    counts = game.player_counts if game else (0,)
    keys = {*map(spelling.name_key, names)}

    def is_player(column: Candidate, found: Keyword) -> bool:
        own = [text for text in column.texts if text]
        if found.word not in _MAY_BE_NAMES:
            # Kiri and Sir are names, as well as words for trumps.
            has_figures = cells.mostly(cells.is_figure, own)
            return has_figures and (found.word == "trump" or column.is_named)
        # An empty column says nothing itself, so it is a player's if the game is short of one.
        if 0 < len(keys) < (counts[0] if all(map(cells.is_dash, own)) else min(counts)):
            return True
        if found.name is not None:
            return spelling.name_key(found.name) not in keys
        marks = YES | NO if found.word == "misdeal" else ()
        return column.is_named or any(
            cells.heading(text) not in marks and (cells.is_figure(text) or cells.is_card(text))
            for text in own
        )

    return [column for column in columns if is_player(column, headed[column.column])]
