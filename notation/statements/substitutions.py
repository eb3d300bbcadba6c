"""Follow who is at the table in a log or a sheet, as substitutes come and go."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from notation.statements.keywords import FIGURES, PILES, PLAYER, PLAYERS
from schemas import limits, spelling
from schemas.problems import Unreadable, brief, fault
from schemas.spelling import name_key


class Comings:
    """Someone who first appears as a substitute wasn't there before, even if they are listed.

    So a table that was worked out may yet lose a name, and its list is changed where it stands.
    """

    def __init__(self, listed: Sequence[str] = ()) -> None:
        self.opening = self.now = list(listed)
        self._tables = [self.opening]
        self._yet_to_appear = {*map(name_key, listed)}
        self._replaced_by: dict[str, str] = {}

    def leave_behind(self, hand: Mapping[str, Any]) -> None:
        """Whoever an earlier hand names was there for it."""
        if self._yet_to_appear:
            self._yet_to_appear.difference_update(map(name_key, _named_in(hand)))

    def sit_down(self, names: Sequence[str]) -> list[str]:
        """Those who join a table that nobody leaves. Any other new name may be misspelt."""
        there = {*map(name_key, self.now)}
        self._yet_to_appear -= there
        self.now = list(names)
        nobody_leaves = there <= {*map(name_key, names)}
        return [name for name in names if nobody_leaves and name_key(name) not in there]

    def substitute(self, new: str, old: str) -> bool:
        """Whether `new` is listed, and is now taken not to have been there before."""
        if len(self.now) > limits.PEOPLE:
            raise Unreadable(fault("too_many_people", found=len(self.now), most=limits.PEOPLE))
        keys, coming, going = [*map(name_key, self.now)], name_key(new), name_key(old)
        if going not in keys:
            if coming in keys and self._replaced_by.get(going) == coming:
                return False  # said again, as when a column is filled down
            raise Unreadable(fault("not_at_table", name=brief(old), table=tuple(self.now)))
        if coming == going:
            raise Unreadable(fault("not_a_substitute", found=brief(new)))
        places = zip(self.now, keys, strict=True)
        self.now = [new if key == going else name for name, key in places if key != coming]
        if late := coming in self._yet_to_appear:
            for table in self._tables:
                table[:] = [name for name in table if name_key(name) != coming]
        self._tables.append(self.now)
        self._replaced_by[going] = coming
        self._yet_to_appear -= {coming, going}
        return late


def _named_in(hand: Mapping[str, Any]) -> Iterator[str]:
    for field, value in hand.items():
        if field in PLAYER:
            yield value
        elif field in PLAYERS and field != "players":
            yield from value
        elif field == "bids" and isinstance(value, list):
            yield from (bid["player"] for bid in value if isinstance(bid, dict))
        elif field in FIGURES or field in PILES:
            empty = (
                name
                for name, text in value.items()
                if text in ("", "0") or spelling.is_nothing(text)
            )
            yield from value.keys() - empty
