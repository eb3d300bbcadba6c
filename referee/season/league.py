"""A league table from many tables' verdicts."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.facts import ILLEGAL
from referee.ranking import Ranking
from referee.verdict import Verdict


@dataclass(slots=True)
class Entry:
    player: str
    total: int = 0
    matches: int = 0
    wins: int = 0
    hands: int = 0
    illegal_plays: int = 0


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
        accused = [
            getattr(finding.fact, "player", None)
            for finding in verdict.findings
            if finding.fact.kind == ILLEGAL
        ]
        for person in verdict.record.people:
            entry = self._entries.setdefault(self._same_name(person), Entry(person))
            entry.total += verdict.totals[person] - verdict.opening_totals[person]
            entry.matches += 1
            entry.wins += person in winners
            entry.hands += sum(person in hand.line_up for hand in verdict.record.hands)
            entry.illegal_plays += accused.count(person)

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
