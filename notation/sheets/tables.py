"""Turn any layout into a row for each hand and a column for each player.

Cells keep their places in the file. Both steps of reading use these functions, so a role means the
same in both.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from languages.vocabulary import MATCH_LABELS, TICKED
from notation.places import Place
from notation.sheets import cells, grids, remarks, roles
from notation.sheets.grids import Row
from notation.sheets.reading import Role, TableReading
from notation.statements import keywords
from notation.statements.phrases import pair_of, quoted_before_number
from schemas import limits, spelling
from schemas.problems import Refusal, fault, shorten

_FIRST_LISTED = limits.SHEET_COLUMNS  # a listing's players get columns from this index on
_NAMES_A_PLAYER = (*keywords.PLAYER, *keywords.PLAYERS)
_BY_PLAYER = (*keywords.FIGURES, *keywords.PILES, roles.ADJUSTMENT, roles.DEDUCTION)


class Table(NamedTuple):
    header: Row
    body: Sequence[Row]
    columns: Mapping[int, Role]

    def with_role(self, *kinds: str) -> list[int]:
        return [column for column, role in self.columns.items() if role.kind in kinds]

    def column(self, kind: str) -> int | None:
        return next(iter(self.with_role(kind)), None)

    def has_number(self, row: Row) -> bool:
        """Whether the row has the number of a hand or a trick."""
        counters = self.with_role(roles.HAND, roles.TRICK)
        is_numbered = any(cells.is_row_number(row.cell(column)) for column in counters)
        return is_numbered and not is_a_rank(row, self.header)

    def kind_of(self, column: int) -> str:
        return self.columns[column].kind if column in self.columns else roles.IGNORED

    def names(self) -> dict[int, str]:
        """The player of each player's column. A pair's first player stands for the pair."""
        return {
            column: pair_names(role.name or "")[0] if role.kind == roles.PAIR else role.name or ""
            for column, role in self.columns.items()
            if role.kind in (roles.PLAYER, roles.PAIR)
        }


def is_a_rank(row: Row, header: Row) -> bool:
    """Whether the row is like "1, Anna, 185", with a player's name where a figure belongs."""
    if len(row.cells) != 3 or not row.cells[1][:1].isalpha() or row.cells[1] not in header.cells:
        return False
    return cells.is_figure(row.cells[2]) and not cells.keyword(header.cell(1))


def pair_names(heading: str) -> list[str]:
    return pair_of(heading[: limits.NAME_LENGTH * 3])


def clipped(row: Row, span: tuple[int, int]) -> Row:
    """The part of a row that belongs to one of several tables that stand side by side."""
    if not span[0] and len(row.cells) <= span[1]:
        return row
    left, right = (_boundary(row, column) for column in span)
    texts = [*[""] * left, *row.cells[left:right]]
    while texts and not texts[-1]:
        texts.pop()
    return row._replace(cells=texts)


def _boundary(row: Row, column: int) -> int:
    """A statement such as a list of players may run on over the next table."""
    if row.first.column < column and cells.statement_of(row) in ("players", "options"):
        while row.cell(column - 1) and row.cell(column):
            column += 1
    return column


def transposed(header: Row, body: Sequence[Row], columns: Sequence[int]) -> list[Row]:
    """A row for each of these columns, numbered by the column's index. The heading comes first."""
    if len(body) >= limits.SHEET_COLUMNS:
        raise grids.too_large(body[-1].line)
    rows = (header, *body)
    return [
        grids.moved_row(
            header._replace(number=column),
            [(row.cell(column), (row if row.cells else body[0]).place(column)) for row in rows],
        )
        for column in columns
    ]


