"""Write a `Record` as the plain data of a JSON record."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from referee import games
from referee.cards import CODES, SUIT_LETTERS, Card
from referee.record import Bid, Call, Hand, Move, People, Record, Seat, Waiver
from schemas.record import kinds, options, parts
from schemas.record.schema import HAND

_NOTHING = Hand()


def write(record: Record) -> dict[str, Any]:
    start = {
        "hand": record.first_hand if record.first_hand != 1 else None,
        "totals": record.start_totals,
    }
    return _present(
        {
            "game": record.variant or record.game,
            "meta": record.meta,
            "players": list(record.people),
            "ids": record.ids,
            "options": options.write(games.played_in(record), record.options) or None,
            "start": _present(start) or None,
            "hands": [hand_at(record, place, one.hand) for place, one in enumerate(record.hands)],
            "claimed": record.claimed,
        }
    )


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def hand_at(record: Record, place: int, hand: Hand) -> dict[str, Any]:
    """A hand as it would stand at this place among the record's."""
    line_up = record.hands[place].line_up
    at_table = record.hands[place - 1].line_up.at_table if place else record.people
    changes = {
        "players": list(line_up.at_table) if line_up.at_table != at_table else None,
        "out": list(line_up.out) or None,
    }
    return _present(changes) | _hand(hand, line_up.people, games.GAMES[record.game].round_name)


def _hand(hand: Hand, names: People, round_name: str) -> dict[str, Any]:
    written = {}
    for name, field in HAND.fields.items():
        value = getattr(hand, name, None)
        # A field whose default is an empty list says nothing when it is empty.
        if value or (value is not None and getattr(_NOTHING, name) is None):
            written[name] = _value(field, value, hand, names, round_name)
    return written


def _value(field: object, value: Any, hand: Hand, names: People, round_name: str) -> Any:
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
        case kinds.Suit():
            return SUIT_LETTERS[value]
        case kinds.Moves():
            return _moves(value, names)
        case kinds.Tricks():
            return [
                {names[move.player]: _short_form(move) for move in trick}
                if place in hand.columns
                else _moves(trick, names)
                for place, trick in enumerate(value)
            ]
        case parts.Adjustments():
            return [
                _present({"player": names[one.player], "points": one.points, "reason": one.reason})
                for one in value
            ]
        case parts.Waivers():
            return [_waiver(one, names, round_name) for one in value]
    return value


def choice(field: str, value: Any, names: People) -> Any:
    """Something that may be written to a field of a hand, or added to it if it is a list."""
    match HAND.fields[field]:
        case kinds.Calls():
            return call(value)
        case kinds.Cards() | kinds.Piles():
            return CODES[value]
        case kinds.Bids():
            return _bid(value, names)
        case kinds.Tricks() as tricks:
            return _value(tricks, value.tricks, value, names, "")
        case kinds.Moves():
            card = _short_form(value)
            return card if value.player is None else {"player": names[value.player], "card": card}
        case other:
            return _value(other, value, _NOTHING, names, "")


def _waiver(waiver: Waiver, names: People, round_name: str) -> dict[str, Any]:
    return _present(
        {
            "player": None if waiver.player is None else names[waiver.player],
            round_name: waiver.round,
            "move": waiver.move,
            "card": None if waiver.card is None else CODES[waiver.card],
            "code": waiver.code,
            "reason": waiver.reason,
        }
    )


def _by_name(by_seat: Mapping[Seat, Any], names: People) -> dict[str, Any]:
    return {names[seat]: by_seat[seat] for seat in sorted(by_seat)}


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(CODES[card] for card in cards)


def _bid(bid: Bid, names: People) -> Any:
    said = "pass" if bid.amount is None else bid.amount
    return said if bid.player is None else {"player": names[bid.player], "bid": said}


def call(called: Call) -> str:
    return CODES[called.card] if called.nth == 1 else f"2nd {CODES[called.card]}"


def _short_form(move: Move) -> str:
    cards = "x".join(CODES[card] for card in (move.card, *move.takes))
    return f"{cards}={move.declared}" if move.declared else cards


def _moves(moves: Sequence[Move], names: People) -> str | list[Any]:
    if all(move.player is None for move in moves):
        return " ".join(map(_short_form, moves))
    return [
        _short_form(move)
        if move.player is None
        else _present(
            {
                "player": names[move.player],
                "card": CODES[move.card],
                "as": move.declared,
                "takes": _cards(move.takes) or None,
            }
        )
        for move in moves
    ]
