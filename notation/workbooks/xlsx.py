"""Survey the worksheets of an xlsx file."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from notation.sheets.grids import StoredZero, Uncalculated
from notation.workbooks.surveys import At, Attributes, Budget, Parts, Survey

BOOK = "xl/workbook.xml"
_STRINGS = "xl/sharedStrings.xml"
_TRUE = ("1", "true")
_CELL = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]+)")


def survey(parts: Parts, budget: Budget) -> Iterator[Survey]:
    parts.weigh("xl/styles.xml")
    links = _elements(parts, "xl/_rels/workbook.xml.rels", "Relationship")
    targets = {link["Id"]: posixpath.join("/xl", link["Target"]) for link in links}
    never_calculated = any(
        settings.get("fullCalcOnLoad") in _TRUE for settings in _elements(parts, BOOK, "calcPr")
    )
    lengths = _string_lengths(parts)
    for sheet in _elements(parts, BOOK, "sheet"):
        link = next((value for key, value in sheet.items() if key.endswith(":id")), "")
        path = posixpath.normpath(targets.get(link, "")).lstrip("/")
        surveyor = _Surveyor(Survey(sheet["name"]), budget, lengths, never_calculated)
        if parts.has(path):
            parts.walk(path, surveyor.opens, surveyor.closes, surveyor.text)
        yield surveyor.found


def _elements(parts: Parts, name: str, wanted: str) -> list[Attributes]:
    found: list[Attributes] = []
    parts.walk(name, lambda tag, given: found.append(given) if tag == wanted else None)
    return found


def _string_lengths(parts: Parts) -> list[int]:
    lengths = [0]  # of what comes before the first

    def add(text: str) -> None:
        lengths[-1] += len(text)

    if parts.has(_STRINGS):
        parts.walk(_STRINGS, lambda tag, _: lengths.append(0) if tag == "si" else None, text=add)
    return lengths[1:]


def _at(reference: str) -> At:
    if not (found := _CELL.fullmatch(reference)):
        raise ValueError(reference)
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1


class _Surveyor:
    def __init__(
        self, found: Survey, budget: Budget, lengths: Sequence[int], never_calculated: bool
    ) -> None:
        self.found, self.budget = found, budget
        self.lengths, self.never_calculated = lengths, never_calculated
        self.row = self.column = -1
        self.kind, self.value = "", ""
        self.in_value = self.has_formula = self.is_filled = False

    def opens(self, tag: str, given: Attributes) -> None:
        self.in_value = tag == "v"
        if tag == "c":
            self.row, self.column = _at(given["r"]) if "r" in given else (self.row, self.column + 1)
            self.kind, self.value = given.get("t", "n"), ""
            self.has_formula = self.is_filled = False
        elif tag in ("v", "is", "f"):
            self.is_filled, self.has_formula = True, self.has_formula or tag == "f"
        elif tag == "row":
            self.row, self.column = int(float(given.get("r", self.row + 2))) - 1, -1
            if given.get("hidden") in _TRUE:
                self.found.hidden_rows.add(self.row)
        elif tag == "col" and given.get("hidden") in _TRUE:
            self.found.hide_columns(int(given["min"]) - 1, int(given["max"]))
        elif tag == "mergeCell" and len(corners := _CELL.findall(given.get("ref", ""))) == 2:
            (top, left), (bottom, right) = (_at("".join(corner)) for corner in corners)
            self.found.merged.append((range(top, bottom + 1), range(left, right + 1)))

    def text(self, text: str) -> None:
        if self.in_value:
            self.value += text

    def closes(self, tag: str) -> None:
        self.in_value = False
        if tag != "c" or not self.is_filled:
            return
        at, value = (self.row, self.column), self.value.strip()
        self.found.reach(self.row + 1, self.column + 1)
        if self.kind == "s":
            self.budget.spend(characters=self.lengths[int(value)] if value else 0)
        elif self.kind == "e" and value:
            self.found.instead[at] = value
        elif self.has_formula and not value and self.kind != "str":
            self.found.instead[at] = Uncalculated("=?")
        elif self.has_formula and value == "0" and self.never_calculated:
            self.found.instead[at] = StoredZero(value)
