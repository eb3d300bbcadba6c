"""Tell a sheet from a log, and find the character that separates a sheet's cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from notation.logs.reader import HAND, LINE_END, hand_number, is_ids_label
from notation.sheets import cells
from notation.sheets.grids import SEP_LINE
from notation.statements import phrases, translations
from notation.statements.keywords import HAND_KEYWORDS, RECORD_KEYWORDS, keyword_in_any_language
from schemas import limits, named_cards, spelling
from schemas.problems import Refusal, fault

_HEADER_WITHIN = 200  # how many lines are searched for a header
_FIRST_TRICK = re.compile(r"\s*+1[.)．）](?!\s*+[,;\t，；\d])")


def find(text: str) -> str | None:
    """The character that separates the cells, or None if the text is a log. Raises `Refusal`."""
    if declared := SEP_LINE.match(text):
        return declared[1]
    lines = []
    for line in LINE_END.split(text, _HEADER_WITHIN)[:_HEADER_WITHIN]:
        lines.append(head := line[: limits.TEXT_LENGTH].strip(" "))
        if HAND.fullmatch(spelling.plain(head)):
            return None
        for separator, parts in _as_rows(head, ",;\t"):
            if cells.is_header(parts) and not any(map(cells.is_foreign, parts)):
                return separator
    # Try other languages only after English, as an English sheet may have a foreign title.
    likely, in_a_hand = None, False
    for line in lines:
        if in_a_hand and _is_log_line(line):
            return None
        in_a_hand |= hand_number(line) is not None
        for separator, parts in _as_rows(line, ",;\t，；、"):
            if cells.is_header(parts):
                return separator
            if cells.heading(parts[0]) in ("game", "players"):
                likely = separator
    return likely or _guess_separator([line for line in lines if _may_be_row(line)])


def _as_rows(line: str, candidates: str) -> Iterator[tuple[str, list[str]]]:
    """Split the line by each separator that it has, unless it is a log's remark or statement."""
    for separator in candidates:
        parts = _split(line.strip(), separator)
        in_log = line.lstrip().startswith(("#", "＃")) or re.search("[:：].", parts[0])
        if parts[1:] and not in_log:
            yield separator, parts


def _is_log_line(line: str) -> bool:
    """Whether the line is a statement or trick of a hand, in a form that only a log has."""
    label, *rest = phrases.split_label(line.strip())
    if rest and (parsed := keyword_in_any_language(label)):
        return parsed.word in HAND_KEYWORDS and parsed.word not in RECORD_KEYWORDS
    is_numbered = translations.with_english_numbering(label).strip().startswith(("trick", "turn"))
    return is_numbered or bool(_FIRST_TRICK.match(line))


def _split(line: str, separator: str) -> list[str]:
    return [part.strip(' "') for part in line.split(separator)]


def _may_be_row(line: str) -> bool:
    label, *rest = phrases.split_label(line.strip())
    is_known = keyword_in_any_language(label) or is_ids_label(label)
    return bool(label) and not label.startswith(("# ", "＃")) and not (rest and is_known)


def _is_a_row(parts: Sequence[str]) -> bool:
    """Whether the cells could be a sheet's row, not a trick. A row with figures may have cards."""
    has_figures = any(map(cells.is_figure, parts[1:]))
    words = spelling.words(" ".join(parts))
    return has_figures or not any(cells.is_card(word, by_name=True) for word in words)


def _has_spaced_figures(line: str) -> bool:
    """Whether the line has figures separated by spaces. The 7 in "Pik 7" is not a figure."""
    if named_cards.may_be_in(line):
        line = named_cards.rewrite(line, lambda name: "", str)
    words = line.split()
    return sum(map(cells.is_figure, words)) > max(1, len(words) // 3)


def _heads_figures(line: str, below: str, separator: str) -> bool:
    headings, row = _split(line, separator), _split(below, separator)
    has_label = any(phrases.split_label(parts[0])[1:] for parts in (headings, row))
    has_words = sum(map(cells.is_word, headings)) > 1 and _is_a_row(headings)
    return has_words and not has_label and sum(map(cells.is_figure, row)) > 1


def _guess_separator(lines: Sequence[str]) -> str | None:
    """The separator of a text that has no certain header, if most of its lines are rows."""

    def count_rows(separator: str) -> int:
        return sum(_is_a_row(_split(line, separator)) for line in lines if separator in line)

    enough = max(2, len(lines) // 2 + 1)
    # Commas lose a tie, as they also occur within figures and names.
    separator = max("\t;|,，", key=count_rows)
    parts = (part for line in lines for part in _split(line, separator))
    if count_rows(separator) >= enough and any(map(cells.is_entry, parts)):
        return separator
    if any(_heads_figures(*pair, separator) for pair in pairwise(lines)):
        return separator  # a short table, among titles and remarks
    if sum(map(_has_spaced_figures, lines)) + 1 >= enough:
        raise Refusal("bad_syntax", fault("grid_unseparated").on(1))
    return None
