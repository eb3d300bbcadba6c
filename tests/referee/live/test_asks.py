"""What a verdict's `next` asks for in each game, and how it describes the hand in progress."""

import random

import pytest

from tests.helpers import check, faults, record, refused
from tests.referee.live.playing import asked, next_of, offered, play_out

A, B, C, D, E, F = "Anna", "Ben", "Cleo", "Dev", "Emi", "Farid"
SUITS = ["S", "H", "D", "C"]
WON = {"dealer": D, "bids": [150, "pass", "pass", "pass"]}
TABLE = {"dealer": B, "layout": ["3S", "3H", "KD", "9C"]}


def fields(played):
    return [field for field, _ in asked(played)]


def test_the_dealer_is_asked_for_until_the_rules_say_who_it_is():
    assert asked(record("pik-dame", {})) == [("dealer", [D, A, B, C])]
    first = {"dealer": B, "points": {A: 67}}
    assert asked(record("pik-dame", first, {}))[1:] == [("dealer", [C])]
    assert asked(record("pik-dame", {"dealer": B, "misdeal": True}, {})) == [("dealer", [B, C])]
    assert asked(record("chinese-ten", {"dealer": A, "scores": {}}, {}))[1] == ("dealer", [B, A])


def test_someone_who_is_out_may_deal():
    assert asked(record("pik-dame", {"out": [B]}, seats=5)) == [("dealer", [E, A, B, C, D])]


def test_the_leader_is_asked_for_where_several_may_lead():
    six = record("kakeya-toranpu", {}, seats=6)
    dealers = ("dealer", [F, A, B, C, D, E])
    assert asked(six) == [("leader", [A, B, D, E]), dealers, ("trump", ["S"])]
    six["hands"][0]["dealer"] = A
    assert asked(six)[0] == ("leader", [B, C, E, F])


def test_kakeyas_losers_deal_and_may_change_trumps():
    later = record("kakeya-toranpu", {"points": {A: 10, B: 6}}, {"leader": A})
    assert asked(later)[1:] == [("dealer", [D, B]), ("trump", SUITS)]


def test_the_auction_offers_a_pass_and_each_legal_bid():
    bidding = record("kaali-teeri", {"dealer": D, "bids": [232]}, options={"bid_step": 5})
    assert asked(bidding) == [("bids", ["pass", 235, 240, 245, 250]), ("trump", SUITS)]


def test_trumps_and_the_call_come_before_the_first_card():
    assert asked(record("kaali-teeri", WON)) == [("trump", SUITS)]
    assert fields(record("kaali-teeri", WON | {"trump": "H"})) == ["called"]
    called = WON | {"trump": "H", "called": ["AS"]}
    assert fields(record("kaali-teeri", called)) == ["moves"]
    two_packs = dict(asked(record("kaali-teeri", called, options={"packs": 2})))
    assert [call for call in two_packs["called"] if "AS" in call] == ["2nd AS"]


def test_the_longest_auction_of_single_points_is_accepted():
    bids = {"dealer": D, "bids": [*range(250, 501)]}
    verdict = check(record("kaali-teeri", bids, options={"packs": 2}), "replay")
    assert check(verdict["source"]["text"])["hands"][0]["contract"]["bid"] == 500
    assert refused(record("kaali-teeri", {"bids": ["pass"] * 1001})).code == "too_large"


def test_lists_may_start_empty():
    assert fields(record("kaali-teeri", {"bids": [], "called": [], "moves": []})) == ["dealer"]
    assert fields(record("chinese-ten", {"dealer": B, "layout": [], "moves": []})) == ["layout"]


def test_a_half_written_layout_is_no_fault_and_nobodys_share():
    verdict = check(record("chinese-ten", {"dealer": B, "layout": ["5H", "5D"]}))
    (hand,) = verdict["hands"]
    assert (verdict["findings"], hand["points"]) == ([], {A: 0, B: 0})
    assert (hand["next"]["face_up"], len(hand["next"]["asks"][0]["choices"])) == (["5H", "5D"], 50)
    with_a_move = record("chinese-ten", {"layout": ["5H", "5D"], "moves": ["KS"]})
    assert faults(check(with_a_move)) == [("bad_deal", None)]


def test_captures_are_spelt_out():
    fishing = record("chinese-ten", TABLE)
    assert [offered(fishing, card) for card in ("7H", "KS", "2C", "9C")] == [
        ["7Hx3S", "7Hx3H"],
        ["KSxKD"],
        ["2C"],
        [],
    ]
    assert offered(fishing | {"options": {"capture_optional": True}}, "KS") == ["KSxKD", "KS"]
    three = record("chinese-ten", {"dealer": B, "layout": "KS KH KD 2C"})
    assert offered(three, "KC") == ["KCxKSxKHxKD"]


def test_a_card_may_take_what_an_unknown_one_left():
    unseen = record("chinese-ten", TABLE | {"moves": ["?"]})
    assert offered(unseen, "2C") == ["2Cx8S", "2Cx8H", "2Cx8D", "2Cx8C", "2C"]
    assert offered(unseen, "KS") == ["KSxKD", "KS"]  # any other king would have taken it


def test_only_a_led_speculation_is_declared():
    assert offered(record("two-ten-jack", {"dealer": B}), "AS") == ["AS=trump", "AS=spade"]
    assert offered(record("two-ten-jack", {"dealer": B, "moves": "2S"}), "AS") == ["AS"]


