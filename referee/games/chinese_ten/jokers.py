"""Five players, with two jokers. No source says how a joker captures, so only results count."""

from collections.abc import Collection

from referee.facts import Objection
from referee.rules.options import Option

PLAYERS = 5
VALUES = (10, 10)
OPTION = Option("jokers", "flag", False, adds_players=PLAYERS)


def objection_to(written_fields: Collection[str]) -> Objection | None:
    for field in ("moves", "captured", "deal", "layout", "stock"):
        if field in written_fields:
            return Objection(field, "jokers_need_result")
    return None
