"""Place points, the win rate, and standings for one event or round."""

import pytest

from tests.helpers import record

PEOPLE = ["Anna", "Ben", "Cleo", "Dev", "Emi", "Farid"]


def totals(*figures, **labels):
    people = PEOPLE[: len(figures)]
    by_name = dict(zip(people, figures, strict=True))
    return {"game": "pik-dame", "players": people, "totals": by_name, "meta": labels}


def column(app, name, *records, **params):
    answer = app.post("/v1/standings", json={"records": records}, params=params).json()
    rows = {row["player"]: row[name] for row in answer["standings"]}
    return [rows[person] for person in PEOPLE if person in rows]


@pytest.mark.parametrize(
    ("figures", "scale", "points"),
    [
        ((40, 30, 20, 10), "4,3,2,1", [4, 3, 2, 1]),
        ((40, 40, 10, 10), "4,3,2,1", [3.5, 3.5, 1.5, 1.5]),
        ((50, 20, 20, 20), "4,3,2,1", [4, 2, 2, 2]),
        ((10, 20, 30, 40, 50), "4,3,2,1", [1, 1.75, 2.5, 3.25, 4]),
        ((60, 50, 40, 30, 20, 10), "4,3,2,1", [4, 3.4, 2.8, 2.2, 1.6, 1]),
        ((50, 40, 30, 20, 10), "30 10 -10 -30", [30, 15, 0, -15, -30]),
        ((40, 30, 20, 10), "6,3,1,0", [6, 3, 1, 0]),
    ],
)
def test_place_points_cover_the_same_range_at_any_table(app, figures, scale, points):
    params = {"rank_by": "place_points", "place_points": scale}
    assert column(app, "place_points", totals(*figures), **params) == points


def test_a_pair_has_one_place(app):
    match = record("etori", {"scores": {"Anna": 1, "Cleo": 1}}, options={"target": 1})
    assert column(app, "place_points", match, rank_by="place_points") == [4, 1, 4, 1]


def test_a_match_in_play_gives_no_place_points_and_is_no_loss(app):
    records = totals(40, 30, 20, 10), record("pik-dame", {"points": {"Dev": 67}}, {})
    params = {"rank_by": "place_points,win_rate", "provisional": "true"}
    assert column(app, "place_points", *records, **params) == [4, 3, 2, 1]
    assert column(app, "win_rate", *records, **params) == [1, 0, 0, 0]


def test_the_last_listed_of_five_can_win_on_totals_alone(app):
    records = totals(1, 2, 3, 4, 57), totals(67, 0, 0, 0), totals(0, 67, 0, 0)
    assert column(app, "win_rate", *records, rank_by="win_rate") == [0.333, 0.333, 0, 0, 1]


def test_the_best_matches_are_those_with_most_place_points(app):
    records = totals(100, 101, 200, 1), totals(20, 19, 18, 10)
    assert column(app, "total", *records, rank_by="place_points", best=1)[0] == 20


@pytest.mark.parametrize("scale", ["4", "1,2,3", "4,x", ""])
def test_a_scale_must_fall(app, scale):
    answer = app.post("/v1/standings", json={"records": []}, params={"place_points": scale})
    assert answer.json()["errors"][0]["parameter"] == "place_points"


def test_files_are_ranked_by_their_event_and_round_labels(app):
    records = [
        totals(67, 0, 0, 0, event="Cup", round="01"),
        totals(60, 7, 0, 0, event="cup", round=10),
        totals(50, 17, 0, 0, event="Cup", round=2),
        totals(40, 27, 0, 0, event="Club night", round=1),
    ]
    assert column(app, "total", *records, event="Cup")[0] == 177
    assert column(app, "total", *records, event="Cup", round=1)[0] == 67
    params = {"event": "Cup", "rounds": "true", "format": "csv"}
    header, anna, *_ = app.post(
        "/v1/standings", json={"records": records}, params=params
    ).text.split()
    assert header.endswith("round_1_total,round_2_total,round_10_total")
    assert anna.endswith(",67,50,60")


def test_a_substitute_adds_no_place(app):
    hands = [{"players": PEOPLE[:4], "points": {"Anna": 67}}]
    hands += [{"players": PEOPLE[1:5], "points": {"Emi": 40, "Ben": 20, "Cleo": 7}}] * 2
    match = record("pik-dame", *hands, players=PEOPLE[:5])
    assert column(app, "place_points", match, rank_by="place_points") == [0, 3, 2, 1, 4]


@pytest.mark.parametrize(
    ("first", "second", "is_valid"),
    [(5, 4, True), (3, 2, True), (5, 5, False), (3, 7, False), (-1, 5, False)],
)
def test_etori_totals_cannot_pass_the_target(app, first, second, is_valid):
    match = totals(first, second, first, second) | {"game": "etori"}
    assert app.post(json=match).json()["valid"] == is_valid
