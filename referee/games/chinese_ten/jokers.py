"""Five players, with two jokers. No source says how a joker captures, so only results count."""

from collections.abc import Iterator

from referee.facts import Objection
from referee.record import Hand
from referee.rules.options import Option

PLAYERS = 5
VALUES = (10, 10)
OPTION = Option("jokers", "flag", False, adds_players=PLAYERS)


def objections(hand: Hand) -> Iterator[Objection]:
    fields = ("moves", "captured", "deal", "layout", "stock")
    for field in [field for field in fields if getattr(hand, field)][:1]:
        yield Objection(field, "jokers_need_result")
