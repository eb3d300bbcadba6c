"""Find the match that another is an edited copy or an earlier snapshot of.

A match leaves marks: each hand's result, and the first cards played. Each mark that two matches
share is evidence, by how hard it would be to repeat by chance, and each that they don't is against.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import gcd, log2
from typing import NamedTuple, TypeAlias
from zlib import crc32

from competition.players import Player
from referee.verdict import COMPLETE, Verdict

Marks: TypeAlias = Sequence[Sequence[int]]
"""Each is a hash, and roughly how many bits of luck it would take to repeat it."""

_HANDS, _RUNS, _RUN = 12, 4, 8  # how many hands leave a mark, and how many runs of how many cards
_MOST_COMPARED = 5  # of the earlier matches with a mark, the latest
# In bits:
_UNUSUAL, _RARE, _A_RUN = 7, 12, 24
_A_MISS = 3
_OTHER_LABELS = 30  # it takes so much more to believe that a date or a table was corrected


def marks(verdict: Verdict) -> Marks:
    found = []
    complete = [hand for hand in verdict.hands if hand.status == COMPLETE][:_HANDS]
    for place, hand in enumerate(complete):
        figures, people = hand.result.points or hand.scores or (), hand.result.table.people
        if (bits := _bits(figures)) >= _UNUSUAL:
            # It is known anywhere, as when a row or a column has been moved.
            found.append((_hashed(sorted(filter(None, figures))), bits))
        else:
            by_name = sorted(zip(map(str.casefold, people), figures, strict=False))
            found.append((_hashed((place, [figure for _, figure in by_name])), bits))
    cards = [move.card for move in complete[0].result.table.hand.written] if complete else []
    for start in range(0, min(len(cards), _RUNS * _RUN), _RUN):
        found.append((_hashed((start, cards[start : start + _RUN])), _A_RUN))
    return found


def _bits(figures: Sequence[int]) -> int:
    """By the gaps between them: 160, 160, 0, 0 says far less than 32, -40, 44, 31."""
    unit = gcd(*figures) or 1
    gaps = [(high - low) // unit for low, high in pairwise(sorted(set(figures)))]
    return max(sum(map(int.bit_length, gaps)), min(max(map(abs, figures)).bit_length(), 3))


def _hashed(value: object) -> int:
    return crc32(repr(value).encode())


class _Seen(NamedTuple):
    players: frozenset[str]
    labels: Mapping[str, str]
    marks: int


class LookAlikes:
    def __init__(self) -> None:
        self._seen: list[_Seen] = []
        self._having: dict[object, list[int]] = {}
        self._tables: Counter[frozenset[str]] = Counter()

    def __len__(self) -> int:
        return len(self._seen)

    def add(self, players: Sequence[Player], labels: Mapping[str, str], own: Marks) -> int | None:
        """Which of those added before it this one looks like, from 0."""
        new = _Seen(frozenset([one.id or one.likeness for one in players]), labels, len(own))
        self._tables[new.players] += 1
        shared: dict[int, list[int]] = {}
        for mark, bits in own:
            # A common mark is looked for only among the same people's matches.
            earlier = self._having.setdefault(mark if bits >= _RARE else (mark, new.players), [])
            if earlier[-1:] == [len(self._seen)]:  # the same result twice in one match
                new = new._replace(marks=new.marks - 1)
                continue
            for other in earlier[-_MOST_COMPARED:]:
                shared.setdefault(other, []).append(bits)
            earlier.append(len(self._seen))
        self._seen.append(new)
        # The more often the same people play, the more pairs of their matches could agree.
        luck = 2 * log2(max(self._tables[new.players], 2))
        weighed = [(_evidence(new, self._seen[one], bits), one) for one, bits in shared.items()]
        evidence, likeliest = max(weighed, default=(0, None))
        return likeliest if evidence >= luck else None


def _evidence(one: _Seen, other: _Seen, shared: Sequence[int]) -> int:
    missed = min(one.marks, other.marks) - len(shared)
    strangers = min(len(one.players - other.players), len(other.players - one.players))
    if missed > len(shared) or strangers > 1:
        return 0
    relabelled = any(other.labels.get(name, label) != label for name, label in one.labels.items())
    return sum(shared) - _A_MISS * missed - _OTHER_LABELS * relabelled
