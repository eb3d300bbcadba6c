"""Keeps the score of a random match in the ways that people do. It knows the true totals."""

from dataclasses import dataclass

from tests import croupier
from tests.helpers import check

FIGURES = ("points", "scores", "totals")
# Columns of a group's own, under headings that no vocabulary has.
EXTRAS = {
    "Beers": lambda rng: rng.randint(1, 9),
    "Spare": lambda rng: rng.randrange(5, 95, 5),
    "Mood": lambda rng: rng.choice(["grim", "fine", "", "so-so"]),
    "Witness": lambda rng: "",
    "Clock": lambda rng: f"{rng.randint(19, 23)}:{rng.randint(10, 59)}",
}


@dataclass
class Evening:
    game: str
    players: list
    hands: list  # as JSON has them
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
        """The other columns that these figures need, or that the table keeps anyway."""
        columns = {}
        if self.game == "kaali-teeri" and (contract or kind == "points"):
            columns = {key.title(): [hand[key] for hand in self.hands] for key in ("bidder", "bid")}
            columns["Partners"] = [" & ".join(hand["partners"]) for hand in self.hands]
        if self.game == "kakeya-toranpu" and kind == "points":
            piles = (hand["aces"].items() for hand in self.hands)
            columns["Aces"] = ["; ".join(f"{n}: {cards}" for n, cards in one) for one in piles]
        return columns


def evening(game, seats, rng, length):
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
    counted = [one for one in check(data)["hands"] if one["status"] == "complete"]
    del hands[len(counted) :]  # after the match's end
    return Evening(game, played.players, hands, check(data))


def columns(match, kind, rng, contract=False, extras=()):
    """By heading: the facts, the players and then any extras."""
    by_player = dict(zip(match.players, zip(*match.figures(kind), strict=True), strict=True))
    own = {heading: [EXTRAS[heading](rng) for _ in match.hands] for heading in extras}
    return match.facts(kind, contract) | by_player | own


def across(table, counter=None, first=1):
    rows = [list(table), *map(list, zip(*table.values(), strict=True))]
    if counter is None:
        return rows
    return [[at + first - 1 if at else counter, *row] for at, row in enumerate(rows)]


def down(table):
    return [*map(list, zip(*across(table, "Player"), strict=True))]


def listed(table, players):
    """A row for each hand and player."""
    facts = [heading for heading in table if heading not in players]
    rows = [["Hand", "Player", "Points", *facts]]
    for at in range(len(table[players[0]])):
        rows += [[at + 1, n, table[n][at], *(table[one][at] for one in facts)] for n in players]
    return rows


LAYOUTS = {
    "bare": lambda table, _: across(table),
    "hand": lambda table, _: across(table, "Hand"),
    "round": lambda table, _: across(table, "Round"),
    "game": lambda table, _: across(table, "Game"),
    "hash": lambda table, _: across(table, "#"),
    "index": lambda table, _: across(table, "", first=0),
    "down": lambda table, _: down(table),
    "listed": listed,
}
