"""The marshmallow schemas that validate the lines of a league's export."""

import re
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from schemas import decisions, league_requests, limits, spelling
from schemas.fields import Parsed, Request, load
from schemas.league_requests import SettingsSchema
from schemas.problems import Unreadable, fault, wrong_type
from schemas.record import kinds, values
from schemas.record.shapes import ANY_OBJECT, NAMES, TEXT

_TIME = re.compile(r"20\d\d-\d\d-\d\dT\d\d:\d\d:\d\dZ")
_HASH = re.compile(r"[0-9a-f]{8,16}")
_DAY = re.compile(r"\[\d\d?, \d\d?\]")
_WORD = re.compile(r"[a-z_]{1,40}")


def seconds_since_1970(value: Any) -> int:
    with suppress(ValueError):
        if _TIME.fullmatch(values.text(value)):
            return int(datetime.fromisoformat(value).timestamp())
    raise wrong_type("time", value)


def _matching(pattern: re.Pattern[str], value: Any) -> str:
    if not pattern.fullmatch(values.text(value)):
        raise wrong_type("text", value)
    return str(value)


_word = partial(_matching, _WORD)
_hash = partial(_matching, _HASH)
_day = partial(_matching, _DAY)


def _players(value: Any) -> tuple[str, ...]:
    names = values.items(value, spelling.name, "names")
    values.within(len(names), limits.PEOPLE, "names")
    return tuple(names)


def _matches(value: Any) -> int:
    if (count := spelling.at_least(1, value)) > limits.MATCHES:
        raise Unreadable(fault("too_many_matches", most=limits.MATCHES))
    return count


def _state(value: Any) -> str:
    if value not in ("", "seated", "playing", "confirmed"):
        raise wrong_type("text", value)
    return str(value)


def _list(value: Any, most: int) -> list[Any]:
    if not isinstance(value, list):
        raise wrong_type("names", value)
    values.within(len(value), most, "entries")
    return value


def _hashes(value: Any, most: int) -> list[str]:
    return [*map(_hash, _list(value, most))]


def _penalties(value: Any) -> list[tuple[str, int]]:
    pairs = [_list(pair, 2) for pair in _list(value, limits.HANDS * limits.MOVES)]
    if any(len(pair) != 2 for pair in pairs):
        raise wrong_type("adjustments", value)
    return [(values.short_text(name), spelling.number(points)) for name, points in pairs]


class Match(Request):
    name = Parsed(league_requests.match_name, TEXT, "", required=True)
    added = Parsed(seconds_since_1970, TEXT, "", required=True)
    withdrawn = kinds.Flag("", required=True)
    locked = kinds.Flag("", required=True)
    state = Parsed(_state, TEXT, "")
    counted_version = kinds.Count("")
    predates_checks = kinds.Flag("")
    table_penalties = Parsed(_penalties, TEXT, "")
    earlier_keys = Parsed(partial(_hashes, most=limits.REPLACED_MATCHES), TEXT, "")


class Anchor(Request):
    match = kinds.Count("", required=True)
    players = Parsed(_players, NAMES, "", required=True)
    hands = Parsed(partial(_hashes, most=limits.HANDS), NAMES, "", required=True)
    day = Parsed(_day, TEXT, "")
    is_lost = kinds.Flag("", required=True)


class Decision(Request):
    name = Parsed(league_requests.match_name, TEXT, "", required=True)
    id = Parsed(_hash, TEXT, "", required=True)
    time = Parsed(seconds_since_1970, TEXT, "", required=True)
    decision = Parsed(decisions.load, ANY_OBJECT, "", required=True)
    anchor = Parsed(partial(load, Anchor), ANY_OBJECT, "", required=True)
    hands_then = kinds.Number("", required=True)
    hand_then = Parsed(_hash, TEXT, "")


class Directions(Request):
    game = kinds.GameName("", required=True)
    house_rules = Parsed(values.text, TEXT, "")
    options = Parsed(values.text, TEXT, "")
    players = Parsed(_players, NAMES, "")
    figures = kinds.Text("")
    match = kinds.Number("")
    charset = kinds.Text("")
    json = kinds.Flag("")
    answers = league_requests.answers_field("")


class Version(Request):
    name = Parsed(league_requests.match_name, TEXT, "", required=True)
    version = kinds.Count("", required=True)
    time = Parsed(seconds_since_1970, TEXT, "", required=True)
    by = Parsed(_word, TEXT, "", required=True)
    entry = kinds.Text("", required=True)
    reading = kinds.Text("")
    sha256 = kinds.Text("", required=True)
    matches = Parsed(_matches, TEXT, "", required=True)
    directions = Parsed(partial(load, Directions), ANY_OBJECT, "", required=True)


class Photo(Request):
    name = Parsed(league_requests.match_name, TEXT, "", required=True)
    id = Parsed(_hash, TEXT, "", required=True)
    version = kinds.Count("", required=True)
    time = Parsed(seconds_since_1970, TEXT, "", required=True)
    by = Parsed(_word, TEXT, "", required=True)
    entry = kinds.Text("", required=True)


class Change(Request):
    time = Parsed(seconds_since_1970, TEXT, "", required=True)
    by = Parsed(_word, TEXT, "", required=True)
    action = Parsed(_word, TEXT, "", required=True)
    name = Parsed(league_requests.match_name, TEXT, "")
    version = kinds.Count("")
    earlier = Parsed(partial(load, SettingsSchema), ANY_OBJECT, "")
    changes = Parsed(partial(_list, most=limits.CHANGES_LISTED + 1), ANY_OBJECT, "")
