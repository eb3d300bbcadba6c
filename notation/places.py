"""A file's plain data, with the line or cell that each part of it came from."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from referee.facts import Notice
from referee.record import Path
from schemas import spelling
from schemas.problems import Fault, fault, pointer
from schemas.questions import Question

# These faults ask for a missing field in the terms of a log or a sheet, not those of JSON.
_MISSING = {"game": fault("game_not_named"), "players": fault("players_not_named")}


class Place(NamedTuple):
    line: int
    cell: str | None = None

    def is_after(self, other: "Place") -> bool:
        """Whether it is on a later line, or further right on the same line."""
        cell, other_cell = self.cell or "", other.cell or ""
        return (self.line, len(cell), cell) > (other.line, len(other_cell), other_cell)

    def as_fields(self) -> dict[str, Any]:
        return {"line": self.line} if self.cell is None else self._asdict()


class Assumption(NamedTuple):
    """A notice about how a file was read. It may concern a cell that is not in the record."""

    fact: Notice
    place: Place
    hand: int | None = None  # the index of the hand concerned


class Source(NamedTuple):
    format: str  # json, log, csv, xlsx, ods or xls
    data: Any
    text: str = ""
    places: Mapping[Path, Place] | None = None
    syntax_faults: Sequence[Fault] = ()  # the faults in lines or cells that couldn't be understood
    notices: Sequence[Assumption] = ()
    default_options: Sequence[str] = ()  # the options that came from outside the file
    has_running_totals: bool = False
    questions: Sequence[Question] = ()  # about a stored file that counts although they are open

    def locate(self, path: Path) -> dict[str, Any]:
        """The `pointer`, or the `line` and `cell`, of the path or of its nearest parent."""
        path = self.as_written(path)
        if self.places is None:
            return {"pointer": pointer(path)}
        return self.place(path).as_fields()

    def locate_fault(self, problem: Fault) -> Fault:
        """Give a fault in the plain data its place in the file, or in the query."""
        path = problem.path
        if path[:1] == ("options",) and path[1:2] and path[1] in self.default_options:
            return replace(problem, path=path[1:2]).in_query("options")
        if self.places is None:
            return problem
        if path and path[0] not in self.data:
            problem = _MISSING.get(str(path[0]), problem)
        return problem.on(*self.place(path))

    def place(self, path: Path) -> Place:  # falls back on the nearest parent that has a place
        places = self.places or {}
        return next(places[path[:n]] for n in range(len(path), -1, -1) if path[:n] in places)

    def as_written(self, path: Path) -> Path:
        """The path with names as the file spells them, cut short where the plain data ends."""
        node, steps = self.data, []
        for step in path:
            key = step
            if isinstance(node, dict) and isinstance(step, str) and step not in node:
                wanted = spelling.name_key(step)
                key = next((name for name in node if spelling.name_key(name) == wanted), step)
            in_list = isinstance(node, list) and isinstance(key, int) and key < len(node)
            if not in_list and not (isinstance(node, dict) and key in node):
                break
            steps.append(key)
            node = node[key]
        return tuple(steps)
