"""Find the slip of the pen: the one card that, changed, removes a hand's contradiction."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from referee import hands
from referee.cards import BIT, FACES, Card, Suit, each, mask, rank_of, suit_of
from referee.findings import BEFORE_PLAY, ILLEGAL, Finding, Suggestion
from referee.record import Hand, Move, Record
from referee.strays import recorded_moves
from referee.table import Table
from referee.words import counted

MOST_SUGGESTIONS = 10
TRIALS_A_HAND = 200
TRIALS_A_RECORD = 1000
# A complete hand with one slip needs fewer than this, so it never waits on the record's budget.
TRIALS_ASSURED = 8

_MENDABLE = {
    "card_not_in_pack",
    "card_repeated",
    "card_not_held",
    "card_not_on_table",
    "wrong_stock_card",
}


@dataclass(slots=True)
class Budget:
    trials: int = TRIALS_A_RECORD


class _Change(NamedTuple):
    place: int  # among the hand's moves, as they are written
    old: Card
    new: Card
    taken: bool = False


def with_suggestions(record: Record, table: Table, trump: Suit | None, budget: Budget) -> Finding:
    """The table's contradiction, with the repairs that remove it, likeliest first."""
    fault = table.contradiction
    assert fault is not None
    if fault.code not in _MENDABLE or fault.move is None:
        return fault
    allowed = min(TRIALS_A_HAND, max(budget.trials, TRIALS_ASSURED))
    mended = []
    for change in islice(_changes(table, fault), allowed):
        budget.trials -= 1
        trial = Table(record, table.index, _changed(table.hand, change), table.due, table.totals)
        hands.judge(trial, trump)
        if trial.contradiction is None:
            mended.append((_unlikeliness(trial, change), change, trial))
    if not mended:
        return fault._replace(suggestions=())
    mended.sort(key=lambda repair: repair[0])
    best = tuple(_suggestion(trial, change) for _, change, trial in mended[:MOST_SUGGESTIONS])
    advice = _advice(mended[0][2], best[0], fault, others=len(best) - 1)
    return fault._replace(message=f"{fault.message} {advice}", suggestions=best)


def _changes(table: Table, fault: Finding) -> Iterator[_Change]:
    """The changes worth a replay, the most promising first."""
    hand, pack = table.hand, table.game.pack
    moves = hand.moves or [move for trick in hand.tricks for move in trick]
    times = Counter([*(hand.layout or ()), *(move.card for move in moves)])
    unseen = each(pack & ~mask(times))
    surplus = {card: count - bool(pack & BIT[card]) for card, count in times.items()}
    if sum(surplus.values()) > 1:
        return
    if any(surplus.values()):
        places = [place for place, move in enumerate(moves) if surplus[move.card]]
    else:
        reached = fault.move or 0
        if fault.code == "card_not_on_table" and fault.card is not None:
            yield from _mistaken(table, fault.card, reached)
            unseen = [card for card in unseen if card == fault.card]
        # A slip later in the trick can hide who led it, and an earlier one who won the last.
        end = min(len(moves), reached + len(table.playing) - 1)
        places = sorted(range(end), key=lambda place: abs(place + 1 - reached))
    for place in places:
        for card in unseen:
            yield _Change(place, moves[place].card, card)


def _mistaken(table: Table, wrong: Card, reached: int) -> Iterator[_Change]:
    """Changes to each capture of `wrong`: to any card laid down that nothing else takes."""
    moves = table.hand.moves
    taken = mask(card for move in moves for card in move.takes)
    for place, move in enumerate(moves[:reached]):
        if wrong in move.takes:
            laid = [*(table.hand.layout or ()), *(m.card for m in moves[:place] if not m.takes)]
            for card in each(mask(laid) & ~taken):
                yield _Change(place, wrong, card, taken=True)


def _changed_move(move: Move, change: _Change) -> Move:
    _, old, new, taken = change
    if not taken:
        return replace(move, card=new, declared=None)
    place = move.takes.index(old)
    return replace(move, takes=(*move.takes[:place], new, *move.takes[place + 1 :]))


def _changed(hand: Hand, change: _Change) -> Hand:
    place = change.place
    rows = [list(row) for row in hand.tricks or [hand.moves]]
    for row in rows:
        if 0 <= place < len(row):
            row[place] = _changed_move(row[place], change)
        place -= len(row)
    return hand._replace(tricks=rows) if hand.tricks else hand._replace(moves=rows[0])


def _fouls(trial: Table) -> int:
    return sum(f.kind == ILLEGAL and f.code not in BEFORE_PLAY for f in trial.findings)


def _unlikeliness(trial: Table, change: _Change) -> tuple[float, ...]:
    wrong_claims = 0
    if trial.hand.claimed and trial.played_out:
        lines = trial.game.score(trial)
        wrong_claims = sum(
            figure != sum(line.points for line in lines if line.player == seat)
            for seat, figure in trial.hand.claimed.items()
        )
    old, new = change.old, change.new
    keys_apart = (rank_of(old) != rank_of(new)) + (suit_of(old) != suit_of(new))
    return _fouls(trial), wrong_claims, trial.game.oddness(trial), keys_apart


def _suggestion(trial: Table, change: _Change) -> Suggestion:
    plays = trial.plays()
    # In columns, a card's place as written isn't its place in the play.
    cards = [move.card for _, move in plays]
    number = 1 + (change.place if change.taken else cards.index(change.new))
    where = ("hands", trial.index, *trial.path(number, plays[number - 1][0]))
    return Suggestion(number, change.old, change.new, where, trial.hand)


def _advice(trial: Table, best: Suggestion, fault: Finding, others: int) -> str:
    count = trial.game.round_of(best.move)
    place = f"{trial.game.round_name} {count}"
    twins = [n for n, move in recorded_moves(trial) if move.card == best.replace]
    if best.replace != fault.card or count in twins:
        place = f"{trial.names[trial.plays()[best.move - 1][0]]}'s {FACES[best.replace]} in {place}"
    outcome = "the record holds together" if _fouls(trial) else "every play is legal"
    more = f" {counted(others, 'other repair')} would also fit." if others else ""
    return f"If {place} was {FACES[best.by]}, {outcome}.{more}"
