"""Compute and cache the responses that depend on all of a league's files.

A response is cached until the league changes. The matches' summaries are cached too, in groups,
so that after a change only the new match is judged.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import orjson
from flask import Response, request
from gevent.lock import Semaphore

from competition import privacy, summaries
from competition.ranking import Method
from competition.season import PackedMatch, Season
from languages.sentences import Language
from notation.defaults import NO_DEFAULTS
from notation.uploads import Match, Upload
from referee.slips.budget import Pause, no_pause
from schemas import limits, spelling
from schemas.problems import Refusal, fault
from service.api import failures, locale, queries, scheduling
from service.api.context import context
from service.api.disconnects import Client, ClientGone
from service.api.routes.league import permissions
from service.storage import league_settings, matches
from service.storage.leagues import Claim, Grant, League
from service.storage.matches import StoredMatch, Version
from service.storage.read_settings import LeagueFile
from service.usecases import allowance, reading
from service.usecases.standings import summarise_stored

_GROUP_SIZE = 250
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
        return cache.id_of(current.league.stamp.encode(), reader, *request_key)

    def build_body(current: Grant, stored: list[StoredMatch], packed: list[PackedMatch]) -> bytes:
        settings = current.league.settings
        method = queries.method(query, league_settings.method(current.league.settings))
        game = spelling.game(settings["game"]).slug
        season = Season(game, packed, method, language, settings["aliases"], settings["dismissed"])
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
            grant, stored = permissions.read(
                claim, lambda db, current: (current, matches.list_all(db, current.league))
            )
            tag = etag_of(grant)
            packed = _pack_all(grant.league, stored, language, Client(request.environ))
            work = partial(build_body, grant, stored, packed)
            cache.put(tag, body := scheduling.for_season(len(packed), work))
    return _tagged(convert(body) if convert else Response(body, mimetype="application/json"), tag)


def _tagged(response: Response, tag: str) -> Response:
    response.set_etag(tag)
    return response


def with_new_file(
    league: League, stored: list[StoredMatch], file: LeagueFile, client: Client
) -> tuple[LeagueState, list[PackedMatch]]:
    """Return the league as it would be with this file added, and the file's own matches."""
    language, upload = locale.language(), file.upload
    client.check()  # reading the file may have taken long
    scheduling.judge(
        upload, partial(allowance.check_file, scheduling.work_on(upload, file.matches))
    )
    file_summaries = _summarise_file(upload, lambda: file, language, client.check)
    new = [PackedMatch(len(stored), None, summary) for summary in file_summaries]
    packed = [*_pack_all(league, stored, language, client), *new]
    game, aliases = spelling.game(league.settings["game"]).slug, league.settings["aliases"]
    method = Method(provisional=True, date_order=league.settings["date_order"])
    build = partial(Season, game, packed, method, language, aliases)
    season = _redact_errors(scheduling.for_season(len(packed), build))
    return LeagueState(stored, packed, season), new


def _redact_errors(season: Season) -> Season:
    """Errors and questions quote the file, which members may not see."""
    for exclusion in season.excluded:
        if exclusion["code"] == "unreadable":
            exclusion["reason"] = refusal_for_members(is_waiting=False).detail(season.language)
        elif exclusion.pop("questions", None):
            exclusion["reason"] = refusal_for_members(is_waiting=True).detail(season.language)
    for warning in season.warnings:
        warning.pop("questions", None)
    return season


def refusal_for_members(is_waiting: bool) -> Refusal:
    """What members see of a refusal. Its real reason may quote a hand that is still in play."""
    reason = fault("match_waiting") if is_waiting else fault("match_unread")
    return Refusal("invalid_record", reason)


def _pack_all(
    league: League, stored: list[StoredMatch], language: Language, client: Client
) -> list[PackedMatch]:
    packed: list[PackedMatch] = []
    active = [file for file in stored if not file.withdrawn]
    index = 0
    for number, group in groupby(active, lambda file: file.number // _GROUP_SIZE):
        files = list(group)
        known = _summaries(league, number, [file.latest for file in files], client, language)
        for file in files:
            added = datetime.fromtimestamp(file.added, UTC).date()
            for summary in known[_key(file.latest)]:
                packed.append(PackedMatch(index, file.latest.name, summary, added))
            index += 1
    return packed


def _key(version: Version) -> bytes:
    return f"{version.version} {version.tag}".encode()


def _summaries(
    league: League, group: int, versions: Sequence[Version], client: Client, language: Language
) -> dict[bytes, list[bytes]]:
    """The packed summaries of one group of files, by `_key`. Only uncached files are judged."""
    cache = context().league_cache
    group_id = cache.id_of(league.id.encode(), group, language.tag)
    # A packed summary is JSON, so it contains no tab or line break.
    lines = zlib.decompress(cached.body).split(b"\n") if (cached := cache.get(group_id)) else []
    known = {key: packed for key, *packed in (line.split(b"\t") for line in lines)}
    if not (missing := [version for version in versions if _key(version) not in known]):
        return known
    try:
        for version, packed in _summarise_versions(league, missing, language):
            known[_key(version)] = packed
            client.check()
    finally:  # cache the work done so far, even if the client has gone
        lines = [b"\t".join([key, *known[key]]) for key in map(_key, versions) if key in known]
        if lines:
            cache.put(group_id, zlib.compress(b"\n".join(lines), 1))
    return known


def _summarise_versions(
    league: League, versions: Sequence[Version], language: Language
) -> Iterator[tuple[Version, list[bytes]]]:
    count, database = 0, context().database
    for batch in matches.in_batches(versions):
        files = database.read(partial(matches.files, league=league, wanted=batch))
        for version, file in scheduling.yielding(zip(batch, files, strict=True)):
            packed = _summarise_file(file.upload, file.unpack, language)
            # An imported league may understate how many matches its files have.
            if (count := count + len(packed)) > 2 * limits.LEAGUE_MATCHES:
                full = fault("league_full", of="matches", most=limits.LEAGUE_MATCHES)
                raise Refusal("too_large", full)
            yield version, packed


def _summarise_file(
    upload: Upload, file: Callable[[], LeagueFile], language: Language, pause: Pause = no_pause
) -> list[bytes]:
    """Summarise a file's matches. Any error marks the file unreadable, so standings still work."""
    packed = []
    try:
        file_matches = scheduling.work_on(upload, lambda: file().matches())
        for match in scheduling.yielding(file_matches):
            packed.append(scheduling.judge(upload, partial(_pack_summary, match, language)))
            pause()
    except ClientGone:
        raise
    except Exception as error:  # noqa: BLE001
        (refused,) = reading.matches(failures.as_refusal(error), NO_DEFAULTS)
        return [scheduling.judge(upload, partial(_pack_summary, refused, language))]
    return packed


def _pack_summary(match: Match, language: Language, pause: Pause) -> bytes:
    return summaries.pack(summarise_stored(match, pause, language))
