"""Search one hand for the slips that would explain its findings."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial

from referee.facts.illegal import OutOfTurn
from referee.slips import written_moves
from referee.slips.budget import Budget, OutOfBudget
from referee.slips.repairs import openings, swaps, wrong_cards
from referee.slips.repairs.candidate import Candidate
from referee.slips.repairs.evaluation import Evaluator, HandContext, RankedRepair
from referee.slips.replayer import Replayer
from referee.slips.unknowns import judging


class Search:
    def __init__(self, context: HandContext, budget: Budget) -> None:
        self._context, self._budget, self._evaluator = context, budget, Evaluator(context)
        table = context.judged.result.table
        replayer = Replayer(context.game, table.line_up, table.before, budget)
        self._free_replay = replayer.free_replay
        self._judge = partial(judging.judge_candidate, replayer, claims=context.claims)
        # The keys of the accusations that another dealer or leader would remove.
        self.depend_on_opener: set[Hashable] = set()
        self.doubts_checked = False  # True once every candidate that could raise a doubt is tried
        self.all_tried = False

    def run(self) -> list[RankedRepair]:
        """Return the repairs found. Those that could put an accusation in doubt are tried first."""
        self._budget.start(self._context.judged.result.table.hand)
        with suppress(OutOfBudget):
            for candidate in self._doubt_raising_candidates():
                self._evaluator.evaluate(candidate)
            self.doubts_checked = True
            for candidate in self._other_candidates():
                self._evaluator.evaluate(candidate)
            self.all_tried = True
        if not self.all_tried:
            # These need so few replays that they are tried even when the budget is spent.
            game, original = self._context.game, self._context.judged.result
            for candidate in wrong_cards.only_mistyped_card(game, original, self._free_replay):
                self._evaluator.evaluate(candidate)
        return self._evaluator.worth_offering()

    def _doubt_raising_candidates(self) -> Iterator[Candidate]:
        context, result = self._context, self._context.judged.result
        game, table, judge = context.game, result.table, self._judge
        if context.is_over or result.contradiction:
            is_over = context.is_over or bool(table.hand.moves)
            yield from wrong_cards.left_out(game, table, judge, is_over)
        elif context.accusations:
            # The hand may still be in play, so a missing card must explain every illegal play.
            gaps = wrong_cards.left_out(game, table, judge, is_over=False)
            yield from (candidate for candidate in gaps if not candidate.result.illegal)
        if self._order_may_be_wrong():
            for candidate in openings.dealers_and_leaders(game, table, judge):
                self.depend_on_opener |= self._evaluator.removed_in(candidate.result)
                yield candidate
            yield from openings.seat_orders(game, table, judge)
            yield from wrong_cards.captures_left_out(game, table.hand, context.accusations, judge)
            yield from swaps.of_unnamed_cards(game, table.hand, judge)

    def _other_candidates(self) -> Iterator[Candidate]:
        context, result = self._context, self._context.judged.result
        game, hand, judge = context.game, result.table.hand, self._judge
        if result.contradiction:
            yield from wrong_cards.mistyped(game, result, judge)
        if self._order_may_be_wrong():
            must_be_a_slip = bool(result.contradiction) or context.has_wrong_claim
            out_of_turn = (isinstance(finding.fact, OutOfTurn) for finding in context.accusations)
            if must_be_a_slip or any(out_of_turn):
                yield from swaps.keeping_players(game, hand, judge)
            if must_be_a_slip or len(context.accusations) > 1:
                yield from openings.play_order(game, result.table, judge)
                yield from swaps.between_players(game, hand, judge)

    def _order_may_be_wrong(self) -> bool:
        context, result = self._context, self._context.judged.result
        if result.contradiction:  # reordering can't remove a surplus card
            return not written_moves.surplus(context.game, result.table.hand)
        return bool(context.accusations) or context.has_wrong_claim
