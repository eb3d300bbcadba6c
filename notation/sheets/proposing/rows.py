"""Give each row of a match's table its role: a hand, a total, a penalty, and so on."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from languages import vocabulary
from notation.asking import fingerprint, simple_choices
from notation.places import Assumption
from notation.sheets import cells, remarks, roles, tables
from notation.sheets.arithmetic import Line
from notation.sheets.grids import Row
from notation.sheets.proposing import players, void_hands
from notation.sheets.proposing.context import Context
from notation.sheets.proposing.sums import Sums, agree
from notation.sheets.reading import Role
from notation.sheets.tables import Table
from notation.statements import keywords
from referee.facts.readings import ColumnIgnored, LastRowAddsUp
from schemas import spelling
from schemas.problems import fault, shorten
from schemas.questions import Choice

_RESULTS = ("made", "side_points", *keywords.FIGURES)
_MONEY = re.compile("[€$£¥₹円元]")
_COUNTS_OF_HANDS = ("hands", "games", "rounds", "played")


class _Entry(NamedTuple):
    """One row of the table, taken apart."""

    position: int  # in the table's body
    row: Row
    label: str  # such as Total; a hand has none
    rest: Row  # the row without its label
    line: Line  # the players' figures, by the index of their column
    has_number: bool
    copy: int  # how many identical rows come before it


class Rows:
    """Works out `roles`, by row number. Rows are taken in the order of play."""

    def __init__(self, table: Table, text: Sequence[Row], context: Context) -> None:
        """`text` has the lines of text among the rows and below them."""
        self.table, self.context, self.arithmetic = table, context, context.arithmetic
        self.roles: dict[int, Role] = {}
        self.notices: list[Assumption] = []
        self._columns, self._sums = [*table.names()], Sums()
        self._copies: dict[tuple[str, ...], int] = {}
        self._entries = [self._entry(position, row) for position, row in enumerate(table.body)]
        self.is_numbered = any(entry.has_number for entry in self._entries)
        labelled = sum(bool(e.label) and not cells.row_label(e.label) for e in self._entries)
        self._labels_name_hands = not self.is_numbered and labelled * 2 > len(table.body)
        self._last_unlabelled = max((e.position for e in self._entries if not e.label), default=0)
        # Remarks that may void a hand are asked about here, with that hand.
        self._remarks = void_hands.remarks_by_row(table, text)
        self.remarks_on_hands = {*self._remarks.values()}
        self._unused = self._rows_filled_ahead()
        self.has_extra_hands = False  # whether an answer made a hand of a row with no number
        for entry in self._entries:
            key = self._key(entry)
            kind = self._overruled(entry) or self._kind(entry)
            if kind in (roles.TOTALS, roles.SUBTOTAL):
                self._ignore_earlier_totals()
            self.roles[entry.row.number] = Role(kind, key=key)
            self._sums.add(kind, entry.line, entry.row.number)
            if kind == roles.HAND and key in context.asker.used and not entry.has_number:
                self.has_extra_hands = True

    def is_a_total(self, name: str, figure: int) -> bool:
        """Whether the figure is what this player's column adds up to."""
        keys = {spelling.name_key(n): str(column) for column, n in self.table.names().items()}
        return figure in self._sums.totals_of(keys.get(spelling.name_key(name), ""))

    def _entry(self, position: int, row: Row) -> _Entry:
        label, rest = tables.without_label(row, self.table)
        line = players.line_of(rest, self._columns)
        partners = [f"partner {column}" for column in self.table.with_role(roles.PAIR)]
        line = line._replace(playing=[*line.playing, *partners])
        copy = self._copies[*row.cells] = self._copies.get((*row.cells,), -1) + 1
        return _Entry(position, row, label, rest, line, self.table.has_number(row), copy)

    def _is_known_by_label(self, entry: _Entry) -> bool:
        has_digits = any(map(str.isdigit, entry.label))
        return bool(entry.label) and not has_digits and not self._labels_name_hands

    def _key(self, entry: _Entry) -> str:
        """A hand's key comes from its cells alone, so it survives edits to other rows."""
        if self._is_known_by_label(entry):
            return f"{self.context.key}.row-{fingerprint([cells.heading(entry.label)])}"
        if entry.position in self._unused:
            return f"{self.context.key}.unused-{fingerprint(entry.line.figures.items())}"
        return f"{fingerprint([entry.copy, *filter(None, entry.row.cells)])}.hand"

    def _overruled(self, entry: _Entry) -> str | None:
        """An answer about a label holds for later sheets. Any other is for this file alone."""
        if self._is_known_by_label(entry):
            return self.context.asker.answer(self._key(entry), roles.OF_ROWS.__contains__)
        return self.context.asker.given(self._key(entry), roles.OF_ROWS)

    def _ignore_earlier_totals(self) -> None:
        """A correct row of totals is redundant if more totals follow it before the next hand."""
        if (number := self._sums.correct_total) is not None:
            self.roles[number] = self.roles[number]._replace(kind=roles.IGNORED)

    def _ask(self, entry: _Entry, *kinds: str) -> str:
        row = entry.row
        found = entry.label or " ".join(filter(None, map(row.cell, self._columns)))
        problem = fault("row_unclear", found=shorten(found or row.first.text))
        return self.context.asker.ask(self._key(entry), problem, row.places, simple_choices(kinds))

    def _kind(self, entry: _Entry) -> str:
        has_points = any(entry.line.figures.values())
        note = self._remarks.get(entry.row.number)
        if note and (has_points or self._has_results(entry)):
            return self._ask_whether_it_counts(entry, note)
        if note and cells.mentions_misdeal(note):
            return roles.MISDEAL
        if entry.position in self._unused:
            return self._ask(entry, roles.HAND, roles.IGNORED) if has_points else roles.IGNORED
        if entry.has_number and not entry.label:
            return roles.HAND
        if kind := self._kind_by_label(entry):
            return kind
        if not any(cells.opens_as_figure(entry.rest.cell(column)) for column in self._columns):
            return self._kind_without_figures(entry)
        is_plain = not entry.label or (not self.is_numbered and any(map(str.isdigit, entry.label)))
        may_be_a_hand = is_plain or (self._labels_name_hands and self._is_possible(entry.line))
        if may_be_a_hand and not self.is_numbered:
            return self._kind_without_numbers(entry)
        if is_plain and self._follows_misdeal(entry):
            return roles.HAND
        are_seats = [*entry.line.figures.values()] == [*range(1, len(self._columns) + 1)]
        if are_seats and not entry.position and not self._is_possible(entry.line):
            return roles.IGNORED
        return self._redundant_kind(entry) or self._ask_about_figures(entry)

    def _has_results(self, entry: _Entry) -> bool:
        return any(map(entry.row.cell, self.table.with_role(*_RESULTS)))

    def _ask_whether_it_counts(self, entry: _Entry, note: str) -> str:
        void = roles.IGNORED if self._has_results(entry) else roles.MISDEAL
        choices = [Choice(roles.HAND, "hand_counts"), Choice(void, roles.IGNORED)]
        problem = fault("hand_unclear", found=shorten(note))
        return self.context.asker.ask(self._key(entry), problem, entry.row.places, choices)

    def _kind_by_label(self, entry: _Entry) -> str | None:
        if self._sums.adjusted_total is not None and self._sums.is_total(entry.line):
            return roles.TOTALS
        if not entry.label:
            return None
        word, known, line = cells.heading(entry.label), cells.row_label(entry.label), entry.line
        if known in ("points", "scores") and line.figures and self._sums.hands:
            known = None  # the hands have their figures, so these may be the totals
        elif known in ("points", "scores") and self.context.is_sideways:
            return roles.HAND if self._is_possible(line) or self.is_numbered else roles.TOTALS
        if known == roles.TOTALS and self.context.has_several and not self._sums.is_total(line):
            is_sum_of_all_matches = agree(line.figures, self.context.grand_totals)
            return (
                roles.IGNORED if is_sum_of_all_matches or word == vocabulary.GRAND_TOTAL else known
            )
        if known == roles.START and self._sums.hands:
            return self._kind_of_later_start(entry)
        if known == roles.START and self.arithmetic and self.arithmetic.should_cancel_out(line):
            return self._ask(entry, roles.START, roles.IGNORED)  # they may be card points
        if known:
            return known
        if any(map(remarks.is_adjustment_word, words := remarks.words(entry.label))):
            return roles.PENALTY if any(map(remarks.is_penalty_word, words)) else roles.ADJUSTMENT
        if word in vocabulary.TEAM_LABELS:
            return roles.TEAM
        if word in _COUNTS_OF_HANDS and len({*line.figures.values()}) == 1:
            return roles.IGNORED if self.is_numbered else roles.HANDS_PLAYED
        if word.rpartition(" ")[2] in vocabulary.NUMBER_LABELS or self._is_money(entry):
            return roles.IGNORED
        if word in vocabulary.SUMMARY_LABELS or word in vocabulary.HARMLESS_WORDS:
            return self._ignore(entry)
        return None

    def _is_money(self, entry: _Entry) -> bool:
        texts = map(entry.rest.cell, self._columns)
        has_amounts = not entry.line.figures and cells.mostly(_MONEY.search, texts)
        words = cells.heading(entry.label).split()
        return has_amounts or not vocabulary.MONEY_WORDS.isdisjoint(words)

    def _kind_of_later_start(self, entry: _Entry) -> str:
        """Totals that are brought forward to a new page have been counted already."""
        if self._sums.is_total(entry.line) or agree(entry.line.figures, self._sums.latest):
            return roles.SUBTOTAL
        if self._sums.is_nearly_total(entry.line) or entry.position < self._last_unlabelled:
            return self._ask(entry, roles.SUBTOTAL, roles.START, roles.IGNORED)
        return roles.START

    def _kind_without_figures(self, entry: _Entry) -> str:
        if self.context.is_sideways and entry.label:
            return self._ignore(entry)
        needs_number = self.is_numbered and not self.table.with_role(roles.TRICK)
        if needs_number and not self._follows_misdeal(entry):
            if all(map(cells.is_dash, filter(None, entry.row.cells))):
                return roles.IGNORED
            return self._ask(entry, roles.HAND, roles.IGNORED)
        return roles.HAND

    def _ignore(self, entry: _Entry) -> str:
        if self.context.is_sideways and cells.heading(entry.label) not in vocabulary.NOTE_LABELS:
            notice = ColumnIgnored(shorten(entry.label), "not_a_hand")
            self.notices.append(Assumption(notice, entry.rest.place(0)))
        return roles.IGNORED

    def _follows_misdeal(self, entry: _Entry) -> bool:
        above = self.table.body[entry.position - 1].cells if entry.position else ()
        return any(map(cells.mentions_misdeal, above))

    def _follows_empty_row(self, entry: _Entry) -> bool:
        if self.context.is_sideways or not entry.position:
            return False
        return entry.row.number > self.table.body[entry.position - 1].number + 1

    def _is_possible(self, line: Line) -> bool:
        return self.arithmetic is None or self.arithmetic.is_possible(line)

    def _kind_without_numbers(self, entry: _Entry) -> str:
        """In a sheet that has no numbers, a row is a hand unless it stands out."""
        line, sums, last = entry.line, self._sums, len(self._entries) - 1
        if sums.is_total(line) and (len(sums.hands) > 1 or self._alternates(entry)):
            if self._are_running_totals and not all(map(self._is_possible, sums.hands[-3:])):
                return roles.HAND  # it is the sum only by chance
            if self._are_running_totals or self._is_possible(line):
                return self._ask(entry, roles.TOTALS, roles.HAND)
            if entry.position == last:
                self.notices.append(Assumption(LastRowAddsUp(True), entry.row.places[0]))
            return roles.TOTALS
        if self._is_possible(line) or not line.figures or self._are_running_totals:
            return roles.HAND
        if sums.is_nearly_total(line):
            return self._ask(entry, roles.HAND, roles.TOTALS, roles.IGNORED)
        if last == 0 and self.arithmetic:  # a single row may be the totals of the whole match
            worth = self.arithmetic.hands_worth(line)
            if worth > 1 and worth.is_integer():
                return roles.TOTALS
            if worth > 1.5 or self.context.is_paired:
                return self._ask(entry, roles.TOTALS, roles.HAND)
        others = [other.line for other in self._entries[: players.ROWS_TRIED] if other is not entry]
        fitting = sum(map(self._is_possible, others)) if entry.position in (0, last) else 0
        is_odd_one_out = fitting >= max(2, len(others) - 1)
        if is_odd_one_out or sums.is_after_total or self._follows_empty_row(entry):
            return self._ask_about_figures(entry, roles.HAND)
        return roles.HAND

    def _alternates(self, entry: _Entry) -> bool:
        """Whether each hand is followed by a running total, of which this is the first."""
        later = [other.line for other in self._entries[entry.position + 1 : entry.position + 3]]
        return len(later) == 2 and len(self._sums.hands) == 1 and self._sums.would_total(*later)

    @cached_property
    def _are_running_totals(self) -> bool:
        lines = [entry.line for entry in self._entries if not cells.row_label(entry.label)]
        lines = lines[: players.ROWS_TRIED]
        if self.arithmetic is None or len(lines) < 2:
            return False
        fitting = max(self.arithmetic.fitting_as_totals(order) for order in (lines, lines[::-1]))
        slips = 2 if len(lines) > 4 else 0  # one wrong total spoils two steps
        return fitting >= len(lines) - slips

    def _redundant_kind(self, entry: _Entry) -> str | None:
        """The role of a row of figures that only repeats what the hands above it say."""
        line, sums = entry.line, self._sums
        written = sum(cells.opens_as_figure(entry.rest.cell(column)) for column in self._columns)
        if not sums.hands or len(line.figures) != written:
            return None
        if sums.is_total(line) or agree(line.figures, sums.latest):
            return roles.TOTALS
        points = sums.hands[-1].figures
        gaps = {figure - points.get(name, 0) for name, figure in line.figures.items()}
        are_scores = self.arithmetic is not None and self.arithmetic.fits("scores", line)
        # The scores that the points above give differ from them by the par.
        return "claimed" if are_scores and len(gaps) == 1 and len(line.figures) > 1 else None

    def _ask_about_figures(self, entry: _Entry, *likeliest: str) -> str:
        """For figures that are neither a numbered hand, nor have a label that Cardref knows."""
        line, sums = entry.line, self._sums
        has_one_number = [*line.figures] == [str(self._columns[0])] and max(
            line.figures.values()
        ) > 0
        if (
            entry.label
            and has_one_number
            and sums.is_after_total
            and self._follows_empty_row(entry)
        ):
            return roles.IGNORED  # a remark with a number beside it, such as the kitty
        if entry.label and sums.is_after_total and sums.counts_hands(line):
            return roles.IGNORED
        is_offered = {
            roles.HAND: self._is_possible(line),
            roles.TOTALS: sums.is_nearly_total(line),
            roles.IGNORED: True,
        }
        kinds = [*likeliest, *filter(is_offered.get, is_offered)]
        if kinds[0] != roles.HAND and len(line.figures) == len(self._columns):
            names = self.table.names().items()
            tally = {name: [line.figures[str(column)]] for column, name in names}
            self.context.tallies[self._key(entry)] = tally
        kinds += [roles.TOTALS, roles.ADJUSTMENT] if sums.hands else [roles.START]
        if sums.hands and max(line.figures.values(), default=0) > 0:
            kinds.append(roles.DEDUCTION)
        return self._ask(entry, *kinds, roles.HAND)

    def _has_only(self, entry: _Entry, line: Line) -> bool:
        """Whether the row has these figures, and no mistyped one."""
        texts = filter(None, map(entry.rest.cell, self._columns))
        return entry.line.figures == line.figures and all(map(cells.is_entry, texts))

    def _rows_filled_ahead(self) -> set[int]:
        """The last rows, if a formula has filled them with zeros or with all the points for one."""
        hands = [entry for entry in self._entries if not entry.label and entry.line.figures]
        if not hands or self.arithmetic is None or not self.is_numbered:
            return set()
        last = hands[-1].line
        ahead = list(takewhile(lambda hand: self._has_only(hand, last), reversed(hands)))
        are_zeros = not any(last.figures.values()) and not self._is_possible(last)
        is_remainder = (
            [*last.figures] == [str(self._columns[-1])]
            and not self.context.is_paired
            and self.arithmetic.fits("points", last)
            and any(len(hand.line.figures) > 1 for hand in hands)
        )
        is_unused = len(ahead) < len(hands) and (are_zeros or is_remainder)
        return {hand.position for hand in ahead} if is_unused else set()
