"""Kaali Teeri's packs, auctions and stakes, Chinese Ten's options, targets and other names."""

import pytest

from referee.cards import CODES, card_list, whole_packs
from referee.games import GAMES, set_up
from schemas import spelling
from schemas.record import options as option_reader
from tests.helpers import check, faults, notices, record, refused, scores

PLAY = {"bidder": "Anna", "bid": 300, "trump": "C", "called": "KD"}
RESULT = {"bidder": "Anna", "bid": 250, "partners": ["Ben"]}


def kaali(hand, seats=4, **options):
    return record("kaali-teeri", hand, seats=seats, options=options)


@pytest.mark.parametrize(
    ("seats", "options", "left_out"),
    [
        (4, {"packs": 2}, ""),
        (5, {"packs": 2}, "2C 2C 2D 2D"),
        (7, {"packs": 2}, "2C 2C 2D 2D 2H 2H"),
        (7, {"packs": 2, "cards_each": 13}, "2C 2C 2D 2D 2H 2H 2S 2S 3C 3C 3D 3D 3H"),
        (4, {"cards_each": 11}, "2C 2D 2H 2S 3C 3D 3H 4C"),
        (4, {"removed": "2H 2S"}, ""),
        (5, {"removed": "2H 2S"}, "2H 2S"),
        (6, {"removed": "2H 2S"}, "2C 2D 2H 2S"),
        (5, {"removed": "9H 3C"}, "9H 3C"),
        (6, {"packs": 2, "removed": "9H 9H"}, "9H 9H"),
        (8, {"packs": 2, "removed": "none"}, ""),
    ],
)
def test_the_cards_left_out(seats, options, left_out):
    rules = GAMES["kaali-teeri"]
    game = set_up(rules, seats, option_reader.read(rules, options))
    gone = [CODES[card] for card in card_list(whole_packs(game.packs) & ~game.pack)]
    assert (sorted(gone), list(game.option_objections())) == (sorted(left_out.split()), [])


@pytest.mark.parametrize(
    ("played", "code", "words"),
    [
        (kaali({}, removed="2C 3S 5H 2D"), "removed_scores", "not 3♠ or 5♥"),
        (kaali({}, removed="2C 2C"), "removed_too_often", "packs 2"),
        (kaali({}, 5, packs=2, removed="2C 2D"), "uneven_deal", "102 cards"),
        (kaali({}, 5, removed="2C 2D", cards_each=9), "uneven_deal", "aren't 9 each"),
        (kaali({}, cards_each=14), "no_such_deal", "from 7 to 13"),
        (kaali({}, cards_each=6), "no_such_deal", "from 7 to 13"),
        (kaali({}, packs=3), "option_too_large", "at most 2"),
        (kaali({}, bidder_wins=101), "option_too_large", "at most 100"),
        (kaali({}, packs=2, max_bid=200), "no_bid_possible", "250"),
        (kaali(PLAY | {"moves": "AH"}, 7), "made_only", "packs 2"),
        (kaali(RESULT | {"points": {"Anna": 500}}, 3, packs=2), "made_only", "Three players"),
        (kaali(PLAY | {"called": "2nd KD"}), "no_second_copy", "packs 2"),
        (kaali(PLAY | {"called": "KD, 1st KD"}, packs=2), "wrong_call", "each once"),
        (kaali(PLAY | {"called": "KD 2nd"}, packs=2), "call_needs_card", "2nd AS"),
        (kaali(PLAY | {"called": "AS 2nd, KD"}, packs=2), "call_needs_card", "2nd AS"),
        (
            kaali({"bidder": "Anna", "bid": 150, "side_points": 9}),
            "contract_incomplete",
            "partners",
        ),
    ],
)
def test_impossible_options_and_contracts_are_refused(played, code, words):
    (error,) = refused(played).errors()
    assert error["code"] == code
    assert words in error["message"] + error.get("hint", "")


def test_the_pack_must_suit_the_number_of_players_in_every_hand():
    played = record("kaali-teeri", {"out": ["Emi"]}, {}, {}, seats=5, options={"cards_each": 13})
    assert [error["params"]["players"] for error in refused(played).errors()] == [5]


@pytest.mark.parametrize(
    "options", [{}, {"packs": 2}, {"cards_each": 8}, {"scoring": "double_bidder"}]
)
def test_a_verdicts_options_can_be_sent_back(options):
    first = check(kaali(RESULT | {"made": False}, 6, **options))
    assert check(kaali(RESULT | {"made": False}, 6, **first["options"])) == first


