"""Find the slips in a hand's written result: a sign, two swapped digits, or one wrong figure."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from referee import scoring
from referee.facts import MISMATCH
from referee.facts.contradictions import CountOutOfRange, WrongSum
from referee.facts.notices import CountImpossible, ScoreImpossible
from referee.facts.slips import DigitsSwapped, FigureOutcome, FigureSlip, WrongFigure, WrongSign
from referee.record import Figures, Hand, Person, Record, Seat, Totals
from referee.slips.replayer import Replayer
from referee.table import Finding
from referee.verdict import HandVerdict, Repair

_IMPOSSIBLE = (WrongSum, CountOutOfRange, CountImpossible, ScoreImpossible)


class _Change(NamedTuple):
    slip: type[FigureSlip]
    seat: Seat
    meant: int


def is_impossible(findings: Sequence[Finding]) -> bool:
    return any(isinstance(finding.fact, _IMPOSSIBLE) for finding in findings)


def column_gaps(record: Record) -> Totals:
    """Return how far each written total is from the plain sum of that person's card points."""
    gaps = Counter(record.claimed)
    for line_up, hand in record.hands:
        gaps.subtract({line_up.people[seat]: n for seat, n in (hand.points or {}).items()})
    return {person: gaps[person] for person in record.claimed or ()}


class FigureSearch:
    def __init__(
        self, replayer: Replayer, judged: HandVerdict, implied: Figures | None, gaps: Totals
    ) -> None:
        """`implied` has the scores that the totals imply, and `gaps` is from `column_gaps`."""
        self._replayer, self._game, self._gaps = replayer, replayer.game, gaps
        self._table = table = judged.result.table
        self._claim = table.hand.claimed or implied or {}
        self._written = table.hand.points or table.hand.scores or {}
        bidder = table.contract.bidder if table.contract else table.hand.bidder
        if table.hand.side_points is not None and bidder is not None:
            self._written = {bidder: table.hand.side_points}

    def for_impossible_result(self) -> list[Repair]:
        """Return the repairs that make the result possible. Raises `OutOfBudget`."""
        slips = self._repairs(self._slips_of_the_pen())
        if confirmed := [repair for repair in slips if repair.outcome.claim == "right"]:
            return confirmed
        proved = self.proved_by_totals()
        return [*proved, *slips] if len(proved) == 1 else slips

    def proved_by_totals(self) -> list[Repair]:
        """Return each change to one figure that gives a possible result and the written total."""
        repairs = self._repairs(self._changes_to_fit())
        return [repair for repair in repairs if repair.outcome.claim == "right"]

    def with_difference(self, person: Person, difference: int) -> Repair | None:
        """Return the hand with this much added to a person's figure, if it is then possible."""
        seat = self._table.people.index(person)
        change = _Change(WrongFigure, seat, self._written.get(seat, 0) + difference)
        return next(iter(self._repairs([change])), None)

    def _slips_of_the_pen(self) -> list[_Change]:
        changes = [
            _Change(slip, seat, meant)
            for seat, figure in self._written.items()
            for slip, meant in slips_in(figure)
        ]
        return sorted(changes, key=lambda change: change.slip is not WrongSign)

    def _changes_to_fit(self) -> Iterator[_Change]:
        hand, shortfall = self._table.hand, self._game.pack_worth - sum(self._written.values())
        for seat in self._table.playing:
            if hand.scores is not None and seat in self._claim:
                yield _Change(WrongFigure, seat, self._claim[seat])
            elif hand.points is not None and (self._claim or self._gaps):
                yield _Change(WrongFigure, seat, self._written.get(seat, 0) + shortfall)

    def _repairs(self, changes: Iterable[_Change]) -> list[Repair]:
        repairs: list[Repair] = []
        for change in changes:
            hand = self._changed(change)
            is_new = hand != self._table.hand and all(hand != repair.hand for repair in repairs)
            if is_new and self._may_be_possible(hand) and (repair := self._judge(change, hand)):
                repairs.append(repair)
        return repairs

    def _seats_changed(self, seat: Seat) -> Sequence[Seat]:
        """Fixed partners who have the same score share one figure."""
        written = self._written
        side = self._game.side(seat) if self._table.hand.scores is not None else ()
        same = [other for other in side if other in written and written[other] == written.get(seat)]
        return same or [seat]

    def _changed(self, change: _Change) -> Hand:
        hand, seats = self._table.hand, self._seats_changed(change.seat)
        if change.meant == self._written.get(change.seat, 0):
            return hand
        figures = {**self._written, **dict.fromkeys(seats, change.meant)}
        if hand.side_points is not None:
            return hand._replace(side_points=change.meant)
        if hand.scores is not None:
            return hand._replace(scores=figures)
        return hand._replace(points=figures)

    def _may_be_possible(self, hand: Hand) -> bool:
        """A quick test, which saves judging most of the changed hands."""
        game = self._game
        if hand.scores is None:
            return hand.points is None or game.adds_up([*hand.points.values()])
        scores = game.with_partners(hand.scores)
        by_seat = [scores.get(seat, 0) for seat in game.everyone]
        return game.check_written_scores(self._table, by_seat) is None

    def _judge(self, change: _Change, hand: Hand) -> Repair | None:
        result = self._replayer.replay(hand)
        if result.contradiction or any(found.fact.kind == MISMATCH for found in result.findings):
            return None
        scores = scoring.settle(self._game, result, last=True).scores or ()
        owners = self._table.names_of(self._seats_changed(change.seat))
        written, for_side = self._written.get(change.seat, 0), hand.side_points is not None
        slip = change.slip(owners, written, change.meant, for_side)
        outcome = FigureOutcome(0, self._agreement(change, scores), scores_change=True)
        return Repair(f"{slip.kind}-{change.seat + 1}-{change.meant}", slip, outcome, hand, scores)

    def _agreement(
        self, change: _Change, scores: Sequence[int]
    ) -> Literal["right", "wrong"] | None:
        """Whether the changed figure agrees with what was added up for its player, if anything."""
        seat, person = change.seat, self._table.people[change.seat]
        difference = change.meant - self._written.get(seat, 0)
        fits_column = self._table.hand.points is not None and self._gaps.get(person) == difference
        if fits_column or self._claim.get(seat) == scores[seat]:
            return "right"
        return "wrong" if seat in self._claim else None


def slips_in(figure: int) -> Iterator[tuple[type[FigureSlip], int]]:
    """Each slip of the pen that gives this figure, with the figure that was meant."""
    yield WrongSign, -figure
    digits = str(abs(figure))
    for index in range(len(digits) - 1):
        swapped = digits[:index] + digits[index + 1] + digits[index] + digits[index + 2 :]
        if not swapped.startswith("0"):
            yield DigitsSwapped, int(swapped) if figure > 0 else -int(swapped)
