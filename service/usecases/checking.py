"""Turn a file into its verdict, for both the routes and the command line."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from competition import privacy
from competition.visibility import Judge, for_members, without_unplayed_cards
from languages.choosing import ENGLISH
from languages.sentences import Language
from notation.defaults import NO_DEFAULTS, Defaults
from notation.logs import writer as log_writer
from notation.logs.reader import may_have_comments
from notation.places import Assumption, Place, Source
from notation.uploads import Match, Upload
from referee.match import judge
from referee.record import Record
from referee.slips.budget import Pause, no_pause
from referee.table import Finding
from referee.verdict import Verdict
from schemas.answers import verdict
from schemas.answers.verdict import ListMaker
from service.usecases import reading
from service.usecases.league.league_files import JudgedFile

Judged: TypeAlias = tuple[Verdict, Source]


def check(
    upload: Upload,
    defaults: Defaults = NO_DEFAULTS,
    detail: str = "full",
    pause: Pause = no_pause,
    make_list: ListMaker = list,
    language: Language = ENGLISH,
) -> dict[str, Any]:
    """The verdict as plain data, without an id. Raises `Refusal`."""
    judged = judge_for(detail, *reading.read(upload, defaults), pause)
    return write(judged, detail, make_list, language, upload.match)


def check_match(
    match: Match,
    detail: str = "full",
    pause: Pause = no_pause,
    make_list: ListMaker = list,
    language: Language = ENGLISH,
) -> dict[str, Any]:
    """Like `check`, for one of the matches that `reading.matches` returns."""
    loaded = without_shared_text(match, *reading.load(match.read()))
    return write(judge_for(detail, *loaded, pause), detail, make_list, language)


def without_shared_text(match: Match, record: Record, source: Source) -> tuple[Record, Source]:
    """If a match's file has several, drop the text so that their verdicts don't all repeat it."""
    return record, source._replace(text="") if match.number else source


def check_in_league(
    file: JudgedFile,
    index: int,
    detail: str,
    pause: Pause,
    make_list: ListMaker,
    language: Language,
    with_private: bool = True,
) -> dict[str, Any]:
    """Like `check_match`, with the director's decisions, for someone who may write the match."""
    record, source = without_shared_text(file.matches[index], *file.load(index))
    if detail == "replay":
        verdict.check_room_for_replay(record)
    decided, judged = file.judged(index, pause)
    if not with_private:
        public, source = privacy.public_record(decided.record), _with_public_notices(source)
        judged = judged if public == decided.record else decided.judge(public, pause)
    result = _with_notices(judged, source.notices), source
    return write(result, detail, make_list, language) | {"withheld": False}


def check_for_members(
    file: JudgedFile,
    index: int,
    detail: str,
    pause: Pause,
    make_list: ListMaker,
    language: Language,
    with_private: bool,
) -> dict[str, Any]:
    """Like `check_in_league`, but leaves out any hand in progress and the file's text."""
    decided, source = file.decided(index, pause), file.load(index)[1]
    record = decided.record
    if not with_private:
        record, source = privacy.public_record(record), _with_public_notices(source)
    if detail == "replay":
        verdict.check_room_for_replay(record)
    judged, withheld = for_members(decided.judge(record, pause), pause, decided.judge)
    judged = _with_notices(judged, source.notices)
    data = verdict.write(judged, detail, _finding_places(judged, source), make_list, language)
    return data | {"withheld": withheld}


def for_link(result: Judged, pause: Pause, language: Language) -> Judged | None:
    """The verdict for a shared link, shown as a new log. None if there is nothing to leave out.

    The new log is written from the record, so it has no remarks, and nothing that was skipped.
    """
    judged, source = result
    judged = judged._replace(findings=judged.findings[len(source.notices) :])
    is_sheet = source.format not in ("log", "json")
    may_have_remarks = is_sheet or (source.format == "log" and may_have_comments(source.text))
    if privacy.has_private_reasons(judged.record):  # the findings and the working quote them
        judged, may_have_remarks = judge(privacy.public_record(judged.record), pause), True
    without_deal = without_unplayed_cards(judged, pause)
    if not (without_deal or may_have_remarks or privacy.has_private_labels(judged.record)):
        return None
    judged = privacy.public_verdict(without_deal or judged)
    log = log_writer.as_source(judged.record, language)
    notices = [notice._replace(place=Place(1)) for notice in _with_public_notices(source).notices]
    return _with_notices(judged, notices), log._replace(format="log", notices=notices)


def _with_public_notices(source: Source) -> Source:
    notices = [notice for notice in source.notices if not privacy.is_private(notice.fact)]
    return source._replace(notices=notices)


def _finding_places(judged: Verdict, source: Source) -> Iterator[dict[str, Any]]:
    for notice in source.notices:
        yield notice.place.as_fields()
    for finding in judged.findings[len(source.notices) :]:
        yield source.locate(finding.where)


def judge_for(
    detail: str, record: Record, source: Source, pause: Pause, judge: Judge = judge
) -> Judged:
    if detail == "replay":
        verdict.check_room_for_replay(record)
    return _with_notices(judge(record, pause), source.notices), source


def write(
    result: Judged, detail: str, make_list: ListMaker, language: Language, match: int | None = None
) -> dict[str, Any]:
    """`match` is the number that chose this match from its file."""
    judged, source = result
    places = _finding_places(judged, source)
    if detail != "replay":
        return verdict.write(judged, detail, places, make_list, language)
    # A replay includes the upload's text, and the house rules that came from outside that text.
    displayed = source
    outside_options = {name: source.data["options"][name] for name in source.default_options}
    if source.format == "json":
        # The viewer highlights lines, so a JSON record is shown as the equivalent log.
        displayed = log_writer.as_source(judged.record, language)
        outside_options = {}  # the log states all the house rules
        both = zip(places, _finding_places(judged, displayed), strict=False)
        places = (pointer | line for pointer, line in both)
    data = verdict.write(judged, detail, places, make_list, language)
    options = log_writer.options(outside_options)
    data["source"] = {"format": displayed.format, "text": displayed.text, "options": options}
    if match:
        data["source"]["match"] = match
    return data


def _with_notices(judged: Verdict, notices: Sequence[Assumption]) -> Verdict:
    """Put the reader's assumptions before the findings, since the findings depend on them."""
    if not notices:
        return judged
    numbers = dict(enumerate(hand.number for hand in judged.hands))
    findings = [
        Finding(notice.fact, hand=None if notice.hand is None else numbers.get(notice.hand))
        for notice in notices
    ]
    return judged._replace(findings=(*findings, *judged.findings))
