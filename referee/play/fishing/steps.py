"""Turn a judged fishing hand into steps for the replay viewer."""

from collections.abc import Iterator

from referee.facts import Face, faces
from referee.facts.steps import Captures, Plays, TakesLayout, TurnsUp
from referee.play.fishing.captures import pools
from referee.rules.fishing_game import FishingGame
from referee.table import BySeat, Result
from referee.verdict import Step


def steps(game: FishingGame, result: Result, holdings: BySeat, show_legal: bool) -> Iterator[Step]:
    """Yield the steps. `show_legal` is whether `holdings` are enough to say what was legal."""
    table, plays, held = result.table, result.play.turns, list(holdings)
    if game.dealers_share(table.layout):
        event = TakesLayout(table.people[table.dealer], faces(table.layout))
        yield Step(event, table.hand.layout or (), 0)
    for count, (play, pool) in enumerate(zip(plays, pools(game, table, plays), strict=True), 1):
        person, card, number = table.people[play.seat], play.move.card, game.round_of(count)
        if count % 2:  # odd cards come from the hand, and even cards from the stock
            legal = game.legal(pool, held[play.seat]) if show_legal else None
            held[play.seat] &= ~play.copy
            yield Step(Plays(person, Face(card)), [card], number, count, legal)
        else:
            yield Step(TurnsUp(person, Face(card)), [card], number, count)
        if play.taken:
            capture = Captures(person, Face(card), faces(play.taken))
            yield Step(capture, [card, *play.move.takes], number)
