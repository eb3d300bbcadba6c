"""The requests that add players to a league's roster, or change one."""

from typing import Any, NamedTuple

from schemas import limits, spelling
from schemas.fields import Parsed, Request, between, list_of, load
from schemas.record import kinds, shapes
from schemas.seatings import optional_name

start_number = between(1, 999_999)


class NewMember(NamedTuple):
    name: str
    team: str | None = None
    number: int | None = None
    ranked: bool = True
    partner: str | None = None
    line: int | None = None  # in the list that it was read from


class _MemberFields(Request):
    team = Parsed(optional_name, shapes.TEXT, "Their club or team.")
    number = Parsed(start_number, shapes.NUMBER, "Their start number. No two may share one.")
    ranked = kinds.Flag("False leaves them without a rank, as for a stand-in.")


class NewMemberSchema(_MemberFields):
    name = Parsed(spelling.name, shapes.TEXT, "Two players may have the same name.", required=True)
    partner = Parsed(optional_name, shapes.TEXT, "In a game for pairs, their partner's name.")


class MemberChangeSchema(_MemberFields):
    """null clears the team or the partner."""

    name = Parsed(spelling.name, shapes.TEXT, "Their earlier matches follow them to this name.")
    partner = kinds.Count("In a game for pairs, the id of their fixed partner.")


def _new_member(value: Any) -> NewMember:
    fields = load(NewMemberSchema, {"name": value} if isinstance(value, str) else value)
    return NewMember(**{name: given for name, given in fields.items() if given is not None})


def _players(value: Any) -> list[NewMember] | str:
    is_text = isinstance(value, str)
    return str(value) if is_text else list_of(_new_member, limits.ROSTER_PLAYERS, "names")(value)


def players_field(required: bool) -> Parsed:
    listed = shapes.list_of(shapes.either(shapes.TEXT, shapes.named("NewMember")))
    about = "The players to add: a list, or a text with a line for each."
    return Parsed(_players, shapes.either(listed, shapes.TEXT), about, required)


class RosterRequestSchema(Request):
    players = players_field(required=True)
