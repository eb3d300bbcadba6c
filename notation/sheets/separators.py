"""Tell a sheet from a log, by what separates its cells."""

import re
from collections.abc import Sequence

from notation.logs.reader import HAND, LINE_END
from notation.sheets import cells
from notation.sheets.grids import SEP_LINE
from notation.statements import phrases
from notation.statements.keywords import IDS, keyword
from schemas import limits, spelling
from schemas.problems import Refusal, fault

_HEADER_WITHIN = 200


def find(text: str) -> str | None:
    """What separates this text's cells, or None if it isn't a sheet. Raises `Refusal`."""
    if declared := SEP_LINE.match(text):
        return declared[1]
    likely, lines = None, []
    for line in LINE_END.split(text, _HEADER_WITHIN)[:_HEADER_WITHIN]:
        lines.append(head := line[: limits.TEXT_LENGTH].strip(" "))
        if HAND.fullmatch(spelling.plain(head)):
            return None
        for mark in ",;\t":
            parts = _split(head.strip(), mark)
            in_log = head.lstrip().startswith("#") or re.search("[:：].", parts[0])
            if not in_log and cells.is_header(parts):
                return mark
            if parts[1:] and spelling.plain(parts[0]) in ("game", "players"):
                likely = mark
    return likely or _of_a_grid([line for line in lines if _is_no_statement(line)])


def _split(line: str, mark: str) -> list[str]:
    return [part.strip(' "') for part in line.split(mark)]


def _is_no_statement(line: str) -> bool:
    label, *rest = phrases.at_colon(line.strip())
    is_known = keyword(label) or spelling.plain(label) == IDS.lower()
    return bool(label) and not label.startswith(("# ", "＃")) and not (rest and is_known)


def _is_a_row(parts: Sequence[str]) -> bool:
    """Not a trick, though it may have a column of aces."""
    has_figures = any(map(cells.is_figure, parts[1:]))
    return has_figures or not any(map(cells.is_card, " ".join(parts).split()))


def _of_a_grid(lines: Sequence[str]) -> str | None:
    """For a text with no header beyond doubt, if most of its lines are rows."""

    def rows(mark: str) -> int:
        return sum(_is_a_row(_split(line, mark)) for line in lines if mark in line)

    def is_grid(found: int) -> bool:
        return found >= 2 and found * 2 > len(lines)

    # A comma comes last, as it also stands within figures and names.
    mark = max("\t;|,", key=rows)
    if is_grid(rows(mark)) and any(cells.is_entry(p) for one in lines for p in _split(one, mark)):
        return mark
    if is_grid(sum(sum(map(cells.is_figure, line.split())) > 1 for line in lines) + 1):
        raise Refusal("bad_syntax", fault("grid_unseparated").on(1))
    return None
