"""Check whether any hand could give the scores that were written, whoever was paid."""

from collections.abc import Iterator, Sequence

from referee.facts import Mismatch
from referee.facts.notices import NoDivision, ScoreOutOfReach
from referee.games.chinese_ten import red_fives
from referee.games.chinese_ten.payments import Payments
from referee.record import Seat
from referee.rules.game import Game
from referee.table import Table


def possible_counts(
    payments: Payments, scores: Sequence[int], fives_taker: Seat | None
) -> Iterator[list[int]]:
    """Yield each list of card points that would give these scores."""
    for collectors in payments.possible_collectors(scores, fives_taker):
        extras = payments.extras(fives_taker, collectors)
        counts = [score - extra for score, extra in zip(scores, extras, strict=True)]
        if payments.collectors(counts) == collectors:
            yield counts


def check(game: Game, payments: Payments, table: Table, scores: Sequence[int]) -> Mismatch | None:
    named, faults = table.hand.red_fives, list[Mismatch]()
    unnamed = [None, *game.everyone] if payments.red_fives_bonus else [None]
    for taker in unnamed if named is None else [named]:
        for counts in possible_counts(payments, scores, taker):
            extras = [score - count for score, count in zip(scores, counts, strict=True)]
            fault = game.check_captured_scores(table, scores, extras)
            # The rules check a named taker's pile, and have a finding of their own for it.
            if not fault and (
                taker in (None, named) or red_fives.could_be_with(game, counts, taker)
            ):
                return None
            faults.append(fault or NoDivision(tuple(scores)))
    if faults:
        return next((fault for fault in faults if isinstance(fault, NoDivision)), faults[0])
    # Someone has the score for capturing nothing, but hasn't collected the par.
    extras = payments.extras(named, ())
    seat = next(seat for seat in game.everyone if scores[seat] == extras[seat])
    return ScoreOutOfReach(table.people[seat], scores[seat])
