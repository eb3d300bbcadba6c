"""With `hands_each`, a larger table plays on until everyone has had the same number of hands."""

import json
from collections import Counter

import pytest

PEOPLE = ["Anna", "Ben", "Cleo", "Dev", "Emi", "Farid", "Gus"]


def judged(app, chairs, hands, each=4, **more):
    match = {"game": "pik-dame", "players": PEOPLE[:chairs], "hands": hands}
    return app.post(json=match | {"options": {"hands_each": each}} | more).json()


def standings(app, match):
    return app.post("/v1/standings", files={"file": ("match.json", json.dumps(match))}).json()


def outs(verdict):
    return [sorted({*verdict["players"]} - {*hand["players"]}) for hand in verdict["hands"]]


@pytest.mark.parametrize("chairs", [4, 5, 6, 7])
def test_everyone_plays_the_same_number_of_hands(app, chairs):
    hands = [{"awarded": {}}] * (2 * chairs)
    verdict = judged(app, chairs, hands, each=8)
    sat_out = Counter(name for out in outs(verdict) for name in out)
    assert {len(hands) - sat_out[name] for name in PEOPLE[:chairs]} == {8}
    assert verdict["finished"] and not judged(app, chairs, hands[1:], each=8)["finished"]
    codes = [item["code"] for item in judged(app, chairs, [*hands, hands[0]], each=8)["findings"]]
    assert "hand_after_match_end" in codes


def test_the_dealer_sits_out_and_a_misdeal_is_dealt_again(app):
    hands = [{"dealer": "Ben", "points": {"Anna": 67}}, {"misdeal": True}]
    hands += [{"points": {"Anna": 67}}] * 2
    verdict = judged(app, 5, hands)
    assert outs(verdict) == [["Ben"], ["Cleo"], ["Cleo"], ["Dev"]]
    assert verdict["valid"]


@pytest.mark.parametrize("anna", [{}, {"Anna": 0}])
def test_figures_show_who_sat_out_if_another_player_dealt_first(app, anna):
    first = {"points": {"Ben": 20, "Cleo": 20, "Dev": 20, "Emi": 7} | anna}
    verdict = judged(app, 5, [first, {"points": {"Anna": 67}}])
    assert (outs(verdict), verdict["valid"]) == ([["Anna"], ["Ben"]], True)


def test_totals_alone_are_checked_against_the_longer_match(app):
    def is_valid(total):
        return judged(app, 5, [], each=8, totals={"Emi": total})["valid"]

    assert (is_valid(670), is_valid(536)) == (True, False)


def test_a_number_that_five_cannot_share_is_refused(app):
    (error,) = judged(app, 5, [], each=6)["errors"]
    assert error["pointer"] == "/options/hands_each"
    assert "4 or 8" in error["message"]
    assert judged(app, 4, [], each=6)["valid"]


def test_a_log_and_a_sheet_can_use_it(app):
    log = "Game: Pik Dame\nOptions: hands_each 4\nPlayers: Anna, Ben, Cleo, Dev, Emi\n"
    log += "".join(f"Hand {n + 1}\nPoints: {PEOPLE[n]} 67\n" for n in range(5))
    sheet = "Game,Pik Dame\nOptions,hands_each 4\nHand,Anna,Ben,Cleo,Dev,Emi\n"
    sheet += "1,67,0,0,0,\n2,,67,0,0,0\n3,0,,67,0,0\n4,0,0,,67,0\n5,0,0,0,,67\n"
    for text in (log, sheet):
        verdict = app.post(data=text).json()
        assert outs(verdict) == [["Emi"], ["Anna"], ["Ben"], ["Cleo"], ["Dev"]]
        assert verdict["finished"]


@pytest.mark.parametrize(
    "hand",
    [
        {"scores": {"Anna": 0, "Ben": 0, "Cleo": 60, "Dev": 0, "Emi": 0, "Farid": 7}},
        {"leader": "Ben", "tricks": [{"Ben": "7S", "Cleo": "8S", "Emi": "9S", "Farid": "10S"}]},
    ],
)
def test_nobody_who_played_is_taken_to_have_sat_out(app, hand):
    verdict = judged(app, 6, [hand])
    assert (outs(verdict), verdict["valid"]) == ([["Anna", "Dev"]], True)


@pytest.mark.parametrize(
    ("sat_out", "fewer"),
    [
        (["Emi", "Anna", "Ben", "Cleo", "Dev"], []),
        (["Emi", "Dev", "Ben", "Cleo", "Dev"], ["Dev"]),
        (["Emi", "Dev", "Dev"], []),  # it is still being played
    ],
)
def test_the_standings_warn_of_a_player_who_sat_out_too_often(app, sat_out, fewer):
    hands = [{"out": [name], "awarded": {}} for name in sat_out]
    match = {"game": "pik-dame", "players": PEOPLE[:5], "options": {"hands_each": 4}}
    warnings = standings(app, match | {"hands": hands})["warnings"]
    assert [warning["code"] for warning in warnings] == ["turns_uneven"] * len(fewer)
    assert all(f"but {name} played fewer" in warnings[0]["message"] for name in fewer)


def test_a_match_that_reaches_its_target_early_has_no_uneven_turns(app):
    match = {"game": "pik-dame", "players": PEOPLE[:5], "hands": [{"points": {"Anna": 67}}]}
    match["options"] = {"hands_each": 4, "target": 50}
    answer = standings(app, match)
    assert (answer["standings"][0]["wins"], answer["warnings"]) == (1, [])
