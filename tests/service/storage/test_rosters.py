"""A roster says who is who, and any other name is a question."""

import itertools
import time

import pytest

from schemas import limits
from service.storage import history
from tests.service.storage.event_client import Event, add_players
from tests.service.storage.league_client import League, pik_dame, status_and_code

FOUR = ["Anna", "Ben", "Cleo", "Schmidt"]


def match(*players, table=1):
    return pik_dame({"points": {players[-1]: 67}}, players=list(players), meta={"table": table})


def labels(league):
    return [player["label"] for player in league.get("/roster").json()["players"]]


def test_a_name_that_is_not_on_the_roster_is_a_question_and_has_no_row(league):
    add_players(league, FOUR)
    for table in (1, 2):
        league.put(f"t{table}", match("Anna", "Ben", "Cleo", "Schmitt", table=table))
    (warning,) = league.warnings()
    assert warning["message"].startswith("Is Schmitt a new player, or Schmidt?")
    assert league.totals() == {"Anna": 0, "Ben": 0, "Cleo": 0}
    league.patch(aliases={"Schmitt": "Schmidt"})
    assert (league.totals()["Schmidt"], league.warnings()) == (134, [])


def test_a_stand_in_has_a_row_but_no_rank(league):
    add_players(league, [*FOUR, {"name": "Gast", "ranked": False}])
    league.put("t1", match("Anna", "Ben", "Cleo", "Gast"))
    rows = [(row["player"], row["rank"]) for row in league.standings()["standings"]]
    assert rows == [("Anna", 1), ("Ben", 1), ("Cleo", 1), ("Gast", None)]


def test_pasting_a_list_again_adds_only_who_is_new(league):
    add_players(league, "Anna\nBen")
    assert add_players(league, "anna\nBen\nCleo", preview="true").json()["added"] == [3]
    assert labels(league) == ["Anna", "Ben"]
    add_players(league, "anna\nBen\nCleo")
    assert labels(league) == ["Anna", "Ben", "Cleo"]


@pytest.mark.parametrize("listed", ["Anna, Süd", "Ben\nBen", "9, Anna"])
def test_a_name_that_may_be_a_namesake_is_asked_about(league, listed):
    add_players(league, "Anna, Nord")
    assert status_and_code(add_players(league, listed)) == (409, "namesake_unconfirmed")
    assert add_players(league, listed, namesakes="true").ok
    assert sum("(" in label for label in labels(league)) == 2


def test_a_namesake_casts_doubt_only_on_later_files(league):
    add_players(league, FOUR)
    league.put("before", match("Ben", "Cleo", "Schmidt", "Anna"))
    add_players(league, [{"name": "Anna", "number": 9}], namesakes="true")
    league.put("after", match("Ben", "Cleo", "Schmidt", "Anna", table=2))
    (warning,) = league.warnings()
    assert (warning["file"], warning["candidates"]) == ("after", ["Anna (1)", "Anna (9)"])
    assert (league.totals()["Anna (1)"], "Anna (9)" in league.totals()) == (67, False)
    league.decide("after", "namesake", player="Anna", counts_as="Anna (9)")
    assert (league.totals()["Anna (9)"], league.warnings()) == (67, [])


def test_namesakes_can_share_a_table(club):
    event = Event.make(club, "Anna, Nord\nAnna, Süd\nBen\nCleo")
    event.enter(*event.seat()["tables"])
    assert sorted(event.rows()) == ["Anna (1)", "Anna (2)", "Ben", "Cleo"]


def test_the_seating_says_which_namesake_a_sheet_means(club):
    event = Event.make(club, "Anna, Nord\nAnna, Süd\nBen\nCleo\nDev")
    event.mark([1], status="absent")
    event.enter(*event.seat()["tables"], names=["Anna", "Ben", "Cleo", "Dev"])
    assert (event.rows()["Anna (2)"]["total"], event.league.warnings()) == (200, [])


def test_two_ids_under_one_name_are_not_merged(league):
    add_players(league, FOUR)
    for table in (1, 2):
        league.put(f"t{table}", match(*FOUR, table=table) | {"ids": {"Schmidt": f"s{table}"}})
    assert [warning["code"] for warning in league.warnings()] == ["player_unclear"] * 2
    league.decide("t1", "namesake", player="Schmidt", counts_as="Schmidt")
    assert "s1" not in league.get("/standings").text + league.get("/players/Anna").text


def test_matches_follow_a_player_to_a_new_name(league):
    add_players(league, FOUR)
    league.put("t1", match(*FOUR))
    league.patch("/roster/4", name="Schmid", team="Nord").raise_for_status()
    assert league.totals()["Schmid"] == 67
    assert league.get("/players/Schmid").json()["team"] == "Nord"


def test_a_start_number_has_one_holder(league):
    add_players(league, FOUR)
    assert status_and_code(league.patch("/roster/4", number=1)) == (409, "number_taken")


def test_only_a_player_who_was_never_seated_can_be_removed(club):
    event = Event.make(club, 5)
    event.mark([5], status="withdrawn")
    event.seat()
    assert status_and_code(event.league.request("DELETE", "/roster/1")) == (
        409,
        "player_was_seated",
    )
    event.league.request("DELETE", "/roster/5").raise_for_status()
    add_players(event.league, ["New"])
    assert event.get()["players"][-1]["status"] == "absent"


