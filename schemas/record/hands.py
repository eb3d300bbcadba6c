"""Check a hand that marshmallow has loaded against the game and the players."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from referee.cards import MAX_UNKNOWN
from referee.record import Hand, LineUp
from referee.rules.game import Game
from schemas.problems import Fault, Unreadable, fault
from schemas.record import parts
from schemas.record.schema import HAND, HandSchema
from schemas.record.seating import BY_KIND, Seating

_TO_SEATS = {
    name: BY_KIND.get(type(field)) for name, field in HAND.fields.items() if name in Hand._fields
}


def check(
    loaded: Mapping[str, Any], load_faults: Sequence[Fault], seating: Seating, dealer_named: bool
) -> tuple[Hand, list[Fault]]:
    """Return the hand without its faulty fields, and all its faults, including `load_faults`."""
    written = {
        name: value for name, value in loaded.items() if value is not None and name in _TO_SEATS
    }
    faults, rules = list(load_faults), seating.rules
    if rules and (faults or not rules.fields >= written.keys()):
        extra = (written.keys() | _faulty_fields(faults)) - rules.fields
        for field in [field for field in HAND.fields if field in extra]:
            # The game has no such field, so faults in its value don't matter.
            written.pop(field, None)
            faults = [problem for problem in faults if problem.path[:1] != (field,)]
            faults.append(fault("field_not_in_game", game=rules.name, field=field).under(field))

    if seating.game and not seating.game.plays_known:
        filled = {name for name, value in written.items() if value} | _faulty_fields(faults)
        if objection := seating.game.objection_to(filled):
            return Hand(), [Fault(objection.code, objection.params, (objection.field,))]

    seated = {}
    for field, value in written.items() if seating.people else ():
        try:
            to_seats = _TO_SEATS[field]
            seated[field] = to_seats(seating, value) if to_seats else value
        except Unreadable as error:
            faults += [problem.under(field) for problem in error.faults]
    faulty = _faulty_fields(faults)
    for field in faulty:
        seated.pop(field, None)
    # `columns` holds the indexes of the tricks whose cards are keyed by player.
    if "tricks" in seated and isinstance(tricks := written["tricks"], list):
        seated["columns"] = frozenset(n for n, trick in enumerate(tricks) if type(trick) is dict)

    hand, line_up = Hand(**seated), seating.line_up
    for form in ("moves", "tricks"):  # count the unknown cards, which are written as ?
        if isinstance(written.get(form), list) and written[form]:  # only a list can contain a ?
            hand = hand._replace(unknown=sum(move.has_unknown for move in hand.written_moves))
            if hand.unknown > MAX_UNKNOWN:
                excess = fault("too_many_unknown", found=hand.unknown, most=MAX_UNKNOWN)
                faults.append(excess.under(form))
    if line_up and len(line_up.at_table) < len(line_up.people):
        faults += _absence_faults(hand, line_up)
    faults = parts.in_order(HandSchema, faults)
    if seating.game and not seating.game.is_void(hand):
        faults += _objections(seating.game, hand, faulty, dealer_named)
    return hand, faults


def _absence_faults(hand: Hand, line_up: LineUp) -> Iterator[Fault]:
    """Report a dealer or an awarded player who isn't at the table. Sitting out is allowed."""
    awarded = [seat for seat, figure in (hand.awarded or {}).items() if figure]
    for field, seats in (("dealer", [hand.dealer]), ("awarded", awarded)):
        for person in (line_up.people[seat] for seat in seats if seat is not None):
            if person not in line_up.at_table:
                yield fault("not_at_table", name=person, table=line_up.at_table).under(field)


def _faulty_fields(faults: Sequence[Fault]) -> set[str]:
    return {str(problem.path[0]) for problem in faults if problem.path}


def _objections(game: Game, hand: Hand, faulty: set[str], dealer_named: bool) -> Iterator[Fault]:
    """Yield the game's first objection to each field of the hand."""
    objected = set()
    for objection in game.objections(hand, dealer_named):
        field = objection.field
        # After a fault, report only missing fields, and none if faulty bids may have given them.
        missing = getattr(hand, field) is None and not faulty & {field, "bids"}
        if (missing or not faulty) and field not in objected:
            objected.add(field)
            yield Fault(objection.code, objection.params, (field,))
