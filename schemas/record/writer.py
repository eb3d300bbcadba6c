"""Write a `Record` as the plain data of a JSON record."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from referee import games
from referee.cards import CODES, NO_TRUMPS, SUIT_LETTERS, Card
from referee.record import Adjustment, Bid, Call, Hand, Move, People, Record, Seat, Waiver
from schemas.record import kinds, options, parts
from schemas.record.schema import HAND

_EMPTY_HAND = Hand()


def write(record: Record) -> dict[str, Any]:
    first_hand = record.first_hand if record.first_hand != 1 else None
    fields = {
        "game": record.variant or record.game,
        "meta": record.meta,
        "players": list(record.people),
        "ids": record.ids,
        "options": options.write(games.played_in(record), record.options) or None,
        "start": _drop_nulls({"hand": first_hand, "totals": record.start_totals}) or None,
        "hands": [hand_at(record, n, seated.hand) for n, seated in enumerate(record.hands)],
        "claimed": record.claimed,
        "totals": record.totals,
        "adjusted": record.adjusted,
        "hands_played": record.hands_played,
    }
    return _drop_nulls(fields)


def _drop_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def hand_at(record: Record, index: int, hand: Hand) -> dict[str, Any]:
    """Write `hand` with the line-up of the record's hand at `index`."""
    line_up = record.hands[index].line_up
    at_table = record.hands[index - 1].line_up.at_table if index else record.people
    changes = {
        "players": list(line_up.at_table) if line_up.at_table != at_table else None,
        "out": list(line_up.out) or None,
    }
    return _drop_nulls(changes) | _hand(hand, line_up.people, games.GAMES[record.game].round_name)


def _hand(hand: Hand, names: People, round_name: str) -> dict[str, Any]:
    written = {}
    for name, field in HAND.fields.items():
        value = getattr(hand, name, None)
        # An empty value such as 0 is written only if leaving it out would mean None instead.
        if value or (value is not None and getattr(_EMPTY_HAND, name) is None):
            written[name] = _value(field, value, hand, names, round_name)
    return written


def _value(field: object, value: Any, hand: Hand, names: People, round_name: str = "") -> Any:
    """Write one field's value. Only tricks need `hand`, and only waivers need `round_name`."""
    match field:
        case kinds.Player():
            return names[value]
        case kinds.Players():
            return [names[seat] for seat in value]
        case kinds.Piles():
            return _by_name({seat: _cards(cards) for seat, cards in value.items()}, names)
        case kinds.Figures():
            return _by_name(value, names)
        case kinds.Calls():
            return list(map(call, value))
        case kinds.Cards():
            return _cards(value)
        case kinds.Bids():
            return [_bid(bid, names) for bid in value]
        case kinds.Trump():
            return value if value == NO_TRUMPS else SUIT_LETTERS[value]
        case kinds.Moves():
            return _moves(value, names)
        case kinds.Tricks():
            return [
                {names[move.player]: _short_form(move) for move in trick}
                if index in hand.columns
                else _moves(trick, names)
                for index, trick in enumerate(value)
            ]
        case parts.Adjustments():
            return [_adjustment(adjustment, names) for adjustment in value]
        case parts.Waivers():
            return [_waiver(waiver, names, round_name) for waiver in value]
    return value


def choice(field: str, value: Any, names: People) -> Any:
    """Write one of an ask's choices: a value for a hand's field, or an item for its list."""
    match HAND.fields[field]:
        case kinds.Calls():
            return call(value)
        case kinds.Cards() | kinds.Piles():
            return CODES[value]
        case kinds.Bids():
            return _bid(value, names)
        case kinds.Tricks() as kind:  # the choice is a whole `Hand`, and its tricks are written
            return _value(kind, value.tricks, hand=value, names=names)
        case kinds.Moves():
            card = _short_form(value)
            return card if value.player is None else {"player": names[value.player], "card": card}
        case kind:
            return _value(kind, value, _EMPTY_HAND, names)


def _adjustment(adjustment: Adjustment, names: People) -> dict[str, Any]:
    player = names[adjustment.player]
    return _drop_nulls({"player": player, "points": adjustment.points, "reason": adjustment.reason})


def _waiver(waiver: Waiver, names: People, round_name: str) -> dict[str, Any]:
    fields = {
        "player": None if waiver.player is None else names[waiver.player],
        round_name: waiver.round,
        "move": waiver.move,
        "card": None if waiver.card is None else CODES[waiver.card],
        "code": waiver.code,
        "reason": waiver.reason,
    }
    return _drop_nulls(fields)


def _by_name(by_seat: Mapping[Seat, Any], names: People) -> dict[str, Any]:
    return {names[seat]: by_seat[seat] for seat in sorted(by_seat)}


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(CODES[card] for card in cards)


def _bid(bid: Bid, names: People) -> Any:
    amount = "pass" if bid.amount is None else bid.amount
    return amount if bid.player is None else {"player": names[bid.player], "bid": amount}


def call(called: Call) -> str:
    return CODES[called.card] if called.nth == 1 else f"2nd {CODES[called.card]}"


def _short_form(move: Move) -> str:
    cards = "x".join(CODES[card] for card in (move.card, *move.takes))
    return f"{cards}={move.declared}" if move.declared else cards


def _moves(moves: Sequence[Move], names: People) -> str | list[Any]:
    if all(move.player is None for move in moves):
        return " ".join(map(_short_form, moves))
    return [_move(move, names) for move in moves]


def _move(move: Move, names: People) -> str | dict[str, Any]:
    if move.player is None:
        return _short_form(move)
    fields = {"player": names[move.player], "card": CODES[move.card], "as": move.declared}
    return _drop_nulls(fields | {"takes": _cards(move.takes) or None})
