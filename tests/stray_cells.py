"""Adds to a score sheet what people add to theirs, and keeps track of the true totals.

Each habit takes a `Sheet` that has a row for each hand, and changes it in place.
"""

from dataclasses import dataclass, field

from referee.games import GAMES
from tests import score_sheets


@dataclass
class Sheet:
    match: score_sheets.ScoredMatch
    kind: str  # what the figures are
    header: list
    hands: list  # the rows that are hands
    totals: dict
    above: list = field(default_factory=list)
    under_header: list = field(default_factory=list)
    below: list = field(default_factory=list)

    @property
    def is_paired(self):
        return GAMES[self.match.game].paired

    def row(self, label, by_player):
        return [label, *(by_player.get(heading, "") for heading in self.header[1:])]

    def insert_column(self, index, heading, cells):
        self.header.insert(index, heading)
        for row, cell in zip(self.hands, cells, strict=True):
            row.insert(index, cell)

    def rows(self):
        return [*self.above, self.header, *self.under_header, *self.hands, *self.below]


def partners_side_by_side(sheet, rng):
    if not sheet.is_paired or len(sheet.match.players) != 4:
        return
    first, second, third, fourth = sheet.match.players
    a, b = sheet.header.index(second), sheet.header.index(third)
    for row in (sheet.header, *sheet.hands):
        row[a], row[b] = row[b], row[a]
    pairs = [f"{first} & {third}", f"{second} & {fourth}"]
    sheet.above += rng.choice([[], [["Teams", *pairs]], [[" vs ".join(pairs)]]])


def extra_column(sheet, rng):
    heading = rng.choice(sorted(score_sheets.EXTRAS.keys() - {*sheet.header}))
    cells = [score_sheets.EXTRAS[heading](rng) for _ in sheet.hands]
    sheet.insert_column(rng.choice([1, len(sheet.header)]), heading, cells)


def notes_after_a_doubled_comma(sheet, rng):
    sheet.insert_column(len(sheet.header), "", [""] * len(sheet.hands))
    notes = [rng.choice(["", "", "a close one", "2nd pack used"]) for _ in sheet.hands]
    sheet.insert_column(len(sheet.header), "Notes", notes)


def penalty_column(sheet, rng):
    if sheet.kind != "totals" and not sheet.is_paired:
        name, cells = rng.choice(sheet.match.players), [""] * len(sheet.hands)
        cells[rng.randrange(len(cells))] = f"{name} {rng.choice([-15, 15])}"
        sheet.insert_column(len(sheet.header), "Penalty", cells)
        sheet.totals[name] -= 15


def accounting_minus(sheet, rng):
    form = rng.choice(["({})", "{}-", "−{}"])
    for row in sheet.hands:
        row[:] = [form.format(-cell) if type(cell) is int and cell < 0 else cell for cell in row]


def newest_first(sheet, _):
    sheet.hands.reverse()


def penalty_in_the_cell(sheet, rng):
    if sheet.kind == "scores" and sheet.match.game == "pik-dame" and "Notes" not in sheet.header:
        name, index = rng.choice(sheet.match.players), rng.randrange(len(sheet.hands))
        sheet.hands[index][sheet.header.index(name)] -= 25
        notes = [f"Penalty {name} -25" if n == index else "" for n in range(len(sheet.hands))]
        sheet.insert_column(len(sheet.header), "Notes", notes)
        sheet.totals[name] -= 25


def second_page(sheet, rng):
    if sheet.hands[3:] and sheet.hands[0][0] == 1 and not sheet.under_header:
        for number, row in enumerate(sheet.hands[2:], rng.choice([1, 3])):
            row[0] = number
        sheet.hands[2:2] = [[], ["Page 2"], sheet.header]


def title(sheet, rng):
    sheet.above[:0] = rng.choice([[["Friday club night"]], [["Winter cup 2026"], []]])


def seats(sheet, _):
    if len(sheet.match.players) == 4:
        names = [heading for heading in sheet.header if heading in sheet.match.players]
        winds = dict(zip(names, ["North", "East", "South", "West"], strict=True))
        sheet.under_header.insert(0, sheet.row("", winds))


def brought_forward(sheet, rng):
    if sheet.kind != "totals" and not sheet.is_paired and sheet.match.game != "two-ten-jack":
        start = {name: rng.randrange(90) for name in sheet.match.players}
        sheet.under_header.append(sheet.row(rng.choice(["Brought forward", "Last week"]), start))
        for name, points in start.items():
            sheet.totals[name] += points


def penalty_below(sheet, rng):
    if not sheet.is_paired:
        name, written = rng.choice(sheet.match.players), rng.choice([-20, 20])
        forms = [sheet.row("Penalty", {name: written}), [f"Penalty: {name} {written}"]]
        sheet.below.append(rng.choice(forms))
        sheet.totals[name] -= 20


def totals_row(sheet, rng):
    sheet.below.append(sheet.row(rng.choice(["Total", "Sum", "Final", "Σ", ""]), sheet.totals))


def ranks(sheet, _):
    order = sorted(sheet.totals.values(), reverse=True)
    sheet.below.append(sheet.row("Rank", {n: order.index(t) + 1 for n, t in sheet.totals.items()}))


def remarks(sheet, rng):
    name = rng.choice(sheet.match.players)
    tally = [[player, total] for player, total in sheet.totals.items()]
    texts = [[["Next meeting: 14 March"]], [[f"{name} paid 5 for the room"]], [["Thanks, all!"]]]
    sheet.below += [[], *rng.choice([tally, *texts])]


# Columns come first, as a row is made to fit the header. Totals come after what changes them.
HABITS = [
    *(partners_side_by_side, extra_column, penalty_column, notes_after_a_doubled_comma),
    *(penalty_in_the_cell, accounting_minus, newest_first, title, seats, brought_forward),
    *(second_page, penalty_below, totals_row, ranks, remarks),
]


def random_sheet(match, kind, rng):
    """The rows of a sheet of the match, and the true totals."""
    columns = score_sheets.columns(match, kind, rng, contract=rng.random() < 0.5)
    header, *hands = score_sheets.across(columns, rng.choice(["Hand", "Round", "#", ""]))
    sheet = Sheet(match, kind, header, hands, dict(match.totals))
    for habit in HABITS:
        if rng.random() < 0.25:
            habit(sheet, rng)
    return sheet.rows(), sheet.totals
