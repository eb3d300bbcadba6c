"""Work out the seating, where a sheet shows who played each hand but not where they sat."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from schemas.spelling import name_key


def in_order(line_ups: Sequence[Sequence[str]], people: Sequence[str]) -> list[Sequence[str]]:
    """Order each hand's players so that a newcomer takes the seat that was just left.

    Seats are ordered by the earliest position in `people` of anyone who sat in them.
    """
    holders: list[list[str]] = []  # everyone who has had each seat, the latest last
    seated: list[dict[int, str]] = []
    for line_up in line_ups:
        vacant = [seat for seat in holders if seat[-1] not in line_up]
        coming = [name for name in line_up if not any(seat[-1] == name for seat in holders)]
        for name in sorted(coming, key=lambda name: not any(name in seat for seat in vacant)):
            if vacant:
                former = next((index for index, seat in enumerate(vacant) if name in seat), 0)
                vacant.pop(former).append(name)
            else:
                holders.append([name])
        seated.append({i: seat[-1] for i, seat in enumerate(holders) if seat[-1] in line_up})
    order = sorted(range(len(holders)), key=lambda index: min(map(people.index, holders[index])))
    return [[line_up[index] for index in order if index in line_up] for line_up in seated]


def as_dealt(
    line_ups: Sequence[list[str]], people: Sequence[str], dealers: Sequence[str]
) -> list[list[str]]:
    """Each line-up as listed, or with substitutes in the vacated seats if the deal fits better."""
    chosen: list[list[str]] = []
    seatings = zip(line_ups, in_order(line_ups, people), strict=True)
    for (listed, in_seats), hands in groupby(seatings):
        count = len(list(hands))
        dealt = dealers[len(chosen) : len(chosen) + count]
        fits_better = _passes(in_seats, dealt) > _passes(listed, dealt)
        chosen += [list(in_seats) if fits_better else listed] * count
    return chosen


def _passes(line_up: Sequence[str], dealers: Sequence[str]) -> int:
    """How many times the deal passed to the next player in this line-up."""
    keys = [*map(name_key, line_up)]
    in_turn = set(pairwise([*keys, *keys[:1]]))
    return sum(step in in_turn for step in pairwise(dealers))
