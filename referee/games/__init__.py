"""Find and set up the games. Every game class in this folder that has a `slug` is offered."""

from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from referee.record import LineUp, Record
from referee.rules.game import Game

GAMES: Mapping[str, type[Game]] = {
    rules.slug: rules
    for module in iter_modules(__path__)
    for rules in vars(import_module(f"{__name__}.{module.name}")).values()
    if isinstance(rules, type) and issubclass(rules, Game) and "slug" in vars(rules)
}


def set_up(rules: type[Game], seats: int, options: Mapping[str, Any]) -> Game:
    """Return the game for this many seats, with defaults for the options that are not given."""
    return _set_up(rules.slug, seats, tuple(options.items()))


def seats_for(rules: type[Game], people: int, options: Mapping[str, Any]) -> int:
    """Return how many of `people` are likely to play: the most that the game and pack allow."""
    counts = sorted(rules.likely_player_counts(people, options), reverse=True)
    fullest = set_up(rules, counts[0], options)  # the game with the most seats
    for game in (set_up(rules, count, options) for count in counts):
        if game.cards_known == fullest.cards_known and not any(game.option_objections()):
            return game.seats
    return fullest.seats


def played_in(record: Record, line_up: LineUp | None = None) -> Game:
    """Return the game for one of the record's line-ups: by default, its opening line-up."""
    seats = (line_up or record.opening).seats
    return _set_up(record.game, seats, tuple(record.options.items()))


@lru_cache(maxsize=256)
def _set_up(slug: str, seats: int, options: tuple[tuple[str, Any], ...]) -> Game:
    return GAMES[slug](seats, dict(options))
