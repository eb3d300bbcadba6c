"""The matches that a season is made from."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from competition import summaries
from competition.events.club import Placement
from competition.players import Player
from competition.summaries import Summary
from notation import dates


class Stored(NamedTuple):
    """What a stored league knows about a file, besides what is in it."""

    added: date
    saved: date  # the day of its latest version
    is_live: bool = False  # whether it was saved as it was played, so on the day that it was added
    predates_checks: bool = False  # if so, it counts even while it is a likely copy, or is short
    earlier_keys: Collection[str] = ()  # the copy keys of the matches that it has replaced
    was_replaced: bool = False  # whether its file has several versions
    number: int = 0  # the file's position in the order of adding, from 1
    is_blank: bool = False  # whether it is an event's table that has sent nothing yet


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
    placement: Placement | None = None

    @property
    def summary(self) -> Summary:
        return summaries.unpack(self.match.packed)


def placed(match: PackedMatch, summary: Summary, placement: Placement | None) -> CountedMatch:
    """Give a match its date and its labels, but no players yet.

    A table of an event has the event's labels. A match with no date takes its event's, or else
    one that is in the name of its worksheet or its file.
    """
    written, labels = summary.date, summary.labels
    if placement:
        written = written or placement.event.date
        labels = placement.labels | dates.comparison_keys(placement.event.date)
    elif not written:
        worksheet = summary.match_fields.get("worksheet", "")
        if written := dates.in_name(worksheet) or dates.in_name(match.file or ""):
            labels = {**labels, **dates.comparison_keys(written)}
    return CountedMatch(match, (), False, written, summary.time, labels, placement)
