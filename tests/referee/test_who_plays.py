"""Sitting out, substitutes, misdeals and the deal that passes among them."""

import pytest

from service.usecases.standings import StandingsBuilder
from tests.helpers import check, faults, notices, record, refused, upload

A, B, C, D, E, F = "Anna", "Ben", "Cleo", "Dev", "Emi", "Farid"
FOUR = [A, B, C, D]
DRAWN = {"scores": {}}  # in Kaali Teeri and Etori, a hand in which nothing happens
MISDEAL = {"misdeal": True}


def dealers(verdict):
    return [hand["dealer"] for hand in verdict["hands"]]


def league(*records):
    standings = StandingsBuilder()
    for content in records:
        standings.add(upload(content))
    result = standings.build()
    rows = {row["player"]: (row["total"], row["hands"], row["wins"]) for row in result["standings"]}
    return rows, [excluded["reason"] for excluded in result["excluded"]]


@pytest.mark.parametrize(
    ("dealt", "table", "next_dealer"),
    [
        (A, [A, E, C, D], E),  # a substitute for the one due
        (A, [E, B, C, D], B),  # for the one who dealt
        (A, [B, C, D, E], B),  # the same, listed from another seat
        (B, [B, C, D], C),  # someone else has left
        (B, [A, C, D], C),  # the dealer has left
        (A, [A, C, D], C),  # the one due has left
        (D, [A, B, C, D, E], E),  # a newcomer
        (B, [E, A, B, C, D], C),
        (B, [A, E, F, D], F),  # two substitutes side by side
        (A, [B, A, C, D], A),  # people have moved, so the seats alone decide
    ],
)
def test_the_deal_passes_by_seat(dealt, table, next_dealer):
    hands = DRAWN | {"players": FOUR, "dealer": dealt}, DRAWN | {"players": table}
    assert dealers(check(record("kaali-teeri", *hands, seats=6))) == [dealt, next_dealer]


def test_anyone_may_deal_only_after_the_players_change():
    def dealt(*hands):
        played = [DRAWN | {"dealer": dealer, "out": [out]} for dealer, out in hands]
        return faults(check(record("kaali-teeri", *played, seats=5)))

    assert dealt((A, E), (D, B), (E, B)) == []
    assert dealt((A, E), (D, E)) == [("wrong_dealer", D)]
    assert dealt((D, E), (A, E)) == [("wrong_dealer", A)]  # Emi deals, though she is out


def test_a_first_card_shows_the_dealer_after_a_change_and_is_out_of_turn_otherwise():
    def led_by_dev(out):
        first = {"dealer": A, "out": [E], "points": {A: 67}}
        second = {"out": [out], "moves": [{"player": D, "card": "7H"}]}
        return check(record("pik-dame", first, second, seats=5))

    assert (led_by_dev(A)["findings"], dealers(led_by_dev(A))) == ([], [A, C])
    assert faults(led_by_dev(E)) == [("out_of_turn", D)]


def test_a_lead_after_someone_who_is_out_does_not_fix_the_next_dealer():
    first = {"out": [B], "leader": C, "points": {A: 67}}
    for leader in (C, D):  # as Anna or Ben dealt the first hand
        verdict = check(record("pik-dame", first, first | {"leader": leader}, seats=5))
        assert verdict["findings"] == []
    unnamed = {"out": [B], "moves": "7H"}
    assert notices(check(record("pik-dame", first, unnamed, seats=5))) == ["dealer_assumed"]
    later = first, {"out": [B], "points": {A: 67}}, unnamed | {"leader": D}
    assert check(record("pik-dame", *later, seats=5))["findings"] == []


def test_a_lead_that_suits_the_expected_dealer_does_not_change_the_dealer():
    hands = DRAWN | {"players": FOUR, "dealer": C}, {"players": [A, E, C, D], "leader": C}
    assert dealers(check(record("etori", *hands, seats=5))) == [C, D]


