"""A director runs an event through the API."""

import io
import zipfile
from datetime import datetime
from urllib.parse import parse_qs

import pytest

from benchmarks.seating import repeats
from schemas.seatings import SeatedRound
from tests.service.storage.event_client import Event, add_players, numbered_players
from tests.service.storage.league_client import League, status_and_code


def first_hand(event, code):
    hand = {"points": {code["players"][0]: 67}}
    return event.league.put_hand(code["match"], 1, hand, code["key"])


def test_seating_a_round_makes_each_tables_match_and_key(club):
    event = Event.make(club, 9, options="hands 4")
    seated = event.seat()
    assert [(sheet["players"], sheet["hands"]) for sheet in seated["sheets"]] == [(4, 4), (5, 5)]
    four, five = event.codes(address="http://192.168.1.20:8000")
    address, parts = five["link"].split("#")
    assert (address, parse_qs(parts)["key"]) == ("http://192.168.1.20:8000/score", [five["key"]])
    assert event.statuses() == ["missing", "missing"]
    assert first_hand(event, five).json()["hands"][0]["players"] == five["players"][:-1]
    assert first_hand(event, five | {"key": four["key"]}).status_code == 403
    event.enter(seated["tables"][0], 100, 90, 70, 8)
    assert event.statuses() == ["finished", "playing"]
    assert event.league.warnings(evenings="true") == []


def test_a_tables_first_file_needs_no_etag_but_its_second_does(club):
    event = Event.make(club, 4, options="hands 2")
    (table,) = event.seat()["tables"]
    names = event.names_at(table)
    sheet = f"Hand,{','.join(names)}\n1,67,0,0,0\n"
    assert event.league.put(table["match"], sheet).status_code == 200
    assert event.statuses() == ["unsettled"]
    assert event.league.put(table["match"], sheet + "2,0,67,0,0\n").status_code == 428


def test_undoing_a_sheet_that_was_entered_at_the_wrong_table_frees_the_table(club):
    event = Event.make(club, 4)
    event.enter(*event.seat()["tables"])
    event.league.request("POST", f"/history/{event.league.history()[0]['number']}/undo")
    assert event.statuses() == ["missing"]
    assert event.send("DELETE", "/rounds/1").ok


def test_the_stored_plan_completes_a_perfect_schedule(club):
    event = Event.make(club, 16, planned_rounds=5)
    rounds = [event.seat() for _ in range(5)]
    assert repeats([SeatedRound([t["players"] for t in one["tables"]]) for one in rounds]) == 0


def test_the_next_round_has_whoever_is_present_then(club):
    event = Event.make(club, 20)
    event.mark([20], status="absent")
    first = event.seat()
    event.mark([20], status="present")
    event.mark([1, 2], status="withdrawn")
    second = event.seat()
    seated = [sorted(p for t in one["tables"] for p in t["players"]) for one in (first, second)]
    assert seated == [[*range(1, 20)], [*range(3, 21)]]


def test_a_repeated_request_seats_no_second_round(club):
    event = Event.make(club, 4)
    event.seat(number=1)
    assert status_and_code(event.send("POST", "/rounds", number=1)) == (409, "round_not_next")


def test_seating_by_standing_waits_for_every_table_and_name(club):
    event = Event.make(club, 8)
    first, second = event.seat()["tables"]
    event.enter(first)
    waiting = 409, "standings_not_final"
    assert status_and_code(event.send("POST", "/rounds", method="standing")) == waiting
    event.enter(second, names=["Stranger", *event.names_at(second)[1:]])
    assert status_and_code(event.send("POST", "/rounds", method="swiss")) == waiting
    event.enter(second)
    top = event.seat(method="standing")["tables"][0]["players"]
    assert sorted(top) == sorted(first["players"][:2] + second["players"][:2])


