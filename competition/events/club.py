"""What a league's roster and events say about its matches, and which of them to rank."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from competition.events.event import Event, Table
from competition.events.roster import Roster
from notation.statements.labels import comparable
from schemas.problems import Refusal, fault


class Placement(NamedTuple):
    """Where in an event a match is played."""

    event: Event
    round: int
    number: int  # the table's
    table: Table

    @property
    def labels(self) -> dict[str, str]:
        return _labels(self.event, self.round) | {"table": str(self.number)}


def _labels(event: Event, round_number: int) -> dict[str, str]:
    return {"event": comparable(event.name), "round": str(round_number)}


class Bye(NamedTuple):
    event: Event
    round: int
    player: int


class Club:
    def __init__(self, roster: Roster | None = None, events: Sequence[Event] = ()) -> None:
        self.roster, self.events = roster or Roster(), {event.id: event for event in events}

    def event(self, number: int) -> Event:
        if number not in self.events:
            raise Refusal("not_found", fault("no_such_event"))
        return self.events[number]

    @cached_property
    def placements(self) -> Mapping[str | None, Placement]:
        """By the name of the match."""
        return {
            table.match: Placement(event, round_number, number, table)
            for event in self.events.values()
            for round_number, seated in enumerate(event.rounds, 1)
            for number, table in enumerate(seated.tables, 1)
        }


NO_CLUB = Club()


class Scope(NamedTuple):
    """The part of a season to rank: by default, all of it."""

    event: str | None = None  # an event's id, or else a match's Event label
    round: str | None = None

    def own_event(self, club: Club) -> Event | None:
        return next((event for event in club.events.values() if str(event.id) == self.event), None)

    def includes(self, club: Club, event: Event | None, labels: Mapping[str, str]) -> bool:
        if self.round is not None and labels.get("round") != comparable(self.round):
            return False
        if self.event is None:
            return True
        wanted = self.own_event(club)
        return event is wanted if wanted else labels.get("event") == comparable(self.event)

    def byes(self, club: Club) -> Iterator[Bye]:
        for event in club.events.values():
            for number, seated in enumerate(event.rounds, 1):
                if seated.byes and self.includes(club, event, _labels(event, number)):
                    yield from (Bye(event, number, player) for player in seated.byes)


WHOLE_SEASON = Scope()
