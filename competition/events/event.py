"""An event and its rounds, as a league stores them. Players are known by their roster ids."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from schemas.events import ABSENT, PAUSE, PRESENT, START
from schemas.problems import Refusal, fault


@dataclass(frozen=True)
class Table:
    match: str  # the name of its match in the league
    players: Sequence[int]  # in order of play
    names: Sequence[str]  # what its match calls them, which stays the same once it has begun


@dataclass(frozen=True)
class Clock:
    seconds: int  # left when it was last started or paused
    started: int | None = None  # when that was, if it is running

    def after(self, action: str, now: int) -> Self:
        if action == START and self.started is None:
            return replace(self, started=now)
        if action == PAUSE and self.started is not None:
            return replace(self, seconds=max(self.seconds - now + self.started, 0), started=None)
        return self


@dataclass(frozen=True)
class Round:
    method: str
    seated: int  # when
    options: Mapping[str, Any]  # all the house rules of its matches
    tables: Sequence[Table]
    byes: Sequence[int] = ()
    clock: Clock | None = None

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Self:
        tables = [Table(**table) for table in data["tables"]]
        clock = Clock(**data["clock"]) if data.get("clock") else None
        return cls(data["method"], data["seated"], data["options"], tables, data["byes"], clock)

    @property
    def players(self) -> list[int]:
        return [*(player for table in self.tables for player in table.players), *self.byes]


@dataclass(frozen=True)
class Entry:
    player: int
    status: str = ABSENT
    ranked: bool = True  # in this event's standings


@dataclass(frozen=True)
class Plan:
    """The rounds that are yet to be seated. It is used only while its basis is unchanged."""

    basis: str  # a hash of those things
    rounds: Sequence[Mapping[str, Any]]  # each has `tables` and `byes`, with labels for players


@dataclass(frozen=True)
class Event:
    id: int
    name: str
    date: str
    seed: int
    planned_rounds: int = 3
    options: Mapping[str, Any] = field(default_factory=dict)  # on top of the league's
    table_size: int | None = None
    minutes: int | None = None
    rank_by: str | None = None
    bye_total: int = 0
    bye_place_points: int | None = None  # None is the average at a table
    bye_wins: bool = False
    entries: Sequence[Entry] = ()
    rounds: Sequence[Round] = ()
    plan: Plan | None = None

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Self:
        parts: dict[str, Any] = {
            "entries": [Entry(**entry) for entry in data["entries"]],
            "rounds": [*map(Round.of, data["rounds"])],
            "plan": Plan(**data["plan"]) if data.get("plan") else None,
        }
        return cls(**{**data, **parts})

    @property
    def present(self) -> list[int]:
        return [entry.player for entry in self.entries if entry.status == PRESENT]

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise Refusal("not_found", fault("no_such_round", number=number))
        return self.rounds[number - 1]

    def with_round(self, number: int, new: Round) -> Self:
        return replace(self, rounds=[*self.rounds[: number - 1], new, *self.rounds[number:]])

    def with_entries(self, players: Sequence[int], fields: Mapping[str, Any]) -> Self:
        entries = {entry.player: entry for entry in self.entries}
        entries |= {one: replace(entries.get(one, Entry(one)), **fields) for one in players}
        return replace(
            self, entries=[entry for one, entry in entries.items() if entry != Entry(one)]
        )
