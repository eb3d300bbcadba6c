"""The house rules that belong to one game, in worked examples."""

import pytest

from tests.croupier import NAMES
from tests.helpers import asked, check, errors, faults, initials, notices, record, refused, scores

CONTRACT = {"bidder": "Anna", "bid": 160}


def by_name(*figures):
    return dict(zip(NAMES, figures, strict=False))


def kaali(hand, seats=4, **options):
    return record("kaali-teeri", CONTRACT | hand, seats=seats, options=options)


def winners(verdict):
    return [trick["winner"] for trick in verdict["hands"][0]["tricks"]]


@pytest.mark.parametrize(
    ("options", "partners", "captured", "expected"),
    [
        ({"opponents_score": "points"}, ["Cleo"], 155, [0, 95, 0, 95, 95]),
        ({"opponents_score": "points"}, ["Cleo"], 160, [160, 0, 160, 0, 0]),
        ({"sweep": 300}, ["Cleo"], 250, [300, 0, 300, 0, 0]),
        ({"sweep": 300}, ["Cleo"], 245, [160, 0, 160, 0, 0]),
        ({"share_per_call": True}, ["Cleo", "Cleo"], 160, [160, 0, 320, 0, 0]),
        ({"share_per_call": True}, ["Cleo", "Cleo"], 155, [0, 160, 0, 160, 160]),
    ],
)
def test_kaali_teeris_scores(options, partners, captured, expected):
    verdict = check(kaali({"partners": partners, "side_points": captured}, 5, **options))
    assert (verdict["findings"], scores(verdict)) == ([], expected)


def test_a_failed_bid_without_its_points_is_not_scored_by_a_guess():
    verdict = check(kaali({"partners": [], "made": False}, opponents_score="points"))
    assert verdict["hands"][0]["status"] == "unscorable"


def test_a_made_bid_of_every_point_is_a_sweep():
    verdict = check(kaali({"bid": 250, "partners": [], "made": True}, sweep=400))
    assert (verdict["findings"], scores(verdict)) == ([], [400, 0, 0, 0])


def test_a_partner_cannot_have_more_shares_than_there_are_calls():
    verdict = check(kaali({"partners": ["Ben", "Ben"], "made": True}, share_per_call=True))
    assert notices(verdict) == ["partners_differ"]


def test_a_sheet_with_points_set_aside_does_not_give_them_to_the_opponents():
    sheet = "Game,Kaali Teeri\nOptions,opponents_score points\n"
    sheet += "Hand,Bidder,Bid,Partners,Anna,Ben,Cleo\n1,Anna,160,,100,80,{}\n"
    assert scores(check(sheet.format(70))) == [0, 150, 150]
    assert [code for code, _ in errors(sheet.format(50))] == ["points_left_out"]


def test_the_top_spade_leads_as_a_spade_and_beats_a_trump():
    hand = {"trump": "H", "called": ["QC"], "tricks": ["3S 4S AH AD", "KH 2H 3H 4H"]}
    verdict = check(kaali(hand, three_of_spades="top_spade"))
    assert (faults(verdict), winners(verdict)) == ([], ["Anna", "Anna"])
    assert faults(check(kaali(hand))) == [("must_follow_suit", "Ben"), ("must_follow_suit", "Dev")]


@pytest.mark.parametrize("word", ["none", "None", "NT", "no trumps", "ohne Trumpf", "なし", "無王"])
def test_no_trumps_in_a_log_and_a_sheet(word):
    log = "Game: Kaali Teeri\nPlayers: Anna, Ben, Cleo, Dev\nBidder: Anna\nBid: 160\n"
    log += f"Trump: {word}\nCalled: QC\n1. 5D AH 9D KS\n"
    sheet = "Game,Kaali Teeri\nHand,Trick,Bidder,Bid,Trump,Called,Anna,Ben,Cleo,Dev\n"
    sheet += f"1,1,Anna,160,{word},QC,5D,AH,9D,KS\n"
    for text in (log, sheet):
        verdict = check(text, options="no_trumps yes")
        assert (verdict["hands"][0]["trump"], winners(verdict)) == ("none", ["Cleo"])
        assert [code for code, _ in errors(text)] == ["trumps_needed"]


def test_elsewhere_none_under_trumps_is_still_a_blank():
    etori = "Game: Etori\nPlayers: Anna, Ben, Cleo, Dev\nTrump: none\n1. 2H 3H 4H 5H\n"
    assert check(etori)["hands"][0]["trump"] == "H"
    sheet = "Game,Kaali Teeri\nPlayers,Anna,Ben,Cleo,Dev\nHand,Trump,Bidder,Bid,Partners,Made\n"
    assert scores(check(sheet + "1,none,Anna,160,Ben,yes\n")) == [160, 160, 0, 0]
    assert errors(record("etori", {"trump": "none"})) == [("trumps_needed", None)]


