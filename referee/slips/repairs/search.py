"""Search one hand for the slips that would explain its findings."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial

from referee.facts.illegal import OutOfTurn
from referee.slips import writing
from referee.slips.budget import Budget, CutShort
from referee.slips.repairs import openings, swaps, wrong_cards
from referee.slips.repairs.trial import Trial
from referee.slips.repairs.weighing import Case, Mended, Scales
from referee.slips.trials import Trials
from referee.slips.unknowns import judging


class Search:
    def __init__(self, case: Case, budget: Budget) -> None:
        self._case, self._budget, self._scales = case, budget, Scales(case)
        table = case.judged.result.table
        trials = Trials(case.game, table.line_up, table.before, budget)
        self._free_replay = trials.free_replay
        self._judge = partial(judging.try_out, trials, claims=case.claims)
        self.hang_on_opening: set[Hashable] = set()  # with another dealer or leader, they go
        self.excuses_tried = self.all_tried = False

    def run(self) -> list[Mended]:
        """What could put an accusation in doubt is tried before the rest."""
        self._budget.start(self._case.judged.result.table.hand)
        with suppress(CutShort):
            for trial in self._excuses():
                self._scales.weigh(trial)
            self.excuses_tried = True
            for trial in self._others():
                self._scales.weigh(trial)
            self.all_tried = True
        if not self.all_tried:
            # These take so few replays that they don't depend on what other hands have used.
            game, written = self._case.game, self._case.judged.result
            for trial in wrong_cards.only_mistyped_card(game, written, self._free_replay):
                self._scales.weigh(trial)
        return self._scales.worth_offering()

    def _excuses(self) -> Iterator[Trial]:
        case, result = self._case, self._case.judged.result
        game, table, judge = case.game, result.table, self._judge
        if case.is_over or result.contradiction:
            is_over = case.is_over or bool(table.hand.moves)
            yield from wrong_cards.left_out(game, table, judge, is_over)
        elif case.accusations:
            # It may be still in play, so a gap further back must explain everything.
            gaps = wrong_cards.left_out(game, table, judge, is_over=False)
            yield from (trial for trial in gaps if not trial.result.illegal)
        if self._order_may_be_wrong():
            for trial in openings.dealers_and_leaders(game, table, judge):
                self.hang_on_opening |= self._scales.gone_in(trial.result)
                yield trial
            yield from openings.seat_orders(game, table, judge)
            yield from wrong_cards.captures_left_out(game, table.hand, case.accusations, judge)
            yield from swaps.unproven(game, table.hand, judge)

    def _others(self) -> Iterator[Trial]:
        case, result = self._case, self._case.judged.result
        game, hand, judge = case.game, result.table.hand, self._judge
        if result.contradiction:
            yield from wrong_cards.mistyped(game, result, judge)
        if self._order_may_be_wrong():
            must_be_a_slip = bool(result.contradiction) or case.has_wrong_claim
            if must_be_a_slip or any(isinstance(one.fact, OutOfTurn) for one in case.accusations):
                yield from swaps.in_the_order(game, hand, judge)
            if must_be_a_slip or case.accusations[1:]:
                yield from openings.play_order(game, result.table, judge)
                yield from swaps.under_the_names(game, hand, judge)

    def _order_may_be_wrong(self) -> bool:
        case, result = self._case, self._case.judged.result
        if result.contradiction:  # no order of the cards gets rid of one too many
            return not writing.surplus(case.game, result.table.hand)
        return bool(case.accusations) or case.has_wrong_claim
