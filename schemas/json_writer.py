"""Write a `Record` as the plain data of a JSON record."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from referee.cards import CODES, SUIT_LETTERS, Card
from referee.options import Option
from referee.record import Hand, Move, Record, Seat


def option_value(rule: Option, value: Any) -> Any:
    if rule.kind == "cards":
        return [CODES[card] for card in value]
    return SUIT_LETTERS[value] if rule.kind == "suit" else value


def options(record: Record, settings: Mapping[str, Any]) -> dict[str, Any]:
    return {
        rule.name: option_value(rule, settings[rule.name])
        for rule in record.game.house_rules
        if rule.name in settings
    }


def short_form(move: Move) -> str:
    cards = "x".join(CODES[card] for card in (move.card, *move.takes))
    return f"{cards}={move.declared}" if move.declared else cards


def write(record: Record) -> dict[str, Any]:
    names = record.players
    start = {
        "hand": record.first_hand if record.first_hand != 1 else None,
        "totals": _by_name(record.start_totals, names),
    }
    return _present(
        {
            "game": record.game.slug,
            "meta": record.meta,
            "players": list(names),
            "options": options(record, record.options) or None,
            "start": _present(start) or None,
            "hands": [_hand(hand, names) for hand in record.hands],
            "claimed": _by_name(record.claimed, names),
        }
    )


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def _by_name(figures: Mapping[Seat, Any] | None, names: Sequence[str]) -> dict[str, Any] | None:
    return None if figures is None else {names[seat]: figures[seat] for seat in sorted(figures)}


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(CODES[card] for card in cards)


def _moves(moves: Sequence[Move], names: Sequence[str]) -> str | list[Any]:
    if all(move.player is None for move in moves):
        return " ".join(map(short_form, moves))
    return [
        short_form(move)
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


def _hand(hand: Hand, names: Sequence[str]) -> dict[str, Any]:
    written: dict[str, Any] = {}
    for field, value in hand._asdict().items():
        if value is None or field == "columns":
            continue
        if field in ("moves", "tricks", "adjustments") and not value:
            continue
        written[field] = _field(field, value, hand, names)
    return written


def _field(field: str, value: Any, hand: Hand, names: Sequence[str]) -> Any:
    match field:
        case "dealer" | "leader" | "bidder":
            return names[value]
        case "partners":
            return [names[seat] for seat in value]
        case "deal" | "captured" | "aces":
            return _by_name({seat: _cards(cards) for seat, cards in value.items()}, names)
        case "points" | "awarded" | "claimed":
            return _by_name(value, names)
        case "stock" | "layout":
            return _cards(value)
        case "called":
            return [CODES[card] for card in value]
        case "bids":
            return ["pass" if bid is None else bid for bid in value]
        case "trump":
            return SUIT_LETTERS[value]
        case "moves":
            return _moves(value, names)
        case "tricks":
            return [
                {names[move.player]: short_form(move) for move in trick}
                if place in hand.columns
                else _moves(trick, names)
                for place, trick in enumerate(value)
            ]
        case "adjustments":
            return [
                _present({"player": names[one.player], "points": one.points, "reason": one.reason})
                for one in value
            ]
    return value
