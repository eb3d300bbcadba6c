"""Adding, correcting, withdrawing and restoring a league's matches."""

import pytest

from tests.api_spec import assert_fits
from tests.helpers import EXAMPLES, record
from tests.samples import BY_DATE
from tests.service.storage.league_client import (
    CORRECTED,
    NIGHT,
    SHEET,
    League,
    numbered_match,
    status_and_code,
)


def test_the_standings_are_the_same_as_for_posting_the_files(league, club):
    for name, content in NIGHT.items():
        added = league.put(name, content)
        assert added.status_code == 201
        assert added.json()["totals"] == club.post(data=content).json()["totals"]
    files = [("file", file) for file in NIGHT.items()]
    for query in ({}, {"rank_by": "rating,wins", "best": 1, "min_hands": 5}, {"format": "csv"}):
        posted = club.post("/v1/standings", files=files, params=query)
        assert league.get("/standings", params=query).content == posted.content


def test_a_correction_needs_the_etag_and_counts_once(league):
    first = league.put("t3", SHEET)
    again = league.put("t3", SHEET, headers={"Content-Type": "text/csv; charset=utf-8"})
    assert (again.status_code, again.headers["ETag"]) == (200, first.headers["ETag"])
    assert status_and_code(league.put("t3", CORRECTED)) == (428, "if_match_needed")
    assert status_and_code(league.put("t3", CORRECTED, headers={"If-None-Match": "*"})) == (
        412,
        "name_taken",
    )
    assert league.put("t3", CORRECTED, over=first).status_code == 200
    assert league.put("t3", CORRECTED, over=first).status_code == 200  # its answer was lost
    assert status_and_code(league.put("t3", SHEET, over=first)) == (412, "changed_meanwhile")
    assert status_and_code(league.put("other", SHEET, over=first)) == (412, "changed_meanwhile")
    assert (league.totals()["Ben"], league.files("t3")) == (79, [SHEET, CORRECTED])


def test_an_uncountable_file_is_refused_unless_keep_is_given(league):
    first, broken = league.put("t3", SHEET), SHEET.replace(b"17,0", b"1x7,0")
    assert league.put("t3", broken, over=first).status_code in (400, 422)
    etori = (EXAMPLES / "etori.csv").read_bytes()
    assert status_and_code(league.put("t3", etori, over=first)) == (422, "wrong_game")
    assert league.put("pdf", b"%PDF-1.4", keep=True).status_code == 415
    assert league.put("big", b"x" * (3 << 20), keep=True).status_code == 413
    assert (league.names(), league.files("t3")) == (["t3"], [SHEET])
    unread = league.put("broken", broken, keep=True)
    assert unread.status_code == league.put("etori", etori, keep=True).status_code == 202
    assert_fits(unread.json(), "KeptUnread")
    excluded = league.get("/standings", "director").json()["excluded"]
    assert [entry["code"] for entry in excluded] == ["unreadable", "other_game"]
    assert "1x7" in excluded[0]["reason"]
    assert league.put("broken", CORRECTED, over=league.get("/matches/broken")).status_code == 200


@pytest.mark.parametrize("name", ["etori.csv", "kaali-teeri.txt"])
def test_the_leagues_house_rules_are_not_blamed_for_a_file_of_another_game(league, name):
    league.patch(options="queen_returns no")
    content = (EXAMPLES / name).read_bytes()
    assert status_and_code(league.put(name, content)) == (422, "wrong_game")
    league.put(name, content, keep=True)
    (excluded,) = league.get("/standings", "director").json()["excluded"]
    assert excluded["code"] == "other_game"


