"""The standings show every problem that affects them, and remember the director's answers."""

import time

import pytest

from tests.api_spec import assert_fits
from tests.helpers import EXAMPLES, record, workbook
from tests.service.storage.league_client import HANDS, League, pik_dame, points

OTHERS = ["Emi", "Farid", "Gus", "Hana"]
DATED = {"date": "2026-11-13"}


@pytest.fixture
def league(app):
    return League.make(app)


def codes(league, part="warnings", **params):
    assert_fits(standings := league.standings(**params), "League")
    return [entry["code"] for entry in standings[part]]


def marked(league):
    return sorted(
        row["player"] for row in league.standings(None)["standings"] if "needs_attention" in row
    )


def dismiss(league, entry):
    league.patch(dismissed=[*league.get().json()["dismissed"], entry["id"]])


def follow_remedy(league, warning):
    league.decide(warning["file"], **warning["remedy"]).raise_for_status()


def test_a_row_that_does_not_add_up_is_not_a_match_in_play(league):
    league.put("other", pik_dame(points(67, players=OTHERS)) | {"players": OTHERS})
    league.put("t1", b"Figures,points\nHand,Anna,Ben,Cleo,Dev\n1,20,31,-12,28\n2,-9,41,25,11\n")
    (warning,) = league.warnings()
    assert (warning["code"], warning["hand"], warning["line"]) == ("hand_unscored", 2, 4)
    assert marked(league) == ["Anna", "Ben", "Cleo", "Dev"]
    assert league.get("/players/Ben").json()["form"][0]["progress"] == "unscored"
    follow_remedy(league, warning)
    assert (league.totals()["Ben"], codes(league), marked(league)) == (72, [], [])


def test_a_short_match_is_provisional_until_the_director_counts_it_as_it_stands(app):
    league = League.make(app, options="hands 8", provisional=False)
    league.put("t1", pik_dame(*HANDS[:2]))
    (warning,) = league.warnings()
    first = league.standings(rank_by="total,rating")["standings"][0]
    assert (warning["code"], first["total"], first["wins"]) == ("match_short", 71, 0)
    assert (first["provisional"], first["rating"]) == (True, None)
    follow_remedy(league, warning)
    first = league.standings()["standings"][0]
    assert (first["wins"], "provisional" in first, codes(league)) == (1, False, [])
    for hands in (HANDS, HANDS[:1]):
        league.replace("t1", pik_dame(*hands))
        assert codes(league) == ["match_short"]


def test_a_short_match_is_told_by_its_own_hands_and_not_by_a_players(app):
    league, five = League.make(app, options="hands_each 8"), ["A", "B", "C", "D", "E"]
    hands = [{"dealer": five[n], "points": {five[n - 1]: 67}} for n in range(5)]
    league.put("t1", pik_dame(*hands, players=five))
    (warning,) = league.warnings()
    assert "after 5 hands" in warning["message"]


def test_a_match_in_play_needs_attention_only_once_it_has_been_left_for_days(league, monkeypatch):
    league.put("today", pik_dame(HANDS[1]), in_play="true")
    monkeypatch.setattr("service.storage.history.now", lambda: int(time.time()) - 3 * 86400)
    league.put("left", pik_dame(HANDS[0], {}))
    (warning,) = league.warnings()
    assert (warning["code"], warning["file"]) == ("match_short", "left")
    follow_remedy(league, warning)
    assert (league.get("/matches/left").json()["winners"], codes(league)) == (["Ben"], [])


@pytest.mark.parametrize("corrected", ["original", "copy"])
def test_a_copy_stays_out_when_either_of_the_two_is_corrected(league, corrected):
    for name in ("original", "copy"):
        league.put(name, pik_dame(points(67), meta=DATED))
    league.replace(corrected, pik_dame(points(0, 0, 67), meta=DATED))
    for same in (league, League.imported(league.server, league.get("/export", "director").content)):
        assert (codes(same, "excluded"), sum(same.totals().values())) == (
            ["possible_duplicate"],
            67,
        )


@pytest.mark.parametrize("replaced", ["original", "copy"])
def test_both_count_once_another_match_has_replaced_one_of_two_copies(league, replaced):
    for name in ("original", "copy"):
        league.put(name, pik_dame(*HANDS, meta=DATED))
    league.replace(replaced, pik_dame(*HANDS[:2], points(67), meta={"date": "2026-11-20"}))
    assert codes(league, "excluded") == ["possible_duplicate"]
    league.replace(replaced, pik_dame(points(1, 66), points(2, 65), meta={"date": "2026-11-20"}))
    assert (codes(league, "excluded"), sum(league.totals().values())) == ([], 5 * 67)


def test_matches_that_are_saved_as_they_are_played_are_not_copies_for_starting_alike(league):
    for name in ("first", "second"):
        league.put_hand(name, 1, HANDS[0], players="Anna, Ben, Cleo, Dev")
    assert (codes(league, "excluded"), league.totals()["Ben"]) == ([], 62)


