"""Which repairs are offered, and which accusations are in doubt, in worked hands."""

import pytest

from referee import hands
from referee.match import judge
from referee.slips import budget
from schemas.record import loading
from service.usecases.standings import StandingsBuilder
from tests.helpers import check, faults, record, upload
from tests.referee.records import PIK_DEAL
from tests.referee.slips.hands import REVOKE, SCORES, SWAPPED, TRICKS, codes, hand, judged, repairs

QUESTION = (
    "Were Dev's and Anna's cards in trick 6 written the wrong way round? Then every play is legal. "
    "The scores would change."
)


def doubts(verdict):
    illegal = (finding for finding in verdict["findings"] if finding["kind"] == "illegal")
    return [finding["doubtful"] and finding["doubt"]["cause"] for finding in illegal]


def test_the_question_comes_before_the_accusation():
    verdict = judged(hand(SWAPPED))
    finding, repair = verdict["findings"][0], verdict["hands"][0]["repairs"][0]
    assert verdict["ruling"].startswith(
        f"{QUESTION} As it is written, the record has 2 plays in doubt."
    )
    assert finding["message"].partition(": ")[2].startswith(f"{QUESTION} As it is written: ")
    assert verdict["summary"].startswith("Ask the table one question first. As it is written, the")
    assert finding["summary"] == "Cleo didn't follow diamonds in trick 4, but held 10♦."
    assert (finding["doubt"]["question"], finding["doubt"]["repair"]) == (QUESTION, "swap-21")
    assert repair == {
        "id": "swap-21",
        "kind": "swap",
        "message": QUESTION,
        "hand": hand(),
        "scores": SCORES,
    }


def test_the_ruling_names_the_hand_and_counts_the_other_questions():
    third = hand(SWAPPED) | {"dealer": "Ben"}
    ruling = judged(hand(SWAPPED), {"points": SCORES}, third)["ruling"]
    assert ruling.startswith(f"Hand 1: {QUESTION} There is 1 more question for the table.")


def test_a_revoke_that_no_slip_explains_is_one_sentence_with_its_reasons_apart():
    verdict = judged(REVOKE)
    assert (doubts(verdict), verdict["hands"][0]["repairs"]) == ([False], [])
    (finding,) = verdict["findings"]
    assert {field: finding[field] for field in ("message", "rule", "proof", "assumption")} == {
        "message": "Hand 1: Cleo didn't follow spades in trick 1, but held 9♠.",
        "rule": "A player must follow suit if they can.",
        "proof": "Cleo played 7♥, and still held 9♠ (played in trick 2).",
        "assumption": "The cards are taken to be written in the order of play.",
    }


@pytest.mark.parametrize("field", ["hand", "record", "subtotal"])
def test_a_repair_that_contradicts_the_written_scores_is_not_offered(field):
    as_written = judged(hand(SWAPPED))["totals"]
    verdict = {
        "hand": lambda: judged(hand(SWAPPED, claimed=as_written)),
        "record": lambda: judged(hand(SWAPPED), claimed=as_written),
        "subtotal": lambda: judged(hand(SWAPPED, subtotal=as_written), {"points": SCORES}),
    }[field]()
    assert "swap-21" not in repairs(verdict)
    assert all(repair["scores"] == as_written for repair in verdict["hands"][0]["repairs"])


def test_a_swap_that_leaves_no_other_trace_is_caught_by_the_scores_or_the_totals():
    silent = {2: "AH QH 7H 8H"}
    assert codes(judged(hand(silent))) == []
    assert repairs(judged(hand(silent, claimed=SCORES)))[0] == "swap-5"
    totals = {name: 2 * score for name, score in SCORES.items()}
    assert repairs(judged(hand(silent), {"points": SCORES}, claimed=totals))[0] == "swap-5"


def test_a_wrong_sum_has_no_repair():
    assert repairs(judged(hand(claimed=SCORES | {"Anna": 39}))) == []


def test_a_mistyped_card_never_excuses_a_revoke():
    verdict = judged({"deal": PIK_DEAL, "tricks": ["QS AS JH 10S"]})
    assert (doubts(verdict), repairs(verdict)) == ([False], [])
    assert "slip" not in verdict["findings"][0]["message"]


