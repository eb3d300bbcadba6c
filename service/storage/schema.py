"""The tables as they are now. A change here needs a migration, and a test holds the two together.

They have only what people sent. Times are seconds since 1970.
"""

from typing import Any

import sqlalchemy as sa

REVISION = "2"  # the last migration's
METADATA = sa.MetaData()


def _needed(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _league(in_key: bool = True) -> sa.Column[Any]:
    owner = sa.ForeignKey("leagues.id", ondelete="CASCADE")
    return sa.Column("league", sa.Text, owner, primary_key=in_key, nullable=False)


LEAGUES = sa.Table(
    "leagues",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    _needed("settings", sa.Text),  # JSON
    _needed("created", sa.BigInteger),
    sa.Column("deleted", sa.BigInteger),
    # New at every change. A count would repeat after a backup was restored, and fool the cache.
    _needed("stamp", sa.Text),
    _needed("changes", sa.BigInteger),
    _needed("matches", sa.Integer),
    _needed("versions", sa.Integer),
    _needed("size", sa.BigInteger),
)
KEYS = sa.Table(
    "keys",
    METADATA,
    sa.Column("digest", sa.Text, primary_key=True),
    _league(in_key=False),
    _needed("kind", sa.Text),
    _needed("name", sa.Text),  # of a table's match, or else empty
    sa.UniqueConstraint("league", "kind", "name", name="one_key_of_a_kind"),
)
MATCHES = sa.Table(
    "matches",
    METADATA,
    _league(),
    sa.Column("name", sa.Text, primary_key=True),
    _needed("number", sa.Integer),  # in the order that they were added
    _needed("added", sa.BigInteger),
    _needed("version", sa.Integer),  # the latest
    _needed("withdrawn", sa.Boolean),
    _needed("locked", sa.Boolean),
)
VERSIONS = sa.Table(
    "versions",
    METADATA,
    _league(),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    _needed("time", sa.BigInteger),
    _needed("sender", sa.Text),  # the kind of key
    # The ETag. It is random, as a hash would let a member test guesses at a hidden card.
    _needed("tag", sa.Text),
    _needed("digest", sa.Text),  # of its file
    _needed("size", sa.Integer),
    _needed("matches", sa.Integer),  # in the file
    _needed("directions", sa.Text),  # JSON
)
FILES = sa.Table(
    "files",
    METADATA,
    _league(),
    sa.Column("digest", sa.Text, primary_key=True),
    _needed("content", sa.LargeBinary),
)
HISTORY = sa.Table(
    "history",
    METADATA,
    _league(),
    sa.Column("number", sa.BigInteger, primary_key=True),
    _needed("time", sa.BigInteger),
    _needed("sender", sa.Text),
    _needed("action", sa.Text),
    sa.Column("name", sa.Text),
    sa.Column("version", sa.Integer),
    sa.Column("earlier", sa.Text),  # JSON: the settings that it changed, as they were
)
