"""Mistakes in writing down a hand. Each function returns the hand's tricks with its mistake."""

from tests.croupier import FULL_PACK


def tricks_of(hand):
    """Each trick as a list of its moves. In Chinese Ten they are turns."""
    size = 2 if hand.game == "chinese-ten" else len(hand.deal)
    moves = [move for _, move in hand.moves]
    return [moves[start : start + size] for start in range(0, len(moves), size)]


def _positions(tricks):
    return [(row, index) for row, trick in enumerate(tricks) for index in range(len(trick))]


def forget(hand, rng, count):
    """Replaces `count` moves with a ?."""
    tricks = tricks_of(hand)
    for row, index in rng.sample(_positions(tricks), count):
        tricks[row][index] = "?"
    return tricks


def swap(hand, rng):
    tricks = tricks_of(hand)
    trick = rng.choice(tricks)
    index = rng.randrange(len(trick) - 1)
    trick[index], trick[index + 1] = trick[index + 1], trick[index]
    return tricks


def seat_order(hand, rng=None):
    """Writes each trick in the order of the seats, and not in the order of play."""
    size = len(hand.deal)
    played = (hand.moves[start : start + size] for start in range(0, len(hand.moves), size))
    return [[dict(trick)[name] for name in hand.players if name in hand.deal] for trick in played]


def leave_out(hand, rng, last=False):
    tricks = tricks_of(hand)
    trick = tricks[-1] if last else rng.choice(tricks[:-1])
    del trick[rng.randrange(len(trick))]
    return tricks


def mistype(hand, rng, count=2):
    """Replaces `count` cards, each with any other card."""
    tricks = tricks_of(hand)
    plain = [(row, index) for row, index in _positions(tricks) if "=" not in tricks[row][index]]
    for row, index in rng.sample(plain, count):
        right, *takes = tricks[row][index].split("x")
        wrong = rng.choice([card for card in FULL_PACK if card != right])
        tricks[row][index] = "x".join([wrong, *takes])
    return tricks


def plays(hand, tricks):
    """These tricks as a hand's `tricks` or `moves` field, without the players' names."""
    texts = [" ".join(trick) for trick in tricks]
    return {"moves": " ".join(texts)} if hand.game == "chinese-ten" else {"tricks": texts}


def as_record(hand, tricks, deal=False, **more):
    record = hand.record(deal=deal)
    record["hands"][0] |= plays(hand, tricks) | more
    return record
