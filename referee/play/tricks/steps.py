"""A judged hand of tricks as steps for a viewer."""

from collections.abc import Iterator

from referee.cards import each, pick
from referee.facts import Face
from referee.facts.steps import Draws, GetsBack, Leads, Plays, WinsTrick
from referee.play.tricks import draws
from referee.record import Seat
from referee.rules.duties import Position
from referee.rules.trick_game import TrickGame
from referee.table import BySeat, Result, Trick
from referee.verdict import Step


def steps(game: TrickGame, result: Result, holdings: BySeat, known: bool) -> Iterator[Step]:
    """`known` is whether `holdings` show what was legal."""
    table, held, count, gone = result.table, list(holdings), 0, 0
    for number, trick in enumerate(result.play.tricks, 1):
        led = None
        for seat, move in zip(trick.seats, trick.moves, strict=False):
            count += 1
            person, face = table.people[seat], Face(move.card)
            event = Plays(person, face) if led else Leads(person, face, move.declared)
            legal = game.legal(Position(table.trump, led, gone), held[seat]) if known else None
            yield Step(event, [move.card], number, count, legal)
            held[seat] ^= pick(move.card, held[seat])
            led = trick.moves[0]
        if trick.winner is None:
            return
        gone |= trick.cards
        yield from _gather(result, number, trick, trick.winner)
        for seat, copy in draws.after(game, table, number, trick.winner):
            held[seat] |= copy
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
