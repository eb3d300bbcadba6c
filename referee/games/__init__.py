"""One file a game. Every game class in this folder that has a `slug` is offered."""

from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from referee.record import Record
from referee.rules.game import Game

GAMES: Mapping[str, type[Game]] = {
    rules.slug: rules
    for module in iter_modules(__path__)
    for rules in vars(import_module(f"{__name__}.{module.name}")).values()
    if isinstance(rules, type) and issubclass(rules, Game) and "slug" in vars(rules)
}


def set_up(rules: type[Game], seats: int, options: Mapping[str, Any]) -> Game:
    """The game for a table, with defaults for the options that it leaves out."""
    return _set_up(rules.slug, seats, tuple(options.items()))


def played_in(record: Record) -> Game:
    return _set_up(record.game, len(record.hands[0].line_up), tuple(record.options.items()))


@lru_cache(maxsize=64)
def _set_up(slug: str, seats: int, options: tuple[tuple[str, Any], ...]) -> Game:
    rules = GAMES[slug]
    return rules(seats, {rule.name: rule.default for rule in rules.house_rules} | dict(options))
