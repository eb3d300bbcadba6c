"""Convert a listing, which has a row for each hand and player, into a row for each hand."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from languages.vocabulary import FIGURE_LABELS, PLAYER_LABELS, TICKED, TRICK_LABELS
from notation.places import Assumption, Place
from notation.sheets import cells, grids
from notation.sheets.grids import Grid, Row
from notation.statements.keywords import FIGURES, PILES, PLAYER, PLAYERS, keyword
from notation.statements.phrases import quoted_before_number
from referee.facts.readings import NamesAlike
from schemas import limits, spelling
from schemas.problems import Refusal, fault, nearest, shorten
from schemas.spelling import NO, YES


class _Layout(NamedTuple):
    counter: int  # the column of hand numbers
    player: int  # the column of names
    figure: int  # the column of points or scores


def player_column(grid: Grid) -> int | None:
    """The column of players' names, or None if the grid is not a listing."""
    if cells.column_headed(grid.header, TRICK_LABELS) is not None:
        return None
    headed = [i for i, text in enumerate(cells.headings(grid.header)) if text in PLAYER_LABELS]
    # A Team column may be beside the names, or in a grid that has a column for each player.
    for column in sorted(headed, key=lambda i: cells.heading(grid.header.cell(i)) == "team"):
        names = [row.cell(column) for row in grid.body]
        has_figures = cells.column_headed(grid.header, FIGURE_LABELS) is not None
        is_team = cells.heading(grid.header.cell(column)) == "team"
        if cells.mostly(cells.is_word, names) and (has_figures or not is_team):
            return column
    return None


def as_row_per_hand(grid: Grid, counter: int | None) -> Grid:
    if counter is None or (player := player_column(grid)) is None:
        return grid
    header = grid.header
    layout = _Layout(counter, player, _figure_column(grid, (counter, player)))
    width = max(len(row.cells) for row in (header, *grid.body))
    # Any further column of scores or totals is derived from the figures, so it is dropped.
    sums = [index for index, text in enumerate(cells.headings(header)) if text in FIGURE_LABELS]
    other_columns = [index for index in range(width) if index not in (*layout, *sums)]
    names: dict[str, tuple[str, Place]] = {}
    for row in grid.body:
        if _is_name(name := row.cell(player)):
            names.setdefault(spelling.name_key(name), (name, row.place(player)))
    if len(names) > limits.PEOPLE:
        too_many = fault("too_many_people", found=len(names), most=limits.PEOPLE)
        raise Refusal("invalid_record", too_many.on(*header.place(player)))
    leading = [(header.cell(index), header.place(index)) for index in (counter, *other_columns)]
    hands = _rows_by_hand(grid, layout)
    rows = [_merge_rows(hand, header, layout, other_columns, list(names)) for hand in hands]
    return grid._replace(
        header=grids.moved_row(header, [*leading, *names.values()]),
        body=rows,
        player_columns=range(len(leading), len(leading) + len(names)),
        is_tidy=False,
        notices=[*grid.notices, *_similar_names(list(names.values()), rows, len(leading))],
    )


def _similar_names(
    names: Sequence[tuple[str, Place]], rows: Sequence[Row], first: int
) -> Iterator[Assumption]:
    """Note similar names that never share a hand, as one may be a misspelling of the other."""
    for (left, (name, _)), (right, (later, place)) in combinations(enumerate(names, first), 2):
        share_a_hand = any(row.cells[left] and row.cells[right] for row in rows)
        if not share_a_hand and nearest(later, [name], cutoff=0.75):
            yield Assumption(NamesAlike((shorten(name), shorten(later))), place)


def _is_name(text: str) -> bool:
    return bool(text) and not cells.is_misdeal(text) and cells.row_label(text) != "totals"


def _figure_column(grid: Grid, taken: Sequence[int]) -> int:
    headings = cells.headings(grid.header)
    if known := [headings.index(label) for label in FIGURE_LABELS if label in headings]:
        return known[0]
    free = [i for i, text in enumerate(grid.header.cells) if i not in taken and not keyword(text)]
    texts = {i: [row.cell(i) for row in grid.body] for i in free}
    with_figures = [i for i in free if cells.mostly(cells.is_figure, texts[i])]
    if len(with_figures) != 1:
        raise Refusal("bad_syntax", fault("no_points_column").on(grid.header.line))
    return with_figures[0]


def _rows_by_hand(grid: Grid, layout: _Layout) -> Iterator[list[Row]]:
    """Group the rows by hand. A hand's number may be on its first row only."""
    hand: list[Row] = []
    seen: set[str] = set()
    number, is_misdeal_hand = "", False
    for row in grid.body:
        written, name = cells.heading(row.cell(layout.counter)), row.cell(layout.player)
        says_misdeal = any(map(cells.is_misdeal, row.cells))
        key = spelling.name_key(name) if _is_name(name) else ""
        is_redeal = is_misdeal_hand and not says_misdeal and (key in seen or not seen)
        if hand and (written not in ("", number) or is_redeal):
            yield hand
            hand, seen, is_misdeal_hand = [], set(), False
        if key in seen:
            repeated = fault("name_repeated", name=shorten(name))
            raise Refusal("invalid_record", repeated.on(*row.place(layout.player)))
        if key or says_misdeal or not cells.row_label(name):
            hand.append(row)
        seen.update(filter(None, [key]))
        number, is_misdeal_hand = written or number, is_misdeal_hand or says_misdeal
    if hand:
        yield hand


def _merge_rows(
    hand: Sequence[Row], header: Row, layout: _Layout, others: Sequence[int], names: Sequence[str]
) -> Row:
    first = hand[0]
    by_name = dict.fromkeys(names, ("", first.place(layout.counter)))
    for row in hand:
        name, figure = row.cell(layout.player), row.cell(layout.figure)
        if _is_name(name):
            by_name[spelling.name_key(name)] = figure, row.place(layout.figure)
        elif cells.is_misdeal(name) or cells.is_misdeal(figure):
            by_name |= dict.fromkeys(names[:1], ("misdeal", row.place(layout.player)))
        elif figure:
            raise Refusal("bad_syntax", fault("name_missing").on(*row.place(layout.player)))
    number = first.cell(layout.counter), first.place(layout.counter)
    of_hand = [_merge_cells(hand, header.cell(i), i, layout.player) for i in others]
    return grids.moved_row(first, [number, *of_hand, *by_name.values()])


def _merge_cells(hand: Sequence[Row], label: str, column: int, player: int) -> tuple[str, Place]:
    """Merge a column's cells for one hand, adding the row's player where a cell is about them."""
    parsed = keyword(label)
    word = parsed.word if parsed and parsed.name is None else None
    places: dict[str, Place] = {}
    for row in (row for row in hand if row.cell(column)):
        text, name = row.cell(column), quoted_before_number(row.cell(player))
        if word in (*PLAYER, *PLAYERS) and cells.heading(text) in YES | TICKED | NO:
            text = "" if cells.heading(text) in NO else name
        elif word in (*FIGURES, *PILES, "adjustment") and not cells.is_dash(text):
            lacks_name = not text[0].isalpha() or cells.is_card(text.split()[0])
            text = f"{name} {text}" if lacks_name else text
        places.setdefault(text, row.place(column))
    texts = [text for text in places if text and (len(places) == 1 or not cells.is_dash(text))]
    if not texts:
        return "", hand[0].place(column)
    return texts[0] if len(texts) == 1 else "; ".join(texts), places[texts[0]]
