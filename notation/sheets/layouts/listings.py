"""Gather a table that has a row for each hand and player."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from languages.vocabulary import FIGURE_LABELS, PLAYER_LABELS, TICKED, TRICK_LABELS
from notation.places import Assumption, Place
from notation.sheets import cells, grids
from notation.sheets.grids import Row, Table
from notation.statements.keywords import FIGURES, PILES, PLAYER, PLAYERS, keyword
from notation.statements.phrases import quoted_speaker
from referee.facts.readings import NamesAlike
from schemas import limits, spelling
from schemas.problems import Refusal, brief, fault, nearest
from schemas.spelling import NO, YES


class _Shape(NamedTuple):
    counter: int
    player: int
    figure: int


def player_column(table: Table) -> int | None:
    """The column of names, if the table is laid out so."""
    if cells.column_headed(table.header, TRICK_LABELS) is not None:
        return None
    headed = [at for at, text in enumerate(cells.headings(table.header)) if text in PLAYER_LABELS]
    # A Team column may stand beside the names, or beside a column for each player.
    for column in sorted(headed, key=lambda at: cells.heading(table.header.cell(at)) == "team"):
        names = [row.cell(column) for row in table.body]
        has_figures = cells.column_headed(table.header, FIGURE_LABELS) is not None
        is_team = cells.heading(table.header.cell(column)) == "team"
        if cells.mostly(cells.is_word, names) and (has_figures or not is_team):
            return column
    return None


def gathered(table: Table, counter: int | None) -> Table:
    if counter is None or (player := player_column(table)) is None:
        return table
    header = table.header
    shape = _Shape(counter, player, _figure_column(table, (counter, player)))
    width = max(len(row.cells) for row in (header, *table.body))
    # Beside the points, a score or a total is worked out from them.
    sums = [at for at, text in enumerate(cells.headings(header)) if text in FIGURE_LABELS]
    others = [at for at in range(width) if at not in (*shape, *sums)]
    names: dict[str, tuple[str, Place]] = {}
    for row in table.body:
        if _is_name(name := row.cell(player)):
            names.setdefault(spelling.name_key(name), (name, row.place(player)))
    if len(names) > limits.PEOPLE:
        too_many = fault("too_many_people", found=len(names), most=limits.PEOPLE)
        raise Refusal("invalid_record", too_many.on(*header.place(player)))
    kept = [(header.cell(at), header.place(at)) for at in (counter, *others)]
    rows = [_one_row(hand, header, shape, others, list(names)) for hand in _hands(table, shape)]
    return table._replace(
        header=grids.moved(header, [*kept, *names.values()]),
        body=rows,
        names=range(len(kept), len(kept) + len(names)),
        is_tidy=False,
        notices=[*table.notices, *_near_misses(list(names.values()), rows, len(kept))],
    )


def _near_misses(
    names: Sequence[tuple[str, Place]], rows: Sequence[Row], first: int
) -> Iterator[Assumption]:
    """Each name is typed anew on every row. Two alike that never meet in a hand may be one."""
    for (one, (name, _)), (other, (later, place)) in combinations(enumerate(names, first), 2):
        meet = any(row.cells[one] and row.cells[other] for row in rows)
        if not meet and nearest(later, [name], cutoff=0.75):
            yield Assumption(NamesAlike((brief(name), brief(later))), place)


def _is_name(text: str) -> bool:
    return bool(text) and not cells.is_misdeal(text) and cells.row_label(text) != "totals"


def _figure_column(table: Table, taken: Sequence[int]) -> int:
    headings = cells.headings(table.header)
    if known := [headings.index(label) for label in FIGURE_LABELS if label in headings]:
        return known[0]
    with_figures = [
        at
        for at, text in enumerate(table.header.cells)
        if at not in taken
        and not keyword(text)
        and cells.mostly(cells.is_figure, (row.cell(at) for row in table.body))
    ]
    if len(with_figures) != 1:
        raise Refusal("bad_syntax", fault("no_points_column").on(table.header.line))
    return with_figures[0]


def _hands(table: Table, shape: _Shape) -> Iterator[list[Row]]:
    """The rows of each hand. Its number may stand on the first alone."""
    hand: list[Row] = []
    seen: set[str] = set()
    number, is_void = "", False
    for row in table.body:
        written, name = cells.heading(row.cell(shape.counter)), row.cell(shape.player)
        says_void = any(map(cells.is_misdeal, row.cells))
        key = spelling.name_key(name) if _is_name(name) else ""
        is_redeal = is_void and not says_void and (key in seen or not seen)
        if hand and (written not in ("", number) or is_redeal):
            yield hand
            hand, seen, is_void = [], set(), False
        if key in seen:
            repeated = fault("name_repeated", name=brief(name))
            raise Refusal("invalid_record", repeated.on(*row.place(shape.player)))
        if key or says_void or not cells.row_label(name):
            hand.append(row)
        seen.update(filter(None, [key]))
        number, is_void = written or number, is_void or says_void
    if hand:
        yield hand


def _one_row(
    hand: Sequence[Row], header: Row, shape: _Shape, others: Sequence[int], names: Sequence[str]
) -> Row:
    first = hand[0]
    by_name = dict.fromkeys(names, ("", first.place(shape.counter)))
    for row in hand:
        name, figure = row.cell(shape.player), row.cell(shape.figure)
        if _is_name(name):
            by_name[spelling.name_key(name)] = figure, row.place(shape.figure)
        elif cells.is_misdeal(name) or cells.is_misdeal(figure):
            by_name |= dict.fromkeys(names[:1], ("misdeal", row.place(shape.player)))
        elif figure:
            raise Refusal("bad_syntax", fault("name_missing").on(*row.place(shape.player)))
    number = first.cell(shape.counter), first.place(shape.counter)
    of_hand = [_of_the_hand(hand, header.cell(at), at, shape.player) for at in others]
    return grids.moved(first, [number, *of_hand, *by_name.values()])


def _of_the_hand(hand: Sequence[Row], label: str, column: int, player: int) -> tuple[str, Place]:
    """One cell for what a column says on the rows of a hand, which may be of each row's player."""
    found = keyword(label)
    word = found.word if found and found.name is None else None
    said: dict[str, Place] = {}
    for row in (row for row in hand if row.cell(column)):
        text, name = row.cell(column), quoted_speaker(row.cell(player))
        if word in (*PLAYER, *PLAYERS) and cells.heading(text) in YES | TICKED | NO:
            text = "" if cells.heading(text) in NO else name
        elif word in (*FIGURES, *PILES, "adjustment") and not cells.is_dash(text):
            is_own = not text[0].isalpha() or cells.is_card(text.split()[0])
            text = f"{name} {text}" if is_own else text
        said.setdefault(text, row.place(column))
    texts = [text for text in said if text and (len(said) == 1 or not cells.is_dash(text))]
    if not texts:
        return "", hand[0].place(column)
    return texts[0] if len(texts) == 1 else "; ".join(texts), said[texts[0]]
