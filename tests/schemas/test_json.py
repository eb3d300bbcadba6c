import json

import pytest

from schemas import limits
from tests.helpers import check, record, refused, without_locations

TRICK = {"dealer": "Dev", "tricks": ["QS AS 7S 10S"]}
PLAYS = {"bidder": "Anna", "bid": 150, "trump": "H", "called": "AD", "moves": "2S"}


def pik(hand=TRICK, **more):
    return record("pik-dame", hand, **more)


def without(hand, field):
    return {key: value for key, value in hand.items() if key != field}


@pytest.mark.parametrize(
    "queen", ["qs", "SQ", "Q♠", "♠Q", "♠️Q", "Q♤", "ＱＳ", "🂭", "♠D", "d♠", "\u200bQS"]
)
def test_spellings_of_a_card(queen):
    for trick in (f"{queen}, as,7s  TS", [queen, "A♠", {"card": "♠7"}, "10s"]):
        assert without_locations(
            check(pik({"dealer": "DEV", "tricks": [trick]}))
        ) == without_locations(check(pik()))


def test_unicode_playing_cards_skip_the_knight():
    (trick,) = check(pik({"tricks": ["🂱 🃋 🃝 🂮"]}))["hands"][0]["tricks"]
    assert trick["cards"] == ["AH", "JD", "QC", "KS"]


@pytest.mark.parametrize("token", ["DD", "SD", "DH", "1S", "Q", "11H", "🂬", "QSAS", "Q♠♠", "Q?"])
def test_a_token_with_two_meanings_or_none_is_refused(token):
    (fault,) = refused(pik({"tricks": [["7S", token]]})).errors()
    assert fault["pointer"] == "/hands/0/tricks/0/1"
    assert token in fault["message"]


@pytest.mark.parametrize("name", ["Pik Dame", "PIK_DAME", "Böse Dame", "boese dame", "spade-queen"])
def test_names_of_a_game(name):
    assert check(pik() | {"game": name})["game"] == "pik-dame"


def test_names_match_in_any_case_spacing_and_unicode_form():
    hand = {"dealer": "o’NEIL", "points": {"RENE\u0301E": 60, "山田太郎": 7}}
    verdict = check(pik(hand) | {"players": ["Rene\u0301e", "山田 太郎", "Cleo", "O'Neil"]})
    assert verdict["totals"] == {"Renée": 60, "山田 太郎": 7, "Cleo": 0, "O'Neil": 0}


