"""Leagues store these keys, so a new house rule mustn't change them."""

import pytest

from competition import copy_keys
from referee.games import GAMES
from referee.match import judge
from schemas.record import loading
from service.usecases.game_descriptions import example

STORED = {
    "chinese-ten": "7b52fce585597532cf09093498946e72",
    "etori": "9914c1029674b7b9964f5b675db95049",
    "kaali-teeri": "0799df463c86152d5ce8f9d013921710",
    "kakeya-toranpu": "d6d4b7d6c5556e817991c4330f9364c7",
    "pik-dame": "e668807676308d9fdc3111c3fb95c292",
    "two-ten-jack": "0ecfd1d5260f13e1bdef1718d247a21b",
}


def digest(game, **options):
    return copy_keys.digest(judge(loading.load(example(GAMES[game]) | {"options": options})))


@pytest.mark.parametrize("game", STORED)
def test_a_match_keeps_its_key(game):
    assert digest(game) == STORED[game]


def test_a_newer_option_counts_only_when_it_is_in_use():
    assert digest("pik-dame", revoke_penalty=0) == STORED["pik-dame"]
    assert digest("pik-dame", revoke_penalty=5) != STORED["pik-dame"]
