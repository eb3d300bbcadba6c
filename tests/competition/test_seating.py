"""Seating follows the game, keeps people apart, and shares out what can't be avoided."""

from collections import Counter
from itertools import chain, combinations

import pytest

from benchmarks.seating import repeats
from competition.seating import planning
from schemas import seatings
from schemas.problems import Refusal, Unreadable


def names(count):
    return [f"P{number:02}" for number in range(count)]


def seat(players, rounds=1, game="pik-dame", played=(), **more):
    listed = names(players) if isinstance(players, int) else players
    request = {"game": game, "players": listed, "rounds": rounds}
    request["played"] = [{"tables": one.tables, "byes": one.byes} for one in played]
    return planning.plan(seatings.load_request(request | more))


def tables_of(rounds):
    return [table for seated in rounds for table in seated.tables]


def spread(counts, players):
    each = [counts[name] for name in names(players)]
    return max(each) - min(each)


@pytest.mark.parametrize(("players", "rounds"), [(16, 5), (24, 5), (28, 6), (100, 8), (26, 4)])
@pytest.mark.parametrize("seed", range(3))
def test_nobody_meets_twice(players, rounds, seed):
    seated = seat(players, rounds, seed=seed)
    assert repeats(seated) == 0
    assert all(sorted(chain(*one.tables)) == sorted(names(players)) for one in seated)


@pytest.mark.slow
def test_a_crowded_schedule_has_few_repeats():
    assert repeats(seat(32, 8)) <= 4


@pytest.mark.parametrize(
    ("game", "players", "more", "sizes", "byes"),
    [
        ("pik-dame", 26, {}, [4, 4, 4, 4, 5, 5], 0),
        ("pik-dame", 7, {}, [7], 0),
        ("pik-dame", 11, {}, [5, 6], 0),
        ("chinese-ten", 9, {}, [3, 3, 3], 0),
        ("chinese-ten", 9, {"table_size": 4}, [4, 5], 0),
        ("kaali-teeri", 11, {}, [5, 6], 0),
        ("kaali-teeri", 16, {"table_size": 8, "options": {"packs": 2}}, [8, 8], 0),
        ("two-ten-jack", 7, {}, [2, 2, 2], 1),
        ("etori", 11, {}, [4, 4], 3),
        ("kakeya-toranpu", 11, {}, [4, 6], 1),
        ("kakeya-toranpu", 11, {"table_size": 4}, [4, 4], 3),
    ],
)
def test_tables_have_the_games_sizes(game, players, more, sizes, byes):
    (seated,) = seat(players, game=game, **more)
    assert ([*map(len, seated.tables)], len(seated.byes)) == (sizes, byes)


@pytest.mark.parametrize(("players", "rounds"), [(26, 4), (25, 5), (18, 3), (13, 2)])
def test_larger_tables_are_shared_evenly(players, rounds):
    large = [table for table in tables_of(seat(players, rounds)) if len(table) == 5]
    assert spread(Counter(chain(*large)), players) <= 1


@pytest.mark.parametrize("method", seatings.METHODS)
def test_nobody_has_two_byes_before_everyone_has_had_one(method):
    played, byes = [], Counter()
    for _ in range(6):
        played += seat(7, game="etori", played=played, method=method)
        byes.update(played[-1].byes)
        assert spread(byes, 7) <= 1


def test_a_late_arrival_is_not_the_first_to_get_a_bye():
    played = seat(8, 1, "two-ten-jack")
    for seed in range(9):
        assert seat(9, 1, "two-ten-jack", played, seed=seed)[0].byes != ["P08"]


def test_teammates_are_kept_apart_however_the_team_is_spelt():
    teams = [f"Team {n % 7}" if n < 14 else f"team{n % 7}" for n in range(28)]
    team_of = dict(zip(names(28), (n % 7 for n in range(28)), strict=True))
    seated = seat([{"name": n, "team": t} for n, t in zip(names(28), teams, strict=True)], 4)
    assert all(len({*map(team_of.get, table)}) == 4 for table in tables_of(seated))
    assert repeats(seated) == 0


def test_the_first_deal_and_the_first_lead_go_round():
    tables = tables_of(seat(24, 4))
    for place in (0, -1):
        assert max(Counter(table[place] for table in tables).values()) <= 2
    assert len({table[-1] for table in tables}) >= 21


def test_fixed_pairs_sit_opposite_and_share_their_byes():
    partner = {name: names(18)[number ^ 1] for number, name in enumerate(names(18))}
    players = [{"name": name, "partner": partner[name]} for name in names(18)]
    seated = seat(players, 5, "etori")
    tables = tables_of(seated)
    assert all(table[2:] == [partner[name] for name in table[:2]] for table in tables)
    assert all(partner[one.byes[0]] == one.byes[1] for one in seated)
    assert len({frozenset(table) for table in tables}) == len(tables)


def test_drawn_partners_change_even_at_a_single_table():
    tables = tables_of(seat(4, 3, "etori"))
    assert len({frozenset(table[side::2]) for table in tables for side in (0, 1)}) == 6


def test_planning_again_takes_account_of_the_rounds_played():
    played = seat(28, 5)[:2]
    later = seat([*names(28)[1:], "Late"], 3, played=played)
    assert repeats([*played, *later]) == 0


def test_a_final_round_is_strictly_by_standing():
    (final,) = seat(13, played=seat(13), method="standing")
    assert [*map(sorted, final.tables)] == [names(13)[:4], names(13)[4:8], names(13)[8:]]


def test_swiss_seats_neighbours_without_repeats():
    played = seat(64, 2)
    (swiss,) = seat(64, played=played, method="swiss")
    gaps = [int(b[1:]) - int(a[1:]) for t in swiss.tables for a, b in combinations(sorted(t), 2)]
    assert repeats([*played, swiss]) == 0
    assert max(gaps) <= 10 and "P00" in swiss.tables[0]


def test_swiss_leaves_room_for_the_later_rounds():
    played = []
    for left in range(5, 0, -1):
        played += seat(16, left, played=played, method="swiss")[:1]
    assert repeats(played) == 0


def test_the_seed_decides_the_seating():
    assert seat(24, 3, seed=1) == seat(24, 3, seed=1) != seat(24, 3, seed=2)


@pytest.mark.parametrize(
    ("players", "more", "code"),
    [
        (3, {}, "too_few_to_seat"),
        ([], {}, "too_few_to_seat"),
        (["Anna", "anna", "Ben", "Cleo"], {}, "entrant_repeated"),
        (8, {"table_size": 5}, "wrong_table_size"),
        (8, {"rounds": 0}, "out_of_range"),
        (2001, {}, "too_many"),
        ([{"name": "Anna", "partner": "P01"}, *names(3)], {}, "no_fixed_pairs"),
        ([{"name": "Anna", "partner": "P01"}, *names(3)], {"game": "etori"}, "partner_missing"),
        ([{"name": "Anna", "partner": "Bo"}, *names(3)], {"game": "etori"}, "not_entered"),
    ],
)
def test_an_impossible_request_says_why(players, more, code):
    with pytest.raises((Refusal, Unreadable)) as refused:
        seat(players, **more)
    assert refused.value.faults[0].code == code
