"""Time a league's standings after one new match, and after a restart with an empty cache."""

import random
import sqlite3
import time
from contextlib import ExitStack, closing
from datetime import date, timedelta
from functools import partial
from itertools import islice
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.speed import row
from tests import croupier
from tests.helpers import check
from tests.servers import Postgres, Redis, Server, processes
from tests.service.storage.league_client import League

ROUNDS = 7
MEMBERS = [f"Member {number}" for number in range(40)]


def season(by_card):
    """Yield 2,000 named files, each with eight hands of Pik Dame, at ten tables an evening."""
    rng = random.Random(1)
    for number in range(2000):
        players, day = rng.sample(MEMBERS, 4), date(2022, 1, 7) + timedelta(weeks=number // 10)
        hands = [croupier.play("pik-dame", 4, rng, dealer=n % 4, players=players) for n in range(8)]
        if by_card:
            played = hands[0].record() | {"hands": [hand.hand() for hand in hands]}
            text = check(played | {"meta": {"date": str(day)}}, "replay")["source"]["text"]
        else:
            rows = [[n, *map(hand.points.get, players)] for n, hand in enumerate(hands, 1)]
            lines = [["Game", "Pik Dame"], ["Date", day], ["Hand", *players], *rows]
            text = "".join(",".join(map(str, line)) + "\n" for line in lines)
        yield f"match {number}", text.encode()


def timed(request):
    started = time.perf_counter()
    response = request()
    took = 1000 * (time.perf_counter() - started)
    assert response.ok and response.json()["excluded"] == []
    return took, response.json()["standings"]


class GrowingLeague:
    """A league that starts with all but the last few files, and gains one in each round."""

    def __init__(self, server, files, rank_by):
        self.league, self.rank_by = League.make(server, rank_by=rank_by), rank_by
        self.files, self.count = files, len(files) - ROUNDS
        for file in islice(files, self.count):
            self.league.put(*file, detail="summary").raise_for_status()
        self.league.get("/standings")

    def after_one_more(self):
        self.league.put(*self.files[self.count]).raise_for_status()
        self.count += 1
        return timed(lambda: self.league.get("/standings"))

    def posted(self):
        files = [("file", file) for file in self.files[: self.count]]
        query = {"rank_by": self.rank_by}
        return timed(lambda: self.league.server.post("/v1/standings", files=files, params=query))


def measure(label, server, files, rank_by="total"):
    large, small = (GrowingLeague(server, files[:size], rank_by) for size in (2000, 200))
    against_posting, against_a_tenth = [], []
    for _ in range(ROUNDS):
        (stored_ms, standings), (posted_ms, expected) = large.after_one_more(), large.posted()
        assert standings == expected
        against_posting.append((posted_ms, stored_ms))
        against_a_tenth.append((stored_ms, small.after_one_more()[0]))
    row(f"{label}: posted, beside the league", against_posting, "ms")
    row(f"{label}: 2,000, beside 200", against_a_tenth, "ms")
    return large.league


def after_restarts(league, restart):
    """The milliseconds of the first request after a restart, and then of one in German."""
    first, second = [], []
    for _ in range(ROUNDS):
        league.server = restart(league.server)
        first.append(timed(lambda: league.get("/standings"))[0])
        second.append(timed(lambda: league.get("/standings?lang=de"))[0])
    return median(first), median(second)


def main():
    logs, sheets = list(season(by_card=True)), list(season(by_card=False))
    print("| what | this | beside | ratio (range) |\n|---|---|---|---|")
    with processes() as start, ExitStack() as running:
        running.callback((postgres := Postgres()).stop)
        redis = start(Redis)
        sqlite = {
            "CARDREF_DATA": running.enter_context(TemporaryDirectory()),
            "REDIS_URL": redis.url,
        }
        on_sqlite = start(Server, **sqlite)
        on_postgres = start(Server, CARDREF_DATABASE_URL=postgres.url(), REDIS_URL=redis.url)
        league = measure("Logs, SQLite", on_sqlite, logs)
        measure("Logs, PostgreSQL", on_postgres, logs)
        measure("Score sheets, SQLite", on_sqlite, sheets)
        measure("Score sheets by rating, SQLite", on_sqlite, sheets, "rating")

        def restart(server, as_an_upgrade=False):
            server.stop()
            redis.client.flushall()
            with closing(sqlite3.connect(f"{sqlite['CARDREF_DATA']}/leagues.sqlite")) as db, db:
                db.execute(
                    "DELETE FROM summaries WHERE league = ? AND ?", (league.id, as_an_upgrade)
                )
            return start(Server, **sqlite)

        restarted = after_restarts(league, restart)
        upgraded, _ = after_restarts(league, partial(restart, as_an_upgrade=True))
    print(
        "\nAfter a restart, 2,000 logs take {:,.0f} ms, and {:,.0f} in German.".format(*restarted)
    )
    print(f"Straight after an upgrade, they take {upgraded:,.0f} ms.")


if __name__ == "__main__":
    main()