def test_before_the_first_hand_the_pack_need_only_suit_some_number_of_players():
    assert check(record("kaali-teeri", seats=6), options="cards_each 10")["hands"] == []
    assert refused(record("kaali-teeri", seats=6), options="cards_each 14").status == 422


def test_the_defaults_follow_the_packs_and_the_scoring():
    options = check(kaali({}, packs=2, scoring="double_bidder", bidder_loses=3))["options"]
    names = "min_bid", "max_bid", "removed", "bidder_wins", "bidder_loses"
    assert [options[name] for name in names] == [250, 500, None, 2, 3]


@pytest.mark.parametrize("called", ["first K♦, second ah", ["1st KD", "2ND AH"], "KD & 2nd AH"])
def test_partners_are_unknown_until_every_called_copy_is_played(called):
    def so_far(moves):
        hand = PLAY | {"called": called, "moves": moves}
        return check(kaali(hand, packs=2, equal_cards="first"))["hands"][0]

    assert so_far("AH 4H 5H 6H KS KD")["teams"] is None
    assert so_far("AH 4H 5H 6H KS KD 4S AH")["teams"] == [["Anna", "Ben", "Dev"], ["Cleo"]]
    assert so_far("AH")["contract"]["called"] == ["KD", "2nd AH"]


def test_a_second_copy_that_was_left_out_cannot_be_called():
    played = kaali(PLAY | {"called": "2nd 3H"}, 7, packs=2, cards_each=13)
    assert "91-card pack has only one" in check(played)["findings"][0]["message"]


def test_an_accusation_that_rests_on_equal_cards_says_so():
    hand = PLAY | {"moves": ["AH", "AH", "4H", "5H", {"player": "Anna", "card": "KS"}]}
    notice, foul = check(kaali(hand, packs=2))["findings"]
    assert (notice["code"], foul["code"]) == ("equal_cards_assumed", "out_of_turn")
    assert foul["params"]["caveat"]["assumes"] == "equal_cards"
    assert check(kaali(hand, packs=2, equal_cards="first"))["findings"] == []
    (foul,) = check(kaali(hand, packs=2, equal_cards="last"))["findings"]
    assert "caveat" not in foul["params"]


def test_equal_cards_that_lose_decide_nothing():
    assert notices(check(kaali(PLAY | {"moves": "KH KH AH 4H"}, packs=2))) == []


@pytest.mark.parametrize(
    ("rule", "bids", "status", "bidder", "expected"),
    [
        ("first_bids", "p p p p", "in_progress", "Anna", []),
        ("first_bids", "p p p", "in_progress", None, []),
        ("last_bids", "p p p p 150 p p p", "in_progress", "Dev", []),
        ("last_bids", "p p p p 160", "unscorable", "Dev", ["move_after_end"]),
        ("last_bids", "p p p p 150 150", "unscorable", "Dev", ["move_after_end"]),
        ("redeal", "p p p", "in_progress", None, []),
        ("redeal", "p p p p p", "void", None, []),
        ("no_score", "p p p p", "complete", None, []),
    ],
)
def test_when_everyone_passes(rule, bids, status, bidder, expected):
    verdict = check(kaali({"dealer": "Dev", "bids": bids}, all_pass=rule))
    (hand,) = verdict["hands"]
    assert (hand["status"], hand.get("contract", {}).get("bidder")) == (status, bidder)
    assert [code for code, _ in faults(verdict)] == expected


def test_a_forced_contract_needs_its_partners_and_a_redeal_can_have_no_result():
    hand = {"dealer": "Dev", "bids": "p p p p", "made": True}
    assert refused(kaali(hand, all_pass="first_bids")).errors()[0]["code"] == "contract_incomplete"
    assert faults(check(kaali(hand, all_pass="redeal"))) == [("move_after_end", None)]


@pytest.mark.parametrize(
    ("points", "seats", "expected"),
    [(255, 4, ["points_total"]), (252, 8, []), (249, 4, ["count_impossible"]), (250, 4, [])],
)
def test_side_points_are_checked_against_the_pack_where_it_is_known(points, seats, expected):
    verdict = check(kaali(RESULT | {"side_points": points}, seats))
    assert [finding["code"] for finding in verdict["findings"]] == expected


def test_the_working_shows_the_bonus():
    hand = RESULT | {"side_points": 250}
    bidder, partner, *_ = check(kaali(hand, bidder_bonus=20))["hands"][0]["breakdown"]
    assert (bidder["points"], partner["points"]) == (270, 250)
    assert bidder["message"].endswith("made the bid of 250. Anna gets a bonus of 20.")


