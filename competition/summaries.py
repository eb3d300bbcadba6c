"""Reduce a verdict to the summary that a season needs, packed so that 100,000 fit in memory.

A summary has no language in it, so that a league can store one for all its readers.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson

from competition import copy_keys, duplicates, messages, problems
from competition.messages import Message
from competition.player_results import PlayerResult, player_results
from competition.problems import Problem
from notation import dates, times
from notation.places import Source
from notation.statements.labels import comparable, without_remark
from referee.facts.exclusions import NotRedealt, StillInPlay
from referee.record import Record
from referee.ruling import NotBegun, ruling
from referee.verdict import COMPLETE, VOID, Verdict
from schemas import limits, spelling
from schemas.problems import shorten

# How far a match has got. A short match has only complete hands, but hasn't reached its end.
FINISHED, IN_PLAY, SHORT, UNSCORED = "finished", "in_play", "short", "unscored"
_LABELS = ("date", "started", "time", "table", "round", "session", "event")
_HAS_IDS_PREFIX = b"[true"


class Summary(NamedTuple):
    has_ids: bool  # the first field, so that it can be read without unpacking
    match_fields: Mapping[str, Any]  # the match's number and worksheet within its file
    game: str | None  # None if the match can't be read
    reason: Message | None = None  # why the match is unreadable or incomplete
    progress: str | None = None
    digest: str = ""  # equal for exact copies of a match, even if the names differ
    date: str | None = None  # as written
    time: str = ""
    round: str | None = None  # as written, and likewise the table
    table: str | None = None
    labels: Mapping[str, str] = {}  # the date, table and so on, for telling matches apart
    fingerprints: duplicates.Fingerprints = ()
    only_result: Sequence[int] = ()  # by player, if the match is one hand or only its totals
    written_totals: Sequence[int] = ()  # by player, if a director's decisions may have changed them
    notices: Sequence[Mapping[str, Any]] = ()
    ruling: Message | None = None
    valid: bool = False
    questions: Message = []  # the open questions about its file
    totals: Mapping[str, int] = {}
    hands: int = 0  # the number of complete hands
    problems: Sequence[Problem] = ()
    results: Sequence[PlayerResult] = ()


def pack(summary: Summary) -> bytes:
    packed = orjson.dumps(summary, default=tuple, option=orjson.OPT_NON_STR_KEYS)
    # The bytes are copied because orjson leaves a kilobyte or more unused after each result.
    return bytes(memoryview(packed))


def unpack(packed: bytes) -> Summary:
    *fields, match_problems, results = orjson.loads(packed)
    fields += [*map(Problem._make, match_problems)], [*map(PlayerResult._make, results)]
    return Summary._make(fields)


def has_ids(packed: bytes) -> bool:
    return packed.startswith(_HAS_IDS_PREFIX)


def summarise(
    verdict: Verdict,
    source: Source,
    fields: dict[str, Any],
    with_ruling: bool,
    is_in_play: bool = False,
) -> Summary:
    """`is_in_play` says that more hands are expected, although the record doesn't show it."""
    record, written = verdict.record, _labels(verdict.record)
    notices = [
        {"code": fact.code, "message": messages.of(fact), **place.as_fields()}
        for fact, place, _ in source.notices[: limits.LEAGUE_NOTICES]
    ]
    labels = {name: shorten(spelling.plain(label), 80) for name, label in written.items()}
    date = labels.get("date") or labels.get("started")
    time = times.time_of_day(labels.get("time") or labels.get("started") or date or "")
    progress, reason = _progress(verdict, is_in_play)
    return Summary(
        has_ids=bool(record.ids),
        match_fields=fields,
        game=record.game,
        reason=reason,
        progress=progress,
        digest=copy_keys.digest(verdict),
        date=date,
        time=time,
        round=written.get("round"),
        table=written.get("table"),
        labels=_comparable_labels(labels, date, time),
        fingerprints=duplicates.fingerprints(verdict),
        only_result=duplicates.only_result(verdict),
        notices=notices,
        ruling=messages.of(*ruling(verdict)) if with_ruling else None,
        valid=verdict.valid,
        questions=messages.of(*source.questions),
        totals=verdict.totals,
        hands=sum(hand.status == COMPLETE for hand in verdict.hands),
        problems=problems.find(verdict, source),
        results=player_results(verdict),
    )


def _progress(verdict: Verdict, is_in_play: bool) -> tuple[str, Message | None]:
    """How far the match has got, and why it is incomplete, if it is."""
    if not verdict.hands:
        return (FINISHED, None) if verdict.finished else (IN_PLAY, messages.of(NotBegun()))
    for hand in verdict.hands:
        if hand.status not in (COMPLETE, VOID):
            if finding := problems.why_unscored(verdict, hand):
                return UNSCORED, messages.of(finding)
            return IN_PLAY, messages.of(StillInPlay(hand.number))
    last = verdict.hands[-1]
    if last.status == VOID:
        return IN_PLAY, messages.of(NotRedealt(last.number))
    if verdict.finished:
        return FINISHED, None
    return (IN_PLAY, messages.of(StillInPlay(last.number + 1))) if is_in_play else (SHORT, None)


def _labels(record: Record) -> dict[str, str]:
    """The labels in the match's `meta`, and in its first hand's, where a sheet's Date goes."""
    metas = [record.hands[0].hand.meta if record.hands else None, record.meta]
    return {
        name.lower(): without_remark(str(value)[:200])
        for meta in metas
        for name, value in (meta or {}).items()
        if name.lower() in _LABELS
        and value not in (None, "")
        and not isinstance(value, dict | list)
    }


def date_of(record: Record) -> Mapping[str, str]:
    """Equal for every way of writing the match's date."""
    labels = _labels(record)
    return dates.comparison_keys(labels.get("date") or labels.get("started") or "")


def _comparable_labels(labels: Mapping[str, str], date: str | None, time: str) -> dict[str, str]:
    """Normalise the labels, so that table 01 equals table 1, and 6 March equals 2026-03-06."""
    plain = {name: comparable(label) for name, label in labels.items()}
    return plain | dates.comparison_keys(date or "") | ({"time": time} if time else {})
