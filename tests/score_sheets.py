"""Lays out the scores of a random match in the ways that people do, and knows the true totals."""

from dataclasses import dataclass

from tests import croupier
from tests.helpers import check

FIGURES = ("points", "scores", "totals")
# Columns that a group might add, under headings that Cardref doesn't know.
EXTRAS = {
    "Beers": lambda rng: rng.randint(1, 9),
    "Spare": lambda rng: rng.randrange(5, 95, 5),
    "Mood": lambda rng: rng.choice(["grim", "fine", "", "so-so"]),
    "Witness": lambda rng: "",
    "Clock": lambda rng: f"{rng.randint(19, 23)}:{rng.randint(10, 59)}",
}


@dataclass
class ScoredMatch:
    game: str
    players: list
    hands: list  # as in a JSON record
    verdict: dict

    @property
    def totals(self):
        return self.verdict["totals"]

    def figures(self, kind):
        """A row for each hand."""
        if kind == "points":
            return [[hand["points"][name] for name in self.players] for hand in self.hands]
        return [list(hand[kind].values()) for hand in self.verdict["hands"]]

    def facts(self, kind, contract):
        """The columns that this kind of figures needs. `contract` asks for the bids anyway."""
        columns = {}
        if self.game == "kaali-teeri" and (contract or kind == "points"):
            columns = {key.title(): [hand[key] for hand in self.hands] for key in ("bidder", "bid")}
            columns["Partners"] = [" & ".join(hand["partners"]) for hand in self.hands]
        if self.game == "kakeya-toranpu" and kind == "points":
            piles = (hand["aces"].items() for hand in self.hands)
            columns["Aces"] = ["; ".join(f"{n}: {cards}" for n, cards in aces) for aces in piles]
        return columns


def scored_match(game, seats, rng, length):
    hands = []
    for _ in range(length):
        played = croupier.play(game, seats, rng)
        result = played.hand("captured")
        hand = {key: result[key] for key in ("bidder", "bid", "partners") if key in result}
        hand["points"] = played.points
        if game == "kakeya-toranpu":
            aces = {
                n: [card for card in pile if card[0] == "A"] for n, pile in played.piles.items()
            }
            hand["aces"] = {name: " ".join(cards) for name, cards in aces.items() if cards}
        hands.append(hand)
    data = {"game": game, "players": played.players, "hands": hands}
    counted = [hand for hand in check(data)["hands"] if hand["status"] == "complete"]
    del hands[len(counted) :]  # drop the hands after the match's end
    return ScoredMatch(game, played.players, hands, check(data))


def columns(match, kind, rng, contract=False, extras=()):
    """The cells of each column by its heading: the facts, the players, and then any extras."""
    by_player = dict(zip(match.players, zip(*match.figures(kind), strict=True), strict=True))
    extra_columns = {heading: [EXTRAS[heading](rng) for _ in match.hands] for heading in extras}
    return match.facts(kind, contract) | by_player | extra_columns


def across(cells, counter=None, first=1):
    rows = [list(cells), *map(list, zip(*cells.values(), strict=True))]
    if counter is None:
        return rows
    return [[index + first - 1 if index else counter, *row] for index, row in enumerate(rows)]


def down(cells):
    return [*map(list, zip(*across(cells, "Player"), strict=True))]


def listed(cells, players):
    """A row for each hand and player."""
    facts = [heading for heading in cells if heading not in players]
    rows = [["Hand", "Player", "Points", *facts]]
    for index in range(len(cells[players[0]])):
        rows += [
            [index + 1, n, cells[n][index], *(cells[fact][index] for fact in facts)]
            for n in players
        ]
    return rows


LAYOUTS = {
    "bare": lambda cells, _: across(cells),
    "hand": lambda cells, _: across(cells, "Hand"),
    "round": lambda cells, _: across(cells, "Round"),
    "game": lambda cells, _: across(cells, "Game"),
    "hash": lambda cells, _: across(cells, "#"),
    "index": lambda cells, _: across(cells, "", first=0),
    "down": lambda cells, _: down(cells),
    "listed": listed,
}
