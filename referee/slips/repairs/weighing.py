"""Which of the slips tried are repairs, what each puts in doubt, and which is likeliest."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from referee import scoring, viewing
from referee.facts.slips import Mistyped, Outcome
from referee.rules.game import Game
from referee.slips import claims
from referee.slips.claims import Claims
from referee.slips.repairs.trial import Trial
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

    def key(self, finding: Finding) -> Hashable:
        return key(self.game, finding)


def key(game: Game, finding: Finding) -> Hashable:
    """What makes an accusation the same in another reading of its hand."""
    when, bid = game.round_of_finding(finding), getattr(finding.fact, "bid", None)
    return finding.fact.code, finding.player, finding.card, when, bid


class Rank(NamedTuple):
    """The lower, the likelier."""

    has_wrong_claim: bool
    faults: int
    oddness: float

    def less(self, faults: int) -> "Rank":
        return self._replace(faults=self.faults - faults)


class Mended(NamedTuple):
    repair: Repair
    judged: HandVerdict
    removes: set[Hashable]  # accusations, by their keys
    excuses: set[Hashable]  # those of them that it puts in doubt
    rank: Rank


class Scales:
    def __init__(self, case: Case) -> None:
        self._case, self._has_wrong_claim = case, case.has_wrong_claim
        self._wrong = claims.wrong(case.claims, case.judged.scores)
        self._kept: dict[Hashable, Mended] = {}

    @cached_property  # a search with no budget left weighs nothing
    def _known(self) -> set[Hashable]:
        return self._keys(self._case.judged.result)

    @cached_property
    def _standing(self) -> set[Hashable]:
        return set(map(self._case.key, self._case.accusations))

    def _keys(self, result: Result) -> set[Hashable]:
        return set(map(self._case.key, result.illegal))

    def gone_in(self, result: Result) -> set[Hashable]:
        """The accusations that another reading lacks, if it is no worse."""
        left = self._keys(result)
        is_no_worse = result.contradiction is None and len(left) <= len(self._known)
        return self._standing - left if is_no_worse else set()

    def weigh(self, trial: Trial) -> None:
        case, result, was = self._case, trial.result, self._case.judged.result
        left = self._keys(result)
        removes, adds = self._standing - left, left - self._known
        # A contradiction hides a hand's illegal plays, and so may a missing card.
        reveals = bool(was.contradiction) or (result.play.over and not was.play.over)
        if result.contradiction or not (removes or reveals or self._has_wrong_claim):
            return
        judged = scoring.settle(case.game, result, last=True)
        wrong = claims.wrong(case.claims, judged.scores)
        if reveals:
            helps = all(one.is_foul or case.key(one) not in adds for one in result.illegal)
        else:
            rights_claim = self._has_wrong_claim and not wrong
            is_enough = rights_claim or not trial.needs_more or len(removes) > len(adds) + 1
            helps = is_enough and len(removes) + rights_claim > len(adds)
        is_a_repair = helps and wrong <= self._wrong and case.fits_next(judged)
        if is_a_repair and (reading := _reading(result)) not in self._kept:
            blames_nobody_else = len(adds) <= len(removes) if reveals else not adds
            is_excuse = trial.is_excuse and blames_nobody_else
            repair = self._repair(trial, judged, bool(wrong))
            excuses, rank = removes if is_excuse else set(), self._rank(trial, repair)
            self._kept[reading] = Mended(repair, judged, removes, excuses, rank)

    def _repair(self, trial: Trial, judged: HandVerdict, is_wrong: bool) -> Repair:
        claim: Literal["right", "wrong"] | None = None
        if self._wrong and judged.scores is not None:
            claim = "wrong" if is_wrong else "right"
        waived, before = self._known - self._standing, self._case.judged.scores
        illegal_plays = len(self._keys(trial.result) - waived)
        outcome = Outcome(illegal_plays, claim, before not in (None, judged.scores))
        return Repair(trial.id, trial.slip(), outcome, trial.result.table.hand, judged.scores)

    def _rank(self, trial: Trial, repair: Repair) -> Rank:
        case, result = self._case, trial.result
        stops_short = case.is_over and not result.play.over
        return Rank(
            bool(claims.wrong(case.claims, repair.scores)),
            repair.outcome.illegal_plays + stops_short,
            trial.rarity,
        )

    def worth_offering(self) -> list[Mended]:
        """Not those that do no more than another, and are much less likely."""
        found = self._kept.values()
        fewest = min((one.repair.outcome.illegal_plays for one in found), default=0)
        borne_out = [one.removes for one in found if one.repair.outcome.claim == "right"]

        def is_outdone(one: Mended) -> bool:
            outcome = one.repair.outcome
            if one.repair.slip.kind == Mistyped.kind:  # the right card must always be offered
                return False
            if outcome.claim == "wrong" and any(one.removes <= other for other in borne_out):
                return True
            return outcome.illegal_plays > fewest + 1 and not one.excuses

        worthy = [one for one in found if not is_outdone(one)]
        return [self._with_oddness(one) for one in worthy] if worthy[1:] else worthy

    def _with_oddness(self, mended: Mended) -> Mended:
        """Added last, as it is slow, and only settles the order."""
        oddness = mended.rank.oddness + viewing.oddness(self._case.game, mended.judged.result)
        return mended._replace(rank=mended.rank._replace(oddness=oddness))


def _reading(result: Result) -> Hashable:
    """The same for two repairs that have each player play the same cards."""
    hand = result.table.hand
    plays = tuple([(seat, move.card, move.takes) for seat, move in result.play.moves()])
    return plays, result.table.contract, tuple(hand.written) if hand.unknown else None
