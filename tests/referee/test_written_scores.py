"""Scores as written, and the house rule that would explain wrong ones."""

import pytest

from referee import hands
from tests.helpers import check, faults, record, refused, scores

NAMES = ["Anna", "Ben", "Cleo", "Dev", "Emi", "Farid"]


def written(*figures, **more):
    return {"scores": dict(zip(NAMES, figures, strict=False)), **more}


def likely_house_rules(verdict):
    return [
        finding["options"]
        for finding in verdict["findings"]
        if finding["code"] == "house_rule_likely"
    ]


@pytest.mark.parametrize(
    ("game", "options", "hand", "cause"),
    [
        ("two-ten-jack", {}, written(20, -15), None),
        ("two-ten-jack", {}, written(21, -16), "range"),
        ("two-ten-jack", {}, written(5, 5), "sum"),
        ("chinese-ten", {}, written(106, -106), "range"),
        ("chinese-ten", {"red_fives_bonus": 20}, written(125, -125), None),
        ("chinese-ten", {"red_fives_bonus": 20}, written(125, -125, red_fives="Ben"), "range"),
        ("chinese-ten", {"black_aces": "none"}, written(8, -2, -2, -2), None),
        ("chinese-ten", {"black_aces": "none"}, written(6, -2, -2, -2), "sum"),
        ("chinese-ten", {"capture_optional": True}, written(-5, -5), None),
        ("chinese-ten", {"capture_optional": True}, written(5, 5), "sum"),
        ("etori", {}, written(0, 1, 0, 1), None),
        ("etori", {}, written(1, 1, 1, 1), "pairs"),
        ("etori", {}, written(1, 0, 0, 0), "pairs"),
        ("kakeya-toranpu", {}, written(-4, 4, -4, 4), None),
        ("kakeya-toranpu", {}, written(-3, 3, -3, 3), "stones"),
        ("kakeya-toranpu", {}, written(0, 0, 0, 0), "stones"),
        ("kakeya-toranpu", {"stones": 3}, written(-3, 3, -3, 3), None),
        ("kakeya-toranpu", {}, written(-1, 1, 0, -1, 1, 0), None),
        ("kakeya-toranpu", {}, written(-1, 0, 1, -1, 0, 1), "stones"),
        ("kaali-teeri", {}, written(180, 180, 180, 180), "contract"),
        ("kaali-teeri", {}, written(0, 0, 0, 0, bidder="Anna", bid=180, made=True), None),
        ("kaali-teeri", {}, written(180, 180, 0, 0, bidder="Anna", made=False), "contract"),
        ("kaali-teeri", {}, written(180, 180, 0, 0, bid=180, partners=["Dev"]), None),
        ("kaali-teeri", {}, written(160, 160, 0, 0, dealer="Dev", bids="150 160"), None),
        ("kaali-teeri", {}, written(150, 150, 0, 0, dealer="Dev", bids="150 160"), "contract"),
        ("kaali-teeri", {}, written(150, 0, 0, 0, dealer="Dev", bids="p p p p"), "contract"),
    ],
)
def test_scores_count_as_written_whether_or_not_they_are_possible(game, options, hand, cause):
    verdict = check(record(game, hand, seats=len(hand["scores"]), options=options))
    findings = [finding for finding in verdict["findings"] if finding["kind"] != "notice"]
    assert [finding["params"]["cause"] for finding in findings] == ([cause] if cause else [])
    assert (verdict["hands"][0]["scores"], verdict["hands"][0]["status"]) == (
        hand["scores"],
        "complete",
    )


def test_a_fixed_partner_has_the_others_score_and_the_losers_deal():
    verdict = check(record("kakeya-toranpu", written(-2, 2), written(1, -1, dealer="Ben")))
    assert (scores(verdict), faults(verdict)) == ([-2, 2, -2, 2], [("wrong_dealer", "Ben")])


def test_partners_with_different_scores_can_still_win():
    verdict = check(record("etori", written(1, 0, 0, 0), options={"target": 1}))
    assert verdict["winners"] == ["Anna"]


def test_scores_beside_a_result_are_refused_with_advice_to_use_claimed():
    (error,) = refused(record("pik-dame", written(67, points={"Anna": 67}))).errors()
    assert "give them as claimed" in error["message"]


def made(bid, ok=True, **more):
    return {"bidder": "Anna", "bid": bid, "partners": ["Ben"], "made": ok, **more}


QUEEN_SENT_BACK = {
    "dealer": "Dev",
    "tricks": [
        *("JH QH KH 7H", "9S 10S QS AS", "JD QD AD 8D", "7D 10D KD 8H", "7S KS 8S AC"),
        *("10C 9C KC 9D", "JC QC AH JS", "7C 10H 9H 8C"),
    ],
}


@pytest.mark.parametrize(
    ("played", "options"),
    [
        (record("kaali-teeri", made(160, claimed={"Anna": 185})), {"bidder_bonus": 25}),
        (
            record("kaali-teeri", made(160), made(170), claimed={"Anna": 350}),
            {"bidder_bonus": 10},
        ),
        (
            record("kaali-teeri", written(320, 160), written(-170, 0, 170, 170)),
            {"scoring": "double_bidder"},
        ),
        (
            record("kaali-teeri", *[made(160, False, claimed={"Cleo": 0, "Dev": 0})] * 2),
            {"opponents_win": 0},
        ),
        (
            record("kaali-teeri", written(170, 150), written(180, 160), written(190, 150)),
            {"bidder_bonus": 20},
        ),
        (
            record("kaali-teeri", written(170, 150), options={"bidder_bonus": 10}),
            {"bidder_bonus": 20},
        ),
        (record("chinese-ten", written(8, -2, -2, -2), seats=4), {"black_aces": "none"}),
        # Half isn't most, and one slip mustn't spoil the hands that are right.
        (record("kaali-teeri", written(170, 150), written(160, 90, 70)), None),
        (record("kaali-teeri", written(170, 150), made(160, claimed={"Anna": 160})), None),
        (record("kaali-teeri", written(160, 160), written(610, 160)), None),
        (record("kaali-teeri", written(480, 160)), {"bidder_wins": 3}),
        (record("kaali-teeri", written(310, 160), written(320, 170)), {"bidder_bonus": 150}),
        # Other aces would make the hand unscorable, which clears nothing.
        (record("chinese-ten", {"points": {"Anna": 210}, "claimed": {"Anna": 90}}), None),
    ],
)
def test_the_house_rule_that_would_clear_most_wrong_scores(played, options):
    assert likely_house_rules(check(played)) == ([options] if options else [])


def test_a_house_rule_of_the_play_is_found_too():
    queen_stays = check(record("pik-dame", QUEEN_SENT_BACK, options={"queen_returns": False}))
    verdict = check(record("pik-dame", QUEEN_SENT_BACK | {"claimed": queen_stays["totals"]}))
    assert likely_house_rules(verdict) == [{"queen_returns": False}]
    assert '"Queen returns: no" would clear' in verdict["findings"][-1]["message"]


@pytest.mark.parametrize("hand", [written(170, 150), made(150)])
def test_the_search_for_a_house_rule_costs_a_long_record_two_more_passes_at_most(monkeypatch, hand):
    calls, judge = [], hands.judge
    monkeypatch.setattr(hands, "judge", lambda *given: calls.append(1) or judge(*given))
    verdict = check(record("kaali-teeri", *[hand] * 1000, claimed={"Anna": 170_000}), "summary")
    assert likely_house_rules(verdict) == [{"bidder_bonus": 20}]
    assert len(calls) <= 3000
