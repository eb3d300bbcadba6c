"""Load all that a league has for a match: the file that counts, and the decisions about it."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson
import sqlalchemy as sa

from competition.directing.applying import Penalties
from competition.directing.decisions import Decision
from service.storage import decisions, matches
from service.storage.leagues import League
from service.storage.matches import PackedFile, StoredMatch
from service.storage.read_settings import ReadSettings
from service.usecases.league.league_files import JudgedFile, Overlay


class WholeMatch(NamedTuple):
    stored: StoredMatch
    latest: PackedFile
    counted: PackedFile  # the latest, unless that can't be read and an earlier version could
    decisions: Sequence[Decision]

    @property
    def overlay(self) -> Overlay:
        return Overlay(
            self.decisions, self.stored.state, load_penalties(self.stored.table_penalties)
        )

    def open(self, with_text: bool = False) -> JudgedFile:
        """The file that counts. Call this outside the transaction."""
        return JudgedFile(self.counted.unpack().matches(with_text), self.overlay)


def load(db: sa.Connection, league: League, wanted: Sequence[StoredMatch]) -> list[WholeMatch]:
    latest = matches.files(db, league, [stored.latest for stored in wanted])
    by_name = decisions.of_matches(db, league, [stored.latest.name for stored in wanted])
    return [
        WholeMatch(
            stored,
            file,
            file_of(db, league, stored, stored.fallback) if stored.fallback else file,
            by_name.get(stored.latest.name, []),
        )
        for stored, file in zip(wanted, latest, strict=True)
    ]


def find(db: sa.Connection, league: League, name: str) -> WholeMatch:
    return load(db, league, [matches.find(db, league, name)])[0]


def file_of(db: sa.Connection, league: League, stored: StoredMatch, number: int) -> PackedFile:
    """An earlier version's file, under the house rules that the match has now."""
    (file,) = matches.files(db, league, [matches.version(db, league, stored.latest.name, number)])
    rules = ReadSettings.load(stored.latest.directions).house_rules
    return file._replace(
        directions=ReadSettings.load(file.directions)._replace(house_rules=rules).dump()
    )


def load_penalties(text: str) -> Penalties:
    return Penalties((name, points) for name, points in orjson.loads(text))


def dump_penalties(penalties: Penalties) -> str:
    return orjson.dumps(sorted(penalties.elements())).decode()
