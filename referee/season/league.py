"""A league table from many tables' verdicts."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.facts import ILLEGAL
from referee.ranking import Ranking
from referee.record import Person
from referee.verdict import VOID, HandVerdict, Verdict


@dataclass(slots=True)
class Entry:
    player: str
    total: int = 0
    matches: int = 0
    wins: int = 0
    hands: int = 0
    illegal_plays: int = 0
    doubtful_plays: int = 0  # of those


class League:
    """Of one game."""

    def __init__(self, same_name: Callable[[str], str]) -> None:
        """`same_name` gives the ways of writing one player's name a common form."""
        self._same_name = same_name
        self._entries: dict[str, Entry] = {}
        self._ranking = Ranking.HIGHEST_WINS

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, verdict: Verdict) -> None:
        self._ranking, winners = verdict.ranking, verdict.winners
        illegal = [finding for finding in verdict.findings if finding.fact.kind == ILLEGAL]
        accused = [finding.player for finding in illegal]
        doubted = [finding.player for finding in illegal if finding.doubt]
        for person in verdict.record.people:
            entry = self._entries.setdefault(self._same_name(person), Entry(person))
            entry.total += _gained(verdict, person)
            entry.matches += 1
            entry.wins += person in winners
            entry.hands += sum(
                _was_in(hand, person) for hand in verdict.hands if hand.status != VOID
            )
            entry.illegal_plays += accused.count(person)
            entry.doubtful_plays += doubted.count(person)

    def ranked(self, by_wins: bool) -> list[tuple[int, Entry]]:
        """Each entry with its rank. Those with as many wins are listed by their totals."""
        entries = self._entries
        totals = {key: entry.total for key, entry in entries.items()}
        if by_wins:
            wins = {key: entries[key].wins for key in self._ranking.best_first(totals)}
            ranks = Ranking.HIGHEST_WINS.ranks(wins)
        else:
            ranks = self._ranking.ranks(totals)
        return [(rank, entries[key]) for key, rank in ranks.items()]


def _was_in(hand: HandVerdict, person: Person) -> bool:
    return person in hand.result.table.line_up.playing


def _gained(verdict: Verdict, person: Person) -> int:
    """Of a seat's total, only what it gained while the person had the seat."""
    if person not in verdict.record.opening.seat_of:
        return verdict.totals[person] - verdict.opening_totals[person]
    return sum(
        hand.totals[person] - hand.result.table.before.totals[person]
        for hand in verdict.hands
        if _was_in(hand, person)
    )
