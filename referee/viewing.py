"""Go over a judged hand again, to show it card by card or to estimate how likely its plays are."""

from collections.abc import Iterator
from math import log

from referee.play.fishing import steps as fishing
from referee.play.tricks import draws, revokes
from referee.play.tricks import steps as tricks
from referee.rules.fishing_game import FishingGame
from referee.rules.game import Game
from referee.rules.trick_game import TrickGame
from referee.table import BySeat, Result
from referee.verdict import Step


def opening_holdings(game: Game, result: Result) -> BySeat:
    """Return what each player is known to have held before the first card."""
    perhaps_drawn = game.draws and result.table.holdings is None
    if result.play.holdings is None or perhaps_drawn:
        return (0,) * game.seats
    return result.play.holdings


def _draws_hidden(game: Game, result: Result) -> bool:
    return bool(game.draws) and result.table.evidence != "deal"


def steps(game: Game, result: Result) -> Iterator[Step]:
    holdings = opening_holdings(game, result)
    # A record that contradicts itself shows nothing about what was legal.
    hidden = _draws_hidden(game, result) or result.play.has_unknown
    known = result.contradiction is None and not hidden
    if isinstance(game, TrickGame):
        return tricks.steps(game, result, holdings, known)
    assert isinstance(game, FishingGame)
    return fishing.steps(game, result, holdings, known)


def improbability(game: Game, result: Result) -> float:
    """Return minus the log of the chance of these plays, if legal cards are chosen at random."""
    if not isinstance(game, TrickGame) or result.play.has_unknown:
        return 0
    if _draws_hidden(game, result):
        table, played = result.table, result.play.tricks
        return sum(
            draws.improbability(game, *revokes.plays_of(game, table, played, seat))
            for seat in table.playing
        )
    if result.contradiction:
        return 0
    choices = tricks.legal_cards(game, result, opening_holdings(game, result))
    return sum([log(legal.bit_count()) for legal in choices if legal])
