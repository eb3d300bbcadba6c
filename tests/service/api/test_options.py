"""House rules that are given in the `options` query parameter."""

import json

import pytest

from tests.helpers import EXAMPLES, record, repair_ids

MADE = record("kaali-teeri", {"bidder": "Anna", "bid": 160, "partners": [], "made": True})
BONUS = {"options": "Bidder bonus 20, scoring double_bidder"}


def test_options_are_part_of_a_verdicts_id(api):
    totals = [api.post(json=MADE, params=query).json()["totals"] for query in ({}, BONUS, {})]
    assert [total["Anna"] for total in totals] == [160, 340, 160]


def test_options_fill_in_only_what_the_file_leaves_out(api):
    played = MADE | {"options": {"bidder_bonus": 5, "scoring": None}}
    assert api.post(json=played, params=BONUS).json()["totals"]["Anna"] == 325


def test_options_for_another_game_are_left_out(api):
    queries = [BONUS | {"options_for": game} for game in ("Kaali Teeri", "etori")]
    totals = [api.post(json=MADE, params=query).json()["totals"] for query in queries]
    assert [total["Anna"] for total in totals] == [340, 160]


def test_batches_and_standings_take_options(api):
    batch = {"json": {"records": [MADE]}, "params": BONUS}
    (result,) = api.post("/v1/batches", **batch).json()["results"]
    leader = api.post("/v1/standings", **batch).json()["standings"][0]
    assert result["verdict"]["totals"]["Anna"] == leader["total"] == 340


def test_a_repair_does_not_write_the_options_into_the_text(api):
    text, query = (EXAMPLES / "pik-dame-slip.txt").read_text(), {"options": "target 500"}
    verdict = api.post(data=text.encode(), params=query).json()
    (finding,) = verdict["findings"]
    query |= {"hand": finding["hand"], "repair": repair_ids(verdict, finding["hand"] - 1)[0]}
    corrected = api.post("/v1/repairs", data=text.encode(), params=query).json()["text"]
    assert (len(corrected.splitlines()), "target" in corrected) == (len(text.splitlines()), False)


def test_a_games_blanks_take_options(api):
    game = api.get("/v1/games/kaali-teeri?options=packs+2,cards_each+8").json()
    _, options, header, *_ = game["templates"]["play-sheet"].splitlines()
    assert (options, header.count("Player ")) == ('Options,"packs 2, cards_each 8"', 7)
    assert [game["options"][name]["default"] for name in ("max_bid", "removed")] == [500, None]
    assert api.get("/v1/games/etori?options=packs+2").status_code == 422


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("bidder_bonsu 20", "unknown_option"),
        ("stones 3", "unknown_option"),
        ("packs", "not_an_option"),
        ("packs two", "not_a_number"),
        ("packs 1, packs 2", "key_repeated"),
        ("cards_each 20", "no_such_deal"),
    ],
)
@pytest.mark.parametrize("body", [json.dumps(MADE), "Game: Kaali Teeri\nPlayers: A, B, C, D"])
def test_a_faulty_option_is_blamed_on_the_query_parameter(api, body, options, code):
    answer = api.post(data=body, params={"options": options})
    (error,) = answer.json()["errors"]
    assert (answer.status_code, error["parameter"], error["code"]) == (422, "options", code)


def test_the_error_names_the_option(api):
    answer = api.post(json=MADE, params={"options": "packs 2, bidder_loses -1"}).json()
    assert answer["detail"] == "Bidder loses: Expected 0 or more, but found -1."
