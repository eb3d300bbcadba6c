"""Notice a player who is at two tables in one round."""

from collections.abc import Iterator

from competition.matches import CountedMatch
from competition.players import Player

_NAMES_A_ROUND = ("round", "date", "year", "session", "event")


class Rounds:
    def __init__(self) -> None:
        self._seats: dict[tuple[object, ...], CountedMatch] = {}  # by round and player

    def add(self, new: CountedMatch) -> Iterator[tuple[CountedMatch, list[Player]]]:
        """Yield each earlier match of this round at another table, with the players of both."""
        if "round" not in new.labels:
            return
        added = None if new.date else new.match.stored and new.match.stored.added
        event = new.placement and new.placement.event.id  # two events may have one name and date
        round_key = (added, event, *map(new.labels.get, _NAMES_A_ROUND))
        clashes: dict[int, tuple[CountedMatch, list[Player]]] = {}
        for player in new.players:
            earlier = self._seats.setdefault((*round_key, player), new)
            if earlier is not new and not _is_same_table(earlier, new):
                clashes.setdefault(id(earlier), (earlier, []))[1].append(player)
        yield from clashes.values()


def _is_same_table(one: CountedMatch, other: CountedMatch) -> bool:
    if "table" in one.labels and "table" in other.labels:
        return one.labels["table"] == other.labels["table"]
    return set(one.players) == set(other.players)
