"""Unknown cards in random hands, compared with the verdict of each way of filling them in."""

import random
from collections import Counter
from itertools import permutations

import pytest

from tests import croupier, mistakes
from tests.helpers import check, faults, notices
from tests.seeded_hands import every_table, forms, random_hands
from tests.sweeps import sweep

trick_tables = pytest.mark.parametrize(("game", "seats"), croupier.TRICK_TABLES)


def with_cards(hand, cards):
    """A copy of the hand, with some moves replaced. `cards` has the new moves by index."""
    moves = [(name, cards.get(index, move)) for index, (name, move) in enumerate(hand.moves)]
    return croupier.Played(**vars(hand) | {"moves": moves})


def accused(verdict):
    illegal = (finding for finding in verdict["findings"] if finding["kind"] == "illegal")
    return {
        (finding["code"], finding["player"], finding.get("move"), finding.get("trick"))
        for finding in illegal
        if finding["code"] != "illegal_play_unplaced"
    }


def likely_verdicts(hand, indexes, cards, **kwargs):
    """The verdicts with no contradiction and the fewest illegal plays."""
    fillings = set(permutations(cards, len(indexes)))
    records = (
        with_cards(hand, dict(zip(indexes, filling, strict=True))).record(**kwargs)
        for filling in fillings
    )
    verdicts = [check(record) for record in records]
    sound = [verdict for verdict in verdicts if verdict["hands"][0]["status"] != "unscorable"]
    fewest = min(len(accused(verdict)) for verdict in sound)
    return [verdict for verdict in sound if len(accused(verdict)) == fewest]


@pytest.fixture(autouse=True)
def no_search_for_slips(monkeypatch):
    monkeypatch.setattr("referee.match.review", lambda verdict, pause: verdict)


@trick_tables
def test_a_whole_hand_says_what_all_its_likely_fillings_agree_on(game, seats):
    rng, statuses = random.Random(0), Counter()
    for hand in [*random_hands(game, seats, 10), *random_hands(game, seats, 14, revoke=True)]:
        indexes = rng.sample(range(len(hand.moves)), rng.randint(1, 4))
        kwargs = {
            "form": rng.choice(["tricks", "moves", "named", "columns"]),
            "deal": rng.random() < 0.2,
        }
        cards = [hand.moves[index][1].split("=")[0] for index in indexes]
        ways = likely_verdicts(hand, indexes, cards, **kwargs)
        verdict = check(with_cards(hand, dict.fromkeys(indexes, "?")).record(**kwargs), "replay")
        (judged,), scores = verdict["hands"], [way["hands"][0]["scores"] for way in ways]
        statuses[judged["status"]] += 1
        assert accused(verdict) == set.intersection(*map(accused, ways))
        assert not verdict["valid"] or all(way["valid"] for way in ways)
        if all(way_scores == scores[0] for way_scores in scores):
            assert (judged["status"], judged["scores"]) == ("complete", scores[0])
            assert notices(verdict).count("card_inferred") == len(indexes)
            assert all(judged["points"] in (None, way["hands"][0]["points"]) for way in ways)
        else:
            assert (judged["status"], judged["scores"]) == ("unscorable", None)
            assert ("cards_unknown", None) in faults(verdict)
    assert statuses["complete"]


