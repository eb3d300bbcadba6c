"""Unknown cards in random hands, held to the verdicts of every way of filling them in."""

import random
from collections import Counter
from itertools import permutations

import pytest

from tests import blunders, croupier
from tests.helpers import check, faults, notices
from tests.seeded_hands import every_table, forms, random_hands

trick_tables = pytest.mark.parametrize(("game", "seats"), croupier.TRICK_TABLES)


def with_cards(hand, cards):
    """A copy with other cards at some places, each still under its player's name."""
    moves = [(name, cards.get(place, move)) for place, (name, move) in enumerate(hand.moves)]
    return croupier.Played(**vars(hand) | {"moves": moves})


def accused(verdict):
    found = (one for one in verdict["findings"] if one["kind"] == "illegal")
    return {(one["code"], one["player"], one.get("move"), one.get("trick")) for one in found}


def likely(hand, places, cards, **how):
    """The verdicts with no contradiction and the fewest illegal plays."""
    fillings = set(permutations(cards, len(places)))
    records = (
        with_cards(hand, dict(zip(places, one, strict=True))).record(**how) for one in fillings
    )
    verdicts = [check(one) for one in records]
    sound = [one for one in verdicts if one["hands"][0]["status"] != "unscorable"]
    fewest = min(len(accused(one)) for one in sound)
    return [one for one in sound if len(accused(one)) == fewest]


@pytest.fixture(autouse=True)
def no_search_for_slips(monkeypatch):
    monkeypatch.setattr("referee.match.review", lambda verdict, pause: verdict)


@trick_tables
def test_a_whole_hand_has_what_every_likely_way_has(game, seats):
    rng, statuses = random.Random(0), Counter()
    for hand in [*random_hands(game, seats, 10), *random_hands(game, seats, 14, revoke=True)]:
        places = rng.sample(range(len(hand.moves)), rng.randint(1, 4))
        how = {
            "form": rng.choice(["tricks", "moves", "named", "columns"]),
            "deal": rng.random() < 0.2,
        }
        cards = [hand.moves[place][1].split("=")[0] for place in places]
        ways = likely(hand, places, cards, **how)
        verdict = check(with_cards(hand, dict.fromkeys(places, "?")).record(**how), "replay")
        (judged,), scores = verdict["hands"], [way["hands"][0]["scores"] for way in ways]
        statuses[judged["status"]] += 1
        assert accused(verdict) == set.intersection(*map(accused, ways))
        if all(one == scores[0] for one in scores):
            assert (judged["status"], judged["scores"]) == ("complete", scores[0])
            assert notices(verdict).count("card_inferred") == len(places)
            assert all(judged["points"] in (None, way["hands"][0]["points"]) for way in ways)
        else:
            assert (judged["status"], judged["scores"]) == ("unscorable", None)
            assert ("cards_unknown", None) in faults(verdict)
    assert statuses["complete"]


@trick_tables
def test_an_unfinished_hand_says_only_what_every_likely_way_says(game, seats):
    rng, knew_the_turn = random.Random(0), 0
    for hand in [*random_hands(game, seats, 4), *random_hands(game, seats, 6, revoke=True)]:
        count = rng.choice([1, 2])
        upto = rng.randrange(2 if count == 1 else len(hand.moves) - 12, len(hand.moves))
        places = rng.sample(range(upto), count)
        how = {"form": rng.choice(["tricks", "named"]), "deal": rng.random() < 0.2, "upto": upto}
        later = range(upto, len(hand.moves))
        ways = likely(
            hand, places, [hand.moves[n][1].split("=")[0] for n in [*places, *later]], **how
        )
        verdict = check(with_cards(hand, dict.fromkeys(places, "?")).record(**how), "replay")
        (judged,) = verdict["hands"]
        assert judged["status"] == "in_progress"
        assert accused(verdict) == set.intersection(*map(accused, ways))
        turns = {way["hands"][0]["next"]["player"] for way in ways}
        assert judged["next"]["player"] == (None if len(turns) > 1 else turns.pop())
        knew_the_turn += judged["next"]["player"] is not None
        for (way,) in (one["hands"] for one in ways):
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
def test_a_legal_hand_with_up_to_five_unknown_is_never_accused_or_scored_wrongly(game, seats):
    rng, scored = random.Random(0), 0
    for hand in random_hands(game, seats, 5):
        right = check(hand.record())["hands"][0]["scores"]
        places = rng.sample(range(len(hand.moves)), rng.randint(3, 5))
        for written in forms(with_cards(hand, dict.fromkeys(places, "?"))):
            verdict = check(written, "replay")
            assert not accused(verdict)
            assert "search_cut_short" not in notices(verdict)
            assert verdict["hands"][0]["scores"] in (None, right)
            scored += verdict["valid"]
    assert scored


@every_table
def test_a_legal_hand_in_progress_is_never_accused_or_given_the_wrong_turn(game, seats):
    rng = random.Random(0)
    for hand in random_hands(game, seats, 8):
        upto = rng.randrange(5, len(hand.moves))
        places = rng.sample(range(upto), rng.randint(1, 5))
        how = {"form": rng.choice(["moves", "named"]), "deal": rng.random() < 0.3, "upto": upto}
        verdict = check(with_cards(hand, dict.fromkeys(places, "?")).record(**how), "replay")
        (judged,) = verdict["hands"]
        assert verdict["valid"]
        assert judged["next"]["player"] in (None, hand.moves[upto][0])
        assert judged["points"] in (None, check(hand.record(**how))["hands"][0]["points"])


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("part", ["card", "move", "taken"])
def test_one_unknown_in_a_fishing_game_is_always_scored(seats, part):
    rng = random.Random(0)
    for hand in random_hands("chinese-ten", seats, 10):
        place = rng.choice([n for n, (_, move) in enumerate(hand.moves) if "x" in move])
        card, *takes = hand.moves[place][1].split("x")
        move = {"card": ["?", *takes], "move": ["?"], "taken": [card, *takes[1:], "?"]}[part]
        verdict = check(with_cards(hand, {place: "x".join(move)}).record())
        (notice,) = verdict["findings"]
        assert (notice["card"], sorted(notice["params"]["takes"])) == (card, sorted(takes))
        assert verdict["hands"][0]["points"] == hand.points


def test_two_packs():
    rng = random.Random(0)
    for hand in random_hands("kaali-teeri", 8, 6, packs=2, equal_cards="last"):
        verdict = check(blunders.written(hand, blunders.forget(hand, rng, 4)))
        assert not accused(verdict)
        assert verdict["hands"][0]["scores"] in (None, check(hand.record())["hands"][0]["scores"])
