"""The current database tables. A change here needs a migration, which a test checks.

The tables hold what people sent, how it was read, and what the director decided.
Times are seconds since 1970.
"""

from typing import Any

import sqlalchemy as sa

REVISION = "7"  # the revision of the latest migration
METADATA = sa.MetaData()


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _text(name: str, default: str = "") -> sa.Column[Any]:
    return sa.Column(name, sa.Text, nullable=False, server_default=default)


def _league_column(in_key: bool = True) -> sa.Column[Any]:
    owner = sa.ForeignKey("leagues.id", ondelete="CASCADE")
    return sa.Column("league", sa.Text, owner, primary_key=in_key, nullable=False)


LEAGUES = sa.Table(
    "leagues",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    _required("settings", sa.Text),  # JSON
    _required("created", sa.BigInteger),
    sa.Column("deleted", sa.BigInteger),
    # Random, and new at every change. A counter could repeat after a restore, and fool the cache.
    _required("stamp", sa.Text),
    _required("changes", sa.BigInteger),
    _required("matches", sa.Integer),
    _required("versions", sa.Integer),
    _required("size", sa.BigInteger),
    # The id in the members' link. It is the same as `id` until the link is replaced.
    _text("members_id"),
)
# Every id that a league has had. A link with a key keeps working under a replaced id.
MEMBERS_IDS = sa.Table(
    "members_ids",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    _league_column(in_key=False),
)
KEYS = sa.Table(
    "keys",
    METADATA,
    sa.Column("digest", sa.Text, primary_key=True),
    _league_column(in_key=False),
    _required("kind", sa.Text),
    _required("name", sa.Text),  # the match's name for a table's key, and otherwise empty
    _text("players", "[]"),  # JSON: those who were named with a table's key
    _text("seed"),  # with the director's key, it gives a table's key again
    sa.UniqueConstraint("league", "kind", "name", name="one_key_of_a_kind"),
)
MATCHES = sa.Table(
    "matches",
    METADATA,
    _league_column(),
    sa.Column("name", sa.Text, primary_key=True),
    _required("number", sa.Integer),  # in the order that they were added
    _required("added", sa.BigInteger),
    _required("version", sa.Integer),  # the number of the latest version
    _required("withdrawn", sa.Boolean),
    _required("locked", sa.Boolean),
    _text("state"),  # seated for an event's blank match; else playing, confirmed or empty
    # Goes up whenever the match's summary may change.
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    sa.Column("fallback", sa.Integer),  # the version that counts while the latest can't be read
    # A match from before format 5 goes on counting, even where a new one would wait for an answer.
    sa.Column("predates_checks", sa.Boolean, nullable=False, server_default=sa.false()),
    _text("table_penalties", "[]"),  # JSON: the player and the points of each that a table entered
    _text("earlier_keys"),  # the copy keys of its corrected versions, with spaces between them
)
VERSIONS = sa.Table(
    "versions",
    METADATA,
    _league_column(),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    _required("time", sa.BigInteger),
    _required("sender", sa.Text),  # the kind of key
    # The ETag. It is random, because a hash would let a member test guesses at a hidden card.
    _required("tag", sa.Text),
    _required("digest", sa.Text),  # the SHA-256 of the file
    _required("size", sa.Integer),
    _required("matches", sa.Integer),  # how many matches the file has
    _required("directions", sa.Text),  # `ReadSettings` as JSON
    sa.Column("reading", sa.Text),  # the digest of its `StoredReading`; null for a JSON record
    _text("questions"),  # the open ones' keys
    _text("format", "json"),  # such as log or xlsx; empty if the file couldn't be opened
)
# The files as they were sent, their packed readings, and the photos.
FILES = sa.Table(
    "files",
    METADATA,
    _league_column(),
    sa.Column("digest", sa.Text, primary_key=True),
    _required("content", sa.LargeBinary),
)
HISTORY = sa.Table(
    "history",
    METADATA,
    _league_column(),
    sa.Column("number", sa.BigInteger, primary_key=True),
    _required("time", sa.BigInteger),
    _required("sender", sa.Text),
    _required("action", sa.Text),
    sa.Column("name", sa.Text),
    sa.Column("version", sa.Integer),
    sa.Column("earlier", sa.Text),  # JSON: the previous values of the settings that changed
    sa.Column("changes", sa.Text),  # JSON: what the change altered
)
DECISIONS = sa.Table(
    "decisions",
    METADATA,
    _league_column(),
    sa.Column("id", sa.Text, primary_key=True),
    _required("name", sa.Text),  # the match's
    _required("number", sa.Integer),  # in the order that they were made
    _required("time", sa.BigInteger),
    _required("content", sa.Text),  # JSON: its fields and its anchor
)
ROSTERS = sa.Table(
    "rosters",
    METADATA,
    _league_column(),
    _required("content", sa.Text),  # JSON: each `Member`
)
EVENTS = sa.Table(
    "events",
    METADATA,
    _league_column(),
    sa.Column("id", sa.Integer, primary_key=True),
    _required("seated", sa.BigInteger),  # when its last round was seated, or 0
    _required("content", sa.Text),  # JSON: the `Event`
)
PHOTOS = sa.Table(
    "photos",
    METADATA,
    _league_column(),
    sa.Column("id", sa.Text, primary_key=True),
    _required("number", sa.Integer),  # in the order that they were added
    _required("name", sa.Text),  # the match's
    _required("version", sa.Integer),  # the match's latest, when the photo was added
    _required("time", sa.BigInteger),
    _required("sender", sa.Text),
    _required("size", sa.Integer),
)
# These derive from the other tables, and may be thrown away.
SUMMARIES = sa.Table(
    "summaries",
    METADATA,
    _league_column(),
    sa.Column("name", sa.Text, primary_key=True),
    _required("revision", sa.Integer),  # the match's, when it was summarised
    _required("release", sa.Text),
    _required("content", sa.LargeBinary),
)