def test_a_correction_is_read_with_the_settings_of_the_first_upload(league):
    sheet = "Hand;Ånna;Борис;C;D\n1;67;0;0;0\n2;67;67;0;0\n".replace("Å", "A")
    koi8 = {"Content-Type": "text/csv; charset=koi8-r"}
    first = league.put(
        "s", sheet.encode("koi8-r"), headers=koi8, figures="totals", options="hands 2"
    )
    assert league.totals() == {"Anna": 67, "Борис": 67, "C": 0, "D": 0}
    assert league.put("s", sheet.encode("koi8-r")).json()["kept"]["version"] == 1
    league.put("s", sheet.replace("D", "E").encode(), over=first)
    assert league.totals() == {"Anna": 67, "Борис": 67, "C": 0, "E": 0}
    league.put("log", "Points: A 67", players="A, B, C, E")
    assert league.totals()["A"] == 67
    versions = league.get("/matches/s/versions", "director").json()["versions"]
    assert [
        (version["charset"], version["figures"], version["options"], version["by"])
        for version in versions
    ] == [
        ("koi8-r", "totals", "hands 2", "scorer"),
        (None, "totals", "hands 2", "scorer"),
    ]


def test_a_file_with_several_matches(league):
    assert league.put("march", BY_DATE).json()["kept"]["matches"] == 2
    second = league.get("/matches/march?match=2").json()
    assert (second["winners"], league.totals()["B"]) == (["B"], 111)
    assert status_and_code(league.get("/matches/march?match=3")) == (422, "no_such_match")
    league.put("march", BY_DATE, over=league.get("/matches/march"), match=2)
    assert league.totals()["B"] == 40


def test_house_rules_change_later_matches_only_unless_the_director_says(club):
    league = League.make(club, game="kaali-teeri", options="bidder_bonus 10")

    def made(table, bid=150):
        hand = {"bidder": "Anna", "bid": bid, "partners": ["Ben"], "made": True}
        return record("kaali-teeri", hand, seats=4, meta={"table": table})

    first = league.put("1", made(1))
    assert league.patch(options={"bidder_bonus": 30}).json()["house_rules"] == "bidder_bonus 30"
    league.put("2", made(2))
    corrected = league.put("1", made(1, 160), over=first)
    assert league.totals()["Anna"] == 170 + 180
    league.patch(options="bidder_bonus 50", apply_to_earlier=True)
    assert league.totals()["Anna"] == 210 + 200
    league.patch(options="bidder_bonus 30", take_back_rules=True)
    assert league.totals()["Anna"] == 170 + 180
    league.patch(apply_to_earlier=True)
    assert league.totals()["Anna"] == 190 + 180
    assert league.put("1", made(1, 170), over=corrected).json()["totals"]["Anna"] == 200
    league.patch("/matches/1", version=1)
    assert league.totals()["Anna"] == 180 + 180
    league.patch("/matches/1", version=1)  # and now only the rules differ
    assert league.totals()["Anna"] == 160 + 180
    for number in (0, 9):
        assert status_and_code(league.get(f"/matches/1/versions/{number}", "director"))[0] == 404


def test_withdrawing_locking_and_restoring(league):
    first = league.put("t3", SHEET)
    second = league.put("t3", CORRECTED, over=first)
    assert league.request("DELETE", "/matches/t3").json()["withdrawn"]
    assert (league.totals(), league.names()) == ({}, [])
    assert status_and_code(league.get("/matches/t3")) == (404, "match_withdrawn")
    assert status_and_code(league.put("t3", CORRECTED, over=second)) == (409, "match_withdrawn")
    league.patch("/matches/t3", withdrawn=False, locked=True)
    assert status_and_code(league.put("t3", SHEET, over=second)) == (409, "match_locked")
    assert league.patch("/matches/t3", version=1).json()["version"] == 3
    assert (league.totals()["Ben"], league.files("t3")) == (78, [SHEET, CORRECTED, SHEET])
    league.request("DELETE", "/matches/t3")
    assert league.put("t3", CORRECTED, "director").status_code == 201
    history = league.get("/history", "director").json()["history"][::-1]
    assert " ".join(f"{change['by'][0]}:{change['action']}" for change in history) == (
        "d:created s:added s:replaced d:withdrawn d:restored d:locked d:reverted d:withdrawn "
        "d:replaced d:restored"
    )


