"""A director's decisions are stored apart from the table's record, and outlast its versions."""

import pytest

from tests.api_spec import assert_fits
from tests.helpers import EXAMPLES, record, workbook
from tests.service.storage.league_client import HANDS, League, pik_dame, points, status_and_code


@pytest.fixture
def league(app):
    return League.make(app)


def test_a_penalty_in_mid_match_survives_the_tables_saves_and_is_taken_back_alone(club):
    league = League.make(club)
    key = league.table_key("t1")
    saved = league.put("t1", pik_dame(HANDS[0], {}), key)
    late = league.decide("t1", "penalty", hand=1, player="ben", points=-50, reason="late # again")
    assert (late.status_code, late.json()["message"]) == (201, "Penalty: Ben −50, late # again")
    league.decide("t1", "bonus", player="Cleo", points=5)
    saved = league.put("t1", pik_dame(*HANDS), key, saved)
    assert (saved.json()["totals"]["Ben"], "again" in saved.text) == (36, False)
    assert league.get("/matches/t1/record", key).json()["hands"] == HANDS
    assert league.get("/matches/t1").json()["hands"][0]["adjustments"][0]["reason"] == "late"
    for path in ("hands", "decisions"):
        assert "again" not in league.get(f"/matches/t1/{path}", key).text
    assert (
        League.imported(club, league.get("/export", "director").content).whole() == league.whole()
    )
    path = f"/matches/t1/decisions/{late.json()['id']}"
    assert_fits(league.request("DELETE", path).json(), "DecisionList")
    assert (league.totals()["Ben"], league.totals()["Cleo"]) == (86, 38)
    assert status_and_code(league.request("DELETE", path)) == (404, "no_such_decision")


def test_a_penalty_for_the_hand_in_play_counts_at_once_and_then_stays_with_that_hand(league):
    league.put("t1", pik_dame())
    league.decide("t1", "penalty", hand=1, player="Ben", points=-5).raise_for_status()
    assert league.put_hand("t1", 1, HANDS[0]).json()["totals"]["Ben"] == 26
    league.decide("t1", "penalty", hand=2, player="Ben", points=-1).raise_for_status()
    assert league.totals()["Ben"] == 25
    league.put_hand("t1", 2, HANDS[1])
    hands = league.put_hand("t1", 3, HANDS[2]).json()["hands"]
    assert [[item["points"] for item in hand["adjustments"]] for hand in hands] == [[-5], [-1], []]
    assert league.warnings() == []


def test_an_award_sets_a_hands_scores_or_only_one_players(league):
    league.put("t1", pik_dame(*HANDS[:2]))
    one = league.decide("t1", "award", hand=1, player="Cleo", points=0).json()
    assert one["message"] == "Award in hand 1: Cleo 0"
    league.decide("t1", "award", hand=2, scores={"Anna": 67})
    assert league.totals() == {"Anna": 87, "Ben": 31, "Cleo": 0, "Dev": 28}


def test_an_upheld_appeal_outlasts_a_new_copy_of_the_file(league):
    log = (EXAMPLES / "pik-dame.txt").read_bytes()
    (finding, *_) = (f for f in league.put("t1", log).json()["findings"] if f["kind"] == "illegal")
    named = {name: finding[name] for name in ("hand", "player", "move", "code")}

    def illegal_plays():
        rows = league.standings()["standings"]
        return next(row["illegal_plays"] for row in rows if row["player"] == finding["player"])

    before = illegal_plays()
    league.decide("t1", "waiver", reason="It was a slip of the pen", **named).raise_for_status()
    codes = [
        entry["code"] for entry in league.replace("t1", log + b"\n# again\n").json()["findings"]
    ]
    assert ("finding_waived" in codes, illegal_plays()) == (True, before - 1)


