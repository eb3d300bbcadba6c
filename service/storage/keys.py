"""Issue and look up league keys. A key is a bearer token, and only its hash is stored."""

import re
import secrets
from hashlib import sha256
from typing import NamedTuple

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


def digest_of(token: str) -> str | None:
    """The token's hash, or None if the token doesn't have the form of a league key."""
    return sha256(token.encode()).hexdigest() if _KEY_PATTERN.fullmatch(token) else None


def find(db: sa.Connection, league_id: str, digest: str | None) -> Key | None:
    if digest is None:
        return None
    query = sa.select(KEYS.c.kind, KEYS.c.name).filter_by(league=league_id, digest=digest)
    return Key(*row) if (row := db.execute(query).first()) else None


def is_valid(db: sa.Connection, digest: str) -> bool:
    """Whether the key belongs to any league that hasn't been deleted."""
    query = sa.select(KEYS.c.kind).join(LEAGUES).where(KEYS.c.digest == digest)
    return db.scalar(query.where(LEAGUES.c.deleted.is_(None))) is not None


def issue(db: sa.Connection, league_id: str, kind: str, name: str = "") -> str:
    """Create a key, replacing any key of the same kind and name. Raises `Refusal`."""
    db.execute(KEYS.delete().filter_by(league=league_id, kind=kind, name=name))
    count = sa.select(sa.func.count()).select_from(KEYS).filter_by(league=league_id, kind=TABLE)
    if kind == TABLE and (db.scalar(count) or 0) >= limits.LEAGUE_TABLE_KEYS:
        raise Refusal("too_large", fault("league_full", of="keys", most=limits.LEAGUE_TABLE_KEYS))
    token = f"{kind}_{secrets.token_hex(20)}"
    row = {"digest": digest_of(token), "league": league_id, "kind": kind, "name": name}
    db.execute(KEYS.insert().values(row))
    return token
