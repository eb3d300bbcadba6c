"""Play a hand by answering what each verdict's `next` asks for, without knowing the game."""

from referee import games
from referee.cards import codes
from schemas.record import loading
from tests import croupier
from tests.helpers import check, record


def next_of(record):
    return check(record, "summary")["hands"][-1]["next"]


def write(hand, ask, choice):
    if ask["field"] in ("bids", "called", "layout", "moves"):
        hand.setdefault(ask["field"], []).append(choice)
    else:
        hand[ask["field"]] = choice


def play_out(record, rng, optional=0.0, unseen=0.0):
    """Choose at random until the last hand is over. Returns every `next` on the way."""
    hand, turns = record["hands"][-1], []
    while turn := next_of(record):
        turns.append(turn)
        needed, *others = turn["asks"]
        assert [ask["optional"] for ask in turn["asks"]] == [False] + [True] * len(others)
        ask = rng.choice(others) if others and rng.random() < optional else needed
        choice = rng.choice(ask["choices"])
        may_miss = ask["field"] == "moves" and hand.get("moves", []).count("?") < 2
        is_missed = may_miss and ask["kind"] == "card" and rng.random() < unseen
        write(hand, ask, "?" if is_missed else choice)
    return turns


def asked(record):
    """The field and the choices of each ask."""
    return [(ask["field"], ask["choices"]) for ask in next_of(record)["asks"]]


def offered(played, card):
    """The choices of the first ask that play this card."""
    return [choice for choice in asked(played)[0][1] if choice.startswith(card)]


def dealt(game, seats, options, rng):
    """A hand with nothing but its deal and any stock."""
    rules = games.played_in(loading.load(record(game, seats=seats, options=options)))
    pack, names = codes(rules.pack), croupier.NAMES[:seats]
    rng.shuffle(pack)
    playing = [names[seat] for seat in rules.playing(seats - 1)]
    hand = {"deal": {name: [pack.pop() for _ in range(rules.hand_size)] for name in playing}}
    return hand | ({"stock": pack[: rules.stock_size]} if rules.stock_size else {})
