"""Unknown cards in worked hands. A "filling" is one choice of a card for each ?."""

import pytest

from tests.helpers import check, errors, faults, record, refused
from tests.referee.records import PIK_DEAL, fishing
from tests.referee.slips.hands import REVOKE, SCORES, codes, hand, judged, repairs

TWO_CLUBS = {6: "9C AC ? JC", 7: "7C JS KC ?"}


def inferred(verdict):
    findings = (finding for finding in verdict["findings"] if finding["code"] == "card_inferred")
    names = ("player", "card", "takes", "because", "others")
    return [(finding["move"], *map(finding["params"].get, names)) for finding in findings]


@pytest.mark.parametrize("mark", ["?", "？", "??"])
def test_a_single_unknown_card_is_the_card_that_is_left(mark):
    verdict = judged(hand({4: f"JD {mark} 9H QD"}))
    assert (verdict["valid"], verdict["totals"]) == (True, SCORES)
    assert inferred(verdict) == [(14, "Ben", "QS", [], "only_fit", [])]
    assert verdict["findings"][0]["message"] == (
        "Hand 1, trick 4: Ben's ? is taken to be Q♠. Nothing else fits."
    )


def test_the_filling_with_no_illegal_play_is_chosen():
    verdict = judged(hand({1: "KD ? 9D 8D", 2: "QH AH ? 8H"}))
    assert inferred(verdict) == [
        (2, "Ben", "7D", [], "fewest_illegal", []),
        (7, "Cleo", "7H", [], "fewest_illegal", []),
    ]


def test_fillings_that_score_alike_need_no_choice():
    verdict = judged(hand({1: "KD ? ? 8D"}))
    assert verdict["totals"] == SCORES
    assert inferred(verdict) == [
        (2, "Ben", "7D", [], "same_score", ["9D"]),
        (3, "Cleo", "9D", [], "same_score", ["7D"]),
    ]


def test_fillings_that_score_differently_raise_a_question():
    verdict = judged(hand(TWO_CLUBS))
    (finding,), (scored,) = verdict["findings"], verdict["hands"]
    assert (finding["code"], scored["status"], scored["points"]) == (
        "cards_unknown",
        "unscorable",
        None,
    )
    assert "Which card did Ben play in trick 6: 8♣ or 10♣?" in finding["message"]
    assert scored["tricks"][5]["cards"] == ["9C", "AC", "?", "JC"]
    assert verdict["ruling"].startswith("Found 1 hand with unknown cards.")


@pytest.mark.parametrize(
    "written",
    [
        record("pik-dame", hand(TWO_CLUBS, claimed=SCORES)),
        record("pik-dame", hand(TWO_CLUBS), claimed=SCORES),
        record("pik-dame", hand(TWO_CLUBS, subtotal=SCORES), {"points": SCORES}),
        record("pik-dame", hand(TWO_CLUBS), {"points": SCORES}, claimed={"Anna": 76, "Cleo": 94}),
    ],
)
def test_the_scores_or_the_totals_written_down_decide(written):
    verdict = check(written)
    assert (verdict["valid"], verdict["hands"][0]["scores"]) == (True, SCORES)
    assert [inference[2::2] for inference in inferred(verdict)] == [
        ("8C", "claimed"),
        ("10C", "claimed"),
    ]


def test_scores_that_fit_no_filling_decide_nothing():
    (finding,) = judged(hand(TWO_CLUBS, claimed={"Anna": 1}))["findings"]
    assert finding["message"].endswith(
        "The scores written down don't settle it, so check those too."
    )


def test_an_unknown_card_that_was_taken():
    (finding,) = check(fishing("2S 8Sx?"))["findings"]
    assert finding["message"].startswith("Hand 1, turn 1: 8♠ is taken to have captured 2♠.")


def test_an_award_settles_a_hand_with_unknown_cards():
    assert judged(hand(TWO_CLUBS, awarded={"Ben": 5}))["valid"]


def test_an_unfinished_hand_hides_what_it_cant_know():
    verdict = judged(hand({2: "QH ? 7H 8H"}, upto=3))
    (scored,) = verdict["hands"]
    assert codes(verdict) == ["card_not_yet_known"]
    assert (scored["points"], scored["next"]["player"], len(scored["tricks"])) == (None, None, 1)


def test_a_card_still_on_the_table_hides_neither_the_points_nor_the_turn():
    (scored,) = judged(hand({3: "10S ?"}, upto=3))["hands"]
    assert (scored["points"]["Ben"], scored["next"]["player"]) == (14, "Dev")


def test_a_name_shows_who_won_an_unknown_trick():
    led = [{"player": "Dev", "card": "10S"}]
    verdict = judged({"dealer": "Dev", "tricks": ["KD 7D 9D ?", led]})
    assert [inference[2] for inference in inferred(verdict)] == ["AD"]
    assert verdict["hands"][0]["next"]["player"] == "Anna"


