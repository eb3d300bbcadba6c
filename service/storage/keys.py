"""Keys: bearer tokens that are good for one league, and of which only a hash is kept."""

import re
import secrets
from hashlib import sha256
from typing import NamedTuple

import sqlalchemy as sa

from schemas import limits
from schemas.league_requests import KINDS_OF_KEY, TABLE
from schemas.problems import Refusal, fault
from service.storage.schema import KEYS, LEAGUES

# With 160 random bits, a slow or salted hash would add nothing.
_FORM = re.compile(rf"(?:{'|'.join(KINDS_OF_KEY)})_[0-9a-f]{{40}}")


class Key(NamedTuple):
    kind: str
    name: str  # of a table's match


def digest_of(token: str) -> str | None:
    """None if it is no league's key."""
    return sha256(token.encode()).hexdigest() if _FORM.fullmatch(token) else None


def find(db: sa.Connection, league_id: str, digest: str | None) -> Key | None:
    if digest is None:
        return None
    its = sa.select(KEYS.c.kind, KEYS.c.name).filter_by(league=league_id, digest=digest)
    return Key(*row) if (row := db.execute(its).first()) else None


def is_good(db: sa.Connection, digest: str) -> bool:
    """Whether it is the key of any league that hasn't been deleted."""
    its = sa.select(KEYS.c.kind).join(LEAGUES).where(KEYS.c.digest == digest)
    return db.scalar(its.where(LEAGUES.c.deleted.is_(None))) is not None


def issue(db: sa.Connection, league_id: str, kind: str, name: str = "") -> str:
    """It takes the place of any other like it. Raises `Refusal`."""
    db.execute(KEYS.delete().filter_by(league=league_id, kind=kind, name=name))
    others = sa.select(sa.func.count()).select_from(KEYS).filter_by(league=league_id, kind=TABLE)
    if kind == TABLE and (db.scalar(others) or 0) >= limits.LEAGUE_TABLE_KEYS:
        raise Refusal("too_large", fault("league_full", of="keys", most=limits.LEAGUE_TABLE_KEYS))
    token = f"{kind}_{secrets.token_hex(20)}"
    db.execute(
        KEYS.insert().values(digest=digest_of(token), league=league_id, kind=kind, name=name)
    )
    return token
