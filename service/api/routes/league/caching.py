"""Compute and cache the responses that depend on all of a league's files.

A response is cached until the league changes. It is made from the matches' stored summaries.
"""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import orjson
from flask import Response, request
from gevent.lock import Semaphore
from sqlalchemy import Connection

from competition import privacy
from competition.attention import Attention
from competition.matches import PackedMatch, Stored
from competition.ranking import Method
from competition.season import Season
from languages.choosing import ENGLISH
from languages.sentences import Language
from schemas.league_requests import TABLE
from schemas.problems import Refusal, fault
from service.api import league_summaries, locale, queries, scheduling
from service.api.context import context
from service.api.disconnects import Client
from service.api.routes.league import permissions
from service.storage import league_settings, matches, summaries
from service.storage.leagues import Claim, Grant, League
from service.storage.matches import StoredMatch
from service.storage.read_settings import LeagueFile
from service.usecases import allowance
from service.usecases.league.league_files import JudgedFile, Overlay

# A lock for each league, so that many requests that arrive together compute a response once.
_locks: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()


class LeagueState(NamedTuple):
    """A league's stored matches and its season, at one moment."""

    stored: Sequence[StoredMatch]
    packed: Sequence[PackedMatch]  # the matches in the files that aren't withdrawn
    season: Season


def respond(
    claim: Claim,
    query: dict[str, Any],
    build: Callable[[LeagueState], Any],
    convert: Callable[[bytes], Response] | None = None,
) -> Response:
    """Respond with what `build` returns: as JSON, or as converted from JSON by `convert`."""
    cache, grant = context().league_cache, permissions.check(claim)
    language = locale.language()

    def etag_of(current: Grant) -> str:
        request_key = request.path, sorted(query.items()), convert is None, language.tag
        reader = current.is_director, current.sees_private
        # The day matters, as a match that is left unfinished gets a warning after a time.
        return cache.id_of(current.league.stamp.encode(), reader, date.today(), *request_key)

    def build_body(current: Grant, stored: list[StoredMatch], packed: list[PackedMatch]) -> bytes:
        method = queries.method(query, league_settings.method(current.league.settings))
        season = _season(current.league, packed, method, language)
        if not current.sees_private:
            privacy.make_public(season)
        visible = season if current.is_director else _redact_errors(season)
        return orjson.dumps(build(LeagueState(stored, packed, visible)))

    if (tag := etag_of(grant)) in permissions.original_etags(request.if_none_match):
        return _tagged(Response(status=304), tag)
    with _locks.setdefault(grant.league.id, Semaphore()):
        if cached := cache.get(tag):
            body = cached.body
        else:
            grant, stored, packed = load(claim, Client(request.environ))
            tag = etag_of(grant)
            work = partial(build_body, grant, stored, packed)
            cache.put(tag, body := scheduling.for_season(len(packed), work))
    return _tagged(convert(body) if convert else Response(body, mimetype="application/json"), tag)


def _tagged(response: Response, tag: str) -> Response:
    response.set_etag(tag)
    return response


def load(claim: Claim, client: Client) -> tuple[Grant, list[StoredMatch], list[PackedMatch]]:
    """The league's files, and the summary of each match in those that aren't withdrawn."""
    stored_summaries = context().summaries

    def fetch(db: Connection, grant: Grant) -> tuple[Grant, list[StoredMatch], dict[str, bytes]]:
        known = summaries.compressed(db, grant.league.id, stored_summaries.release)
        return grant, matches.list_all(db, grant.league), known

    def unpack() -> list[PackedMatch]:
        return [
            PackedMatch(index, file.latest.name, summary, facts)
            for index, (file, facts) in enumerate(zip(active, map(_facts, active), strict=True))
            for summary in summaries.unpack(by_name[file.latest.name])
        ]

    grant, stored, known = permissions.read(claim, fetch)
    active = [file for file in stored if not file.withdrawn]
    by_name = stored_summaries.complete(grant.league, active, known, client.check)
    packed = scheduling.for_season(len(active), unpack)
    league_summaries.check_count(len(packed))
    return grant, stored, packed


def warning_subjects(claim: Claim) -> dict[str, str]:
    """By the id of each open warning, the file or the names that it is about."""
    grant, _, packed = load(claim, Client(request.environ))

    def subjects() -> dict[str, str]:
        season = _season(
            grant.league, packed, league_settings.method(grant.league.settings), ENGLISH
        )
        season.evenings()  # it adds the warnings about dates
        return {
            entry[field]: entry.get("file") or ", ".join(entry["players"])
            for entry in (*season.attention.warnings, *season.excluded)
            for field in entry.keys() & {"id", "copy_id"}
        }

    return scheduling.for_season(len(packed), subjects)


def _season(
    league: League, packed: Sequence[PackedMatch], method: Method, language: Language
) -> Season:
    attention = Attention(language, league.settings["dismissed"])
    return Season(league.game, packed, method, language, league.settings["aliases"], attention)


def _facts(file: StoredMatch) -> Stored:
    added, saved = (
        datetime.fromtimestamp(time, UTC).date() for time in (file.added, file.latest.time)
    )
    is_live = bool(file.state) or file.latest.sender == TABLE
    earlier_keys, was_replaced = file.earlier_keys.split(), file.latest.version > 1
    return Stored(added, saved, is_live, file.predates_checks, earlier_keys, was_replaced)


def with_new_file(
    claim: Claim, file: LeagueFile, client: Client
) -> tuple[LeagueState, list[PackedMatch]]:
    """Return the league as it would be with this file added, and the file's own matches."""
    language, upload = locale.language(), file.upload
    client.check()  # reading the file may have taken long
    file_matches = scheduling.work_on(upload, file.matches)
    scheduling.judge(upload, partial(allowance.check_file, file_matches))
    judged = JudgedFile(file_matches, Overlay())
    file_summaries = league_summaries.summarise(upload, lambda: judged, check=client.check)
    grant, stored, packed = load(claim, client)
    new = [PackedMatch(len(stored), None, summary) for summary in file_summaries]
    packed, settings = [*packed, *new], grant.league.settings
    method = Method(provisional=True, date_order=settings["date_order"])
    build = partial(_season, grant.league, packed, method, language)
    season = _redact_errors(scheduling.for_season(len(packed), build))
    return LeagueState(stored, packed, season), new


def _redact_errors(season: Season) -> Season:
    """Errors and questions quote the file, which members may not see."""
    for exclusion in season.excluded:
        if exclusion["code"] == "unreadable":
            exclusion["reason"] = refusal_for_members(is_waiting=False).detail(season.language)
        elif exclusion.pop("questions", None):
            exclusion["reason"] = refusal_for_members(is_waiting=True).detail(season.language)
    for warning in season.attention.warnings:
        for field in ("questions", "reason"):
            warning.pop(field, None)
    return season


def refusal_for_members(is_waiting: bool) -> Refusal:
    """What members see of a refusal. Its real reason may quote a hand that is still in play."""
    reason = fault("match_waiting") if is_waiting else fault("match_unread")
    return Refusal("invalid_record", reason)
