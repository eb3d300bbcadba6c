"""The second step for one hand: hold what marshmallow read to the game and the players."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from referee.cards import MOST_UNKNOWN
from referee.record import Hand, LineUp
from referee.rules.game import Game
from schemas.problems import Fault, Unreadable, fault
from schemas.record import parts
from schemas.record.schema import HAND, HandSchema
from schemas.record.seating import BY_KIND, Seating

_SEAT = {
    name: BY_KIND.get(type(field)) for name, field in HAND.fields.items() if name in Hand._fields
}


def check(
    shaped: Mapping[str, Any], misshapen: Sequence[Fault], seating: Seating, dealer_named: bool
) -> tuple[Hand, list[Fault]]:
    """The hand without its faulty fields, and all its faults, the `misshapen` among them."""
    written = {
        field: value for field, value in shaped.items() if value is not None and field in _SEAT
    }
    faults, rules = list(misshapen), seating.rules
    if rules and (faults or not rules.fields >= written.keys()):
        for field in _of_no_use(rules, written, faults):
            # Then it doesn't matter how it is written.
            written.pop(field, None)
            faults = [one for one in faults if one.path[:1] != (field,)]
            faults.append(fault("field_not_in_game", game=rules.name, field=field).under(field))

    seated = {}
    for field, value in written.items() if seating.people else ():
        try:
            seat = _SEAT[field]
            seated[field] = seat(seating, value) if seat else value
        except Unreadable as error:
            faults += [one.under(field) for one in error.faults]
    faulty = _fields_of(faults)
    for field in faulty:
        seated.pop(field, None)
    if "tricks" in seated and isinstance(tricks := written["tricks"], list):
        seated["columns"] = frozenset(n for n, trick in enumerate(tricks) if type(trick) is dict)

    hand, line_up = Hand(**seated), seating.line_up
    for form in ("moves", "tricks"):
        if isinstance(written.get(form), list) and written[form]:  # plain cards are a tuple
            hand = hand._replace(unknown=sum(move.has_unknown for move in hand.written))
            if hand.unknown > MOST_UNKNOWN:
                too_many = fault("too_many_unknown", found=hand.unknown, most=MOST_UNKNOWN)
                faults.append(too_many.under(form))
    if line_up and len(line_up.at_table) < len(line_up.people):
        faults += _absent(hand, line_up)
    faults = parts.in_order(HandSchema, faults)
    if seating.game and not seating.game.is_void(hand):
        faults += _objections(seating.game, hand, faulty, dealer_named)
    return hand, faults


def _absent(hand: Hand, line_up: LineUp) -> Iterator[Fault]:
    """Someone who is out may deal or be awarded points, but not someone who isn't there."""
    awarded = [seat for seat, figure in (hand.awarded or {}).items() if figure]
    for field, seats in (("dealer", [hand.dealer]), ("awarded", awarded)):
        for person in (line_up.people[seat] for seat in seats if seat is not None):
            if person not in line_up.at_table:
                yield fault("not_at_table", name=person, table=line_up.at_table).under(field)


def _fields_of(faults: Sequence[Fault]) -> set[str]:
    return {str(one.path[0]) for one in faults if one.path}


def _of_no_use(rules: type[Game], written: Mapping[str, Any], faults: Sequence[Fault]) -> list[str]:
    present = written.keys() | _fields_of(faults)
    return [field for field in HAND.fields if field in present and field not in rules.fields]


def _objections(game: Game, hand: Hand, faulty: set[str], dealer_named: bool) -> Iterator[Fault]:
    """The first to each field."""
    objected = set()
    for objection in game.objections(hand, dealer_named):
        field = objection.field
        # With a field unread, all that is sure is what is missing. Bids can stand in for that.
        missing = getattr(hand, field) is None and not faulty & {field, "bids"}
        if (missing or not faulty) and field not in objected:
            objected.add(field)
            yield Fault(objection.code, objection.params, (field,))
