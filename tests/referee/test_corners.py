"""Dealers, leaders, options and match endings that the cases in tests/data don't cover."""

import random

import pytest

from tests import croupier
from tests.helpers import check, faults, notices, record, scores, turn
from tests.referee.records import CONTRACT, DUEL, FISH, LAYOUT, PIK_DEAL, STOCK, fishing, kaali, pik

SIXTY_SEVEN = {"points": {"Anna": 67}}


def test_a_named_leader_fixes_the_next_dealer():
    first = {"leader": "Cleo", **SIXTY_SEVEN}
    verdict = check(record("pik-dame", first, {"leader": "Cleo", "moves": "7H"}))
    assert [hand["dealer"] for hand in verdict["hands"]] == ["Ben", "Cleo"]
    assert faults(verdict) == [("out_of_turn", "Cleo")]


def test_the_first_named_dealer_is_accepted_even_after_a_named_leader():
    hands = [{"leader": "Cleo", **SIXTY_SEVEN}, {"dealer": "Anna", **SIXTY_SEVEN}]
    assert check(record("pik-dame", *hands))["valid"]


def test_the_rotation_goes_on_from_a_wrong_dealer():
    hands = [{"dealer": name, **SIXTY_SEVEN} for name in ("Dev", "Ben", "Cleo")]
    assert faults(check(record("pik-dame", *hands))) == [("wrong_dealer", "Ben")]


def test_the_deal_shows_who_led():
    hand = {"deal": PIK_DEAL, "moves": "JH KH 7H 9H"}
    assumed = check(record("pik-dame", hand))
    assert (assumed["findings"], assumed["hands"][0]["dealer"]) == ([], "Ben")
    assert faults(check(pik(**hand))) == [("out_of_turn", "Cleo")]


def test_play_goes_round_from_a_player_who_led_out_of_turn():
    verdict = check(pik(deal=PIK_DEAL, tricks=["7H 9H JH KH", "9D JD KD 7D"]))
    assert faults(verdict) == [("out_of_turn", "Ben")]
    assert verdict["hands"][0]["tricks"][1]["players"] == ["Ben", "Cleo", "Dev", "Anna"]


def test_a_named_first_move_overrides_the_leader():
    assert check(pik(leader="Cleo", moves=[{"player": "Anna", "card": "7H"}]))["valid"]


def test_a_partial_trick_in_columns_accuses_nobody_if_the_dealer_is_assumed():
    verdict = check(record("pik-dame", {"tricks": [{"Dev": "7H", "Anna": "8H"}]}))
    assert faults(verdict) == []
    assert verdict["hands"][0]["next"]["player"] == "Ben"


def test_a_revoke_that_rests_on_an_assumed_dealer_says_so():
    rows = ("7H AS 9S JS", "8H 9H JH AH")
    tricks = [dict(zip(croupier.NAMES, row.split(), strict=False)) for row in rows]
    assert check(record("pik-dame", {"dealer": "Anna", "tricks": tricks}))["findings"] == []
    notice, *revokes = check(record("pik-dame", {"tricks": tricks}))["findings"]
    assert notice["message"].endswith("the tricks, findings and scores may be wrong.")
    caveat = "This holds only if Anna led the first trick, which the record doesn't say."
    assert [revoke["message"].endswith(caveat) for revoke in revokes] == [True] * 3
    assert "This holds" not in check(pik(tricks=tricks))["findings"][0]["message"]


def test_an_impossible_count_is_a_fault_and_is_scored():
    hand = {"bidder": "Anna", "bid": 150, "partners": [], "points": {"Anna": 149, "Ben": 101}}
    verdict = check(record("kaali-teeri", hand))
    assert faults(verdict) == [("count_impossible", None)] * 2
    assert scores(verdict) == [0, 150, 150, 150]


def test_a_wrong_score_says_that_it_was_compared_before_adjustments():
    penalty = [{"player": "Anna", "points": -7}]
    (finding,) = check(pik(**SIXTY_SEVEN, adjustments=penalty, claimed={"Anna": 60}))["findings"]
    assert finding["message"].endswith("it comes to 67 before adjustments.")


