"""What a worksheet has besides its values, and what reading it will cost.

calamine reads values well. But it turns an error into an empty cell, says nothing of formulas or
hidden rows, and would spend gigabytes on a small file. So each worksheet is surveyed first.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias
from xml.parsers import expat
from zipfile import ZipFile

from schemas import limits
from schemas.problems import Refusal, fault

At: TypeAlias = tuple[int, int]  # a row and a column, from 0
Attributes: TypeAlias = dict[str, str]

# A step is the work of one XML element.
STEPS_A_ROW, STEPS_A_CELL, CHARACTERS_A_STEP = 10, 5, 3
_STEPS_A_BYTE = 10
# The parser keeps each name that it meets. No spreadsheet comes near either of these.
_MOST_NAMES, _CHUNK = 2_000, 1 << 19
_LONG_TAG = re.compile(rb"<[^<]{%d}" % _CHUNK)


@dataclass
class Survey:
    title: str
    hidden: bool = False
    height: int = 0
    width: int = 0
    instead: dict[At, str] = field(default_factory=dict)  # of the values that are read
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merged: list[tuple[range, range]] = field(default_factory=list)  # rows, and columns
    values: Iterable[Sequence[Any]] = ()  # by row, from A1

    def reach(self, height: int, width: int) -> None:
        self.height, self.width = max(self.height, height), max(self.width, width)

    def hide_columns(self, first: int, end: int) -> None:
        self.hidden_columns.update(range(max(first, 0), min(end, limits.SHEET_COLUMNS)))


class Budget:
    """For a whole workbook. One text can fill many cells, and one cell can be far off."""

    def __init__(self, size: int) -> None:
        """`size` is the file's, in bytes."""
        self._cells = self._characters = self._unpacked = 0
        self._steps_left = limits.WORKBOOK_STEPS + _STEPS_A_BYTE * size

    def take(self, steps: int) -> None:
        """A file can pack a thousand times as much as any spreadsheet does."""
        self._steps_left -= steps
        if self._steps_left < 0:
            raise _too_dense()

    def spend(self, cells: int = 0, characters: int = 0, unpacked: int = 0) -> None:
        self._cells += cells
        self._characters += characters
        self._unpacked += unpacked
        if self._cells > limits.WORKBOOK_CELLS:
            raise Refusal("too_large", fault("workbook_too_wide"))
        if max(self._characters, self._unpacked) > limits.WORKBOOK_BYTES:
            raise Refusal("too_large", fault("workbook_too_large", most=limits.WORKBOOK_BYTES))


class Parts:
    """The XML files in a workbook's archive."""

    def __init__(self, archive: ZipFile, budget: Budget) -> None:
        self._archive, self._budget = archive, budget
        self._names = {name.lower().replace("\\", "/"): name for name in archive.namelist()}

    def has(self, name: str) -> bool:
        return name.lower() in self._names

    def _content(self, name: str) -> bytes:
        content = self._archive.read(self._names[name.lower()])
        if _LONG_TAG.search(content):
            raise _too_dense()
        return content

    def weigh(self, name: str) -> None:
        """For a part that only calamine reads, and keeps, however large the file is."""
        if self.has(name):
            Budget(0).take(_elements_in(self._content(name)))

    def walk(
        self,
        name: str,
        opens: Callable[[str, Attributes], None],
        closes: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Tags come without their prefixes, so that Strict OOXML looks like any other."""
        content = self._content(name)
        self._budget.spend(unpacked=len(content))
        self._budget.take(_elements_in(content))
        names: dict[str, str] = {}
        parser = expat.ParserCreate(intern=names)
        parser.buffer_text = True
        parser.EntityDeclHandler = _refuse_entity
        parser.StartElementHandler = lambda tag, given: opens(tag.rpartition(":")[2], given)
        if closes:
            parser.EndElementHandler = lambda tag: closes(tag.rpartition(":")[2])
        parser.CharacterDataHandler = text
        for at in range(0, len(content), _CHUNK):
            parser.Parse(content[at : at + _CHUNK], False)
            if len(names) > _MOST_NAMES:
                raise _too_dense()
        parser.Parse(b"", True)


def _too_dense() -> Refusal:
    return Refusal("too_large", fault("workbook_too_dense"))


def _elements_in(content: bytes) -> int:
    return content.count(b"<") - content.count(b"</")


def _refuse_entity(*_: object) -> None:
    raise ValueError("No workbook declares entities, and an XML bomb does.")
