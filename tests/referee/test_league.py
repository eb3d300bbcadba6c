"""What a league adds up for each player."""

from dataclasses import astuple

from referee.match import judge
from referee.season.league import League
from schemas.record import loading
from tests.helpers import record


def test_matches_add_up_and_an_illegal_play_counts_against_its_player_alone():
    won = {"points": {"Anna": 12, "Ben": 4}}
    wrong_trump, wrong_dealer = {"trump": "D", **won}, {"dealer": "Anna", **won}
    league = League(str.casefold)
    for options in ({"stones": 4}, {"stones": 9}):
        played = record("kakeya-toranpu", wrong_trump, wrong_dealer, options=options)
        league.add(judge(loading.load(played)))
    assert [(rank, *astuple(entry)) for rank, entry in league.ranked(by_wins=False)] == [
        (1, "Anna", 8, 2, 1, 4, 2, 0),
        (1, "Cleo", 8, 2, 1, 4, 0, 0),
        (3, "Ben", -8, 2, 0, 4, 0, 0),
        (3, "Dev", -8, 2, 0, 4, 0, 0),
    ]
