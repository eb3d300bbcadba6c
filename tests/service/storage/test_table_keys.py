"""A table's key writes hands, for its own players and under the league's rules."""

import pytest

from tests.service.storage.league_client import HANDS, League, pik_dame, status_and_code

FOUR = ["Anna", "Ben", "Cleo", "Dev"]


def with_first_hand(**fields):
    return pik_dame(HANDS[0] | fields)


def penalty(player, points):
    return [{"player": player, "points": points}]


FORBIDDEN = {
    "rules": pik_dame(HANDS[0], options={"hands": 1}),
    "variant": pik_dame(HANDS[0]) | {"game": "Böse Dame"},
    "award": with_first_hand(awarded={"Anna": 500}),
    "waiver": with_first_hand(waived=[{"player": "Anna", "reason": "none"}]),
    "bonus": with_first_hand(adjustments=penalty("Anna", 500)),
    "outsider": with_first_hand(out=["Zed"], adjustments=penalty("Zed", -300))
    | {"players": [*FOUR, "Zed"]},
    "start": pik_dame(HANDS[0], start={"hand": 8}),
    "totals": pik_dame(totals={"Anna": 536}),
    "log": b"Players: Anna, Ben, Cleo, Dev\nOptions: hands 1\nPoints: Anna 67",
    "two matches": b"Hand,Anna,Ben,Cleo,Dev\n1,67,0,0,0\n\nHand,E,F,G,H\n1,67,0,0,0\n",
}


@pytest.fixture
def league(app):
    return League.make(app, options="hands 8")


@pytest.mark.parametrize("has_begun", [False, True])
@pytest.mark.parametrize("file", FORBIDDEN.values(), ids=FORBIDDEN)
def test_what_only_the_director_may_write_is_refused(league, file, has_begun):
    key = league.table_key("t1")
    earlier = league.put("t1", pik_dame(), key) if has_begun else None
    assert league.put("t1", file, key, earlier, keep="true").status_code == 403
    assert league.totals() == {}
    assert league.put("t1", file, "scorer", earlier).ok


def test_rules_in_the_query_and_an_award_in_one_hand_are_refused_too(league):
    key = league.table_key("t1", FOUR)
    assert league.put("t1", pik_dame(), key, options="hands 1").status_code == 403
    refused = league.put_hand("t1", 1, {"awarded": {"Anna": 500}}, key)
    assert status_and_code(refused) == (403, "table_may_not")
    assert league.put("t1", pik_dame(options={"hands": 8}), key).status_code == 201
    assert league.decide("t1", "penalty", key, player="Ben", points=-1).status_code == 403


def test_a_substitute_needs_the_director_and_the_key_stays_the_same(league):
    key = league.table_key("t1", FOUR)
    league.put_hand("t1", 1, HANDS[0], key)
    hand = {"players": ["Anna", "Ben", "Cleo", "Emi"], "points": {"Emi": 67}}
    assert status_and_code(league.put_hand("t1", 2, hand, key)) == (403, "not_at_this_table")
    assert league.patch("/keys/t1", players=[*FOUR, "Emi"]).json()["key"] == key
    assert league.put_hand("t1", 2, hand, key).status_code == 201


def test_a_table_may_remove_its_own_penalty_but_nobody_elses(league):
    key, fined = league.table_key("t1"), HANDS[0] | {"adjustments": penalty("Ben", -10)}
    league.put("t1", pik_dame(fined))
    second = league.put_hand("t1", 2, HANDS[1] | {"adjustments": penalty("Cleo", -5)}, key)
    league.decide("t1", "penalty", hand=2, player="Dev", points=-1)
    hands = league.get("/matches/t1").json()["hands"]
    assert [[item.get("by") for item in hand["adjustments"]] for hand in hands] == [
        [None],
        ["table", "director"],
    ]
    first = league.get("/matches/t1/hands/1", key)
    assert status_and_code(league.put_hand("t1", 1, HANDS[0], key, first)) == (403, "table_may_not")
    assert league.put_hand("t1", 2, HANDS[1], key, second).status_code == 200


def test_a_table_goes_on_after_the_director_has_put_an_award_in_its_file(league):
    key = league.table_key("t1")
    league.put("t1", with_first_hand(awarded={"Anna": 67}), "director")
    assert league.put_hand("t1", 2, HANDS[1], key).status_code == 201
    record = league.get("/matches/t1/record", key)
    assert league.put("t1", pik_dame(*HANDS), key, record).status_code == 403
    longer = record.json() | {"hands": [*record.json()["hands"], HANDS[2]]}
    assert league.put("t1", longer, key, record).status_code == 200


def test_a_table_cannot_lose_what_it_cannot_see(league):
    fine = {"player": "Ben", "points": -5, "reason": "late # again"}
    hand = HANDS[0] | {"meta": {"note": "private"}, "adjustments": [fine]}
    league.put("t1", pik_dame(hand, ids={"Anna": "a1"}))
    key = league.table_key("t1")
    record, seen = (league.get(f"/matches/t1/{path}", key) for path in ("record", "hands/1"))
    longer = record.json() | {"hands": [seen.json(), HANDS[1]]}
    assert status_and_code(league.put("t1", longer, key, record)) == (403, "table_may_not")
    assert league.put_hand("t1", 1, seen.json(), key).json()["kept"]["version"] == 1
    corrected = league.put_hand("t1", 1, seen.json() | HANDS[1], key, seen)
    assert "private" not in corrected.text and "again" not in corrected.text
    assert league.get("/matches/t1/hands/1", "scorer").json() == hand | HANDS[1]


def test_the_director_sees_a_tables_key_again_until_their_own_key_is_replaced(league):
    key = league.table_key("t1", FOUR)
    assert league.get("/keys", "director").json()["tables"] == [
        {"match": "t1", "players": FOUR, "key": key}
    ]
    assert league.get("/keys", "scorer").status_code == 403
    new = league.request("POST", "/keys", json={"kind": "director"}).json()["key"]
    assert league.get("/keys", new).json()["tables"][0]["key"] is None
    assert league.put_hand("t1", 1, HANDS[0], key).status_code == 201


def test_private_labels_move_with_their_hand_and_remarks_stay(league):
    noted = HANDS[0] | {"meta": {"note": "private"}}
    league.put("t1", pik_dame(noted, *HANDS[1:], meta={"table": "3 # draughty"}))
    key = league.table_key("t1")
    seen = league.get("/matches/t1/record", key)
    body = {name: seen.json()[name] for name in ("players", "meta")} | {"hands": HANDS[::-1]}
    league.request("PUT", "/matches/t1/hands", key, {"If-Match": seen.headers["ETag"]}, json=body)
    stored = league.get("/matches/t1/record", "scorer").json()
    assert stored["hands"] == [HANDS[2], HANDS[1], noted]
    assert stored["meta"] == {"table": "3 # draughty"}


@pytest.mark.parametrize("detail", ["full", "replay"])
def test_a_table_is_not_shown_what_is_private_in_the_hands_that_it_keeps(league, detail):
    key = league.table_key("t1")
    seen = league.put("t1", pik_dame(HANDS[0]), key)
    fine = {"player": "Ben", "points": -3, "reason": "late # private"}
    league.put_hand("t1", 2, HANDS[1] | {"meta": {"note": "private"}, "adjustments": [fine]})
    answer = league.put("t1", pik_dame(HANDS[2]), key, seen, keep_new_hands="true", detail=detail)
    assert (answer.status_code, "private" in answer.text) == (200, False)
