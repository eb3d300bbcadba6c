"""Compute and cache the responses that depend on all of a league's files.

A response is cached until the league changes. It is made from the matches' stored summaries.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, date, datetime
from functools import partial
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import orjson
from flask import Response, request
from gevent.lock import Semaphore
from sqlalchemy import Connection

from competition import privacy, subtotals
from competition.attention import Attention
from competition.events.club import Club
from competition.matches import PackedMatch, Stored
from competition.season import Season
from languages.choosing import ENGLISH
from languages.sentences import Language
from schemas import ranking
from schemas.league_requests import TABLE
from schemas.problems import Refusal, fault
from service.api import league_summaries, locale, queries, scheduling
from service.api.context import context
from service.api.disconnects import Client
from service.api.routes.league import permissions
from service.storage import matches, summaries
from service.storage.events import clubs
from service.storage.leagues import Claim, Grant
from service.storage.matches import StoredMatch
from service.storage.read_settings import LeagueFile
from service.usecases import allowance
from service.usecases.league.league_files import JudgedFile, Overlay

T = TypeVar("T")
# A lock for each league, so that many requests that arrive together compute a response once.
_locks: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()


class LeagueState(NamedTuple):
    """A league's stored matches and its season, at one moment."""

    stored: Sequence[StoredMatch]
    packed: Sequence[PackedMatch]  # the matches in the files that aren't withdrawn
    season: Season


class Loaded(NamedTuple):
    grant: Grant
    stored: list[StoredMatch]
    packed: list[PackedMatch]
    club: Club


def build(
    claim: Claim, query: Mapping[str, Any], use: Callable[[LeagueState], T]
) -> tuple[Grant, T]:
    """Work out the season that the query asks for, as this reader may see it, and use it."""
    loaded, language = load(claim, Client(request.environ)), locale.language()
    grant = loaded.grant

    def work() -> T:
        season = _season(loaded, query, language)
        if not grant.sees_private:
            privacy.make_public(season)
        visible = season if grant.is_director else _redact_errors(season)
        return use(LeagueState(loaded.stored, loaded.packed, visible))

    return grant, scheduling.for_season(len(loaded.packed), work)


def respond(
    claim: Claim,
    query: dict[str, Any],
    as_data: Callable[[LeagueState], Any],
    convert: Callable[[bytes], Response] | None = None,
) -> Response:
    """Respond with what `as_data` returns: as JSON, or as converted from JSON by `convert`."""
    cache, grant = context().league_cache, permissions.check(claim)
    language = locale.language()

    def etag_of(current: Grant) -> str:
        request_key = request.path, sorted(query.items()), convert is None, language.tag
        reader = current.is_director, current.sees_private
        # The day matters, as a match that is left unfinished gets a warning after a time.
        return cache.id_of(current.league.stamp.encode(), reader, date.today(), *request_key)

    if (tag := etag_of(grant)) in permissions.original_etags(request.if_none_match):
        return _tagged(Response(status=304), tag)
    with _locks.setdefault(grant.league.id, Semaphore()):
        if cached := cache.get(tag):
            body = cached.body
        else:
            grant, body = build(claim, query, lambda state: orjson.dumps(as_data(state)))
            cache.put(tag := etag_of(grant), body)
    return _tagged(convert(body) if convert else Response(body, mimetype="application/json"), tag)


def _tagged(response: Response, tag: str) -> Response:
    response.set_etag(tag)
    return response


def load(claim: Claim, client: Client) -> Loaded:
    """The league's files, and the summary of each match in those that aren't withdrawn."""
    stored_summaries = context().summaries

    def fetch(db: Connection, grant: Grant) -> tuple[Loaded, dict[str, bytes]]:
        known = summaries.compressed(db, grant.league.id, stored_summaries.release)
        stored = matches.list_all(db, grant.league)
        return Loaded(grant, stored, [], clubs.club(db, grant.league)), known

    def unpack() -> list[PackedMatch]:
        return [
            PackedMatch(index, file.latest.name, summary, facts)
            for index, (file, facts) in enumerate(zip(active, map(_facts, active), strict=True))
            for summary in summaries.unpack(by_name[file.latest.name])
        ]

    loaded, known = permissions.read(claim, fetch)
    active = [file for file in loaded.stored if not file.withdrawn]
    by_name = stored_summaries.complete(loaded.grant.league, active, known, client.check)
    packed = scheduling.for_season(len(active), unpack)
    league_summaries.check_count(len(packed))
    return loaded._replace(packed=packed)


def warning_subjects(claim: Claim) -> dict[str, str]:
    """By the id of each open warning, the file or the names that it is about."""
    loaded = load(claim, Client(request.environ))

    def subjects() -> dict[str, str]:
        season = _season(loaded, {}, ENGLISH)
        subtotals.by_evening(season)  # it adds the warnings about dates
        return {
            entry[field]: entry.get("file") or ", ".join(entry["players"])
            for entry in (*season.attention.warnings, *season.excluded)
            for field in entry.keys() & {"id", "copy_id"}
        }

    return scheduling.for_season(len(loaded.packed), subjects)


def _season(loaded: Loaded, query: Mapping[str, Any], language: Language) -> Season:
    """Raises `Refusal` if the query names an event that the league doesn't have."""
    league, club, scope = loaded.grant.league, loaded.club, queries.scope(query)
    settings = dict(league.settings)
    if event := scope.own_event(club):  # these two are meant for a whole season
        settings |= {"best": None, "min_hands": 0, "rank_by": event.rank_by or settings["rank_by"]}
    method = queries.method(query, ranking.method(settings))
    aliases, attention = settings["aliases"], Attention(language, settings["dismissed"])
    season = Season(league.game, loaded.packed, method, language, aliases, attention, club, scope)
    if scope.event and not (event or season.matches):
        raise Refusal("not_found", fault("no_such_event"))
    return season


def _facts(file: StoredMatch) -> Stored:
    added, saved = (
        datetime.fromtimestamp(time, UTC).date() for time in (file.added, file.latest.time)
    )
    is_live = bool(file.state) or file.latest.sender == TABLE
    earlier_keys, was_replaced = file.earlier_keys.split(), file.latest.version > 1
    checks = file.predates_checks, earlier_keys, was_replaced
    return Stored(added, saved, is_live, *checks, file.number, file.is_blank)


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
    loaded = load(claim, client)
    new = [PackedMatch(len(loaded.stored), None, summary) for summary in file_summaries]
    loaded = loaded._replace(packed=[*loaded.packed, *new])
    work = partial(_season, loaded, {"provisional": True}, language)
    season = _redact_errors(scheduling.for_season(len(loaded.packed), work))
    return LeagueState(loaded.stored, loaded.packed, season), new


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
