"""Store rosters and events."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def _league_column() -> sa.Column[Any]:
    owner = sa.ForeignKey("leagues.id", ondelete="CASCADE")
    return sa.Column("league", sa.Text, owner, primary_key=True, nullable=False)


def upgrade() -> None:
    op.create_table("rosters", _league_column(), sa.Column("content", sa.Text, nullable=False))
    op.create_table(
        "events",
        _league_column(),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("seated", sa.BigInteger, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