@pytest.mark.parametrize("columns", [{"Anna": "KD", "Cleo": "9D", "Dev": "8D"}, {"Ben": "9D"}])
def test_a_gap_in_the_columns_accuses_nobody(columns):
    assert faults(check(pik(tricks=[columns]))) == [("trick_size", None)]


def test_more_partners_than_cards_called_is_a_notice():
    verdict = check(kaali(bids=[150], partners=["Ben", "Cleo"]))
    assert (notices(verdict), scores(verdict)) == (["partners_differ"], [150, 150, 150, 0])


def test_a_king_out_of_turn_still_sends_the_queen_back():
    verdict = check(pik(moves=["QS", {"player": "Cleo", "card": "KS"}, "8S", "JS"]))
    assert verdict["hands"][0]["tricks"][0]["transfer"] == {"card": "QS", "to": "Anna"}


def test_an_illegal_queen_goes_back_too():
    verdict = check(pik(tricks=["AH QS KS 7H", "KH 8H 7D 9H"]))
    assert faults(verdict) == [("must_follow_suit", "Ben")]
    assert verdict["hands"][0]["points"]["Ben"] == -50


def test_the_breakdown_shows_the_queen_going_back():
    rng = random.Random(0)
    hands = (check(croupier.play("pik-dame", 4, rng).record())["hands"][0] for _ in range(99))
    hand = next(hand for hand in hands if any("transfer" in trick for trick in hand["tricks"]))
    (sent,) = [trick["transfer"] for trick in hand["tricks"] if "transfer" in trick]
    (line,) = [line for line in hand["breakdown"] if "QS" in line["cards"]]
    assert (line["code"], line["player"], line["points"]) == ("queen_returned", sent["to"], -50)


@pytest.mark.parametrize(("game", "seats"), croupier.TABLES)
def test_a_card_after_the_end_of_the_hand_is_a_contradiction(game, seats):
    hand = croupier.play(game, seats, random.Random(0))
    played = hand.record("moves")
    assert check(played)["hands"][0]["next"] is None
    played["hands"][0]["moves"] += " AH"
    (finding,) = check(played)["findings"]
    assert (finding["code"], finding["card"]) == ("move_after_end", "AH")
    assert finding["move"] == len(hand.moves) + 1


def test_a_repeated_card_does_not_hide_an_illegal_bid():
    hand = {**CONTRACT, "bid": 100, "tricks": ["AD 2C 3D 4D", "KD 5D 6D AD"]}
    assert faults(check(kaali(**hand))) == [("bid_too_low", "Anna"), ("card_repeated", None)]


def test_an_unfinished_hand_keeps_its_accusations():
    short = {"dealer": "Dev", "deal": PIK_DEAL, "moves": "7H 9D"}
    verdict = check(record("pik-dame", short, SIXTY_SEVEN))
    assert faults(verdict) == [("must_follow_suit", "Ben"), ("hand_unfinished", None)]


def test_an_award_completes_a_contradictory_hand_for_both_partners():
    verdict = check(record("etori", {"leader": "Anna", "moves": "2S 2S", "awarded": {"Ben": 1}}))
    assert faults(verdict) == [("card_repeated", None)]
    assert (verdict["hands"][0]["status"], scores(verdict)) == ("complete", [0, 1, 0, 1])


def test_totals_end_no_match_at_the_start_or_after_an_unscorable_hand():
    start = {"totals": {"Anna": 40}}
    assert check(record("two-ten-jack", {"points": {"Anna": -15, "Ben": 20}}, start=start))["valid"]
    hands = [{"points": {"Anna": 4}}, *[{"points": {"Anna": 20, "Ben": -15}}] * 3]
    verdict = check(record("two-ten-jack", *hands))
    assert (faults(verdict), verdict["finished"]) == ([("points_total", None)], False)


def test_an_adjustment_can_end_a_match_but_not_follow_its_end():
    bonus = [{"player": "Dev", "points": 5}]
    hands = [{"points": {"Anna": 8, "Ben": 8}, "adjustments": bonus}] * 2
    verdict = check(record("etori", *hands))
    assert (verdict["winners"], verdict["totals"]["Ben"]) == (["Ben", "Dev"], 5)


