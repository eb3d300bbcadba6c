"""The marshmallow schema of a director's decision about a match."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from schemas import fields as request_fields
from schemas import spelling
from schemas.fields import Parsed, Request, one_of
from schemas.problems import Unreadable, fault, wrong_type
from schemas.record import kinds, shapes, values
from schemas.record.schema import WaiverSchema

PENALTY, BONUS, AWARD, WAIVER = "penalty", "bonus", "award", "waiver"
FINISH, DATE, NAMESAKE, COUNT_ONCE = "finish", "date", "namesake", "count_once"
WAIVER_FIELDS = ("player", "trick", "turn", "move", "card", "code", "reason")
# For each kind, the fields that it needs, and the others that it may have.
_FIELDS = {
    PENALTY: (("player", "points"), ("hand",)),
    BONUS: (("player", "points"), ("hand",)),
    AWARD: (("hand",), ("scores", "player", "points")),
    WAIVER: (("hand", "reason"), WAIVER_FIELDS),
    FINISH: ((), ()),
    DATE: (("date",), ()),
    NAMESAKE: (("player", "counts_as"), ()),
    COUNT_ONCE: (("hand", "player", "points"), ()),
}
_FOR_EVERY_KIND = ("kind", "match", "reason")


def day(value: Any) -> str:
    with suppress(ValueError):
        if 1900 < (day := date.fromisoformat(values.text(value))).year < 2100:
            return day.isoformat()
    raise wrong_type("date", value)


def _card(value: Any) -> str:
    spelling.card(value)
    return str(value)


class DecisionRequestSchema(Request):
    kind = Parsed(
        one_of("kind", tuple(_FIELDS)), shapes.TEXT, f"One of {', '.join(_FIELDS)}.", required=True
    )
    match = kinds.Count("The match's number, if the file has several.")
    hand = kinds.Count("The hand's place in the record, from 1.")
    player = kinds.Player("The player whom the decision is about.")
    points = kinds.Number("The points to add: negative for a penalty. In an award, a score.")
    scores = kinds.Figures("For an award, the hand's scores.")
    trick = kinds.Count("For a waiver, the trick's number.")
    turn = kinds.Count("For a waiver, the turn's number.")
    move = kinds.Count("For a waiver, the card's position among those played in the hand.")
    card = Parsed(_card, shapes.TEXT, "For a waiver, the card played.")
    code = kinds.Code("For a waiver, the finding's code.")
    date = Parsed(day, shapes.TEXT, "The day on which the match was played, as 2026-11-13.")
    counts_as = kinds.Player("For a namesake, the name that this player has in the standings.")
    reason = kinds.Reason("Why. Members can read it.")


def load(data: Any) -> dict[str, Any]:
    """The decision's fields, without any that are null. Raises `Unreadable`."""
    loaded = request_fields.load(DecisionRequestSchema, data)
    fields = {name: value for name, value in loaded.items() if value is not None}
    kind = fields["kind"]
    needed, optional = _FIELDS[kind]
    if kind == AWARD:
        has_one_score = "scores" not in fields and "player" in fields
        needed, optional = ("hand", *(("player", "points") if has_one_score else ("scores",))), ()
    faults = [fault("required").under(name) for name in needed if name not in fields]
    for name in fields.keys() - {*needed, *optional, *_FOR_EVERY_KIND}:
        faults.append(fault("field_not_in_decision", kind=kind, field=name).under(name))
    sign = {PENALTY: -1, BONUS: 1}.get(kind)
    if sign and fields.get("points", sign) * sign <= 0:
        faults.append(fault("points_of_wrong_sign", kind=kind).under("points"))
    if kind == WAIVER and not faults:
        named = {name: fields[name] for name in WAIVER_FIELDS if name in fields}
        request_fields.load(WaiverSchema, named)
    if faults:
        raise Unreadable(*sorted(faults, key=lambda problem: str(problem.path)))
    return fields


def scores_of(award: Mapping[str, Any]) -> Mapping[str, int]:
    scores: Mapping[str, int] = award.get("scores", {award.get("player"): award.get("points")})
    return scores
