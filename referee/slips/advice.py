"""The sentence after a contradiction that names its likeliest one-card repair."""

from collections.abc import Sequence

from referee.facts.slips import Advice, Mistyped
from referee.play.strays import recorded_moves
from referee.rules.game import Game
from referee.table import Finding
from referee.verdict import Repair


def added_to(contradiction: Finding, game: Game, repairs: Sequence[Repair]) -> Finding:
    """`repairs` are those of the contradiction's hand, likeliest first."""
    one_card = [
        (repair, repair.slip.mistypes[0])
        for repair in repairs
        if isinstance(repair.slip, Mistyped) and len(repair.slip.mistypes) == 1
    ]
    if not one_card:
        return contradiction
    repair, mistype = one_card[0]
    if mistype.meant is None or repair.hand.unknown:
        return contradiction
    # The round alone identifies the card if it is the one at fault, and the round has it once.
    is_twice_in_round = any(
        move.card == mistype.written.card and number in mistype.round.numbers
        for number, move in recorded_moves(game, repair.hand)
    )
    needs_player = mistype.written != contradiction.card or is_twice_in_round
    advice = Advice(
        mistype.round,
        mistype.player if needs_player else None,
        mistype.written,
        mistype.meant,
        all_legal=not repair.outcome.illegal_plays,
        others=len(one_card) - 1,
    )
    return contradiction._replace(remarks=(advice,))