# Chinese Ten

HAND = GAMES["chinese-ten"].example  # 5♥ takes 5♠, and 5♦ takes 5♣


def test_only_one_red_five_taking_the_other_wins_the_bonus():
    def gained(moves):
        played = record("chinese-ten", HAND | {"moves": moves})
        plain, bonus = check(played), check(played, options="red_fives_bonus 20")
        return [more - less for more, less in zip(scores(bonus), scores(plain), strict=True)]

    assert gained(HAND["moves"]) == [0, 0]
    assert gained(
        HAND["moves"].replace("5Hx5S", "5Cx5S").replace(" 5C ", " 5H ").replace("x5C", "x5H")
    ) == [-20, 20]


@pytest.mark.parametrize("result", [{"points": {"Ben": 210}}, {"captured": {"Anna": "5H"}}])
def test_red_fives_that_the_result_lacks_are_impossible(result):
    hand = result | {"red_fives": "Anna"}
    verdict = check(record("chinese-ten", hand), options="red_fives_bonus 9, capture_optional yes")
    assert [finding["params"]["cause"] for finding in verdict["findings"]] == ["red_fives"]
    assert not verdict["valid"]


def test_red_fives_may_be_given_only_with_a_result():
    refusal = refused(record("chinese-ten", HAND | {"red_fives": "Anna"}))
    assert refusal.errors()[0]["code"] == "red_fives_need_result"


@pytest.mark.parametrize(("count", "expected"), [(200, []), (211, [("points_total", None)])])
def test_with_optional_captures_a_result_may_fall_short_but_not_exceed(count, expected):
    played = record("chinese-ten", {"points": {"Anna": count}})
    assert faults(check(played, options="capture_optional yes")) == expected


def test_a_dealer_who_starts_is_shown_by_the_first_card():
    hand = {"layout": "KS KH 2D 2C", "moves": [{"player": "Ben", "card": "3H"}]}
    verdict = check(record("chinese-ten", hand, seats=3), options="dealer_starts yes")
    assert (verdict["findings"], verdict["hands"][0]["dealer"]) == ([], "Ben")


# Targets and names


@pytest.mark.parametrize(
    ("options", "winners", "finished"),
    [
        ("target 100", ["Anna"], False),
        ("target 100", ["Anna", "Anna"], True),
        ("target 100, hands 1", ["Anna"], True),
        ("target 100, hands 4", ["Anna", "Anna"], True),
    ],
)
def test_a_match_waits_for_its_target_or_its_length(options, winners, finished):
    played = record("pik-dame", *({"points": {name: 67}} for name in winners))
    assert check(played, options=options)["finished"] == finished


def test_a_shared_lead_at_the_target_plays_on():
    assert not check(kaali(RESULT | {"made": True}, target=250))["finished"]


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("ツーテンジャック", "two-ten-jack"),
        *((name, "kaali-teeri") for name in ("3 of Spades", "kadi tiri", "Black Three")),
        ("Pick Red", "chinese-ten"),
    ],
)
def test_a_game_is_known_by_its_other_names(name, slug):
    assert check(record(slug) | {"game": name})["game"] == slug


@pytest.mark.parametrize(
    ("name", "options", "has_the_queen"),
    [
        ("boese dame", "", "Ben"),
        ("Böse Dame", "hands 4", "Ben"),
        ("Böse Dame", "queen_returns yes", "Anna"),
        ("Spade Queen", "", "Anna"),
    ],
)
def test_the_name_boese_dame_selects_its_rule(name, options, has_the_queen):
    played = record("pik-dame", {"dealer": "Dev", "moves": "QS AS 7S 8S"})
    named = check(played | {"game": name}, "replay", options=options)
    by_default = check(played | {"game": None}, game=spelling.game_name(name), options=options)
    for verdict in (named, by_default, check(named["source"]["text"])):
        points = verdict["hands"][0]["points"]
        assert min(points, key=points.get) == has_the_queen


def test_a_stored_waiver_may_name_a_finding_that_no_longer_exists():
    waived = [{"code": "queen_returns_assumed", "reason": "we play it"}]
    assert check(record("pik-dame", {"points": {"Anna": 67}, "waived": waived}))["valid"]


def test_a_wrong_subtotal_after_a_void_hand_that_claims_scores():
    void = {"misdeal": True, "claimed": {"Anna": 5}, "subtotal": {"Ben": 1}}
    assert faults(check(record("pik-dame", void))) == [("score_mismatch", "Ben")]
