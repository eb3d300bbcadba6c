"""Let the members' link be replaced, and keep the results of matches that are named Böse Dame."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import orjson
import sqlalchemy as sa
from alembic import op

from service.storage.migrations import queen_returns

revision = "3"
down_revision = "2"

_VERSIONS = sa.text(
    "SELECT name, version, directions, digest FROM versions WHERE league = :league ORDER BY name"
)
_CONTENT = sa.text("SELECT content FROM files WHERE league = :league AND digest = :digest")
_SET_SETTINGS = sa.text("UPDATE leagues SET settings = :json WHERE id = :league")
_SET_DIRECTIONS = sa.text(
    """UPDATE versions SET directions = :directions
       WHERE league = :league AND name = :name AND version = :version"""
)


def upgrade() -> None:
    op.create_table(
        "members_ids",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "league", sa.Text, sa.ForeignKey("leagues.id", ondelete="CASCADE"), nullable=False
        ),
    )
    op.add_column("leagues", sa.Column("members_id", sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE leagues SET members_id = id")
    op.execute("INSERT INTO members_ids SELECT id, id FROM leagues")
    db = op.get_bind()
    for league_id, text in db.execute(sa.text("SELECT id, settings FROM leagues")).all():
        settings, league = orjson.loads(text), {"league": league_id}
        if settings["game"] == queen_returns.NAME:  # its later matches follow its name
            settings["options"] = {queen_returns.OPTION: False, **settings["options"]}
            db.execute(_SET_SETTINGS, league | {"json": orjson.dumps(settings).decode()})
        if settings["game"] in queen_returns.GAMES:
            _keep_results(db, league_id)


def _keep_results(db: sa.Connection, league_id: str) -> None:
    rows = db.execute(_VERSIONS, {"league": league_id}).all()
    for name, group in groupby(rows, lambda row: row.name):
        versions = list(group)
        if queen_returns.needs_old_rule(_files(db, league_id, versions)):
            for row in versions:
                version = {"league": league_id, "name": name, "version": row.version}
                directions = queen_returns.with_old_rule(row.directions)
                db.execute(_SET_DIRECTIONS, version | {"directions": directions})


def _files(
    db: sa.Connection, league_id: str, versions: Sequence[sa.Row[Any]]
) -> Iterator[tuple[str, bytes]]:
    # A query for each file lets other requests run, and keeps the transaction from looking idle.
    for row in versions:
        yield row.directions, db.scalar(_CONTENT, {"league": league_id, "digest": row.digest})