def upright(reading: TableReading, by_number: Mapping[int, Row]) -> tuple[Table, dict[int, Role]]:
    """The reading's table, and the role of each of its rows. Raises `Refusal`."""
    body = [clipped(by_number[number], reading.span) for number in sorted(reading.rows)]
    header = by_number.get(reading.header) or Row(body[0].line, 0, ())
    header = clipped(header, reading.span)
    if reading.layout == "row_per_player":
        side = next(index for index, role in reading.columns.items() if role.kind == roles.NAMES)
        names, *hands = transposed(header, body, [side, *sorted(reading.columns.keys() - {side})])
        down_the_side = [Role(roles.HAND), *(reading.rows[row.number] for row in body)]
        return Table(names, hands, dict(enumerate(down_the_side))), dict(reading.columns)
    table = Table(header, body, reading.columns)
    if reading.layout == "row_per_hand_and_player":
        table = pivoted(table, reading.spellings, reading.has_pairs)
    return table, dict(reading.rows)


def without_label(row: Row, table: Table) -> tuple[str, Row]:
    """Split a row into its label, such as Total, and its other cells. A hand has no label."""
    counters = table.with_role(roles.HAND, roles.TRICK)
    column, text = row.first
    kind = table.kind_of(column)
    if table.has_number(row):
        labelled = [index for index in counters if cells.row_label(row.cell(index))]
        if kind in MATCH_LABELS and cells.heading(text) in ("total", "subtotal"):
            labelled.append(column)
        return (row.cells[labelled[0]], row.with_cell(labelled[0], "")) if labelled else ("", row)
    if counters and remarks.is_adjustment_word(label := row.cell(counters[0])):
        return label, row.with_cell(counters[0], "")
    is_a_word = cells.is_word(text)
    if not is_a_word and not any(map(str.isalpha, "".join(row.cells))):
        return "", row
    if kind in (roles.PLAYER, roles.PAIR) and is_a_word and not cells.opens_as_figure(text):
        if cells.is_win_or_loss(text) or cells.is_card(text, by_name=bool(counters[1:])):
            return "", row
        if len(row.cells) <= max(table.names()) + 1:
            return text, row.with_cell(column, "")
        moved = [(cell, row.place(i)) for i, cell in enumerate(row.cells) if i != column]
        return text, grids.moved_row(row, moved)  # the label has pushed the figures to the right
    is_a_penalty = remarks.is_adjustment_word(text) and column < min(table.names(), default=0)
    is_known = is_a_penalty or (cells.row_label(text) and kind != "bidder")
    if is_a_word and (kind == roles.HAND or is_known):
        return text, row.with_cell(column, "")
    for index, cell in enumerate(row.cells):
        is_total = cell[:1].isalpha() and cells.row_label(cell) in (roles.TOTALS, roles.SUBTOTAL)
        if is_total and table.kind_of(index) not in _NAMES_A_PLAYER:
            return cell, row.with_cell(index, "")
    return "", row


def pivoted(listing: Table, spellings: Mapping[str, str], has_pairs: bool = False) -> Table:
    """Merge the rows of a listing, which has a row for each hand and player. Raises `Refusal`."""
    name_column, figure_column = listing.column(roles.NAMES) or 0, listing.column(roles.FIGURES)
    if figure_column is None:
        raise Refusal("bad_syntax", fault("no_points_column").on(listing.header.line))

    is_foreign = cells.is_foreign(listing.header.cell(name_column))

    def name_of(row: Row) -> str:
        name = row.cell(name_column)
        is_total = cells.heading(name) == "total" and (is_foreign or not cells.is_foreign(name))
        is_a_name = not is_total and not (cells.is_misdeal(name) and _says_misdeal(row, listing))
        return spellings.get(spelling.name_key(name), name) if is_a_name else ""

    firsts = {spelling.name_key(name_of(row)): row for row in reversed(listing.body)}
    named = sorted((row for key, row in firsts.items() if key), key=lambda row: row.number)
    if len(named) > limits.PEOPLE:
        too_many = fault("too_many_people", found=len(named), most=limits.PEOPLE)
        raise Refusal("invalid_record", too_many.on(*listing.header.place(name_column)))
    listed = {spelling.name_key(name_of(row)): n for n, row in enumerate(named, _FIRST_LISTED)}
    replaced = listing.with_role(roles.NAMES, roles.FIGURES, roles.TEAM)
    kept = {index: role for index, role in listing.columns.items() if index not in replaced}
    body = []
    for group in _grouped_by_hand(listing, [*map(name_of, listing.body)]):
        first = group[0][0]
        merged = {index: _merged(group, index, role) for index, role in kept.items()}
        merged |= dict.fromkeys(listed.values(), ("", first.place(name_column)))
        for row, name in group:
            text, place = row.cell(figure_column), row.place(figure_column)
            if name:
                merged[listed[spelling.name_key(name)]] = text, place
            elif _says_misdeal(row, listing):
                merged[_FIRST_LISTED] = "misdeal", row.place(name_column)
            elif text and not row.cell(name_column):
                raise Refusal("bad_syntax", fault("name_missing").on(*row.place(name_column)))
        body.append(_row_of(first, merged))
    names = {
        n: (name_of(row), row.place(name_column)) for n, row in enumerate(named, _FIRST_LISTED)
    }
    headings = {index: (listing.header.cell(index), listing.header.place(index)) for index in kept}
    kind = roles.PAIR if has_pairs else roles.PLAYER
    players = {index: Role(kind, name) for index, (name, _) in names.items()}
    return Table(_row_of(listing.header, headings | names), body, kept | players)