def test_a_named_play_out_of_turn_is_not_in_doubt_but_has_a_repair():
    cards = {"Anna": "KD", "Cleo": "9D", "Ben": "7D", "Dev": "8D"}
    verdict = judged(hand({1: [{"player": name, "card": card} for name, card in cards.items()]}))
    assert (faults(verdict), doubts(verdict)) == ([("out_of_turn", "Cleo")], [False])
    assert repairs(verdict) == ["swap-2"]


def test_swapping_two_columns_repairs_a_contradiction():
    columns = {"Anna": "7S", "Ben": "9S", "Cleo": "8S", "Dev": "JS"}
    verdict = judged({"dealer": "Dev", "deal": PIK_DEAL, "tricks": [columns]})
    assert verdict["hands"][0]["repairs"][0]["hand"]["tricks"] == [
        columns | {"Ben": "8S", "Cleo": "9S"}
    ]


def columns(tricks):
    return [dict(zip(SCORES, trick.split(), strict=True)) for trick in tricks]


def test_columns_that_were_filled_in_in_the_order_of_play():
    verdict = judged({"dealer": "Dev", "tricks": columns(TRICKS)})
    first = verdict["hands"][0]["repairs"][0]
    assert (first["kind"], first["scores"]) == ("play_order", SCORES)
    assert "so ask first. Was each trick written in the order of play" in verdict["ruling"]


def test_a_player_known_only_from_an_assumed_dealer_is_in_doubt():
    verdict = judged({"tricks": REVOKE["tricks"]})
    assert doubts(verdict) == ["assumed"]
    assert verdict["ruling"].startswith("Did Dev deal? The record doesn't say")


def test_a_player_known_only_from_an_assumed_leader_is_in_doubt():
    tricks = ["AC 8C 2D 9C", "3D 4D 5C 6C", "2C 3C 4C 7C"]
    verdict = check(record("etori", {"dealer": "Dev", "tricks": tricks}))
    assert doubts(verdict) == ["assumed"]
    assert verdict["ruling"].startswith("Did Anna lead the first trick?")
    assert doubts(check(record("etori", {"leader": "Anna", "tricks": tricks}))) == [False]


def test_another_dealer_is_offered_only_where_the_record_leaves_room():
    rotated = dict(zip(("Ben", "Cleo", "Dev", "Anna"), SCORES.values(), strict=True))
    unnamed = {"tricks": TRICKS, "claimed": rotated}
    assert repairs(judged(unnamed))[0] == "dealer-1"
    assert "dealer-1" not in repairs(judged(unnamed | {"dealer": "Dev"}))
    assert "dealer-1" not in repairs(judged({"dealer": "Cleo", "points": SCORES}, unnamed), 1)
    assert "dealer-1" not in repairs(judged(unnamed, {"dealer": "Anna", "points": SCORES}))


def test_after_a_misdeal_either_of_two_may_have_dealt():
    misdeal = {"dealer": "Dev", "misdeal": True}
    assert doubts(judged(misdeal, {"tricks": REVOKE["tricks"]})) == ["assumed"]
    assert doubts(judged(misdeal, REVOKE)) == [False]


def test_a_repair_keeps_each_total_that_is_right():
    swapped = hand(SWAPPED)
    totals = SCORES | {"Anna": judged(swapped)["totals"]["Anna"]}
    assert "swap-21" not in repairs(judged(swapped, claimed=totals))


def test_a_leader_who_may_not_lead_is_never_offered():
    tricks = ["AC 2D 3D 4D", "KC QC JC 10C"]
    verdict = check(record("etori", {"dealer": "Dev", "tricks": tricks}))
    assert {repair["hand"].get("leader") for repair in verdict["hands"][0]["repairs"]} <= {
        None,
        "Cleo",
    }


def test_a_card_left_out_of_an_unfinished_hand_comes_back_as_unknown():
    (first, *_) = judged(hand({2: "QH 7H 8H"}, upto=4))["hands"][0]["repairs"]
    assert (first["hand"]["tricks"][1], first["scores"]) == ("? QH 7H 8H", None)


def test_two_short_tricks_get_advice_to_write_unknown_cards():
    verdict = judged(hand({2: "QH 7H 8H", 4: "JD QS 9H"}))
    assert verdict["findings"][0]["message"].endswith(
        "Write ? for each card that nobody remembers."
    )


