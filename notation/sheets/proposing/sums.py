"""Add up a table's columns row by row, to recognise the rows that are totals."""

from collections import Counter
from collections.abc import Mapping

from notation.sheets import cells, roles
from notation.sheets.arithmetic import ByPlayer, Line
from notation.sheets.tables import Table


class Sums:
    def __init__(self) -> None:
        self.hands: list[Line] = []
        self.latest: dict[str, int] = {}  # each column's last figure
        self.is_after_total = False  # whether a total has come since the last hand
        self.adjusted_total: int | None = None  # a row of correct totals that adjustments follow
        self.correct_total: int | None = None  # a row of correct totals, with no hand below it yet
        self._of_hands: Counter[str] = Counter()
        self._with_extras: Counter[str] = Counter()  # with adjustments and totals brought forward
        self._since_total: Counter[str] = Counter()

    def add(self, kind: str, line: Line, number: int) -> None:
        if kind == roles.HAND:
            self.is_after_total, self.adjusted_total, self.correct_total = False, None, None
        elif kind == roles.TOTALS:
            is_correct = not self.hands or self.is_total(line)
            self.adjusted_total, self.correct_total = None, number if is_correct else None
        elif kind in (roles.ADJUSTMENT, roles.PENALTY, roles.DEDUCTION):
            self.adjusted_total = self.correct_total
        if kind == roles.HAND and line.figures:
            self.hands.append(line)
            self.latest |= line.figures
            for sums in (self._of_hands, self._with_extras, self._since_total):
                sums.update(line.figures)
        elif kind in (roles.START, roles.ADJUSTMENT):
            self._with_extras.update(line.figures)
        elif kind in (roles.PENALTY, roles.DEDUCTION):
            self._with_extras.subtract({name: abs(n) for name, n in line.figures.items()})
        elif kind in (roles.TOTALS, roles.SUBTOTAL):
            self._since_total.clear()
            self.is_after_total = True

    def totals_of(self, column: str) -> tuple[int, int]:
        """The column's sum, without its adjustments and with them."""
        return self._of_hands[column], self._with_extras[column]

    def is_total(self, line: Line) -> bool:
        all_sums = self._of_hands, self._with_extras, self._since_total
        return any(agree(line.figures, sums) for sums in all_sums)

    def is_nearly_total(self, line: Line) -> bool:
        scored = {name: figure for name, figure in line.figures.items() if figure}
        agreeing = max(
            sum(sums.get(name) == figure for name, figure in scored.items())
            for sums in (self._of_hands, self._with_extras, self._since_total)
        )
        return len(self.hands) > 1 and agreeing >= max(2, len(scored) // 2)

    def counts_hands(self, line: Line) -> bool:
        """Whether the figures add up to the number of hands, as counts of queens taken do."""
        counts = [figure for figure in line.figures.values() if figure]
        return len(counts) > 1 and min(counts) > 0 and sum(counts) == len(self.hands)

    def would_total(self, hand: Line, total: Line) -> bool:
        """Whether `total` is the sum of the hands so far and one more."""
        sums = Counter(self._of_hands)
        sums.update(hand.figures)
        return agree(total.figures, sums)


def agree(written: ByPlayer, sums: Mapping[str, int]) -> bool:
    is_complete = all(name in written for name, figure in sums.items() if figure)
    are_equal = all(sums.get(name, 0) == figure for name, figure in written.items())
    return any(written.values()) and are_equal and (is_complete or len(written) > 1)


def column_sums(table: Table) -> ByPlayer:
    """Each player's sum over all the numbered rows, by the index of the player's column."""
    hands = [row for row in table.body if table.has_number(row)]
    return {str(i): sum(cells.figure(row.cell(i)) or 0 for row in hands) for i in table.names()}
