"""What to ask next of a hand in progress."""

from collections.abc import Iterator
from dataclasses import replace

from referee import hands
from referee.facts import NOTICE
from referee.live import choices
from referee.record import Hand, Move
from referee.rules.asks import Ask, Kind
from referee.rules.game import Game
from referee.table import Next, Result, Table


def asks(game: Game, result: Result, due: Next) -> list[Ask]:
    """The one that is needed, and then those that are optional."""
    table = result.table
    left = [] if table.hand.has_plays else [*_dealer(table), *game.opening_asks(table)]
    needed = next((ask for ask in left if not ask.optional), None)
    optional = [ask for ask in left if ask.optional]
    first = _legal_only(game, result, needed) if needed else _card(game, result, due)
    return [first, *(_legal_only(game, result, ask) for ask in optional)]


def opening(game: Game, table: Table) -> list[Ask]:
    """All that a hand like this one is asked before its first card, for a screen to keep."""
    bare = table._replace(hand=Hand(), holdings=None, stock=(), layout=0, contract=None)
    return [*(ask._replace(optional=True) for ask in _dealer(bare)), *game.opening_asks(bare)]


def _dealer(table: Table) -> Iterator[Ask]:
    hand, at_table, chair = table.hand, table.line_up.at_table, table.dealers_chair
    if hand.dealer is None and not hand.bids and hand.bidder is None:
        from_the_one_due = map(table.people.index, at_table[chair:] + at_table[:chair])
        is_settled = table.dealer_known and not table.before.due.open
        yield Ask("dealer", "player", list(from_the_one_due), optional=is_settled)


def _legal_only(game: Game, result: Result, ask: Ask) -> Ask:
    """Players and suits are few, so each is written in turn, and the referee is asked."""
    if ask.kind not in ("player", "suit"):
        return ask
    table = result.table

    def is_legal(choice: object) -> bool:
        written = {**table.hand._asdict(), ask.field: choice}
        tried = hands.judge(game, table.line_up, Hand(**written), table.before)
        return tried.contradiction is None and _faults(tried) <= _faults(result)

    return ask._replace(choices=[*filter(is_legal, ask.choices)] or ask.choices)


def _faults(result: Result) -> int:
    return sum(finding.fact.kind != NOTICE for finding in result.findings)


def _card(game: Game, result: Result, due: Next) -> Ask:
    hand, moves = result.table.hand, choices.moves(game, result, due)
    kind: Kind = "lead" if due.player is None else "card"
    if not hand.tricks:
        return Ask("moves", kind, moves)
    return Ask("tricks", kind, [_with_move(game, hand, due, move) for move in moves])


def _with_move(game: Game, hand: Hand, due: Next, move: Move) -> Hand:
    """A card belongs inside the last trick, so it can't just be appended."""
    *whole, last = hand.tricks
    if len(last) == game.round_size:
        return hand._replace(tricks=(*hand.tricks, (move,)))
    if len(whole) in hand.columns and move.player is None:
        move = replace(move, player=due.player)
    return hand._replace(tricks=(*whole, (*last, move)))
