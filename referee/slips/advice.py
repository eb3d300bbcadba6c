"""Add a remark to a contradiction, which names the likeliest repair of a single card."""

from collections.abc import Sequence

from referee.facts.slips import Advice, Mistyped
from referee.play.impossible_cards import recorded_moves
from referee.rules.game import Game
from referee.slips.repairs.evaluation import RankedRepair
from referee.table import Finding


def with_advice(contradiction: Finding, game: Game, repairs: Sequence[RankedRepair]) -> Finding:
    """Return the contradiction with its advice. `repairs` are its hand's, likeliest first."""
    one_card_repairs = [
        (ranked.judged.result, slip.mistypes[0])
        for ranked in repairs
        if isinstance(slip := ranked.repair.slip, Mistyped) and len(slip.mistypes) == 1
    ]
    if not one_card_repairs:
        return contradiction
    repaired, mistype = one_card_repairs[0]
    if mistype.meant is None or repaired.table.hand.unknown:
        return contradiction
    # The player is needed unless the contradiction names this card and its round has no other copy.
    moves = recorded_moves(game, repaired.table.hand)
    in_round = [move.card for number, move in moves if number in mistype.round.numbers]
    needs_player = mistype.written != contradiction.card or mistype.written.card in in_round
    advice = Advice(
        mistype.round,
        mistype.player if needs_player else None,
        mistype.written,
        mistype.meant,
        all_legal=not any(finding.is_illegal_play for finding in repaired.findings),
        others=len(one_card_repairs) - 1,
    )
    return contradiction._replace(remarks=(advice,))
