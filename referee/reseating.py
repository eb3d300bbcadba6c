"""Rewrite a record as if its players had sat in another order, keeping what it says of each."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from referee.record import Adjustment, Hand, LineUp, Move, People, Record, Seat, SeatedHand, Waiver

_WithPlayer = TypeVar("_WithPlayer", Move, Adjustment, Waiver)
_SEAT_FIELDS = ("dealer", "leader", "bidder", "red_fives")


def reseated(record: Record, orders: Mapping[int, People]) -> Record:
    """`orders` has the new order at the table for some of the hands, by the hand's index."""
    hands = list(record.hands)
    for index, order in orders.items():
        old, hand = hands[index]
        new = LineUp.of(record.people, order, old.out)
        hands[index] = SeatedHand(new, _moved(hand, [new.people.index(p) for p in old.people]))
    return record._replace(opening=hands[0].line_up if 0 in orders else record.opening, hands=hands)


def _moved(hand: Hand, new_seat: Sequence[Seat]) -> Hand:
    def moved(part: _WithPlayer) -> _WithPlayer:
        return part if part.player is None else replace(part, player=new_seat[part.player])

    fields: dict[str, Any] = {}
    for name, value in hand._asdict().items():
        if name in _SEAT_FIELDS and value is not None:
            fields[name] = new_seat[value]
        elif isinstance(value, Mapping) and name != "meta":  # figures or cards, by seat
            fields[name] = {new_seat[seat]: entry for seat, entry in value.items()}
    bids = hand.bids and [
        bid if bid.player is None else bid._replace(player=new_seat[bid.player])
        for bid in hand.bids
    ]
    return hand._replace(
        bids=bids,
        partners=hand.partners and [new_seat[seat] for seat in hand.partners],
        moves=tuple([moved(move) for move in hand.moves]),
        tricks=tuple([tuple([moved(move) for move in trick]) for trick in hand.tricks]),
        adjustments=[moved(adjustment) for adjustment in hand.adjustments],
        waived=[moved(waiver) for waiver in hand.waived],
        **fields,
    )
