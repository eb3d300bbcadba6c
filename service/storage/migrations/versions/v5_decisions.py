"""Store decisions and summaries, how far each match has got, and what each change altered."""

from typing import Any

import orjson
import sqlalchemy as sa
from alembic import op

from service.storage.migrations import before_decisions
from service.storage.stored_readings import StoredReading

revision = "5"
down_revision = "4"

_CONTENT = sa.text("SELECT content FROM files WHERE league = :league AND digest = :digest")
_SET_FORMAT = sa.text(
    """UPDATE versions SET format = :format
       WHERE league = :league AND name = :name AND version = :version"""
)
_VERSIONS = sa.text(
    """SELECT name, versions.version, sender, directions, digest, reading,
              versions.version = matches.version AS is_latest
       FROM versions JOIN matches USING (league, name) WHERE league = :league"""
)
_SET_PENALTIES = sa.text(
    "UPDATE matches SET table_penalties = :penalties WHERE league = :league AND name = :name"
)
_SETTINGS_CHANGES = sa.text(
    """SELECT number, earlier FROM history WHERE league = :league AND earlier IS NOT NULL
       ORDER BY number"""
)
_SET_CHANGES = sa.text(
    "UPDATE history SET changes = :changes WHERE league = :league AND number = :number"
)


def _league_column() -> sa.Column[Any]:
    owner = sa.ForeignKey("leagues.id", ondelete="CASCADE")
    return sa.Column("league", sa.Text, owner, primary_key=True, nullable=False)


def _text(name: str, default: str = "") -> sa.Column[Any]:
    return sa.Column(name, sa.Text, nullable=False, server_default=default)


def upgrade() -> None:
    op.create_table(
        "decisions",
        _league_column(),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("time", sa.BigInteger, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "summaries",
        _league_column(),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("release", sa.Text, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    for table, column in (
        ("matches", _text("state")),
        ("matches", sa.Column("revision", sa.Integer, nullable=False, server_default="0")),
        ("matches", sa.Column("fallback", sa.Integer)),
        (
            "matches",
            sa.Column("predates_checks", sa.Boolean, nullable=False, server_default=sa.false()),
        ),
        ("matches", _text("table_penalties", "[]")),
        ("matches", _text("earlier_keys")),
        ("versions", _text("format", "json")),
        ("history", sa.Column("changes", sa.Text)),
        ("keys", _text("players", "[]")),
        ("keys", _text("seed")),
    ):
        op.add_column(table, column)
    op.execute("UPDATE matches SET predates_checks = true")
    db = op.get_bind()
    for league_id, settings in db.execute(sa.text("SELECT id, settings FROM leagues")).all():
        for row in db.execute(_VERSIONS, {"league": league_id}).all():
            _upgrade_version(db, league_id, row)
        _describe_settings_changes(db, league_id, orjson.loads(settings))


def _upgrade_version(db: sa.Connection, league_id: str, row: sa.Row[Any]) -> None:
    version = {"league": league_id, "name": row.name, "version": row.version}
    # A query for each file lets other requests run, and keeps the transaction from looking idle.
    reading = row.reading and db.scalar(_CONTENT, {"league": league_id, "digest": row.reading})
    if reading:
        db.execute(_SET_FORMAT, version | {"format": StoredReading.unpack(reading).format})
    if row.is_latest and row.sender == "table":
        content = db.scalar(_CONTENT, {"league": league_id, "digest": row.digest})
        penalties = before_decisions.penalties(content, row.directions, reading)
        db.execute(_SET_PENALTIES, version | {"penalties": penalties})


def _describe_settings_changes(db: sa.Connection, league_id: str, settings: Any) -> None:
    rows = db.execute(_SETTINGS_CHANGES, {"league": league_id}).all()
    earlier = [orjson.loads(row.earlier) for row in rows]
    for row, changes in zip(
        rows, before_decisions.settings_changes(earlier, settings), strict=True
    ):
        db.execute(_SET_CHANGES, {"league": league_id, "number": row.number, "changes": changes})
