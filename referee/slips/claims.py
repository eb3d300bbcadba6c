"""Collect a hand's claims: the scores written down for it, or implied by later totals."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from referee.facts.notices import ScoreMismatch
from referee.record import Figures, Path, Seat, Totals
from referee.verdict import IN_PROGRESS, UNSCORABLE, HandVerdict, Verdict

Claims: TypeAlias = Sequence[Figures]
_NO_SCORE = (IN_PROGRESS, UNSCORABLE)


def implied_by_totals(verdict: Verdict) -> Mapping[int, Figures]:
    """Return, by hand index, what each hand scored if the next written totals are right.

    Totals imply nothing about a hand if they also include another hand that has no score.
    """
    unscored = [index for index, hand in enumerate(verdict.hands) if hand.status in _NO_SCORE]
    computed = {
        finding.where: finding.fact.computed
        for finding in verdict.findings
        if isinstance(finding.fact, ScoreMismatch)
    }
    by_hand, first = {}, 0
    for last, judged in enumerate(verdict.hands):
        written, path = _written_totals(verdict, last)
        if not written:
            continue
        unscored_so_far = [index for index in unscored[:2] if index <= last]  # two are enough
        # If every hand has a score, the totals were checked, so any without a finding are right.
        sums = judged.totals if unscored_so_far else written
        differences = {
            person: total - computed.get((*path, person), sums[person])
            for person, total in written.items()
        }
        for index in range(first, last + 1):
            if unscored_so_far in ([], [index]):
                by_hand[index] = _scores_plus(verdict.hands[index], differences)
        first = last + 1
    return by_hand


def _written_totals(verdict: Verdict, hand_index: int) -> tuple[Totals, Path]:
    table = verdict.hands[hand_index].result.table
    if verdict.record.claimed and hand_index == len(verdict.hands) - 1:
        return verdict.record.claimed, ("claimed",)
    written = {table.people[seat]: total for seat, total in (table.hand.subtotal or {}).items()}
    return written, ("hands", hand_index, "subtotal")


def _scores_plus(judged: HandVerdict, differences: Totals) -> Figures:
    people, scores = judged.result.table.line_up.playing, judged.scores
    seats = [(seat, person) for seat, person in enumerate(people) if person in differences]
    return {seat: (scores[seat] if scores else 0) + differences[person] for seat, person in seats}


def for_repairs(judged: HandVerdict, from_totals: Figures | None, only_suspect: bool) -> Claims:
    """Return the claims that a repair must not make wrong, and may make right.

    `only_suspect` is whether no other hand of the record has a fault.
    """
    claimed, scores = judged.result.table.hand.claimed, judged.scores
    written = [claimed] if claimed else []
    if not from_totals or scores is None:
        return written or ([from_totals] if from_totals else [])
    right = {seat: figure for seat, figure in from_totals.items() if scores[seat] == figure}
    if not only_suspect and len(right) * 2 <= len(from_totals):
        return written  # half or fewer agree, which slips in other hands could cause by chance
    return [*written, right if written else from_totals]


def wrong_figures(claims: Claims, scores: Sequence[int] | None) -> set[tuple[int, Seat]]:
    """Return the claim index and the seat of each claimed score that differs from `scores`."""
    return {
        (index, seat)
        for index, claim in enumerate(claims)
        for seat, figure in claim.items()
        if scores is None or scores[seat] != figure
    }
