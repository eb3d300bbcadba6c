"""Random combinations of house rules, and hands played under them."""

import random

from tests import croupier, scorekeeper


def _card_values(game, rng):
    cards = rng.sample(croupier.pack(game, 4), rng.randint(1, 6))
    lowest = -5 if game == "kaali-teeri" else -40  # the pack must be worth the lowest bid
    return {card: rng.choice([0, rng.randint(lowest, 40)]) for card in cards}


def choices(game, rng):
    """A value for each house rule that the croupier and the scorekeeper know."""
    options = {
        "pik-dame": {"queen_returns": False},
        "kakeya-toranpu": {"stones": rng.randint(1, 9), "ace_penalties": "any_loss"},
        "chinese-ten": {
            "nothing_collects": True,
            "red_fives_bonus": 30,
            "black_aces": rng.choice(["none", "spade", "both"]),
            "jokers": True,  # fewer than five players use none
        },
        "kaali-teeri": {
            "three_of_spades": rng.choice(["top_spade", "plain"]),
            "no_trumps": True,
            "share_per_call": True,
            "opponents_score": "points",
            "sweep": rng.choice([250, 400]),
            "scoring": "double_bidder",
            "bidder_bonus": 25,
            "partners_lose": 1,
            "opponents_win": 2,
            "packs": 2,
        },
    }.get(game, {})
    if game not in ("etori", "kakeya-toranpu"):
        options["card_values"] = _card_values(game, rng)
    if game != "chinese-ten":
        options["revoke_penalty"] = rng.randint(1, 30)
    return options


def combination(game, rng):
    options = {name: value for name, value in choices(game, rng).items() if rng.random() < 0.5}
    return options | ({"equal_cards": rng.choice(["first", "last"])} if "packs" in options else {})


def hands(game, seats, count, revoke=False):
    """Yields hands, each with other house rules, and the scores that they should get."""
    rng = random.Random(f"{game} {seats} {revoke}")
    for _ in range(count):
        hand = croupier.play(game, seats, rng, revoke, **combination(game, rng))
        if game == "kaali-teeri":
            hand.facts["bid"] += rng.randrange(0, 20, 5)
        yield hand, scorekeeper.scores(hand)
