"""Write leagues and matches as plain data, as `schemas.answers.league_responses` describes."""

from collections import Counter
from typing import Any

from flask import Response

from competition import messages, standings, summaries
from competition.directing.applying import PLAYING
from competition.matches import PackedMatch
from schemas import limits
from schemas.answers.league_responses import timestamp
from service.api.routes.league.caching import LeagueState
from service.api.verdict_json import JsonBody
from service.settings import Settings
from service.storage.leagues import League
from service.storage.matches import StoredMatch, Version
from service.storage.read_settings import ReadSettings, options_text


def with_etag(data: Any, tag: str, status: int = 200) -> Response:
    response = JsonBody(data).response()
    response.status_code = status
    response.set_etag(tag)
    return response


def league(stored: League, role: str | None, server: Settings) -> dict[str, Any]:
    maximums = limits.LEAGUE_MATCHES, limits.LEAGUE_VERSIONS, server.league_mb * limits.MIB
    used = stored.matches, stored.versions, stored.size
    return {
        "id": stored.members_id,
        **stored.settings,
        "house_rules": stored.house_rules,
        "created": timestamp(stored.created),
        "kept_until": stored.kept_until and timestamp(stored.kept_until),
        "role": role,
        "used": dict(zip(("matches", "versions", "bytes"), used, strict=True)),
        "most": dict(zip(("matches", "versions", "bytes"), maximums, strict=True)),
    }


def _version_fields(stored: Version) -> dict[str, Any]:
    when = timestamp(stored.time)
    return {"version": stored.version, "time": when, "by": stored.sender, "matches": stored.matches}


def version(stored: Version) -> dict[str, Any]:
    read_settings = ReadSettings.load(stored.directions)
    fields = {name: value for name, value in read_settings._asdict().items() if name != "json"}
    fields["options"] = options_text(read_settings.defaults.options)
    file = {"file_name": stored.file_name, "bytes": stored.size, "sha256": stored.digest}
    return _version_fields(stored) | file | fields


def match(stored: StoredMatch) -> dict[str, Any]:
    return {
        "name": stored.latest.name,
        "etag": f'"{stored.latest.tag}"',
        "added": timestamp(stored.added),
        "withdrawn": stored.withdrawn,
        "locked": stored.locked,
        "in_play": stored.state == PLAYING,
        "confirmed": stored.is_confirmed,
        "counted_version": stored.fallback or stored.latest.version,
        "open_questions": len(stored.latest.questions.split()),
        **_version_fields(stored.latest),
    }


def matches(state: LeagueState, with_withdrawn: bool) -> dict[str, Any]:
    by_index = standings.match_results(state.season)
    results = {match.file: by_index[match.file_index] for match in state.packed}
    listed = [file for file in state.stored if with_withdrawn or not file.withdrawn]
    listed.sort(key=lambda file: not file.latest.questions)
    entries = [match(file) | {"results": results.get(file.latest.name, [])} for file in listed]
    return {"matches": entries}


def comparison(state: LeagueState, new: list[PackedMatch], known_as: str | None) -> dict[str, Any]:
    """Compare a new file with the league. `like` is the file that shares most of its matches."""
    # Only the new file's matches have no file name.
    originals = [original for copy, original in state.season.copies.found if copy.file is None]
    names = Counter(match.file for match in originals if match.file)
    name = max(names, key=names.__getitem__, default=None)
    first = summaries.unpack(new[0].packed)
    day = state.season.date_of(first.date) if first.date else None
    listed = matches(state, False)["matches"] if name else []
    original = next((match for match in originals if name and match.file == name), None)
    fields = original and summaries.unpack(original.packed).match_fields
    return {
        "known_as": known_as,
        "like": next((entry for entry in listed if entry["name"] == name), None),
        **({"like_match": fields["match"]} if fields else {}),
        "matches": len(new),
        "date": day and day.isoformat(),
        "players": [result.player for result in first.results],
        "ruling": first.ruling and messages.say(first.ruling, state.season.language),
    }
