"""Store the reduced photos of a match's sheet. To change them, hold the league's lock."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, Self

import sqlalchemy as sa

from schemas import limits
from schemas.problems import Refusal, fault
from service.settings import Settings
from service.storage import leagues
from service.storage.leagues import League
from service.storage.schema import FILES, PHOTOS

_SHARE_OF_QUOTA = 0.75  # photos must never leave a league without room for its results


class Photo(NamedTuple):
    id: str
    name: str  # the match's
    version: int  # the match's latest, when the photo was added
    time: int
    sender: str  # the kind of key
    size: int

    @classmethod
    def of(cls, content: bytes, name: str, version: int, time: int, sender: str) -> Self:
        """The same photo of the same match gets the same id, so a request can be repeated."""
        digest = sha256(name.encode() + content).hexdigest()[:16]
        return cls(digest, name, version, time, sender, len(content))

    @property
    def digest(self) -> str:
        """The key of its content among the league's files."""
        return f"photo-{self.id}"


def of_league(db: sa.Connection, league: League, **filters: str) -> list[Photo]:
    query = sa.select(*(PHOTOS.c[name] for name in Photo._fields)).order_by(PHOTOS.c.number)
    return [*map(Photo._make, db.execute(query.filter_by(league=league.id, **filters)))]


def find(db: sa.Connection, league: League, name: str, photo_id: str) -> Photo:
    for photo in of_league(db, league, name=name):
        if photo.id == photo_id:
            return photo
    raise Refusal("not_found", fault("no_such_photo"))


def check_room(league: League, photos: Sequence[Photo], new: Photo, server: Settings) -> None:
    """`photos` are all that the league has. Raises `Refusal`."""
    if (
        len(photos) >= limits.LEAGUE_PHOTOS
        or sum(photo.name == new.name for photo in photos) >= limits.MATCH_PHOTOS
        or league.size + new.size > _SHARE_OF_QUOTA * server.league_mb * limits.MIB
    ):
        raise Refusal("too_large", fault("too_many_photos"))


def add(db: sa.Connection, league: League, photo: Photo, content: bytes, server: Settings) -> None:
    leagues.use_quota(db, leagues.find(db, league.id), server, 0, 0, photo.size)
    last = db.scalar(sa.select(sa.func.max(PHOTOS.c.number)).filter_by(league=league.id))
    db.execute(PHOTOS.insert().values(league=league.id, number=(last or 0) + 1, **photo._asdict()))
    db.execute(FILES.insert().values(league=league.id, digest=photo.digest, content=content))


def remove(db: sa.Connection, league: League, photo: Photo) -> None:
    db.execute(PHOTOS.delete().filter_by(league=league.id, id=photo.id))
    db.execute(FILES.delete().filter_by(league=league.id, digest=photo.digest))
    leagues.add_to_size(db, league, -photo.size)
