"""Plays random matches whose people come, go and sit out. It shares no code with the referee."""

from collections import Counter
from dataclasses import dataclass, field

from tests import croupier, scorekeeper

FREE_SEATS = {"pik-dame": (4,), "kaali-teeri": (4, 5, 6), "chinese-ten": (2, 3, 4)}


@dataclass
class Match:
    """A match's record, with what really happened in each of its hands."""

    game: str
    options: dict
    people: list
    hands: list = field(default_factory=list)
    dealers: list = field(default_factory=list)
    played: list = field(default_factory=list)  # None for a misdeal

    @property
    def record(self):
        return {"game": self.game, "players": self.people, "options": self.options} | {
            "hands": self.hands
        }

    def scores(self, hand):
        points = scorekeeper.scores(hand)
        return {name: points.get(name, 0) for name in self.people}

    @property
    def totals(self):
        totals = Counter()
        for hand in filter(None, self.played):
            totals.update(self.scores(hand))
        return {name: totals[name] for name in self.people}


def play(game, rng, hands=6, revoke=False, **options):
    """Plays a match. Later hands may omit their dealer. With `revoke`, every hand has a revoke."""
    counts, names = FREE_SEATS[game], iter(croupier.NAMES)
    table = [next(names) for _ in range(rng.choice(counts) + rng.randrange(3))]
    evening, dealer = Match(game, options, list(table)), rng.randrange(len(table))
    for index in range(hands):
        hand = {"dealer": table[dealer]} if index == 0 else {}
        if index and len(evening.people) < len(croupier.NAMES) and rng.random() < 0.3:
            table[rng.randrange(len(table))] = newcomer = next(names)
            evening.people.append(newcomer)
            hand["players"] = list(table)
        seats = rng.choice([count for count in counts if count <= len(table)])
        if out := rng.sample(table, len(table) - seats):
            hand["out"] = out
        if rng.random() < 0.3:
            hand["dealer"] = table[dealer]
        evening.dealers.append(table[dealer])
        if index < hands - 1 and rng.random() < 0.15:
            evening.hands.append(hand | {"misdeal": True})
            evening.played.append(None)
            continue
        order = [name for name in table[dealer + 1 :] + table[: dealer + 1] if name not in out]
        played = croupier.play(game, seats, rng, revoke, seats - 1, order, **options)
        del played.facts["dealer"]
        form = rng.choice(["moves", "named", "tricks", "columns", *["captured"] * (not revoke)])
        evening.hands.append(hand | played.hand(form, deal=rng.random() < 0.5))
        evening.played.append(played)
        dealer = (dealer + 1) % len(table)
    evening.hands[0]["players"] = evening.people[: len(table)]
    return evening
