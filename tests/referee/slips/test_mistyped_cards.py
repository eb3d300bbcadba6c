"""The search for one mistyped card: what it offers, in what order, and at what cost."""

import random

import pytest

from benchmarks import repairs as benchmark
from referee import hands
from referee.slips import budget
from tests import croupier
from tests.helpers import check, record, repair_ids
from tests.referee.records import PIK_DEAL, pik
from tests.seeded_hands import every_table, forms, random_hands
from tests.sweeps import sweep


def without_places(ids):
    """A trick that is written in columns has its cards in another order."""
    return [repair_id.split("-")[2:] for repair_id in ids]


@every_table
@sweep(quick=6, full=25)
def test_a_slip_accuses_nobody_and_its_repair_is_offered_in_every_form(game, seats, count):
    rng = random.Random(0)
    for hand in random_hands(game, seats, count):
        (right,) = without_places([croupier.mistype(hand, rng, one_key=rng.random() < 0.5)])
        for written in forms(hand):
            verdict = check(written)
            (finding,) = [f for f in verdict["findings"] if f["kind"] != "notice"]
            assert finding["kind"] == "contradiction"
            assert right in without_places(repair_ids(verdict))


@every_table
def test_the_right_card_is_offered_after_other_hands_have_used_the_budget(game, seats, monkeypatch):
    monkeypatch.setattr(budget, "CARDS_PER_RECORD", 0)
    rng = random.Random(0)
    for hand in random_hands(game, seats, 10):
        repair = croupier.mistype(hand, rng)
        assert repair in repair_ids(check(hand.record()))


def test_the_right_card_is_offered_in_a_hand_full_of_illegal_plays():
    rng = random.Random(0)
    pack = [rank + suit for suit in "SHDC" for rank in ("7", "8", "9", "10", "J", "Q", "K", "A")]
    for _ in range(40):
        cards = rng.sample(pack, len(pack))
        index, other_index = rng.sample(range(len(pack)), 2)
        right, cards[index] = cards[index], cards[other_index]
        verdict = check(record("pik-dame", {"dealer": "Dev", "moves": cards}))
        assert f"mistyped-{index + 1}-{cards[index]}-{right}" in repair_ids(verdict)


def test_the_right_repair_is_first_in_85_of_100_without_the_deal():
    counts = [benchmark.measure(game, False, False, 150) for game in dict(croupier.TABLES)]
    seen, offered, first = map(sum, zip(*counts, strict=True))
    assert offered == seen
    assert first / seen >= 0.85


def test_the_message_names_the_slip():
    tricks = (
        "JH QH KH 7H|9S 10S QS AS|JD QD AD 8D|7D 10D KD 9D|7S KS 8S JS|7C 9C KC 8C|JC QC AC 10C"
    )
    hand = {"dealer": "Dev", "tricks": [*tricks.replace("7D", "7H").split("|"), "8H 10H 9H AH"]}
    assert check(record("pik-dame", hand))["findings"][0]["message"] == (
        "Hand 1, trick 4: 7♥ appears in tricks 1 and 4, and 7♦ never. "
        "If trick 4 was 7♦, every play is legal. 1 other repair would also fit."
    )


@pytest.mark.parametrize(("lead", "moves"), [("AS=spade", [17, 34]), ("AS", [34, 17])])
def test_a_repair_that_fails_to_follow_a_declared_lead_is_less_likely(lead, moves):
    played = (
        "6S 6H 4D 9D KH 5D 5S AD 3H 7D 7H 3D 10D 4S JD 7C 8S 2S KC 3C KD 4H 10C 5C QS 7S QC 6C "
        f"KS 9S 9C AC {lead} 8S 6D 8D 10S JS 2D QD 8C JC 10H QH 5H JH 8H AH 3S 9H 4C 2C"
    )
    verdict = check(record("two-ten-jack", {"dealer": "Ben", "moves": played}))
    assert [int(repair_id.split("-")[1]) for repair_id in repair_ids(verdict)] == moves


@pytest.fixture
def replays(monkeypatch):
    calls, judge = [], hands.judge
    monkeypatch.setattr(hands, "judge", lambda *args: calls.append(1) or judge(*args))
    return calls


def test_a_clean_record_costs_no_search(replays):
    check(random_hands("etori", 4, 1)[0].record())
    assert len(replays) == 1


def test_the_search_is_bounded(replays, monkeypatch):
    monkeypatch.setattr(budget, "CARDS_PER_RECORD", 0)
    check(record("etori", *[{"leader": "Anna", "moves": "2S 2S"}] * 100))
    assert len(replays) == 100
    hand = random_hands("etori", 4, 1)[0]
    croupier.mistype(hand, random.Random(0))
    replays.clear()
    check(hand.record())
    assert 1 < len(replays) <= 9


def test_the_scores_written_down_decide_between_repairs():
    rng, swayed = random.Random(0), 0
    for hand in random_hands("pik-dame", 4, 60):
        right = croupier.mistype(hand, rng, one_key=True)
        written = hand.record()
        unaided = repair_ids(check(written))[0]
        written["hands"][0]["claimed"] = hand.points
        aided = repair_ids(check(written))[0]
        assert aided == right or unaided != right
        swayed += aided != unaided
    assert swayed


def test_the_advice_names_the_player_when_the_trick_has_the_card_twice():
    deal = PIK_DEAL | {"Ben": "AS 8S 9H 10S 9D 10D 9C 10C", "Dev": "JS 10H KH AH KD AD KC AC"}
    (finding,) = check(pik(deal=deal, moves="7H 7H"))["findings"]
    assert "If Ben's 7♥ in trick 1 was 9♥, every play is legal." in finding["message"]