def test_swapped_tables_keep_their_keys_until_play_begins(club):
    event = Event.make(club, 8)
    one, other = (table["players"][0] for table in event.seat()["tables"])
    before = event.codes()
    event.send("POST", "/rounds/1/swaps", players=[one, other]).raise_for_status()
    after = event.codes()
    assert [code["key"] for code in after] == [code["key"] for code in before]
    assert after[0]["players"][0] == before[1]["players"][0]
    assert first_hand(event, after[0]).status_code == 201
    refused = event.send("POST", "/rounds/1/swaps", players=[one, other])
    assert status_and_code(refused) == (409, "table_has_begun")
    assert status_and_code(event.send("DELETE", "/rounds/1")) == (409, "table_has_begun")
    assert event.codes() == after


def test_a_penalty_never_passes_to_whoever_takes_the_seat(club):
    event = Event.make(club, 8)
    first, second = event.seat()["tables"]
    late = event.names_at(first)[0]
    event.league.decide(first["match"], "penalty", player=late, points=-50).raise_for_status()
    assert event.statuses() == ["missing", "missing"]
    swap = event.send(
        "POST", "/rounds/1/swaps", players=[first["players"][0], second["players"][0]]
    )
    assert status_and_code(swap) == (409, "table_has_begun")
    event.enter(first)
    assert event.rows()[late]["total"] == 150


def test_a_round_can_be_taken_back_and_seated_again(club):
    event = Event.make(club, 12)
    names = [table["match"] for table in event.seat()["tables"]]
    old = event.codes()[0]
    event.send("DELETE", "/rounds/1").raise_for_status()
    assert (event.league.names(), first_hand(event, old).status_code) == ([], 401)
    event.mark([9, 10, 11, 12], status="absent")
    event.seat()
    assert event.league.names() == names[:2]
    assert event.send("DELETE").json() == {"events": []}


@pytest.mark.parametrize(
    ("tables", "code"),
    [
        ([[1, 2, 3, 4], [4, 5, 6, 7]], "name_repeated"),
        ([[1, 2, 3, 4], [5, 6, 7]], "wrong_table_size"),
        ([[1, 2, 3, 99]], "not_on_roster"),
    ],
)
def test_an_impossible_seating_changes_nothing(club, tables, code):
    event = Event.make(club, 8)
    event.seat()
    before = event.get(), event.league.whole()
    assert status_and_code(event.send("PUT", "/rounds/1", tables=tables))[1] == code
    assert (event.get(), event.league.whole()) == before


def test_hands_that_five_cannot_share_are_refused_before_anyone_sits_down(club):
    event = Event.make(club, 9, options="hands 6")
    assert status_and_code(event.send("POST", "/rounds")) == (422, "hands_each_uneven")
    assert event.league.names() == []


def test_a_sheet_without_a_seated_player_is_pointed_out(club):
    event = Event.make(club, 5)
    event.mark([5], status="absent")
    event.enter(*event.seat()["tables"], names=["P01", "P02", "P03", "P05"])
    (warning,) = event.league.warnings()
    assert warning["message"] == "P04 was seated at this table, but isn't in its match."


def test_a_bye_has_the_score_that_the_director_sets(club):
    event = Event.make(club, 3, "two-ten-jack", rank_by="place_points,average,win_rate")
    seated = event.seat()
    event.enter(*seated["tables"], 35, -5)
    bye = f"P0{seated['byes'][0]}"
    row = event.rows()[bye]
    assert (row["total"], row["place_points"], row["byes"], row["win_rate"]) == (0, 2.5, 1, None)
    event.send("PATCH", bye_total=31, bye_place_points=4, bye_wins=True)
    row = event.rows()[bye]
    assert (row["rounds"], row["place_points"], row["wins"], row["average"]) == (
        {"1": 31},
        4,
        1,
        None,
    )
    assert event.league.totals(evenings="true")[bye] == 31
    assert event.league.get(f"/players/{bye}").json()["form"] == []


