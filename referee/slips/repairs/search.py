"""Search one hand for the slips that would explain its findings, and rank them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from referee import scoring, viewing
from referee.facts.illegal import OutOfTurn
from referee.facts.slips import Outcome
from referee.rules.game import Game
from referee.slips import claims, writing
from referee.slips.budget import Budget, CutShort
from referee.slips.claims import Claims
from referee.slips.repairs import openings, swaps, wrong_cards
from referee.slips.repairs.trial import Trial
from referee.slips.trials import Trials
from referee.slips.unknowns import judging
from referee.table import Finding, Result
from referee.verdict import HandVerdict, Repair


class Case(NamedTuple):
    """A judged hand, and what the rest of its record says of it."""

    game: Game
    judged: HandVerdict
    accusations: Sequence[Finding]  # that haven't been waived
    claims: Claims
    is_over: bool  # though it may stop short: scores are claimed, or a hand follows
    fits_next: Callable[[HandVerdict], bool]  # whether the next hand's dealer would be as right

    @property
    def has_wrong_claim(self) -> bool:
        scores = self.judged.scores
        return scores is not None and bool(claims.wrong(self.claims, scores))


class Mended(NamedTuple):
    repair: Repair
    removes: frozenset[Hashable]  # accusations, by `key`
    excuses: frozenset[Hashable]  # those of them that it puts in doubt
    rank: tuple[float, ...]


def key(game: Game, finding: Finding) -> Hashable:
    """What makes an accusation the same in another reading of its hand."""
    when = game.round_of_finding(finding)
    return finding.fact.code, finding.player, finding.card, when, getattr(finding.fact, "bid", None)


class Search:
    def __init__(self, case: Case, budget: Budget) -> None:
        self._case, self._budget = case, budget
        game, result = case.game, case.judged.result
        table = result.table
        trials = Trials(game, table.line_up, table.before, budget)
        self._judge = partial(judging.try_out, trials, claims=case.claims)
        self._known = {key(game, finding) for finding in result.illegal}
        self._standing = {key(game, finding) for finding in case.accusations}
        self._wrong = claims.wrong(case.claims, case.judged.scores)
        self._mended: dict[Hashable, Mended] = {}
        self.hang_on_opening: set[Hashable] = set()  # with another dealer or leader, they go
        self.excuses_tried = self.all_tried = False

    def run(self) -> list[Mended]:
        """Likeliest first."""
        self._budget.start(self._case.judged.result.table.hand)
        try:
            for trial in self._excuses():
                self._weigh(trial)
            self.excuses_tried = True
            for trial in self._others():
                self._weigh(trial)
            self.all_tried = True
        except CutShort:
            pass
        return _worth_offering(sorted(self._mended.values(), key=lambda mended: mended.rank))

    # What to try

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
                self._note_who_else(trial.result)
                yield trial
            yield from openings.seat_orders(game, table, judge)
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
            if must_be_a_slip:
                yield from swaps.under_the_names(game, hand, judge)

    def _order_may_be_wrong(self) -> bool:
        case, result = self._case, self._case.judged.result
        if result.contradiction:  # no order of the cards gets rid of one too many
            return not writing.surplus(case.game, result.table.hand)
        return bool(case.accusations) or case.has_wrong_claim

    # What to keep

    def _keys(self, result: Result) -> set[Hashable]:
        return {key(self._case.game, finding) for finding in result.illegal}

    def _note_who_else(self, result: Result) -> None:
        left = self._keys(result)
        if result.contradiction is None and len(left) <= len(self._known):
            self.hang_on_opening |= self._standing - left

    def _weigh(self, trial: Trial) -> None:
        if trial.result.contradiction:
            return
        case, result, was = self._case, trial.result, self._case.judged.result
        left = self._keys(result)
        removes, adds = frozenset(self._standing - left), left - self._known
        # A contradiction hides a hand's illegal plays, and so may a missing card.
        reveals = bool(was.contradiction) or (result.play.over and not was.play.over)
        if not (removes or reveals or case.has_wrong_claim):
            return
        judged = scoring.settle(case.game, result, last=True)
        wrong = claims.wrong(case.claims, judged.scores)
        rights_claim = case.has_wrong_claim and not wrong
        if reveals:
            helps = all(one.is_foul or key(case.game, one) not in adds for one in result.illegal)
        else:
            helps = len(removes) + rights_claim > len(adds)
        if not helps or wrong - self._wrong or not case.fits_next(judged):
            return
        still_illegal = len(left - (self._known - self._standing))
        outcome = self._outcome(judged, still_illegal, bool(wrong))
        repair = Repair(trial.id, trial.slip(), outcome, result.table.hand, judged.scores)
        is_no_worse = len(adds) <= len(removes) if reveals else not adds
        is_excuse = trial.is_excuse and is_no_worse and len(removes) >= trial.slips
        excuses = removes if is_excuse else frozenset()
        faults = still_illegal + (case.is_over and not result.play.over)
        rank = bool(wrong), faults, trial.rarity + viewing.oddness(case.game, result)
        self._mended.setdefault(_reading(result), Mended(repair, removes, excuses, rank))

    def _outcome(self, judged: HandVerdict, illegal_plays: int, is_wrong: bool) -> Outcome:
        claim: Literal["right", "wrong"] | None = None
        if self._wrong and judged.scores is not None:
            claim = "wrong" if is_wrong else "right"
        before = self._case.judged.scores
        return Outcome(illegal_plays, claim, before is not None and before != judged.scores)


def _worth_offering(found: Sequence[Mended]) -> list[Mended]:
    """Not one that does no more than another, and is much less likely."""
    fewest = min((one.repair.outcome.illegal_plays for one in found), default=0)
    borne_out = [one.removes for one in found if one.repair.outcome.claim == "right"]

    def is_outdone(one: Mended) -> bool:
        outcome = one.repair.outcome
        if outcome.claim == "wrong" and any(one.removes <= other for other in borne_out):
            return True
        return outcome.illegal_plays > fewest + 1 and not one.excuses

    return [one for one in found if not is_outdone(one)]


def _reading(result: Result) -> Hashable:
    """The same for two repairs that have each player play the same cards."""
    hand = result.table.hand
    plays = tuple([(one.seat, one.move.card, one.move.takes) for one in result.play.cards()])
    return plays, result.table.contract, tuple(hand.written) if hand.unknown else None