@trick_tables
@sweep(quick=1, full=4)
def test_an_unfinished_hand_says_only_what_all_its_likely_fillings_agree_on(game, seats, count):
    rng, knew_the_turn = random.Random(0), 0
    for hand in [
        *random_hands(game, seats, count),
        *random_hands(game, seats, count * 3 // 2, revoke=True),
    ]:
        unknown = rng.choice([1, 2])
        upto = rng.randrange(2 if unknown == 1 else len(hand.moves) - 12, len(hand.moves))
        indexes = rng.sample(range(upto), unknown)
        kwargs = {"form": rng.choice(["tricks", "named"]), "deal": rng.random() < 0.2, "upto": upto}
        later = range(upto, len(hand.moves))
        ways = likely_verdicts(
            hand, indexes, [hand.moves[n][1].split("=")[0] for n in [*indexes, *later]], **kwargs
        )
        verdict = check(with_cards(hand, dict.fromkeys(indexes, "?")).record(**kwargs), "replay")
        (judged,) = verdict["hands"]
        assert judged["status"] == "in_progress"
        assert accused(verdict) == set.intersection(*map(accused, ways))
        turns = {way["hands"][0]["next"]["player"] for way in ways}
        assert judged["next"]["player"] == (None if len(turns) > 1 else turns.pop())
        knew_the_turn += judged["next"]["player"] is not None
        for (way,) in (filled["hands"] for filled in ways):
            assert judged["points"] in (None, way["points"])
            assert judged["teams"] in (None, way["teams"])
            assert judged["next"]["legal"] in (None, way["next"]["legal"])
            for shown, real in zip(judged["tricks"], way["tricks"], strict=False):
                assert (shown["players"], shown["winner"]) == (real["players"], real["winner"])
                assert all(
                    a in ("?", b) for a, b in zip(shown["cards"], real["cards"], strict=True)
                )
    assert knew_the_turn


@every_table
@sweep(quick=2, full=5)
def test_a_legal_hand_with_up_to_five_unknown_is_never_accused_or_scored_wrongly(
    game, seats, count
):
    rng, scored = random.Random(0), 0
    for hand in random_hands(game, seats, count):
        right = check(hand.record())["hands"][0]["scores"]
        indexes = rng.sample(range(len(hand.moves)), rng.randint(3, 5))
        for written in forms(with_cards(hand, dict.fromkeys(indexes, "?"))):
            verdict = check(written, "replay")
            assert not accused(verdict)
            assert "search_cut_short" not in notices(verdict)
            assert verdict["hands"][0]["scores"] in (None, right)
            scored += verdict["valid"]
    assert scored


@every_table
@sweep(quick=2, full=8)
def test_a_legal_hand_in_progress_is_never_accused_or_given_the_wrong_turn(game, seats, count):
    rng = random.Random(0)
    for hand in random_hands(game, seats, count):
        upto = rng.randrange(5, len(hand.moves))
        indexes = rng.sample(range(upto), rng.randint(1, 5))
        kwargs = {"form": rng.choice(["moves", "named"]), "deal": rng.random() < 0.3, "upto": upto}
        verdict = check(with_cards(hand, dict.fromkeys(indexes, "?")).record(**kwargs), "replay")
        (judged,) = verdict["hands"]
        assert verdict["valid"]
        assert judged["next"]["player"] in (None, hand.moves[upto][0])
        assert judged["points"] in (None, check(hand.record(**kwargs))["hands"][0]["points"])


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("part", ["card", "move", "taken"])
def test_one_unknown_in_a_fishing_game_is_always_scored(seats, part):
    rng = random.Random(0)
    for hand in random_hands("chinese-ten", seats, 10):
        index = rng.choice([n for n, (_, move) in enumerate(hand.moves) if "x" in move])
        card, *takes = hand.moves[index][1].split("x")
        move = {"card": ["?", *takes], "move": ["?"], "taken": [card, *takes[1:], "?"]}[part]
        verdict = check(with_cards(hand, {index: "x".join(move)}).record())
        (notice,) = verdict["findings"]
        assert (notice["card"], sorted(notice["params"]["takes"])) == (card, sorted(takes))
        assert verdict["hands"][0]["points"] == hand.points


def test_unknown_cards_with_two_packs_accuse_nobody():
    rng = random.Random(0)
    for hand in random_hands("kaali-teeri", 8, 6, packs=2, equal_cards="last"):
        verdict = check(mistakes.as_record(hand, mistakes.forget(hand, rng, 4)))
        assert not accused(verdict)
        assert verdict["hands"][0]["scores"] in (None, check(hand.record())["hands"][0]["scores"])
