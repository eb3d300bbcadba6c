"""Scan the worksheets of an xlsx file for their layouts."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from notation.workbooks.layouts import PLAIN, STORED_ZERO, UNCALCULATED, Archive, Attributes, Layout

BOOK = "xl/workbook.xml"
_STRINGS = "xl/sharedStrings.xml"
_TRUE = ("1", "true")
_CELL = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]+)")


def scan(archive: Archive) -> Iterator[Layout]:
    links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    targets = {link["Id"]: posixpath.join("/xl", link["Target"]) for link in links}
    calculation = _elements(archive, BOOK, "calcPr")
    never_calculated = any(settings.get("fullCalcOnLoad") in _TRUE for settings in calculation)
    lengths = _shared_string_lengths(archive)
    for sheet in _elements(archive, BOOK, "sheet"):
        link = next((value for key, value in sheet.items() if key.endswith(":id")), "")
        path = posixpath.normpath(targets.get(link, "")).lstrip("/")
        scanner = _Scanner(Layout(sheet["name"]), lengths, never_calculated)
        if archive.has(path):
            archive.parse(path, scanner.start, scanner.end, scanner.text)
        yield scanner.layout


def _elements(archive: Archive, name: str, wanted: str) -> list[Attributes]:
    elements: list[Attributes] = []
    archive.parse(name, lambda tag, attrs: elements.append(attrs) if tag == wanted else None)
    return elements


def _shared_string_lengths(archive: Archive) -> list[int]:
    lengths = [0]  # for any text before the first string

    def add(text: str) -> None:
        lengths[-1] += len(text)

    if archive.has(_STRINGS):
        archive.parse(_STRINGS, lambda tag, _: lengths.append(0) if tag == "si" else None, text=add)
    return lengths[1:]


def _position(reference: str) -> tuple[int, int]:
    if not (match := _CELL.fullmatch(reference)):
        raise ValueError(reference)
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]) - 1, column - 1


class _Scanner:
    def __init__(self, layout: Layout, lengths: Sequence[int], never_calculated: bool) -> None:
        self.layout, self.lengths, self.never_calculated = layout, lengths, never_calculated
        self.row = self.column = -1
        self.kind, self.value = "", ""
        self.in_value = self.has_formula = self.is_filled = False

    def start(self, tag: str, attrs: Attributes) -> None:
        self.in_value = tag == "v"
        if tag == "c":  # a cell
            following = self.row, self.column + 1
            self.row, self.column = _position(attrs["r"]) if "r" in attrs else following
            self.kind, self.value = attrs.get("t", "n"), ""
            self.has_formula = self.is_filled = False
        elif tag in ("v", "is", "f"):  # a value, an inline string or a formula
            self.is_filled, self.has_formula = True, self.has_formula or tag == "f"
        elif tag == "row":
            self.row, self.column = int(float(attrs.get("r", self.row + 2))) - 1, -1
            if attrs.get("hidden") in _TRUE:
                self.layout.hidden_rows.add(self.row)
        elif tag == "col" and attrs.get("hidden") in _TRUE:
            self.layout.hide_columns(int(attrs["min"]) - 1, int(attrs["max"]))
        elif tag == "mergeCell" and len(corners := _CELL.findall(attrs.get("ref", ""))) == 2:
            (top, left), (bottom, right) = (_position("".join(corner)) for corner in corners)
            self.layout.merged.append((range(top, bottom + 1), range(left, right + 1)))

    def text(self, text: str) -> None:
        if self.in_value:
            self.value += text

    def end(self, tag: str) -> None:
        self.in_value = False
        if tag != "c" or not self.is_filled:
            return
        position, value = (self.row, self.column), self.value.strip()
        self.layout.extend_to(self.row + 1, self.column + 1)
        if self.kind == "s":  # the value is an index into the shared strings
            self.layout.characters += self.lengths[int(value)] if value else 0
        elif self.kind == "e" and value:  # an error, such as #REF!
            self.layout.overrides[position] = PLAIN + value
        elif self.has_formula and not value and self.kind != "str":
            self.layout.overrides[position] = UNCALCULATED + "=?"
        elif self.has_formula and value == "0" and self.never_calculated:
            self.layout.overrides[position] = STORED_ZERO + value
