"""Find the match that another is an edited copy or an earlier snapshot of.

A match leaves marks: each hand's result, and the first cards played. Two look alike if they share
half the marks of the shorter, and chance is unlikely to have given them those.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log2
from typing import NamedTuple, TypeAlias
from zlib import crc32

from referee.season.roll import Player
from referee.verdict import COMPLETE, Verdict

Marks: TypeAlias = Sequence[Sequence[int]]
"""Each is a hash, and roughly how many bits of luck it would take to repeat it."""

_HANDS, _RUNS, _RUN = 12, 4, 8  # how many hands leave a mark, and how many runs of how many cards
_UNUSUAL, _RARE = 8, 12  # bits
_MOST_COMPARED = 5  # of the earlier matches with a mark, the latest


def marks(verdict: Verdict) -> Marks:
    found = []
    complete = [hand for hand in verdict.hands if hand.status == COMPLETE][:_HANDS]
    for place, hand in enumerate(complete):
        figures = [*(hand.result.points or hand.scores or ())]
        # The largest figure follows from the rest, unless there is no other.
        sizes = sorted(figure.bit_length() for figure in set(figures) if figure)
        bits = sum(sizes[:-1] or sizes)
        # An unusual result is known anywhere, as when a row above it was deleted.
        found.append((_hashed(figures if bits >= _UNUSUAL else (place, figures)), bits))
    cards = [move.card for move in complete[0].result.table.hand.written] if complete else []
    for start in range(0, min(len(cards), _RUNS * _RUN), _RUN):
        found.append((_hashed((start, cards[start : start + _RUN])), 2 * _RARE))
    return found


def _hashed(value: object) -> int:
    return crc32(repr(value).encode())


class _Seen(NamedTuple):
    players: frozenset[Player]
    labels: Mapping[str, str]
    marks: int


class LookAlikes:
    def __init__(self) -> None:
        self._seen: list[_Seen] = []
        self._having: dict[object, list[int]] = {}
        self._tables: Counter[frozenset[Player]] = Counter()

    def __len__(self) -> int:
        return len(self._seen)

    def add(self, players: Sequence[Player], labels: Mapping[str, str], own: Marks) -> int | None:
        """Which of those added before it this one looks like, from 0."""
        new = _Seen(frozenset(players), labels, len(own))
        self._tables[new.players] += 1
        shared: dict[int, list[int]] = {}
        for mark, bits in own:
            # A common mark is looked for only among the same people's matches.
            earlier = self._having.setdefault(mark if bits >= _RARE else (mark, new.players), [])
            for other in earlier[-_MOST_COMPARED:]:
                shared.setdefault(other, []).append(bits)
            earlier.append(len(self._seen))
        shared.pop(len(self._seen), None)
        self._seen.append(new)
        # The more often the same people play, the more pairs of their matches could agree.
        luck = 2 * log2(max(self._tables[new.players], 2))
        alike = [
            (sum(bits), other)
            for other, bits in shared.items()
            if sum(bits) >= luck and _could_be_one(new, self._seen[other], len(bits))
        ]
        return max(alike)[1] if alike else None


def _could_be_one(one: _Seen, other: _Seen, shared: int) -> bool:
    return (
        2 * shared >= min(one.marks, other.marks)
        and min(len(one.players - other.players), len(other.players - one.players)) <= 1
        and all(other.labels.get(name, label) == label for name, label in one.labels.items())
    )
