"""What a worksheet has besides its values, and the tools that the formats' readers share.

calamine reads values well, but it turns an error into an empty cell, and reports no formulas or
hidden rows. So a worksheet's XML is scanned for those first.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias
from xml.parsers import expat
from zipfile import ZipFile

from schemas import limits

Attributes: TypeAlias = dict[str, str]
# The child process puts one of these marks before each cell's text, to give the cell's kind.
PLAIN, HIDDEN, COVERED, UNCALCULATED, STORED_ZERO = "P", "H", "C", "U", "Z"
OVER_A_LIMIT = 124  # the exit status of a child process that ran out of time or memory


class Refused(Exception):
    """Carries the code of a fault, which the parent process turns into a `Refusal`."""


@dataclass
class Layout:
    title: str
    hidden: bool = False
    height: int = 0
    width: int = 0
    cells: int = 0
    characters: int = 0  # counted before the values are read, as one text can fill many cells
    # Marked text to use in place of a value, by row and column from 0.
    overrides: dict[tuple[int, int], str] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merged: list[tuple[range, range]] = field(default_factory=list)  # rows and columns
    values: Iterable[Sequence[Any]] = ()  # by row, from A1

    def extend_to(self, height: int, width: int) -> None:
        self.height, self.width = max(self.height, height), max(self.width, width)
        self.cells = self.height * self.width

    def hide_columns(self, first: int, end: int) -> None:
        self.hidden_columns.update(range(max(first, 0), min(end, limits.SHEET_COLUMNS)))


class Archive:
    """The XML files in an xlsx or ods file."""

    def __init__(self, packed: ZipFile) -> None:
        self._packed = packed
        self._names = {name.lower().replace("\\", "/"): name for name in packed.namelist()}

    def has(self, name: str) -> bool:
        return name.lower() in self._names

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """The callbacks get tags without prefixes, so that Strict OOXML looks like any other."""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.EntityDeclHandler = _refuse_entity
        parser.StartElementHandler = lambda tag, attrs: start(tag.rpartition(":")[2], attrs)
        if end:
            parser.EndElementHandler = lambda tag: end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = text
        parser.Parse(self._packed.read(self._names[name.lower()]), True)


def _refuse_entity(*_: object) -> None:
    raise ValueError("Workbooks don't declare XML entities.")
