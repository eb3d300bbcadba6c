"""The same random hands on every run, for each game and number of players."""

import random

import pytest

from tests import croupier
from tests.helpers import check

every_table = pytest.mark.parametrize(("game", "seats"), croupier.TABLES)


def random_hands(game, seats, count=40, **kwargs):
    rng = random.Random(f"{game} {seats}")
    return [croupier.play(game, seats, rng, **kwargs) for _ in range(count)]


def forms(hand):
    """The hand as a record in each form that has its plays, with the deal and without."""
    kinds = ["moves", "named"] + ([] if hand.game == "chinese-ten" else ["tricks", "columns"])
    return [hand.record(kind, deal=deal) for kind in kinds for deal in (False, True)]


def with_revoke(game, doubtful, seats=4, **options):
    """A whole hand with one revoke, which is doubtful or certain."""
    rng = random.Random(0)
    while True:
        played = croupier.play(game, seats, rng, revoke=True, **options)
        (finding,) = check(played.record())["findings"]
        if finding["doubtful"] == doubtful:
            return played