def test_a_full_sheet_is_a_likely_copy_of_its_totals(league):
    league.put(
        "totals", pik_dame(totals={"Anna": 41, "Ben": 86, "Cleo": 33, "Dev": 41}, meta=DATED)
    )
    league.put("sheet", pik_dame(*HANDS, meta=DATED))
    assert (codes(league, "excluded"), league.totals()["Ben"]) == (["possible_duplicate"], 86)
    for player in ("Ben", "Cleo", "Dev"):
        league.decide("totals", "penalty", player=player, points=-20)
    league.decide("sheet", "award", hand=1, scores={"Anna": 67})
    league.replace("sheet", pik_dame(points(21, 30, -12, 28), *HANDS[1:], meta=DATED))
    assert (codes(league, "excluded"), league.totals()["Ben"]) == (["possible_duplicate"], 66)


def test_the_director_is_asked_again_when_a_known_copy_no_longer_looks_like_one(league):
    league.put("first", pik_dame(*HANDS, points(1, 2, 4, 60)))
    league.put("copy", pik_dame(*HANDS, points(3, 2, 4, 58)))
    dismiss(league, {"id": league.warnings()[0]["copy_id"]})
    league.replace("first", pik_dame(points(67), points(0, 67), points(9, 58), points(1, 2, 4, 60)))
    assert codes(league) == codes(league, "excluded") == ["possible_duplicate"]
    dismiss(league, league.warnings()[0])
    assert sum(league.totals().values()) == 8 * 67


def test_a_copy_stays_out_after_a_decision_about_its_original(league):
    for name in ("original", "copy"):
        league.put(name, pik_dame(points(67)))
    league.decide("original", "award", hand=1, scores={"Ben": 67})
    assert codes(league, "excluded") == ["duplicate"]


@pytest.mark.parametrize(
    ("original", "copy", "meta", "is_copy"),
    [
        ((20, 31, -12, 28), (20, 41, -12, 18), {}, True),
        ((40, 27, 0, 0), (41, 26, 0, 0), DATED, True),
        ((67, 0, 0, 0), (0, 67, 0, 0), DATED | {"table": 1}, True),
        ((67, 0, 0, 0), (0, 67, 0, 0), DATED, False),
        ((20, 31, -12, 28), (21, 30, -11, 27), DATED, False),
    ],
)
def test_a_corrected_one_hand_sheet_waits_for_an_answer(league, original, copy, meta, is_copy):
    league.put("original", pik_dame(points(*original), meta=meta))
    league.put("copy", pik_dame(points(*copy), meta=meta))
    assert codes(league) == codes(league, "excluded") == ["possible_duplicate"] * is_copy
    assert sum(league.totals().values()) == 67 * (2 - is_copy)


@pytest.mark.parametrize("last", [HANDS[2], points(30, 15, 21, 1)], ids=["same", "alike"])
def test_a_rematch_counts_once_the_director_says_so(league, last):
    league.put("first", pik_dame(*HANDS))
    league.put("second", pik_dame(*HANDS[:2], last))
    (left_out,) = league.standings()["excluded"]
    assert (left_out["like"]["file"], league.totals()["Ben"]) == ("first", 86)
    dismiss(league, left_out)
    assert (league.totals()["Ben"], codes(league), codes(league, "excluded")) == (172, [], [])
    league.replace("first", pik_dame(*HANDS, meta={"note": "checked"}))
    assert league.totals()["Ben"] == 172


def test_a_copy_inside_a_sheet_of_several_can_be_left_out_for_good(league):
    rows = b"Hand,Anna,Ben,Cleo,Dev\n1,20,31,-12,28\n2,-9,40,25,11\n"
    league.put("first", rows)
    league.put("both", rows.replace(b"40,25", b"41,24") + b"\nHand,E,F,G,H\n1,67,0,0,0\n")
    dismiss(league, {"id": league.warnings()[0]["copy_id"]})
    (left_out,) = league.standings()["excluded"]
    assert (left_out["match"], "id" in left_out, codes(league), marked(league)) == (
        1,
        False,
        [],
        [],
    )
    assert (league.totals()["Ben"], league.totals()["E"]) == (71, 67)


def test_one_name_at_two_tables_in_a_round(league):
    others = ["anna", *OTHERS[:3]]
    for name, players, round_number in (("a", None, 1), ("b", others, "01"), ("c", others, 2)):
        meta = DATED | {"round": round_number, "table": name}
        hand = points(67, players=players or ["Anna"])
        league.put(name, pik_dame(hand, meta=meta) | ({"players": players} if players else {}))
    (warning,) = league.warnings()
    assert (warning["code"], warning["file"], warning["like"]["file"]) == ("two_tables", "b", "a")
    assert marked(league) == ["Anna"]
    league.decide("b", "namesake", player="Anna", counts_as="Anna B")
    assert (league.totals()["Anna"], league.totals()["Anna B"], codes(league)) == (134, 67, [])


