"""All that a league keeps of a match: how each person did in its complete hands."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from referee import games
from referee.facts import ILLEGAL
from referee.record import Person, Record
from referee.verdict import COMPLETE, HandVerdict, Verdict


class PlayerResult(NamedTuple):
    player: Person
    id: str | None
    total: int
    hands: int
    won: bool
    place: int | None  # in the match. None for someone who played no hand
    side: int  # fixed partners have the same, and so do a seat's substitutes
    is_regular: bool  # nobody played more hands in their seat
    illegal_plays: int
    doubtful_plays: int
    bids: int
    bids_made: int
    partners: Sequence[Sequence[int]]  # each one's index, the hands together, and what they scored


def player_results(verdict: Verdict) -> list[PlayerResult]:
    record, game = verdict.record, games.played_in(verdict.record)
    complete = [hand for hand in verdict.hands if hand.status == COMPLETE]
    hands = Counter(person for hand in complete for person in hand.result.table.line_up.playing)
    places = verdict.ranking.ranks({person: verdict.totals[person] for person in hands})
    seats = _seats(record, game.fixed_seats)
    regulars = {seats[person]: person for person, _ in reversed(hands.most_common())}
    illegal = [
        finding
        for finding in verdict.findings
        if finding.fact.kind == ILLEGAL and verdict.hands[finding.place].status == COMPLETE
    ]
    accused = [finding.player for finding in illegal]
    doubted = [finding.player for finding in illegal if finding.doubt]
    bids, partners, winners = _bids(record, complete), _partners(record, complete), verdict.winners
    return [
        PlayerResult(
            person,
            (record.ids or {}).get(person),
            _gained(verdict, person),
            hands[person],
            person in winners,
            places.get(person),
            min(game.side(seats[person])),
            regulars.get(seats[person]) == person,
            accused.count(person),
            doubted.count(person),
            bids[person, True] + bids[person, False],
            bids[person, True],
            [(other, *figures) for other, figures in partners[person].items()],
        )
        for person in record.people
    ]


def _seats(record: Record, are_fixed: bool) -> dict[Person, int]:
    own = {person: seat for seat, person in enumerate(record.opening.people)}
    return own | {**record.opening.seat_of} if are_fixed else own


def _gained(verdict: Verdict, person: Person) -> int:
    """Of a seat's total, only what it gained while the person had the seat."""
    if person not in verdict.record.opening.seat_of:
        return verdict.totals[person] - verdict.opening_totals[person]
    return sum(
        hand.totals[person] - hand.result.table.before.totals[person]
        for hand in verdict.hands
        if person in hand.result.table.line_up.playing
    )


def _bids(record: Record, hands: Sequence[HandVerdict]) -> Counter[tuple[Person, bool | None]]:
    """By the bidder, and whether it was made."""
    found: Counter[tuple[Person, bool | None]] = Counter()
    for hand in hands:
        table = hand.result.table
        if (bidder := table.contract.bidder if table.contract else table.hand.bidder) is not None:
            made = games.played_in(record, table.line_up).made(hand.result, hand.scores or ())
            found[table.people[bidder], made] += 1
    return found


def _partners(
    record: Record, hands: Sequence[HandVerdict]
) -> dict[Person, dict[int, tuple[int, int]]]:
    found: dict[Person, dict[int, tuple[int, int]]] = {person: {} for person in record.people}
    index = {person: place for place, person in enumerate(record.people)}
    for hand in hands:
        people, scores = hand.result.table.people, hand.scores or ()
        for team in hand.result.teams or ():
            for seat, other in ((seat, other) for seat in team for other in team if seat != other):
                own, partner = found[people[seat]], index[people[other]]
                count, total = own.get(partner, (0, 0))
                own[partner] = count + 1, total + scores[seat]
    return found
