"""How the standings rank and identify players, and what they warn of."""

import random

import pytest
from openskill.models import BradleyTerryFull

from competition import careers
from competition.season import Season
from competition.standings import as_csv
from languages.choosing import ENGLISH
from referee.match import judge
from schemas.problems import Refusal
from schemas.ranking import Method
from service.usecases.standings import StandingsBuilder
from tests import croupier
from tests.helpers import EXAMPLES, check, errors, record, upload

FOUR = ["Anna", "Ben", "Cleo", "Dev"]
LOG = (EXAMPLES / "club-night/table-1.txt").read_text("utf-8")
SHEET = (EXAMPLES / "club-night/table-3.csv").read_text("utf-8")
SHORT = "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nScores: Anna 67\n"


def standings_of(*records):
    standings = StandingsBuilder()
    for content in records:
        standings.add(upload(content))
    return standings


def ranked_standings(*records, rank_by="total", evenings=False, **method):
    return standings_of(*records).build(
        Method(tuple(rank_by.split(",")), **method), evenings=evenings
    )


def rows(league, *columns):
    return [tuple(row.get(column) for column in columns) for row in league["standings"]]


def codes(league, part="warnings"):
    return [item["code"] for item in league[part]]


def season(*records, aliases=None):
    standings = standings_of(*records)
    return Season(standings._game, standings._matches, Method(provisional=True), ENGLISH, aliases)


def duel(winner, loser, *scores, ids=None, **meta):
    hands = [{"awarded": {winner: score, loser: 0}} for score in scores]
    played = {"game": "chinese-ten", "players": [winner, loser], "hands": hands, "meta": meta}
    return played | {"ids": ids}


def test_an_illegal_play_counts_against_its_player_alone():
    won = {"points": {"Anna": 12, "Ben": 4}}
    hands = {"trump": "D", **won}, {"dealer": "Anna", **won}
    matches = [record("kakeya-toranpu", *hands, options={"stones": stones}) for stones in (4, 9)]
    assert [tuple(row.values()) for row in ranked_standings(*matches)["standings"]] == [
        (1, "Anna", 8, 2, 1, 4, 2, 0),
        (1, "Cleo", 8, 2, 1, 4, 0, 0),
        (3, "Ben", -8, 2, 0, 4, 0, 0),
        (3, "Dev", -8, 2, 0, 4, 0, 0),
    ]


NIGHT = [duel("A", "X", 10, 10, 10), duel("B", "X", 25), duel("C", "X", 1), duel("C", "Y", 2)]


@pytest.mark.parametrize(
    ("kwargs", "expected"),
    [
        ({}, "1A 2B 3C 4X 4Y"),
        ({"rank_by": "wins"}, "1C 2A 2B 4X 4Y"),
        ({"rank_by": "wins,total"}, "1C 2A 3B 4X 4Y"),
        ({"rank_by": "wins,average"}, "1C 2B 3A 4X 4Y"),
        ({"rank_by": "average"}, "1B 2A 3C 4X 4Y"),
        ({"rank_by": "average", "min_hands": 2}, "1A 2C 3X -B -Y"),
    ],
)
def test_rankings(kwargs, expected):
    ranked = rows(ranked_standings(*NIGHT, **kwargs), "rank", "player")
    assert " ".join(f"{rank or '-'}{player}" for rank, player in ranked) == expected


def test_the_best_matches_are_those_that_do_most_for_the_rank():
    matches = [duel("A", "B", 10, 10, 10), duel("A", "B", 25), duel("A", "B", -4)]
    columns = ("player", "total", "matches", "hands", "played")
    assert rows(ranked_standings(*matches, best=2), *columns)[0] == ("A", 55, 2, 4, 3)
    assert rows(ranked_standings(*matches, best=1, min_hands=5), "rank", "total")[0] == (1, 30)
    assert rows(ranked_standings(*matches, best=1, rank_by="average"), "player", "average")[0] == (
        "A",
        25,
    )