def test_a_short_last_trick_is_repaired_only_if_the_hand_is_over():
    short = {8: "10D AD 9S"}
    assert not [repair for repair in repairs(judged(hand(short))) if repair.startswith("left-out")]
    for verdict in (
        judged(hand(short, claimed=SCORES)),
        judged(hand(short), claimed=SCORES),
        judged(hand(short), {"points": SCORES}),
    ):
        assert verdict["ruling"].removeprefix("Hand 1: ").startswith("Was Cleo's 10♥ left out")
        assert (doubts(verdict), repairs(verdict)[0]) == (["slip"], "left-out-29")


def test_a_card_left_out_of_a_list_of_moves():
    moves = " ".join(TRICKS).replace("AH ", "")
    verdict = judged({"dealer": "Dev", "moves": moves})
    assert set(doubts(verdict)) == {"slip"}
    assert "left-out-6" in repairs(verdict)


def test_two_mistyped_cards_in_an_unfinished_hand():
    verdict = judged(hand({1: "KD 7H 9D 8D", 3: "10S 8D 7S AS"}, upto=4))
    corrected = [repair["hand"]["tricks"] for repair in verdict["hands"][0]["repairs"]]
    assert hand({1: "KD ? 9D 8D", 3: "10S ? 7S AS"}, upto=4)["tricks"] in corrected


def test_standings_count_the_doubtful_among_the_illegal():
    standings, as_written = StandingsBuilder(), judged(hand(SWAPPED))
    standings.add(upload(record("pik-dame", hand(SWAPPED))))
    standings.add(upload(record("pik-dame", REVOKE | {"awarded": SCORES})))
    rows = standings.build()["standings"]
    doubtful = len(doubts(as_written))
    assert sum(row["doubtful_plays"] for row in rows) == doubtful > 0
    assert sum(row["illegal_plays"] for row in rows) == doubtful + 1


# What it costs


@pytest.fixture
def cards_replayed(monkeypatch):
    counts, replay = [], hands.judge

    def counting(game, line_up, hand, before):
        counts.append(len(hand.written_moves))
        return replay(game, line_up, hand, before)

    monkeypatch.setattr(hands, "judge", counting)
    return counts


def repeated_hands(repeated, count):
    dealers = ["Dev", "Anna", "Ben", "Cleo"]
    return record("pik-dame", *(repeated | {"dealer": dealers[n % 4]} for n in range(count)))


@pytest.mark.parametrize(
    "clean", [hand(), hand(upto=3), {"dealer": "Dev", "moves": " ".join(TRICKS)[:-3]}]
)
def test_a_clean_hand_is_replayed_once(cards_replayed, clean):
    assert judged(clean)["valid"]
    assert len(cards_replayed) == 1


def test_a_search_that_is_cut_short_says_so_and_leaves_doubt(cards_replayed):
    verdict = check(repeated_hands(hand(SWAPPED), 200), "summary")
    assert sum(cards_replayed) <= 200 * 32 + budget.CARDS_PER_RECORD
    assert (doubts(verdict)[0], doubts(verdict)[-1]) == ("slip", "cut_short")
    assert (verdict["findings"][-1]["code"], verdict["findings"][-1]["hand"]) == (
        "search_cut_short",
        200,
    )


def test_a_record_with_very_many_faults_gets_less_of_a_search(cards_replayed):
    check(repeated_hands(hand(SWAPPED), count := budget.MANY_HANDS_AT_FAULT + 1), "summary")
    assert count * 32 < sum(cards_replayed) <= count * 32 + budget.CARDS_PER_RECORD // 4


def test_two_unknown_cards_are_worked_out_even_with_no_budget_left(monkeypatch):
    monkeypatch.setattr(budget, "CARDS_PER_RECORD", 0)
    assert check(repeated_hands(hand({1: "KD ? 9D 8D", 2: "QH AH ? 8H"}), 3))["valid"]
    five = check(repeated_hands(hand({1: "? ? ? ?", 2: "? AH 7H 8H"}), 1))
    assert codes(five) == ["search_cut_short", "cards_unknown"]


def test_a_search_pauses_before_each_replay(cards_replayed):
    pauses = []
    judge(loading.load(record("pik-dame", hand(SWAPPED))), lambda: pauses.append(1))
    assert len(pauses) >= len(cards_replayed) > 20
