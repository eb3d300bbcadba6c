"""Play a random match, and write it on a sheet that Cardref printed."""

from functools import cache

import orjson

from languages.choosing import ENGLISH
from paper.printing import pdf
from paper.sheets import layout as layouts
from paper.sheets.form import Key
from schemas.record import loading
from tests import croupier
from tests.helpers import check
from tests.paper import camera, pens


@cache
def _printed(text, paper, rows, match):
    record = loading.load(orjson.loads(text))
    layout = layouts.lay_out(layouts.new_sheet(record, paper, rows, match))
    return layout, pens.rendered(pdf.draw([layout], ENGLISH))


class FilledSheet:
    """`values` is what is written in each box, by its key."""

    def __init__(self, record, paper="A4", rows=None, match=None):
        self.record = {**record, "hands": []}
        self.layout, self._pages = _printed(orjson.dumps(self.record), paper, rows, match)
        self.cells = {cell.key: cell for page in self.layout.pages for cell in page.cells}
        self.values = {}

    def write(self, *rows):
        """Writes each row's points, from the first hand on. "-" is a dash."""
        for number, row in enumerate(rows, 1):
            for side, figure in zip(self.layout.form.sides, row, strict=True):
                self.values[Key(number, side[0], "points")] = figure
        return self

    def play(self, rng, hands=None):
        """Plays until the sheet is full or the match ends, and writes the totals."""
        game, names, dealer = self.record["game"], self.record["players"], None
        for row in self.layout.form.rows[:hands]:
            playing = names if self.layout.form.game.fixed_seats else _without(names, row.out)
            dealer = row.dealer or dealer
            seat = playing.index(dealer) if dealer in playing else None
            played = croupier.play(game, len(playing), rng, dealer=seat, players=playing)
            hand = self._write_hand(row.number, played, rng)
            self.record["hands"].append(hand | {"out": _without(names, playing)})
            verdict = check(self.record, "summary")
            assert verdict["valid"], verdict["findings"]
            losers = [name for name, score in verdict["hands"][-1]["scores"].items() if score < 0]
            dealer = losers[-1] if losers else dealer  # as in Kakeya Toranpu
            if verdict["ended"]:
                break
        for side in self.layout.form.sides:
            self.values[Key(None, side[0], "total")] = verdict["totals"][side[0]]
        return self

    def _write_hand(self, number, played, rng):
        def write(field, player=None, value=True, choice=None):
            self.values[Key(number, player, field, choice)] = value

        if played.game == "kaali-teeri":
            hand = {"bidder": played.facts["bidder"], "partners": played.partners}
            hand |= {"bid": rng.randrange(150, 251, 5), "made": rng.random() < 0.6}
            write("bidder", hand["bidder"])
            write("bid", value=hand["bid"])
            write("made" if hand["made"] else "not_made")
            for partner in played.partners:
                write("partners", partner)
            return hand
        sides = [side for side in self.layout.form.sides if side[0] in played.deal]
        hand = {"points": {side[0]: sum(map(played.points.get, side)) for side in sides}}
        for name, points in hand["points"].items():
            write("points", name, points)
        if played.game == "kakeya-toranpu" and 8 in hand["points"].values():
            hand |= {"trump": "S", "aces": {}}
            write("trump", choice="S")
            for side in sides:
                for card in (c for name in side for c in played.piles[name] if c[0] == "A"):
                    hand["aces"].setdefault(side[0], []).append(card)
                    write("aces", side[0], choice=card)
        return hand

    def pens(self, rng, digits=None):
        """A pen for each page, with the values written."""
        written = [pens.Pen(page, rng, digits) for page in self._pages]
        for pen, page in zip(written, self.layout.pages, strict=True):
            for cell in page.cells:
                value = self.values.get(cell.key)
                if value is True:
                    pen.tick(cell.box)
                elif value is not None:
                    pen.dash(cell.box) if value == "-" else pen.figure(cell.box, value)
        return written

    def photos(self, rng, digits=None, **settings):
        return [camera.photo(pen.page, rng, **settings) for pen in self.pens(rng, digits)]


def _without(names, others):
    return [name for name in names if name not in others]


def by_key(answer):
    return {Key(*(cell[part] for part in Key._fields)): cell for cell in answer["cells"]}
