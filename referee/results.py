"""Check a hand that is recorded by its result alone."""

from referee import strays, turns
from referee.cards import BIT, FACES, Cards
from referee.record import Figures, Piles
from referee.table import Table
from referee.words import counted, faces


def check(table: Table) -> None:
    hand = table.hand
    if hand.leader is not None:
        turns.first_player(table, hand.leader, None, ("leader",))
    if hand.captured is not None:
        table.piles = piles(table, "captured", hand.captured)
        if missing := table.game.scoring_cards & ~sum(table.piles):
            table.contradict("cards_missing", f"No pile has {faces(missing, 'or')}.", "captured")
    elif hand.points is not None:
        _check_points(table, hand.points)
    table.played_out = True


def piles(table: Table, field: str, written: Piles) -> list[Cards]:
    """Each player's pile, from a `field` that may list a card only once."""
    sets = [0] * table.game.seats
    for seat, cards in sorted(written.items()):
        where = (field, table.names[seat])
        if cards and seat not in table.playing:
            turns.sitting_out(table, seat, "captures cards", where)
        for card in cards:
            if not table.game.pack & BIT[card]:
                text = strays.not_in_pack(table, card)
                table.contradict("card_not_in_pack", text, *where, card=card)
            elif others := [other for other, pile in enumerate(sets) if pile & BIT[card]]:
                owners = table.who(sorted({*others, seat}))
                text = f"{FACES[card]} is listed twice, under {owners}."
                table.contradict("card_repeated", text, *where, card=card)
            else:
                sets[seat] |= BIT[card]
    return sets


def _check_points(table: Table, written: Figures) -> None:
    game = table.game
    table.points = points = [written.get(seat, 0) for seat in game.everyone]
    for seat, count in enumerate(points):
        if count and seat not in table.playing:
            where = ("points", table.names[seat])
            turns.sitting_out(table, seat, f"counts {counted(count, game.unit)}", where)
    total = game.worth(game.pack)
    if sum(points) != total:
        text = f"The {game.unit}s add up to {sum(points)}, but a hand has {total}."
        if not sum(points):
            text += f" Give the {game.unit}s that each captured, not their scores."
        table.contradict("points_total", text, "points")
    for seat, count in enumerate(points):
        if count not in game.pile_worths:
            _no_such_pile(table, table.names[seat], count)


def _no_such_pile(table: Table, name: str, count: int) -> None:
    least, most = min(table.game.pile_worths), max(table.game.pile_worths)
    text = f"{name} counts {count}, but no pile of this pack is worth"
    if not least <= count <= most:
        text += f" less than {least} or more than {most}."
        table.contradict("points_total", text, "points", name)
    elif table.contradiction is None:
        text += " that. The hand is scored as written, so check the count."
        table.flag("count_impossible", text, "points", name)