@pytest.mark.parametrize(
    ("points", "expected"),
    [((0, 100, 90, 90), [140, -40, -50, -50]), ((0, 0, 140, 140), [70, 70, -70, -70])],
)
def test_nothing_collects_the_par(points, expected):
    data = record("chinese-ten", {"points": by_name(*points)}, seats=4)
    assert scores(check(data, options="nothing_collects yes")) == expected


def test_a_score_that_forgets_to_collect_is_impossible():
    data = record("chinese-ten", {"scores": by_name(-70, 31, 21, 18)}, seats=4)
    (finding, *_) = check(data, options="nothing_collects yes")["findings"]
    assert (finding["code"], finding["params"]["owner"]) == ("score_impossible", "Anna")


def test_jokers_are_in_the_pack_only_when_five_play():
    sheet = "Game,Chinese Ten\nOptions,jokers yes\nHand,Anna,Ben,Cleo,Dev,Emi\n"
    verdict = check(sheet + "1,50,90,40,70,50\n2,80,80,60,60,\n")
    assert (faults(verdict), initials(verdict)) == ([], ["ABCDE", "ABCD"])
    assert [scores(verdict, 0), scores(verdict, 1)] == [
        [-10, 30, -20, 10, -10],
        [10, 10, -10, -10, 0],
    ]


@pytest.mark.parametrize(
    "hand",
    [
        {"moves": "7Hx3S", "layout": "3S 2C 2D 2H"},
        {"moves": "7H Joker"},
        {"captured": {"Anna": "AH"}},
    ],
)
def test_a_hand_with_jokers_and_cards_is_refused(hand):
    data = record("chinese-ten", hand, seats=5, options={"jokers": True})
    assert errors(data) == [("jokers_need_result", None)]


def test_a_scorer_with_jokers_is_asked_only_for_the_result():
    data = record("chinese-ten", {"dealer": "Anna"}, seats=5, options={"jokers": True})
    due = check(data)["hands"][0]["next"]
    assert (due["pack"], due["asks"][0]["field"]) == ([], "points")
    assert due["result"][0]["tally"]["total"] == 300


def test_five_without_jokers_are_told_of_them():
    (error,) = refused(record("chinese-ten", {"points": {"Anna": 300}}, seats=5)).errors()
    assert error["message"].endswith('If all of them play, set the house rule "Jokers".')


@pytest.mark.parametrize(
    ("names", "row", "playing"),
    [
        ("Anna,Ben", "80,-13", "AB"),
        ("Anna,Ben,Cleo", "80,,-13", "AC"),
        ("Anna,Ben,Cleo,Dev", "80,-13,,", "ABCD"),
        ("Anna,Ben,Cleo,Dev", "80,-13,out,out", "AB"),
        ("Anna,Ben,Cleo,Dev,Emi", "80,-13,0,0,", "ABCD"),
    ],
)
def test_pik_dame_is_for_two_only_if_it_must_be(names, row, playing):
    verdict = check(f"Game,Pik Dame\nHand,{names}\n1,{row}\n")
    assert (faults(verdict), initials(verdict)) == ([], [playing])


def test_pik_dame_is_not_for_two_because_of_one_out_and_one_blank():
    sheet = "Game,Pik Dame\nHand,Anna,Ben,Cleo,Dev\n1,40,27,out,\n"
    assert [code for code, _ in errors(sheet)] == ["wrong_player_count"]


def test_a_partner_in_two_columns_has_two_shares():
    sheet = "Game,Kaali Teeri\nPlayers,Anna,Ben,Cleo,Dev,Emi\n"
    sheet += "Hand,Bidder,Bid,Partner 1,Partner 2,Made\n1,Anna,160,Dev,Dev,yes\n"
    assert scores(check(sheet, options="share_per_call yes")) == [160, 0, 0, 320, 0]
    assert notices(check(sheet)) == ["partner_repeated"]


def test_opponents_scores_that_look_like_card_points_are_asked_about():
    sheet = "Game,Kaali Teeri\nOptions,opponents_score points\n"
    sheet += "Hand,Bidder,Bid,Partners,Anna,Ben,Cleo,Dev\n1,Anna,160,Dev,0,125,125,0\n"
    assert scores(check(sheet, choose="scores")) == [0, 125, 125, 0]
    assert scores(check(sheet, choose="points")) == [0, 250, 250, 0]


def test_of_two_players_with_nothing_the_one_who_sat_out_is_asked_for():
    sheet = "Game,Chinese Ten\nOptions,nothing_collects yes\n"
    sheet += "Hand,Anna,Ben,Cleo,Dev,Emi\n1,100,0,0,100,80\n"
    assert asked(sheet) == [("out_unclear", "C4", ["2", "3"])]
    assert scores(check(sheet, choose="3")) == [-40, 140, 0, -40, -60]


def test_a_fifth_players_column_is_not_dropped_for_want_of_the_jokers():
    sheet = "Game,Chinese Ten\nHand,Anna,Ben,Cleo,Dev,Emi\n1,10,90,100,80,20\n2,60,60,60,60,60\n"
    assert refused(sheet).errors()[0]["params"]["option"] == "jokers"
