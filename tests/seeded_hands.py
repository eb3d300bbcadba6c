"""The same random hands on every run, for each game and number of players."""

import random

import pytest

from tests import croupier

every_table = pytest.mark.parametrize(("game", "seats"), croupier.TABLES)


def random_hands(game, seats, count=40, **kwargs):
    rng = random.Random(f"{game} {seats}")
    return [croupier.play(game, seats, rng, **kwargs) for _ in range(count)]


def forms(hand):
    """The hand as a record in each form that has its plays, with the deal and without."""
    kinds = ["moves", "named"] + ([] if hand.game == "chinese-ten" else ["tricks", "columns"])
    return [hand.record(kind, deal=deal) for kind in kinds for deal in (False, True)]
