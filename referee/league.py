"""A league table from many tables' verdicts."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.findings import ILLEGAL
from referee.verdict import Verdict, ranks


@dataclass(slots=True)
class Entry:
    player: str
    total: int = 0
    matches: int = 0
    wins: int = 0
    hands: int = 0
    illegal_plays: int = 0


class League:
    def __init__(self, same_name: Callable[[str], str]) -> None:
        """`same_name` gives the ways of writing one player's name a common form."""
        self._same_name = same_name
        self._entries: dict[str, Entry] = {}

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, verdict: Verdict) -> None:
        opening, winners = verdict.opening_totals, verdict.winners
        for seat, name in enumerate(verdict.record.players):
            entry = self._entries.setdefault(self._same_name(name), Entry(name))
            entry.total += verdict.totals[seat] - opening[seat]
            entry.matches += 1
            entry.wins += seat in winners
            entry.hands += len(verdict.hands)
            entry.illegal_plays += sum(
                finding.kind == ILLEGAL and finding.player == seat for finding in verdict.findings
            )

    def ranked(self, by_wins: bool) -> list[tuple[int, Entry]]:
        entries = sorted(self._entries.values(), key=lambda entry: -entry.total)
        figures = [entry.wins if by_wins else entry.total for entry in entries]
        return [(rank, entries[index]) for rank, index in ranks(figures)]
