"""Routes that give a match's record and its hands to those who may write them."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from flask import Blueprint, Response, request

from notation.uploads import choose_match
from referee.slips.budget import Pause
from schemas.answers import match_responses
from schemas.league_requests import SCORER
from schemas.problems import Refusal, fault
from schemas.record.schema import HandSchema, RecordSchema
from service.api import locale, operations, queries, scheduling
from service.api.operations import ETAG, NUMBER, parameter
from service.api.routes.league import permissions, responses
from service.api.routes.league.descriptions import FOR_WRITERS, NAME, describe_keyed
from service.api.routes.league.match import match_routes
from service.storage import matches
from service.storage.leagues import Claim, Grant
from service.storage.whole_matches import WholeMatch
from service.usecases.league import deciding, hand_edits
from service.usecases.league.league_files import JudgedFile

T = TypeVar("T")
routes = Blueprint("records", __name__, url_prefix="/v1/leagues/<league_id>/matches/<name>")
PLACE = parameter("n", "The hand's place in the record, from 1.", NUMBER | {"minimum": 1}, "path")
HAND_PATH = "/hands/<int:place>"
describe_for_writers = partial(describe_keyed, description=FOR_WRITERS, headers=ETAG)


def index_of(file: JudgedFile, number: int | None) -> int:
    """Raises `Refusal` unless the file has one match, or the number picks one."""
    if number is None and file.matches[1:]:
        raise Refusal("invalid_request", fault("match_not_chosen", found=len(file.matches)))
    return file.matches.index(choose_match(file.matches, number))


def readable(grant: Grant, whole: WholeMatch, file: JudgedFile, number: int | None) -> int:
    """The index of the chosen match. Raises `Refusal` if it can't be read."""
    index = index_of(file, number)
    try:
        file.load(index)
    except Refusal as refusal:
        raise match_routes.shown_to(grant, refusal, whole.stored) from None
    return index


def sees_private(claim: Claim, name: str) -> bool:
    """A table may see all of a record that it wrote alone."""
    return permissions.read(
        claim,
        lambda db, grant: grant.sees_private or matches.is_only_from_table(db, grant.league, name),
    )


def _read(
    league_id: str, name: str, work: Callable[[JudgedFile, int, bool, Pause], T]
) -> tuple[WholeMatch, T]:
    """`work` gets the file, the match's index, and whether this key may see what is private."""
    name = permissions.match_name(name)
    claim = permissions.claim(league_id, SCORER, name)
    grant, whole = match_routes.fetch_match(claim, name)
    number = queries.read(request, "match").get("match")
    with_private = sees_private(claim, name)

    def run(pause: Pause) -> T:
        file = whole.open().for_reader(grant.sees_private)
        return work(file, readable(grant, whole, file, number), with_private, pause)

    return whole, scheduling.judge(whole.counted.upload, run)


@routes.get("/record")
@describe_for_writers(
    "get_record",
    "The table's record as JSON, without the director's decisions",
    parameters=[NAME, operations.MATCH],
    returns=RecordSchema,
    errors=[400],
)
def get_record(league_id: str, name: str) -> Response:
    def record(file: JudgedFile, index: int, with_private: bool, _: Pause) -> dict[str, Any]:
        return hand_edits.record_data(*file.load(index), with_private)

    whole, data = _read(league_id, name, record)
    return responses.with_etag(data, whole.stored.latest.tag)


@routes.get("/hands")
@describe_for_writers(
    "list_hands",
    "Each hand with its ETag, and the decisions and totals: all that a scoring app needs",
    parameters=[NAME, operations.MATCH],
    returns=match_responses.HandListSchema,
    errors=[400],
)
def get_hands(league_id: str, name: str) -> Response:
    language = locale.language()

    def hands(file: JudgedFile, index: int, with_private: bool, pause: Pause) -> dict[str, Any]:
        record, source = file.load(index)
        data = hand_edits.record_data(record, source, with_private)
        decided = file.decided(index, pause)
        verdict = decided.scores()
        return {
            "players": data["players"],
            "options": data.get("options", {}),
            "start": data.get("start"),
            "hands": [
                {"etag": f'"{hand_edits.hand_tag(record, place)}"', "hand": hand}
                for place, hand in enumerate(data["hands"])
            ],
            "decided": hand_edits.decided_fields(decided),
            "decisions": deciding.describe_all(file, language, pause),
            "totals": verdict.totals,
            "winners": verdict.winners,
        }

    whole, data = _read(league_id, name, hands)
    return responses.with_etag(
        data | {"kept": responses.match(whole.stored)}, whole.stored.latest.tag
    )


@routes.get(HAND_PATH)
@describe_for_writers(
    "get_hand",
    "One hand of the table's record",
    parameters=[NAME, PLACE, operations.MATCH],
    returns=HandSchema,
    errors=[400],
)
def get_hand(league_id: str, name: str, place: int) -> Response:
    def hand(file: JudgedFile, index: int, with_private: bool, _: Pause) -> tuple[Any, str]:
        record, source = file.load(index)
        if (tag := hand_edits.hand_tag(record, place - 1)) is None:
            raise Refusal("not_found", fault("hand_not_in_match", count=len(record.hands)))
        return hand_edits.record_data(record, source, with_private)["hands"][place - 1], tag

    return responses.with_etag(*_read(league_id, name, hand)[1])
