"""Store photos of score sheets."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    owner = sa.ForeignKey("leagues.id", ondelete="CASCADE")
    op.create_table(
        "photos",
        sa.Column("league", sa.Text, owner, primary_key=True, nullable=False),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("time", sa.BigInteger, nullable=False),
        sa.Column("sender", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
    )
