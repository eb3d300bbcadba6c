"""Remove the rows below a header that are not hands, such as remarks, signatures and ranks."""

from languages.vocabulary import GRAND_TOTAL, SUMMARY_LABELS
from notation.sheets import cells
from notation.sheets.grids import Row, Table
from notation.sheets.layouts import headers
from notation.statements import phrases
from notation.statements.keywords import keyword


def remove(grid: Table, counter: int | None) -> Table:
    """Drop the remarks, and move any statements at the foot, such as Scorer, to the preamble."""
    column = grid.header.first.column if counter is None else counter
    if counter is None and keyword(grid.header.cell(column)):
        column = -1  # text in the first column is a value, such as the dealer's name
    body = [row for row in grid.body if not _is_remark(row, column, grid.one_of_several)]
    statements: list[Row] = []
    while body and body[-1].first.column == column and headers.statement_of(body[-1]):
        statements.insert(0, body.pop())
    return grid._replace(preamble=[*grid.preamble, *statements], body=body)


def _is_remark(row: Row, column: int, one_of_several: bool) -> bool:
    """Whether the row has words in place of a hand's number, and nothing that affects a score."""
    label = row.cell(column) if column >= 0 else row.first.text
    word = cells.heading(label)
    if word == GRAND_TOTAL:
        return one_of_several  # it is then the total of all the matches
    if word in SUMMARY_LABELS and (word != "place" or any(map(cells.is_figure, row.cells))):
        return True
    if row.first.column != column or not headers.starts_with_word(row):
        return False
    rest = " ".join(row.cells[column + 1 :])
    has_entries = any(map(str.isdigit, rest)) or any(map(cells.is_card, rest.split()[:9]))
    means_something = keyword(phrases.split_label(label[:100])[0]) or cells.row_label(label)
    return len(label) > 3 and not (has_entries or means_something or _names_a_figure(label))


def _names_a_figure(label: str) -> bool:
    """Whether the label itself affects the score, as "Penalty Ben -10" or "Misdeal" does."""
    return cells.mentions_misdeal(label) or any(
        word[0] in "+-−" and cells.is_figure(word) for word in label[:200].split()
    )