@pytest.mark.parametrize(
    ("data", "pointer", "words"),
    [
        (
            pik(options={"queen_return": False}),
            "/options/queen_return",
            "did you mean queen_returns?",
        ),
        (pik() | {"game": "pik-dam"}, "/game", "did you mean pik-dame?"),
        (pik({"dealr": "Dev"}), "/hands/0/dealr", "did you mean dealer?"),
        (pik({"dealer": "Ana"}), "/hands/0/dealer", "did you mean Anna?"),
        (pik({"moves": [{"card": "QS", "plyer": "Ben"}]}), "/hands/0/moves/0/plyer", "player?"),
        (pik({"points": {"Anna": 60, "ANNA": 7}}), "/hands/0/points/ANNA", "twice"),
        (pik({"points": {"Anna": True}}), "/hands/0/points/Anna", "whole number"),
        (pik({"points": {"Anna": "1.000"}}), "/hands/0/points/Anna", "whole number"),
        (pik({"points": {"Anna": 10**30}}), "/hands/0/points/Anna", "at most"),
        (pik({"trump": "H"}), "/hands/0/trump", "no use"),
        (pik({"moves": "7Hx8H"}), "/hands/0/moves", "doesn't take"),
        (pik({"moves": "AS=trump"}), "/hands/0/moves", "never declared"),
        (
            pik({"tricks": [{"Ben": {"card": "QS", "player": "Dev"}}]}),
            "/hands/0/tricks/0",
            "column",
        ),
        (pik(options={"hands": 0}), "/options/hands", "1 or more"),
        (pik(options={"queen_returns": 0}), "/options/queen_returns", "yes or no"),
        (pik(meta={"id": 2**70}), "/meta", "as text"),
        (pik() | {"players": ["Anna", "an na", "C", "Dev"]}, "/players/1", "twice"),
        (pik() | {"players": ["\x1b[2J", "B", "C", "Dev"]}, "/players/0", "control"),
        (without(pik(), "players"), "/players", "required"),
        ([], "", "as an object"),
        (record("two-ten-jack", {"stock": "2S"}), "/hands/0/stock", "needs the deal"),
        (record("two-ten-jack", {"moves": "AS=club"}), "/hands/0/moves", "trump or spade"),
        (record("chinese-ten", {"moves": "2S"}), "/hands/0/layout", "need the layout"),
        (record("chinese-ten", {"tricks": ["2S"]}), "/hands/0/tricks", "no use"),
        (record("etori", {"tricks": [{"Anna": "2S"}]}), "/hands/0/leader", "needs the leader"),
        (record("etori", {"awarded": {"Anna": 1, "Cleo": 0}}), "/hands/0/awarded", "partners"),
        (record("kakeya-toranpu", {"aces": {"Anna": "AS"}}), "/hands/0/aces", "with points"),
        (record("kaali-teeri", without(PLAYS, "trump")), "/hands/0/trump", "needs its trump"),
        (record("kaali-teeri", without(PLAYS, "bid")), "/hands/0/bid", "needs its bid"),
        (record("kaali-teeri", PLAYS | {"called": "AD AH"}), "/hands/0/called", "one card"),
        (record("kaali-teeri", PLAYS) | {"players": ["Anna", *"BCDEFG"]}, "/hands/0/moves", "made"),
        (record("kaali-teeri", {}, options={"removed": "2C 3C"}), "/options/removed", "evenly"),
        (record("kaali-teeri", {}, options={"min_bid": 300}), "/options/min_bid", "above"),
        ('{"game": "etori", "hands": [], "game": "pik-dame"}', "/game", "given twice"),
        ('{"meta": {"a": 1, "a": "\\u003a"}}', "/meta/a", "given twice"),
    ],
)
def test_each_fault_has_a_pointer_and_a_message(data, pointer, words):
    refusal = refused(data)
    (fault,) = refusal.errors()
    assert (refusal.status, fault["pointer"]) == (422, pointer)
    assert words in fault["message"] + fault.get("hint", "")


def test_up_to_a_hundred_faults_are_reported_together():
    bad = {"dealer": "Zoe", "tricks": ["1X"], "colour": "red"}
    assert len(refused(pik(bad, options={"x": 1})).errors()) == 4
    assert len(refused(record("pik-dame", *[bad] * 500)).errors()) == 100


def test_null_is_the_same_as_absent():
    padded = pik(TRICK | {"deal": None, "bids": None, "points": None}, options={"hands": None})
    assert check(padded) == check(pik())


@pytest.mark.parametrize(
    "text",
    ['{"game": "pik-dame",}', '{"meta": NaN}', '{"meta": 1e999}', '{"game": "\\ud800"}', "{", " "],
)
def test_broken_json(text):
    refusal = refused(text)
    assert (refusal.status, refusal.errors()[0]["line"]) == (400, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('// table 2\n{"game": "etori"}', "no comments"),
        ('{"meta": "Zoë", /* late */ "game": "etori"}', "no comments"),
        ('{"meta": NaN}', "no NaN"),
        ('{"meta": -Infinity}', "no NaN or Infinity"),
        ("{“game”: “etori”}", "straight double quotes"),
        ("{'game': 'etori'}", "straight double quotes"),
        ('{"game": "etori"}\r{"game": "etori"}', "a second record"),
    ],
)
def test_broken_json_names_the_cause(text, cause):
    assert cause in refused(text).detail()


@pytest.mark.parametrize(
    "content",
    [
        record("pik-dame", *[{}] * (limits.HANDS + 1)),
        pik({"moves": "QS " * (limits.MOVES + 1)}),
        pik({"tricks": ["QS AS 7S 8S"] * 51}),
        pik(meta={"a": json.loads("[" * 40 + "]" * 40)}),
        '{"meta": ' + "[" * 500 + "]" * 500 + "}",
        "[" * 100_000,
        "[" + "0," * limits.JSON_VALUES + "0]",
        " " * limits.RECORD_BYTES + "{}",
    ],
    ids=range(8),
)
def test_a_record_past_a_limit_is_refused(content):
    assert refused(content).status == 413


