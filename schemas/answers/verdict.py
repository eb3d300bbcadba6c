"""A verdict as plain data. `responses` describes it, and tests hold the two together."""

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

Listed: TypeAlias = Callable[[Iterable[dict[str, Any]]], Any]
"""`list`, or what keeps a verdict's long lists in less room."""

DETAILS = ("full", "summary", "replay")
_FEW = 4
_BYTES_A_STEP, _NAMES_A_STEP = 100, 3  # at least, for each card of a replay
# A finding that has one of these params has it as a field too.
_ALSO_FIELDS = ("player", "card", "legal", "claimed", "computed", "options")


def write(
    verdict: Verdict,
    detail: str,
    places: Iterable[dict[str, Any]],
    listed: Listed,
    language: Language,
) -> dict[str, Any]:
    """`places` has each finding's place in the upload."""
    record, game = verdict.record, games.played_in(verdict.record)
    if len(verdict.hands) + len(verdict.findings) <= _FEW:
        listed = list  # quicker, and they can't take much room
    unlisted = max(0, len(verdict.findings) - limits.FINDINGS_LISTED)
    cut = Unlisted(limits.FINDINGS_LISTED) if unlisted else None
    return {
        "game": game.slug,
        "players": record.people,
        "options": options.write(game, game.options),
        "meta": record.meta,
        "valid": verdict.valid,
        "ruling": language.say_all((*ruling(verdict), cut)),
        "findings": listed(_findings(verdict, places, language)) if verdict.findings else [],
        **({"findings_unlisted": unlisted} if unlisted else {}),
        "hands": listed(_hands(verdict, detail, language)),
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
    past = fault("verdict_too_large", most=limits.VERDICT_BYTES, most_cards=most_cards)
    return Refusal("too_large", past)


def check_room_for_replay(record: Record) -> None:
    """Before any work on it, where its cards and names alone are too many. Raises `Refusal`."""
    cards = sum([len(hand.written) for _, hand in record.hands])
    if cards > limits.REPLAY_CARDS:
        raise too_large(limits.REPLAY_CARDS)
    a_card = _BYTES_A_STEP + _NAMES_A_STEP * min(len(name.encode()) for name in record.people)
    if a_card * cards > limits.VERDICT_BYTES:
        raise too_large()


# Functions, as a compiled generator expression would hold every entry in memory at once.
def _hands(verdict: Verdict, detail: str, language: Language) -> Iterator[dict[str, Any]]:
    at_fault = {finding.place for finding in verdict.findings if finding.is_in_a_hand}
    for place in range(len(verdict.hands)):
        yield hands.write(verdict, place, detail, place in at_fault, language)


def _findings(
    verdict: Verdict, places: Iterable[dict[str, Any]], language: Language
) -> Iterator[dict[str, Any]]:
    found = zip(verdict.findings, places, strict=True)
    for finding, place in islice(found, limits.FINDINGS_LISTED):
        yield _finding(finding, place, language)


def _finding(finding: Finding, place: dict[str, Any], language: Language) -> dict[str, Any]:
    caveat = {"caveat": finding.caveat} if finding.caveat else {}
    values = params.write(vars(finding.fact) | caveat)
    details: dict[str, Any] = {"trick": finding.trick, "turn": finding.turn, "move": finding.move}
    details |= {name: values.get(name) for name in _ALSO_FIELDS}
    written: dict[str, Any] = {
        "code": finding.fact.code,
        "kind": finding.fact.kind,
        "message": language.finding(finding),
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
            "question": language.say_all(doubt.question),
            "accusation": language.as_written(finding),
            "repair": doubt.repair,
        }
    return written
