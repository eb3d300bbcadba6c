"""Reduce a verdict to the summary that a season needs, packed so that 100,000 fit in memory."""

import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias

import orjson

from competition import duplicates
from competition.player_results import PlayerResult, player_results
from languages.sentences import Language
from notation import dates, times
from notation.places import Source
from notation.statements.labels import without_remark
from referee import games
from referee.facts import CONTRADICTION, MISMATCH
from referee.facts.exclusions import NotRedealt, StillInPlay
from referee.facts.warnings import SumsDisagree
from referee.record import Record
from referee.ruling import NotBegun, ruling
from referee.verdict import COMPLETE, VOID, Verdict
from schemas import params, spelling
from schemas.problems import shorten
from schemas.record import kinds, options
from schemas.record import writer as json_writer
from schemas.record.schema import hand_fields

_LABELS = ("date", "started", "time", "table", "round", "session", "event")
_IGNORED_IN_LABELS = re.compile(r"\W|(?<!\d)0+(?=\d)")  # punctuation, spaces and leading zeros
_BY_PLAYER = hand_fields(kinds.Figures, kinds.Piles)
_HAS_IDS_PREFIX = b"[true"
# The warning that the written scores are wrong, and the params that identify the warning.
_Mismatch: TypeAlias = tuple[Mapping[str, Any], Mapping[str, Any]]


class Summary(NamedTuple):
    has_ids: bool  # the first field, so that it can be read without unpacking
    match_fields: Mapping[str, Any]  # the match's number and worksheet within its file
    game: str | None  # None if the match can't be read
    reason: str | None = None  # why the match is unreadable or incomplete
    digest: str = ""  # equal for exact copies of a match, even if the names differ
    date: str | None = None  # as written
    time: str = ""
    labels: Mapping[str, str] = {}  # the date, table and so on, for telling matches apart
    fingerprints: duplicates.Fingerprints = ()
    mismatch: _Mismatch | None = None
    notices: Sequence[Mapping[str, Any]] = ()
    ruling: str | None = None
    valid: bool = False
    questions: Sequence[Mapping[str, Any]] = ()  # the open questions about its file
    results: Sequence[PlayerResult] = ()


def pack(summary: Summary) -> bytes:
    # The bytes are copied because orjson leaves a kilobyte or more unused after each result.
    return bytes(memoryview(orjson.dumps(summary, default=tuple)))


def unpack(packed: bytes) -> Summary:
    fields = orjson.loads(packed)
    fields[-1] = list(map(PlayerResult._make, fields[-1]))  # the last field is `results`
    return Summary._make(fields)


def has_ids(packed: bytes) -> bool:
    return packed.startswith(_HAS_IDS_PREFIX)


def summarise(
    verdict: Verdict, source: Source, fields: dict[str, Any], language: Language, with_ruling: bool
) -> Summary:
    record = verdict.record
    notices = [
        {"code": fact.code, "message": language.say(fact), **place.as_fields()}
        for fact, place, _ in source.notices
    ]
    labels = _labels(record)
    date = labels.get("date") or labels.get("started")
    time = times.time_of_day(labels.get("time") or labels.get("started") or date or "")
    return Summary(
        bool(record.ids),
        fields,
        record.game,
        _why_incomplete(verdict, language),
        _digest(verdict),
        date,
        time,
        _comparable_labels(labels, date, time),
        duplicates.fingerprints(verdict),
        _mismatch(verdict, source, language),
        notices,
        language.say_all(ruling(verdict)) if with_ruling else None,
        verdict.valid,
        [question.as_dict(language) for question in source.questions],
        player_results(verdict),
    )


def _why_incomplete(verdict: Verdict, language: Language) -> str | None:
    if not verdict.hands:
        return None if verdict.finished else language.say(NotBegun())
    for hand in verdict.hands:
        if hand.status not in (COMPLETE, VOID):
            for finding in verdict.findings:
                if finding.hand == hand.number and finding.fact.kind == CONTRADICTION:
                    return language.finding(finding)
            return language.say(StillInPlay(hand.number))
    last = verdict.hands[-1]
    return language.say(NotRedealt(last.number)) if last.status == VOID else None


def _mismatch(verdict: Verdict, source: Source, language: Language) -> _Mismatch | None:
    mismatches = [finding for finding in verdict.findings if finding.fact.kind == MISMATCH]
    if not mismatches:
        return None
    first, more = mismatches[0], len(mismatches) - 1
    message = language.say(SumsDisagree(language.finding(first), more))
    warning = {"code": SumsDisagree.code, "message": message} | source.locate(first.where)
    finding = {"code": first.fact.code, "hand": first.hand, **params.write(vars(first.fact))}
    return warning, {"first": finding, "more": more}


def _labels(record: Record) -> dict[str, str]:
    """The labels in the match's `meta`, and in its first hand's, where a sheet's Date goes."""
    metas = [record.hands[0].hand.meta if record.hands else None, record.meta]
    return {
        name.lower(): shorten(spelling.plain(without_remark(str(value)[:200])), 80)
        for meta in metas
        for name, value in (meta or {}).items()
        if name.lower() in _LABELS and value not in (None, "")
    }


def _comparable_labels(labels: Mapping[str, str], date: str | None, time: str) -> dict[str, str]:
    """Normalise the labels, so that table 01 equals table 1, and 6 March equals 2026-03-06."""
    plain = {name: _IGNORED_IN_LABELS.sub("", label) for name, label in labels.items()}
    return plain | dates.comparison_keys(date or "") | ({"time": time} if time else {})


def _digest(verdict: Verdict) -> str:
    """A hash of the record that ignores its format, its names and whether zeros are written."""
    record, game = verdict.record, games.played_in(verdict.record)
    data = json_writer.write(_with_numbers_for_names(record))
    data |= {"game": record.game, "options": options.write(game, game.options)}
    data["start"] = [record.first_hand, *verdict.opening_totals.values()]
    data["claimed"] = _without_zeros(data.get("claimed", {}))
    for written, hand in zip(data["hands"], verdict.hands, strict=True):
        written |= {name: _without_zeros(written[name]) for name in _BY_PLAYER if name in written}
        if hand.scores is not None:
            written["scores"] = hand.scores  # a record may give a pair's score for just one partner
    return sha256(orjson.dumps(data, option=orjson.OPT_SORT_KEYS)).hexdigest()[:32]


def _with_numbers_for_names(record: Record) -> Record:
    number = {person: str(index) for index, person in enumerate(record.people)}

    def numbered(people: Sequence[str]) -> tuple[str, ...]:
        return tuple([number[person] for person in people])

    hands = []
    for hand in record.hands:
        at_table, people = numbered(hand.line_up.at_table), numbered(hand.line_up.people)
        hands.append(hand._replace(line_up=hand.line_up._replace(at_table=at_table, people=people)))
    claimed = {number[person]: figure for person, figure in (record.claimed or {}).items()}
    record = record._replace(
        totals=record.totals and {number[n]: t for n, t in record.totals.items()}
    )
    return record._replace(people=numbered(record.people), hands=hands, claimed=claimed, ids=None)


def _without_zeros(by_player: Mapping[str, Any]) -> dict[str, Any]:
    return {player: value for player, value in by_player.items() if value}
