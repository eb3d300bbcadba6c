"""Answers that derive from all of a league's files, and the two caches that make them quick.

A whole answer is cached until the league changes. Each match's summary is cached too, in lots, so
that after a change only the new match is judged.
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

from competition import summaries
from competition.ranking import Method
from competition.season import Season, Sent
from languages.sentences import Language
from notation.uploads import Match
from referee.slips.budget import Pause, carry_on
from schemas import limits, spelling
from schemas.problems import Refusal, fault
from service.api import failures, locale, queries, scheduling
from service.api.context import context
from service.api.disconnects import Client, ClientGone
from service.api.routes.league import permissions
from service.storage import league_settings, matches
from service.storage.leagues import Entered, League, Visit
from service.storage.matches import Kept, Version
from service.storage.read_settings import ReadSettings
from service.usecases import reading
from service.usecases.standings import summarise

_LOT = 250
# So that a roomful of phones that ask at once have it worked out once.
_turns: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()


class Whole(NamedTuple):
    """A league at one moment."""

    kept: Sequence[Kept]
    sent: Sequence[Sent]  # the matches of those that aren't withdrawn
    season: Season


def answer(
    visitor: Visit,
    query: dict[str, Any],
    make: Callable[[Whole], Any],
    respond: Callable[[bytes], Response] | None = None,
) -> Response:
    """What `make` gives, as JSON unless `respond` makes something else of that."""
    cache, entered = context().league_cache, permissions.admitted(visitor)
    language = locale.language()

    def tag_of(now: Entered) -> str:
        asked = request.path, sorted(query.items()), respond is None, language.tag
        return cache.id_of(now.league.stamp.encode(), now.is_director, *asked)

    if request.if_none_match.contains_weak(tag := tag_of(entered)):
        return _tagged(Response(status=304), tag)
    with _turns.setdefault(entered.league.id, Semaphore()):
        if cached := cache.get(tag):
            body = cached.body
        else:
            entered, kept = permissions.read(
                visitor, lambda db, now: (now, matches.every(db, now.league))
            )
            tag, sent = tag_of(entered), _sent(entered.league, kept, language)
            work = partial(_made, make, entered, query, kept, sent, language)
            cache.put(tag, body := scheduling.if_long(len(sent), work))
    return _tagged(respond(body) if respond else Response(body, mimetype="application/json"), tag)


def _tagged(response: Response, tag: str) -> Response:
    response.set_etag(tag)
    return response


def _made(
    make: Callable[[Whole], Any],
    entered: Entered,
    query: dict[str, Any],
    kept: Sequence[Kept],
    sent: Sequence[Sent],
    language: Language,
) -> bytes:
    chosen, method = (
        entered.league.settings,
        queries.method(query, league_settings.method(entered.league)),
    )
    game = spelling.game(chosen["game"]).slug
    season = Season(game, sent, method, language, chosen["aliases"], chosen["dismissed"])
    return orjson.dumps(
        make(Whole(kept, sent, season if entered.is_director else _discreet(season)))
    )


def with_a_new_file(
    league: League, kept: Sequence[Kept], directions: ReadSettings, content: bytes
) -> tuple[Whole, Sequence[Sent]]:
    """The league as it would be, with unfinished matches too, and that file's own matches."""
    language = locale.language()
    summed_up = _of_a_file(directions, content, language, Client(request.environ).check)
    new = [Sent(len(kept), None, packed) for packed in summed_up]
    sent, game = [*_sent(league, kept, language), *new], spelling.game(league.settings["game"]).slug
    method = Method(provisional=True)
    season = partial(Season, game, sent, method, language, league.settings["aliases"])
    return Whole(kept, sent, _discreet(scheduling.if_long(len(sent), season))), new


def _discreet(season: Season) -> Season:
    for left_out in season.excluded:
        if left_out["code"] == "unreadable":
            left_out["reason"] = unread().detail(season.language)
    return season


def unread() -> Refusal:
    """For a member. The real reason may quote a hand that is still being played."""
    return Refusal("invalid_record", fault("match_unread"))


def _sent(league: League, kept: Sequence[Kept], language: Language) -> list[Sent]:
    sent: list[Sent] = []
    in_table = [one for one in kept if not one.withdrawn]
    position, client = 0, Client(request.environ)
    for number, group in groupby(in_table, lambda one: one.number // _LOT):
        lot = list(group)
        known = _summaries(league, number, [one.latest for one in lot], client, language)
        for one in lot:
            added = datetime.fromtimestamp(one.added, UTC).date()
            sent += [
                Sent(position, one.latest.name, each, added) for each in known[_key(one.latest)]
            ]
            position += 1
    return sent


def _key(version: Version) -> bytes:
    return f"{version.version} {version.tag}".encode()


def _summaries(
    league: League, lot: int, versions: Sequence[Version], client: Client, language: Language
) -> dict[bytes, list[bytes]]:
    cache = context().league_cache
    lot_id = cache.id_of(league.id.encode(), lot, language.tag)
    # A packed summary is JSON, and so has no tab or line break.
    lines = zlib.decompress(cached.body).split(b"\n") if (cached := cache.get(lot_id)) else []
    known = {key: packed for key, *packed in (line.split(b"\t") for line in lines)}
    if not (missing := [one for one in versions if _key(one) not in known]):
        return known
    try:
        for version, packed in _judged(league, missing, language):
            known[_key(version)] = packed
            client.check()
    finally:  # what was worked out for a client that has gone is kept for the next
        lines = [b"\t".join([key, *known[key]]) for key in map(_key, versions) if key in known]
        if lines:
            cache.put(lot_id, zlib.compress(b"\n".join(lines), 1))
    return known


def _judged(
    league: League, versions: Sequence[Version], language: Language
) -> Iterator[tuple[Version, list[bytes]]]:
    count = 0
    for some in matches.in_lots(versions):
        digests = {one.digest for one in some}
        contents = context().archive.read(partial(matches.contents, league=league, digests=digests))
        for one in scheduling.yielding(some):
            packed = _of_a_file(ReadSettings.load(one.directions), contents[one.digest], language)
            # An export may understate how many matches its files have.
            if (count := count + len(packed)) > 2 * limits.LEAGUE_MATCHES:
                full = fault("league_full", of="matches", most=limits.LEAGUE_MATCHES)
                raise Refusal("too_large", full)
            yield one, packed


def _of_a_file(
    directions: ReadSettings, content: bytes, language: Language, between: Pause = carry_on
) -> list[bytes]:
    """Not even a bug of ours in one file may take the whole table with it."""
    upload, packed = directions.upload(content), []
    try:
        found = scheduling.work_on(upload, partial(directions.matches, content))
        for one in scheduling.yielding(found):
            packed.append(scheduling.judge(upload, partial(_packed, one, language)))
            between()
    except ClientGone:
        raise
    except Exception as error:  # noqa: BLE001
        (refused,) = reading.matches(failures.as_refusal(error), directions.defaults)
        return [scheduling.judge(upload, partial(_packed, refused, language))]
    return packed


def _packed(match: Match, language: Language, pause: Pause) -> bytes:
    return summaries.pack(summarise(match, pause, language, for_members=True))
