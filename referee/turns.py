"""Whose turn it is: the first card of a hand, and cards played by someone else."""

from collections.abc import Sequence

from referee.cards import FACES, Card
from referee.record import Path, Seat
from referee.table import Table


def first_player(table: Table, shown: Seat | None, card: Card | None, where: Path) -> Seat:
    """Settle who played first, given whoever the record shows to have done so."""
    game = table.game
    if shown is None:
        return game.leaders(table)[0]
    if shown not in table.playing:
        sitting_out(table, shown, "plays first", where, move=1)
        return shown
    if table.lead_assumed:
        table.dealer = game.dealer_shown_by(table, shown)
        table.dealer_known = True
    allowed = game.leaders(table)
    if shown not in allowed:
        played = "played first" if card is None else f"opened with {FACES[card]}"
        text = (
            f"{table.names[shown]} {played} out of turn. "
            f"It was for {table.who(allowed, 'or')} to start{_because(table)}."
        )
        table.flag("out_of_turn", text, *where, move=1, player=shown, card=card)
    return shown


def _because(table: Table) -> str:
    if not table.game.lead_follows_deal:
        return ""
    dealer = table.names[table.dealer]
    return f", as it was {dealer}'s deal" if table.hand.dealer is None else f", as {dealer} dealt"


def note_assumptions(table: Table, first: Seat) -> None:
    """Say so where only an assumption makes `first` the first to play."""
    name = table.names[first]
    if table.lead_assumed:
        wrong = "tricks, findings and scores may be" if table.order_assumed else "names here are"
        table.flag(
            "dealer_assumed",
            f"The record names no dealer, so {table.names[table.dealer]} is taken to have dealt "
            f"and {name} to play first. If someone else dealt, the {wrong} wrong.",
        )
    if table.game.several_may_lead:
        table.flag(
            "leader_assumed",
            f"{table.who(table.game.leaders(table), 'or')} may lead, and the record doesn't say "
            f"who did, so it is taken to be {name}. If it wasn't, the names here are wrong.",
        )


def jump_queue(table: Table, waiting: Sequence[Seat], seat: Seat, card: Card, move: int) -> None:
    """Judge a card from someone other than the first of those `waiting` to play."""
    name, where = table.names[seat], table.path(move, seat)
    if seat not in table.playing:
        sitting_out(table, seat, f"plays {FACES[card]}", where, move=move, card=card)
    elif seat not in waiting:
        text = f"{name} plays a second card, {FACES[card]}, before {table.who(waiting)} played one."
        table.contradict("played_twice", text, *where, move=move, player=seat, card=card)
    else:
        text = f"{name} played {FACES[card]} out of turn. It was {table.names[waiting[0]]}'s turn."
        table.flag("out_of_turn", text, *where, move=move, player=seat, card=card)


def sitting_out(table: Table, seat: Seat, does: str, where: Path, **details: int) -> None:
    dealers = table.who(table.game.side(table.dealer))
    dealt = "dealt" if table.hand.dealer is not None else "are taken to have dealt"
    text = f"{table.names[seat]} {does}, but {dealers} {dealt}, and the dealers sit the hand out."
    if table.hand.dealer is None:
        text += " If another pair dealt, name the dealer."
    table.contradict("sitting_out", text, *where, player=seat, **details)
