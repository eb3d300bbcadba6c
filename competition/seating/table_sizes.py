"""Divide a number of players into tables that the game allows."""

from collections.abc import Mapping
from typing import Any

from referee.games import set_up
from referee.rules.game import Game
from schemas.problems import Refusal, fault

_USUAL_SIZE = 4


def playable(rules: type[Game], options: Mapping[str, Any]) -> list[int]:
    """The numbers of players that suit these house rules, with the default size first."""
    counts = sorted(rules.allowed_player_counts(options), key=lambda count: count != _USUAL_SIZE)
    return [n for n in counts if not any(set_up(rules, n, options).option_objections())]


def check_size(rules: type[Game], options: Mapping[str, Any], size: int | None) -> int:
    """Returns the size, or the default. Raises `Refusal`."""
    allowed = playable(rules, options)
    if size is not None and size not in allowed:
        problem = fault("wrong_table_size", game=rules.name, allowed=tuple(sorted(allowed)))
        raise Refusal("invalid_request", problem.under("table_size"))
    return size or allowed[0]


def divide(
    rules: type[Game], options: Mapping[str, Any], players: int, size: int | None
) -> list[int]:
    """The size of each table, smallest first. Anyone left over has a bye. Raises `Refusal`."""
    wanted = check_size(rules, options, size)
    by_card = set_up(rules, wanted, options).cards_known
    allowed = [
        n for n in playable(rules, options) if set_up(rules, n, options).cards_known >= by_card
    ]
    allowed = [size] if size else [n for n in allowed if n != rules.short_handed]
    if players < min(allowed):
        problem = fault("too_few_to_seat", found=players, least=min(allowed))
        raise Refusal("invalid_request", problem.under("players"))
    step = 2 if rules.paired else 1
    seated = players - players % step
    while True:
        fewest = max(seated // wanted, 1)
        for tables in (fewest, fewest + 1):
            if set(sizes := _spread(seated, tables, step)) <= set(allowed):
                return sizes
        if not rules.fixed_seats and wanted != rules.short_handed:  # some take turns to sit out
            return _spread(seated, fewest, step)
        seated -= step


def _spread(players: int, tables: int, step: int) -> list[int]:
    each, extra = divmod(players // step, tables)
    return [each * step] * (tables - extra) + [(each + 1) * step] * extra
