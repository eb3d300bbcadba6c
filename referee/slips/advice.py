"""Add a remark to a contradiction, which names the likeliest repair of a single card."""

from collections.abc import Sequence

from referee.facts.slips import Advice, Mistyped
from referee.play.impossible_cards import recorded_moves
from referee.rules.game import Game
from referee.table import Finding
from referee.verdict import Repair


def with_advice(contradiction: Finding, game: Game, repairs: Sequence[Repair]) -> Finding:
    """Return the contradiction with its advice. `repairs` are its hand's, likeliest first."""
    one_card_repairs = [
        (repair, repair.slip.mistypes[0])
        for repair in repairs
        if isinstance(repair.slip, Mistyped) and len(repair.slip.mistypes) == 1
    ]
    if not one_card_repairs:
        return contradiction
    repair, mistype = one_card_repairs[0]
    if mistype.meant is None or repair.hand.unknown:
        return contradiction
    # Name the player, unless the mistyped card is the contradiction's and is unique in its round.
    moves = recorded_moves(game, repair.hand)
    in_round = [move.card for number, move in moves if number in mistype.round.numbers]
    needs_player = mistype.written != contradiction.card or mistype.written.card in in_round
    advice = Advice(
        mistype.round,
        mistype.player if needs_player else None,
        mistype.written,
        mistype.meant,
        all_legal=not repair.outcome.illegal_plays,
        others=len(one_card_repairs) - 1,
    )
    return contradiction._replace(remarks=(advice,))
