"""Store the result of reading each version of a file."""

import time
from typing import Any

import sqlalchemy as sa
from alembic import op

from service.storage.migrations import first_readings
from service.storage.read_settings import ReadSettings

revision = "4"
down_revision = "3"

_VERSIONS = sa.text(
    """SELECT name, versions.version, directions, digest, versions.matches,
              versions.version = matches.version AS is_latest
       FROM versions JOIN matches USING (league, name) WHERE league = :league ORDER BY number"""
)
_CONTENT = sa.text("SELECT content FROM files WHERE league = :league AND digest = :digest")
_ADD_FILE = sa.text(
    """INSERT INTO files (league, digest, content) VALUES (:league, :reading, :content)
       ON CONFLICT DO NOTHING"""
).bindparams(sa.bindparam("content", type_=sa.LargeBinary))
_SET_VERSION = sa.text(
    """UPDATE versions SET directions = :directions, reading = :reading, questions = :questions,
       matches = :matches WHERE league = :league AND name = :name AND version = :version"""
)
_COUNT_MATCHES = sa.text("UPDATE leagues SET matches = matches + :growth WHERE id = :league")
_COUNT_CHANGE = sa.text("UPDATE leagues SET changes = changes + 1 WHERE id = :league")
_RECORD = sa.text(
    """INSERT INTO history (league, number, time, sender, action, name, version)
       SELECT id, changes, :time, :sender, :action, :name, :version
       FROM leagues WHERE id = :league"""
)


def upgrade() -> None:
    op.add_column("versions", sa.Column("reading", sa.Text))
    op.add_column("versions", sa.Column("questions", sa.Text, nullable=False, server_default=""))
    db = op.get_bind()
    for league_id in db.scalars(sa.text("SELECT id FROM leagues")).all():
        for row in db.execute(_VERSIONS, {"league": league_id}).all():
            _upgrade_version(db, league_id, row)


def _upgrade_version(db: sa.Connection, league_id: str, row: sa.Row[Any]) -> None:
    version = {"league": league_id, "name": row.name, "version": row.version}
    # A query for each file lets other requests run, and keeps the transaction from looking idle.
    content = db.scalar(_CONTENT, {"league": league_id, "digest": row.digest})
    upgraded = first_readings.upgrade(content, ReadSettings.load(row.directions), row.matches)
    file, columns = upgraded.file, {"reading": None, "questions": "", "matches": upgraded.matches}
    if file.reading:
        digest, packed = file.reading.pack()
        db.execute(_ADD_FILE, {"league": league_id, "reading": digest, "content": packed})
        columns |= {"reading": digest, "questions": file.reading.question_keys}
    db.execute(_SET_VERSION, {**version, **columns, "directions": file.settings.dump()})
    if row.is_latest:
        db.execute(_COUNT_MATCHES, {"league": league_id, "growth": upgraded.matches - row.matches})
    if row.is_latest and upgraded.has_other_totals:
        db.execute(_COUNT_CHANGE, {"league": league_id})
        change = {"time": int(time.time()), "sender": first_readings.SENDER}
        db.execute(_RECORD, {**version, **change, "action": first_readings.ACTION})
