"""Choose the seating of an event's next round, and check a director's changes to one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from competition.events.event import Event, Plan, Round
from competition.events.roster import Roster
from competition.seating import planning
from referee.rules.game import Game
from referee.slips.budget import Pause
from schemas.problems import Refusal, fault
from schemas.record import options
from schemas.seatings import FRESH, Entrant, SeatedRound, SeatingRequest

_USUAL_HANDS = 8


class Seating(NamedTuple):
    tables: Sequence[Sequence[int]]
    byes: Sequence[int]


def house_rules(rules: type[Game], league: Mapping[str, Any], event: Event) -> dict[str, Any]:
    """The rules for a new round. A number of hands is a number for each player, at any table."""
    stated = {**league, **event.options}
    if "hands" in event.options and "hands_each" not in event.options:
        stated.pop("hands_each", None)
    hands = stated.get("hands") or (None if "target" in stated else _USUAL_HANDS)
    if hands and "hands_each" in rules.defaults({}):
        stated.setdefault("hands_each", hands)
    return stated


def next_round(
    rules: type[Game],
    stated: Mapping[str, Any],
    event: Event,
    roster: Roster,
    method: str,
    leaders: Sequence[int],
    pause: Pause,
) -> tuple[Seating, Plan | None]:
    """Also returns the plan for the later rounds. `leaders` are in the order of the standings."""
    labels, present = roster.labels, set(event.present)
    by_number = sorted(present, key=lambda player: roster.members[player].number)
    order = by_number if method == FRESH else dict.fromkeys([*leaders, *by_number])
    members = [roster.members[player] for player in order if player in present]
    request = SeatingRequest(
        rules,
        [Entrant(labels[one.id], one.team, labels.get(one.partner or 0)) for one in members],
        max(event.planned_rounds - len(event.rounds), 1),
        [_by_label(seated, labels) for seated in event.rounds],
        method,
        event.seed,
        event.table_size,
        options.read(rules, stated),
    )
    if method == FRESH and event.plan and event.plan.basis == _basis(request):
        first, *later = (SeatedRound(**planned) for planned in event.plan.rounds)
    else:
        first, *later = planning.plan(request, pause)
    after = request._replace(rounds=len(later), played=[*request.played, first])
    plan = Plan(_basis(after), [planned._asdict() for planned in later]) if later else None
    ids = {label: player for player, label in labels.items()}
    tables = [[ids[label] for label in table] for table in first.tables]
    return Seating(tables, [ids[label] for label in first.byes]), plan


def _by_label(seated: Round, labels: Mapping[int, str]) -> SeatedRound:
    tables = [[labels[player] for player in table.players] for table in seated.tables]
    return SeatedRound(tables, [labels[player] for player in seated.byes])


def _basis(request: SeatingRequest) -> str:
    players = sorted(request.players, key=lambda player: player.name)
    parts = (
        players,
        request.rounds,
        request.played,
        request.seed,
        request.table_size,
        request.options,
    )
    return sha256(orjson.dumps(parts, default=tuple)).hexdigest()


def seating_of(seated: Round) -> Seating:
    return Seating([table.players for table in seated.tables], seated.byes)


def swapped(seated: Round, first: int, second: int, roster: Roster) -> Seating:
    """One of the two may have a bye, or may not be in the round yet. Partners follow."""
    if first == second or not {first, second} & set(seated.players):
        raise Refusal("invalid_request", fault("nobody_to_swap").under("players"))
    other = {first: second, second: first}
    groups = (*seating_of(seated).tables, seated.byes)
    place = {player: index for index, group in enumerate(groups) for player in group}
    one, another = (roster.find(player).partner for player in (first, second))
    # After a stand-in has come, a partner may be elsewhere, and then stays there.
    are_together = all(
        place.get(a) == place.get(b or 0) for a, b in ((first, one), (second, another))
    )
    if one and another and one != second and are_together:
        other |= {one: another, another: one}
    *tables, byes = ([other.get(player, player) for player in group] for group in groups)
    return Seating(tables, byes)


def check(seating: Seating, roster: Roster) -> None:
    """Raises `Refusal` unless everyone is on the roster, and has only one place."""
    places = Counter(player for group in (*seating.tables, seating.byes) for player in group)
    for player, count in places.items():
        if roster.find(player) and count > 1:
            raise Refusal("invalid_request", fault("name_repeated", name=roster.labels[player]))


def without_player(event: Event, player: int, label: str) -> Event:
    """Raises `Refusal` if the player has been seated."""
    if any(player in seated.players for seated in event.rounds):
        raise Refusal("conflict", fault("player_was_seated", name=label, event=event.name))
    return replace(event, entries=[entry for entry in event.entries if entry.player != player])
