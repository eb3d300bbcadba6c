"""Define the ways to rank players, and the settings that choose among them.

A league's settings, the query parameters, the command's flags and the columns all come from here.
"""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from schemas import limits, spelling
from schemas.fields import list_of, one_of
from schemas.problems import Unreadable, fault
from schemas.record import shapes, values


class Criterion(NamedTuple):
    """A figure to rank by: one field of a player's `Sums`, perhaps divided by another."""

    about: str
    sum_of: str
    per: str | None = None
    is_score: bool = False  # if so, lower is better in a game that the lowest total wins
    decimals: int = 0  # in the standings. Players are ranked by the exact figure.
    is_always_shown: bool = False


CRITERIA: Mapping[str, Criterion] = {
    "total": Criterion("The sum of the scores.", "total", is_score=True, is_always_shown=True),
    "wins": Criterion("The number of matches won.", "wins", is_always_shown=True),
    "average": Criterion("The score per hand.", "scored", "hands", is_score=True, decimals=2),
    "rating": Criterion("An estimate of skill.", "rating", "rated", decimals=2),
    "place_points": Criterion("The points for places at the tables.", "place_points", decimals=3),
    "win_rate": Criterion("The share of matches won, from 0 to 1.", "wins", "decided", decimals=3),
}
DATE_ORDERS = DAY_FIRST, MONTH_FIRST, YEAR_FIRST = ("day_first", "month_first", "year_first")


class Method(NamedTuple):
    """The settings' values."""

    rank_by: tuple[str, ...] = ("total",)
    min_hands: int = 0
    best: int | None = None
    provisional: bool = False
    date_order: str | None = None
    place_points: tuple[int, ...] = (4, 3, 2, 1)
    team_best: int | None = None


DEFAULT_METHOD = Method()


def rank_by(value: Any) -> tuple[str, ...]:
    words = value if isinstance(value, list) else values.short_text(value).split(",")
    names = [values.text(word).strip() for word in words] or [""]
    return tuple(dict.fromkeys(map(one_of("rank_by", tuple(CRITERIA)), names)))


def _count(value: Any) -> int:
    return spelling.at_least(0, value)


def _count_or_all(value: Any) -> int | None:
    return _count(value) or None


def _scale(value: Any) -> tuple[int, ...]:
    if isinstance(value, str):
        value = (
            spelling.plain(values.short_text(value)).replace(",", " ").replace("、", " ").split()
        )
    scale = list_of(spelling.number, limits.PEOPLE, "entries")(value)
    if len(set(scale)) < 2 or any(higher < lower for higher, lower in pairwise(scale)):
        raise Unreadable(fault("not_a_scale"))
    return tuple(scale)


class Setting(NamedTuple):
    about: str
    read: Callable[[Any], Any]  # from JSON or from text. Raises `Unreadable`.
    shape: shapes.Shape  # as a league gives it


_TEXT, _NUMBER = {"type": "string"}, {"type": "integer"}
SETTINGS: Mapping[str, Setting] = {
    "rank_by": Setting(
        f"One of {', '.join(CRITERIA)}. A list such as wins,total breaks ties.", rank_by, _TEXT
    ),
    "min_hands": Setting("A player with fewer hands than this has no rank.", _count, _NUMBER),
    "best": Setting(
        "Count only each player's best N matches. 0 means all.", _count_or_all, _NUMBER
    ),
    "provisional": Setting(
        "Whether the complete hands of an incomplete match count.",
        spelling.flag,
        {"type": "boolean"},
    ),
    "date_order": Setting(
        f"How to read a date that could be two days: {', '.join(DATE_ORDERS)}.",
        one_of("date_order", DATE_ORDERS),
        _TEXT,
    ),
    "place_points": Setting(
        "The points for each place at a table, from the first down, such as 4,3,2,1.", _scale, _TEXT
    ),
    "team_best": Setting(
        "Count only each team's best N players. 0 means all.", _count_or_all, _NUMBER
    ),
}


def as_stored(value: Any) -> Any:
    """A league stores and shows a list as text, which is how a query gives it."""
    return ",".join(map(str, value)) if isinstance(value, tuple) else value


def method(stored: Mapping[str, Any]) -> Method:
    given = {name: stored[name] for name in SETTINGS if stored.get(name) is not None}
    return Method(**{name: SETTINGS[name].read(value) for name, value in given.items()})
