"""A director's waiver, in JSON, a log and a sheet."""

import pytest

from notation.logs import writer as log_writer
from schemas.record import loading
from service.usecases import reading
from service.usecases.standings import StandingsBuilder
from tests.helpers import check, errors, faults, record, refused, upload
from tests.referee.records import fishing
from tests.referee.slips.hands import REVOKE, SCORES, codes, hand, judged

LOG = (
    "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nDealer: Dev\n1. QS AS 7H 8S\n2. KS 9S 10S JS\n"
)


def waiving(**named):
    return REVOKE | {"waived": [{"reason": "Two cards stuck", **named}]}


def test_a_waived_finding_becomes_a_notice_and_changes_no_score():
    verdict = judged(waiving(player="Cleo"))
    (notice,) = verdict["findings"]
    assert (verdict["valid"], notice["kind"], notice["player"], notice["move"]) == (
        True,
        "notice",
        "Cleo",
        3,
    )
    assert notice["message"].startswith(
        'Hand 1, trick 1: The director has withdrawn this finding, with the reason "Two cards '
        'stuck". It was: Cleo didn'
    )
    assert (notice["params"]["was"], notice["params"]["finding"]["card"]) == (
        "must_follow_suit",
        "7H",
    )
    assert "1 finding that the director withdrew" in verdict["ruling"]
    assert verdict["hands"][0]["points"] == judged(REVOKE)["hands"][0]["points"]


@pytest.mark.parametrize(
    ("field", "right", "wrong"),
    [
        ("player", "cleo", "Ben"),
        ("trick", 1, 2),
        ("move", 3, 4),
        ("card", "♥7", "9S"),
        ("code", "must_follow_suit", "out_of_turn"),
    ],
)
def test_a_waiver_withdraws_only_the_finding_that_it_names(field, right, wrong):
    assert codes(judged(waiving(**{field: right}))) == ["finding_waived"]
    missed = waiving(**{"player": "Cleo", "trick": 1, field: wrong})
    assert codes(judged(missed)) == ["must_follow_suit", "waiver_unused"]


def test_a_waiver_may_name_a_turn():
    waived = [{"turn": 1, "reason": "Agreed"}]
    assert codes(check(fishing("9Sx4D", waived=waived))) == ["finding_waived"]


def test_a_wrong_score_is_waived_only_by_its_code_and_a_contradiction_never():
    def wrong_score(**named):
        return judged(hand(claimed={"Anna": 1}, waived=[{"reason": "Smudged", **named}]))

    assert faults(wrong_score(player="Anna")) == [("score_mismatch", "Anna")]
    assert wrong_score(code="score_mismatch")["valid"]
    waived = [{"code": "card_repeated", "reason": "No"}]
    assert codes(judged(hand({1: "KD KD 9D 8D"}, waived=waived))) == [
        "card_repeated",
        "waiver_unused",
    ]


def test_a_waived_finding_does_not_count_in_the_standings():
    def illegal_plays(played):
        standings = StandingsBuilder()
        standings.add(upload(record("pik-dame", played | {"awarded": SCORES})))
        return sum(row["illegal_plays"] for row in standings.build()["standings"])

    assert (illegal_plays(REVOKE), illegal_plays(waiving(trick=1))) == (1, 0)


@pytest.mark.parametrize(
    ("waiver", "code"),
    [
        ({"player": "Cleo"}, "required"),
        ({"player": "Cleo", "reason": " "}, "required"),
        ({"reason": "Why not"}, "waiver_names_nothing"),
        ({"player": "Cloe", "reason": "a"}, "unknown_player"),
        ({"code": "revoke", "reason": "a"}, "unknown_finding"),
        ({"trik": 1, "reason": "a"}, "unknown_field"),
        ("Cleo", "wrong_type"),
    ],
)
def test_a_malformed_waiver_is_refused(waiver, code):
    (fault,) = refused(record("pik-dame", REVOKE | {"waived": [waiver]})).errors()
    assert (fault["code"], fault["pointer"][:17]) == (code, "/hands/0/waived/0")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Waived: Cleo, trick 1, two cards stuck", "two cards stuck"),
        ("waived: cleo trick 1: Ben agreed, too # really", "Ben agreed, too # really"),
        ("Waived: Cleo's 7♥ in trick 1 - a spilt drink", "a spilt drink"),
        ("Waived: move 3 (table 2 was too dark)", "table 2 was too dark"),
        ('Waiver: must_follow_suit; "Anna"', "Anna"),
        ("Waived: Cleo, Anna", "Anna"),
        ("Waived: Cleo, hand 1, trick 1, she was misled in trick 3", "she was misled in trick 3"),
    ],
)
def test_a_waiver_in_a_log(line, reason):
    (notice,) = check(LOG + line)["findings"]
    assert (notice["code"], notice["params"]["reason"]) == ("finding_waived", reason)


@pytest.mark.parametrize(
    "line",
    [
        "Waived: Cleo, trick 1",
        "Waived: two cards stuck",
        "Waived: Cloe, a",
        "Waived: Cleo, hand 2, a",
        "Waived: Cleo, the revoke, trick 2, a",
    ],
)
def test_a_log_needs_the_finding_and_the_reason(line):
    assert errors(LOG + line) == [("not_a_waiver", None)]


@pytest.mark.parametrize("name", ["Trick 1", "Bo, Jr", "7H", "a_b", "O's"])
@pytest.mark.parametrize("reason", ["Ben", "trick 2", '"a" # b\nc', "(x)"])
def test_a_waiver_survives_conversion_to_a_log_and_back(name, reason):
    waived = [
        {
            "player": name,
            "trick": 1,
            "move": 3,
            "card": "7H",
            "code": "must_trump",
            "reason": reason,
        }
    ]
    loaded = loading.load(
        record("pik-dame", {"waived": waived}) | {"players": ["A", "Ben", name, "D"]}
    )
    assert reading.read(upload(log_writer.write(loaded)))[0] == loaded


def test_a_sheets_cell_may_hold_several_waivers():
    sheet = (
        "Game,Pik Dame\nHand,Trick,Dealer,Anna,Ben,Cleo,Dev,Waived\n"
        '1,1,Dev,QS,AS,7H,8S,"Cleo,\ntwo cards\nstuck\nBen, late"\n,2,,JS,KS,9S,10S,\n'
    )
    reasons = [
        (finding["code"], finding["params"]["reason"]) for finding in check(sheet)["findings"]
    ]
    assert reasons == [("finding_waived", "two cards stuck"), ("waiver_unused", "late")]


def test_a_player_called_waived_is_still_a_player():
    verdict = check("Game,Pik Dame\nHand,Anna,Ben,Cleo,Waived\n1,20,31,-12,28\n")
    assert verdict["totals"]["Waived"] == 28
