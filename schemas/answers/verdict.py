"""Write a verdict as plain data. Tests check the result against the schemas in `responses`."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeAlias

from languages.sentences import Language
from referee import games
from referee.facts import ILLEGAL
from referee.record import Record
from referee.ruling import Unlisted, ruling
from referee.table import Finding
from referee.verdict import Verdict
from schemas import limits, params
from schemas.answers import hands
from schemas.problems import Refusal, fault
from schemas.record import options

ListMaker: TypeAlias = Callable[[Iterable[dict[str, Any]]], Any]
"""Collects a verdict's findings or hands: `list`, or a function that uses less memory."""
_Places: TypeAlias = Iterable[dict[str, Any]]

DETAILS = ("full", "summary", "replay")
_SMALL_VERDICT = 4  # the most hands plus findings that a small verdict has
_BYTES_PER_STEP, _NAMES_PER_STEP = 100, 3  # the least that each card adds to a replay
# These params are also copied to top-level fields of the finding.
_PARAMS_AS_FIELDS = ("player", "card", "legal", "claimed", "computed", "options")


def write(
    verdict: Verdict, detail: str, places: _Places, make_list: ListMaker, language: Language
) -> dict[str, Any]:
    """`places` gives each finding's position in the upload: its pointer, or its line and cell."""
    record, game = verdict.record, games.played_in(verdict.record)
    if len(verdict.hands) + len(verdict.findings) <= _SMALL_VERDICT:
        make_list = list  # faster, and a small verdict needs little memory
    unlisted = max(0, len(verdict.findings) - limits.FINDINGS_LISTED)
    cut_notice = Unlisted(limits.FINDINGS_LISTED) if unlisted else None
    parts = ruling(verdict)
    return {
        "game": game.slug,
        "players": record.people,
        "options": options.write(game, game.options),
        "meta": record.meta,
        "valid": verdict.valid,
        "ruling": language.say_all((*parts, cut_notice)),
        "summary": language.say_all((*parts.in_brief(), cut_notice)),
        "unchecked": [
            {"code": gap.code, "hands": gap.hands, "message": language.say(gap)}
            for gap in (parts.limits.unchecked if parts.limits else ())
        ],
        "findings": make_list(_findings(verdict, places, language)) if verdict.findings else [],
        **({"findings_unlisted": unlisted} if unlisted else {}),
        "hands": make_list(_hands(verdict, detail, language)),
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


def too_large(most_cards: int | None = None) -> Refusal:
    problem = fault("verdict_too_large", most=limits.VERDICT_BYTES, most_cards=most_cards)
    return Refusal("too_large", problem)


def check_room_for_replay(record: Record) -> None:
    """Raise `Refusal` before judging if the record's replay is certain to be too large."""
    cards = sum([len(hand.written_moves) for _, hand in record.hands])
    if cards > limits.REPLAY_CARDS:
        raise too_large(limits.REPLAY_CARDS)
    per_card = _BYTES_PER_STEP + _NAMES_PER_STEP * min(len(name.encode()) for name in record.people)
    if per_card * cards > limits.VERDICT_BYTES:
        raise too_large()


# These are generator functions because mypyc turns a generator expression into a whole list.
def _hands(verdict: Verdict, detail: str, language: Language) -> Iterator[dict[str, Any]]:
    with_findings = {finding.hand_index for finding in verdict.findings if finding.is_in_a_hand}
    for index in range(len(verdict.hands)):
        yield hands.write(verdict, index, detail, index in with_findings, language)


def _findings(verdict: Verdict, places: _Places, language: Language) -> Iterator[dict[str, Any]]:
    located = zip(verdict.findings, places, strict=True)
    for finding, place in islice(located, limits.FINDINGS_LISTED):
        yield _finding(finding, place, language)


def _finding(finding: Finding, place: dict[str, Any], language: Language) -> dict[str, Any]:
    caveat = {"caveat": finding.caveat} if finding.caveat else {}
    values = params.write(vars(finding.fact) | caveat)
    details: dict[str, Any] = {"trick": finding.trick, "turn": finding.turn, "move": finding.move}
    details |= {name: values.get(name) for name in _PARAMS_AS_FIELDS}
    data: dict[str, Any] = {
        "code": finding.fact.code,
        "kind": finding.fact.kind,
        "message": language.finding(finding),
        "summary": language.summary(finding),
        **language.explanation(finding),
        "params": values,
        "hand": finding.hand,
        **{key: value for key, value in details.items() if value is not None},
        **place,
    }
    if finding.fact.kind == ILLEGAL:
        data["doubtful"] = finding.doubt is not None
    if doubt := finding.doubt:
        data["doubt"] = {
            "cause": doubt.cause,
            "question": language.say_all(doubt.question),
            "accusation": language.accusation(finding),
            "repair": doubt.repair,
            "repair_hand": doubt.repair and (doubt.repair_hand or finding.hand),
        }
    return data
