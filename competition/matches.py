"""The matches that a season is made from."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from competition import summaries
from competition.players import Player
from competition.summaries import Summary


class Stored(NamedTuple):
    """What a stored league knows about a file, besides what is in it."""

    added: date
    saved: date  # the day of its latest version
    is_live: bool = False  # whether it was saved as it was played, so on the day that it was added
    predates_checks: bool = False  # if so, it counts even while it is a likely copy, or is short
    earlier_keys: Collection[str] = ()  # the copy keys of the matches that it has replaced
    was_replaced: bool = False  # whether its file has several versions


class PackedMatch(NamedTuple):
    """One match's packed summary, and the file that the match came from."""

    file_index: int  # the file's position in the batch or league, from 0
    file: str | None
    packed: bytes
    stored: Stored | None = None

    def location(self, summary: Summary | None = None) -> dict[str, Any]:
        file = {} if self.file is None else {"file": self.file}
        fields = (summary or summaries.unpack(self.packed)).match_fields
        return {"index": self.file_index, **file, **fields}


class CountedMatch(NamedTuple):
    match: PackedMatch
    players: Sequence[Player]
    is_provisional: bool
    date: str | None  # as written, in the match or else in the name of its worksheet or file
    time: str
    labels: Mapping[str, str]  # as in its summary, with that date

    @property
    def summary(self) -> Summary:
        return summaries.unpack(self.match.packed)