def test_a_new_partner_parts_the_old_pairs(club):
    league = League.make(club, game="etori")
    add_players(league, "Name,Partner\nAnna,Ben\nBen,\nCleo,Dev\nDev,Cleo")
    players = league.patch("/roster/1", partner=3).json()["players"]
    assert [player["partner"] for player in players] == [3, None, 1, None]


def test_only_the_director_changes_the_roster(league):
    assert league.request("POST", "/roster", "scorer", data=b"Anna").status_code == 403


def test_a_former_name_is_not_taken_for_its_former_holder(league):
    add_players(league, ["Anna"])
    league.patch("/roster/1", name="Anna Berg")
    assert status_and_code(add_players(league, ["Anna"])) == (409, "namesake_unconfirmed")
    assert add_players(league, ["Anna"], namesakes="true").json()["added"] == [2]


def test_an_unknown_name_at_an_events_table_is_asked_about_for_that_match(club):
    event = Event.make(club, 4)
    (table,) = event.seat()["tables"]
    event.enter(table, names=["Gast", "P02", "P03", "P04"])
    (warning,) = event.league.warnings()
    assert (warning["file"], warning["candidates"]) == (table["match"], ["P01"])
    event.league.decide(table["match"], "namesake", player="Gast", counts_as="P01")
    assert (event.rows()["P01"]["total"], event.league.warnings()) == (200, [])


def test_two_players_who_swap_names_keep_their_own_matches(league):
    add_players(league, FOUR)
    league.put("before", match("Ben", "Cleo", "Schmidt", "Anna"))
    league.patch("/roster/1", name="Ben")
    league.patch("/roster/2", name="Anna")
    league.put("after", match("Anna", "Cleo", "Schmidt", "Ben", table=2))
    assert (league.totals()["Ben"], league.totals()["Anna"], league.warnings()) == (134, 0, [])


def swap_anna_and_ben(league):
    names = labels(league)
    league.patch("/roster/1", name=names[1]).raise_for_status()
    league.patch("/roster/2", name=names[0]).raise_for_status()


def totals_by_id(league):
    assert league.warnings() == []
    return [league.totals().get(label) for label in labels(league)]


def test_matches_stay_with_their_players_through_any_changes_of_name(club):
    league = League.make(club)
    league.put("before-the-roster", match("Ben", "Cleo", "Schmidt", "Anna"))
    add_players(league, FOUR)
    for table in (2, 3, 4):
        swap_anna_and_ben(league)
        first, second = labels(league)[:2]
        league.put(f"t{table}", match(second, "Cleo", "Schmidt", first, table=table))
        assert totals_by_id(league) == [67 * table, 0, 0, 0]
    league.patch("/roster/1", name="Bernd")
    league.patch("/roster/2", name="Ben")
    assert totals_by_id(league) == [268, 0, 0, 0]
    copy = League.imported(club, league.get("/export", "director").content)
    assert totals_by_id(copy) == [268, 0, 0, 0]


def test_a_decision_means_whoever_had_the_name_when_it_was_made(app, monkeypatch):
    seconds = itertools.count(int(time.time()))
    monkeypatch.setattr(history, "now", lambda: next(seconds))
    league = League.make(app)
    add_players(league, [*FOUR, "Dev"])
    for table in (1, 2):
        league.put(f"t{table}", match("Cleo", "Schmidt", "Dev", "Gast", table=table))
    league.decide("t1", "namesake", player="Gast", counts_as="Anna")
    swap_anna_and_ben(league)
    league.decide("t2", "namesake", player="Gast", counts_as="Ben")
    assert totals_by_id(league) == [134, None, 0, 0, 0]


def test_a_decision_in_the_same_second_as_a_swap_is_asked_about_again(app, monkeypatch):
    second = int(time.time())
    monkeypatch.setattr(history, "now", lambda: second)
    league = League.make(app)
    add_players(league, [*FOUR, "Dev"])
    league.put("t1", match("Cleo", "Schmidt", "Dev", "Gast"))
    league.decide("t1", "namesake", player="Gast", counts_as="Anna")
    swap_anna_and_ben(league)
    assert [warning["code"] for warning in league.warnings()] == ["player_unclear"]


def test_a_merged_spelling_stays_with_its_player(league):
    add_players(league, [*FOUR, "Dev"])
    for table, name in enumerate(["Anni", "Annie"], 1):
        league.put(f"t{table}", match("Cleo", "Schmidt", "Dev", name, table=table))
    league.patch(aliases={"Anni": "Anna"})
    swap_anna_and_ben(league)
    league.patch(aliases=league.get("").json()["aliases"] | {"Annie": "Ben"})
    league.put("t3", match("Cleo", "Schmidt", "Dev", "Anni", table=3))
    assert totals_by_id(league) == [201, None, 0, 0, 0]
    league.patch("/roster/1", name="Anni")
    assert league.get("").json()["aliases"] == {"Annie": "Anni"}
    assert totals_by_id(league) == [201, None, 0, 0, 0]


def test_no_former_name_is_forgotten(app, monkeypatch):
    league = League.make(app)
    monkeypatch.setattr(limits, "FORMER_NAMES", 1)
    add_players(league, FOUR)
    league.patch("/roster/1", name="Anne").raise_for_status()
    assert status_and_code(league.patch("/roster/1", name="Ann")) == (413, "league_full")


def test_json_is_known_by_its_content_and_a_huge_id_is_not_found(league):
    add_players(league, '{"players": ["Anna"]}')
    assert labels(league) == ["Anna"]
    for path in ("/roster/", "/events/"):
        assert league.request("DELETE", path + "9" * 30).status_code == 404
