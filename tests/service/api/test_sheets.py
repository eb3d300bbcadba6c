"""`players`, `figures` and `match`, and a file's several matches on every route."""

import pytest

from tests.samples import BY_DATE, saved_workbook

RUNNING = "A,B,Beers\n10,-10,3\n30,-30,1\n"


def test_each_parameter_is_part_of_a_verdicts_id(api):
    def totals(text, **query):
        return api.post(data=text, params=query).json()["totals"]

    given = {"game": "chinese-ten", "players": "A, B"}
    assert totals(RUNNING, **given, figures="scores") == {"A": 40, "B": -40}
    assert totals(RUNNING, **given, figures="totals") == {"A": 30, "B": -30}
    assert list(totals(RUNNING, **given | {"players": "B, A", "figures": "scores"})) == ["B", "A"]
    assert [totals(BY_DATE, match=number)["A"] for number in (1, 2)] == [11, -9]


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [
        ("figures", "totls", "unknown_choice"),
        ("players", "A, a", "name_repeated"),
        ("match", "3", "no_such_match"),
    ],
)
def test_a_wrong_parameter_is_named(api, name, value, code):
    answer = api.post(data=BY_DATE, params={name: value})
    (error,) = answer.json()["errors"]
    assert (answer.status_code, error["parameter"], error["code"]) == (422, name, code)


def test_a_batch_has_a_result_for_each_match_under_its_files_index(api):
    files = [("file", ("march.csv", BY_DATE)), ("file", ("two.ods", saved_workbook("two.ods")))]
    files.append(("file", ("one.csv", "A,B,C,D\n67,0,0,0\n")))
    results = api.post("/v1/batches?game=pik-dame", files=files).json()["results"]
    assert [
        (result["index"], result.get("match"), result.get("worksheet")) for result in results
    ] == [*((0, 1, None), (0, 2, None), (1, 1, "6 March"), (1, 2, "13 March"), (2, None, None))]
    assert results[1]["meta"] == {"date": "13 March"}


def test_standings_count_each_match_and_say_which_was_left_out(api):
    files = [("file", ("a.csv", BY_DATE)), ("file", ("b.csv", BY_DATE.replace("20,", "21,")))]
    standings = api.post("/v1/standings", files=files).json()
    best = standings["standings"][0]
    assert (best["player"], best["total"], best["matches"]) == ("B", 111, 2)
    assert [
        (excluded["index"], excluded["match"], excluded["code"])
        for excluded in standings["excluded"]
    ] == [*((1, 1, "incomplete"), (1, 2, "duplicate"))]
    assert standings["excluded"][1]["reason"].startswith("It is the same as match 2 of a.csv.")


def test_an_ods_under_its_own_media_type(api):
    headers = {"Content-Type": "application/vnd.oasis.opendocument.spreadsheet"}
    assert api.post(data=saved_workbook("club.ods"), headers=headers).json()["winners"] == ["Ben"]


def test_standings_say_what_was_assumed_of_the_records_counted(api):
    standings = api.post(
        "/v1/standings?game=chinese-ten&figures=scores", files={"file": ("a.csv", RUNNING)}
    ).json()
    assert [
        (notice["file"], notice["cell"], notice["code"]) for notice in standings["notices"]
    ] == [("a.csv", "C1", "column_ignored")]