def test_a_revoke_that_no_unknown_card_could_undo_is_found_at_once():
    verdict = judged({"deal": PIK_DEAL, "tricks": ["7S ? JH 10S"]})
    assert faults(verdict) == [("must_follow_suit", "Cleo")]


def test_an_illegal_play_whose_player_depends_on_the_filling_accuses_nobody():
    """Ben and Cleo both hold a heart in trick 7, and one of them plays Q♦."""
    rows = (
        *("AD 9D 10D 7D", "AH 9H 10H JH", "AS 7S 8S 9S", "AC 7C 8C 9C"),
        *("KS 10S JS QS", "KC 10C JC QC", "KH ? ? 8D", "KD 7H 8H JD"),
    )
    columns = [dict(zip(SCORES, row.split(), strict=True)) for row in rows]
    verdict = judged({"dealer": "Dev", "tricks": columns})
    assert (verdict["valid"], faults(verdict)) == (False, [("illegal_play_unplaced", None)])
    assert "Someone revoked in hand 1, but the unknown cards hide who." in verdict["ruling"]
    waived = {"waived": [{"code": "illegal_play_unplaced", "reason": "too late to tell"}]}
    assert judged({"dealer": "Dev", "tricks": columns} | waived)["valid"]


def test_interchangeable_unknown_cards_are_not_inferred():
    tricks = [
        "3H 2H QH 4H",
        "3D 4D KD 2D",
        "JD 9D 5D ?",
        [{"player": "Anna", "card": "?"}, "7D", "AS", "AD"],
        *("QC 4C KC AC", "QS 8S 10S 3S", "KS 6S 8H 5S", "6H JH 7H 9H", "10D 7S 9S QD"),
    ]
    assert inferred(check(record("etori", {"leader": "Anna", "tricks": tricks}))) == []


def test_a_capture_of_an_unknown_card_is_unknown():
    verdict = check(fishing("? 8Dx?"))
    assert codes(verdict) == ["card_not_yet_known"] * 2
    assert "2" not in str([turn["moves"] for turn in verdict["hands"][0]["turns"]])


def test_a_finding_says_if_its_details_depend_on_an_unknown_card():
    verdict = judged(
        {"dealer": "Dev", "tricks": ["QS ? 7H 8S", [{"player": "Cleo", "card": "9H"}]]}
    )
    assert "though the details depend on them" in verdict["findings"][-1]["message"]


def test_a_mistyped_card_beside_an_unknown_one_is_repaired():
    verdict = judged(hand({1: "KD ? 9D 8D", 2: "QH AH 7H 9H"}))
    (finding,) = verdict["findings"]
    assert (finding["code"], finding["params"]["missing"]) == ("card_repeated", [])
    assert "mistyped-8-9H-8H" in repairs(verdict)


def test_no_card_is_invented_for_a_contradiction():
    verdict = check(fishing("2S ?x9C"))
    (finding,) = verdict["findings"]
    assert (finding["code"], finding["params"]["cause"]) == ("cards_unknown", "none_fits")


def test_too_many_fillings_accuse_nobody_and_get_a_notice():
    verdict = judged(hand({3: "? ? 7S ?", 4: "? QS ? QD"}, upto=4))
    assert (codes(verdict), len(verdict["hands"][0]["tricks"])) == (["search_cut_short"], 2)


def test_a_revoke_stands_even_if_later_cards_have_too_many_fillings():
    verdict = judged(REVOKE | {"tricks": [*REVOKE["tricks"], "? ? ? ?", "?"]})
    assert faults(verdict) == [("must_follow_suit", "Cleo")]


def test_a_sixth_unknown_card_is_refused():
    (fault,) = refused(record("pik-dame", hand({1: "? ? ? ?", 2: "? ? 7H 8H"}))).errors()
    assert (fault["code"], fault["pointer"]) == ("too_many_unknown", "/hands/0/tricks")


def test_only_a_played_card_may_be_unknown():
    deal = PIK_DEAL | {"Anna": "? 7S 7H 8H 7D 8D 7C 8C"}
    (fault,) = refused(record("pik-dame", {"deal": deal})).errors()
    assert fault["message"] == "? may stand only for a card that was played or taken."
    assert errors(record("pik-dame", {"deal": {"Anna": [["?"]]}})) == [("not_a_card", None)]


@pytest.mark.parametrize(
    "text",
    [
        "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nDealer: Dev\n1. AD, ?, 9D, 8D",
        "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nDealer: Dev\n1. AD Ben: ? 9D 8D",
        "Game,Pik Dame\nHand,Trick,Dealer,Anna,Ben,Cleo,Dev\n1,1,Dev,AD,?,9D,8D",
    ],
)
def test_an_unknown_card_in_a_log_and_in_a_sheet(text):
    (trick,) = check(text)["hands"][0]["tricks"]
    assert (trick["cards"], trick["winner"]) == (["AD", "?", "9D", "8D"], "Anna")
