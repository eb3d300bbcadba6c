"""A judged hand of tricks as steps for a viewer."""

from collections.abc import Iterator

from referee.cards import Cards, each, pick
from referee.facts import Face
from referee.facts.steps import Draws, GetsBack, Leads, Plays, WinsTrick
from referee.play.tricks import draws
from referee.record import Seat
from referee.rules.duties import Position, allowed
from referee.rules.trick_game import TrickGame
from referee.table import BySeat, Result, Trick
from referee.verdict import Step


def legal_cards(game: TrickGame, result: Result, holdings: BySeat) -> list[Cards]:
    """What could have been played in the place of each card."""
    table, held, gone, legal = result.table, list(holdings), 0, []
    for number, trick in enumerate(result.play.tricks, 1):
        duties = game.duties(Position(table.trump, None, gone))
        following = game.duties(Position(table.trump, trick.moves[0], gone))
        for seat, move in zip(trick.seats, trick.moves, strict=False):
            legal.append(allowed(duties, held[seat]))
            held[seat] ^= pick(move.card, held[seat])
            duties = following
        gone |= trick.cards
        if table.stock and trick.winner is not None:
            for seat, copy in draws.after(game, table, number, trick.winner):
                held[seat] |= copy
    return legal


def steps(game: TrickGame, result: Result, holdings: BySeat, known: bool) -> Iterator[Step]:
    """`known` is whether `holdings` show what was legal."""
    table, count = result.table, 0
    legal = legal_cards(game, result, holdings) if known else None
    for number, trick in enumerate(result.play.tricks, 1):
        for place, move in enumerate(trick.moves):
            person, face = table.people[trick.seats[place]], Face(move.card)
            event = Plays(person, face) if place else Leads(person, face, move.declared)
            yield Step(event, [move.card], number, count + 1, legal[count] if legal else None)
            count += 1
        if trick.winner is None:
            return
        yield from _gather(result, number, trick, trick.winner)
        for seat, copy in draws.after(game, table, number, trick.winner):
            drawn = each(copy)
            yield Step(Draws(table.people[seat], Face(drawn[0]) if drawn else None), drawn, number)


def _gather(result: Result, number: int, trick: Trick, winner: Seat) -> Iterator[Step]:
    people, sent = result.table.people, result.transfer
    cards = [move.card for move in trick.moves]
    if sent and sent.trick == number:
        cards.remove(sent.card)
        event = GetsBack(people[sent.to], Face(sent.card), Face(sent.sent_by))
        yield Step(event, [sent.card], number)
    yield Step(WinsTrick(people[winner]), cards, number)
