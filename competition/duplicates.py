"""Detect that a match is an edited copy, or an earlier snapshot, of another match.

Each hand's result and the first cards played give a match its fingerprints. A shared fingerprint
is evidence of a copy, weighted by how unlikely it is by chance. An unshared one counts against.
A match with only one result shares nothing with its corrected copy, so their figures are compared.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import gcd, log2
from typing import NamedTuple, TypeAlias
from zlib import crc32

from competition.players import Player
from referee.verdict import COMPLETE, Verdict

Fingerprints: TypeAlias = Sequence[Sequence[int]]
"""Each fingerprint is a hash, and a weight: roughly how many bits of luck would repeat it."""

_HANDS, _RUNS, _RUN_LENGTH = 12, 4, 8  # use the first 12 hands, and the first 4 runs of 8 cards
_MAX_COMPARED = 5  # only the latest few matches with the same fingerprint are compared
# Weights of evidence, in bits:
_UNUSUAL, _RARE, _CARD_RUN = 7, 12, 24
_COMMON = 3  # the weight of a common result, such as 67, 0, 0, 0
_MISS_PENALTY = 3  # subtracted for each fingerprint that the two matches don't share
_LABEL_PENALTY = 30  # the extra evidence needed if labels such as the date or table differ
_SMALL_CORRECTION = 10  # points


def only_result(verdict: Verdict) -> list[int]:
    """Each player's figure, if the match is one hand without its cards, or only its totals."""
    if verdict.record.totals is not None:
        return list(verdict.totals.values())
    if len(verdict.hands) != 1 or (result := verdict.hands[0].result).table.hand.has_plays:
        return []
    by_person = dict(zip(result.table.people, result.points or verdict.hands[0].scores or ()))  # noqa: B905
    return [by_person.get(person, 0) for person in verdict.record.people]


def fingerprints(verdict: Verdict) -> Fingerprints:
    prints = []
    complete = [hand for hand in verdict.hands if hand.status == COMPLETE][:_HANDS]
    for index, hand in enumerate(complete):
        figures, people = hand.result.points or hand.scores or (), hand.result.table.people
        if (bits := _weight(figures)) >= _UNUSUAL:
            # An unusual result is recognised even if its row or a column has been moved.
            prints.append((_hash(sorted(filter(None, figures))), bits))
        else:
            by_name = sorted(zip(map(str.casefold, people), figures, strict=False))
            prints.append((_hash((index, [figure for _, figure in by_name])), bits))
    cards = [move.card for move in complete[0].result.table.hand.written_moves] if complete else []
    for start in range(0, min(len(cards), _RUNS * _RUN_LENGTH), _RUN_LENGTH):
        prints.append((_hash((start, cards[start : start + _RUN_LENGTH])), _CARD_RUN))
    return prints


