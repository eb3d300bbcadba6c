"""The live loop, with no knowledge of any game."""

from tests.helpers import check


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
    """Each ask, as (field, choices)."""
    return [(ask["field"], ask["choices"]) for ask in next_of(record)["asks"]]
