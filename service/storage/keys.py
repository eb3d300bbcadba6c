"""Issue and look up league keys. A key is a bearer token, and only its hash is stored.

A table's key is made from a stored seed and the director's key, so the director can see it again,
but someone who has only the database can't.
"""

import hmac
import re
import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

import orjson
import sqlalchemy as sa

from schemas import limits
from schemas.league_requests import KEY_KINDS, TABLE
from schemas.problems import Refusal, fault
from service.storage.schema import KEYS, LEAGUES

# With 160 random bits, a slow or salted hash would add nothing.
_KEY_PATTERN = re.compile(rf"(?:{'|'.join(KEY_KINDS)})_[0-9a-f]{{40}}")


class Key(NamedTuple):
    kind: str
    name: str  # for a table's key, the name of the match that it may write
    players: Sequence[str] = ()  # those who were named with a table's key


class TableKey(NamedTuple):
    name: str
    players: Sequence[str]
    digest: str
    seed: str

    def token(self, directors_key: str) -> str | None:
        """None if another director's key made it."""
        token = _table_token(directors_key, self.seed)
        return token if digest_of(token) == self.digest else None


def _table_token(directors_key: str, seed: str) -> str:
    return f"{TABLE}_{hmac.new(directors_key.encode(), seed.encode(), sha256).hexdigest()[:40]}"


def digest_of(token: str) -> str | None:
    """The token's hash, or None if the token doesn't have the form of a league key."""
    return sha256(token.encode()).hexdigest() if _KEY_PATTERN.fullmatch(token) else None


def find(db: sa.Connection, league_id: str, digest: str | None) -> Key | None:
    if digest is None:
        return None
    row = db.execute(KEYS.select().filter_by(league=league_id, digest=digest)).first()
    return Key(row.kind, row.name, orjson.loads(row.players)) if row else None


def is_valid(db: sa.Connection, digest: str) -> bool:
    """Whether the key belongs to any league that hasn't been deleted."""
    query = sa.select(KEYS.c.kind).join(LEAGUES).where(KEYS.c.digest == digest)
    return db.scalar(query.where(LEAGUES.c.deleted.is_(None))) is not None


def issue(db: sa.Connection, league_id: str, kind: str) -> str:
    """Create the director's key or the scorer's, replacing the old one."""
    db.execute(KEYS.delete().filter_by(league=league_id, kind=kind))
    token = f"{kind}_{secrets.token_hex(20)}"
    db.execute(KEYS.insert().values(digest=digest_of(token), league=league_id, kind=kind, name=""))
    return token


def issue_for_table(
    db: sa.Connection, league_id: str, name: str, players: Sequence[str], directors_key: str
) -> str:
    """Create a table's key, replacing any for the same match. Raises `Refusal`."""
    table = {"league": league_id, "kind": TABLE}
    db.execute(KEYS.delete().filter_by(name=name, **table))
    count = db.scalar(sa.select(sa.func.count()).select_from(KEYS).filter_by(**table))
    if (count or 0) >= limits.LEAGUE_TABLE_KEYS:
        raise Refusal("too_large", fault("league_full", of="keys", most=limits.LEAGUE_TABLE_KEYS))
    token = _table_token(directors_key, seed := secrets.token_hex(16))
    row = {"digest": digest_of(token), "name": name, "seed": seed}
    db.execute(KEYS.insert().values(players=orjson.dumps(players).decode(), **table, **row))
    return token


def remove_table(db: sa.Connection, league_id: str, name: str) -> None:
    db.execute(KEYS.delete().filter_by(league=league_id, kind=TABLE, name=name))


def tables(db: sa.Connection, league_id: str, name: str | None = None) -> list[TableKey]:
    """The tables' keys in order of name, or only the key for that match."""
    query = KEYS.select().filter_by(league=league_id, kind=TABLE).order_by(KEYS.c.name)
    rows = db.execute(query if name is None else query.filter_by(name=name))
    return [TableKey(row.name, orjson.loads(row.players), row.digest, row.seed) for row in rows]


def set_players(db: sa.Connection, league_id: str, name: str, players: Sequence[str]) -> TableKey:
    """Raises `Refusal` if that match has no key."""
    update = KEYS.update().filter_by(league=league_id, kind=TABLE, name=name)
    if not db.execute(update.values(players=orjson.dumps(players).decode())).rowcount:
        raise Refusal("not_found", fault("no_such_table", name=name))
    return tables(db, league_id, name)[0]
