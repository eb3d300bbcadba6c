"""Check a director's new decision against the match, and describe the decisions that were made."""

from collections.abc import Mapping
from typing import Any

from competition.directing import applying, differences
from competition.directing.decisions import Decision, Placed, hand_hashes
from languages.sentences import Language
from referee import games
from referee.match import judge_as_written
from referee.record import Record
from referee.slips.budget import Pause
from referee.verdict import VOID
from schemas import decisions, spelling
from schemas.answers.league_responses import timestamp
from schemas.problems import Refusal, Unreadable, fault
from schemas.record.seating import Seating
from service.usecases.league.league_files import JudgedFile


def checked(given: Mapping[str, Any], record: Record) -> dict[str, Any]:
    """The fields to store, with names as the record spells them. Raises `Refusal`."""
    fields = dict(given)
    fields.pop("match", None)  # the anchor has it
    is_penalty = fields["kind"] in (decisions.PENALTY, decisions.BONUS)
    # A penalty may be for the hand that is being played, which isn't saved yet.
    if fields.get("hand", 0) > len(record.hands) + is_penalty:
        no_hand = fault("hand_not_in_match", count=len(record.hands))
        raise Refusal("invalid_request", no_hand.under("hand"))
    names, field = Seating(record.people, None, None, None), "player"
    try:
        if "player" in fields:
            fields["player"] = record.people[names.seat(fields["player"])]
        if fields["kind"] == decisions.AWARD:
            field = "scores" if "scores" in fields else field
            names.by_seat(fields.get("scores", {}))
            fields = _award(fields, record)
    except Unreadable as error:
        raise Refusal("invalid_request", *(item.under(field) for item in error.faults)) from None
    # A penalty that was stored without a hand would move to each new last hand.
    if is_penalty and record.totals is None:
        fields.setdefault("hand", _last_hand_of(fields["player"], record))
    if spelling.name_key(fields.get("counts_as", "")) in map(spelling.name_key, record.people):
        repeated = fault("name_repeated", name=fields["counts_as"])
        raise Refusal("invalid_request", repeated.under("counts_as"))
    return fields


def _last_hand_of(player: str, record: Record) -> int:
    """The place of the player's last hand. In a later hand, a substitute would get the points."""
    begun = record.hands[: len(hand_hashes(record))]
    places = [place for place, hand in enumerate(begun, 1) if player in hand.line_up.at_table]
    return max(places, default=len(begun) or 1)


def _award(fields: dict[str, Any], record: Record) -> dict[str, Any]:
    """The award with every player's score, unless it is for one player. Raises `Unreadable`."""
    index = fields["hand"] - 1
    if (hand := judge_as_written(record).hands[index]).status == VOID or not hand.counted:
        raise Refusal("invalid_request", fault("hand_does_not_count").under("hand"))
    line_up = record.hands[index].line_up
    by_seat = games.played_in(record, line_up).with_partners(
        applying.awarded_scores(record, index, fields)
    )
    everyone = dict.fromkeys(range(line_up.seats), 0) | dict(by_seat)
    scores = {line_up.people[seat]: score for seat, score in everyone.items()}
    return fields | {"scores": scores} if "scores" in fields else fields


def as_change(decision: Decision) -> dict[str, Any]:
    """The decision as the history stores it."""
    fields = {
        name: value for name, value in decision.fields.items() if name not in ("kind", "code")
    }
    if decision.kind == decisions.AWARD:
        fields["scores"] = decisions.scores_of(fields)
    return {"code": decision.kind, "decision": decision.id, **fields}


def describe_all(file: JudgedFile, language: Language, pause: Pause) -> list[dict[str, Any]]:
    by_id = {item.decision.id: item for item in file.placed}
    for index in {item.match for item in file.placed if item.problem != "match"}:
        # Applying a decision may show that it no longer fits.
        by_id |= {item.decision.id: item for item in file.decided(index, pause).placed}
    return [_describe(item, len(file.matches) > 1, language) for item in by_id.values()]


def _describe(placed: Placed, has_several: bool, language: Language) -> dict[str, Any]:
    """The decision, with the place that its hand has now."""
    fields = dict(placed.decision.fields)
    if placed.hand is not None:
        fields["hand"] = placed.hand + 1
    message = differences.describe(as_change(placed.decision._replace(fields=fields)), language)
    return {
        "id": placed.decision.id,
        **fields,
        **({"match": placed.match + 1} if has_several else {}),
        "time": timestamp(placed.decision.time),
        "gone": placed.problem,
        "message": message["message"],
    }
