"""Choose the questions to ask the scorer next about a hand in progress."""

from collections.abc import Iterator
from dataclasses import replace

from referee import hands
from referee.facts import NOTICE
from referee.live import choices
from referee.record import Hand, Move
from referee.rules.asks import Ask, Kind
from referee.rules.game import Game
from referee.table import NextMove, Result, Table


def asks(game: Game, result: Result, due: NextMove) -> list[Ask]:
    """Return the next required question, followed by the optional questions."""
    table = result.table
    remaining = [] if table.hand.has_plays else [*_dealer_ask(table), *game.opening_asks(table)]
    needed = next((ask for ask in remaining if not ask.optional), None)
    optional = [ask for ask in remaining if ask.optional]
    first = _legal_only(game, result, needed) if needed else _card_ask(game, result, due)
    return [first, *(_legal_only(game, result, ask) for ask in optional)]


def opening_asks(game: Game, table: Table) -> list[Ask]:
    """Return every question that precedes the first card, so that a screen can cache them."""
    bare = table._replace(hand=Hand(), holdings=None, stock=(), layout=0, contract=None)
    return [*(ask._replace(optional=True) for ask in _dealer_ask(bare)), *game.opening_asks(bare)]


def _dealer_ask(table: Table) -> Iterator[Ask]:
    hand, at_table, chair = table.hand, table.line_up.at_table, table.dealers_chair
    if hand.dealer is None and not hand.bids and hand.bidder is None:
        due_first = map(table.people.index, at_table[chair:] + at_table[:chair])
        is_settled = table.dealer_known and not table.before.due_dealer.unsettled
        yield Ask("dealer", "player", list(due_first), optional=is_settled)


def _legal_only(game: Game, result: Result, ask: Ask) -> Ask:
    """Keep only the legal choices of player or suit, by judging the hand with each one."""
    if ask.kind not in ("player", "suit"):
        return ask
    table = result.table

    def is_legal(choice: object) -> bool:
        written = {**table.hand._asdict(), ask.field: choice}
        judged = hands.judge(game, table.line_up, Hand(**written), table.before)
        return judged.contradiction is None and _fault_count(judged) <= _fault_count(result)

    return ask._replace(choices=[*filter(is_legal, ask.choices)] or ask.choices)


def _fault_count(result: Result) -> int:
    return sum(finding.fact.kind != NOTICE for finding in result.findings)


def _card_ask(game: Game, result: Result, due: NextMove) -> Ask:
    hand, moves = result.table.hand, choices.moves(game, result, due)
    kind: Kind = "lead" if due.player is None else "card"
    if not hand.tricks:
        return Ask("moves", kind, moves)
    return Ask("tricks", kind, [_append_move(game, hand, due, move) for move in moves])


def _append_move(game: Game, hand: Hand, due: NextMove, move: Move) -> Hand:
    """Return the hand with the move added to its last trick, or starting a new trick."""
    *earlier, last = hand.tricks
    if len(last) == game.round_size:
        return hand._replace(tricks=(*hand.tricks, (move,)))
    if len(earlier) in hand.columns and move.player is None:
        move = replace(move, player=due.player)
    return hand._replace(tricks=(*earlier, (*last, move)))
