"""House rules in a league: its settings, its director's decisions, and its events' tables."""

import pytest

from tests.seeded_hands import with_revoke
from tests.service.storage.event_client import Event
from tests.service.storage.league_client import League, pik_dame, points


def test_card_values_are_kept_shown_in_the_history_and_exported(app):
    league = League.make(app)
    league.patch(options="card_values Q♠ -30, AH 12").raise_for_status()
    assert league.get().json()["options"] == {"card_values": {"QS": -30, "AH": 12}}
    assert "Q♠ −30 / A♥ 12" in league.history()[0]["changes"][0]["message"]
    league.put("t1", pik_dame(points(-30, 118, 0, 0)), league.table_key("t1")).raise_for_status()
    assert (league.totals()["Ben"], league.warnings()) == (118, [])
    assert League.imported(app, league.get("/export", "director").content).whole() == league.whole()


def test_an_appeal_takes_back_a_revokes_penalty_and_leaves_the_written_totals_right(app):
    league, played = League.make(app, options="revoke_penalty 20"), with_revoke("pik-dame", False)
    player, move = played.revoke
    totals = played.points | {player: played.points[player] - 20}
    league.put("t1", played.record() | {"claimed": totals})
    assert (league.totals(), league.warnings()) == (totals, [])
    league.decide("t1", "waiver", hand=1, move=move, reason="stuck").raise_for_status()
    assert (league.totals(), league.warnings()) == (played.points, [])


def test_a_doubtful_revoke_costs_nothing_until_the_director_gives_its_penalty(app):
    league, played = League.make(app, options="revoke_penalty 20"), with_revoke("pik-dame", True)
    player = played.revoke[0]
    league.put("t1", played.record())
    assert league.totals() == played.points
    league.decide("t1", "penalty", hand=1, player=player, points=-20).raise_for_status()
    assert league.totals()[player] == played.points[player] - 20


@pytest.mark.parametrize(
    ("game", "players", "settings", "sizes"),
    [
        ("pik-dame", 6, {}, [6]),
        ("pik-dame", 5, {"table_size": 2}, [2, 2]),
        ("chinese-ten", 9, {"options": {"jokers": True}}, [4, 5]),
        ("chinese-ten", 10, {"options": {"jokers": True}, "table_size": 5}, [5, 5]),
    ],
)
def test_an_event_seats_the_tables_that_its_rules_allow(app, game, players, settings, sizes):
    tables = Event.make(app, players, game, **settings).seat()["tables"]
    assert [len(table["players"]) for table in tables] == sizes


def test_a_penalty_that_may_repeat_a_revokes_needs_attention(app):
    league, played = League.make(app, options="revoke_penalty 20"), with_revoke("pik-dame", False)
    league.put("t1", pik_dame(played.hand(), points(67, 0, 0, 0)))
    league.decide("t1", "penalty", player=played.revoke[0], points=-20).raise_for_status()
    (warning,) = league.warnings()
    assert (warning["code"], warning["hand"]) == ("penalty_maybe_twice", 2)
    league.patch(dismissed=[warning["id"]]).raise_for_status()
    assert league.warnings() == []