def test_ratings_are_openskills_in_order_of_date_with_pairs_as_teams():
    def etori(date, players, pictures):
        hand = {"points": {players[0]: pictures, players[1]: 16 - pictures}}
        played = {"game": "etori", "players": players, "hands": [hand]}
        return played | {"meta": {"date": date}}

    later = etori("2 April 2026", ["Anna", "Cleo", "Ben", "Dev"], 5)
    earlier = etori("13.3.2026", FOUR, 11)
    model = BradleyTerryFull()
    skill = {name: model.rating() for name in FOUR}
    for teams in ((["Anna", "Cleo"], ["Ben", "Dev"]), (["Cleo", "Dev"], ["Anna", "Ben"])):
        after = model.rate([[skill[name] for name in team] for team in teams])
        skill |= dict(zip([*teams[0], *teams[1]], [*after[0], *after[1]], strict=True))
    rated = dict(rows(ranked_standings(later, earlier, rank_by="rating"), "player", "rating"))
    assert rated == {name: round(rating.ordinal(), 2) for name, rating in skill.items()}
    assert list(rated) == ["Cleo", "Anna", "Dev", "Ben"]


@pytest.mark.parametrize(
    ("written", "days", "assumed"),
    [
        (["2026-03-06", "2026/3/6 19:30", "2026年3月6日", "20260306"], ["2026-03-06"], 0),
        (["6.3.2026", "Fri 6th March 2026", "6. März 26", "Mar 6, 2026"], ["2026-03-06"], 0),
        (["6/3/2026", "13/3/2026"], ["2026-03-06", "2026-03-13"], 0),
        (["3/6/2026", "3/13/2026"], ["2026-03-06", "2026-03-13"], 0),
        (["6/3/2026", "7/3/2026"], ["undated"], 1),
        (["6/3/2026", "3/27/26", "6.3.2026"], ["undated", "2026-03-06", "2026-03-27"], 1),
        (["last Friday", "31.2.2026"], ["undated"], 1),
    ],
)
def test_dates_as_clubs_write_them(written, days, assumed):
    matches = [duel("A", "B", 1, date=date, table=n) for n, date in enumerate(written)]
    league = ranked_standings(*matches, evenings=True)
    assert list(league["standings"][0]["evenings"]) == days
    assert codes(league) == ["date_assumed"] * assumed
    assert codes(ranked_standings(*matches)) == []


def test_provisional_counts_the_complete_hands_and_marks_their_players():
    revoke = {"dealer": "Anna", "tricks": ["QS AS 7H 8S", "KS 9S 10S JS"]}
    playing = record("pik-dame", {"points": {"Anna": 67}}, revoke)
    others = duel("X", "Y", 1) | {"game": "pik-dame", "players": ["X", "Y", "Z", "Anna"]}
    records = playing, others, record("pik-dame", revoke)
    assert codes(ranked_standings(*records), "excluded") == ["incomplete"] * 2
    league = ranked_standings(*records, provisional=True)
    assert league["provisional"] == [{"index": 0, "reason": "Hand 2 is still being played."}]
    assert [excluded["index"] for excluded in league["excluded"]] == [2]
    columns = ("player", "total", "hands", "wins", "provisional")
    assert rows(league, *columns)[:2] == [("Anna", 67, 2, 0, True), ("X", 1, 1, 1, None)]
    assert not any(row["illegal_plays"] for row in league["standings"])
    assert as_csv(league).splitlines()[1].endswith(",yes")


def test_a_file_that_is_sent_again_is_not_judged_again(monkeypatch):
    judged = []
    monkeypatch.setattr(
        "service.usecases.allowance.judge", lambda *args: judged.append(1) or judge(*args)
    )
    assert (codes(ranked_standings(LOG, SHEET, LOG), "excluded"), len(judged)) == (["duplicate"], 2)


