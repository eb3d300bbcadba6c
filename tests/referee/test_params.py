"""The pointer and `params` of every finding code. Apps make their own messages from these."""

import pytest

from tests.helpers import check, pointer_in_hand
from tests.referee.finding_examples import MESSAGES, OF_A_HAND

AS_WRITTEN = {"assumes": "order", "leaders": []}


def expected(place, move=None, round_number=None, **params):
    """`place` is where the pointer leads within the hand."""
    return place, move, round_number, params


def unplayed(*cards):
    return [{"card": card, "trick": None} for card in cards]


def dealt_to(player):
    return {"field": "deal", "player": player}


# fmt: off
EXPECTED = {
    "must_follow_suit": expected(
        "tricks/0", 3, 1, player="Cleo", card="JD", trick=1, legal=["JH", "QH"],
        held=unplayed("JH", "QH"), lead="heart", rule="follow_suit",
    ),
    "must_trump": expected(
        "moves", 2, 1, player="Ben", card="3D", trick=1, legal=["2H"], held=unplayed("2H"),
        lead="club", rule="trump_if_void",
    ),
    "revoke_implied": expected(
        "moves", None, 1, player="Ben", played="3D", trick=1, lead="club", rule="trump_if_void",
        dealt=["2H"], later=[], earlier=[], draws=20,
    ),
    "out_of_turn": expected(
        "moves/1", 2, 1, player="Cleo", card="JH", due=["Ben"], opening=False, dealer=None,
        dealer_named=False,
    ),
    "missed_capture": expected(
        "moves", 1, 1, player="Anna", card="6S", legal=["4D", "4C"], count=1
    ),
    "invalid_capture": expected(
        "moves", 1, 1, player="Anna", card="9S", taken=["4D"], legal=["AS", "AH"], count=1,
        rule="make_ten", caveat=AS_WRITTEN,
    ),
    "must_play_capture": expected(
        "moves", 1, 1, player="Anna", card="2S", legal=["6S", "9S"],
        captures=[{"card": "6S", "takes": ["4D", "4C"]}, {"card": "9S", "takes": ["AS", "AH"]}],
    ),
    "bid_too_low": expected("bids/1", player="Ben", bid=155, lowest=150, to_beat=160, rival="Anna"),
    "bid_too_high": expected("bids/0", player="Anna", bid=255, highest=250),
    "bid_off_step": expected("bid", player="Cleo", bid=152, step=5),
    "called_own_card": expected("called", player="Anna", cards=["AD"], caveat=AS_WRITTEN),
    "wrong_dealer": expected("dealer", player="Dev", due=["Anna"], due_is_out=False),
    "wrong_trump": expected("trump", played="D", due="S"),
    "bad_deal": expected(
        "deal/Dev", miscounts=[{"share": dealt_to("Dev"), "has": 7, "needs": 8}],
        repeats=[{"card": "QS", "shares": [dealt_to("Anna"), dealt_to("Dev")]}],
        strays=["2C"], missing=["AD", "KC", "AC"],
    ),
    "card_not_in_pack": expected("moves", 1, 1, card="2S", pack_size=32, called=False, copies=0),
    "card_repeated": expected(
        "moves", 1, 1, card="4D", copies=1, rounds={"name": "turn", "numbers": [1]},
        in_layout=True, in_one_round=False, missing=[], owners=[],
    ),
    "card_not_held": expected(
        "moves", 1, 1, player="Anna", card="2H", because="dealt", holders=["Ben"]
    ),
    "card_not_on_table": expected(
        "moves", 1, 1, card="8D", played="2S", face_up=["AS", "AH", "4D", "4C"]
    ),
    "wrong_stock_card": expected("moves", 2, 1, card="3S", top=None, holders=["Anna"]),
    "played_twice": expected("moves/2", 3, 1, player="Anna", card="8H", waiting=["Cleo", "Dev"]),
    "sitting_out": expected(
        "points/Dev", player="Dev", does="counts", dealers=["Anna", "Dev"], dealer_named=True,
        card=None, count=16,
    ),
    "trick_size": expected("tricks/0", None, 1, has=5, needs=4, skipped=[]),
    "move_after_end": expected("bids/1", after="auction", card=None, bid=255),
    "contract_mismatch": expected("bid", field="bid", written=165, bidder="Ben", bid=160),
    "cards_missing": expected("captured", missing=["AS", "6D"]),
    "points_total": expected(
        "points/Anna", cause="range", owner="Anna", count=20, least=0, most=16, for_side=False
    ),
    "aces_needed": expected("aces", most=8, fewest=8, missing=["AD", "AC"]),
    "hand_unfinished": expected(""),
    "hand_after_match_end": expected("", last_hand=1),
    "score_mismatch": expected(
        "claimed/Anna", player="Anna", claimed=76, computed=67, before_adjustments=False,
        subtotal=False,
    ),
    "dealer_assumed": expected("", dealers=["Dev"], decides="names", first="Anna"),
    "leader_assumed": expected("", leader="Ben", may_lead=["Ben", "Dev"]),
    "trump_assumed": expected("", trump="S"),
    "speculation_undeclared": expected("moves", 1, 1, player="Anna", card="AS"),
    "partners_differ": expected(
        "partners", cause="called", written=["Anna", "Cleo"], shown=["Anna", "Ben"]
    ),
    "claim_unchecked": expected(""),
    "count_impossible": expected("points/Anna", owner="Anna", count=1, for_side=False),
    "award_empty": expected("awarded"),
    "adjustment_doubled": expected("adjustments/1", partners=["Anna", "Cleo"], points=-1),
    "stock_card_reassigned": expected("moves/1", 2, 1, card="3D", written="Ben", counts_for="Anna"),
    "score_impossible": expected(
        "scores", cause="contract", bidder="Anna", bid=160, partners=["Ben"], made=True
    ),
    "void_hand_scored": expected("misdeal"),
    "red_fives_doubted": expected("red_fives", taker="Anna", cause="no_bonus"),
    "partner_repeated": expected("partners", partner="Ben"),
    "bid_after_pass": expected("bids/2", player="Anna", bid=160),
    "adjustment_repeated": expected("adjustments/1", owner="Ben", points=-10),
    "no_opponents": expected("partners", bidder="Anna"),
    "side_points_needed": expected("made", bidder="Anna"),
    "no_sweep_assumed": expected("made", bidder="Anna"),
    "equal_cards_assumed": expected("tricks/0", None, 1, card="AS", earlier="Anna", later="Cleo"),
}
# fmt: on


@pytest.mark.parametrize("code", OF_A_HAND)
def test_place_and_params(code):
    (finding,) = check(MESSAGES[code][0])["findings"]
    within_hand = pointer_in_hand(finding)
    round_number = finding.get("trick") or finding.get("turn")
    assert (within_hand, finding.get("move"), round_number, finding["params"]) == EXPECTED[code]