def test_a_card_that_would_expose_a_revoke_is_offered():
    assert offered(record("pik-dame", {"dealer": D, "moves": "QS AS 7H 8S KS"}), "9S") == ["9S"]


def test_a_discard_is_not_offered_when_too_few_other_cards_are_left():
    others = "7H 8H 9H AH 10H JH QH KH 7D 8D 9D AD 10D JD QD KD 7C 8C 9C AC 10C JC QC 7S"
    late = record("pik-dame", {"dealer": D, "moves": others + " 8S"})
    assert asked(late) == [("moves", ["9S", "10S", "JS", "QS", "KS", "AS"])]


def test_a_hand_in_tricks_is_asked_for_more_of_them():
    columns = record("pik-dame", {"dealer": B, "tricks": [{A: "9S", C: "7S", D: "8S"}]})
    turn = next_of(columns)
    assert turn["asks"][0]["choices"][-1] == [{A: "9S", B: "AC", C: "7S", D: "8S"}]
    seen = [(place["player"], place["card"]) for place in turn["trick"]]
    assert seen == [(C, "7S"), (D, "8S"), (A, "9S"), (B, None)]


@pytest.mark.parametrize(
    "start",
    [
        {"tricks": []},
        {"tricks": [[]]},
        {"tricks": ["7S 8S"]},
        {"tricks": ["8S ? 10S 7S"]},
        {"tricks": [{A: "9S", B: "AS"}]},
        {"tricks": ["7S 8S"], "moves": []},
    ],
)
def test_the_loop_goes_on_from_a_hand_in_tricks(start):
    live = record("pik-dame", {"dealer": D, **start})
    play_out(live, random.Random(1))
    assert check(live)["hands"][0]["status"] == "complete"


def test_a_result_may_stand_beside_no_moves():
    hand = {"moves": [], "points": {A: 67}}
    assert check(record("pik-dame", hand))["totals"] == {A: 67, B: 0, C: 0, D: 0}


def test_next_describes_the_current_and_the_last_trick():
    turn = next_of(record("pik-dame", {"dealer": D, "moves": "7S AS 8S 9S KH"}))
    assert (turn["round"], turn["last_winner"], turn["face_up"]) == (2, B, None)
    seen = [(place["player"], place["card"]) for place in turn["last_trick"] + turn["trick"]]
    assert seen[3:6] == [(D, "9S"), (B, "KH"), (C, None)]
    assert sorted({*turn["pack"]} - {*turn["unseen"]}) == ["7S", "8S", "9S", "AS", "KH"]
    assert turn["plain"] == turn["unseen"]


def test_next_describes_the_current_turn():
    turn = next_of(record("chinese-ten", TABLE | {"moves": ["7Hx3S"]}))
    assert turn["trick"] == [
        {"player": A, "card": "7H", "takes": ["3S"]},
        {"player": A, "card": None, "takes": []},
    ]
    assert (turn["face_up"], turn["plain"]) == (["3H", "KD", "9C"], [])


def test_a_card_that_may_need_a_declaration_or_a_name_is_not_plain():
    assert "AS" not in next_of(record("two-ten-jack", {"dealer": B, "moves": "2S"}))["plain"]
    assert next_of(record("pik-dame", {"dealer": D, "moves": "7S ?"}))["plain"] == []


@pytest.mark.parametrize(
    ("played", "opening"),
    [
        (record("pik-dame", {"moves": "7S"}), []),
        (record("etori", {"moves": "7S"}), ["leader"]),
        (record("chinese-ten", TABLE), ["layout"]),
        (record("kaali-teeri", WON), ["bids", "trump", "called"]),
    ],
)
def test_the_opening_is_the_same_all_through_a_hand(played, opening):
    assert [ask["field"] for ask in next_of(played)["opening"] if not ask["optional"]] == opening


def test_what_a_result_asks_for():
    def result(game, **more):
        return {ask["field"]: ask for ask in next_of(record(game, {}, **more))["result"]}

    tally = {"total": 67, "least": -50, "most": 117, "may_fall_short": False}
    assert result("pik-dame")["points"]["tally"] == tally
    assert [*result("kaali-teeri")] == ["scores", "bidder", "bid", "partners", "made"]
    assert [*result("chinese-ten", options={"red_fives_bonus": 5})] == ["points", "red_fives"]
    six = result("kakeya-toranpu", seats=6)
    assert (six["points"]["sides"], six["aces"]["only_at"]) == ([[A, D], [B, E]], [8])


@pytest.mark.parametrize(("earlier", "suits"), [([], ["S"]), ([{"points": {A: 10, B: 6}}], SUITS)])
def test_a_result_asks_for_trumps_where_they_decide_the_stones(earlier, suits):
    _, trumps, _ = next_of(record("kakeya-toranpu", *earlier, {}))["result"]
    assert (trumps["field"], trumps["choices"], trumps["only_at"]) == ("trump", suits, [8])


@pytest.mark.parametrize(
    ("hands", "options", "ended", "finished"),
    [
        ([{"scores": {A: 67}}], {}, False, True),
        ([{"scores": {A: 67}}], {"hands": 1}, True, True),
        ([{"moves": "7S"}], {"hands": 1}, False, False),
        ([{"points": {A: 1}}], {"hands": 1}, True, False),
        ([{"misdeal": True}], {"hands": 1}, False, False),
    ],
)
def test_ended_says_that_no_hand_is_to_follow(hands, options, ended, finished):
    verdict = check(record("pik-dame", *hands, options=options))
    assert (verdict["ended"], verdict["finished"]) == (ended, finished)
