"""Follow who is at the table in a log or a sheet, as substitutes come and go."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from notation.statements.keywords import FIGURES, PILES, PLAYER, PLAYERS
from schemas import limits, spelling
from schemas.problems import Unreadable, fault, shorten
from schemas.spelling import name_key


class Substitutions:
    """Tracks the line-up. A listed player first seen as a substitute was absent until then.

    Their name is then removed from the earlier line-ups in place, as the draft holds those lists.
    """

    def __init__(self, listed: Sequence[str] = ()) -> None:
        self.starters = self.at_table = list(listed)
        self._line_ups = [self.starters]
        self._yet_to_appear = {*map(name_key, listed)}
        self._replaced_by: dict[str, str] = {}

    def note_present(self, hand: Mapping[str, Any]) -> None:
        """Note that everyone whom a finished hand names was at the table for it."""
        if self._yet_to_appear:
            self._yet_to_appear.difference_update(map(name_key, _named_in(hand)))

    def set_players(self, names: Sequence[str]) -> list[str]:
        """Set who is at the table, and return any newcomers.

        Returns [] if anyone leaves, since a new name may then be a misspelling of the old one.
        """
        present = {*map(name_key, self.at_table)}
        self._yet_to_appear -= present
        self.at_table = list(names)
        nobody_leaves = present <= {*map(name_key, names)}
        return [name for name in names if nobody_leaves and name_key(name) not in present]

    def substitute(self, new: str, old: str) -> bool:
        """Returns True if `new` is a listed player who is now taken to have arrived late."""
        if len(self.at_table) > limits.PEOPLE:
            raise Unreadable(fault("too_many_people", found=len(self.at_table), most=limits.PEOPLE))
        keys, coming, going = [*map(name_key, self.at_table)], name_key(new), name_key(old)
        if going not in keys:
            if coming in keys and self._replaced_by.get(going) == coming:
                return False  # a repeat, as when a column is filled down
            raise Unreadable(fault("not_at_table", name=shorten(old), table=tuple(self.at_table)))
        if coming == going:
            raise Unreadable(fault("not_a_substitute", found=shorten(new)))
        seated = zip(self.at_table, keys, strict=True)
        self.at_table = [new if key == going else name for name, key in seated if key != coming]
        if is_late := coming in self._yet_to_appear:
            for line_up in self._line_ups:
                line_up[:] = [name for name in line_up if name_key(name) != coming]
        self._line_ups.append(self.at_table)
        self._replaced_by[going] = coming
        self._yet_to_appear -= {coming, going}
        return is_late


def _named_in(hand: Mapping[str, Any]) -> Iterator[str]:
    for field, value in hand.items():
        if field in PLAYER:
            yield value
        elif field in PLAYERS and field != "players":
            yield from value
        elif field == "bids" and isinstance(value, list):
            yield from (bid["player"] for bid in value if isinstance(bid, dict))
        elif field in FIGURES or field in PILES:
            for name, text in value.items():
                if text not in ("", "0") and not spelling.is_nothing(text):
                    yield name