def test_someone_who_never_came_to_the_table_cannot_win():
    assert check(record("kaali-teeri", DRAWN | {"players": FOUR}, seats=5))["winners"] == FOUR


@pytest.mark.parametrize(("options", "first"), [({}, C), ({"dealer_starts": True}, A)])
def test_the_last_player_stands_in_for_a_dealer_who_is_out(options, first):
    hand = {"dealer": B, "out": [B], "layout": "KS KH KD KC"}
    (judged,) = check(record("chinese-ten", hand, seats=4, options=options))["hands"]
    assert (judged["dealer"], judged["points"][A], judged["next"]["player"]) == (B, 20, first)


def test_the_auction_passes_over_someone_who_is_out():
    hand = {"dealer": A, "out": [B], "bids": "150 pass pass 160"}
    (judged,) = check(record("kaali-teeri", hand, seats=5))["hands"]
    assert (judged["contract"]["bidder"], judged["next"]["player"]) == (A, C)


CONTRACT = {"bidder": A, "bid": 150, "partners": [], "made": True}


@pytest.mark.parametrize(
    ("game", "hand", "does", "place"),
    [
        ("pik-dame", {"deal": {E: "7H"}}, "holds", "deal/Emi"),
        ("pik-dame", {"captured": {E: "AH"}}, "captures", "captured/Emi"),
        ("pik-dame", {"scores": {A: 60, E: 7}}, "scores", "scores/Emi"),
        ("pik-dame", {"leader": E, "scores": {A: 67}}, "leads", "leader"),
        ("pik-dame", {"moves": ["7H", {"player": E, "card": "8H"}]}, "plays", "moves/1"),
        ("pik-dame", {"tricks": [dict.fromkeys([*FOUR, E], "7H")]}, "plays", "tricks/0"),
        ("kaali-teeri", CONTRACT | {"bidder": E}, "bids", "bidder"),
        ("kaali-teeri", CONTRACT | {"partners": [B, E]}, "partners", "partners"),
        ("chinese-ten", {"points": {A: 280}, "red_fives": E}, "captures", "red_fives"),
        (
            "chinese-ten",
            {"layout": "KS KH 2D 2C", "moves": ["3H", {"player": E, "card": "4H"}]},
            *("plays", "moves/1"),
        ),
    ],
)
@pytest.mark.parametrize("away", [{"out": [E]}, {"players": FOUR}])
def test_someone_who_does_not_play_can_have_no_part(game, hand, does, place, away):
    verdict = check(record(game, {"dealer": D} | away | hand, seats=5), "replay")
    (finding,) = verdict["findings"]
    assert (finding["code"], finding["player"]) == ("sitting_out", E)
    assert (finding["params"]["does"], finding["pointer"]) == (does, f"/hands/0/{place}")
    assert verdict["hands"][0]["status"] == "unscorable"


def test_noughts_for_someone_who_has_left_change_nothing():
    hand = {"players": [E, B, C, D], "scores": {A: 0, E: 1}, "claimed": {A: 0}}
    verdict = check(record("etori", DRAWN | {"players": FOUR}, hand, seats=5))
    assert (verdict["findings"], [*verdict["totals"].values()]) == ([], [1, 0, 1, 0, 1])


def test_a_director_may_penalise_or_award_someone_who_is_out():
    late = {"out": [E], "points": {A: 67}, "adjustments": [{"player": E, "points": -5}]}
    played = record("pik-dame", late, {"out": [E], "awarded": {E: 17}}, seats=5)
    assert check(played)["totals"][E] == league(played)[0][E][0] == 12


# Where the match belongs to the seats

WITH_A_SUBSTITUTE = record(
    "kakeya-toranpu",
    {"players": FOUR, "points": {A: 12, B: 4}},
    {"players": [B, C, D, E], "points": {E: 16}, "adjustments": [{"player": A, "points": 1}]},
    seats=5,
)


