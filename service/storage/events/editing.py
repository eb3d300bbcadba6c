"""Make a director's changes to a roster and to events. The caller must hold the league's lock."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import sqlalchemy as sa

from competition.events import roster as rosters
from competition.events import rounds
from competition.events.event import Event
from competition.events.roster import Added, Roster
from competition.seating import table_sizes
from schemas import spelling
from schemas.events import SETTINGS
from schemas.league_requests import SettingsSchema
from schemas.problems import Refusal, fault
from schemas.record import options
from schemas.rosters import NewMember
from service.settings import Settings
from service.storage import league_settings
from service.storage.events import clubs
from service.storage.events.tables import RoundTables
from service.storage.leagues import League


def check_partners(league: League, has_partners: bool) -> None:
    if has_partners and not (rules := spelling.game(league.game)).paired:
        raise Refusal("invalid_request", fault("no_fixed_pairs", game=rules.name))


def with_players(
    db: sa.Connection, league: League, listed: Sequence[NewMember], as_namesakes: bool
) -> Added:
    """The roster as it would be. Raises `Refusal`."""
    check_partners(league, any(player.partner for player in listed))
    return rosters.added(
        clubs.roster(db, league), listed, clubs.current_moment(db, league), as_namesakes
    )


def save_roster(db: sa.Connection, league: League, roster: Roster, server: Settings) -> None:
    old = clubs.roster(db, league).labels
    clubs.put_roster(db, league, roster, server)
    new_labels = {
        spelling.name_key(old[player]): label
        for player, label in roster.labels.items()
        if old.get(player, label) != label
    }
    if new_labels:
        _rename_in_aliases(db, league, new_labels, server)
        RoundTables(db, league, clubs.club(db, league), "", server).follow_roster()


def _rename_in_aliases(
    db: sa.Connection, league: League, new_labels: Mapping[str, str], server: Settings
) -> None:
    """Keep each alias with its player, as someone else may take their old name."""
    aliases = {
        alias: new_labels.get(spelling.name_key(name), name)
        for alias, name in league.settings["aliases"].items()
    }
    needed = {alias: name for alias, name in aliases.items() if alias != name}
    given = league_settings.load_request(SettingsSchema, {"aliases": needed})
    league_settings.change(db, league, given, server)


def save_players(db: sa.Connection, league: League, added: Added, server: Settings) -> None:
    save_roster(db, league, added.roster, server)
    clubs.record(db, league, "players_added", players=[added.roster.labels[n] for n in added.ids])


def remove_player(db: sa.Connection, league: League, player: int, server: Settings) -> None:
    club = clubs.club(db, league)
    label = club.roster.labels[club.roster.find(player).id]
    for event in club.events.values():
        if (left := rounds.without_player(event, player, label)) != event:
            clubs.put_event(db, league, left, server)
    save_roster(
        db, league, rosters.without(club.roster, player, clubs.current_moment(db, league)), server
    )
    clubs.record(db, league, "player_removed", players=[label])


def with_settings(league: League, event: Event, given: Mapping[str, Any]) -> Event:
    """A null restores a setting's default. Raises `Refusal`."""
    defaults, rules = Event(0, event.name, event.date, event.seed), spelling.game(league.game)
    values = {name: given[name] for name in SETTINGS if name in given}
    values |= {name: getattr(defaults, name) for name, value in values.items() if value is None}
    if "options" in values:
        values["options"] = league_settings.checked_rules(league.game, values["options"])
    new = replace(event, **values)
    stated = rounds.house_rules(rules, league.settings["options"], new)
    stated = league_settings.checked_rules(league.game, stated)
    table_sizes.check_size(rules, options.read(rules, stated), new.table_size)
    return new


def make_event(
    db: sa.Connection,
    league: League,
    given: Mapping[str, Any],
    listed: Sequence[NewMember],
    as_namesakes: bool,
    server: Settings,
) -> Event:
    number, seed = clubs.next_event_id(db, league), secrets.randbelow(10**9)
    event = with_settings(league, Event(number, given["name"], str(date.today()), seed), given)
    if listed:
        save_players(db, league, with_players(db, league, listed, as_namesakes), server)
    clubs.put_event(db, league, event, server)
    clubs.record(db, league, "event_made", event)
    return event
