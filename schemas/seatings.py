"""The request for a seating, and its answer."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from referee.rules.game import Game
from schemas import league_requests, limits, spelling
from schemas.fields import Parsed, Request, between, list_of, load, one_of
from schemas.problems import Unreadable, fault
from schemas.record import kinds, options, shapes, values

METHODS = FRESH, SWISS, STANDING = ("fresh", "swiss", "standing")


class Entrant(NamedTuple):
    name: str
    team: str | None = None
    partner: str | None = None  # in a game for pairs, if they always play together


class SeatedRound(NamedTuple):
    tables: Sequence[Sequence[str]]  # each in order of play
    byes: Sequence[str] = ()


class SeatingRequest(NamedTuple):
    rules: type[Game]
    players: Sequence[Entrant]  # in the order of the standings, if the method uses them
    rounds: int = 1  # how many to plan
    played: Sequence[SeatedRound] = ()
    method: str = FRESH
    seed: int = 0
    table_size: int | None = None
    options: Mapping[str, Any] = {}


def optional_name(value: Any) -> str | None:
    """None for a blank, a dash and the like."""
    text = spelling.plain(values.short_text(value))
    is_blank = spelling.is_nothing(text) or text.strip("-–—ー?/") in ("", "n/a")
    return None if is_blank else spelling.name(value)


def method_field() -> Parsed:
    about = "fresh (the default) avoids repeats, swiss also seats near in the standings, and "
    about += "standing seats strictly in their order."
    return Parsed(one_of("method", METHODS), shapes.TEXT, about)


def table_size_field() -> Parsed:
    return Parsed(between(2, limits.PEOPLE), shapes.NUMBER, "How many play at a table.")


class EntrantSchema(Request):
    name = Parsed(spelling.name, shapes.TEXT, "No two players may share it.", required=True)
    team = Parsed(optional_name, shapes.TEXT, "Teammates are kept apart.")
    partner = Parsed(optional_name, shapes.TEXT, "In a game for pairs, their fixed partner.")


def _entrant(value: Any) -> Entrant:
    return Entrant(**load(EntrantSchema, {"name": value} if isinstance(value, str) else value))


def _table(value: Any) -> list[str]:
    if not (names := list_of(spelling.name, limits.PEOPLE, "names")(value)):
        raise Unreadable(fault("required"))
    return names


class PlayedRoundSchema(Request):
    tables = Parsed(
        list_of(_table, limits.ROSTER_PLAYERS, "entries"),
        shapes.list_of(shapes.NAMES),
        "The players at each table, in order of play.",
        required=True,
    )
    byes = Parsed(
        list_of(spelling.name, limits.ROSTER_PLAYERS, "names"), shapes.NAMES, "Who had a bye."
    )


class SeatingRequestSchema(Request):
    game = kinds.GameName("The game, such as pik-dame.", required=True)
    players = Parsed(
        list_of(_entrant, limits.ROSTER_PLAYERS, "names"),
        shapes.list_of(shapes.either(shapes.TEXT, shapes.named("Entrant"))),
        "Who is to be seated. For swiss and standing, list them from the leader down.",
        required=True,
    )
    rounds = Parsed(between(1, limits.EVENT_ROUNDS), shapes.NUMBER, "How many more rounds to plan.")
    played = Parsed(
        list_of(partial(load, PlayedRoundSchema), limits.EVENT_ROUNDS, "entries"),
        shapes.list_of("PlayedRound"),
        "The rounds so far, in the form of the answer. They may name people who have left.",
    )
    method = method_field()
    seed = kinds.Number("Another seed gives another seating. The default is 0.")
    table_size = table_size_field()
    options = Parsed(lambda value: value, shapes.named("Options"), "The house rules.")


def load_request(data: Any) -> SeatingRequest:
    """Raises `Unreadable`."""
    given = {
        name: value for name, value in load(SeatingRequestSchema, data).items() if value is not None
    }
    game, players = given.pop("game"), given.pop("players", [])
    rules, spelt = spelling.game(game), _spellings(players)
    try:
        stated = league_requests.house_rules(game, given.pop("options", {}))
    except Unreadable as error:
        raise Unreadable(*(problem.under("options") for problem in error.faults)) from None
    played = [_played(n, fields, spelt) for n, fields in enumerate(given.pop("played", ()))]
    request = SeatingRequest(rules, _with_partners(rules, players, spelt), **given)
    return request._replace(played=played, options=options.read(rules, stated))


def _spellings(players: Sequence[Entrant]) -> dict[str, str]:
    by_key: dict[str, str] = {}
    for index, player in enumerate(players):
        if (key := spelling.name_key(player.name)) in by_key:
            raise Unreadable(fault("entrant_repeated", name=player.name).under("players", index))
        by_key[key] = player.name
    return by_key


def _played(index: int, fields: Mapping[str, Any], spelt: Mapping[str, str]) -> SeatedRound:
    seen: set[str] = set()

    def as_listed(names: Sequence[str]) -> list[str]:
        for name in names:
            if (key := spelling.name_key(name)) in seen:
                raise Unreadable(fault("name_repeated", name=name).under("played", index))
            seen.add(key)
        return [spelt.get(spelling.name_key(name), name) for name in names]

    return SeatedRound([*map(as_listed, fields["tables"])], as_listed(fields.get("byes") or ()))


def _with_partners(
    rules: type[Game], players: Sequence[Entrant], spelt: Mapping[str, str]
) -> list[Entrant]:
    """It is enough for one of a pair to name the other."""
    partners: dict[str, str] = {}
    for index, (name, _, written) in enumerate(players):
        if written is None:
            continue
        partner, path = spelt.get(spelling.name_key(written)), ("players", index, "partner")
        if not rules.paired:
            raise Unreadable(fault("no_fixed_pairs", game=rules.name).under(*path))
        if partner is None:
            raise Unreadable(fault("not_entered", name=written).under(*path))
        partners[name] = partner
        partners.setdefault(partner, name)
    return [player._replace(partner=partners.get(player.name)) for player in players]