@pytest.mark.parametrize(
    "name",
    [
        "2026-11-13.csv",
        "t2_2026_11_13.csv",
        "Tisch 1 13.11.2026",
        "20261113",
        "13 Nov 2026.txt",
        "2026年11月13日",
    ],
)
def test_a_file_with_no_date_takes_the_one_in_its_name(league, name):
    league.put(name, pik_dame(*HANDS))
    standings = league.standings(evenings="true")
    assert ([*standings["standings"][0]["evenings"]], standings["warnings"]) == (["2026-11-13"], [])


def test_a_file_with_no_date_at_all_is_asked_about_but_a_tables_match_is_not(league):
    league.put("table-1-2.csv", pik_dame(*HANDS))
    league.put("2026-13-45", pik_dame(points(67)))
    league.put("live", pik_dame(points(0, 67)), league.table_key("live"))
    (warning,) = league.warnings(evenings="true")
    assert (warning["file"], "So is 1 more match." in warning["message"]) == ("table-1-2.csv", True)
    league.decide("table-1-2.csv", "date", date="2026-11-13")
    assert league.get("/matches").json()["matches"][0]["results"][0]["date"] == "2026-11-13"
    dismiss(league, *league.warnings(evenings="true"))
    assert codes(league, evenings="true") == []


@pytest.mark.parametrize(("second", "code"), [("Anna", "repeated"), ("Cleo", "doubled")])
def test_an_adjustment_that_counts_twice(app, second, code):
    league = League.make(app, game="etori")
    adjustments = [{"player": player, "points": -1} for player in ("Anna", second)]
    league.put(
        "t1", record("etori", {"points": {"Anna": 16}, "adjustments": adjustments}), in_play="true"
    )
    (warning,) = league.warnings()
    assert (warning["code"], "Anna" in marked(league)) == (f"adjustment_{code}", True)
    follow_remedy(league, warning)
    assert (league.totals()["Cleo"], codes(league)) == (0, [])
    fixed = record("etori", {"points": {"Anna": 16}, "adjustments": adjustments[:1]})
    league.replace("t1", fixed, in_play="true")
    assert (league.totals()["Cleo"], codes(league)) == (0, [])


def test_an_impossible_score_marks_its_rows(league):
    league.put("t1", pik_dame({"scores": {"Anna": 500}}))
    assert (codes(league), len(marked(league))) == (["score_mismatch"], 4)
    dismiss(league, *league.warnings())
    assert marked(league) == []


def test_members_are_not_shown_doubtful_plays_as_illegal_plays(league):
    league.put("slip", (EXAMPLES / "pik-dame.txt").read_bytes().replace(b"6. 9C AC", b"6. AC 9C"))
    seen_by_director, seen_by_members = (
        league.standings(by)["standings"] for by in ("director", None)
    )
    assert any(row["doubtful_plays"] for row in seen_by_director)
    for whole, public in zip(seen_by_director, seen_by_members, strict=True):
        certain = whole["illegal_plays"] - whole["doubtful_plays"]
        career = league.get(f"/players/{whole['player']}").json()
        assert public["illegal_plays"] == career["illegal_plays"] == certain


def test_an_unreadable_new_version_leaves_the_good_one_counting(club):
    league = League.make(club)
    league.put("t1", pik_dame(*HANDS))
    for text in (b"secret nonsense", b"more secret nonsense"):
        assert league.replace("t1", text, keep="true").json()["kept"]["counted_version"] == 1
    league.patch(options="hands 3", apply_to_earlier=True)
    verdict = league.get("/matches/t1").json()
    assert (verdict["options"]["hands"], league.totals()["Ben"]) == (3, 86)
    (warning,) = league.warnings()
    assert (warning["code"], warning["version"]) == ("version_unread", 1)
    assert "reason" in warning and "reason" not in league.standings(None)["warnings"][0]
    assert (
        League.imported(club, league.get("/export", "director").content).whole() == league.whole()
    )
    league.patch("/matches/t1", version=1)
    assert (codes(league), league.totals()["Ben"]) == ([], 86)


def test_a_workbook_that_was_mended_as_text_downloads_as_csv(league):
    rows = [["Hand", "Anna", "Ben", "Cleo", "Dev"], [1, 20, 31, -12, 28]]
    league.put("night.xlsx", workbook(rows))
    league.replace("night.xlsx", b"Hand,Anna,Ben,Cleo,Dev\n1,21,30,-12,28\n")
    for version, name in ((1, "night.xlsx"), (2, "night.csv")):
        download = league.get(f"/matches/night.xlsx/versions/{version}", "director")
        assert download.headers["Content-Disposition"].endswith(name)
        assert f"0001-v{version}-{name}".encode() in league.get("/export", "director").content
