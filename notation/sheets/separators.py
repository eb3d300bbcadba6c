"""Tell a sheet from a log, by what separates its cells."""

import re
from collections.abc import Iterator, Sequence

from notation.logs.reader import HAND, LINE_END, hand_number, is_ids
from notation.sheets import cells
from notation.sheets.grids import SEP_LINE
from notation.sheets.translating.words import in_english
from notation.statements import phrases, translations
from notation.statements.keywords import OF_HAND, OF_RECORD, in_any_language
from schemas import limits, named_cards, spelling
from schemas.problems import Refusal, fault

_HEADER_WITHIN = 200
_FIRST_TRICK = re.compile(r"\s*+1[.)．）](?!\s*+[,;\t，；\d])")


def find(text: str) -> str | None:
    """What separates this text's cells, or None if it isn't a sheet. Raises `Refusal`."""
    if declared := SEP_LINE.match(text):
        return declared[1]
    lines = []
    for line in LINE_END.split(text, _HEADER_WITHIN)[:_HEADER_WITHIN]:
        lines.append(head := line[: limits.TEXT_LENGTH].strip(" "))
        if HAND.fullmatch(spelling.plain(head)):
            return None
        for mark, parts in _as_rows(head, ",;\t"):
            if cells.is_header(parts):
                return mark
    # Other languages come second, so that a title in one can't decide it for a sheet in English.
    likely, in_a_hand = None, False
    for line in lines:
        if in_a_hand and _is_of_a_hand(line):
            return None
        in_a_hand |= hand_number(line) is not None
        for mark, parts in _as_rows(line, ",;\t，；、"):
            if cells.is_header(english := [*map(in_english, parts)]):
                return mark
            if spelling.plain(english[0]) in ("game", "players"):
                likely = mark
    return likely or _of_a_grid([line for line in lines if _is_no_statement(line)])


def _as_rows(line: str, marks: str) -> Iterator[tuple[str, list[str]]]:
    """Its cells by each mark that it has, unless it is a log's remark or statement."""
    for mark in marks:
        parts = _split(line.strip(), mark)
        in_log = line.lstrip().startswith(("#", "＃")) or re.search("[:：].", parts[0])
        if parts[1:] and not in_log:
            yield mark, parts


def _is_of_a_hand(line: str) -> bool:
    """Whether only a log would have it."""
    label, *rest = phrases.at_colon(line.strip())
    if rest and (found := in_any_language(label)):
        return found.word in OF_HAND and found.word not in OF_RECORD
    is_numbered = translations.with_english_numbering(label).strip().startswith(("trick", "turn"))
    return is_numbered or bool(_FIRST_TRICK.match(line))


def _split(line: str, mark: str) -> list[str]:
    return [part.strip(' "') for part in line.split(mark)]


def _is_no_statement(line: str) -> bool:
    label, *rest = phrases.at_colon(line.strip())
    is_known = in_any_language(label) or is_ids(label)
    return bool(label) and not label.startswith(("# ", "＃")) and not (rest and is_known)


def _is_a_row(parts: Sequence[str]) -> bool:
    """Not a trick, though it may have a column of aces."""
    has_figures = any(map(cells.is_figure, parts[1:]))
    words = spelling.words(" ".join(parts))
    return has_figures or not any(cells.is_card(word, by_name=True) for word in words)


def _has_spaced_figures(line: str) -> bool:
    """The 7 of "Pik 7" is none."""
    if named_cards.may_be_in(line):
        line = named_cards.rewritten(line, lambda name: "", str)
    words = line.split()
    return sum(map(cells.is_figure, words)) > max(1, len(words) // 3)


def _of_a_grid(lines: Sequence[str]) -> str | None:
    """For a text with no header beyond doubt, if most of its lines are rows."""

    def rows(mark: str) -> int:
        return sum(_is_a_row(_split(line, mark)) for line in lines if mark in line)

    def is_grid(found: int) -> bool:
        return found >= 2 and found * 2 > len(lines)

    # A comma comes last, as it also stands within figures and names.
    mark = max("\t;|,，", key=rows)
    if is_grid(rows(mark)) and any(cells.is_entry(p) for one in lines for p in _split(one, mark)):
        return mark
    if is_grid(sum(map(_has_spaced_figures, lines)) + 1):
        raise Refusal("bad_syntax", fault("grid_unseparated").on(1))
    return None
