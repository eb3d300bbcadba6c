"""Separate tables that stand side by side."""

from collections.abc import Iterator, Sequence

from languages.vocabulary import HAND_LABELS, PLAYER_LABELS, ROUND_LABELS
from notation.asking import Asker, fingerprint, simple_choices
from notation.sheets import cells, remarks, roles, tables
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.grids import Row
from notation.sheets.proposing import headers, players
from notation.sheets.proposing.headers import Block
from notation.statements.phrases import PlayerNames
from schemas.problems import fault

_COUNTERS = HAND_LABELS | ROUND_LABELS | PLAYER_LABELS


def separate(block: Block, arithmetic: Arithmetic | None, asker: Asker) -> Iterator[Block]:
    """Yields the block, or the blocks of each of its tables, from the left."""
    rows = [*block.above, *([block.header] if block.header.cells else []), *block.body]
    left, right = block.span
    if (cut := _first_cut(block, arithmetic, asker)) is None:
        yield block
        return
    moved = {row.number for row in block.body if _is_about_right_table(row, block.header, cut)}
    for span in ((left, cut), (cut, right)):
        clipped = (tables.clipped(row, span) for row in rows if row.number not in moved)
        part = [row for row in clipped if row.cells]
        if span[0] == cut:
            part += (row for row in rows if row.number in moved)
            part.sort(key=lambda row: row.number)
        found = [inner._replace(span=span) for inner in headers.split(part, asker)]
        if not found:
            ask_about_strays(part, asker)
        for inner in found:
            yield from separate(inner, arithmetic, asker) if span[1] == right else [inner]


def _is_about_right_table(row: Row, header: Row, cut: int) -> bool:
    """Whether a remark under the left table names only players of the table on the right."""
    if len(row.cells) > cut or len(row.places) > 2 or cells.is_row_number(row.first.text):
        return False
    left_names = PlayerNames([*filter(None, header.cells[:cut])])
    right_names = PlayerNames([*filter(None, header.cells[cut:])])
    text = remarks.text_of(row)
    on_left, on_right = ({*remarks.mentioned(text, n)[0]} for n in (left_names, right_names))
    return bool(on_right - on_left) and on_left <= on_right


def ask_about_strays(rows: Sequence[Row], asker: Asker) -> None:
    """Ask before leaving out figures that are in no table."""
    places = [
        row.place(i)
        for row in rows
        for i, text in enumerate(row.cells)
        if any(map(cells.figure, remarks.words(text)))
    ]
    if places:
        key = fingerprint(text for row in rows for text in row.cells)
        asker.ask(f"{key}.table", fault("figures_stray"), places, simple_choices([roles.IGNORED]))


def _first_cut(block: Block, arithmetic: Arithmetic | None, asker: Asker) -> int | None:
    header, headings = block.header, cells.headings(block.header)
    body = [row for row in block.body[: players.ROWS_TRIED] if sum(map(bool, row.cells)) > 1]
    width = max(len(row.cells) for row in (header, *body))
    texts = [[row.cell(column) for row in body] for column in range(width)]
    named = [i for i in range(width) if cells.is_word(header.cell(i))]
    with_figures = [i for i in named if cells.mostly(cells.is_entry, texts[i])]
    for column in range(block.span[0] + 2, width - 1):
        if not header.cell(column) and not any(texts[column]):
            continue
        is_counter = column < len(headings) and headings[column] in _COUNTERS
        # The word itself must repeat, as a player's name may mean "hand" in another language.
        if is_counter and header.cell(column).lower() in map(str.lower, header.cells[: column - 1]):
            return column
        if header.cell(column - 1) or any(texts[column - 1]) or column <= header.first.column + 1:
            continue
        # What follows an empty column is a table if it has its own numbers or names.
        is_after_figures = sum(cells.mostly(cells.is_entry, found) for found in texts[:column]) > 1
        is_a_tally = any(
            cells.mostly(headers.is_name, texts[i])
            and cells.mostly(cells.is_figure, texts[i + 1])
            and not _is_field(header.cell(i))
            for i in range(column, min(column + 2, width - 1))  # ranks may come before the names
        )
        if is_after_figures and (is_counter or is_a_tally):
            return column
        halves = [[i for i in with_figures if (i >= column) == side] for side in (False, True)]
        if arithmetic and _are_two_tables(block, body, halves, arithmetic, asker):
            return column
    return None


def _is_field(heading: str) -> bool:
    return bool(cells.keyword(heading)) and cells.heading(heading) != "players"


def _are_two_tables(
    block: Block, body: Sequence[Row], halves: list[list[int]], rules: Arithmetic, asker: Asker
) -> bool:
    header = block.header
    left, right = ([i for i in half if players.is_a_name(header.cell(i))] for half in halves)
    if min(len(left), len(right)) < min(rules.seat_counts):
        return False
    evidence = players.Evidence(rules, body, [*left, *right])
    apart, together = min(evidence.fit(left), evidence.fit(right)), evidence.fit([*left, *right])
    if apart * 2 < len(evidence.rows) or apart != together:
        return apart > together and apart * 2 >= len(evidence.rows)
    key = f"{fingerprint(cells.headings(header))}.beside-{right[0]}"
    places, choices = [*map(header.place, right)], simple_choices(["one_table", "two_tables"])
    return asker.ask(key, fault("tables_unclear"), places, choices) == "two_tables"
