"""Apply a league's house rules to its earlier matches. The caller must hold the league's lock."""

from collections.abc import Mapping
from itertools import pairwise

import sqlalchemy as sa

from schemas.league_requests import DIRECTOR
from service.settings import Settings
from service.storage import history, leagues, matches
from service.storage.leagues import League
from service.storage.matches import Version
from service.storage.migrations import queen_returns
from service.storage.read_settings import ReadSettings
from service.storage.schema import MATCHES


def apply(db: sa.Connection, league: League, server: Settings) -> None:
    latest = [stored.latest for stored in matches.list_all(db, league)]
    rules = {
        old.name: queen_returns.new_house_rules(old.directions, league.house_rules)
        for old in latest
    }
    _set_house_rules(db, league, rules, server)


def take_back(db: sa.Connection, league: League, server: Settings) -> None:
    """Undo the latest change that altered only house rules, restoring each match's own rules."""
    versions = sorted(matches.versions(db, league))
    applied = [(old, new) for old, new in pairwise(versions) if _is_rule_change(old, new)]
    last = max((new.time for _, new in applied), default=None)
    last_applied = [old for old, new in applied if new.time == last]
    rules = {old.name: ReadSettings.load(old.directions).house_rules for old in last_applied}
    _set_house_rules(db, league, rules, server)


def _is_rule_change(old: Version, new: Version) -> bool:
    return old.name == new.name and old.is_repeated_by(
        new.digest, ReadSettings.load(new.directions)
    )


def _set_house_rules(
    db: sa.Connection, league: League, by_name: Mapping[str, str], server: Settings
) -> None:
    """Add a version with the new rules to each match. ETags stay, so tables can go on saving."""
    new: list[Version] = []
    time = history.now()
    for old in (stored.latest for stored in matches.list_all(db, league)):
        read_settings = ReadSettings.load(old.directions)
        if (rules := by_name.get(old.name, read_settings.house_rules)) != read_settings.house_rules:
            dumped, number = read_settings._replace(house_rules=rules).dump(), old.version + 1
            new.append(old._replace(version=number, time=time, sender=DIRECTOR, directions=dumped))
    if not new:
        return
    leagues.use_quota(db, league, server, 0, len(new), sum(version.overhead for version in new))
    matches.insert_versions(db, league, new)
    changed = MATCHES.c.league == league.id, MATCHES.c.name.in_([version.name for version in new])
    db.execute(
        MATCHES.update()
        .where(*changed)
        .values(version=MATCHES.c.version + 1, revision=MATCHES.c.revision + 1)
    )
    history.record(db, league.id, DIRECTOR, "rules_applied")