def test_an_event_has_its_own_standings_within_the_leagues(club):
    league = League.make(club, min_hands=100)
    add_players(league, numbered_players(4))
    for number in (1, 2):
        league.request("POST", "/events", json={"name": "Club night", "date": "2026-11-13"})
        (event := Event(league, number)).mark([1, 2, 3, 4], status="present")
        for _ in range(number):
            event.enter(*event.seat()["tables"], 200 + number, 150, 100, 86 - number)
    sums = [
        sum(league.totals(**scope).values())
        for scope in ({}, {"event": 2}, {"event": 2, "round": 1})
    ]
    assert sums == [3 * 536, 2 * 536, 536]
    event.mark([1], ranked=False)
    assert [row["rank"] is None for _, row in sorted(event.rows().items())] == [True, *[False] * 3]
    assert Event(league, 1).rows()["P01"]["rank"]
    assert league.get().json()["current_event"] == 2
    assert status_and_code(league.get("/standings?event=3")) == (404, "no_such_event")


def test_teams_count_all_their_players_or_the_best_few(club):
    event = Event.make(club, "Anna, Nord\nBen, Süd\nCleo, süd\nDev, Süd")
    event.enter(*event.seat()["tables"], names=["Anna", "Ben", "Cleo", "Dev"])

    def teams(**params):
        rows = event.league.standings(teams="true", **params)["teams"]
        return [(row["rank"], row["team"], row["total"], row["players"]) for row in rows]

    assert teams() == [(1, "Süd", 336, ["Ben", "Cleo", "Dev"]), (2, "Nord", 200, ["Anna"])]
    assert teams(team_best=1) == [(1, "Nord", 200, ["Anna"]), (2, "Süd", 150, ["Ben"])]
    csv = event.league.get("/standings?teams=true&format=csv").content.decode("utf-8-sig")
    assert csv.splitlines()[1] == '1,Süd,336,3,0,24,"Ben, Cleo, Dev"'


def test_the_clock_runs_pauses_and_resets(club):
    event = Event.make(club, 4, minutes=45)

    def clock(action, **more):
        return event.send("POST", "/rounds/1/clock", action=action, **more).json()["rounds"][0][
            "clock"
        ]

    assert event.seat()["clock"] == {"ends": None, "seconds_left": 2700}
    started = clock("start", minutes=10)
    left = datetime.fromisoformat(started["ends"]) - datetime.now().astimezone()
    assert 480 < left.total_seconds() <= 600 and clock("start") == started
    assert 480 < clock("pause")["seconds_left"] <= 600
    assert clock("reset") == {"ends": None, "seconds_left": 2700}


def test_members_read_an_event_but_get_no_key_and_change_nothing(club):
    event = Event.make(club, 4)
    event.seat()
    assert "table_" + event.codes()[0]["key"][6:] not in event.league.get(event.path).text
    assert event.league.get("/calendar").json()["events"][0]["seated_rounds"] == 1
    for path in ("/rounds", "/rounds/1/codes", "/rounds/1/clock", "/rounds/1/swaps"):
        assert event.league.request("POST", event.path + path, "scorer", json={}).status_code == 403


def played_event(club):
    event = Event.make(
        club,
        "Name,Team\n" + "".join(f"P{n},T{n % 3}\n" for n in range(9)),
        minutes=5,
        planned_rounds=2,
    )
    first, second = event.seat()["tables"]
    event.enter(first)
    event.league.decide(second["match"], "penalty", player=event.names_at(second)[0], points=-5)
    event.league.patch("/roster/1", name="Renamed")
    event.mark([2], status="withdrawn", ranked=False)
    event.send("POST", "/rounds/1/clock", action="start")
    event.seat()
    return event


def test_the_export_has_the_roster_the_events_and_the_decisions(club):
    event = played_event(club)
    copy = Event(League.imported(club, event.league.get("/export", "director").content))
    assert (copy.get(), copy.league.whole()) == (event.get(), event.league.whole())
    assert copy.league.history()[1:] == event.league.history()
    assert first_hand(copy, copy.codes(2)[0]).status_code == 201


