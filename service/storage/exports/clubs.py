"""Write a league's roster and events as the lines of an export, and read them back."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any

from competition.events import rounds
from competition.events.club import Club
from competition.events.event import Entry, Event, Round
from competition.events.roster import Member, Roster
from schemas import exported_events, limits
from schemas.answers.league_responses import timestamp
from schemas.events import SETTINGS
from service.storage import league_settings
from service.storage.exports.export_zip import ExportZip, damaged, reporting_damage

ROSTER, EVENTS, ROUNDS = "roster.ndjson", "events.ndjson", "rounds.ndjson"


def as_lines(club: Club) -> dict[str, Iterator[Any]]:
    """By entry. A plan for later rounds is left out, as it can be made again."""
    events = club.events.values()
    return {
        ROSTER: map(_member_line, club.roster),
        EVENTS: ({n: getattr(one, n) for n in ("id", *SETTINGS, "entries")} for one in events),
        ROUNDS: (_round_line(event, seated) for event in events for seated in event.rounds),
    }


def _member_line(member: Member) -> dict[str, Any]:
    line = asdict(member)
    for moment in (line["joined"], *(former["until"] for former in line["former_names"])):
        moment["time"] = timestamp(moment["time"])
    return line


def _round_line(event: Event, seated: Round) -> dict[str, Any]:
    line = {"event": event.id, **asdict(seated), "seated": timestamp(seated.seated)}
    if seated.clock and seated.clock.started:
        line["clock"] = {
            "seconds": seated.clock.seconds,
            "started": timestamp(seated.clock.started),
        }
    return line


def _stated(line: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in line.items() if value is not None}


def read(export: ExportZip, game: str, match_names: Collection[str]) -> Club:
    """Raises `Refusal`."""
    roster, events, free_matches = _read_roster(export), dict[int, Event](), set(match_names)
    for line in export.lines(EVENTS, exported_events.Event, limits.LEAGUE_EVENTS):
        entries = [Entry(**entry) for entry in line["entries"]]
        with reporting_damage(EVENTS):
            rules = league_settings.checked_rules(game, line.get("options") or {})
        players = {entry.player for entry in entries}
        if line["id"] in events or len(players & roster.members.keys()) != len(entries):
            raise damaged("disagrees", EVENTS)
        events[line["id"]] = Event(**_stated({**line, "entries": entries, "options": rules}))
    for line in export.lines(ROUNDS, exported_events.Round, limits.LEAGUE_MATCHES):
        with reporting_damage(ROUNDS):
            seated = Round.of(
                line | {"options": league_settings.checked_rules(game, line["options"])}
            )
            rounds.check(rounds.seating_of(seated), roster)
        event, names = events.get(line["event"]), {table.match for table in seated.tables}
        is_whole = bool(names) and len(names & free_matches) == len(seated.tables)
        is_whole = is_whole and all(len(t.players) == len(t.names) > 1 for t in seated.tables)
        if event is None or not is_whole or len(event.rounds) == limits.EVENT_ROUNDS:
            raise damaged("disagrees", ROUNDS)
        free_matches -= names
        events[event.id] = replace(event, rounds=[*event.rounds, seated])
    return Club(roster, list(events.values()))


def _read_roster(export: ExportZip) -> Roster:
    lines = export.lines(ROSTER, exported_events.Member, limits.ROSTER_PLAYERS)
    members = [Member.of(_stated(line)) for line in lines]
    roster, pairs = Roster(members), {(one.id, one.partner) for one in members if one.partner}
    with reporting_damage(ROSTER):
        roster.check()
    is_mutual = all(first != second and (second, first) in pairs for first, second in pairs)
    if len(roster) != len(members) or not is_mutual:
        raise damaged("disagrees", ROSTER)
    return roster
