"""A match is written one hand at a time, by several writers at once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api_spec import assert_fits
from tests.service.storage.league_client import (
    HANDS,
    SHEET,
    League,
    pik_dame,
    points,
    status_and_code,
)

FOUR = ["Anna", "Ben", "Cleo", "Dev"]


def result_of(league):
    (listed,) = league.get("/matches").json()["matches"]
    return listed["results"][0]


def test_a_new_hand_is_a_201_and_the_same_again_is_a_200(league):
    key = league.table_key("t1", FOUR)
    for place, hand in enumerate(HANDS, 1):
        assert league.put_hand("t1", place, hand, key).status_code == 201
    respelt = {"points": {"dev": 28, "ANNA": 20, "Ben": 31, "Cleo": -12}}
    again = league.put_hand("t1", 1, respelt, key)
    assert (again.status_code, again.json()["kept"]["version"]) == (200, 3)
    assert league.totals() == {"Anna": 41, "Ben": 86, "Cleo": 33, "Dev": 41}
    record = league.get("/matches/t1/record", key)
    assert record.json() == {"game": "pik-dame", "players": FOUR, "hands": HANDS}
    assert record.headers["ETag"] == again.json()["kept"]["etag"]
    assert_fits(again.json(), "KeptVerdict")
    assert_fits(league.get("/matches/t1/hands", key).json(), "HandList")


def test_writers_conflict_only_over_the_same_hand(league):
    league.put("t1", pik_dame(*HANDS[:2]))
    record = league.get("/matches/t1/record", "scorer")
    first, second = (league.get(f"/matches/t1/hands/{place}", "scorer") for place in (1, 2))
    assert first.json() == HANDS[0]
    assert status_and_code(league.put_hand("t1", 1, points(67))) == (428, "hand_exists")
    assert league.put_hand("t1", 1, points(67), over=first).status_code == 200
    for stale in (first, record, second):
        refused = league.put_hand("t1", 1, points(0, 67), over=stale)
        assert status_and_code(refused) == (412, "changed_meanwhile")
    # The record has changed since, but not in this hand.
    assert league.put_hand("t1", 2, points(0, 0, 67), over=record).status_code == 200
    assert league.put_hand("t1", 3, points(0, 0, 0, 67), over=record).status_code == 201
    assert league.totals() == {"Anna": 67, "Ben": 0, "Cleo": 67, "Dev": 67}


def test_a_hand_that_does_not_fit_says_where_and_changes_nothing(league):
    assert status_and_code(league.put_hand("t1", 1, HANDS[0])) == (422, "match_needs_players")
    assert league.put_hand("t1", 1, HANDS[0], players=", ".join(FOUR)).status_code == 201
    for place in (0, 3, 10**30):
        assert status_and_code(league.put_hand("t1", place, HANDS[1])) == (409, "hand_not_next")
    (error,) = league.put_hand("t1", 2, {"points": {"Zed": 67}}).json()["errors"]
    assert (error["code"], error["pointer"]) == ("unknown_player", "/points/Zed")
    assert league.put_hand("t1", 2, [1]).status_code == 422
    assert status_and_code(league.get("/matches/t1/hands/2", "scorer")) == (
        404,
        "hand_not_in_match",
    )
    assert len(league.files("t1")) == 1


def test_a_hand_fills_the_empty_hand_that_says_play_goes_on(league):
    league.put("t1", pik_dame(HANDS[0], {}))
    assert league.put_hand("t1", 2, HANDS[1]).status_code == 201
    assert league.get("/matches/t1/record", "scorer").json()["hands"] == HANDS[:2]


def test_a_hand_can_be_added_to_a_sheet_and_the_league_can_still_change_its_rules(club):
    league = League.make(club, options="hands 8")
    before = league.put("t3.csv", SHEET).json()
    hand = points(67, players=before["players"])
    after = league.put_hand("t3.csv", len(before["hands"]) + 1, hand).json()
    first = before["players"][0]
    assert after["totals"] == before["totals"] | {first: before["totals"][first] + 67}
    league.patch(options="hands 6", apply_to_earlier=True)
    assert league.get("/matches/t3.csv/record", "scorer").json()["options"] == {"hands": 6}


def test_a_substitute_joins_with_a_hand(league):
    league.put("t1", pik_dame(HANDS[0]))
    at_table = ["Anna", "Ben", "Cleo", "Emi"]
    league.put_hand("t1", 2, {"players": at_table, "points": {"Emi": 67}}).raise_for_status()
    assert (league.totals()["Dev"], league.totals()["Emi"]) == (28, 67)


def test_all_the_hands_can_be_replaced_without_losing_the_rest_of_the_record(league):
    saved = league.put("t1", pik_dame(*HANDS, meta={"venue": "Hall"}, ids={"Anna": "a1"}))
    key, body = league.table_key("t1"), {"players": FOUR, "hands": HANDS[1:]}
    seen = league.get("/matches/t1/record", key).json()
    assert "meta" not in seen and "ids" not in seen
    assert league.request("PUT", "/matches/t1/hands", key, json=body).status_code == 428
    headers = {"If-Match": saved.headers["ETag"]}
    answer = league.request("PUT", "/matches/t1/hands", key, headers, json=body)
    assert (answer.status_code, answer.json()["meta"]) == (200, None)
    whole = league.get("/matches/t1/record", "scorer").json()
    assert (whole["meta"], whole["ids"], whole["hands"]) == (
        {"venue": "Hall"},
        {"Anna": "a1"},
        HANDS[1:],
    )


def test_a_corrected_file_can_keep_the_hands_that_were_added_meanwhile(league):
    seen = league.put("t1", pik_dame(HANDS[0], {}))
    league.put_hand("t1", 2, HANDS[1])
    sheet = b"Hand,Anna,Ben,Cleo,Dev\n1,67,0,0,0\nTotal,67,0,0,0"
    assert league.put("t1", sheet, over=seen).status_code == 412
    for _ in ("sent", "sent again"):
        verdict = league.put("t1", sheet, over=seen, keep_new_hands="true").json()
        assert (verdict["totals"]["Anna"], verdict["valid"]) == (58, True)
        assert (verdict["kept"]["in_play"], verdict["kept"]["version"]) == (True, 3)
    other = league.put("t1", pik_dame(points(0, 67)), over=seen, keep_new_hands="true")
    assert status_and_code(other) == (412, "changed_meanwhile")


def test_only_the_matchs_writers_read_its_record(league):
    league.put("t1", pik_dame(*HANDS))
    for path in ("record", "hands", "hands/1", "decisions"):
        keys = None, league.table_key("t2"), league.table_key("t1"), "scorer", "director"
        statuses = [league.get(f"/matches/t1/{path}", key).status_code for key in keys]
        assert statuses == [401, 403, 200, 200, 200]


def test_a_match_is_in_play_until_its_totals_are_confirmed_and_is_then_locked(league):
    key = league.table_key("t1", FOUR)
    verdict = league.put_hand("t1", 1, HANDS[0], key).json()
    assert (verdict["winners"], result_of(league)["status"]) == ([], "provisional")
    league.decide("t1", "penalty", player="Ben", points=-10)
    assert status_and_code(league.confirm("t1", verdict["totals"], key)) == (412, "totals_differ")
    totals = verdict["totals"] | {"Ben": 21}
    for _ in range(2):
        assert league.confirm("t1", totals, key).json()["confirmed"] is True
    assert (league.get("/matches/t1").json()["winners"], result_of(league)["status"]) == (
        ["Dev"],
        "counted",
    )
    assert status_and_code(league.put_hand("t1", 2, HANDS[1], key)) == (409, "match_confirmed")
    assert status_and_code(league.put("t1", pik_dame(), key)) == (409, "match_confirmed")
    league.patch("/matches/t1", confirmed=False)
    assert league.put_hand("t1", 2, HANDS[1], key).status_code == 201


def test_confirming_drops_a_last_hand_that_was_never_played_but_not_its_penalty(league):
    late = {"adjustments": [{"player": "Ben", "points": -5}]}
    totals = league.put("t1", pik_dame(HANDS[0], {"misdeal": True}, late)).json()["totals"]
    league.confirm("t1", totals).raise_for_status()
    verdict = league.get("/matches/t1").json()
    assert (verdict["winners"], verdict["totals"]["Ben"]) == (["Dev"], 26)


def test_a_match_that_reaches_its_length_is_final_at_once(club):
    league = League.make(club, options="hands 2")
    key = league.table_key("t1", FOUR)
    winners = [league.put_hand("t1", n, HANDS[n - 1], key).json()["winners"] for n in (1, 2)]
    assert (winners, result_of(league)["status"]) == ([[], ["Ben"]], "counted")


def test_the_list_of_matches_has_what_a_results_page_needs(league):
    league.put("t1", pik_dame(*HANDS, meta={"date": "13.11.2026", "Round": "Final", "table": 4}))
    league.decide("t1", "penalty", player="Ben", points=-50)
    result = result_of(league)
    assert (result["date"], result["round"], result["table"]) == ("2026-11-13", "Final", "4")
    assert result["totals"] == {"Anna": 41, "Ben": 36, "Cleo": 33, "Dev": 41}


@pytest.mark.slow
def test_two_replicas_lose_no_hand_and_no_decision(postgres, start_server):
    url = postgres.new_database()
    league = League.make(start_server(CARDREF_DATABASE_URL=url))
    other = League(
        start_server(CARDREF_DATABASE_URL=url),
        {
            "id": league.id,
            "director_key": league.keys["director"],
            "scorer_key": league.keys["scorer"],
        },
    )
    league.put("t1", pik_dame(*[points(67)] * 8))
    seen = league.get("/matches/t1/record", "scorer")

    def work(number):
        replica = (league, other)[number % 2]
        if number < 8:
            return replica.put_hand("t1", number + 1, points(0, 67), over=seen).status_code
        if number < 12:
            return replica.decide("t1", "penalty", player="Dev", points=-number).status_code
        return replica.put_hand("t1", 9, points(number, 0, 67 - number)).status_code

    with ThreadPoolExecutor(16) as pool:
        statuses = list(pool.map(work, range(16)))
    assert (statuses[:12], sorted(statuses[12:])) == ([200] * 8 + [201] * 4, [201, 428, 428, 428])
    winner = statuses.index(201, 12)
    expected = {"Anna": winner, "Ben": 8 * 67, "Cleo": 67 - winner, "Dev": -38}
    assert league.totals() == other.totals() == expected
