"""Work out what a record gave the referee no way to check, so that no ruling claims too much."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from referee import games
from referee.facts import Fact
from referee.facts.slips import CardInferred
from referee.record import Record
from referee.verdict import COMPLETE, VOID, HandVerdict, Verdict

Gap: TypeAlias = Literal[
    "cards", "contradiction", "stock", "unfinished", "unknown_cards", "auction", "totals", "hands"
]
MAX_HANDS_NAMED = 5


class Unchecked(Fact):
    """One thing that couldn't be checked, and the hands that it applies to."""

    code: Gap
    hands: tuple[int, ...]  # empty for the totals
    scope: "HandsAffected | None"  # None if it applies to the whole record


class HandsAffected(Fact):
    count: int
    hands: tuple[int, ...]  # empty if there are too many to name


def unchecked(verdict: Verdict) -> tuple[Unchecked, ...]:
    if verdict.record.totals is not None:
        return (Unchecked("hands", (), None),)
    played = [hand for hand in verdict.hands if hand.counted and _has_begun(hand)]
    by_gap: dict[Gap, list[int]] = {}
    for hand in played:
        for gap in _gaps(verdict.record, hand):
            by_gap.setdefault(gap, []).append(hand.number)
    facts = [
        Unchecked(gap, tuple(numbers), None if len(numbers) == len(played) else _scope(numbers))
        for gap, numbers in by_gap.items()
    ]
    return (*facts, Unchecked("totals", (), None)) if _totals_unchecked(verdict) else tuple(facts)


def _scope(numbers: list[int]) -> HandsAffected:
    return HandsAffected(len(numbers), tuple(numbers) if len(numbers) <= MAX_HANDS_NAMED else ())


def _has_begun(judged: HandVerdict) -> bool:
    table = judged.result.table
    has_figures = table.hand.has_result or table.evidence == "scores"
    is_awarded = table.hand.awarded is not None
    return judged.status != VOID and (table.hand.has_plays or has_figures or is_awarded)


def _gaps(record: Record, judged: HandVerdict) -> Iterator[Gap]:
    result, table, hand = judged.result, judged.result.table, judged.result.table.hand
    if not hand.has_plays:
        yield "cards"
        return
    if result.contradiction:
        yield "contradiction"
        return
    game = games.played_in(record, table.line_up)
    if table.evidence == "plays":
        if game.draws:
            yield "stock"
        elif len(hand.written_moves) < game.cards_to_play:
            yield "unfinished"
    if hand.unknown and _cards_identified(judged) < hand.unknown:
        yield "unknown_cards"
    if hand.bids is None and "bids" in game.fields:
        yield "auction"


def _cards_identified(judged: HandVerdict) -> int:
    """Count the unknown cards that only one card fits. Any other may hide an illegal play."""
    facts = [finding.fact for finding in judged.result.findings]
    return sum([isinstance(fact, CardInferred) and fact.because == "only_fit" for fact in facts])


def _totals_unchecked(verdict: Verdict) -> bool:
    """Whether any written totals come after a hand that has no score."""
    all_scored = True
    for judged in verdict.hands:
        all_scored = all_scored and judged.status in (COMPLETE, VOID)
        if judged.result.table.hand.subtotal and not all_scored:
            return True
    return bool(verdict.record.claimed) and not all_scored
