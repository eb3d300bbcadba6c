"""Judge the cards that were played off the suit led."""

from collections.abc import Sequence

from referee import draws
from referee.cards import BIT, FACES, Cards, each, mask
from referee.duties import Lead
from referee.record import Seat
from referee.strays import as_written
from referee.table import Table
from referee.tricks import OffSuit
from referee.words import faces, listed, numbered


def judge(table: Table, off_suit: Sequence[OffSuit]) -> None:
    if table.game.draws and table.evidence != "deal":
        for seat in table.playing:
            _judge_draws(table, seat, [play for play in off_suit if play[1] == seat])
        return
    proved = table.holdings if table.evidence != "deal" else None
    for move, seat, card, lead, may_hold in off_suit:
        held = may_hold & proved[seat] if proved else may_hold
        duty = lead.binding(held)
        if duty and not duty.cards & BIT[card]:
            legal = held & duty.cards
            text = (
                f"{table.names[seat]} played {FACES[card]} {duty.occasion}, "
                f"but still held {_with_tricks(table, legal)}. {duty.rule}{as_written(table)}"
            )
            where = table.path(move, seat)
            table.flag(duty.code, text, *where, move=move, player=seat, card=card, legal=legal)


def _with_tricks(table: Table, cards: Cards) -> str:
    """The cards, each with the trick that proves it was held."""
    when = {
        move.card: number for number, trick in enumerate(table.tricks, 1) for move in trick.moves
    }
    return listed(
        FACES[card] + (f" (played in trick {when[card]})" if card in when else "")
        for card in each(cards)
    )


def _judge_draws(table: Table, seat: Seat, off_suit: Sequence[OffSuit]) -> None:
    game, deal = table.game, table.hand.deal
    played = [move.card for player, move in table.plays() if player == seat]
    dealt = mask(deal[seat]) if deal else None
    denials = [(game.round_of(move), lead.denies(card)) for move, _, card, lead, _ in off_suit]
    count = draws.first_false_denial(played, dealt, denials, game.hand_size, game.draws)
    if count is None:
        return
    move, _, card, lead, _ = off_suit[count]
    trick, denied = denials[count]
    name, unplayed = table.names[seat], denied & ~mask(played[:trick])
    if kept := unplayed & (dealt or 0):
        proof = f"but was dealt {faces(kept)}, still unplayed."
    else:
        earlier = [number for number, _ in denials[:count]]
        also = f" and with not following in {numbered('trick', earlier)}" if earlier else ""
        proof = (
            f"but later played {_with_tricks(table, unplayed & mask(played))}. No order of "
            f"drawing from the stock fits with that{also}, "
            f"so {name} revoked in this trick{' or before' if earlier else ''}."
        )
    duty = lead.binding(kept or unplayed & mask(played)) or lead.duties[0]
    text = f"{name} played {FACES[card]} {lead.duties[0].occasion}, {proof} {duty.rule}"
    where = table.path(move, seat)
    table.flag("revoke_implied", text + as_written(table), *where, trick=trick, player=seat)


def oddness_of_draws(table: Table, leads: Sequence[Lead]) -> float:
    total, game = 0.0, table.game
    for seat in table.playing:
        played = [move.card for player, move in table.plays() if player == seat]
        denials = [
            (number, leads[trick.moves[0].card].denies(card))
            for number, (trick, card) in enumerate(zip(table.tricks, played, strict=False), 1)
            if trick.seats[0] != seat
        ]
        total += draws.oddness(played, denials, game.hand_size, game.draws)
    return total
