"""What differs between a hand as a file has it and the same hand mended."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from notation.amending import entries
from notation.amending.entries import Entry, Row
from notation.places import Place, Source
from referee.record import Hand, Move, Path, People
from schemas import spelling


class Rewritten(NamedTuple):
    """A trick, or the list of moves."""

    path: Path  # within the hand
    old: Row
    new: Row


class Changes(NamedTuple):
    hand: Path
    rows: list[Rewritten]
    named: dict[str, str]  # the dealer or the leader


def between(written: dict[str, Any], at: Path, old: Hand, new: Hand, people: People) -> Changes:
    """`written` is the plain data that `old` was read from."""
    roles = {"dealer": (old.dealer, new.dealer), "leader": (old.leader, new.leader)}
    named = {role: people[now] for role, (was, now) in roles.items() if now not in (was, None)}
    return Changes(at, list(_rows(written, old, new, people)), named)


def _rows(written: dict[str, Any], old: Hand, new: Hand, people: People) -> Iterator[Rewritten]:
    rows: list[tuple[Path, Any, tuple[Move, ...], tuple[Move, ...]]]
    rows = [(("moves",), written["moves"], old.moves, new.moves)] if old.moves else []
    for index, (was, now) in enumerate(zip(old.tricks, new.tricks, strict=True)):
        rows.append((("tricks", index), written["tricks"][index], was, now))
    for path, value, was, now in rows:
        if was != now:
            row: Row = [*spelling.words(value)] if isinstance(value, str) else value
            yield Rewritten(path, row, entries.mended(row, was, now, people))


def first_play(source: Source, hand: Path) -> Place:
    form = "tricks" if (*hand, "tricks") in (source.places or ()) else "moves"
    return source.place((*hand, form, 0))


def by_place(
    source: Source, hand: Path, row: Rewritten
) -> Iterator[tuple[Place, list[Entry], list[Entry]]]:
    """The old and the new entries of each line or cell that changes, for a row in order."""
    old, new = list(row.old), list(row.new)
    places = [source.place((*hand, *row.path, index)) for index in range(len(old))]
    new_places = list(places)
    if len(new) > len(old):
        at = entries.added_at(old, new)
        new_places = _with_one_more(places, at) if places else [source.place((*hand, *row.path))]
    for place in dict.fromkeys(new_places):
        was = [entry for entry, its in zip(old, places, strict=True) if its == place]
        now = [entry for entry, its in zip(new, new_places, strict=True) if its == place]
        if was != now:
            yield place, was, now


def _with_one_more(places: list[Place], at: int) -> list[Place]:
    """A new entry joins the shorter line beside it. If only the last has room, the rest move up."""
    beside = min(places[max(at - 1, 0) : at + 1], key=places.count)
    if len({*map(places.count, places[:-1])}) == 1 and places.count(places[-1]) < places.count(
        beside
    ):
        return [*places, places[-1]]
    return [*places[:at], beside, *places[at:]]
