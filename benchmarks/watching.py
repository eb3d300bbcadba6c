"""Time how long a saved hand takes to reach 200 pages that are watching the standings."""

import asyncio
import json
import statistics
import time
from contextlib import ExitStack
from itertools import islice

from benchmarks.standings import MEMBERS, season
from tests.servers import Postgres, Redis, Server, processes
from tests.service.storage.league_client import League, points

PAGES, HANDS = 200, 15


class Page:
    """Like a league's page, it has one stream, and fetches the standings at each event."""

    async def open(self, server, league):
        self.path = f"/v1/leagues/{league.id}"
        self.events, self.listening = await self._connect(server)
        self.answers, self.requests = await self._connect(server)
        self._get(self.listening, "/events")
        await self.events.readuntil(b"retry:")

    async def _connect(self, server):
        return await asyncio.open_connection("127.0.0.1", server.port)

    def _get(self, writer, path):
        writer.write(f"GET {self.path}{path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())

    async def next_standings(self):
        await self.events.readuntil(b"data:")
        return await self.standings()

    async def standings(self):
        self._get(self.requests, "/standings?evenings=true")
        headers = (await self.answers.readuntil(b"\r\n\r\n")).lower()
        length = int(headers.partition(b"content-length:")[2].split()[0])
        return await self.answers.readexactly(length)


async def slowest_pages(servers, league):
    """For each hand, the milliseconds from sending it until the last page has the new standings."""
    pages, times = [Page() for _ in range(PAGES)], []
    for number, page in enumerate(pages):
        await page.open(servers[number % len(servers)], league)
        await page.standings()
    players = MEMBERS[:4]
    for place in range(1, HANDS + 1):
        waiting = asyncio.gather(*(page.next_standings() for page in pages))
        hand, started = points(place, 67 - place, players=players), time.perf_counter()
        await asyncio.to_thread(league.put_hand, "live", place, hand, players=", ".join(players))
        (body,) = set(await waiting)
        times.append(1000 * (time.perf_counter() - started))
        assert {
            row["player"]: row["total"] for row in json.loads(body)["standings"]
        } == league.totals()
        await asyncio.sleep(0.5 + place / 100)  # so that the hands don't keep step with the polling
    return times


def measure(label, servers, files):
    league = League.make(servers[0])
    for file in files:
        league.put(*file, detail="summary").raise_for_status()
    times = asyncio.run(slowest_pages(servers, league))
    print(
        f"| {label} | {len(files):,} | {statistics.median(times):,.0f} ms | {max(times):,.0f} ms |"
    )


def main():
    sheets = list(islice(season(by_card=False), 2000))
    print("| server | matches | median | slowest |\n|---|---|---|---|")
    with processes() as start, ExitStack() as running:
        running.callback((postgres := Postgres()).stop)
        alone = start(Server, CARDREF_DATA="data")
        shared = {"CARDREF_DATABASE_URL": postgres.url(), "REDIS_URL": start(Redis).url}
        replicas = [start(Server, workers=1, **shared) for _ in range(2)]
        for count in (200, 2000):
            measure("Two workers, SQLite", [alone], sheets[:count])
            measure("Two replicas, PostgreSQL and Redis", replicas, sheets[:count])


if __name__ == "__main__":
    main()
