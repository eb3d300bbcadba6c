"""Translate every cell that could be a keyword or a row's number. `sheet.py` restores the names."""

from collections.abc import Container, Iterator, Mapping, Sequence

from languages.keywords import HAND, HAND_NUMBER, PLAYER, PLAYERS, ROUND, TOTAL, TRICK_NUMBER
from languages.vocabulary import HAND_LABELS, ROUND_LABELS, TRICK_LABELS
from notation.sheets import cells
from notation.sheets.grids import Hidden, Row, Translated
from notation.sheets.layouts import headers
from notation.statements import phrases, translations
from notation.statements.keywords import keyword
from notation.statements.translations import NUMERALS

_NUMBER_HEADINGS = HAND_LABELS | ROUND_LABELS | TRICK_LABELS


def translated(rows: Sequence[Row]) -> Sequence[Row]:
    """Returns the same list object if there is nothing to translate."""
    texts = {text for row in rows for text in row.cells if not text.isdecimal()}
    english = {text: translation for text in texts if (translation := in_english(text)) != text}
    if not english:
        return rows
    return [
        row if english.keys().isdisjoint(row.cells) else _translated_row(row, following, english)
        for row, following in zip(rows, [*rows[1:], None], strict=False)
    ]


def in_english(text: str) -> str:
    written, *value = phrases.split_label(text)
    label = translations.label(written)
    # A title may start with any keyword, so it is left alone. A row that starts with Options is
    # translated, as ignoring it would change the scores.
    is_known = translations.word(written) or keyword(label) or label.startswith("Options ")
    if label != written and is_known:
        is_a_round = label == HAND.english and any(value)
        return ":".join([ROUND.english if is_a_round else label, *value])
    for term in (HAND_NUMBER, TRICK_NUMBER):
        if (number := translations.number(text, term)) is not None:
            return term.english.format(number=number)
    return text


def _translated_row(row: Row, following: Row | None, english: Mapping[str, str]) -> Row:
    texts = [english.get(text, text) if type(text) in (str, Hidden) else text for text in row.cells]
    english_row, headings = row._replace(cells=texts), [*map(cells.heading, texts)]
    counters = sum(heading in HAND_LABELS or heading in ROUND_LABELS for heading in headings)
    final = [*texts]
    for column, written in enumerate(row.cells):
        if texts[column] is written:
            continue
        is_hand = headings[column] == "hand"
        if is_hand and (counters > 1 or not _heads_hands(english_row, column, following)):
            final[column] = ROUND.english  # Round numbers the hands only if no better column does
        elif headings[column] == "players" and _heads_names(row, english_row, column, following):
            final[column] = PLAYER.english
        elif headings[column] == "totals":
            final[column] = TOTAL.english
        final[column] = Translated.of(written, final[column])
    return row._replace(cells=final)


def _heads_hands(row: Row, column: int, following: Row | None) -> bool:
    """Whether the word heads hand numbers. Some languages use it for a match's round too."""
    if sum(map(bool, row.cells)) < 3 or cells.is_row_number(row.cell(column + 1)):
        return False
    below = in_english(following.cell(column)) if following else ""
    return not cells.is_word(below) or cells.is_row_number(below) or bool(cells.row_label(below))


def _heads_names(written: Row, row: Row, column: int, following: Row | None) -> bool:
    """Whether the word heads a column of names. Some languages use it before a list too."""
    word = cells.heading(written.cell(column))
    if word not in translations.spellings(PLAYER) & translations.spellings(PLAYERS):
        return False
    rest = [text for text in row.cells[column + 1 :] if text]
    is_known = (cells.is_row_number(text) or keyword(text[:100]) for text in rest[:2])
    if column == row.first.column or not row.cell(column - 1):
        has_figures = following is not None and any(map(cells.is_figure, following.cells))
        return bool(rest) and (cells.is_row_number(rest[0]) or (has_figures and all(is_known)))
    return any(is_known) or not HAND_LABELS.isdisjoint(cells.headings(row))


def in_digits(rows: Sequence[Row]) -> Sequence[Row]:
    """Convert hand and trick numbers such as 一, 二, 三 to digits. Elsewhere, 一 may be a name."""
    if all(NUMERALS.keys().isdisjoint(row.cells) for row in rows):
        return rows
    converted = [*_renumbered(rows)]
    return rows if converted == rows else converted


def _renumbered(rows: Sequence[Row]) -> Iterator[Row]:
    number_columns: set[int] = set()
    numbered_down = any(row.cell(0) and _number_columns(row) for row in rows)
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        if following and not numbered_down and _has_hands_across(row, following):
            number_columns = set()
            yield _with_digits(row, range(len(row.cells)))
        # A trick's row has no figures either, but unlike a header it may start with a blank cell.
        elif (row.cell(0) or not number_columns) and (columns := _number_columns(row)):
            number_columns = columns
            yield row
        else:
            yield _with_digits(row, number_columns)


def _with_digits(row: Row, columns: Container[int]) -> Row:
    numerals = {i: text for i, text in enumerate(row.cells) if i in columns and text in NUMERALS}
    texts = [str(NUMERALS[text]) if i in numerals else text for i, text in enumerate(row.cells)]
    return row._replace(cells=texts)


def _has_hands_across(row: Row, following: Row) -> bool:
    if "二" not in row.cells or not any(map(cells.is_figure, following.cells)):
        return False
    rows = translated([_with_digits(row, range(len(row.cells))), following])
    return headers.has_hands_across(rows[0], rows[1])


def _number_columns(row: Row) -> set[int]:
    """A header's columns of hand or trick numbers. Beside an English Hand, Round is not one."""
    if sum(map(bool, row.cells)) < 2 or any(map(cells.is_figure, row.cells)):
        return set()
    if cells.is_header(row.cells):
        written = enumerate(cells.headings(row))
        return {column for column, text in written if text in HAND_LABELS | TRICK_LABELS}
    english = enumerate(cells.heading(in_english(text)) for text in row.cells)
    columns = {i for i, text in english if text in _NUMBER_HEADINGS or (i == 0 and not text)}
    return columns if len(row.cells) > 2 else set()
