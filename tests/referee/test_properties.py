"""Seeded random hands, from a player that shares no code with the referee."""

from collections import Counter

import pytest

from tests import croupier
from tests.helpers import check, faults
from tests.seeded_hands import every_table, forms, random_hands
from tests.sweeps import sweep

PACK_TOTALS = {
    "pik-dame": 67,
    "two-ten-jack": 5,
    "kaali-teeri": 250,
    "etori": 16,
    "kakeya-toranpu": 16,
}


@every_table
@sweep(quick=10, full=40)
def test_legal_play_is_never_flagged_and_every_form_scores_alike(game, seats, count):
    total = PACK_TOTALS.get(game) or {2: 210, 3: 240, 4: 280}[seats]
    for hand in random_hands(game, seats, count):
        written = [*forms(hand), hand.record(deal=True, stock=False), hand.record("captured")]
        verdicts = [check(form) for form in written]
        for verdict in verdicts:
            assert verdict["findings"] == []
            assert verdict["hands"][0]["points"] == hand.points
            assert verdict["hands"][0]["scores"] == verdicts[0]["hands"][0]["scores"]
        assert sum(hand.points.values()) == total


@every_table
def test_the_breakdown_adds_up(game, seats):
    for hand in random_hands(game, seats, 10):
        (judged,) = check(hand.record())["hands"]
        sums = Counter()
        for line in judged["breakdown"]:
            sums[line["player"]] += line["points"]
        assert {name: sums[name] for name in hand.players} == judged["scores"]


@every_table
@sweep(quick=1, full=4)
def test_a_hand_in_progress_knows_the_turn_and_the_legal_cards(game, seats, count):
    for hand in random_hands(game, seats, count):
        for made, (player, _) in enumerate(hand.moves):
            for deal in (True, False):
                verdict = check(hand.record("moves", deal=deal, upto=made), "summary")
                due = verdict["hands"][0]["next"]
                assert (faults(verdict), due["player"]) == ([], player)
                assert (due["legal"] and sorted(due["legal"])) == (
                    hand.choices[made] if deal else None
                )


@pytest.mark.parametrize(("game", "seats"), croupier.TRICK_TABLES)
@sweep(quick=8, full=40)
def test_a_revoke_is_always_found_on_the_right_player(game, seats, count):
    for hand in random_hands(game, seats, count, revoke=True):
        for written in forms(hand):
            if game == "two-ten-jack" and "stock" not in written["hands"][0]:
                continue
            verdict = check(written)
            (finding,) = verdict["findings"]
            assert (finding["player"], finding["move"]) == hand.revoke
            assert sorted(finding["legal"]) == hand.choices[finding["move"] - 1]
            assert verdict["hands"][0]["points"] == hand.points


@pytest.mark.parametrize("deal", [False, True])
@sweep(quick=80, full=300)
def test_an_implied_revoke_never_blames_the_honest_player_or_an_earlier_trick(deal, count):
    proved = 0
    for hand in random_hands("two-ten-jack", 2, count, revoke=True):
        for finding in check(hand.record(deal=deal, stock=False))["findings"]:
            proved += 1
            assert (finding["code"], finding["player"]) == ("revoke_implied", hand.revoke[0])
            assert finding["trick"] >= (hand.revoke[1] + 1) // 2
    assert proved > count / 4


@every_table
def test_the_replay_steps_move_every_card_from_a_hand_to_a_pile(game, seats):
    for hand in random_hands(game, seats, 5):
        replay = check(hand.record(deal=True), "replay")["hands"][0]["replay"]
        held = {seat["player"]: set(seat["cards"]) for seat in replay["seats"]}
        table, points = set(replay["layout"]), Counter()
        for step in replay["steps"]:
            cards = set(step["cards"])
            if step["action"] == "play":
                assert sorted(step["legal"]) == hand.choices[step["move"] - 1]
                held[step["player"]].remove(*cards)
            if step["action"] in ("take", "return"):
                assert cards <= table
                table -= cards
                points[step["player"]] += step["points"]
            else:
                (held[step["player"]] if step["action"] == "draw" else table).update(cards)
        assert (table, *held.values()) == (set(),) * (seats + 1)
        assert {name: points[name] for name in hand.players} == hand.points
