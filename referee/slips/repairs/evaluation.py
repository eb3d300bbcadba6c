"""Decide which candidates are repairs, which accusations they put in doubt, and how they rank."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from referee import scoring, viewing
from referee.facts.slips import Mistyped, Outcome
from referee.rules.game import Game
from referee.slips import claims
from referee.slips.claims import Claims
from referee.slips.repairs.candidate import Candidate
from referee.table import Finding, Result
from referee.verdict import HandVerdict, Repair


class HandContext(NamedTuple):
    """A judged hand, and what the rest of the record says about it."""

    game: Game
    judged: HandVerdict
    accusations: Sequence[Finding]  # the illegal plays and bids that have not been waived
    claims: Claims
    is_over: bool  # True if scores are claimed or a hand follows, so play must have ended
    suits_next_hand: Callable[[HandVerdict], bool]  # whether a repair suits the next hand's dealer

    @property
    def has_wrong_claim(self) -> bool:
        scores = self.judged.scores
        return scores is not None and bool(claims.wrong_figures(self.claims, scores))

    def key_of(self, finding: Finding) -> Hashable:
        return accusation_key(self.game, finding)


def accusation_key(game: Game, finding: Finding) -> Hashable:
    """Return a key that identifies the same accusation in different versions of a hand."""
    round_number, bid = game.round_of_finding(finding), getattr(finding.fact, "bid", None)
    return finding.fact.code, finding.player, finding.card, round_number, bid


class Rank(NamedTuple):
    """A sort key for repairs. The lowest is the likeliest."""

    has_wrong_claim: bool
    faults: int  # the illegal plays that remain, plus 1 if a finished hand still lacks cards
    improbability: float  # minus the log of the chance of the slip and of the plays

    def minus_faults(self, count: int) -> "Rank":
        return self._replace(faults=self.faults - count)


class RankedRepair(NamedTuple):
    repair: Repair
    judged: HandVerdict
    removes: set[Hashable]  # the keys of the accusations that the repair removes
    doubted_keys: set[Hashable]  # the keys of the removed accusations that it also puts in doubt
    rank: Rank


class Evaluator:
    """Evaluates the candidates for one hand, and collects those that are repairs."""

    def __init__(self, context: HandContext) -> None:
        self._context, self._has_wrong_claim = context, context.has_wrong_claim
        self._wrong_claims = claims.wrong_figures(context.claims, context.judged.scores)
        self._accepted: dict[Hashable, RankedRepair] = {}

    @cached_property  # lazy, as a search with no budget left evaluates nothing
    def _all_illegal(self) -> set[Hashable]:
        return self._illegal_keys(self._context.judged.result)

    @cached_property
    def _unwaived(self) -> set[Hashable]:
        return set(map(self._context.key_of, self._context.accusations))

    def _illegal_keys(self, result: Result) -> set[Hashable]:
        return set(map(self._context.key_of, result.illegal))

    def removed_in(self, result: Result) -> set[Hashable]:
        """Return the accusations that `result` lacks, if it is no worse than the original."""
        remaining = self._illegal_keys(result)
        is_no_worse = result.contradiction is None and len(remaining) <= len(self._all_illegal)
        return self._unwaived - remaining if is_no_worse else set()

    def evaluate(self, candidate: Candidate) -> None:
        """Keep the candidate if it improves the hand and is not the same as an earlier repair."""
        context, result, original = self._context, candidate.result, self._context.judged.result
        remaining = self._illegal_keys(result)
        removes, adds = self._unwaived - remaining, remaining - self._all_illegal
        # Repairing a contradiction or a missing card reveals illegal plays that were there already.
        reveals = bool(original.contradiction) or (result.play.over and not original.play.over)
        if result.contradiction or not (removes or reveals or self._has_wrong_claim):
            return
        judged = scoring.settle(context.game, result, last=True)
        wrong = claims.wrong_figures(context.claims, judged.scores)
        if reveals:
            not_plays = [finding for finding in result.illegal if not finding.is_illegal_play]
            helps = adds.isdisjoint(map(context.key_of, not_plays))  # no new bad bid or deal
        else:
            corrects_claim = self._has_wrong_claim and not wrong
            is_enough = corrects_claim or not candidate.is_weak or len(removes) > len(adds) + 1
            helps = is_enough and len(removes) + corrects_claim > len(adds)
        is_a_repair = helps and wrong <= self._wrong_claims and context.suits_next_hand(judged)
        if is_a_repair and (plays := _plays_key(result)) not in self._accepted:
            blames_nobody_else = len(adds) <= len(removes) if reveals else not adds
            raises_doubt = candidate.raises_doubt and blames_nobody_else
            repair = self._make_repair(candidate, judged, bool(wrong))
            doubted = removes if raises_doubt else set()
            rank = self._rank(candidate, repair)
            self._accepted[plays] = RankedRepair(repair, judged, removes, doubted, rank)

    def _make_repair(self, candidate: Candidate, judged: HandVerdict, is_wrong: bool) -> Repair:
        claim: Literal["right", "wrong"] | None = None
        if self._wrong_claims and judged.scores is not None:
            claim = "wrong" if is_wrong else "right"
        waived, before = self._all_illegal - self._unwaived, self._context.judged.scores
        illegal_plays = len(self._illegal_keys(candidate.result) - waived)
        outcome = Outcome(illegal_plays, claim, before not in (None, judged.scores))
        hand = candidate.result.table.hand
        return Repair(candidate.id, candidate.slip(), outcome, hand, judged.scores)

    def _rank(self, candidate: Candidate, repair: Repair) -> Rank:
        context, result = self._context, candidate.result
        stops_short = context.is_over and not result.play.over
        has_wrong_claim = bool(claims.wrong_figures(context.claims, repair.scores))
        return Rank(has_wrong_claim, repair.outcome.illegal_plays + stops_short, candidate.rarity)

    def worth_offering(self) -> list[RankedRepair]:
        """Return the repairs, without those that another repair clearly beats."""
        accepted = self._accepted.values()
        fewest = min((ranked.repair.outcome.illegal_plays for ranked in accepted), default=0)
        confirmed = [other.removes for other in accepted if other.repair.outcome.claim == "right"]

        def is_outdone(ranked: RankedRepair) -> bool:
            outcome = ranked.repair.outcome
            if ranked.repair.slip.kind == Mistyped.kind:  # the right card must always be offered
                return False
            if outcome.claim == "wrong" and any(ranked.removes <= keys for keys in confirmed):
                return True
            return outcome.illegal_plays > fewest + 1 and not ranked.doubted_keys

        offered = [ranked for ranked in accepted if not is_outdone(ranked)]
        return [self._with_improbability(ranked) for ranked in offered] if offered[1:] else offered

    def _with_improbability(self, ranked: RankedRepair) -> RankedRepair:
        """Add the plays' improbability to the rank. This is slow, so it is done last."""
        of_plays = viewing.improbability(self._context.game, ranked.judged.result)
        rank = ranked.rank._replace(improbability=ranked.rank.improbability + of_plays)
        return ranked._replace(rank=rank)


def _plays_key(result: Result) -> Hashable:
    """Return a key that is equal for two repairs in which everyone plays the same cards."""
    hand = result.table.hand
    plays = tuple([(seat, move.card, move.takes) for seat, move in result.play.moves()])
    return plays, result.table.contract, tuple(hand.written_moves) if hand.unknown else None
