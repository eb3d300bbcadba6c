"""Work out what the formats before 5 didn't store, for databases and for exports."""

from collections.abc import Mapping, Sequence
from typing import Any

from competition.directing.applying import Penalties, penalties_in
from schemas.league_requests import DEFAULTS
from service.storage import history, setting_changes, whole_matches
from service.storage.matches import PackedFile
from service.usecases import reading


def penalties(content: bytes, directions: str, packed_reading: bytes | None) -> str:
    """The penalties in a file that a table sent, which are all taken to be the table's own."""
    try:
        (match,) = PackedFile(content, directions, packed_reading).unpack().matches()
        found = penalties_in(reading.load(match.read())[0])
    except Exception:  # noqa: BLE001 - one file must not keep the database from opening
        found = Penalties()
    return whole_matches.dump_penalties(found)


def settings_changes(
    earlier: Sequence[Mapping[str, Any]], settings: Mapping[str, Any]
) -> list[str | None]:
    """What each change of settings altered, from the values before each one, oldest first."""
    after, changes = {**DEFAULTS, **settings}, []
    for values in reversed(earlier):
        before = {**after, **values}
        changes.append(history.dump(setting_changes.between(before, after)))
        after = before
    return changes[::-1]