def test_final_totals_are_compared_only_when_every_hand_is_complete():
    assert check(record("pik-dame", SIXTY_SEVEN, {}, claimed={"Anna": 99}))["valid"]


@pytest.mark.parametrize(
    ("made", "expected"), [(True, [320, 160, *[0] * 10]), (False, [-160, 0, *[160] * 10])]
)
def test_double_bidder_at_a_table_of_twelve(made, expected):
    hand = {"bidder": "P0", "bid": 160, "partners": ["P1", "P0"], "made": made}
    played = record("kaali-teeri", hand, options={"scoring": "double_bidder"})
    assert scores(check(played | {"players": [f"P{seat}" for seat in range(12)]})) == expected


def test_five_players_choose_the_twos_left_out():
    def codes(options):
        played = record("kaali-teeri", {**CONTRACT, "moves": "2C"}, seats=5, options=options)
        return faults(check(played))

    assert codes({}) == [("card_not_in_pack", None)]
    assert codes({"removed": "2H 2S"}) == []


def test_partners_are_secret_until_the_called_card_shows():
    assert check(kaali(**CONTRACT, tricks=["2D"]))["hands"][0]["teams"] is None
    teams = check(kaali(**CONTRACT, tricks=["2D 3D AD"]))["hands"][0]["teams"]
    assert teams == [["Anna", "Cleo"], ["Ben", "Dev"]]


@pytest.mark.parametrize(("any_four", "points"), [(True, 6), (False, 0)])
def test_dealer_takes_four_threes(any_four, points):
    played = fishing("KS", {"dealer_takes_any_four": any_four}, layout="3S 3H 3D 3C")
    assert check(played)["hands"][0]["points"]["Ben"] == points


def test_chinese_ten_goes_round_from_the_rightful_starter():
    moves = [{"player": "Ben", "card": "KS"}, "QS", "JS", "10S", "2S"]
    played = record(
        "chinese-ten", {"dealer": "Cleo", "layout": "AS AH 4D 4C", "moves": moves}, seats=3
    )
    verdict = check(played)
    assert faults(verdict) == [("out_of_turn", "Ben")]
    assert [turn["player"] for turn in verdict["hands"][0]["turns"]] == ["Ben", "Anna", "Cleo"]


def test_chinese_ten_next_card_under_must_play_capture():
    verdict = check(fishing("", {"must_play_capture": True}, deal=FISH))
    assert turn(verdict["hands"][0]) == ("Anna", "play", ["6S", "9S"])
    assert notices(verdict) == []


def test_an_accusation_has_a_caveat_only_without_the_deal_and_the_names():
    hand = croupier.play("pik-dame", 4, random.Random(0), revoke=True)
    forms = [hand.record(), hand.record(deal=True), hand.record("named"), hand.record("columns")]
    hedged = ["assumption" in check(form)["findings"][0] for form in forms]
    assert hedged == [True, False, False, False]


def test_the_fourth_of_a_rank_takes_three_only_while_all_three_are_there():
    def legal(moves):
        findings = check(fishing(moves, layout="KS KH KD 2C"))["findings"]
        return [(finding["code"], finding["legal"]) for finding in findings]

    assert legal("KC") == [("missed_capture", ["KS", "KH", "KD"])]
    wrongly_taken = [("invalid_capture", [])]
    assert legal("QSxKS KCxKH") == wrongly_taken
    assert legal("QSxKS KC") == [*wrongly_taken, ("missed_capture", ["KH", "KD"])]


def test_the_queen_joins_what_her_player_had_captured():
    verdict = check(pik(tricks=["AH 7H 8H 9H", "QS AS 7S 8S"]))
    assert verdict["hands"][0]["points"] == {"Anna": -39, "Ben": 11, "Cleo": 0, "Dev": 0}


@pytest.mark.parametrize(
    ("hand", "evidence"),
    [
        ({"moves": "AC"}, "plays"),
        ({"deal": DUEL}, "plays"),
        ({"deal": DUEL, "stock": STOCK}, "deal"),
    ],
)
def test_holdings_are_known_only_with_the_stock(hand, evidence):
    assert check(record("two-ten-jack", hand))["hands"][0]["evidence"] == evidence


