"""Get a match's record as data to change, and make the changed data its next version."""

from collections.abc import Collection

import orjson
from sqlalchemy import Connection

from referee.record import Record
from schemas.problems import Refusal, fault
from service.api import scheduling
from service.api.routes.league import permissions
from service.api.routes.league.match import record_routes
from service.storage import matches
from service.storage.leagues import Claim, Grant
from service.storage.matches import PackedFile
from service.storage.read_settings import LeagueFile, ReadSettings
from service.storage.whole_matches import WholeMatch
from service.usecases.league import hand_edits
from service.usecases.league.hand_edits import Data
from service.usecases.league.league_files import JudgedFile, Overlay


def current(grant: Grant, whole: WholeMatch) -> tuple[Record, Data]:
    """The match's record, and the same as data to change. Raises `Refusal`."""
    file = whole.open()
    if file.matches[1:]:
        raise Refusal("conflict", fault("hands_need_one_match", found=len(file.matches)))
    record, source = file.load(record_routes.readable(grant, whole, file, None))
    return record, hand_edits.own_data(record, source)


def as_file(grant: Grant, whole: WholeMatch | None, data: Data) -> tuple[LeagueFile, Record]:
    """The data as the match's next version. Raises `Refusal` unless it is a valid record."""
    old = ReadSettings.load(whole.latest.directions) if whole else grant.league.read_settings
    return _as_json(old, data)


def _as_json(old: ReadSettings, data: Data) -> tuple[LeagueFile, Record]:
    settings = ReadSettings(old.game, old.house_rules, old.options, json=True)
    file = LeagueFile(orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS), settings, None)
    return file, JudgedFile(file.matches(), Overlay()).load(0)[0]


def seen(claim: Claim, whole: WholeMatch, etags: Collection[str]) -> Record | None:
    """The record of the version that has one of these ETags, if it is one readable match."""

    def fetch(db: Connection, grant: Grant) -> list[PackedFile]:
        versions = matches.versions(db, grant.league, name=whole.stored.latest.name)
        return matches.files(db, grant.league, [v for v in versions if v.tag in etags][-1:])

    def read(packed: PackedFile) -> Record | None:
        file = JudgedFile(packed.unpack().matches(), Overlay())
        return None if file.matches[1:] else file.record(0)

    found = permissions.read(claim, fetch)
    return scheduling.work_on(found[0].upload, lambda: read(found[0])) if found else None


def with_new_hands(
    claim: Claim, grant: Grant, whole: WholeMatch, sent: LeagueFile, etags: Collection[str]
) -> LeagueFile:
    """A correction of an earlier version, followed by the hands that have been added since.

    Raises `Refusal` if anything else has changed since.
    """

    def joined() -> LeagueFile:
        file, changed = JudgedFile(sent.matches(), Overlay()), fault("changed_meanwhile")
        try:
            if earlier is None or file.matches[1:]:
                raise Refusal("conflict", changed)
            data = hand_edits.with_new_hands(*file.load(0), earlier, *current(grant, whole))
            return _as_json(sent.settings, data)[0]
        except Refusal:
            raise Refusal("precondition_failed", changed) from None

    earlier = seen(claim, whole, etags)
    size = scheduling.work_size(sent.upload) + scheduling.work_size(whole.counted.upload)
    return scheduling.work_on_bytes(size, joined)
