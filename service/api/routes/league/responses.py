"""A league's own things as plain data. `schemas.answers.league_responses` describes them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from competition import summaries
from competition.season import Sent
from schemas import limits
from schemas.answers.league_responses import timestamp
from service.api.routes.league.caching import Whole
from service.settings import Settings
from service.storage.leagues import League
from service.storage.matches import Kept, Version
from service.storage.read_settings import ReadSettings, in_words


def league(one: League, role: str | None, server: Settings) -> dict[str, Any]:
    most = limits.LEAGUE_MATCHES, limits.LEAGUE_VERSIONS, server.league_mb * limits.MIB
    room = {"used": (one.matches, one.versions, one.size), "most": most}
    return {
        "id": one.id,
        **one.settings,
        "house_rules": one.house_rules,
        "created": timestamp(one.created),
        "kept_until": one.kept_until and timestamp(one.kept_until),
        "role": role,
        **{
            name: dict(zip(("matches", "versions", "bytes"), figures, strict=True))
            for name, figures in room.items()
        },
    }


def _in_brief(one: Version) -> dict[str, Any]:
    when = timestamp(one.time)
    return {"version": one.version, "time": when, "by": one.sender, "matches": one.matches}


def version(one: Version) -> dict[str, Any]:
    directions = ReadSettings.load(one.directions)
    how = {name: value for name, value in directions._asdict().items() if name != "json"}
    in_force = {"options": in_words(directions.defaults.options)}
    return _in_brief(one) | {"bytes": one.size, "sha256": one.digest} | how | in_force


def match(kept: Kept) -> dict[str, Any]:
    return {
        "name": kept.latest.name,
        "etag": f'"{kept.latest.tag}"',
        "added": timestamp(kept.added),
        "withdrawn": kept.withdrawn,
        "locked": kept.locked,
        **_in_brief(kept.latest),
    }


def matches(whole: Whole, with_withdrawn: bool) -> dict[str, Any]:
    season = whole.season
    days = {one.sent: day for day, one in season.by_date}
    not_counted = {
        (one["index"], one.get("match")): (one.get("code", "provisional"), one["reason"])
        for one in (*season.provisional, *season.excluded)
    }
    results: dict[str | None, list[dict[str, Any]]] = {}
    for sent in whole.sent:
        summary, day = summaries.unpack(sent.packed), days.get(sent)
        place = sent.position, summary.which.get("match")
        status, reason = not_counted.get(place, ("counted", None))
        results.setdefault(sent.file, []).append(
            {**summary.which, "date": day and day.isoformat(), "status": status, "reason": reason}
            | {"players": [one.player for one in summary.showings]}
            | {"ruling": summary.ruling, "valid": summary.valid}
        )
    listed = [one for one in whole.kept if with_withdrawn or not one.withdrawn]
    return {
        "matches": [match(one) | {"results": results.get(one.latest.name, [])} for one in listed]
    }


def comparison(whole: Whole, new: Sequence[Sent], known_as: str | None) -> dict[str, Any]:
    """Of a file whose matches are the `new` ones. It is like the file that has most of them."""
    originals = [original for copy, original in whole.season.copies if copy.file is None]
    names = Counter(one.file for one in originals if one.file)
    name = max(names, key=names.__getitem__, default=None)
    first = summaries.unpack(new[0].packed)
    day = whole.season.date_of(first.date) if first.date else None
    like = [one for one in matches(whole, False)["matches"] if one["name"] == name] if name else []
    theirs = [summaries.unpack(one.packed).which for one in originals if name and one.file == name]
    return {
        "known_as": known_as,
        "like": like[0] if like else None,
        **({"like_match": theirs[0]["match"]} if theirs and theirs[0] else {}),
        "matches": len(new),
        "date": day and day.isoformat(),
        "players": [one.player for one in first.showings],
        "ruling": first.ruling,
    }