def _weight(figures: Sequence[int]) -> int:
    """Estimate a result's rarity in bits, from its gaps: 160, 160, 0, 0 has few, so is common."""
    unit = gcd(*figures) or 1
    gaps = [(high - low) // unit for low, high in pairwise(sorted(set(figures)))]
    return max(sum(map(int.bit_length, gaps)), min(max(map(abs, figures)).bit_length(), _COMMON))


def _hash(value: object) -> int:
    return crc32(repr(value).encode())


class _SeenMatch(NamedTuple):
    players: frozenset[str]
    labels: Mapping[str, str]
    print_count: int
    figures: Mapping[str, int]  # by player, if the match has only one result
    totals: Mapping[str, int]


class DuplicateFinder:
    def __init__(self) -> None:
        self._seen: list[_SeenMatch] = []
        self._by_key: dict[object, list[int]] = {}  # indexes in `_seen`, by fingerprint
        self._by_players: dict[frozenset[str], list[int]] = {}  # indexes in `_seen`, by players
        self._by_totals: dict[object, list[int]] = {}  # indexes in `_seen`, by players and totals

    def add(
        self,
        players: Sequence[Player],
        labels: Mapping[str, str],
        prints: Fingerprints,
        figures: Sequence[int],
        totals: Sequence[int],
    ) -> int | None:
        """Add a match. Returns the index of the earlier match that it seems to copy, if any."""
        keys = [player.id or player.similarity_key for player in players]
        by_player = (dict(zip(keys, values, strict=False)) for values in (figures, totals))
        new = _SeenMatch(frozenset(keys), labels, len(prints), *by_player)
        same_players = self._by_players.setdefault(new.players, [])
        shared: dict[int, list[int]] = {}  # the shared fingerprints' weights, by earlier match
        for key, bits in prints:
            # A common fingerprint is compared only among matches with the same players.
            earlier = self._by_key.setdefault(key if bits >= _RARE else (key, new.players), [])
            if earlier[-1:] == [len(self._seen)]:  # the same result twice in one match
                new = new._replace(print_count=new.print_count - 1)
                continue
            for index in earlier[-_MAX_COMPARED:]:
                shared.setdefault(index, []).append(bits)
            earlier.append(len(self._seen))
        self._seen.append(new)
        # The more often the same people play, the likelier two matches are to agree by chance.
        threshold = 2 * log2(max(len(same_players) + 1, 2))
        scored = [(_evidence(new, self._seen[old], bits), old) for old, bits in shared.items()]
        scored += [
            (_correction_evidence(new, self._seen[old]), old)
            for old in same_players[-_MAX_COMPARED:]
        ]
        same_players.append(len(self._seen) - 1)
        # A match that has only its totals shares no hand with its full sheet.
        same = self._by_totals.setdefault(frozenset(zip(keys, totals, strict=True)), [])
        for old in same[-_MAX_COMPARED:]:
            if not (
                (new.print_count and self._seen[old].print_count)
                or _is_relabelled(new, self._seen[old])
            ):
                scored.append((_weight(totals), old))
        same.append(len(self._seen) - 1)
        evidence, likeliest = max(scored, default=(0, None))
        return likeliest if evidence >= threshold else None

    def possible_originals(self) -> list[int]:
        """Recent matches with the same players as the newest one, and no label that differs."""
        new = self._seen[-1]
        earlier = self._by_players[new.players][-_MAX_COMPARED - 1 : -1]
        return [old for old in earlier if not _is_relabelled(new, self._seen[old])]


def _evidence(new: _SeenMatch, old: _SeenMatch, shared: Sequence[int]) -> int:
    missed = min(new.print_count, old.print_count) - len(shared)
    different_players = min(len(new.players - old.players), len(old.players - new.players))
    if missed > len(shared) or different_players > 1:
        return 0
    evidence = sum(shared) - _MISS_PENALTY * missed - _LABEL_PENALTY * _is_relabelled(new, old)
    # Many matches begin with the same common result, and go on differently.
    goes_on_differently = new.print_count != old.print_count or missed
    return 0 if goes_on_differently and evidence <= _COMMON else evidence


def _is_relabelled(new: _SeenMatch, old: _SeenMatch) -> bool:
    return any(old.labels.get(name, label) != label for name, label in new.labels.items())


def _correction_evidence(new: _SeenMatch, old: _SeenMatch) -> int:
    """The evidence that one result is a correction of the other, which changes few figures."""
    if new.figures and old.figures:
        results = new.figures, old.figures
    elif any(match.figures and not match.print_count for match in (new, old)):
        results = new.totals, old.totals  # one has only totals, and the other is a full sheet
    else:
        return 0
    pairs = [(figure, results[1][player]) for player, figure in results[0].items()]
    changes = [abs(after - before) for after, before in pairs if after != before]
    if _is_relabelled(new, old) or not changes or 2 * len(changes) > len(pairs):
        return 0
    if all(name in new.labels and name in old.labels for name in ("date", "table")):
        return _RARE
    is_slip = max(changes) <= _SMALL_CORRECTION or any(
        after == before != 0 for after, before in pairs
    )
    bits = max(_weight(list(result.values())) for result in results)
    return _UNUSUAL if is_slip and bits >= _UNUSUAL else 0
