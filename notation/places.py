"""A file as plain data, with the way back from a part of the record to its place in the file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from referee.facts import Notice
from referee.record import Path
from schemas import spelling
from schemas.problems import Fault, fault, pointer

# What is missing from a log or a sheet is asked for in its own terms.
_MISSING = {
    "game": fault("game_not_named"),
    "players": fault("players_not_named"),
}


class Place(NamedTuple):
    line: int
    cell: str | None = None

    def as_fields(self) -> dict[str, Any]:
        return {"line": self.line} if self.cell is None else self._asdict()


class Assumption(NamedTuple):
    """A notice of the reading. It may be about something that is no part of the record."""

    fact: Notice
    place: Place
    hand: int | None = None  # its index


class Source(NamedTuple):
    format: str  # json, log, csv, xlsx, ods or xls
    data: Any
    text: str = ""
    places: Mapping[Path, Place] | None = None
    unread: Sequence[Fault] = ()  # of the lines or cells that couldn't be understood
    notices: Sequence[Assumption] = ()
    borrowed: Sequence[str] = ()  # the options that came from outside the file
    or_else: "Callable[[], Source] | None" = None  # a plainer reading, if this one is refused

    def locate(self, path: Path) -> dict[str, Any]:
        """The `pointer`, or the `line` and `cell`, of the nearest thing that the file has."""
        path = self.as_written(path)
        if self.places is None:
            return {"pointer": pointer(path)}
        return self.place(path).as_fields()

    def placed(self, found: Fault) -> Fault:
        """A fault in the plain data, at its place in the file."""
        path = found.path
        if path[:1] == ("options",) and path[1:2] and path[1] in self.borrowed:
            return replace(found, path=path[1:2]).in_query("options")
        if self.places is None:
            return found
        if path and path[0] not in self.data:
            found = _MISSING.get(str(path[0]), found)
        return found.on(*self.place(path))

    def place(self, path: Path) -> Place:
        places = self.places or {}
        return next(places[path[:n]] for n in range(len(path), -1, -1) if path[:n] in places)

    def as_written(self, path: Path) -> Path:
        """The path with names as the file spells them, cut short where the file has only text."""
        node, found = self.data, []
        for step in path:
            key = step
            if isinstance(node, dict) and isinstance(step, str) and step not in node:
                wanted = spelling.name_key(step)
                key = next((name for name in node if spelling.name_key(name) == wanted), step)
            in_list = isinstance(node, list) and isinstance(key, int) and key < len(node)
            if not in_list and not (isinstance(node, dict) and key in node):
                break
            found.append(key)
            node = node[key]
        return tuple(found)
