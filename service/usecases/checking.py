"""The one way from a file to its verdict, which the routes and the command line share."""

from collections.abc import Iterator, Sequence
from operator import or_
from typing import Any, NamedTuple

from competition.visibility import judge_for_members
from languages.choosing import ENGLISH
from languages.sentences import Language
from notation.defaults import NO_DEFAULTS, Defaults
from notation.logs import writer as log_writer
from notation.places import Assumption, Source
from notation.uploads import Match, Upload
from referee.match import judge
from referee.record import Record
from referee.slips.budget import Pause, carry_on
from referee.table import Finding
from referee.verdict import Verdict
from schemas.answers import verdict
from schemas.answers.verdict import Listed
from service.usecases import reading


class Judged(NamedTuple):
    verdict: Verdict
    source: Source


def check(
    upload: Upload,
    defaults: Defaults = NO_DEFAULTS,
    detail: str = "full",
    pause: Pause = carry_on,
    listed: Listed = list,
    language: Language = ENGLISH,
) -> dict[str, Any]:
    """The verdict as plain data, without an id. Raises `Refusal`."""
    judged = judge_for(detail, *reading.read(upload, defaults), pause)
    written = write(judged, detail, listed, language)
    if upload.match and detail == "replay":
        written["source"]["match"] = upload.match
    return written


def check_match(
    match: Match,
    detail: str = "full",
    pause: Pause = carry_on,
    listed: Listed = list,
    language: Language = ENGLISH,
) -> dict[str, Any]:
    """As `check`, for each match of a file in turn."""
    return write(judge_for(detail, *read_match(match), pause), detail, listed, language)


def read_match(match: Match) -> tuple[Record, Source]:
    """The matches of a file don't each repeat its text."""
    record, source = reading.load(match.read())
    return record, source._replace(text="") if match.number else source


def check_for_members(
    match: Match, detail: str, pause: Pause, listed: Listed, language: Language
) -> dict[str, Any]:
    """As `check_match`, with nothing of a hand in progress, and without the file's text."""
    record, source = reading.load(match.read())
    if detail == "replay":
        verdict.check_room_for_replay(record)
    judged, withheld = judge_for_members(record, pause)
    judged = _with_notices(judged, source.notices)
    written = verdict.write(judged, detail, _places(judged, source), listed, language)
    return written | {"withheld": withheld}


def _places(judged: Verdict, source: Source) -> Iterator[dict[str, Any]]:
    for notice in source.notices:
        yield notice.place.as_fields()
    for finding in judged.findings[len(source.notices) :]:
        yield source.locate(finding.where)


def judge_for(detail: str, record: Record, source: Source, pause: Pause) -> Judged:
    if detail == "replay":
        verdict.check_room_for_replay(record)
    return Judged(_with_notices(judge(record, pause), source.notices), source)


def write(one: Judged, detail: str, listed: Listed, language: Language) -> dict[str, Any]:
    judged, source = one
    places = _places(judged, source)
    if detail != "replay":
        return verdict.write(judged, detail, places, listed, language)
    borrowed, shown = {name: source.data["options"][name] for name in source.borrowed}, source
    if source.format == "json":
        # A viewer shows lines, so JSON is shown as the log that says the same.
        borrowed, shown = {}, log_writer.as_source(judged.record, language)
        places = map(or_, places, _places(judged, shown))
    return verdict.write(judged, detail, places, listed, language) | {
        "source": {
            "format": shown.format,
            "text": shown.text,
            "options": log_writer.options(borrowed),
        }
    }


def _with_notices(judged: Verdict, notices: Sequence[Assumption]) -> Verdict:
    """What was assumed in the reading comes first, as all the rest depends on it."""
    if not notices:
        return judged
    numbers = dict(enumerate(hand.number for hand in judged.hands))
    found = [
        Finding(one.fact, hand=None if one.hand is None else numbers.get(one.hand))
        for one in notices
    ]
    return judged._replace(findings=(*found, *judged.findings))
