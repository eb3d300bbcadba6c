"""Follow who is at the table in a log or a sheet, as substitutes come and go."""

from collections.abc import Sequence

from schemas.problems import Unreadable, brief, fault
from schemas.spelling import name_key


class Comings:
    """Someone who first appears as a substitute wasn't there before, even if they are listed.

    So a table that was worked out may yet lose a name, and its list is changed where it stands.
    """

    def __init__(self, listed: Sequence[str] = ()) -> None:
        self.opening = self.now = list(listed)
        self._tables = [self.opening]
        self._appeared: set[str] = set()
        self._replaced_by: dict[str, str] = {}

    def appear(self, names: Sequence[str]) -> None:
        self._appeared.update(map(name_key, names))

    def sit_down(self, names: Sequence[str]) -> None:
        self.appear(names)
        self.now = list(names)

    def substitute(self, new: str, old: str) -> None:
        keys, coming, going = [*map(name_key, self.now)], name_key(new), name_key(old)
        if going not in keys:
            if coming in keys and self._replaced_by.get(going) == coming:
                return  # said again, as when a column is filled down
            raise Unreadable(fault("not_at_table", name=brief(old), table=tuple(self.now)))
        if coming == going:
            raise Unreadable(fault("not_a_substitute", found=brief(new)))
        places = zip(self.now, keys, strict=True)
        self.now = [new if key == going else name for name, key in places if key != coming]
        if coming not in self._appeared:
            for table in self._tables:
                table[:] = [name for name in table if name_key(name) != coming]
        self._tables.append(self.now)
        self._replaced_by[going] = coming
        self.appear([new, old])
