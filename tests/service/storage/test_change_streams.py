"""Server-sent events tell of each change, across workers and replicas."""

import signal

import pytest

from tests.service.storage.league_client import HANDS, League, numbered_match, pik_dame, watching

pytestmark = pytest.mark.slow


def about(name):
    return {"changed": "match" if name else "league", "match": name}


def test_each_change_reaches_every_replica_and_a_stream_can_be_resumed(database, start_server):
    first, second = start_server(**database), start_server(**database)
    league = League.make(first)
    with watching(first.url, league) as near, watching(second.url, league) as far:
        league.put("t1", pik_dame(HANDS[0]))
        league.put_hand("t1", 2, HANDS[1])
        league.decide("t1", "penalty", player="Ben", points=-5, reason="private")
        league.table_key("not begun")
        expected = [(2, about("t1")), (3, about("t1")), (4, about("t1")), (5, about(None))]
        for stream in (near, far):
            assert [next(stream) for _ in expected] == expected
    with watching(second.url, league, last=3) as resumed:
        assert [next(resumed), next(resumed)] == expected[2:]
    for unknown in (999, "nonsense"):
        with watching(second.url, league, last=unknown) as resumed:
            assert next(resumed) == (5, about(None))


def test_a_withdrawn_match_is_not_named_and_a_replaced_link_stops_the_stream(server):
    league = League.make(server)
    league.put("secret", numbered_match(1))
    league.request("DELETE", "/matches/secret")
    with watching(server.url, league, last=1) as stream:
        assert [next(stream), next(stream)] == [(2, about(None)), (3, about(None))]
        league.request("POST", "/members-link")
        league.put("later", numbered_match(2))
        assert [data for _, data in stream] == [about(None)]
    assert league.get("/events").status_code == 404


def test_open_streams_do_not_keep_the_server_from_stopping(start_server):
    server = start_server()
    with watching(server.url, League.make(server)) as stream:
        server.process.send_signal(signal.SIGTERM)
        assert list(stream) == []
    assert server.process.wait(20) == 0
