"""The scores that the table wrote down for each hand, or that its later totals imply."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from referee.facts.notices import ScoreMismatch
from referee.record import Figures, Hand, Path, Seat, Totals
from referee.verdict import IN_PROGRESS, UNSCORABLE, HandVerdict, Verdict

Claims: TypeAlias = Sequence[Figures]


def own(hand: Hand) -> Claims:
    return [hand.claimed] if hand.claimed else []


def implied(verdict: Verdict) -> Mapping[int, Figures]:
    """By the hand's place: what it must have scored, if the next totals written are right.

    They say nothing of a hand while they also take in another that has no score.
    """
    unscored = [n for n, hand in enumerate(verdict.hands) if hand.status in _NO_SCORE]
    computed = {
        one.where: one.fact.computed
        for one in verdict.findings
        if isinstance(one.fact, ScoreMismatch)
    }
    found, first = {}, 0
    for last, judged in enumerate(verdict.hands):
        written, at = _totals_after(verdict, last)
        if not written:
            continue
        open_hands = [place for place in unscored[:2] if place <= last]
        # Totals that could be checked and have no finding are right, however they were added.
        sums = judged.totals if open_hands else written
        gaps = {one: total - computed.get((*at, one), sums[one]) for one, total in written.items()}
        for place in range(first, last + 1):
            if open_hands in ([], [place]):
                found[place] = _with_gaps(verdict.hands[place], gaps)
        first = last + 1
    return found


_NO_SCORE = (IN_PROGRESS, UNSCORABLE)


def _totals_after(verdict: Verdict, place: int) -> tuple[Totals, Path]:
    table = verdict.hands[place].result.table
    if verdict.record.claimed and place == len(verdict.hands) - 1:
        return verdict.record.claimed, ("claimed",)
    written = {table.people[seat]: total for seat, total in (table.hand.subtotal or {}).items()}
    return written, ("hands", place, "subtotal")


def _with_gaps(judged: HandVerdict, gaps: Totals) -> Figures:
    people, scores = judged.result.table.line_up.playing, judged.scores
    return {
        seat: (scores[seat] if scores else 0) + gaps[person]
        for seat, person in enumerate(people)
        if person in gaps
    }


def to_hold_to(judged: HandVerdict, from_totals: Figures | None, only_suspect: bool) -> Claims:
    """What a repair of the hand must keep right, and may put right."""
    written, scores = own(judged.result.table.hand), judged.scores
    if not from_totals or scores is None:
        return written or ([from_totals] if from_totals else [])
    right = {seat: figure for seat, figure in from_totals.items() if scores[seat] == figure}
    if not only_suspect and len(right) * 2 <= len(from_totals):
        return written  # as slips in other hands can make a few totals right by chance
    return [*written, right if written else from_totals]


def wrong(claims: Claims, scores: Sequence[int] | None) -> set[tuple[int, Seat]]:
    """Which figures of which claims these scores don't bear out."""
    return {
        (which, seat)
        for which, claim in enumerate(claims)
        for seat, figure in claim.items()
        if scores is None or scores[seat] != figure
    }
