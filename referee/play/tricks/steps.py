"""Turn a judged hand of tricks into steps for the replay viewer."""

from collections.abc import Iterator

from referee.cards import Cards, card_list, pick
from referee.facts import Face
from referee.facts.steps import Draws, GetsBack, Leads, Plays, WinsTrick
from referee.play.tricks import draws
from referee.record import Seat
from referee.rules.duties import Position, allowed_cards
from referee.rules.trick_game import TrickGame
from referee.table import BySeat, Result, Trick
from referee.verdict import Step


def legal_cards(game: TrickGame, result: Result, holdings: BySeat) -> list[Cards]:
    """Return the cards that were legal at each move, in order of play."""
    table, held, gone, legal = result.table, list(holdings), 0, []
    for number, trick in enumerate(result.play.tricks, 1):
        duties = game.duties(Position(table.trump, None, gone))
        following = game.duties(Position(table.trump, trick.moves[0], gone))
        for seat, move in zip(trick.seats, trick.moves, strict=False):
            legal.append(allowed_cards(duties, held[seat]))
            held[seat] ^= pick(move.card, held[seat])
            duties = following  # every card after the lead
        gone |= trick.cards
        if table.stock and trick.winner is not None:
            for seat, copy in draws.after_trick(game, table, number, trick.winner):
                held[seat] |= copy
    return legal


def steps(game: TrickGame, result: Result, holdings: BySeat, show_legal: bool) -> Iterator[Step]:
    """Yield the steps. `show_legal` is whether `holdings` are enough to say what was legal."""
    table, count = result.table, 0
    legal = legal_cards(game, result, holdings) if show_legal else None
    for number, trick in enumerate(result.play.tricks, 1):
        for position, move in enumerate(trick.moves):
            person, face = table.people[trick.seats[position]], Face(move.card)
            event = Plays(person, face) if position else Leads(person, face, move.declared)
            yield Step(event, [move.card], number, count + 1, legal[count] if legal else None)
            count += 1
        if trick.winner is None:
            return
        yield from _trick_won_steps(result, number, trick, trick.winner)
        for seat, copy in draws.after_trick(game, table, number, trick.winner):
            drawn = card_list(copy)
            yield Step(Draws(table.people[seat], Face(drawn[0]) if drawn else None), drawn, number)


def _trick_won_steps(result: Result, number: int, trick: Trick, winner: Seat) -> Iterator[Step]:
    people, transfer = result.table.people, result.transfer
    cards = [move.card for move in trick.moves]
    if transfer and transfer.trick == number:
        cards.remove(transfer.card)
        event = GetsBack(people[transfer.to], Face(transfer.card), Face(transfer.sent_by))
        yield Step(event, [transfer.card], number)
    yield Step(WinsTrick(people[winner]), cards, number)
