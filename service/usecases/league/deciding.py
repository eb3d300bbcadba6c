"""Check a director's new decision against the match, and describe the decisions that were made."""

from collections.abc import Mapping
from typing import Any

from competition.directing import applying, differences
from competition.directing.applying import Decided
from competition.directing.decisions import Decision, Placed
from languages.sentences import Language
from referee import games
from referee.match import judge_as_written
from referee.slips.budget import Pause
from referee.verdict import VOID
from schemas import decisions
from schemas.answers.league_responses import timestamp
from schemas.problems import Refusal, Unreadable, fault
from schemas.record.seating import Seating
from service.usecases.league.league_files import JudgedFile


def checked(given: Mapping[str, Any], decided: Decided) -> dict[str, Any]:
    """The fields to store, with names as the record spells them. Raises `Refusal`."""
    record, fields = decided.written, dict(given)
    fields.pop("match", None)  # the anchor has it
    is_penalty = fields["kind"] in (decisions.PENALTY, decisions.BONUS)
    # A penalty may be for the hand that is being played, which isn't saved yet.
    if fields.get("hand", 0) > len(record.hands) + is_penalty:
        no_hand = fault("hand_not_in_match", count=len(record.hands))
        raise Refusal("invalid_request", no_hand.under("hand"))
    names = Seating(record.people, None, None, None)
    field = "player"
    try:
        if "player" in fields:
            fields["player"] = record.people[names.seat(fields["player"])]
        if fields["kind"] == decisions.AWARD:
            field = "scores" if "scores" in fields else field
            names.by_seat(fields.get("scores", {}))
            fields = _award(fields, decided)
    except Unreadable as error:
        raise Refusal("invalid_request", *(item.under(field) for item in error.faults)) from None
    return fields


def _award(fields: Mapping[str, Any], decided: Decided) -> dict[str, Any]:
    """An award of one player's score leaves the others' scores as they are."""
    record, index = decided.written, fields["hand"] - 1
    hands = judge_as_written(decided.record).hands
    if index >= len(hands) or (hand := hands[index]).status == VOID or not hand.counted:
        raise Refusal("invalid_request", fault("hand_does_not_count").under("hand"))
    line_up = record.hands[index].line_up
    game = games.played_in(record, line_up)
    scores = fields["scores"] if "scores" in fields else {fields["player"]: fields["points"]}
    by_seat = game.with_partners(applying.awarded_scores(record, index, scores))
    if "scores" not in fields:
        by_seat = {**dict(enumerate((hand.scores or ())[: line_up.seats])), **by_seat}
    kept = {name: value for name, value in fields.items() if name not in ("player", "points")}
    everyone = dict.fromkeys(range(line_up.seats), 0) | dict(by_seat)
    return kept | {"scores": {line_up.people[seat]: score for seat, score in everyone.items()}}


def as_change(decision: Decision) -> dict[str, Any]:
    """The decision as the history stores it."""
    fields = {
        name: value for name, value in decision.fields.items() if name not in ("kind", "code")
    }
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
