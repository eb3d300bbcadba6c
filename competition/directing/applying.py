"""Apply a director's decisions on top of a table's record."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from competition.directing.decisions import Placed
from referee import games
from referee.facts.notices import ScoreMismatch
from referee.match import judge, judge_as_written
from referee.record import Adjustment, Hand, Record, SeatedHand
from referee.slips.budget import Pause
from referee.verdict import COMPLETE, IN_PROGRESS, VOID, HandVerdict, Verdict
from schemas import decisions, spelling
from schemas.league_requests import DIRECTOR, TABLE
from schemas.problems import Unreadable
from schemas.record import parts
from schemas.record.schema import WaiverSchema
from schemas.record.seating import Seating

# A league's match is playing while it is saved hand by hand, until its players confirm the totals.
SEATED, PLAYING, CONFIRMED = "seated", "playing", "confirmed"
Penalties: TypeAlias = Counter[tuple[str, int]]
"""How many adjustments a match has, by the key of the player's name and the points."""


class Decided(NamedTuple):
    """A match with its decisions applied."""

    written: Record  # the table's own record
    record: Record
    placed: Sequence[Placed]
    is_in_play: bool
    is_finished: bool  # whether the director has said that it counts as it stands

    def judge(self, record: Record, pause: Pause) -> Verdict:
        """Judge `self.record`, or a copy of it from which something has been hidden."""
        return self._with_ending(judge(record, pause))

    def scores(self) -> Verdict:
        """The verdict without the searches for slips."""
        return self._with_ending(judge_as_written(self.record))

    def _with_ending(self, verdict: Verdict) -> Verdict:
        if self.is_finished and verdict.hands:
            are_scored = all(hand.status in (COMPLETE, VOID) for hand in verdict.hands)
            return verdict._replace(finished=are_scored and verdict.hands[-1].status == COMPLETE)
        return (
            verdict._replace(finished=False) if self.is_in_play and not verdict.ended else verdict
        )


def penalties_in(record: Record) -> Penalties:
    return Counter(
        (spelling.name_key(line_up.people[adjustment.player]), adjustment.points)
        for line_up, hand in record.hands
        for adjustment in hand.adjustments
    )


def apply(
    written: Record, placed: Sequence[Placed], state: str, table_penalties: Penalties, pause: Pause
) -> Decided:
    record = _with_marks(written, table_penalties) if table_penalties else written
    is_finished = any(map(_finishes, placed))
    decided, outcomes = record, placed
    if placed:
        # A hand after the match's end counts for nothing, and nor would a penalty in it.
        counted = _counted_hands(record, pause)
        decided, outcomes = _all_applied(record, placed, counted)
        length = len(_counted_hands(decided, pause))
        if length < len(counted):  # a decision has ended the match
            decided, outcomes = _all_applied(record, placed, counted[:length])
        decided = _with_written_totals_excused(record, decided, pause)
    if is_finished or state == CONFIRMED:
        decided = _without_unfinished_hands(decided, pause)
    return Decided(written, decided, outcomes, state == PLAYING and not is_finished, is_finished)


def _counted_hands(record: Record, pause: Pause) -> list[HandVerdict]:
    return [hand for hand in judge_as_written(record, pause).hands if hand.counted]


def _all_applied(
    record: Record, placed: Sequence[Placed], counted: Sequence[HandVerdict]
) -> tuple[Record, Sequence[Placed]]:
    outcomes = []
    for item in placed:
        record, outcome = _applied(record, item, counted)
        outcomes.append(outcome)
    return record, outcomes


def _finishes(item: Placed) -> bool:
    """A match that has gained or lost hands is no longer the one that the director finished."""
    is_same = item.anchor is not None and len(item.anchor.hands) == item.decision.hands_then
    return item.decision.kind == decisions.FINISH and is_same


