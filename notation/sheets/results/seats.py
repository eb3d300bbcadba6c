"""The order of play, where a sheet shows who played each hand and not where they sat."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from schemas.spelling import name_key


def in_order(tables: Sequence[Sequence[str]], people: Sequence[str]) -> list[Sequence[str]]:
    """Each table with a newcomer in the seat that was just left.

    A seat comes where the first listed of those who ever had it does.
    """
    holders: list[list[str]] = []  # of each seat, the latest last
    seated: list[dict[int, str]] = []
    for table in tables:
        vacant = [seat for seat in holders if seat[-1] not in table]
        coming = [name for name in table if not any(seat[-1] == name for seat in holders)]
        for name in sorted(coming, key=lambda name: not any(name in seat for seat in vacant)):
            if vacant:
                own = next((at for at, seat in enumerate(vacant) if name in seat), 0)
                vacant.pop(own).append(name)
            else:
                holders.append([name])
        seated.append({at: seat[-1] for at, seat in enumerate(holders) if seat[-1] in table})
    order = sorted(range(len(holders)), key=lambda at: min(map(people.index, holders[at])))
    return [[table[at] for at in order if at in table] for table in seated]


def as_dealt(
    tables: Sequence[list[str]], people: Sequence[str], dealers: Sequence[str]
) -> list[list[str]]:
    """Each table as listed, or with substitutes in others' seats if the deal went round so."""
    found: list[list[str]] = []
    for (listed, in_seats), hands in groupby(zip(tables, in_order(tables, people), strict=True)):
        count = len(list(hands))
        dealt = dealers[len(found) : len(found) + count]
        fits_better = _passes(in_seats, dealt) > _passes(listed, dealt)
        found += [list(in_seats) if fits_better else listed] * count
    return found


def _passes(table: Sequence[str], dealers: Sequence[str]) -> int:
    """How many times the deal went to the next at this table."""
    keys = [*map(name_key, table)]
    in_turn = set(pairwise([*keys, *keys[:1]]))
    return sum(step in in_turn for step in pairwise(dealers))
