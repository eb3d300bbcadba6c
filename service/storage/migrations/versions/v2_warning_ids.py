"""Give dismissed warnings ids that don't depend on their wording. No table changes."""

import logging
from collections.abc import Iterator

import orjson
import sqlalchemy as sa
from alembic import op

from service.storage.migrations import warning_ids

revision = "2"
down_revision = "1"

_SETTINGS = sa.text("SELECT settings FROM leagues WHERE id = :league")
_HISTORY = sa.text(
    "SELECT number, earlier FROM history WHERE league = :league AND earlier IS NOT NULL"
)
_LATEST_VERSIONS = sa.text(
    """SELECT name, added, withdrawn, directions, digest
       FROM matches JOIN versions USING (league, name, version)
       WHERE league = :league ORDER BY number"""
)
_CONTENT = sa.text("SELECT content FROM files WHERE league = :league AND digest = :digest")
_SET_SETTINGS = sa.text("UPDATE leagues SET settings = :json WHERE id = :league")
_SET_HISTORY = sa.text(
    "UPDATE history SET earlier = :json WHERE league = :league AND number = :number"
)


def upgrade() -> None:
    db = op.get_bind()
    for league_id in db.scalars(sa.text("SELECT id FROM leagues")).all():
        league = {"league": league_id}
        settings = orjson.loads(db.scalar(_SETTINGS, league))
        changes = {row.number: orjson.loads(row.earlier) for row in db.execute(_HISTORY, league)}
        if not any(values.get("dismissed") for values in (settings, *changes.values())):
            continue
        logging.getLogger("cardref").info("Migrating the dismissed warnings of a league.")
        new_ids = warning_ids.new_ids(settings, _files(db, league_id))
        json = orjson.dumps(warning_ids.converted(settings, new_ids)).decode()
        db.execute(_SET_SETTINGS, league | {"json": json})
        for number, earlier in changes.items():
            json = orjson.dumps(warning_ids.converted(earlier, new_ids)).decode()
            db.execute(_SET_HISTORY, league | {"json": json, "number": number})


def _files(db: sa.Connection, league_id: str) -> Iterator[warning_ids.StoredFile]:
    # A query for each file lets other requests run, and keeps the transaction from looking idle.
    for row in db.execute(_LATEST_VERSIONS, {"league": league_id}).all():
        content = db.scalar(_CONTENT, {"league": league_id, "digest": row.digest})
        yield warning_ids.StoredFile(row.name, row.added, row.withdrawn, row.directions, content)