def _applied(record: Record, item: Placed, counted: Sequence[HandVerdict]) -> tuple[Record, Placed]:
    """The record with one decision, and the decision with any reason why it no longer fits."""
    try:
        if item.decision.kind != decisions.AWARD or item.problem:
            return _with_decision(record, item, max(len(counted) - 1, 0)), item
        if item.hand is None or item.hand >= len(counted) or counted[item.hand].status == VOID:
            return record, item._replace(problem="hand")
        return _with_award(record, item.hand, item.decision.fields, counted[item.hand]), item
    except Unreadable:  # an award names someone who is no longer at the table in that hand
        return record, item._replace(problem="player")


def _with_award(record: Record, index: int, fields: Mapping[str, Any], own: HandVerdict) -> Record:
    """An award of one player's score leaves the others' scores as they are."""
    awarded = awarded_scores(record, index, fields)
    if "scores" not in fields:
        line_up, hand = record.hands[index]
        if own.scores is None and hand.awarded is None:
            return record  # the others have no scores yet
        others = dict(enumerate(own.scores or ())) if hand.awarded is None else hand.awarded
        awarded = {**others, **games.played_in(record, line_up).with_partners(awarded)}
    return _with_hand(record, index, awarded=awarded, claimed=None)


def _with_hand(record: Record, index: int, **fields: Any) -> Record:
    hands = list(record.hands)
    hands[index] = hands[index]._replace(hand=hands[index].hand._replace(**fields))
    return record._replace(hands=tuple(hands))


def _with_marks(record: Record, table_penalties: Penalties) -> Record:
    unmarked = table_penalties.copy()

    def marked(line_up_people: Sequence[str], hand: Hand) -> Iterator[Adjustment]:
        for adjustment in hand.adjustments:
            key = spelling.name_key(line_up_people[adjustment.player]), adjustment.points
            unmarked[key] -= 1
            yield replace(adjustment, by=TABLE) if unmarked[key] >= 0 else adjustment

    hands = [
        SeatedHand(line_up, hand._replace(adjustments=tuple(marked(line_up.people, hand))))
        for line_up, hand in record.hands
    ]
    return record._replace(hands=tuple(hands))


def _seating(record: Record, index: int) -> Seating:
    line_up = record.hands[index].line_up if record.hands else record.opening
    game = games.played_in(record, line_up)
    return Seating(record.people, type(game), game, line_up)


def _with_decision(record: Record, item: Placed, last_counted: int) -> Record:
    """Raises `Unreadable` if the decision doesn't fit its hand."""
    fields, kind, index = item.decision.fields, item.decision.kind, item.hand
    if item.problem in ("match", "player"):
        return record
    if kind in (decisions.PENALTY, decisions.BONUS):
        # A penalty counts even while its hand is gone, or hasn't been saved yet.
        return _with_penalty(
            record, last_counted if index is None else min(index, last_counted), fields
        )
    if kind == decisions.DATE:
        labels = {
            name: value for name, value in (record.meta or {}).items() if name.lower() != "date"
        }
        return record._replace(meta=labels | {"date": fields["date"]})
    if item.problem or index is None or index >= len(record.hands):
        return record
    return _with_decision_in_hand(record, index, kind, fields)


def _with_decision_in_hand(
    record: Record, index: int, kind: str, fields: Mapping[str, Any]
) -> Record:
    seating, hand = _seating(record, index), record.hands[index].hand
    if kind == decisions.COUNT_ONCE:
        side = games.played_in(record, record.hands[index].line_up).side(
            seating.seat(fields["player"])
        )
        return _with_hand(
            record, index, adjustments=_once(hand.adjustments, side, fields["points"])
        )
    named = {name: fields[name] for name in decisions.WAIVER_FIELDS if name in fields}
    waivers = seating.waivers([parts.load(WaiverSchema, named)])
    return _with_hand(record, index, waived=(*hand.waived, *waivers))


def _once(adjustments: Sequence[Adjustment], side: Sequence[int], points: int) -> list[Adjustment]:
    """Keep only the first of a side's equal adjustments. If the file is fixed, nothing changes."""
    equal = [
        n for n, item in enumerate(adjustments) if item.player in side and item.points == points
    ]
    return [item for n, item in enumerate(adjustments) if n not in equal[1:]]