def test_a_copy_that_differs_only_in_names_or_zeros_is_a_duplicate():
    first = record("pik-dame", {"points": {"Anna": 67}}) | {"players": ["Anna", "Jürgen", "C", "D"]}
    copy = record("pik-dame", {"points": {"ANNA": 67, "Juergen": 0}}, start={"totals": {"c": 0}})
    league = ranked_standings(first, copy | {"players": ["ANNA", "Juergen", "c", "D"]})
    assert (codes(league, "excluded"), codes(league)) == (["duplicate"], [])
    assert (
        ranked_standings(first, copy | {"players": ["ANNA", "Juergen", "c", "E"]})["excluded"] == []
    )


@pytest.mark.parametrize(
    ("original", "copy"),
    [
        (LOG, LOG.partition("Hand 3")[0]),
        (LOG, LOG.replace("Dev", "David")),
        (LOG, LOG + "Adjustment: Ben -10, late\n"),
        (SHEET, SHEET.replace("17,0,50,0", "18,-1,50,0")),
        (SHEET, SHEET.replace("1,Farid,32,-40,44,31\n", "")),
        (SHEET, SHEET.replace("Table,3", "Table,3\nNote,corrected")),
        (SHEET, SHEET.replace("Table,3", "Table,4")),
        ("Date: 6 March\n" + SHORT, "Date: 2026-03-06\n" + SHORT),
        ("Table: 01\n" + SHORT, "Table: 1\n" + SHORT),
        (SHORT, SHORT.replace("Anna, Ben, Cleo, Dev", "Cleo, Dev, Anna, Ben")),
        (SHORT, SHORT.replace("Anna", "Ana")),
    ],
    ids=[
        "snapshot",
        "name",
        "penalty",
        "figures",
        "row deleted",
        "note",
        "table",
        "date",
        "01",
        "seats",
        "Ana",
    ],
)
def test_an_edited_copy_or_a_snapshot_is_counted_with_a_warning(original, copy):
    league = ranked_standings(original, (EXAMPLES / "club-night/table-2.txt").read_bytes(), copy)
    besides = ("score_mismatch", "similar_names")
    (warning,) = [warning for warning in league["warnings"] if warning["code"] not in besides]
    assert (warning["code"], warning["index"]) == ("possible_duplicate", 2)
    assert (warning["like"], league["excluded"]) == ({"index": 0}, [])


@pytest.mark.parametrize("label", ["Table: 1{}", "Date: 1{}.3.2026", "Time: 19:{}0"])
def test_short_equal_matches_with_different_labels_are_not_duplicates(label):
    assert codes(ranked_standings(*(f"{label.format(n)}\n{SHORT}" for n in (0, 1)))) == []


@pytest.mark.parametrize("game", ["etori", "pik-dame", "kaali-teeri"])
def test_the_same_four_all_season_with_no_labels_are_not_taken_for_copies(game):
    rng = random.Random(5)

    def by_result(dealer):
        hand = croupier.play(game, 4, rng, dealer=dealer % 4)
        contract = {name: hand.facts[name] for name in ("bidder", "bid") if name in hand.facts}
        return {"points": hand.points} | (contract and contract | {"partners": hand.partners})

    matches = [record(game, *map(by_result, range(4)), seats=4) for _ in range(60)]
    league = ranked_standings(*matches)
    assert league["standings"][0]["matches"] > 50
    assert codes(league) == []


def test_similar_names_get_a_warning_unless_the_players_met_or_have_ids():
    matches = [duel("Jürgen", "Anna", 1), duel("Juergen", "Ana", 2), duel("Anna", "Ana", 3)]
    (warning,) = ranked_standings(*matches)["warnings"]
    assert (warning["code"], warning["players"]) == ("similar_names", ["Jürgen", "Juergen"])
    apart = [duel(name, f"X{n}", 1, ids={name: n}) for n, name in enumerate(["Zoë", "Zoe"])]
    assert (
        codes(ranked_standings(*apart, duel("Player 1", "Y", 2), duel("Player 11", "Z", 3))) == []
    )