def test_one_answer_has_the_faults_of_shape_and_of_meaning_in_the_records_order():
    tricks = [[{"player": "Zoe", "card": "QS"}, "1X"]]
    hand = {"colour": 1, "dealer": "Ana", "trump": 7, "tricks": tricks}
    errors = refused(record("pik-dame", hand, None, claimed={"Ben": "x", "Zoe": 1})).errors()
    assert [(error["pointer"], error["code"]) for error in errors] == [
        ("/hands/0/colour", "unknown_field"),
        ("/hands/0/dealer", "unknown_player"),
        ("/hands/0/trump", "field_not_in_game"),
        ("/hands/0/tricks/0/1", "not_a_card"),
        ("/hands/0/tricks/0/0/player", "unknown_player"),
        ("/hands/1", "wrong_type"),
        ("/claimed/Ben", "not_a_number"),
        ("/claimed/Zoe", "unknown_player"),
    ]


@pytest.mark.parametrize(
    "played",
    [
        record("pik-dame", {"deal": {"remarks": "checked twice"}}),
        record("pik-dame", {"tricks": [{"Anna": "7H", "remarks": 3}]}),
        record("pik-dame", {}, claimed={"remarks": "checked"}),
    ],
)
def test_an_unknown_player_is_one_fault_whatever_value_the_name_has(played):
    assert [error["code"] for error in refused(played).errors()] == ["unknown_player"]


@pytest.mark.parametrize(
    ("played", "pointer", "code", "params"),
    [
        (
            record("kaali-teeri", {}, options={"max_bid": 100}),
            *("/options/min_bid", "no_bid_possible", {"lowest": 150, "highest": 100}),
        ),
        (record("kaali-teeri", {"bids": [150]}), "/hands/0/bids", "bids_need_dealer", {}),
        (
            record("kaali-teeri", {"bidder": "Ben"}),
            "/hands/0/bid",
            "contract_incomplete",
            {"field": "bid"},
        ),
        (
            record("kaali-teeri", {"bid": 150}),
            "/hands/0/bidder",
            "contract_incomplete",
            {"field": "bidder"},
        ),
        (
            record("kaali-teeri", {"called": "AS AH AD"}, seats=5),
            *("/hands/0/called", "wrong_call", {"players": 5, "most": 2, "packs": 1}),
        ),
        (
            record("kakeya-toranpu", {"points": {"Anna": 16}, "aces": {"Anna": "AS KS"}}),
            *("/hands/0/aces", "not_aces", {"cards": ["KS"]}),
        ),
    ],
)
def test_faults_that_only_one_game_has(played, pointer, code, params):
    (error,) = refused(played).errors()
    assert (error["pointer"], error["code"], error["params"]) == (pointer, code, params)


def test_the_order_of_fields_means_nothing():
    data = pik(TRICK | {"claimed": {"Anna": 1}}, options={"hands": 2})
    backwards = dict(reversed(data.items())) | {"hands": [dict(reversed(data["hands"][0].items()))]}
    assert check(backwards) == check(data)


@pytest.mark.parametrize(
    ("data", "code", "params"),
    [
        (pik({"moves": "x" * 99}), "not_a_card", {"found": "x" * 40 + "…", "capture": False}),
        (pik({"dealer": [1, 2]}), "wrong_type", {"expected": "name", "found": []}),
        (pik({"moves": "AS=trump"}), "never_declared", {"card": "AS", "game": "Pik Dame"}),
        (pik({"moves": "QS " * 201}), "too_many", {"of": "moves", "found": 201, "most": 200}),
        (
            pik({"moves": "QS", "points": {}}),
            "several_forms",
            {"fields": ["moves", "points"], "scores": False},
        ),
        (pik() | {"hands": None}, "required", {}),
    ],
)
def test_an_error_has_a_code_and_params(data, code, params):
    assert [(error["code"], error["params"]) for error in refused(data).errors()] == [
        (code, params)
    ]


def test_a_large_record_is_shown_as_a_log_of_any_length():
    hand = {"adjustments": [{"player": "Anna", "points": points} for points in range(60)]}
    data = record("pik-dame", *[hand | {"scores": {"Ben": 67}}] * 999, {"scores": {"Ben": 66}})
    verdict = check(data, "replay")
    lines = verdict["source"]["text"].splitlines()
    assert len(lines) > limits.LOG_LINES
    assert lines[verdict["findings"][0]["line"] - 1] == "Scores: Ben 66"