def test_a_decision_follows_its_hand_and_the_director_is_asked_when_that_is_gone(league):
    league.put("t1", pik_dame(*HANDS))
    award = league.decide("t1", "award", hand=2, scores={"Dev": 67}).json()
    league.decide("t1", "penalty", hand=2, player="Ben", points=-50)
    league.replace("t1", pik_dame(*HANDS[1:]))
    assert [decision["hand"] for decision in league.decisions("t1")] == [1, 1]
    assert (league.totals()["Dev"], league.warnings()) == (69, [])
    league.replace("t1", pik_dame(HANDS[2]))
    league.replace("t1", pik_dame(HANDS[0], HANDS[2]))
    assert [decision["gone"] for decision in league.decisions("t1")] == ["hand", "hand"]
    assert (league.totals()["Dev"], league.totals()["Ben"]) == (30, -4)
    first, _ = league.warnings()
    assert (first["code"], first["decision"]) == ("decision_unplaced", award["id"])
    league.replace("t1", pik_dame(HANDS[0], points(67), HANDS[2]))
    assert (league.totals()["Dev"], len(league.warnings())) == (30, 2)
    league.replace("t1", pik_dame(*HANDS))
    assert (league.totals()["Dev"], league.warnings()) == (97, [])


def test_a_decision_follows_its_hand_through_one_change_after_another(league):
    league.put("t1", pik_dame({"misdeal": True}, HANDS[0]))
    league.decide("t1", "award", hand=2, player="Cleo", points=0)
    league.decide("t1", "waiver", hand=2, player="Ben", reason="agreed")
    corrected = points(21, 30, -12, 28)
    for hands, place in (
        (({"misdeal": True}, corrected, *HANDS[1:]), 2),
        ((corrected, *HANDS[1:]), 1),
        ((HANDS[1], corrected, HANDS[2]), 2),
    ):
        assert league.replace("t1", pik_dame(*hands)).json()["totals"]["Cleo"] == 45
        assert [decision["hand"] for decision in league.decisions("t1")] == [place, place]
    assert (league.totals()["Anna"], league.warnings()) == (42, [])


def test_an_award_never_passes_to_a_hand_that_was_played_later(league):
    league.put("t1", pik_dame(*HANDS[:2]))
    league.decide("t1", "award", hand=2, scores={"Anna": 67})
    league.put_hand("t1", 3, HANDS[2])
    assert league.replace("t1", pik_dame(HANDS[0], HANDS[2])).json()["totals"]["Anna"] == 50
    copy = League.imported(league.server, league.get("/export", "director").content)
    assert copy.put_hand("t1", 3, points(0, 67)).json()["totals"]["Anna"] == 50


def test_the_director_is_asked_when_an_awarded_hand_is_corrected(league):
    saved = league.put("t1", pik_dame(points(20, 31, 12, 28), HANDS[1]))
    league.decide("t1", **league.warnings()[0]["remedy"])
    league.put_hand("t1", 1, HANDS[0], over=saved)
    assert [warning["code"] for warning in league.warnings()] == ["award_outdated"]


def test_awards_for_single_players_are_taken_back_alone(league):
    league.put("t1", pik_dame(HANDS[0]))
    first, _ = (
        league.decide("t1", "award", hand=1, player=name, points=0) for name in ("Anna", "Ben")
    )
    league.request("DELETE", f"/matches/t1/decisions/{first.json()['id']}")
    assert league.totals() == {"Anna": 20, "Ben": 0, "Cleo": -12, "Dev": 28}


def test_a_penalty_that_names_no_hand_stays_with_the_hand_that_was_last(app):
    league, won = League.make(app, game="kakeya-toranpu"), points(12, 4)
    league.put("t1", record("kakeya-toranpu", won, {}, seats=4))
    league.decide("t1", "penalty", player="Ben", points=-2)
    totals = league.put_hand("t1", 2, won).json()["totals"]
    assert (totals["Anna"], totals["Ben"]) == (8, 0)


def test_a_namesake_never_gets_the_name_of_another_player_in_the_match(league):
    league.put("t1", pik_dame(points(67)))
    refused = league.decide("t1", "namesake", player="Ben", counts_as="cleo")
    assert status_and_code(refused) == (422, "name_repeated")
    for player in ("Anna", "Ben"):
        league.decide("t1", "namesake", player=player, counts_as="Emi")
    assert league.totals() == {"Emi": 67, "Ben": 0, "Cleo": 0, "Dev": 0}


