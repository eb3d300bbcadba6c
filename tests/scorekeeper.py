"""Scores the croupier's hands by the rule pages. It shares no code with the referee."""


def scores(hand):
    """Each player's score, before any penalty."""
    points, options = hand.points, hand.options
    if hand.game == "kaali-teeri":
        side = {hand.facts["bidder"], *hand.partners}
        contract = hand.facts["bidder"], hand.facts["bid"], hand.partners
        captured = sum(points[name] for name in side)
        return kaali_teeri(hand.players, options, contract, captured, sum(points.values()))
    if hand.game == "chinese-ten":
        fives = (name for name, move in hand.moves if {"5H", "5D"} & {move[:2]} and _both(move))
        return chinese_ten(points, options, next(fives, None))
    if hand.game == "etori":
        return {name: int(_pictures(hand, name) >= 9) for name in hand.players}
    if hand.game == "kakeya-toranpu":
        return _kakeya_toranpu(hand)
    return points


def totals(hand):
    """The totals after a match's first hand, if its revoke is certain."""
    start = hand.options.get("stones", 5) if hand.game == "kakeya-toranpu" else 0
    penalised = _side(hand, hand.revoke[0]) if hand.revoke else []
    penalty = hand.options.get("revoke_penalty", 0)
    return {name: start + n - penalty * (name in penalised) for name, n in scores(hand).items()}


def kaali_teeri(players, options, contract, captured, total):
    bidder, bid, partners = contract
    is_doubled = options.get("scoring") == "double_bidder"
    if captured >= bid:
        stake = options["sweep"] if options.get("sweep") and captured >= total else bid
        for_bidder = stake * options.get("bidder_wins", 1 + is_doubled)
        for_bidder, for_partner, for_opponent = (
            for_bidder + options.get("bidder_bonus", 0),
            stake,
            0,
        )
    else:
        for_bidder = -bid * options.get("bidder_loses", is_doubled)
        for_partner = -bid * options.get("partners_lose", 0)
        won = total - captured if options.get("opponents_score") == "points" else bid
        for_opponent = won * options.get("opponents_win", 1)
    by_name = {name: for_partner * partners.count(name) for name in partners} | {bidder: for_bidder}
    return {name: by_name.get(name, for_opponent) for name in players}


def chinese_ten(points, options, fives_taker=None):
    par = sum(points.values()) // len(points)
    result = {name: count - par for name, count in points.items()}
    owed = [(fives_taker, options.get("red_fives_bonus", 0))] if fives_taker else []
    if options.get("nothing_collects"):
        owed += [(name, par) for name, count in points.items() if count == 0]
    for payee, amount in owed:
        for payer in points.keys() - {payee}:
            result[payer] -= amount
            result[payee] += amount
    return result


def _both(move):
    return {"5H", "5D"} <= {*move.split("x")}


def _side(hand, name):
    if hand.game not in ("etori", "kakeya-toranpu"):
        return [name]
    half = len(hand.players) // 2
    return hand.players[hand.players.index(name) % half :: half]


def _pictures(hand, name):
    return sum(hand.points[partner] for partner in _side(hand, name))


def _kakeya_toranpu(hand):
    """With spades as trumps, so that the Rensho is AC."""

    def aces(name):
        return {card for one in _side(hand, name) for card in hand.piles[one] if card[0] == "A"}

    loser = min(hand.deal, key=lambda name: (_pictures(hand, name), "AC" not in aces(name)))
    taken = 16 - _pictures(hand, loser)
    stake = 4 if taken == 16 else 2 if taken >= 12 else 1
    if taken == 8 or hand.options.get("ace_penalties") == "any_loss":
        stake = max(stake, 4 * (len(aces(loser)) == 4), 2 * ({"AC", "AS"} <= aces(loser)))
    paid = min(stake, hand.options.get("stones", 5))
    sign = {name: -1 if name in _side(hand, loser) else 1 for name in hand.deal}
    return {name: paid * sign.get(name, 0) for name in hand.players}
