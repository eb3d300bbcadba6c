"""Kakeya Toranpu: who deals, the Rensho, and what the aces cost."""

import pytest

from tests.helpers import check, faults, notices, record, scores


def test_a_resumed_match_of_six_says_who_is_assumed_to_sit_out():
    def picked_up(**hand):
        return check(record("kakeya-toranpu", {"trump": "S", **hand}, seats=6, start={"hand": 4}))

    assert notices(picked_up(points={"Ben": 16})) == ["dealer_assumed"]
    assert notices(picked_up(points={"Ben": 16}, dealer="Anna")) == []
    assert notices(picked_up(points={"Ben": 9, "Anna": 7})) == []
    (finding,) = picked_up(points={"Ben": 9, "Cleo": 7})["findings"]
    assert finding["message"].endswith("If another pair dealt, name the dealer.")


@pytest.mark.parametrize("order", [("Anna", "Dev"), ("Dev", "Anna")])
def test_the_order_of_a_deal_does_not_change_which_dealer_is_named(order):
    hand = {"dealer": "Anna", "deal": dict(zip(order, ("AS", "KS"), strict=True))}
    assert faults(check(record("kakeya-toranpu", hand, seats=6))) == [("sitting_out", "Anna")]


@pytest.mark.parametrize(
    ("options", "aces", "stones"),
    [
        ({}, {"Ben": "AS AC AH AD"}, 1),
        ({"ace_penalties": "any_loss"}, {"Ben": "AS AC AH AD"}, 4),
        ({"ace_penalties": "any_loss"}, {"Ben": "AS AC", "Anna": "AH AD"}, 2),
        ({"ace_penalties": "any_loss", "first_trump": "H"}, {"Ben": "AS AC", "Anna": "AH AD"}, 1),
        ({"ace_penalties": "any_loss", "stones": 3}, {"Ben": "AS AC AH AD"}, 3),
    ],
)
def test_ace_penalties(options, aces, stones):
    hand = {"points": {"Anna": 10, "Ben": 6}, "aces": aces}
    assert scores(check(record("kakeya-toranpu", hand, options=options)))[:2] == [stones, -stones]


def test_kakeya_losers_deal_and_trumps_stay():
    won = {"points": {"Anna": 9, "Ben": 7}}
    verdict = check(record("kakeya-toranpu", won, {"trump": "D", **won}, {"dealer": "Cleo", **won}))
    assert faults(verdict) == [("wrong_dealer", "Cleo")]
    assert [hand["trump"] for hand in verdict["hands"]] == ["S", "D", "D"]


def test_any_pair_may_deal_after_an_unscorable_hand():
    lead = {"leader": "Ben", "moves": "2S"}
    assert faults(check(record("kakeya-toranpu", lead))) == [("out_of_turn", "Ben")]
    verdict = check(record("kakeya-toranpu", {"points": {"Anna": 3}}, lead))
    assert (faults(verdict), verdict["hands"][1]["dealer"]) == ([("points_total", None)], "Cleo")


def test_the_rensho_follows_its_own_suit_and_beats_trumps():
    verdict = check(record("kakeya-toranpu", {"leader": "Anna", "tricks": ["KC AS AC 2C"]}))
    assert verdict["hands"][0]["tricks"][0]["winner"] == "Cleo"


def test_the_rensho_is_the_ace_of_spades_under_other_trumps():
    hand = {"leader": "Anna", "tricks": ["AC AS AH 2C"]}
    verdict = check(record("kakeya-toranpu", hand, options={"first_trump": "H"}))
    assert verdict["hands"][0]["tricks"][0]["winner"] == "Ben"


@pytest.mark.parametrize(
    ("annas", "cleos", "stones"),
    [("AC KS", "KH KD", -1), ("KS KH", "AC KD", -1), ("AC KS", "AS KH", -2), ("AS KS", "KH KD", 1)],
)
def test_at_eight_all_the_aces_in_both_partners_piles_count(annas, cleos, stones):
    piles = {"Anna": f"{annas} JS JH JD JC", "Cleo": cleos}
    pictures = [rank + suit for rank in "AKQ" for suit in "SHDC"]
    piles["Ben"] = [card for card in pictures if card not in f"{annas} {cleos}"]
    assert scores(check(record("kakeya-toranpu", {"captured": piles}))) == [stones, -stones] * 2


@pytest.mark.parametrize(
    ("options", "aces", "stones"),
    [
        ({}, {"Ben": "AS AH", "Anna": "AC AD"}, 1),
        ({"first_trump": "H"}, {"Ben": "AS AH", "Anna": "AC AD"}, 2),
    ],
)
def test_the_ace_of_trumps_costs_only_with_the_rensho(options, aces, stones):
    hand = {"points": {"Anna": 10, "Ben": 6}, "aces": aces}
    played = record("kakeya-toranpu", hand, options={"ace_penalties": "any_loss", **options})
    assert scores(check(played))[0] == stones


def test_sixteen_pictures_need_no_aces():
    played = record(
        "kakeya-toranpu", {"points": {"Anna": 16}}, options={"ace_penalties": "any_loss"}
    )
    assert scores(check(played)) == [4, -4, 4, -4]


@pytest.mark.parametrize("holder", ["Ben", "Dev"])
def test_a_pair_cannot_have_more_aces_than_pictures(holder):
    hand = {"points": {"Anna": 15, "Ben": 1}, "aces": {holder: "AS AH"}}
    (finding,) = check(record("kakeya-toranpu", hand))["findings"]
    assert finding["params"] == {"cause": "aces", "pair": ["Ben", "Dev"], "aces": 2, "pictures": 1}


def test_a_pair_with_no_stones_pays_none():
    start = {"totals": {"Anna": 10, "Ben": 0}}
    assert scores(check(record("kakeya-toranpu", {"points": {"Anna": 16}}, start=start))) == [0] * 4


@pytest.mark.parametrize(
    ("awarded", "dealer"),
    [({"Anna": -1, "Ben": 1}, "Cleo"), ({"Anna": -1}, "Cleo"), ({"Anna": -1, "Ben": -1}, "Dev")],
)
def test_after_an_award_the_one_pair_that_paid_is_taken_to_deal(awarded, dealer):
    verdict = check(record("kakeya-toranpu", {"awarded": awarded}, {}))
    assert verdict["hands"][1]["dealer"] == dealer


def test_the_losers_may_not_lead_the_next_hand():
    verdict = check(record("kakeya-toranpu", {"points": {"Anna": 9, "Ben": 7}}, {"leader": "Ben"}))
    assert faults(verdict) == [("out_of_turn", "Ben")]


@pytest.mark.parametrize("leader", ["Anna", "Ben"])
def test_a_lead_that_fits_the_assumed_dealers_does_not_change_them(leader):
    hand = {"trump": "S", "leader": leader, "moves": "2S"}
    verdict = check(record("kakeya-toranpu", hand, seats=6, start={"hand": 2}))
    assert (verdict["findings"], verdict["hands"][0]["dealer"]) == ([], "Farid")
