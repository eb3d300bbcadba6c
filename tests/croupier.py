"""Plays random hands by its own reading of the rules. It shares no code with the referee."""

from collections import Counter
from dataclasses import dataclass, field

NAMES = ["Anna", "Ben", "Cleo", "Dev", "Emi", "Farid", "Gita", "Haru", "Ilse", "Jai", "Kai", "Lata"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
FULL_PACK = [rank + suit for suit in "SHDC" for rank in RANKS]
TABLES = [
    *(("pik-dame", seats) for seats in (4, 2)),
    ("two-ten-jack", 2),
    *(("kaali-teeri", seats) for seats in (4, 5, 6)),
    ("etori", 4),
    *(("kakeya-toranpu", seats) for seats in (4, 6)),
    *(("chinese-ten", seats) for seats in (2, 3, 4)),
]
MEASURED_TABLES = [table for table in TABLES if table != ("pik-dame", 2)]  # by the benchmarks
TRICK_TABLES = [table for table in TABLES if table[0] != "chinese-ten"]


def pack(game, seats, options=None):
    if game == "pik-dame":
        return [card for card in FULL_PACK if card[0] not in "23456"]
    options = options or {}
    packs = options.get("packs", 1)
    cards = FULL_PACK * packs
    if game == "kaali-teeri":
        lowest_first = [rank + suit for rank in RANKS for suit in "CDHS" for _ in range(packs)]
        drops = [c for c in lowest_first if c != "3S" and not value(game, seats, c, options)]
        each = options.get("cards_each") or len(cards) // seats
        for card in drops[: len(cards) - seats * each]:
            cards.remove(card)
    return cards


def two_packs(seats, cards_each=None):
    return pack("kaali-teeri", seats, {"packs": 2, "cards_each": cards_each})


def value(game, seats, card, options=None):
    rank, suit, options = card[:-1], card[-1], options or {}
    if card in options.get("card_values", {}):
        return options["card_values"][card]
    if game == "pik-dame":
        return -50 if card == "QS" else {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2}.get(rank, 0)
    if game == "two-ten-jack":
        by_suit = {"H": 5, "C": -5, "S": 1, "D": 0}[suit] * (rank in ("2", "10", "J"))
        return by_suit + (card in ("AS", "6D"))
    if game == "kaali-teeri":
        return 30 if card == "3S" else 5 if rank == "5" else 10 * (RANKS.index(rank) >= 8)
    if game != "chinese-ten":
        return int(rank in ("A", "K", "Q", "J"))
    if suit in "HD":
        return 20 if rank == "A" else 10 if RANKS.index(rank) >= 7 else int(rank)
    aces = {"none": 0, "spade": 1, "both": 2}.get(options.get("black_aces"), seats - 2)
    return {"AS": 30 * (aces >= 1), "AC": 40 * (aces >= 2)}.get(card, 0)


@dataclass
class Played:
    """A hand that was played, with what really happened in it."""

    game: str
    players: list
    facts: dict  # the dealer, trumps, contract and layout
    deal: dict
    stock: list
    piles: dict
    moves: list = field(default_factory=list)  # (player, the move's short form)
    choices: list = field(default_factory=list)  # the legal cards at each move
    revoke: tuple | None = None  # (player, move)
    options: dict = field(default_factory=dict)

    @property
    def partners(self):
        """In Kaali Teeri, whoever played a called card, listed once for each share."""
        holders = []
        for call in self.facts["called"]:
            players = [name for name, card in self.moves if card == call.split()[-1]]
            holders.append(players[call.startswith("2nd")])
        others = [name for name in self.players if name != self.facts["bidder"]]
        most = len(holders) if self.options.get("share_per_call") else 1
        return [name for name in others for _ in range(min(holders.count(name), most))]

    @property
    def points(self):
        seats = len(self.players)
        return {
            name: sum(
                value(self.game, seats, card, self.options) for card in self.piles.get(name, ())
            )
            for name in self.players
        }

    def hand(self, form="tricks", deal=False, stock=True, upto=None):
        """The hand in one of the forms that a record may take."""
        moves, size = self.moves[:upto], len(self.deal)
        tricks = [moves[start : start + size] for start in range(0, len(moves), size)]
        hand = dict(self.facts)
        if deal:
            hand["deal"] = {name: " ".join(cards) for name, cards in self.deal.items()}
            if self.stock and stock:
                hand["stock"] = " ".join(self.stock)
        if form == "captured":
            hand.pop("leader", None)
            hand["captured"] = self.piles
            if hand.pop("called", None):
                hand["partners"] = self.partners
        elif form == "named":
            hand["moves"] = [{"player": name, "card": move} for name, move in moves]
        elif form == "moves" or self.game == "chinese-ten":
            hand["moves"] = " ".join(move for _, move in moves)
        elif form == "columns":
            hand["tricks"] = [dict(sorted(trick)) for trick in tricks]
        else:
            hand["tricks"] = [" ".join(move for _, move in trick) for trick in tricks]
        return hand

    def record(self, form="tricks", **kwargs):
        data = {"game": self.game, "players": self.players, "hands": [self.hand(form, **kwargs)]}
        return data | ({"options": self.options} if self.options else {})


def play(game, seats, rng, revoke=False, dealer=None, players=None, **options):
    """A legal hand under these house rules, or with `revoke` one with a single revoke in it."""
    players = players or NAMES[:seats]
    while True:
        cards = pack(game, seats, options)
        rng.shuffle(cards)
        deals = rng.randrange(seats) if dealer is None else dealer
        order = players[deals + 1 :] + players[: deals + 1]
        if (game, seats) == ("kakeya-toranpu", 6):
            order = order[:2] + order[3:5]
        stock_size = {"two-ten-jack": 40, "chinese-ten": 28}.get(game, 0)
        stock, cards = cards[:stock_size], cards[stock_size:]
        deal = {name: cards[index :: len(order)] for index, name in enumerate(order)}
        piles = {name: [] for name in order}
        hand = Played(
            game, players, {"dealer": players[deals]}, deal, stock, piles, options=options
        )
        if game == "chinese-ten":
            return _play_chinese_ten(hand, order, rng)
        _play_tricks(hand, order, rng, rng.randrange(len(cards) + stock_size) if revoke else None)
        if hand.revoke or not revoke:
            return hand


def _choose_opening(hand, order, rng):
    """Returns the first leader, the trump suit, and the card that beats all others."""
    if hand.game == "kaali-teeri":
        bidder, trump = (
            rng.choice(order),
            rng.choice([*"SHDC", *["none"] * 4 * hand.options.get("no_trumps", 0)]),
        )
        has_two_packs = hand.options.get("packs") == 2
        others = [card for name in order if name != bidder for card in hand.deal[name]]
        called = rng.sample(others, 1 if len(order) == 4 else 2)
        if has_two_packs:
            dealt = Counter(card for cards in hand.deal.values() for card in cards)
            calls = [f"{nth} {card}" for card in dealt for nth in ("1st", "2nd")[: dealt[card]]]
            called = rng.sample(calls, rng.randint(1, (len(order) + 1) // 2))
        bid = 250 if has_two_packs else 150
        hand.facts |= {"bidder": bidder, "bid": bid, "trump": trump, "called": called}
        return bidder, trump, None if hand.options.get("three_of_spades") == "plain" else "3S"
    if hand.game in ("etori", "kakeya-toranpu"):
        hand.facts["leader"] = rng.choice(order if len(hand.players) == 6 else order[::2])
        return hand.facts["leader"], *(("H", "AS") if hand.game == "etori" else ("S", "AC"))
    return order[0], *(("H", "AS") if hand.game == "two-ten-jack" else (None, None))


def _following(held, led, suit_of_three):
    def suit(card):
        return suit_of_three if card == "3S" else card[-1]

    return [card for card in held if suit(card) == suit(led)] or held


def _legal(hand, held, led, trump):
    game, three = hand.game, hand.options.get("three_of_spades", "top_trump")
    if game == "kaali-teeri" and three == "top_trump":
        if trump == "none":  # 3S may be treated as a spade or as the only trump
            either = {*_following(held, led, "S"), *_following(held, led, "none")}
            return held if led == "3S" else [card for card in held if card in either]
        return _following(held, led, trump)
    if game != "two-ten-jack":
        return _following(held, led, "S")
    trumps = [card for card in held if card[-1] == "H" or card == "AS"]
    if led[-1] == "H" or led == "AS=trump":
        return trumps or held
    return [card for card in held if card[-1] == led.split("=")[0][-1]] or trumps or held


def _play_tricks(hand, order, rng, revoke_from):
    leader, trump, top = _choose_opening(hand, order, rng)
    held = {name: list(cards) for name, cards in hand.deal.items()}
    stock = list(hand.stock)
    while held[leader]:
        trick, revoked = [], None
        for name in order[order.index(leader) :] + order[: order.index(leader)]:
            legal = (
                _legal(hand, held[name], hand.moves[-len(trick)][1], trump) if trick else held[name]
            )
            hand.choices.append(sorted(legal))
            wrong = [card for card in held[name] if card not in legal]
            due = revoke_from is not None and len(hand.moves) >= revoke_from and not hand.revoke
            card = move = rng.choice(wrong if wrong and due else legal)
            if wrong and due:
                hand.revoke, revoked = (name, len(hand.moves) + 1), card
            if (hand.game, card, trick) == ("two-ten-jack", "AS", []):
                move += rng.choice(["=trump", "=spade"])
            held[name].remove(card)
            trick.append((name, card))
            hand.moves.append((name, move))
        cards = [card for _, card in trick]
        best = max(
            cards,
            key=lambda c: (c == top, c[-1] == trump, c[-1] == cards[0][-1], RANKS.index(c[:-1])),
        )
        equals = [name for name, card in trick if card == best]
        leader = equals[0 if hand.options.get("equal_cards") == "first" else -1]
        if hand.game == "pik-dame" and "QS" in cards and hand.options.get("queen_returns", True):
            index = cards.index("QS")
            if {"AS", "KS"} & set(cards[index:]) - {revoked}:
                hand.piles[trick[index][0]].append(cards.pop(index))
        hand.piles[leader] += cards
        for name in sorted(order, key=lambda name: name != leader) if stock else ():
            held[name].append(stock.pop(0))


def _play_chinese_ten(hand, order, rng):
    layout, hand.stock = hand.stock[:4], hand.stock[4:]
    hand.facts["layout"] = " ".join(layout)
    table, held = list(layout), {name: list(cards) for name, cards in hand.deal.items()}
    if len({card[:-1] for card in layout}) == 1:
        hand.piles[order[-1]], table = table, []
    for turn, turned in enumerate(hand.stock):
        name = order[turn % len(order)]
        hand.choices += [sorted(held[name]), [turned]]
        for card in (held[name].pop(rng.randrange(len(held[name]))), turned):
            rank = card[:-1]
            pips = 1 if rank == "A" else int(rank) if rank in RANKS[:8] else None
            wanted = rank if pips is None else "A" if pips == 9 else str(10 - pips)
            catch = [face_up for face_up in table if face_up[:-1] == wanted]
            all_three = wanted == rank and len(catch) == 3 and set(catch) <= set(layout)
            takes = catch if all_three or not catch else [rng.choice(catch)]
            table = (
                [face_up for face_up in table if face_up not in takes] if takes else [*table, card]
            )
            hand.piles[name] += [card, *takes] if takes else []
            hand.moves.append((name, "x".join([card, *takes])))
    return hand


def mistype(hand, rng, one_key=False):
    """Change one played or taken card, in place. Returns the id of the repair that undoes it.

    The wrong card is any other, or with `one_key` one of the same suit or the same rank.
    """
    index = rng.choice([n for n, (_, move) in enumerate(hand.moves) if "=" not in move])
    name, move = hand.moves[index]
    cards = move.split("x")
    which = rng.randrange(len(cards))
    right = cards[which]
    near = [c for c in FULL_PACK if c != right and (c[-1] == right[-1] or c[:-1] == right[:-1])]
    cards[which] = rng.choice(near if one_key else [c for c in FULL_PACK if c != right])
    hand.moves[index] = (name, "x".join(cards))
    return f"mistyped-{index + 1}-{cards[which]}-{right}"
