"""A careless scribe. Each takes a hand's tricks, and gives them as they were written down."""

from tests.croupier import FULL_PACK


def tricks_of(hand):
    """Each trick as a list of its moves. In Chinese Ten they are turns."""
    size = 2 if hand.game == "chinese-ten" else len(hand.deal)
    moves = [move for _, move in hand.moves]
    return [moves[start : start + size] for start in range(0, len(moves), size)]


def _places(tricks):
    return [(row, at) for row, trick in enumerate(tricks) for at in range(len(trick))]


def forget(hand, rng, count):
    tricks = tricks_of(hand)
    for row, at in rng.sample(_places(tricks), count):
        tricks[row][at] = "?"
    return tricks


def swap(hand, rng):
    tricks = tricks_of(hand)
    trick = rng.choice(tricks)
    at = rng.randrange(len(trick) - 1)
    trick[at], trick[at + 1] = trick[at + 1], trick[at]
    return tricks


def seat_order(hand, rng=None):
    size = len(hand.deal)
    played = (hand.moves[start : start + size] for start in range(0, len(hand.moves), size))
    return [[dict(trick)[name] for name in hand.players if name in hand.deal] for trick in played]


def leave_out(hand, rng, last=False):
    tricks = tricks_of(hand)
    trick = tricks[-1] if last else rng.choice(tricks[:-1])
    del trick[rng.randrange(len(trick))]
    return tricks


def mistype(hand, rng, count=2):
    """Each as any other card."""
    tricks = tricks_of(hand)
    plain = [(row, at) for row, at in _places(tricks) if "=" not in tricks[row][at]]
    for row, at in rng.sample(plain, count):
        right, *takes = tricks[row][at].split("x")
        wrong = rng.choice([card for card in FULL_PACK if card != right])
        tricks[row][at] = "x".join([wrong, *takes])
    return tricks


def plays(hand, tricks):
    """The field of a record that has these tricks, with no names."""
    texts = [" ".join(trick) for trick in tricks]
    return {"moves": " ".join(texts)} if hand.game == "chinese-ten" else {"tricks": texts}


def written(hand, tricks, deal=False, **more):
    record = hand.record(deal=deal)
    record["hands"][0] |= plays(hand, tricks) | more
    return record
