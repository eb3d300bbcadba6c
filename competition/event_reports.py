"""Write an event as plain data, with how far each of its tables has got."""

from collections.abc import Mapping
from typing import Any

from competition import standings
from competition.events.event import Clock, Entry, Event, Round, Table
from competition.season import Season
from competition.summaries import IN_PLAY
from referee.games import GAMES, seats_for, set_up
from referee.play import sitting_out
from referee.rules.game import Game
from schemas.answers.league_responses import timestamp
from schemas.events import FINISHED, MISSING, PLAYING, SETTINGS, UNSETTLED
from schemas.record import options

Results = Mapping[str | None, Mapping[str, Any]]
"""The result of each file's first match, by the file's name."""


def in_brief(event: Event) -> dict[str, Any]:
    fields = {name: getattr(event, name) for name in ("id", *SETTINGS)}
    return fields | {"seated_rounds": len(event.rounds), "present": len(event.present)}


def as_data(season: Season, event: Event) -> dict[str, Any]:
    """`season` must be the event's own."""
    roster, entries = season.club.roster, {entry.player: entry for entry in event.entries}
    players = []
    for member in roster:
        entry = entries.get(member.id, Entry(member.id))
        players.append(
            roster.as_data(member) | {"status": entry.status, "ranked_here": entry.ranked}
        )
    results, rules = results_of(season), GAMES[season.game or ""]
    return in_brief(event) | {
        "players": players,
        "rounds": [_round(rules, n, seated, results) for n, seated in enumerate(event.rounds, 1)],
        "standings": standings.as_data(season, rounds=True, teams=True),
    }


def results_of(season: Season) -> Results:
    by_index = standings.match_results(season)
    begun = (match for match in season.matches if not (match.stored and match.stored.is_blank))
    return {match.file: by_index[match.file_index][0] for match in begun}


def status_of(table: Table, results: Results) -> str:
    if (result := results.get(table.match)) is None:
        return MISSING
    if result["status"] == "counted":
        return FINISHED
    is_in_play = result["progress"] == IN_PLAY and result["status"] in ("provisional", "incomplete")
    return PLAYING if is_in_play else UNSETTLED


def _round(rules: type[Game], number: int, seated: Round, results: Results) -> dict[str, Any]:
    tables = [
        {"number": n, "match": table.match, "players": table.players, "names": table.names}
        | {"status": status_of(table, results)}
        | {"totals": results.get(table.match, {}).get("totals", {})}
        for n, table in enumerate(seated.tables, 1)
    ]
    sizes = sorted({len(table.players) for table in seated.tables})
    return {"number": number, "method": seated.method, "tables": tables, "byes": seated.byes} | {
        "clock": seated.clock and _clock(seated.clock),
        "sheets": [_sheet(rules, options.read(rules, seated.options), size) for size in sizes],
    }


def _clock(clock: Clock) -> dict[str, Any]:
    if clock.started is None:
        return {"ends": None, "seconds_left": clock.seconds}
    return {"ends": timestamp(clock.started + clock.seconds), "seconds_left": None}


def _sheet(rules: type[Game], stated: Mapping[str, Any], size: int) -> dict[str, Any]:
    """What a score sheet for a table of this size needs to show."""
    game = set_up(rules, seats_for(rules, size, stated), stated)
    turns = [sitting_out.with_dealer((hand - 1) % size, size, game.seats) for hand in range(size)]
    return {"players": size, "hands": game.length(size), "out": turns} | {
        "sum": game.sum_of_scores(),
        "pairs": game.pairs,
    }
