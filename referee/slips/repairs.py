"""Find the slip of the pen: the one card that, changed, removes a hand's contradiction."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from referee import hands, scoring, viewing
from referee.cards import COPIES, Card, distinct, pick_all, rank_of, suit_of
from referee.facts import Face, Rounds
from referee.facts.contradictions import (
    CardNotHeld,
    CardNotInPack,
    CardNotOnTable,
    CardRepeated,
    WrongStockCard,
)
from referee.play.strays import recorded_moves
from referee.record import Hand, Move
from referee.rules.game import Game
from referee.table import Advice, Finding, Result, Suggestion, Table

MOST_SUGGESTIONS = 10
TRIALS_A_HAND = 200
TRIALS_A_RECORD = 1000
# A complete hand with one slip needs fewer than this, so it never waits on the record's budget.
TRIALS_ASSURED = 8

_MENDABLE = (CardNotInPack, CardRepeated, CardNotHeld, CardNotOnTable, WrongStockCard)


class Search(NamedTuple):
    finding: Finding  # with its suggestions
    trials: int  # how many replays that took


class _Change(NamedTuple):
    place: int  # among the hand's moves, as they are written
    old: Card
    new: Card
    taken: bool = False


class _Repair(NamedTuple):
    change: _Change
    move: Move  # as changed
    result: Result


def search(game: Game, result: Result, fault: Finding, trials_used: int) -> Search:
    """The repairs that remove a hand's contradiction, likeliest first."""
    table, fact = result.table, fault.fact
    if not isinstance(fact, _MENDABLE) or fault.move is None:
        return Search(fault, 0)
    allowed = min(TRIALS_A_HAND, max(TRIALS_A_RECORD - trials_used, TRIALS_ASSURED))
    absent = fact.card.card if isinstance(fact, CardNotOnTable) else None
    changes = list(islice(_changes(game, table, fault.move, absent), allowed))
    trials = (_tried(game, table, change) for change in changes)
    repairs = [repair for repair in trials if repair.result.contradiction is None]
    repairs.sort(key=lambda repair: _unlikeliness(game, repair))
    best = tuple(map(_suggestion, repairs[:MOST_SUGGESTIONS]))
    advice = _advice(game, repairs[0].result, best, fact.card) if best else None
    return Search(fault._replace(suggestions=best, advice=advice), len(changes))


def _written(hand: Hand) -> Sequence[Move]:
    return hand.moves or [move for trick in hand.tricks for move in trick]


def _changes(game: Game, table: Table, reached: int, absent: Card | None) -> Iterator[_Change]:
    """The changes worth a replay, the most promising first.

    The replay `reached` this move, where it may have taken a card that was `absent`.
    """
    moves, pack = _written(table.hand), game.pack
    cards = [*(table.hand.layout or ()), *(move.card for move in moves)]
    unseen = distinct(pack & ~pick_all(cards, pack))
    surplus = Counter(cards) - Counter({card: (pack & COPIES[card]).bit_count() for card in cards})
    if surplus.total() > 1:
        return
    if surplus:
        places = [place for place, move in enumerate(moves) if move.card in surplus]
    else:
        if absent is not None:
            yield from _mistaken(table.hand, absent, reached)
            unseen = [card for card in unseen if card == absent]
        # A slip later in the trick can hide who led it, and an earlier one who won the last.
        end = min(len(moves), reached + len(table.playing) - 1)
        places = sorted(range(end), key=lambda place: abs(place + 1 - reached))
    for place in places:
        for card in unseen:
            yield _Change(place, moves[place].card, card)


def _mistaken(hand: Hand, wrong: Card, reached: int) -> Iterator[_Change]:
    """Changes to each capture of `wrong`: to any card laid down that nothing else takes."""
    taken = Counter(card for move in hand.moves for card in move.takes)
    for place, move in enumerate(hand.moves[:reached]):
        if wrong in move.takes:
            laid = [*(hand.layout or ()), *(m.card for m in hand.moves[:place] if not m.takes)]
            for card in sorted(Counter(laid) - taken):
                yield _Change(place, wrong, card, taken=True)


def _changed_move(move: Move, change: _Change) -> Move:
    if not change.taken:
        return replace(move, card=change.new, declared=None)
    place = move.takes.index(change.old)
    return replace(move, takes=(*move.takes[:place], change.new, *move.takes[place + 1 :]))


def _tried(game: Game, table: Table, change: _Change) -> _Repair:
    hand, place = table.hand, change.place
    move = _changed_move(_written(hand)[place], change)
    rows = []
    for row in hand.tricks or [hand.moves]:
        rows.append((*row[:place], move, *row[place + 1 :]) if 0 <= place < len(row) else row)
        place -= len(row)
    mended = hand._replace(tricks=tuple(rows)) if hand.tricks else hand._replace(moves=rows[0])
    return _Repair(change, move, hands.judge(game, table.line_up, mended, table.before))


def _fouls(result: Result) -> int:
    return sum(finding.is_foul for finding in result.findings)


def _unlikeliness(game: Game, repair: _Repair) -> tuple[float, ...]:
    result, wrong_claims = repair.result, 0
    if (claimed := result.table.hand.claimed) and result.played_out:
        scores = scoring.added_up(result.table, game.score(result))
        wrong_claims = sum(figure != scores[seat] for seat, figure in claimed.items())
    old, new = repair.change.old, repair.change.new
    keys_apart = (rank_of(old) != rank_of(new)) + (suit_of(old) != suit_of(new))
    return _fouls(result), wrong_claims, viewing.oddness(game, result), keys_apart


def _suggestion(repair: _Repair) -> Suggestion:
    table, plays = repair.result.table, repair.result.play.cards()
    # In columns, a card's place as written isn't its place in the play.
    number, play = next((n, play) for n, play in enumerate(plays, 1) if play.move is repair.move)
    where = table.path(number, play.seat)
    return Suggestion(number, repair.change.old, repair.change.new, where, table.hand)


def _advice(game: Game, mended: Result, best: Sequence[Suggestion], at_fault: Face) -> Advice:
    first, table = best[0], mended.table
    number = game.round_of(first.move)
    twins = [n for n, move in recorded_moves(game, table.hand) if move.card == first.replace]
    plain_which = first.replace == at_fault.card and number not in twins
    return Advice(
        Rounds(game.round_name, (number,)),
        None if plain_which else table.people[mended.play.cards()[first.move - 1].seat],
        Face(first.replace),
        Face(first.by),
        all_legal=not _fouls(mended),
        others=len(best) - 1,
    )