def test_a_seats_total_shows_under_both_names_and_both_win():
    verdict = check(WITH_A_SUBSTITUTE)
    assert [[*hand["totals"].values()] for hand in verdict["hands"]] == [
        [7, 3, 7, 3, 7],
        [11, 0, 11, 0, 11],
    ]
    assert (verdict["winners"], verdict["hands"][1]["players"]) == ([A, C, E], [E, B, C, D])
    assert verdict["hands"][1]["scores"] == {A: 0, B: -3, C: 3, D: -3, E: 3}


def test_standings_give_each_player_what_their_seat_gained_while_they_sat_in_it():
    rows, _ = league(WITH_A_SUBSTITUTE)
    assert (rows[A], rows[E], rows[C]) == ((2, 1, 1), (4, 1, 1), (6, 2, 1))


def test_the_kakeya_pair_that_sits_out_is_still_credited_with_the_hand():
    played = record("kakeya-toranpu", {"points": {A: 9, B: 7}}, seats=6)
    assert check(played)["hands"][0]["players"] == [A, B, D, E]
    assert league(played)[0][C] == (0, 1, 0)


@pytest.mark.parametrize("named", [B, C])
def test_a_substitute_takes_over_a_total_brought_forward(named):
    hand = {"players": [A, C], "points": {C: 5}}
    start = {"hand": 4, "totals": {A: 3, named: 28}}
    verdict = check(record("two-ten-jack", hand, seats=3, start=start))
    assert (verdict["totals"], verdict["winners"]) == ({A: 3, B: 33, C: 33}, [B, C])


def test_a_reserve_who_never_plays_does_not_end_the_match_or_win_it():
    hand = {"players": FOUR, "points": {A: 16}}
    verdict = check(record("kakeya-toranpu", hand, seats=5, start={"totals": {E: 0}}))
    assert not verdict["finished"]


@pytest.mark.parametrize(
    ("game", "seats", "hands", "pointer", "words"),
    [
        ("pik-dame", 5, [{}, {}], "/players", "as in Out: Emi,"),
        ("pik-dame", 5, [{"out": [E]}, {}], "/hands/1", "Players: Anna, Ben, Cleo, Dev"),
        ("pik-dame", 4, [{"out": [D]}], "/hands/0/out", "Too many are out."),
        ("pik-dame", 5, [{"players": FOUR, "out": [E]}], "/hands/0/out/0", "isn't at the table"),
        ("pik-dame", 5, [{"players": FOUR, "dealer": E}], "/hands/0/dealer", "isn't at the"),
        ("pik-dame", 5, [{"players": FOUR, "awarded": {E: 1}}], "/hands/0/awarded", "isn't at"),
        ("pik-dame", 4, [{"players": [A, B, C, "Zoe"]}, {}], "/hands/0/players/3", "Zoe"),
        ("pik-dame", 5, [{"out": [E, "emi"]}], "/hands/0/out/1", "listed twice"),
        ("pik-dame", 1, [], "/players", "for 2 or 4 players"),
        ("etori", 5, [{}], "/players", "Substitute: NEW for OLD"),
        ("etori", 5, [{"out": [E]}], "/hands/0/out", "Nobody can be out"),
        ("etori", 4, [{}, {"players": [A, C, B, D]}, {}], "/hands/1/players", "Cleo had another"),
        (
            *("two-ten-jack", 3),
            [{"players": [A, B]}, {"players": [A, C]}, {"players": [B, C]}],
            *("/hands/2/players", "Ben had another"),
        ),
        ("kakeya-toranpu", 6, [{}, {"players": FOUR}], "/hands/1/players", "its 6 seats"),
    ],
)
def test_impossible_seating_is_one_error_that_says_why(game, seats, hands, pointer, words):
    refusal = refused(record(game, *hands, seats=seats))
    (error,) = refusal.errors()
    assert (refusal.status, error["pointer"]) == (422, pointer)
    assert words in error["message"]