@pytest.mark.parametrize(("led", "legal"), [("AS=spade", ["3S"]), ("AS=trump", ["2H"])])
def test_the_speculations_declaration_decides_what_follows_it(led, legal):
    deal = DUEL | {"Anna": "AS KC QC JC 10C 9C"}
    stock = ["AC" if card == "AS" else card for card in STOCK]
    reply = "2H" if legal == ["3S"] else "3S"
    hand = {"dealer": "Ben", "deal": deal, "stock": stock, "moves": [led, reply]}
    (finding,) = check(record("two-ten-jack", hand))["findings"]
    assert (finding["code"], finding["legal"]) == ("must_follow_suit", legal)


def test_one_finding_does_not_hide_another():
    moves = ["7H", {"player": "Cleo", "card": "JD"}]
    assert faults(check(pik(deal=PIK_DEAL, moves=moves))) == [
        ("out_of_turn", "Cleo"),
        ("must_follow_suit", "Cleo"),
    ]
    played = pik(leader="Ben", **SIXTY_SEVEN) | {"claimed": {"Anna": 1}}
    assert faults(check(played)) == [("out_of_turn", "Ben"), ("score_mismatch", "Anna")]


def test_every_hand_past_the_length_of_the_match_is_set_aside():
    played = record("pik-dame", SIXTY_SEVEN, SIXTY_SEVEN, options={"hands": 2}, start={"hand": 3})
    verdict = check(played)
    assert faults(verdict) == [("hand_after_match_end", None)] * 2
    assert [hand["status"] for hand in verdict["hands"]] == ["unscorable"] * 2


def test_an_assumed_dealer_rotates_and_accuses_nobody():
    verdict = check(record("pik-dame", SIXTY_SEVEN, SIXTY_SEVEN))
    assert [hand["dealer"] for hand in verdict["hands"]] == ["Dev", "Anna"]
    assert verdict["findings"] == []


def test_a_leader_named_for_the_first_trick_excuses_no_later_one():
    verdict = check(pik(leader="Anna", deal=PIK_DEAL, tricks=["7H 9H JH KH", "9D JD KD 7D"]))
    assert faults(verdict) == [("out_of_turn", "Ben")]


def test_one_trick_in_columns_rests_on_the_assumed_dealer():
    tricks = [{"Anna": "7H", "Ben": "8H", "Cleo": "9H", "Dev": "JH"}]
    (notice,) = check(record("pik-dame", {"tricks": tricks}))["findings"]
    assert notice["params"]["decides"] == "tricks"


@pytest.mark.parametrize(("seats", "noted"), [(6, ["partners_differ"]), (7, [])])
def test_three_partners_are_too_many_for_one_pack(seats, noted):
    players = [f"P{seat}" for seat in range(seats)]
    hand = {"bidder": "P0", "bid": 160, "partners": players[1:4], "made": True}
    assert notices(check(record("kaali-teeri", hand) | {"players": players})) == noted


@pytest.mark.parametrize(
    ("hand", "codes"),
    [
        ({"moves": "KS"}, ["dealer_assumed"]),
        ({"moves": "KS", "deal": FISH}, []),
        ({"moves": "KH", "leader": "Ben"}, []),
    ],
)
def test_chinese_ten_assumes_a_dealer_only_if_nothing_shows_who_started(hand, codes):
    verdict = check(record("chinese-ten", {"layout": LAYOUT, **hand}))
    assert [finding["code"] for finding in verdict["findings"]] == codes
    assert verdict["hands"][0]["next"]["action"] == "turn"


def test_chinese_ten_goes_on_after_a_turn_out_of_order():
    moves = ["KS", "QS", {"player": "Cleo", "card": "JS"}, "10S"]
    hand = {"dealer": "Cleo", "layout": LAYOUT, "moves": moves}
    verdict = check(record("chinese-ten", hand, seats=3))
    assert (faults(verdict), verdict["hands"][0]["next"]["player"]) == (
        [("out_of_turn", "Cleo")],
        "Ben",
    )
