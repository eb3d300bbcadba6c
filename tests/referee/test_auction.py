"""Kaali Teeri's auction."""

import pytest

from tests.helpers import check, faults, record, turn
from tests.referee.records import kaali


def so_far(**hand):
    return check(record("kaali-teeri", {"dealer": "Dev", **hand}))


@pytest.mark.parametrize(
    ("options", "bids", "bidder"),
    [
        ({}, "pass 150 pass pass 160", "Anna"),
        ({"pass_is_final": True}, "pass 150 160 pass 170", "Ben"),
        ({"pass_is_final": True}, "pass pass pass 150 pass pass", "Dev"),
        ({"min_bid": 100, "max_bid": 120}, "100 120 pass pass pass pass", "Ben"),
    ],
)
def test_the_highest_bidder_wins_the_auction(options, bids, bidder):
    verdict = check(kaali(options, bids=bids))
    assert (verdict["findings"], verdict["hands"][0]["contract"]["bidder"]) == ([], bidder)


def test_an_open_auction_says_who_is_to_bid():
    verdict = so_far(bids=[150, "pass"])
    assert turn(verdict["hands"][0]) == ("Cleo", "bid", None)


def test_a_play_after_everyone_passed_is_a_contradiction():
    assert faults(check(kaali(bids="p p p p", tricks=["2S"]))) == [("move_after_end", None)]


def test_the_player_after_the_dealer_opens_with_no_points_yet():
    (hand,) = so_far()["hands"]
    assert turn(hand) == ("Anna", "bid", None)
    assert list(hand["points"].values()) == [0] * 4


def test_an_open_auction_shows_the_latest_bid_and_reports_illegal_bids():
    verdict = so_far(bids=[160, 155])
    assert faults(verdict) == [("bid_too_low", "Ben")]
    assert verdict["hands"][0]["contract"] == {"bidder": "Ben", "bid": 155, "called": []}


@pytest.mark.parametrize("hand", [{"bids": "150 p p p"}, {"bids": "150", "trump": "H"}])
def test_the_last_pass_or_naming_trumps_ends_the_auction(hand):
    assert turn(so_far(**hand)["hands"][0]) == ("Anna", "play", None)


def test_a_hand_that_is_passed_out_is_a_result_with_no_points():
    (hand,) = so_far(bids="p p p p")["hands"]
    assert (hand["status"], hand["evidence"], hand["points"]) == ("complete", "result", None)


def test_a_bid_after_the_end_is_found_behind_spare_passes():
    assert faults(so_far(bids="p p p p p 150")) == [("move_after_end", None)]


def test_a_table_may_allow_only_one_bid():
    assert check(kaali({"min_bid": 200, "max_bid": 200}, bids=[200]))["valid"]


def test_bids_after_an_awarded_hand_say_which_dealer_was_assumed():
    awarded = {"dealer": "Dev", "awarded": {"Anna": 0, "Ben": 0, "Cleo": 0, "Dev": 0}}
    (notice,) = check(record("kaali-teeri", awarded, {"bids": "150 p p p"}))["findings"]
    assert (notice["code"], notice["params"]["dealers"]) == ("dealer_assumed", ["Anna"])
    assert notice["message"].endswith("so the bids start after Anna.")