def test_a_record_has_at_most_twenty_people():
    people = [f"P{number}" for number in range(21)]
    played = record("pik-dame", {"players": people[:4], "points": {"P0": 67}})
    assert len(check(played | {"players": people[:20]})["totals"]) == 20
    assert refused(played | {"players": people}).errors()[0]["code"] == "too_many_people"


# Misdeals


@pytest.mark.parametrize(("redealer", "expected"), [(A, []), (B, []), (C, [("wrong_dealer", C)])])
def test_the_same_player_or_the_next_deals_again(redealer, expected):
    played = record("kaali-teeri", MISDEAL | {"dealer": A}, DRAWN | {"dealer": redealer})
    assert faults(check(played)) == expected


def test_a_deal_out_of_turn_may_be_thrown_in_for_the_rightful_dealer():
    hands = DRAWN | {"dealer": A}, MISDEAL | {"dealer": D}, DRAWN | {"dealer": B}
    assert faults(check(record("kaali-teeri", *hands))) == [("wrong_dealer", D)]


def test_a_void_hands_cards_are_not_judged():
    hand = MISDEAL | {"deal": {A: "7H"}, "tricks": ["7H 7H"]}
    verdict = check(record("kaali-teeri", hand, DRAWN), "replay")
    assert (verdict["findings"], verdict["hands"][0]["replay"]) == ([], None)


@pytest.mark.parametrize(("figure", "expected"), [(0, []), (-5, ["void_hand_scored"])])
def test_figures_for_a_void_hand_get_a_notice(figure, expected):
    verdict = check(record("pik-dame", MISDEAL | {"points": {A: figure}}))
    assert (notices(verdict), verdict["totals"][A]) == (expected, 0)


def test_kakeyas_trumps_outlast_a_misdeal():
    won = {"points": {A: 9, B: 7}}
    verdict = check(record("kakeya-toranpu", won, MISDEAL | {"trump": "H"}, MISDEAL, won))
    assert (verdict["findings"], [hand["trump"] for hand in verdict["hands"]]) == ([], [*"SHHH"])
    picked_up = record("kakeya-toranpu", MISDEAL, won, start={"hand": 3})
    assert notices(check(picked_up)) == ["trump_assumed"]


def test_a_match_counts_with_a_void_hand_in_it_but_not_as_its_last():
    won = {"points": {A: 67}}
    assert league(record("pik-dame", MISDEAL, won))[0][A] == (67, 1, 1)
    assert not check(record("pik-dame", won, MISDEAL))["finished"]
    assert league(record("pik-dame", won, MISDEAL), record("pik-dame")) == (
        {},
        [
            "Hand 2 is void, and hasn't been dealt again.",
            "No hand is recorded, so the match hasn't begun.",
        ],
    )


def test_a_match_not_yet_begun_has_its_opening_totals():
    verdict = check(record("etori", seats=5, start={"totals": {A: 2}}, claimed={C: 3}), "replay")
    assert (verdict["totals"], verdict["finished"]) == ({A: 2, B: 0, C: 2, D: 0, E: 0}, False)
    assert faults(verdict) == [("score_mismatch", C)]


@pytest.mark.parametrize(
    ("game", "later", "counts_for"),
    [
        ("pik-dame", {}, ["Ben"]),
        ("etori", {}, ["Ben", "Dev"]),
        ("etori", {"players": ["Anna", "Emi", "Cleo", "Dev"]}, ["Ben", "Dev", "Emi"]),
    ],
)
def test_an_adjustment_says_whose_totals_it_changes(game, later, counts_for):
    first = {"awarded": {"Anna": 0}, "adjustments": [{"player": "Ben", "points": -3}]}
    first["players"] = ["Anna", "Ben", "Cleo", "Dev"]
    everyone = {"players": [*first["players"], "Emi"]} if later else {}
    hand = check(record(game, first, later) | everyone)["hands"][0]
    assert hand["adjustments"][0]["counts_for"] == counts_for
    assert [name for name, total in hand["totals"].items() if total] == counts_for
