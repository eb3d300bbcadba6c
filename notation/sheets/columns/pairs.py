"""Recognise columns for fixed partners, with headings such as "Anna & Cleo"."""

import re
from collections.abc import Mapping, Sequence

from notation.sheets.columns.candidates import Candidate
from notation.statements import phrases
from referee.rules.game import Game
from schemas import limits, spelling

Pairs = Mapping[int, Sequence[str]]  # the two names, by column
# と means "and" only between kanji. Among kana, it is part of a name.
_JAPANESE_AND = re.compile("[・、]|(?<=[\u3400-\u9fff])と(?=[\u3400-\u9fff])")


def find(candidates: Sequence[Candidate], game: type[Game] | None) -> Pairs:
    """Find the pairs' columns. Returns {} if each could be one player's, as a name may have "&"."""
    if game is None or not game.paired:
        return {}
    pairs = {
        col.index: names
        for col in candidates
        if len(names := _names(col.heading[: limits.NAME_LENGTH * 3])) == 2
    }
    filled = sum(col.kind == "name" and col.has_entries for col in candidates)
    fits_only_as_pairs = 2 * len(pairs) in game.player_counts and filled not in game.player_counts
    return pairs if fits_only_as_pairs else {}


def _names(heading: str) -> list[str]:
    names = phrases.joined_names(heading)
    return names if names[1:] else phrases.joined_names(_JAPANESE_AND.sub("&", heading))


def in_order_of_play(pairs: Pairs) -> list[str]:
    """List the players so that partners sit opposite each other."""
    return [names[index] for index in (0, 1) for names in pairs.values()]


def sit_opposite(pair: Sequence[str], players: Sequence[str]) -> bool:
    keys = [*map(spelling.name_key, players)]
    seats = [keys.index(key) for key in map(spelling.name_key, pair) if key in keys]
    return len(seats) == 2 and abs(seats[0] - seats[1]) * 2 == len(keys)