@pytest.mark.parametrize(
    "wrong", [{"points": {"Anna": 67}, "claimed": {"Anna": 76}}, {"scores": {"Anna": 500}}]
)
def test_a_match_whose_sums_disagree_is_counted_with_a_warning(wrong):
    league = ranked_standings(record("pik-dame", wrong))
    assert (codes(league), rows(league, "matches")[0]) == (["score_mismatch"], (1,))


def test_ids_say_who_is_who():
    league = ranked_standings(
        duel("aB3x", "Ben", 1, ids={"aB3x": "aB3x", "ben": 7}),
        duel("Ab3X", "Benjamin", 2, ids={"Ab3X": "Ab3X", "Benjamin": "7"}),
        duel("Ben", "Cleo", 4),
    )
    assert rows(league, "player", "id", "total", "matches") == [
        ("Ben", "7", 4, 3),
        ("Ab3X", "Ab3X", 2, 1),
        ("aB3x", "aB3x", 1, 1),
        ("Cleo", None, 0, 1),
    ]


def test_a_name_that_two_ids_share_is_given_to_neither():
    annas = [duel("Anna", f"X{n}", n, ids={"Anna": n}) for n in (1, 2)]
    league = ranked_standings(*annas, duel("Anna", "Y", 4))
    assert rows(league, "id", "total")[:3] == [(None, 4), ("2", 2), ("1", 1)]
    assert codes(league) == ["similar_names"]


def test_ids_survive_a_log_and_are_checked():
    played = duel("Mary Ann", "Ben", 1, ids={"Mary Ann": 'a, "b" #1', "Ben": "7"})
    log = check(played, "replay")["source"]["text"]
    typed = "Game: Chinese Ten\nPlayers: Mary Ann, Ben\nPlayer ids: Mary Ann x1, Ben 7\n"
    assert rows(ranked_standings(log), "id") == [('a, "b" #1',), ("7",)]
    assert rows(ranked_standings(typed + "Awarded: Mary Ann 1\n"), "id") == [("x1",), ("7",)]
    for ids, code in [
        ({"Zed": "1"}, "unknown_player"),
        ({"Ben": " "}, "not_an_id"),
        ({"Ben": 1, "Mary Ann": "1"}, "id_repeated"),
    ]:
        assert errors(played | {"ids": ids}) == [(code, None)]


def test_an_alias_never_gives_one_player_two_seats():
    merged = season(
        duel("Ben", "X", 1),
        duel("Benny", "Y", 2),
        duel("Ben", "Benny", 4),
        aliases={"benny": "Ben"},
    )
    totals = {entry.player.name: entry.sums.total for _, entry in merged.ranked()}
    assert totals == {"Ben": 7, "X": 0, "Y": 0, "Benny": 0}
    assert [warning["code"] for warning in merged.attention.warnings] == ["same_table"]


def test_a_players_career():
    def hand(bidder, partner, made):
        return {"bidder": bidder, "bid": 150, "partners": [partner], "made": made}

    first = record("kaali-teeri", hand("Anna", "Ben", True), hand("Anna", "Cleo", False), seats=4)
    second = record("kaali-teeri", hand("Ben", "Anna", True), seats=4)
    dated = [
        match | {"meta": {"date": f"2026-03-0{day}"}} for match, day in ((second, 9), (first, 2))
    ]
    anna = careers.career(season(*dated), "ANNA")
    assert (anna["total"], anna["average"], anna["bids"], anna["bids_made"]) == (300, 100, 2, 1)
    assert [(entry["index"], entry["place"]) for entry in anna["form"]] == [(1, 2), (0, 1)]
    assert anna["form"][-1]["rating"] == anna["rating"] != anna["form"][0]["rating"]
    assert [tuple(entry.values()) for entry in anna["partners"]] == [
        ("Ben", 2, 300, 150),
        ("Cleo", 1, 0, 0),
    ]
    assert [tuple(entry.values()) for entry in anna["head_to_head"]] == [
        ("Ben", 2, 0, 1, 1),
        ("Cleo", 2, 2, 0, 0),
        ("Dev", 2, 1, 1, 0),
    ]
    with pytest.raises(Refusal):
        careers.career(season(*dated), "Emi")