def awarded_scores(record: Record, index: int, fields: Mapping[str, Any]) -> dict[int, int]:
    """An award's scores by seat. Raises `Unreadable` unless this hand's table could have them."""
    scores = decisions.scores_of(fields)
    seating, line_up = _seating(record, index), record.hands[index].line_up
    at_table = Seating(line_up.at_table, None, None, None)
    scored = {name: score for name, score in scores.items() if score}
    at_table.by_seat(scored)
    known = {*map(spelling.name_key, record.people)}
    listed = {name: score for name, score in scores.items() if spelling.name_key(name) in known}
    return seating.shared_figures(listed)


def _with_penalty(record: Record, index: int, fields: Mapping[str, Any]) -> Record:
    seat, points = _seating(record, index).seat(fields["player"]), fields["points"]
    if record.totals is not None:
        return _with_totals_adjusted(record, seat, points)
    if not record.hands:
        record = record._replace(hands=(SeatedHand(record.opening, Hand()),))
    reason = fields.get("reason")
    adjustment = Adjustment(seat, points, reason, DIRECTOR, spelling.may_be_for_revoke(reason))
    return _with_hand(
        record, index, adjustments=(*record.hands[index].hand.adjustments, adjustment)
    )


def _with_totals_adjusted(record: Record, seat: int, points: int) -> Record:
    people, totals = record.opening.people, dict(judge_as_written(record).totals)
    for partner in games.played_in(record).side(seat):
        totals[people[partner]] += points
    adjusted = dict(record.adjusted or {})
    adjusted[people[seat]] = adjusted.get(people[seat], 0) + points
    return record._replace(totals=totals, adjusted=adjusted)


def _with_written_totals_excused(written: Record, decided: Record, pause: Pause) -> Record:
    """Totals that were right before the decisions must not be called wrong because of them."""
    if not (written.claimed or any(hand.subtotal for _, hand in written.hands)):
        return decided
    findings = judge(written, pause).findings
    wrong = {finding.where for finding in findings if isinstance(finding.fact, ScoreMismatch)}
    for index, (line_up, hand) in enumerate(written.hands):
        if hand.subtotal:
            subtotal = {
                seat: figure
                for seat, figure in hand.subtotal.items()
                if ("hands", index, "subtotal", line_up.people[seat]) in wrong
            }
            decided = _with_hand(decided, index, subtotal=subtotal or None)
    return decided._replace(claimed=_final_claims(written, decided, wrong, pause) or None)


def _final_claims(
    written: Record, decided: Record, wrong: Collection[object], pause: Pause
) -> dict[str, int]:
    """A right total moves with the penalties, as it may be what identifies an unknown card."""
    awards = [[hand.awarded for _, hand in record.hands] for record in (written, decided)]
    before, after = (judge_as_written(record, pause).totals for record in (written, decided))
    claims = {}
    for person, figure in (written.claimed or {}).items():
        if ("claimed", person) in wrong:
            claims[person] = figure  # the players may have counted the decision in it
        elif awards[0] == awards[1]:
            claims[person] = figure + after[person] - before[person]
    return claims


def _without_unfinished_hands(record: Record, pause: Pause) -> Record:
    """Drop a last hand that was never played out or dealt again. Its penalties still count."""
    statuses = [hand.status for hand in judge_as_written(record, pause).hands]
    while len(statuses) > 1 and statuses.pop() in (IN_PROGRESS, VOID):
        *earlier, (line_up, dropped) = record.hands
        people = earlier[-1].line_up.people
        moved = [
            replace(adjustment, player=people.index(line_up.people[adjustment.player]))
            for adjustment in dropped.adjustments
        ]
        adjustments = (*earlier[-1].hand.adjustments, *moved)
        record = _with_hand(record._replace(hands=earlier), -1, adjustments=adjustments)
    return record