def test_a_decision_follows_a_new_name_but_not_to_another_players_hands(league):
    def with_last(name, *figures):
        players = ["Anna", "Ben", "Cleo", name]
        return pik_dame(points(*figures, players=players)) | {"players": players}

    league.put("t1", with_last("Dev", 0, 0, 0, 67))
    league.decide("t1", "penalty", player="Dev", points=-50)
    league.decide("t1", "award", hand=1, scores={"Dev": 60, "Anna": 7})
    league.replace("t1", with_last("Devi", 0, 0, 0, 67))
    assert (league.totals()["Devi"], league.warnings()) == (10, [])
    league.replace("t1", with_last("Emi", 1, 0, 0, 66))
    assert league.totals()["Emi"] == 66
    assert [warning["code"] for warning in league.warnings()] == ["decision_unplaced"] * 2


def test_the_directors_penalty_and_the_tables_for_the_partner_can_count_once(app):
    league = League.make(app, game="etori")
    fined = {"points": {"Anna": 16}, "adjustments": [{"player": "Cleo", "points": -1}]}
    league.put("t1", record("etori", fined), in_play="true")
    league.decide("t1", "penalty", player="Anna", points=-1)
    league.decide("t1", **league.warnings()[0]["remedy"])
    assert (league.totals()["Anna"], league.warnings()) == (0, [])


def test_a_decision_follows_its_match_in_next_weeks_workbook(league):
    def sheet(day, *hands):
        rows = [[number, *hand["points"].values()] for number, hand in enumerate(hands, 1)]
        return [["Date", day], ["Hand", "Anna", "Ben", "Cleo", "Dev"], *rows]

    first, second = (
        sheet("2026-11-06", *HANDS[:2]),
        sheet("2026-11-13", HANDS[2], points(9, 8, 10, 40)),
    )
    league.put("book.xlsx", workbook(first)).raise_for_status()
    league.decide("book.xlsx", "penalty", hand=1, player="Ben", points=-50)
    league.replace("book.xlsx", workbook(second, first)).raise_for_status()
    (listed,) = league.get("/matches").json()["matches"]
    assert [result["totals"]["Ben"] for result in listed["results"]] == [23, 21]
    assert league.decisions("book.xlsx")[0]["match"] == 2
    unchosen = league.decide("book.xlsx", "penalty", player="Ben", points=-1)
    assert status_and_code(unchosen) == (422, "match_not_chosen")
    league.replace("book.xlsx", workbook(second, sheet("2026-11-20", points(67), points(0, 67))))
    assert (league.decisions("book.xlsx")[0]["gone"], league.totals()["Ben"]) == ("match", 90)


@pytest.mark.parametrize(("written", "is_valid"), [(86, True), (36, True), (80, False)])
def test_written_totals_are_right_with_or_without_the_penalty(league, written, is_valid):
    hands = HANDS[0], HANDS[1] | {"subtotal": {"Ben": 71}}, HANDS[2]
    league.put("t1", pik_dame(*hands, claimed={"Ben": written}))
    league.decide("t1", "penalty", hand=1, player="Ben", points=-50)
    verdict = league.get("/matches/t1").json()
    assert (verdict["valid"], verdict["totals"]["Ben"]) == (is_valid, 36)


def test_a_penalty_counts_for_both_partners_in_a_match_of_only_totals(app):
    league = League.make(app, game="etori")
    league.put("t1", record("etori", totals={"Anna": 5, "Ben": 3}))
    league.decide("t1", "penalty", player="Cleo", points=-1).raise_for_status()
    assert league.totals() == {"Anna": 4, "Cleo": 4, "Ben": 3, "Dev": 3}
    league.replace("t1", record("etori", totals={"Anna": 4, "Ben": 3}, adjusted={"Cleo": -1}))
    assert [warning["code"] for warning in league.warnings()] == ["adjustment_repeated"]


@pytest.mark.parametrize("reason", ["late", "other words"])
def test_a_penalty_that_the_table_also_wrote_down_is_asked_about_once(league, reason):
    league.put("t1", pik_dame(*HANDS))
    made = league.decide("t1", "penalty", hand=1, player="Ben", points=-50, reason="late").json()
    written = {"adjustments": [{"player": "Ben", "points": -50, "reason": reason}]}
    league.replace("t1", pik_dame(HANDS[0] | written, *HANDS[1:]))
    (warning,) = league.warnings()
    assert (warning["code"], warning["decision"]) == ("adjustment_repeated", made["id"])


