"""A client for one event of a league."""

from tests.service.storage.league_client import League


def add_players(league, players, **params):
    body = (
        {"data": players.encode()} if isinstance(players, str) else {"json": {"players": players}}
    )
    return league.request("POST", "/roster", params=params, **body)


def numbered_players(count):
    return [f"P{number:02}" for number in range(1, count + 1)]


class Event:
    def __init__(self, league, number=1):
        self.league, self.path = league, f"/events/{number}"

    @classmethod
    def make(cls, server, players, game="pik-dame", **settings):
        """An event of its own, with everyone checked in."""
        listed = numbered_players(players) if isinstance(players, int) else players
        request = {"name": "Cup", "game": game, "players": listed, "date": "2026-11-13"}
        made = server.post("/v1/events", json=request | {"seed": 1} | settings)
        assert made.status_code == 201, made.text
        event = cls(League(server, made.json()))
        event.mark([player["id"] for player in made.json()["event"]["players"]], status="present")
        return event

    def send(self, method, path="", /, **fields):
        return self.league.request(method, self.path + path, json=fields)

    def get(self):
        return self.league.get(self.path, "director").json()

    def mark(self, players, **fields):
        self.send("PATCH", "/players", players=players, **fields).raise_for_status()

    def seat(self, **fields):
        """Returns the new round."""
        answer = self.send("POST", "/rounds", **fields)
        assert answer.status_code == 201, answer.text
        return answer.json()["rounds"][-1]

    def codes(self, number=1, **fields):
        return self.send("POST", f"/rounds/{number}/codes", **fields).json()["tables"]

    def names_at(self, table):
        labels = {player["id"]: player["label"] for player in self.get()["players"]}
        return [labels[player] for player in table["players"]]

    def enter(self, table, *totals, names=None):
        """Send a table's totals. By default the first seat wins, and the last seat comes last."""
        names = names or self.names_at(table)
        totals = totals or {4: (200, 150, 100, 86), 5: (200, 150, 120, 110, 90)}[len(names)]
        match = {"players": names, "totals": dict(zip(names, totals, strict=True))}
        self.league.replace(table["match"], match).raise_for_status()

    def statuses(self):
        return [table["status"] for table in self.get()["rounds"][-1]["tables"]]

    def rows(self):
        return {row["player"]: row for row in self.get()["standings"]["standings"]}