@pytest.mark.parametrize(
    ("entry", "old", "new"),
    [
        ("roster.ndjson", b'"id":9', b'"id":10'),
        ("roster.ndjson", b'"number":9', b'"number":8'),
        ("roster.ndjson", b'"partner":null', b'"partner":1'),
        ("events.ndjson", b'"id":1', b'"id":2'),
        ("events.ndjson", b'"options":{}', b'"options":{"x":1}'),
        ("rounds.ndjson", b"Cup 1-1", b"Cup 9-9"),
        ("rounds.ndjson", b'"byes":[]', b'"byes":[1]'),
    ],
)
def test_an_export_whose_events_disagree_makes_no_league(app, entry, old, new):
    export = zipfile.ZipFile(
        io.BytesIO(played_event(app).league.get("/export", "director").content)
    )
    with zipfile.ZipFile(changed := io.BytesIO(), "w") as copy:
        for name in export.namelist():
            content = export.read(name)
            copy.writestr(name, content.replace(old, new) if name == entry else content)
    answer = app.post("/v1/leagues", data=changed.getvalue())
    assert status_and_code(answer)[1] == "export_damaged"


def test_equal_results_at_an_events_tables_are_not_copies(club):
    event = Event.make(club, 2, "two-ten-jack")
    for _ in range(3):
        event.enter(*event.seat()["tables"], 35, -5, names=["P01", "P02"])
    assert (event.league.totals()["P01"], event.league.warnings()) == (105, [])


def test_a_bye_lapses_if_its_player_plays_after_all(club):
    event = Event.make(club, 3, "two-ten-jack", bye_total=20)
    seated = event.seat()
    bye, (stayer, _) = f"P0{seated['byes'][0]}", event.names_at(*seated["tables"])
    event.enter(*seated["tables"], 35, -5, names=[bye, stayer])
    assert event.rows()[bye]["total"] == 35
    assert [w["code"] for w in event.league.warnings()] == ["seating_differs", "bye_lapsed"]


def test_a_new_name_reaches_a_table_only_until_it_has_begun(club):
    event = Event.make(club, 8)
    begun, blank = event.seat()["tables"]
    event.enter(begun)
    old_key, (one, other, *_) = event.codes()[1]["key"], event.names_at(begun)
    renames = [(blank["players"][0], "Anna"), (begun["players"][0], "X")]
    renames += [(begun["players"][1], one), (begun["players"][0], other)]
    for player, name in renames:
        event.league.patch(f"/roster/{player}", name=name).raise_for_status()
    code = event.codes()[1]
    assert (code["players"][0], code["key"], first_hand(event, code).ok) == ("Anna", old_key, True)
    assert (event.rows()[other]["total"], event.league.warnings()) == (200, [])


def test_a_swap_takes_fixed_partners_along(club):
    players = [{"name": f"P{n}", "partner": f"P{n ^ 1}"} for n in range(8)]
    event = Event.make(club, players, "etori")
    first, second = (table["players"] for table in event.seat()["tables"])
    swapped = event.send("POST", "/rounds/1/swaps", players=[first[0], second[1]]).json()
    assert swapped["rounds"][0]["tables"][0]["players"] == [
        second[1],
        first[1],
        second[3],
        first[3],
    ]


def test_two_events_of_one_name_and_day_do_not_clash(club):
    first = Event.make(club, 8)
    first.league.request("POST", "/events", json={"name": "Cup", "date": "2026-11-13"})
    (second := Event(first.league, 2)).mark([*range(1, 9)], status="present")
    for event in (first, second):
        for table in event.seat()["tables"]:
            event.enter(table)
    assert (len(first.league.names()), first.league.warnings()) == (4, [])


def test_a_swap_after_a_stand_in_has_come_unseats_nobody(club):
    players = [{"name": f"P{n}", "partner": f"P{n ^ 1}"} for n in range(8)]
    event = Event.make(club, players, "etori")
    first, second = (table["players"] for table in event.seat()["tables"])
    add_players(event.league, ["Solo"])
    event.send("POST", "/rounds/1/swaps", players=[first[0], 9])
    swapped = event.send("POST", "/rounds/1/swaps", players=[first[2], second[0]]).json()
    tables = [table["players"] for table in swapped["rounds"][0]["tables"]]
    assert tables == [[9, first[1], second[0], first[3]], [first[2], *second[1:]]]
