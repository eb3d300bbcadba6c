"""A client for a league's routes, and files to send to it."""

import json
from contextlib import contextmanager
from urllib.parse import quote

import requests

from tests.helpers import EXAMPLES, record
from tests.servers import DEADLINE

NIGHT = {path.name: path.read_bytes() for path in sorted((EXAMPLES / "club-night").iterdir())}
SHEET = NIGHT["table-3.csv"]
CORRECTED = SHEET.replace(b"17,0,50,0", b"18,-1,50,0")

# Three hands, which give Anna 41, Ben 86, Cleo 33 and Dev 41.
HANDS = [
    {"points": {"Anna": 20, "Ben": 31, "Cleo": -12, "Dev": 28}},
    {"points": {"Anna": -9, "Ben": 40, "Cleo": 25, "Dev": 11}},
    {"points": {"Anna": 30, "Ben": 15, "Cleo": 20, "Dev": 2}},
]


def numbered_match(number):
    """A match in which Anna scores 67."""
    return record("pik-dame", {"points": {"Anna": 67}}, meta={"table": number})


def points(*figures, players=("Anna", "Ben", "Cleo", "Dev")):
    return {"points": dict(zip(players, figures, strict=False))}


def pik_dame(*hands, **more):
    return record("pik-dame", *hands, **more)


def status_and_code(response):
    return response.status_code, response.json()["errors"][0]["code"]


@contextmanager
def watching(url, league, last=None):
    """Yields an iterator of (id, data), once the stream is open."""

    def events(lines):
        fields = {}
        for line in lines:
            name, _, value = line.decode().partition(": ")
            fields[name] = value
            if not line and "data" in fields:
                yield int(fields["id"]), json.loads(fields.pop("data"))

    with requests.Session() as session:
        session.trust_env = False
        headers = {} if last is None else {"Last-Event-ID": str(last)}
        path = f"{url}/v1/leagues/{league.id}/events"
        with session.get(path, headers=headers, stream=True, timeout=DEADLINE) as response:
            assert response.headers["Content-Type"] == "text/event-stream"
            yield events(response.iter_lines(chunk_size=None))


class League:
    def __init__(self, server, made):
        self.server, self.id = server, made["id"]
        self.keys = {"director": made["director_key"], "scorer": made["scorer_key"], None: None}

    @classmethod
    def make(cls, server, headers=None, **settings):
        settings = {"name": "Winter", "game": "pik-dame"} | settings
        made = server.post("/v1/leagues", json=settings, headers=headers)
        assert made.status_code == 201, made.text
        return cls(server, made.json())

    @classmethod
    def imported(cls, server, export, headers=None):
        headers = (headers or {}) | {"Content-Type": "application/zip"}
        made = server.post("/v1/leagues", data=export, headers=headers)
        assert made.status_code == 201, made.text
        return cls(server, made.json())

    def request(self, method, path="", by="director", headers=None, **kwargs):
        key = self.keys.get(by, by)
        headers = (headers or {}) | ({"Authorization": f"Bearer {key}"} if key else {})
        return self.server.request(
            method, f"/v1/leagues/{self.id}{path}", headers=headers, **kwargs
        )

    def get(self, path="", by=None, **kwargs):
        return self.request("GET", path, by, **kwargs)

    def patch(self, path="", **fields):
        return self.request("PATCH", path, json=fields)

    def put(self, name, content, by="scorer", over=None, headers=None, **params):
        """`over` is an earlier response, whose ETag names the version to replace."""
        headers = (headers or {}) | ({} if over is None else {"If-Match": over.headers["ETag"]})
        body = {"json" if isinstance(content, dict) else "data": content}
        return self.request("PUT", f"/matches/{quote(name)}", by, headers, params=params, **body)

    def replace(self, name, content, **params):
        latest = self.get(f"/matches/{name}/versions", "director")
        return self.put(name, content, over=latest, **params)

    def put_hand(self, name, place, hand, by="scorer", over=None, **params):
        headers = {} if over is None else {"If-Match": over.headers["ETag"]}
        path = f"/matches/{quote(name)}/hands/{place}"
        return self.request("PUT", path, by, headers, json=hand, params=params)

    def decide(self, name, kind, by="director", **fields):
        path = f"/matches/{quote(name)}/decisions"
        return self.request("POST", path, by, json={"kind": kind, **fields})

    def decisions(self, name):
        return self.get(f"/matches/{quote(name)}/decisions", "director").json()["decisions"]

    def confirm(self, name, totals, by="scorer"):
        path = f"/matches/{quote(name)}/confirmation"
        return self.request("POST", path, by, json={"totals": totals})

    def table_key(self, name, players=None):
        request = {"kind": "table", "match": name, "players": players}
        return self.request("POST", "/keys", json=request).json()["key"]

    def standings(self, by="director", **params):
        return self.get("/standings", by, params=params).json()

    def warnings(self, **params):
        return self.standings(**params)["warnings"]

    def history(self):
        return self.get("/history", "director").json()["history"]

    def totals(self, **params):
        rows = self.get("/standings", params=params).json()["standings"]
        return {row["player"]: row["total"] for row in rows}

    def names(self):
        return [match["name"] for match in self.get("/matches").json()["matches"]]

    def files(self, name):
        path = f"/matches/{quote(name)}/versions"
        versions = self.get(path, "director").json()["versions"]
        return [
            self.get(f"{path}/{version['version']}", "director").content for version in versions
        ]

    def whole(self):
        """Everything in the league, except the ids and times that an imported copy gets anew."""
        listed = self.get("/matches?withdrawn=true", "director").json()["matches"]
        new = ("id", "created", "etag")
        return {
            "settings": {key: value for key, value in self.get().json().items() if key not in new},
            "matches": [
                {key: value for key, value in match.items() if key not in new} for match in listed
            ],
            "versions": [
                self.get(f"/matches/{quote(match['name'])}/versions", "director").json()
                for match in listed
            ],
            "files": [self.files(match["name"]) for match in listed],
            "decisions": [self.decisions(match["name"]) for match in listed],
            "standings": self.get("/standings", "director").json(),
        }