def _says_misdeal(row: Row, listing: Table) -> bool:
    has_scored = cells.figure(row.cell(listing.column(roles.FIGURES)))
    return not has_scored and any(map(cells.is_misdeal, row.cells))


def _row_of(model: Row, by_column: Mapping[int, tuple[str, Place]]) -> Row:
    texts = [""] * (max(by_column, default=-1) + 1)
    for column, (text, _) in by_column.items():
        texts[column] = text
    return model._replace(cells=texts, origins={i: place for i, (_, place) in by_column.items()})


def _grouped_by_hand(listing: Table, names: Sequence[str]) -> Iterator[list[tuple[Row, str]]]:
    """Each hand's rows, with their players. A hand's number may be on its first row only."""
    counter, group, seen = listing.column(roles.HAND), list[tuple[Row, str]](), set[str]()
    number, is_misdeal = "", False
    for row, name in zip(listing.body, names, strict=True):
        written, key = cells.heading(row.cell(counter)), spelling.name_key(name)
        says_misdeal = _says_misdeal(row, listing)
        is_redeal = is_misdeal and not says_misdeal and (key in seen or not seen)
        is_next_hand = key in seen if counter is None else written not in ("", number)
        if group and (is_next_hand or is_redeal):
            yield group
            group, seen, is_misdeal = [], set(), False
        if key in seen:
            repeated = fault("name_repeated", name=shorten(name))
            raise Refusal(
                "invalid_record", repeated.on(*row.place(listing.column(roles.NAMES) or 0))
            )
        group.append((row, name))
        seen.update(filter(None, [key]))
        number, is_misdeal = written or number, is_misdeal or says_misdeal
    if group:
        yield group


def _merged(group: Sequence[tuple[Row, str]], column: int, role: Role) -> tuple[str, Place]:
    """Merge a column's cells for one hand, adding the row's player where a cell is about them."""
    places: dict[str, Place] = {}
    for row, player in group:
        text = row.cell(column)
        if text and role.name is None:
            text = _with_name(text, quoted_before_number(player), role.kind)
        places.setdefault(text, row.place(column))
    texts = [text for text in places if text and not cells.is_dash(text)] or [*filter(None, places)]
    if not texts:
        return "", group[0][0].place(column)
    merged = texts[0] if role.kind == roles.HAND else "; ".join(texts)
    return merged, places[texts[0]]


def _with_name(text: str, name: str, kind: str) -> str:
    if kind in _NAMES_A_PLAYER and cells.heading(text) in spelling.YES | TICKED:
        return name
    if kind in _NAMES_A_PLAYER and cells.heading(text) in spelling.NO:
        return ""
    lacks_name = not text[0].isalpha() or cells.is_card(text.split()[0])
    return (
        f"{name} {text}" if kind in _BY_PLAYER and lacks_name and not cells.is_dash(text) else text
    )
