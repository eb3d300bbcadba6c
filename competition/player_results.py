"""Work out how each person did in the complete hands of one match."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from referee import final_totals, games
from referee.facts import ILLEGAL
from referee.record import Person, Record
from referee.verdict import COMPLETE, HandVerdict, Verdict


class PlayerResult(NamedTuple):
    player: Person
    id: str | None
    total: int
    hands: int
    won: bool
    place: int | None  # the rank in the match, or None for someone who played no hand
    side: int  # the same number for fixed partners, and for anyone who substitutes for them
    is_regular: bool  # whether this person played the most hands in their seat
    gets_place_points: bool  # false for whoever played less, of a substitute and the one replaced
    illegal_plays: int
    doubtful_plays: int
    bids: int
    bids_made: int
    partners: Sequence[Sequence[int]]  # for each partner: index, hands together and total score
    named_at: int | None = None  # the time of the decision that gave this name, if one did


def player_results(verdict: Verdict) -> list[PlayerResult]:
    record, game = verdict.record, games.played_in(verdict.record)
    complete = [hand for hand in verdict.hands if hand.status == COMPLETE]
    hands = Counter(person for hand in complete for person in hand.result.table.line_up.playing)
    if record.totals is not None:  # with more people than seats, they are taken to sit out in turn
        share = (final_totals.hand_count(game, verdict) or 0) * game.seats // len(record.people)
        hands = Counter(dict.fromkeys(record.people, share))
    places = verdict.ranking.ranks({person: verdict.totals[person] for person in hands})
    seats = _seats(record, game.fixed_seats)
    regulars = {seats[person]: person for person, _ in reversed(hands.most_common())}
    chairs = max((len(line_up.at_table) for line_up, _ in record.hands), default=len(hands))
    by_hands = sorted(
        (person for person in record.people if person in hands), key=lambda p: -hands[p]
    )
    placed = regulars.values() if game.fixed_seats else by_hands[:chairs]
    illegal = [
        finding
        for finding in verdict.findings
        if finding.fact.kind == ILLEGAL and verdict.hands[finding.hand_index].status == COMPLETE
    ]
    accused = [finding.player for finding in illegal]
    doubted = [finding.player for finding in illegal if finding.doubt]
    bids, partners, winners = _bids(record, complete), _partners(record, complete), verdict.winners
    return [
        PlayerResult(
            person,
            (record.ids or {}).get(person),
            _points_gained(verdict, person),
            hands[person],
            person in winners,
            places.get(person),
            min(game.side(seats[person])),
            regulars.get(seats[person]) == person,
            person in placed,
            accused.count(person),
            doubted.count(person),
            bids[person, True] + bids[person, False],
            bids[person, True],
            [(partner, *figures) for partner, figures in partners[person].items()],
        )
        for person in record.people
    ]


def _seats(record: Record, fixed_seats: bool) -> dict[Person, int]:
    seats = {person: seat for seat, person in enumerate(record.opening.people)}
    return seats | {**record.opening.seat_of} if fixed_seats else seats


def _points_gained(verdict: Verdict, person: Person) -> int:
    """If people shared a seat, each gets only what the seat gained during their own hands."""
    if person not in verdict.record.opening.seat_of:
        return verdict.totals[person] - verdict.opening_totals[person]
    return sum(
        hand.totals[person] - hand.result.table.before.totals[person]
        for hand in verdict.hands
        if person in hand.result.table.line_up.playing
    )


def _bids(record: Record, hands: Sequence[HandVerdict]) -> Counter[tuple[Person, bool | None]]:
    """Counts the bids, keyed by the bidder and whether the bid was made."""
    counts: Counter[tuple[Person, bool | None]] = Counter()
    for hand in hands:
        table = hand.result.table
        if (bidder := table.contract.bidder if table.contract else table.hand.bidder) is not None:
            made = games.played_in(record, table.line_up).made(hand.result, hand.scores or ())
            counts[table.people[bidder], made] += 1
    return counts


def _partners(
    record: Record, hands: Sequence[HandVerdict]
) -> dict[Person, dict[int, tuple[int, int]]]:
    """For each person, map each partner's index to their hands together and the score in them."""
    partners: dict[Person, dict[int, tuple[int, int]]] = {person: {} for person in record.people}
    index = {person: number for number, person in enumerate(record.people)}
    for hand in hands:
        people, scores = hand.result.table.people, hand.scores or ()
        for team in hand.result.teams or ():
            for seat, mate in ((seat, mate) for seat in team for mate in team if seat != mate):
                by_partner, partner = partners[people[seat]], index[people[mate]]
                count, total = by_partner.get(partner, (0, 0))
                by_partner[partner] = count + 1, total + scores[seat]
    return partners
