"""Check the deal, the stock and the layout against the pack."""

from collections import Counter
from collections.abc import Sequence

from referee import turns
from referee.cards import FACES, Card, mask
from referee.table import Table
from referee.words import counted, faces, listed


def check(table: Table) -> None:
    """Give the table its holdings, or its contradiction."""
    game, hand = table.game, table.hand
    parts: list[tuple[Sequence[Card], int, tuple[str, ...]]] = []
    if hand.deal is not None:
        for seat, cards in hand.deal.items():
            if cards and seat not in table.playing:
                turns.sitting_out(table, seat, "is dealt cards", ("deal", table.names[seat]))
                return
        for seat in table.playing:
            parts.append((hand.deal.get(seat, ()), game.hand_size, ("deal", table.names[seat])))
    if hand.stock is not None:
        parts.append((hand.stock, game.stock_size, ("stock",)))
    if hand.layout is not None:
        parts.append((hand.layout, game.layout_size, ("layout",)))

    left, sets = game.pack, []
    for cards, size, where in parts:
        together = mask(cards)
        if len(cards) != size or (together & left).bit_count() != size:
            table.contradict("bad_deal", _faults(table, parts), *where)
            return
        left ^= together
        sets.append(together)
    if hand.deal is not None:
        table.holdings = [0] * game.seats
        for seat, together in zip(table.playing, sets, strict=False):
            table.holdings[seat] = together


def _owner(where: tuple[str, ...]) -> str:
    return where[1] if where[1:] else f"the {where[0]}"


def _faults(table: Table, parts: Sequence[tuple[Sequence[Card], int, tuple[str, ...]]]) -> str:
    pack = table.game.pack
    faults = [
        f"{_owner(where)} has {counted(len(cards), 'card')}, not {size}"
        for cards, size, where in parts
        if len(cards) != size
    ]
    times = Counter(card for cards, _, _ in parts for card in cards)
    for card in sorted(card for card, count in times.items() if count > 1):
        owners = listed(_owner(where) for cards, _, where in parts if card in cards)
        faults.append(f"{FACES[card]} is repeated ({owners})")
    if outside := mask(times) & ~pack:
        faults.append(f"the pack has no {faces(outside, 'or')}")
    whole_pack = sum(size for _, size, _ in parts) == pack.bit_count()
    if whole_pack and (missing := pack & ~mask(times)):
        faults.append(f"it lacks {faces(missing)}")
    return f"The deal can't be right: {'; '.join(faults)}."