@pytest.mark.parametrize(
    ("fields", "code", "pointer"),
    [
        ({"kind": "fine"}, "unknown_choice", "/kind"),
        ({"player": "Ben"}, "required", "/points"),
        ({"player": "Ben", "points": 50}, "points_of_wrong_sign", "/points"),
        ({"player": "Zed", "points": -5}, "unknown_player", "/player"),
        ({"player": "Ben", "points": -5, "hand": 4}, "hand_not_in_match", "/hand"),
        ({"player": "Ben", "points": -5, "card": "QS"}, "field_not_in_decision", "/card"),
        ({"kind": "award", "hand": 1, "scores": {"Ben": 5}}, "hand_does_not_count", "/hand"),
        ({"kind": "award", "hand": 2, "scores": {"Zed": 0}}, "unknown_player", "/scores/Zed"),
        ({"kind": "waiver", "hand": 2, "reason": "x"}, "waiver_names_nothing", "/reason"),
        ({"kind": "date", "date": "Friday"}, "wrong_type", "/date"),
    ],
)
def test_a_decision_that_does_not_fit_says_why_and_where(league, fields, code, pointer):
    league.put("t1", pik_dame({"misdeal": True}, HANDS[0]))
    (error,) = league.decide("t1", **{"kind": "penalty"} | fields).json()["errors"]
    assert (error["code"], error["pointer"], league.decisions("t1")) == (code, pointer, [])


def test_an_award_for_one_player_waits_while_its_hand_cannot_be_scored(league):
    saved = league.put("t1", pik_dame(*HANDS[:2]))
    league.decide("t1", "award", hand=2, player="Cleo", points=0)
    saved = league.put_hand("t1", 2, points(9, 40, 25, 11), over=saved)
    assert [warning["code"] for warning in league.warnings()] == ["hand_unscored"]
    totals = league.put_hand("t1", 2, HANDS[1], over=saved).json()["totals"]
    assert totals == {"Anna": 11, "Ben": 71, "Cleo": -12, "Dev": 39}


def test_a_decision_follows_a_corrected_date_but_not_another_evenings_match(league):
    league.put("t1", pik_dame(points(0, 67), HANDS[0], meta={"date": "2026-11-06"}))
    league.decide("t1", "penalty", hand=1, player="Ben", points=-50)
    league.replace("t1", pik_dame(points(0, 67), HANDS[0], meta={"date": "2026-11-13"}))
    assert league.totals()["Ben"] == 48
    league.replace("t1", pik_dame(HANDS[1], points(0, 67), meta={"date": "2026-11-20"}))
    assert (league.decisions("t1")[0]["gone"], league.totals()["Ben"]) == ("match", 107)


def test_a_penalty_stays_with_a_player_who_has_left_the_table(app):
    league, players = League.make(app, game="two-ten-jack"), ["Anna", "Ben", "Emi"]
    hands = [{"players": [name, "Ben"], "scores": {name: 3, "Ben": 2}} for name in ("Anna", "Emi")]
    league.put("t1", {"game": "two-ten-jack", "players": players, "hands": hands}, in_play="true")
    before = league.totals()
    league.decide("t1", "penalty", player="Anna", points=-1).raise_for_status()
    assert league.totals() == before | {"Anna": before["Anna"] - 1}


def test_a_penalty_counts_after_a_bonus_has_ended_the_match_sooner(app):
    league, hand = League.make(app, game="two-ten-jack"), {"scores": {"Anna": 3, "Ben": 2}}
    league.put("t1", {"game": "two-ten-jack", "players": ["Anna", "Ben"], "hands": [hand] * 4})
    league.decide("t1", "bonus", hand=2, player="Anna", points=40)
    league.decide("t1", "penalty", player="Ben", points=-1)
    assert league.totals() == {"Anna": 46, "Ben": 3}


def test_penalties_that_add_up_to_the_sheets_own_adjustment_are_asked_about(league):
    totals = {"Anna": 11, "Ben": 56, "Cleo": 13, "Dev": 39}
    league.put("t1", pik_dame(totals=totals, adjusted={"Ben": -15}))
    for part in (-10, -5):
        league.decide("t1", "penalty", player="Ben", points=part)
    assert [warning["code"] for warning in league.warnings()] == ["adjustment_repeated"] * 2
