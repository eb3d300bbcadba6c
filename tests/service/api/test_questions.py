"""Questions about a file, their answers, and the route that shows a reading."""

import json

import pytest

from tests.doc_pages import blocks
from tests.helpers import assert_contains

(SHEET,) = blocks("docs/sheets.md", "csv")
CLEAR = "Game,Pik Dame\nHand,Anna,Ben,Cleo,Dev\n1,20,31,-12,28\n2,-9,40,25,11\n"


def first_answer(app, sheet):
    return app.post(data=sheet).json()["questions"][0]["choices"][0]["answer"]


def test_each_choice_gives_the_totals_that_it_shows(api):
    refused = api.post(data=SHEET)
    (question,) = refused.json()["questions"]
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (422, "sign_unclear")
    assert [choice["totals"]["Ben"] for choice in question["choices"]] == [61, 81, 71]
    for choice in question["choices"]:
        verdict = api.post(data=SHEET, params={"answer": choice["answer"]}).json()
        assert verdict["totals"] == choice["totals"]


def test_the_question_in_the_docs(app):
    problem = app.post(data=SHEET).json()
    del problem["questions"][0]["choices"][1:]
    key = first_answer(app, SHEET).partition(".")[0]
    assert_contains(problem, json.loads(blocks("docs/api.md", "json")[0].replace("KEY", key)))


def test_batches_standings_and_previews_leave_the_file_out_until_it_is_answered(app):
    files = [("file", ("a.csv", SHEET)), ("file", ("b.csv", CLEAR))]
    asked, clear = app.post("/v1/batches", files=files).json()["results"]
    assert (asked["error"]["code"], clear["verdict"]["totals"]["Ben"]) == ("ambiguous", 71)
    (excluded,) = app.post("/v1/standings", files=files).json()["excluded"]
    assert (excluded["file"], excluded["code"]) == ("a.csv", "ambiguous")
    params = {"answer": excluded["questions"][0]["choices"][0]["answer"]}
    standings = app.post("/v1/standings", files=files, params=params).json()
    assert standings["standings"][0]["total"] == 132
    preview = app.post("/v1/previews", files=files, params=params).json()
    assert [result["totals"]["Ben"] for (result,) in preview["results"]] == [61, 71]


def test_an_answer_never_overrules_a_clear_sheet_with_the_same_header(app):
    unclear = "Game,Chinese Ten\nHand,Anna,Ben\n1,10,-10\n2,30,-30\n"
    choices = app.post(data=unclear).json()["questions"][0]["choices"]
    params = {"answer": next(c["answer"] for c in choices if c["label"] == "Running totals")}
    assert app.post(data=unclear, params=params).json()["totals"]["Anna"] == 30
    assert app.post(data=unclear + "Total,40,-40\n", params=params).json()["totals"]["Anna"] == 40


def test_a_repair_takes_the_answer(app):
    slipped = SHEET.replace("-12", "12")
    params = {"answer": first_answer(app, slipped)}
    repair = app.post(data=slipped, params=params).json()["hands"][0]["repairs"][0]
    params |= {"hand": 1, "repair": repair["id"]}
    assert app.post("/v1/repairs", data=slipped, params=params).json()["text"] == SHEET


@pytest.mark.parametrize("answer", ["yes", "12345678.sign", "12345678.sign:a:b"])
def test_a_malformed_answer_is_refused(app, answer):
    (error,) = app.post(data=SHEET, params={"answer": answer}).json()["errors"]
    assert (error["code"], error["parameter"]) == ("not_an_answer", "answer")


def test_a_reading_says_what_each_part_is_and_any_part_can_be_overruled(app):
    (table,) = app.post("/v1/readings", data=CLEAR).json()["tables"]
    assert [column["role"] for column in table["columns"]] == ["hand", *["player"] * 4]
    assert [row["role"] for row in table["rows"]] == ["statement", "header", "hand", "hand"]
    for answer, total in {
        f"{table['rows'][3]['key']}:ignored": 31,
        f"{table['settings'][0]['key']}:totals": 40,
    }.items():
        assert app.post(data=CLEAR, params={"answer": answer}).json()["totals"]["Ben"] == total


def test_a_hand_that_is_left_out_stays_out_when_a_row_is_inserted(app):
    sheet = CLEAR + "3,67,0,0,0\n"
    (table,) = app.post("/v1/readings", data=sheet).json()["tables"]
    params = {"answer": f"{table['rows'][3]['key']}:ignored"}
    assert app.post(data="Title\n" + sheet, params=params).json()["totals"]["Anna"] == 87


@pytest.mark.slow
def test_every_role_in_every_menu_gives_a_verdict_or_a_clear_refusal(app):
    sheets = [
        SHEET.replace(",,10", ",,-10") + "Thanks, all\n",
        "Game,Etori\nPlayer,1,2\nAnna,1,0\nBen,0,1\nCleo,1,0\nDev,0,1\n",
        "Game,Chinese Ten\nHand,Player,Points\n1,Anna,100\n1,Ben,110\n",
    ]
    for sheet in sheets:
        reading = app.post("/v1/readings", data=sheet).json()
        (table,) = reading["tables"]
        for part in (*table["columns"], *table["rows"]):
            for choice in reading["menus"][part["menu"]]:
                params = {"answer": f"{part['key']}:{choice['value']}"}
                assert app.post(data=sheet, params=params).status_code < 500, (sheet, params)
                assert app.post("/v1/readings", data=sheet, params=params).status_code == 200


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Jürgen,Björn,Käthe,René", "mac_roman"),
        ("Paweł,Małgorzata,Łukasz,Jiří", "cp1250"),
        ("山田,佐藤,鈴木,田中", "cp932"),
        ("Иван,Ольга,Пётр,Мария", "cp1251"),
    ],
)
def test_a_guessed_encoding_gets_a_notice_and_previews(app, names, encoding):
    content = CLEAR.replace("Anna,Ben,Cleo,Dev", names).encode(encoding)
    verdict = app.post(data=content).json()
    (notice,) = verdict["findings"]
    assert notice["params"]["names"] == verdict["players"] == names.split(",")
    used, other, *_ = app.post("/v1/texts", data=content).json()["encodings"]
    assert used == {"charset": notice["params"]["encoding"], "preview": names.replace(",", ", ")}
    headers = {"Content-Type": f"text/csv; charset={other['charset']}"}
    declared = app.post(data=content, headers=headers).json()
    assert (declared["findings"], declared["players"] == verdict["players"]) == ([], False)
