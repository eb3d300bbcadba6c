"""Random combinations of house rules, against the croupier and the scorekeeper."""

import random
from itertools import combinations_with_replacement, product

import pytest

from notation.logs import writer as log_writer
from schemas.record import loading
from tests import croupier, random_options, scorekeeper
from tests.croupier import NAMES
from tests.helpers import check, faults, record
from tests.seeded_hands import every_table, forms
from tests.sweeps import sweep


def as_result(hand):
    written = hand.record("captured")
    if hand.game == "chinese-ten" and hand.options.get("red_fives_bonus"):
        moves = [(name, move) for name, move in hand.moves if move[:2] in ("5H", "5D")]
        takers = [name for name, move in moves if "5H" in move and "5D" in move]
        written["hands"][0] |= {"red_fives": takers[0]} if takers else {}
    return written


@every_table
@sweep(quick=12, full=80)
def test_legal_play_is_never_flagged_and_scores_as_the_scorekeeper_does(game, seats, count):
    for hand, scores in random_options.hands(game, seats, count):
        log = log_writer.write(loading.load(hand.record()))
        for written in (*forms(hand), as_result(hand), log):
            verdict = check(written, "summary")
            assert (verdict["findings"], verdict["hands"][0]["scores"]) == ([], scores), written


@every_table
@sweep(quick=12, full=150)
def test_true_scores_are_never_called_impossible(game, seats, count):
    for hand, scores in random_options.hands(game, seats, count):
        contract = {name: hand.facts[name] for name in ("bidder", "bid") if name in hand.facts}
        for known in ({}, contract | ({"partners": hand.partners} if contract else {})):
            written = {"dealer": hand.facts["dealer"], "scores": scores, **known}
            verdict = check(record(game, written, seats=seats, options=hand.options))
            assert faults(verdict) == [], (hand.options, written)


@pytest.mark.parametrize(("game", "seats"), croupier.TRICK_TABLES)
@sweep(quick=8, full=60)
def test_an_injected_revoke_is_found_and_costs_the_penalty_unless_doubtful(game, seats, count):
    for hand, scores in random_options.hands(game, seats, count, revoke=True):
        verdict = check(hand.record(deal=True), "summary")
        (finding,) = verdict["findings"]
        assert (finding["player"], finding["move"]) == hand.revoke
        assert sorted(finding["legal"]) == sorted({*hand.choices[finding["move"] - 1]})
        assert verdict["hands"][0]["scores"] == scores
        if finding["doubtful"]:
            hand.revoke = None
        assert verdict["totals"] == scorekeeper.totals(hand)


def test_any_result_of_kaali_teeri_scores_as_the_scorekeeper_does():
    """Random play hardly ever gives a sweep, so these results are made up."""
    rng, sweeps = random.Random(1), 0
    for _ in range(300):
        options = random_options.combination("kaali-teeri", rng)
        options.pop("card_values", None)
        total, players = 250 * options.get("packs", 1), NAMES[: rng.choice([5, 6])]
        partners = rng.choices(players[1:], k=2) if "share_per_call" in options else players[1:3]
        bid, captured = rng.randrange(250 - 100 * (total == 250), total + 1, 5), total
        captured -= rng.choice([0, rng.randrange(0, total, 5)])
        due = scorekeeper.kaali_teeri(players, options, ("Anna", bid, partners), captured, total)
        hand = {"bidder": "Anna", "bid": bid, "partners": partners, "side_points": captured}
        data = record("kaali-teeri", hand, {"scores": due}, seats=len(players), options=options)
        verdict = check(data, "summary")
        assert (verdict["findings"], verdict["hands"][0]["scores"]) == ([], due), data
        sweeps += captured == total and "sweep" in options
    assert sweeps > 30


def small_outcomes(options):
    """Every outcome of five players' hands, with a pack that is worth 6."""
    sides = [side for n in range(3) for side in combinations_with_replacement(range(1, 5), n)]
    sides = [side for side in sides if options.get("share_per_call") or len({*side}) == len(side)]
    for side, bid, captured in product(sides, range(1, 7), range(7)):
        scores = scorekeeper.kaali_teeri(range(5), options, (0, bid, side), captured, 6)
        yield tuple(scores.values()), bid, side, captured >= bid


def test_the_search_for_a_contract_agrees_with_trying_every_one():
    scoring_cards = [card for card in croupier.FULL_PACK if croupier.value("kaali-teeri", 4, card)]
    values = dict.fromkeys(scoring_cards, 0) | dict.fromkeys(scoring_cards[:6], 1)
    rng, possible = random.Random(1), 0
    for _ in range(60):
        names = "bidder_wins", "bidder_loses", "partners_lose", "opponents_win", "bidder_bonus"
        options = {name: rng.randrange(3) for name in names} | {"sweep": rng.choice([0, 9])}
        options["opponents_score"] = rng.choice(["bid", "points"])
        options["share_per_call"] = rng.random() < 0.5
        outcomes = list(small_outcomes(options))
        hands, expected = [], []
        for _ in range(20):
            figures, bid, side, made = rng.choice(outcomes)
            changed = rng.choice([0, *side])
            figures = tuple(n + (i == changed) * rng.randrange(2) for i, n in enumerate(figures))
            made = rng.choice([made, True, None])
            fits = not any(figures) or any(
                (scores, own_bid, {*own_side}) == (figures, bid, {*side}) and made in (None, own)
                for scores, own_bid, own_side, own in outcomes
            )
            partners = [NAMES[seat] for seat in {*side}]
            known = {"bidder": "Anna", "bid": bid, "partners": partners, "made": made}
            hands.append(known | {"scores": dict(zip(NAMES, figures, strict=False))})
            expected += [] if fits else [len(hands)]
        stated = options | {"card_values": values, "min_bid": 1}
        findings = check(record("kaali-teeri", *hands, seats=5, options=stated))["findings"]
        assert [f["hand"] for f in findings if f["kind"] != "notice"] == expected, (options, hands)
        possible += len(hands) - len(expected)
    assert 300 < possible < 1000


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_any_result_of_chinese_ten_scores_as_the_scorekeeper_does(seats):
    """Random play hardly ever leaves a player with nothing, so these results are made up."""
    rng, players, collected = random.Random(seats), NAMES[:seats], 0
    for _ in range(60):
        options = random_options.combination("chinese-ten", rng) | {"jokers": True}
        values = [croupier.value("chinese-ten", seats, c, options) for c in croupier.FULL_PACK]
        points, takers = dict.fromkeys(players, 0), rng.sample(players, rng.randint(1, seats))
        for value in values + [10, 10] * (seats == 5):
            points[rng.choice(takers)] += value
        due = scorekeeper.chinese_ten(points, options)
        data = record("chinese-ten", {"points": points}, {"scores": due}, seats=seats)
        verdict = check(data | {"options": options}, "summary")
        assert (verdict["findings"], verdict["hands"][0]["scores"]) == ([], due), options
        collected += "nothing_collects" in options and len(takers) < seats
    assert collected > 5
