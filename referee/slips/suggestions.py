"""A contradiction's `suggestions`: the one card that, changed, removes it."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from referee import hands, scoring, viewing
from referee.facts import Face, Rounds
from referee.facts.slips import Advice
from referee.play.strays import recorded_moves
from referee.rules.game import Game
from referee.slips import claims, mistypes, writing
from referee.slips.budget import Pause
from referee.slips.mistypes import Change
from referee.table import Finding, Result, Suggestion

MOST_SUGGESTIONS = 10
TRIALS_A_HAND = 200
TRIALS_A_RECORD = 1000
# A complete hand with one slip needs fewer than this, so it never waits on the record's budget.
TRIALS_ASSURED = 8


class _Tried(NamedTuple):
    change: Change
    result: Result


class Suggester:
    """For the hands of one record."""

    def __init__(self, pause: Pause) -> None:
        self._pause, self._used = pause, 0

    def added_to(self, fault: Finding, game: Game, result: Result) -> Finding:
        """The contradiction with its suggestions, likeliest first."""
        table, hand = result.table, result.table.hand
        if not mistypes.could_mend(fault) or hand.unknown:
            return fault
        assured = TRIALS_ASSURED if writing.is_all_there(game, hand) else 0
        allowed = min(TRIALS_A_HAND, max(TRIALS_A_RECORD - self._used, assured))
        one_will_do, found = writing.surplus(game, hand).total() <= 1, []
        for change in islice(mistypes.changes(game, hand, fault), allowed if one_will_do else 0):
            self._used += 1
            self._pause()
            mended = hands.judge(game, table.line_up, change.made_in(hand), table.before)
            if mended.contradiction is None:
                found.append(_Tried(change, mended))
        if found[1:]:
            found.sort(key=lambda tried: _unlikeliness(game, tried))
        best = tuple(map(_suggestion, found[:MOST_SUGGESTIONS]))
        advice = (_advice(game, found[0].result, best, fault.card),) if best else ()
        return fault._replace(suggestions=best, remarks=advice)


def _fouls(result: Result) -> int:
    return sum(finding.is_foul for finding in result.findings)


def _unlikeliness(game: Game, tried: _Tried) -> tuple[float, ...]:
    result, wrong_claims = tried.result, 0
    if (claimed := claims.own(result.table.hand)) and result.played_out:
        wrong_claims = len(claims.wrong(claimed, scoring.of_the_play(game, result)))
    return _fouls(result), wrong_claims, viewing.oddness(game, result), tried.change.keys_apart


def _suggestion(tried: _Tried) -> Suggestion:
    change, result = tried
    played = writing.as_played(result, change.place)
    assert played is not None
    return Suggestion(played[0], change.old, change.new, result.table.hand)


def _advice(
    game: Game, mended: Result, best: Sequence[Suggestion], at_fault: Face | None
) -> Advice:
    first, table = best[0], mended.table
    number = game.round_of(first.move)
    twins = [n for n, move in recorded_moves(game, table.hand) if move.card == first.replace]
    plain_which = Face(first.replace) == at_fault and number not in twins
    return Advice(
        Rounds(game.round_name, (number,)),
        None if plain_which else table.people[mended.play.moves()[first.move - 1][0]],
        Face(first.replace),
        Face(first.by),
        all_legal=not _fouls(mended),
        others=len(best) - 1,
    )
