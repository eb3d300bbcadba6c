"""Seeded random matches with two packs and changing seats, against a separate player."""

import random

import pytest

from notation.logs import writer as log_writer
from service.usecases import reading
from tests import croupier, random_matches
from tests.helpers import check, faults, repair_ids, upload, without_locations
from tests.seeded_hands import forms
from tests.sweeps import sweep

TWO_PACKS = {"packs": 2, "equal_cards": "last"}
EVENINGS = [*((game, {}) for game in random_matches.FREE_SEATS), ("kaali-teeri", TWO_PACKS)]
every_size = pytest.mark.parametrize("seats", range(4, 13))


def two_pack_hands(seats, count=8, **kwargs):
    rng = random.Random(seats)
    for _ in range(count):
        options = {"packs": 2, "equal_cards": rng.choice(["first", "last"])}
        if rng.random() < 0.5:
            options["cards_each"] = rng.randint(-(-50 // seats), 104 // seats)
        yield croupier.play("kaali-teeri", seats, rng, **options, **kwargs)


def random_evenings(game, options, count=25, **kwargs):
    rng = random.Random(game)
    return [random_matches.play(game, rng, **options, **kwargs) for _ in range(count)]


@every_size
def test_legal_play_with_two_packs_is_never_flagged_and_has_500_points(seats):
    for hand in two_pack_hands(seats):
        side = {hand.facts["bidder"], *hand.partners}
        for written in [*forms(hand), hand.record("captured")]:
            verdict = check(written, "summary")
            (judged,) = verdict["hands"]
            assert (verdict["findings"], judged["points"]) == ([], hand.points)
            assert (set(judged["teams"][0]), sum(judged["points"].values())) == (side, 500)


@every_size
@sweep(quick=2, full=8)
def test_a_revoke_with_two_packs_is_always_found_on_the_right_player(seats, count):
    for hand in two_pack_hands(seats, count, revoke=True):
        for written in forms(hand):
            (finding,) = check(written, "summary")["findings"]
            assert (finding["player"], finding["move"]) == hand.revoke
            assert sorted(finding["legal"]) == sorted({*hand.choices[finding["move"] - 1]})


@every_size
def test_next_lists_a_card_once(seats):
    (hand,) = two_pack_hands(seats, 1)
    for made, (player, _) in enumerate(hand.moves):
        due = check(hand.record(deal=True, upto=made), "summary")["hands"][0]["next"]
        assert (due["player"], sorted(due["legal"])) == (player, sorted({*hand.choices[made]}))


@every_size
def test_a_mistyped_card_with_two_packs_has_its_repair(seats):
    rng = random.Random(seats)
    for hand in two_pack_hands(seats, 4):
        right = croupier.mistype(hand, rng)
        verdict = check(hand.record(deal=True))
        assert len(faults(verdict)) == 1
        assert right in repair_ids(verdict)


@pytest.mark.parametrize(("game", "options"), EVENINGS)
def test_legal_play_is_never_flagged_whoever_comes_and_goes(game, options):
    for evening in random_evenings(game, options):
        verdict = check(evening.record, "summary")
        assert (verdict["findings"], verdict["totals"]) == ([], evening.totals)
        assert verdict["finished"]
        assert [hand["dealer"] for hand in verdict["hands"]] == evening.dealers
        for judged, played in zip(verdict["hands"], evening.played, strict=True):
            assert judged["scores"] == (played and evening.scores(played))
            if played:
                assert sorted(judged["players"]) == sorted(played.players)
                assert sum(judged["points"].values()) == sum(played.points.values())


@pytest.mark.parametrize(("game", "options"), [case for case in EVENINGS if "ten" not in case[0]])
@sweep(quick=8, full=25)
def test_a_revoke_is_found_on_the_right_person_whoever_comes_and_goes(game, options, count):
    for evening in random_evenings(game, options, count, revoke=True):
        findings = check(evening.record, "summary")["findings"]
        revokes = [hand.revoke for hand in evening.played if hand]
        assert [
            (finding["hand"], (finding["player"], finding["move"])) for finding in findings
        ] == [*enumerate(revokes, 1)]


@pytest.mark.parametrize(("game", "options"), EVENINGS)
def test_scores_that_were_really_made_are_never_impossible(game, options):
    for evening in random_evenings(game, options):
        for hand, played in zip(evening.hands, evening.played, strict=True):
            for name in hand.keys() - {"players", "out", "dealer", "misdeal"}:
                del hand[name]
            if played:
                hand["scores"] = evening.scores(played)
        verdict = check(evening.record, "summary")
        assert (verdict["findings"], verdict["totals"]) == ([], evening.totals)


@pytest.mark.parametrize(("game", "options"), EVENINGS)
def test_an_evening_is_the_same_as_a_log(game, options):
    for evening in random_evenings(game, options, 10):
        log = log_writer.write(reading.read(upload(evening.record))[0])
        assert without_locations(check(log)) == without_locations(check(evening.record))


@pytest.mark.parametrize(("game", "seats"), [("two-ten-jack", 2), ("etori", 4)])
def test_a_substitutes_revoke_is_theirs_and_the_seat_keeps_its_points(game, seats):
    rng = random.Random(game)
    for _ in range(20):
        table, seat = croupier.NAMES[:seats], rng.randrange(seats)
        first = croupier.play(game, seats, rng, dealer=seats - 1)
        later = [*table[:seat], "Lata", *table[seat + 1 :]]
        second = croupier.play(game, seats, rng, True, 0, later)
        del second.facts["dealer"]
        # The croupier's Etori always has hearts, which hands 1 and 4 have.
        drawn = [{"scores": {}}] * 2 if game == "etori" else []
        hands = [{"players": table} | first.hand(), *drawn]
        hands.append({"players": later, "dealer": later[0]} | second.hand(deal=True))
        verdict = check({"game": game, "players": [*table, "Lata"], "hands": hands})
        assert [player for _, player in faults(verdict)] == [second.revoke[0]]
        before, after = verdict["hands"][0]["scores"], verdict["hands"][-1]["scores"]
        total = before[table[seat]] + after["Lata"]
        assert (verdict["totals"]["Lata"], verdict["totals"][table[seat]]) == (total, total)
