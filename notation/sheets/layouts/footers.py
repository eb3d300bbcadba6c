"""Take out the rows below a header that are no hands: remarks, a signature, a ranking."""

from languages.vocabulary import GRAND_TOTAL, SUMMARY_LABELS
from notation.sheets import cells
from notation.sheets.grids import Row, Table
from notation.sheets.layouts import headers
from notation.statements import phrases
from notation.statements.keywords import keyword


def without(table: Table, counter: int | None) -> Table:
    """A statement at the foot, such as Scorer, is read as if it stood at the top."""
    column = table.header.first.column if counter is None else counter
    if counter is None and keyword(table.header.cell(column)):
        column = -1  # its words are a dealer's name or the like
    body = [row for row in table.body if not _is_an_aside(row, column, table.one_of_several)]
    statements: list[Row] = []
    while body and body[-1].first.column == column and headers.statement(body[-1]):
        statements.insert(0, body.pop())
    return table._replace(preamble=[*table.preamble, *statements], body=body)


def _is_an_aside(row: Row, column: int, one_of_several: bool) -> bool:
    """It has words where a hand has its number, and nothing that a score could depend on."""
    label = row.cell(column) if column >= 0 else row.first.text
    word = cells.heading(label)
    if word == GRAND_TOTAL:
        return one_of_several  # and so of them all
    if word in SUMMARY_LABELS and (word != "place" or any(map(cells.is_figure, row.cells))):
        return True
    if row.first.column != column or not headers.starts_with_word(row):
        return False
    rest = " ".join(row.cells[column + 1 :])
    has_entries = any(map(str.isdigit, rest)) or any(map(cells.is_card, rest.split()[:9]))
    means_something = keyword(phrases.at_colon(label[:100])[0]) or cells.row_label(label)
    return len(label) > 3 and not (has_entries or means_something or _names_a_figure(label))


def _names_a_figure(label: str) -> bool:
    """As in "Penalty Ben -10", or a misdeal."""
    return cells.mentions_misdeal(label) or any(
        word[0] in "+-−" and cells.is_figure(word) for word in label[:200].split()
    )
