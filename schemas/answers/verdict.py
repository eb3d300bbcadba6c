"""A verdict as plain data. `responses` describes it, and tests hold the two together."""

from collections.abc import Callable
from typing import Any

from languages import sentences
from referee import games
from referee.cards import CODES
from referee.facts import ILLEGAL, Rounds
from referee.record import Path, Record
from referee.rules.game import Game
from referee.ruling import ruling
from referee.table import Finding, Suggestion
from referee.verdict import Verdict
from schemas import params
from schemas.answers import hands
from schemas.record import options

DETAILS = ("full", "summary", "replay")
# A finding that has one of these params has it as a field too.
_ALSO_FIELDS = ("player", "card", "legal", "claimed", "computed", "options")


def write(
    verdict: Verdict, detail: str, locate: Callable[[Path], dict[str, Any]]
) -> dict[str, Any]:
    """`locate` gives the place in the upload of a part of the record."""
    record, game = verdict.record, games.played_in(verdict.record)
    at_fault = {finding.place for finding in verdict.findings if finding.is_in_a_hand}
    return {
        "game": game.slug,
        "players": record.people,
        "options": options.write(game, game.options),
        "meta": record.meta,
        "valid": verdict.valid,
        "ruling": sentences.say_all(ruling(verdict)),
        "findings": [
            _finding(record, finding, detail, locate(finding.where)) for finding in verdict.findings
        ],
        "hands": [
            hands.write(verdict, place, detail, place in at_fault)
            for place in range(len(verdict.hands))
        ],
        "opening_totals": verdict.opening_totals,
        "totals": verdict.totals,
        "standings": [
            {"rank": rank, "player": player, "total": verdict.totals[player]}
            for player, rank in verdict.ranks.items()
        ],
        "finished": verdict.finished,
        "ended": verdict.ended,
        "winners": verdict.winners,
    }


def _finding(
    record: Record, finding: Finding, detail: str, place: dict[str, Any]
) -> dict[str, Any]:
    caveat = {"caveat": finding.caveat} if finding.caveat else {}
    values = params.write(vars(finding.fact) | caveat)
    details = {"trick": finding.trick, "turn": finding.turn, "move": finding.move}
    details |= {name: values.get(name) for name in _ALSO_FIELDS}
    written = {
        "code": finding.fact.code,
        "kind": finding.fact.kind,
        "message": sentences.finding(finding),
        "params": values,
        "hand": finding.hand,
        **{key: value for key, value in details.items() if value is not None},
        **place,
    }
    if finding.fact.kind == ILLEGAL:
        written["doubtful"] = finding.doubt is not None
    if doubt := finding.doubt:
        written["doubt"] = {
            "cause": doubt.cause,
            "question": sentences.say_all(doubt.question),
            "accusation": sentences.as_written(finding),
            "repair": doubt.repair,
        }
    if finding.suggestions is not None:
        game = games.played_in(record, record.hands[finding.place].line_up)
        written["suggestions"] = [_suggestion(game, one, detail) for one in finding.suggestions]
    return written


def _suggestion(game: Game, one: Suggestion, detail: str) -> dict[str, Any]:
    written = {"move": one.move, "replace": CODES[one.replace], "with": CODES[one.by]}
    if detail == "replay":
        written["place"] = sentences.say(Rounds(game.round_name, (game.round_of(one.move),)))
    return written