def test_every_change_gives_the_standings_a_new_etag(league):
    tags = set()
    for change in (
        lambda: league.put("t3", SHEET),
        lambda: league.patch(aliases={"Ben": "Benjamin"}),
        lambda: league.request("DELETE", "/matches/t3"),
    ):
        change()
        answer = league.get("/standings", headers={"If-None-Match": ", ".join(tags) or '""'})
        assert answer.status_code == 200
        tags.add(answer.headers["ETag"])
        assert (
            league.get("/standings", headers={"If-None-Match": ", ".join(tags)}).status_code == 304
        )


def test_aliases_merge_spellings_and_a_warning_can_be_dismissed(league):
    for number, name in enumerate(["Jürgen", "Juergen", "Jurgen"]):
        league.put(name, numbered_match(number) | {"players": ["Anna", name, "C", "D"]})
    league.patch(aliases={"juergen": "JÜRGEN", "JÜRGEN": "Jürgen"})
    (warning,) = league.get("/standings").json()["warnings"]
    assert warning["players"] == ["Jürgen", "Jurgen"]
    assert league.get("/players/Juergen").json()["matches"] == 2
    league.patch(dismissed=[warning["id"]])
    assert league.get("/standings").json()["warnings"] == []
    assert status_and_code(league.patch(aliases={"A": "B", "b": "a"})) == (
        422,
        "aliases_in_a_circle",
    )


def test_settings_are_checked_and_two_directors_need_not_overwrite_each_other(league):
    seen = {"If-Match": league.get().headers["ETag"]}
    league.put("t3", SHEET)
    assert league.request("PATCH", json={"rank_by": ["wins", "total"]}, headers=seen).ok
    assert league.request("PATCH", json={"best": 2}, headers=seen).status_code == 412
    assert league.get("/standings").json()["rank_by"] == "wins,total"
    assert league.patch(rank_by=None).json()["rank_by"] == "total"
    for given, code in [
        ({"game": "etori"}, "game_is_fixed"),
        ({"rank_by": "luck"}, "unknown_choice"),
        ({"options": "packs 2"}, "unknown_option"),
        ({"name": None}, "required"),
        ({"name": "a\0b"}, "name_has_controls"),
        ({"min_hands": -1}, "number_too_small"),
    ]:
        assert status_and_code(league.patch(**given)) == (422, code)


@pytest.mark.parametrize(
    "name", ["Tisch 3 – März.csv", "a'; DROP TABLE files; --", "50% ?#\\", "卓"]
)
def test_a_matchs_name_may_have_any_printable_characters(league, name):
    assert league.put(name, SHEET).status_code == 201
    assert (league.names(), league.files(name)) == ([name], [SHEET])


def test_overlong_names_and_control_characters_are_refused(league):
    assert status_and_code(league.put("x" * 121, SHEET)) == (422, "name_too_long")
    assert status_and_code(league.put("a\0b", SHEET)) == (422, "name_has_controls")
    assert status_and_code(league.get("/players/a%00/b")) == (404, "no_such_player")
    assert status_and_code(league.server.get("/v1/leagues/%00")) == (404, "no_such_league")


def test_the_answers_fit_their_schemas(club):
    made = club.post("/v1/leagues", json={"name": "W", "game": "kaali-teeri", "best": 5}).json()
    assert_fits(made, "MadeLeague")
    league, log = League(club, made), (EXAMPLES / "kaali-teeri.txt").read_text("utf-8")
    assert_fits(league.put("one", log.encode(), detail="replay").json(), "KeptVerdict")
    league.put("two", (log + "\nHand 3\nDealer: Ben\n").encode())
    assert_fits(league.patch("/matches/two", locked=True).json(), "KeptMatch")
    compared = league.request("POST", "/comparisons", "scorer", data=log.encode() + b"#").json()
    assert_fits(compared, "Comparison")
    assert (compared["known_as"], compared["like"]["name"]) == (None, "one")
    assert_fits(league.patch(name="X").json(), "KeptLeague")
    for path, component in {
        "/matches": "MatchList",
        "/matches/two": "KeptVerdict",
        "/matches/two/versions": "Versions",
        "/standings?evenings=true&rank_by=average,rating": "League",
        "/players/Anna": "Career",
        "/history": "History",
    }.items():
        assert_fits(league.get(path, "director").json(), component)
