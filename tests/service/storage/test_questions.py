"""A league keeps a file that has a question, counts it once answered, and stores what it read."""

import io
import json
import random
import zipfile

from notation.logs import writer
from notation.sheets.proposing import files
from schemas.record import loading
from tests import croupier
from tests.service.storage.league_client import League, numbered_match, status_and_code

HEADER = "Hand,Anna,Ben,Cleo,Dev\n"
FIRST = HEADER + "1,20,31,-12,28\nPenalty,,10,,\n"
SECOND = HEADER + "1,67,0,0,0\nPenalty,5,,,\n"
PLAIN = HEADER + "1,20,31,-12,28\n"


def answer_to(response, label="Points subtracted"):
    (question,) = response.json()["error"]["questions"]
    return next(choice["answer"] for choice in question["choices"] if choice["label"] == label)


def test_a_file_waits_first_in_the_list_until_it_is_sent_with_its_answer(league):
    league.put("earlier", numbered_match(1))
    sent = league.put("unclear", FIRST)
    assert (sent.status_code, sent.json()["kept"]["open_questions"]) == (202, 1)
    assert league.names() == ["unclear", "earlier"]
    assert league.totals()["Ben"] == 0
    assert league.put("unclear", FIRST, answer=answer_to(sent)).json()["totals"]["Ben"] == 21
    assert (league.totals()["Ben"], league.names()) == (21, ["earlier", "unclear"])


def test_one_answer_settles_waiting_and_later_sheets_with_that_header(league):
    answer = answer_to(league.put("first", FIRST))
    league.put("second", SECOND)
    league.put("other header", SECOND.replace("Dev", "Emi"))
    assert league.patch("/matches/first", answers=[answer]).status_code == 200
    assert league.totals() == {"Anna": 82, "Ben": 21, "Cleo": -12, "Dev": 28}
    assert league.put("third", HEADER + "1,0,0,0,67\nPenalty,,,,7\n").json()["totals"]["Dev"] == 60
    history = league.get("/history", "director").json()["history"]
    assert {entry["name"] for entry in history if entry["action"] == "answered"} == {
        *("first", "second")
    }


def test_answers_that_disagree_or_come_from_a_table_are_not_reused(league):
    key = league.table_key("first")
    sent = league.put("first", FIRST, key)
    assert league.put("first", FIRST, key, answer=answer_to(sent)).status_code == 200
    assert league.put("second", SECOND).status_code == 202
    league.put("second", SECOND, answer=answer_to(sent))
    league.put("third", SECOND + "# 3\n", answer=answer_to(sent, "Not counted"))
    assert league.put("fourth", SECOND + "# 4\n").status_code == 202


def test_leaving_one_penalty_out_does_not_leave_out_the_next(league):
    league.put("first", FIRST, answer=answer_to(league.put("first", FIRST), "Not counted"))
    assert league.put("second", SECOND).status_code == 202


def test_a_question_never_takes_a_counted_match_out_unasked(league):
    first = league.put("match", PLAIN)
    assert status_and_code(league.put("match", FIRST, over=first)) == (422, "sign_unclear")
    assert league.totals()["Ben"] == 31


def test_answers_that_are_not_a_list_are_refused(league):
    league.put("unclear", FIRST)
    assert status_and_code(league.patch("/matches/unclear", answers={})) == (422, "not_an_answer")


def test_a_member_is_told_that_a_match_is_waiting(league):
    league.put("unclear", FIRST)
    assert status_and_code(league.get("/matches/unclear")) == (422, "match_waiting")


def test_only_the_director_sees_the_questions(league):
    league.put("unclear", PLAIN + "Secret,1,2,3,4\n")
    (entry,) = league.get("/standings", "director").json()["excluded"]
    assert (entry["code"], entry["questions"][0]["cells"][0]) == ("ambiguous", "A3")
    assert league.get("/standings").json()["excluded"][0]["code"] == "ambiguous"
    for path in ("/standings", "/matches", "/matches/unclear"):
        assert "Secret" not in league.get(path).text


def test_a_log_is_asked_about_if_its_scores_depend_on_the_dealer(league):
    hand = croupier.play("pik-dame", 4, random.Random(1), dealer=0)
    lines = writer.write(loading.load(hand.record())).splitlines()
    log = "\n".join(line for line in lines if not line.startswith(("Dealer", "Leader")))
    sent = league.put("log", log)
    assert status_and_code(league.get("/matches/log", "director")) == (422, "dealer_unclear")
    verdict = league.put("log", log, answer=answer_to(sent, "Anna")).json()
    assert verdict["totals"] == league.server.post(json=hand.record()).json()["totals"]


def test_standings_and_exports_use_the_stored_records_and_not_the_reader(app, monkeypatch):
    league = League.make(app)
    league.put("answered", FIRST, answer=answer_to(league.put("answered", FIRST)))
    league.put("waiting", PLAIN + "Extra,1,2,3,4\n")
    export = league.get("/export", "director").content
    with zipfile.ZipFile(io.BytesIO(export)) as archive:
        versions = [json.loads(line) for line in archive.read("versions.ndjson").splitlines()]
        stored = json.loads(archive.read(versions[1]["reading"]))
    assert stored["reading"][0]["rows"]["3"][0] == "deduction"
    assert stored["matches"][0]["record"]["players"] == ["Anna", "Ben", "Cleo", "Dev"]
    monkeypatch.delattr(files, "_File")  # so that reading a sheet would fail
    copy = League.imported(app, export)
    assert copy.totals() == {"Anna": 20, "Ben": 21, "Cleo": -12, "Dev": 28}
    assert copy.whole() == league.whole()


def test_a_guessed_encoding_is_stored_and_keeps_its_notice(league):
    league.put("mac", PLAIN.replace("Anna", "Jürgen").replace("Ben", "Björn").encode("mac_roman"))
    (version,) = league.get("/matches/mac/versions", "director").json()["versions"]
    (notice,) = league.get("/standings", "director").json()["notices"]
    assert (version["charset"], notice["code"]) == ("mac-roman", "encoding_guessed")
    assert league.totals()["Jürgen"] == 20
