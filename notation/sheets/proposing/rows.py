"""Give each row of a match's table its role: a hand, a total, a penalty, and so on."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile

from languages import vocabulary
from notation.asking import fingerprint, simple_choices
from notation.places import Assumption
from notation.sheets import cells, remarks, roles, tables
from notation.sheets.arithmetic import ByPlayer, Line
from notation.sheets.grids import Row
from notation.sheets.proposing import headers, players
from notation.sheets.proposing.columns import Context
from notation.sheets.reading import Role
from notation.sheets.tables import Table
from notation.statements import keywords
from notation.statements.phrases import PlayerNames
from referee.facts.readings import ColumnIgnored, LastRowAddsUp
from schemas import spelling
from schemas.problems import fault, shorten

_RESULTS = ("made", "side_points", *keywords.FIGURES)


def is_text(row: Row, table: Table, names: PlayerNames) -> bool:
    """Whether a row under the header is a line of text, and not a row of the table."""
    if any(
        cells.is_row_number(row.cell(column)) for column in table.with_role(roles.HAND, roles.TRICK)
    ):
        return cells.headings(row) == cells.headings(table.header)
    label, rest = tables.without_label(row, table)
    texts = [text for column in table.names() if (text := rest.cell(column))]
    entries = [text for text in texts if cells.is_entry(text) or cells.opens_as_figure(text)]
    if cells.is_remark(row) or (cells.statement_of(row) and len(entries) < 2):
        return True
    is_a_team = cells.heading(label) in vocabulary.TEAM_LABELS
    if is_a_team or any(names.has(text) for text in texts) or remarks.mentioned(label, names)[0]:
        return True
    if len(entries) * 2 > len(texts) or (cells.row_label(label) in keywords.PILES and texts):
        return len(entries) == 1 and not label and len(entries[0].split()) > 2
    fields = [
        rest.cell(i)
        for i, role in table.columns.items()
        if role.kind not in (roles.IGNORED, roles.HAND)
    ]
    is_filled_in = sum(map(bool, fields)) > 1 or any(map(names.has, filter(None, fields)))
    has_cards = bool(table.with_role(roles.TRICK)) and any(map(cells.is_card, texts))
    return bool(label) or not (has_cards or (is_filled_in and not texts))


class Rows:
    """Works out `roles`, by row number. Rows are taken in the order of play."""

    def __init__(self, table: Table, context: Context) -> None:
        self.table, self.context, self.arithmetic = table, context, context.arithmetic
        self.roles: dict[int, Role] = {}
        self.notices: list[Assumption] = []
        self._columns = [*table.names()]
        self._parts = [tables.without_label(row, table) for row in table.body]
        self._lines = [players.line_of(row, self._columns) for _, row in self._parts]
        if partners := [f"partner {column}" for column in table.with_role(roles.PAIR)]:
            self._lines = [
                line._replace(playing=[*line.playing, *partners]) for line in self._lines
            ]
        counters = table.with_role(roles.HAND, roles.TRICK)
        self._has_number = [
            any(cells.is_row_number(row.cell(i)) for i in counters) for row in table.body
        ]
        self.is_numbered = any(self._has_number)
        labelled = sum(bool(label) and not cells.row_label(label) for label, _ in self._parts)
        self._labels_name_hands = not self.is_numbered and labelled * 2 > len(table.body)
        self._hands: list[Line] = []
        self._sums: Counter[str] = Counter()  # of the hands so far
        self._extras: Counter[str] = Counter()  # of the adjustments and the totals brought forward
        self._block: Counter[str] = Counter()  # of the hands since the last total
        self._latest: dict[str, int] = {}  # each column's last figure
        self._after_total = False
        self.has_extra_hands = False  # whether an answer made a hand of a row with no number
        self._unused = self._rows_filled_ahead()
        for index, row in enumerate(table.body):
            key = self._key(index)
            kind = context.asker.answer(key, roles.OF_ROWS.__contains__) or self._kind(index, key)
            self.roles[row.number] = Role(kind, key=key)
            self._count(kind, self._lines[index])
            is_extra = (
                kind == roles.HAND and key in context.asker.used and not self._has_number[index]
            )
            self.has_extra_hands |= is_extra

    def is_a_total(self, name: str, figure: int) -> bool:
        """Whether the figure is what this player's column adds up to, or ends on."""
        keys = {spelling.name_key(n): str(column) for column, n in self.table.names().items()}
        column = keys.get(spelling.name_key(name), "")
        total = self._sums[column]
        return figure in (total, total + self._extras[column], self._latest.get(column))

    def _key(self, index: int) -> str:
        """A label's answer holds for later sheets. Any other answer is for this row alone."""
        label = cells.heading(self._parts[index][0])
        if label and not any(map(str.isdigit, label)) and not self._labels_name_hands:
            return f"{self.context.key}.row-{fingerprint([label])}"
        if self.table.body[index].number in self._unused:
            return f"{self.context.key}.unused-{fingerprint(self._lines[index].figures.items())}"
        return headers.row_key(self.table.body[index])

    def _count(self, kind: str, line: Line) -> None:
        if kind == roles.HAND and line.figures:
            self._hands.append(line)
            self._sums.update(line.figures)
            self._block.update(line.figures)
            self._latest |= line.figures
        elif kind in (roles.START, roles.ADJUSTMENT):
            self._extras.update(line.figures)
        elif kind in (roles.PENALTY, roles.DEDUCTION):
            self._extras.subtract({name: abs(figure) for name, figure in line.figures.items()})
        elif kind in (roles.TOTALS, roles.SUBTOTAL):
            self._block = Counter()
        self._after_total = kind in (roles.TOTALS, roles.SUBTOTAL) or (
            self._after_total and kind != roles.HAND
        )

    def _ask(self, index: int, key: str, *kinds: str) -> str:
        row, label = self.table.body[index], self._parts[index][0]
        places = [row.place(column) for column, text in enumerate(row.cells) if text]
        found = label or " ".join(filter(None, map(row.cell, self._columns)))
        problem = fault("row_unclear", found=shorten(found or row.first.text))
        return self.context.asker.ask(key, problem, places, simple_choices(kinds))

    def _kind(self, index: int, key: str) -> str:
        (label, row), line = self._parts[index], self._lines[index]
        word, known = cells.heading(label), cells.row_label(label)
        if self._says_misdeal(self.table.body[index]):
            return (
                self._ask(index, key, roles.HAND, roles.MISDEAL)
                if any(line.figures.values())
                else roles.MISDEAL
            )
        if row.number in self._unused:
            return (
                self._ask(index, key, roles.HAND, roles.IGNORED)
                if any(line.figures.values())
                else roles.IGNORED
            )
        if self._has_number[index] and not label:
            return roles.HAND
        if known in ("points", "scores") and line.figures and self._hands:
            known = None  # the hands have their figures, so these may be the totals
        elif known in ("points", "scores") and self.context.is_sideways:
            return roles.HAND if self._is_possible(line) or self.is_numbered else roles.TOTALS
        if known == roles.TOTALS and word == vocabulary.GRAND_TOTAL and not self._adds_up(line):
            return roles.IGNORED if self.context.has_several else roles.TOTALS
        if known:
            return known
        if any(map(remarks.is_adjustment_word, words := remarks.words(label))):
            return roles.PENALTY if any(map(remarks.is_penalty_word, words)) else roles.ADJUSTMENT
        if word in vocabulary.TEAM_LABELS:
            return roles.TEAM
        if word in ("hands", "games", "rounds", "played") and len({*line.figures.values()}) == 1:
            return roles.IGNORED if self.is_numbered else roles.HANDS_PLAYED
        if word in vocabulary.SUMMARY_LABELS or word in vocabulary.HARMLESS_WORDS:
            return self._ignored(row, label)
        if not any(cells.opens_as_figure(row.cell(column)) for column in self._columns):
            if self.context.is_sideways and label:
                return self._ignored(row, label)
            return (
                roles.HAND
                if not self.is_numbered
                or self._follows_misdeal(index)
                or self.table.with_role(roles.TRICK)
                else self._ask(index, key, roles.HAND, roles.IGNORED)
            )
        is_plain = not label or (not self.is_numbered and any(map(str.isdigit, label)))
        if not self.is_numbered and (
            is_plain or (self._labels_name_hands and self._is_possible(line))
        ):
            return self._unlabelled(index, key)
        if is_plain and self._follows_misdeal(index):
            return roles.HAND
        return self._unexplained(index, key)

    def _ignored(self, row: Row, label: str) -> str:
        if self.context.is_sideways and cells.heading(label) not in vocabulary.NOTE_LABELS:
            notice = ColumnIgnored(shorten(label), "not_a_hand")
            self.notices.append(Assumption(notice, row.place(0)))
        return roles.IGNORED

    def _says_misdeal(self, row: Row) -> bool:
        """Whether a cell says so that isn't a player's or a Misdeal column's, which speak for themselves."""
        has_result = any(map(row.cell, self.table.with_role(*_RESULTS)))
        notes = map(row.cell, self.table.with_role(roles.IGNORED, roles.HAND))
        return (
            not self.table.with_role(roles.TRICK)
            and not has_result
            and any(cells.mentions_misdeal(text) for text in notes if text)
        )

    def _follows_misdeal(self, index: int) -> bool:
        return index > 0 and any(map(cells.mentions_misdeal, self.table.body[index - 1].cells))

    def _is_possible(self, line: Line) -> bool:
        return self.arithmetic is None or self.arithmetic.is_possible(line)

    def _sums_so_far(self) -> list[ByPlayer]:
        with_extras = Counter(self._sums)
        with_extras.update(self._extras)
        return [self._sums, with_extras, self._block]

    def _adds_up(self, line: Line) -> bool:
        return any(_agree(line.figures, sums) for sums in self._sums_so_far())

    def _nearly_adds_up(self, line: Line) -> bool:
        scored = {name: figure for name, figure in line.figures.items() if figure}
        agreeing = (
            sum(sums.get(name) == n for name, n in scored.items()) for sums in self._sums_so_far()
        )
        return len(self._hands) > 1 and max(agreeing) >= max(2, len(scored) // 2)

    def _unlabelled(self, index: int, key: str) -> str:
        """In a sheet that has no numbers, a row is a hand unless it stands out."""
        line, row = self._lines[index], self.table.body[index]
        if self._adds_up(line) and (len(self._hands) > 1 or self._alternates(index)):
            are_running = self._all_fit_as_running_totals()
            if are_running and not all(self._is_possible(hand) for hand in self._hands[-3:]):
                return roles.HAND  # it is the sum only by chance
            if are_running or self._is_possible(line):
                return self._ask(index, key, roles.TOTALS, roles.HAND)
            if index == len(self._lines) - 1:
                self.notices.append(Assumption(LastRowAddsUp(True), row.place(row.first.column)))
            return roles.TOTALS
        if self._is_possible(line) or not line.figures or self._all_fit_as_running_totals():
            return roles.HAND
        if self._nearly_adds_up(line):
            return self._ask(index, key, roles.HAND, roles.TOTALS, roles.IGNORED)
        is_at_an_end = index in (0, len(self._lines) - 1) and len(self._lines) > 2
        others = [other for other in self._lines[: players.ROWS_TRIED] if other is not line]
        if is_at_an_end and sum(map(self._is_possible, others)) >= max(2, len(others) - 1):
            return self._unexplained(index, key, roles.HAND)
        is_apart = index > 0 and row.number > self.table.body[index - 1].number + 1
        if self._after_total or (is_apart and not self.context.is_sideways):
            return self._unexplained(index, key, roles.HAND)
        return roles.HAND

    def _alternates(self, index: int) -> bool:
        """Whether each hand is followed by a running total, of which this is the first."""
        later = self._lines[index + 1 : index + 3]
        if len(later) < 2 or len(self._hands) != 1:
            return False
        sums = Counter(self._sums)
        sums.update(later[0].figures)
        return _agree(later[1].figures, sums)

    def _all_fit_as_running_totals(self) -> bool:
        lines = [
            line
            for line, (label, _) in zip(self._lines, self._parts, strict=True)
            if not cells.row_label(label)
        ]
        lines = lines[: players.ROWS_TRIED]
        if self.arithmetic is None or len(lines) < 2:
            return False
        fits = max(self.arithmetic.fitting_as_totals(order) for order in (lines, lines[::-1]))
        return fits >= max(2, len(lines) - 2 * (len(lines) > 4))

    def _unexplained(self, index: int, key: str, *likeliest: str) -> str:
        """Figures under the players that are neither a numbered hand nor labelled as Cardref knows."""
        (label, row), line = self._parts[index], self._lines[index]
        figures = line.figures
        is_readable = len(figures) == sum(cells.opens_as_figure(row.cell(i)) for i in self._columns)
        if self._hands and is_readable and not likeliest:
            if self._adds_up(line) or _agree(figures, self._latest):
                return roles.TOTALS
            gaps = {
                figure - self._hands[-1].figures.get(name, 0) for name, figure in figures.items()
            }
            if (
                len(gaps) == 1
                and len(figures) > 1
                and self.arithmetic
                and self.arithmetic.fits("scores", line)
            ):
                return "claimed"  # the scores that the points above give
        is_apart = index > 0 and row.number > self.table.body[index - 1].number + 1
        if (
            label
            and is_apart
            and not self.context.is_sideways
            and [*figures] == [str(self._columns[0])]
        ):
            if self._after_total and min(figures.values()) > 0:
                return roles.IGNORED  # a remark with a number beside it, such as the kitty
        kinds = [
            *likeliest,
            *[roles.HAND] * self._is_possible(line),
            *[roles.TOTALS] * self._nearly_adds_up(line),
        ]
        kinds += [
            roles.IGNORED,
            *([roles.TOTALS, roles.ADJUSTMENT] if self._hands else [roles.START]),
        ]
        kinds += [roles.DEDUCTION] * (bool(self._hands) and max(figures.values(), default=0) > 0)
        return self._ask(index, key, *kinds, roles.HAND)

    def _rows_filled_ahead(self) -> set[int]:
        """The last rows, if a formula has filled them with zeros or with all the points for one."""
        hands = [
            (row, line)
            for (label, row), line in zip(self._parts, self._lines, strict=True)
            if not label and line.figures
        ]
        if not hands or self.arithmetic is None or not self.is_numbered:
            return set()
        last = hands[-1][1]
        ahead = list(takewhile(lambda hand: hand[1].figures == last.figures, reversed(hands)))
        are_zeros = not any(last.figures.values()) and not self._is_possible(last)
        is_alone = len(last.figures) == 1 and self.arithmetic.fits("points", last)
        is_alone &= not self.arithmetic.rules.paired and any(
            len(line.figures) > 1 for _, line in hands
        )
        is_alone &= str(self._columns[-1]) in last.figures
        return (
            {row.number for row, _ in ahead}
            if len(ahead) < len(hands) and (are_zeros or is_alone)
            else set()
        )


def _agree(written: ByPlayer, sums: Mapping[str, int]) -> bool:
    is_complete = all(name in written for name, figure in sums.items() if figure)
    agrees = all(sums.get(name, 0) == figure for name, figure in written.items())
    return any(written.values()) and agrees and (is_complete or len(written) > 1)
