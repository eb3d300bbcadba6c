"""Work out what differs between a hand as a file has it and the repaired hand."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from notation.places import Place, Source
from notation.repairing import entries
from notation.repairing.entries import Entry, Row
from referee.record import Hand, Move, Path, People
from schemas import spelling


class RowChange(NamedTuple):
    """A trick or a list of moves, before and after the repair."""

    path: Path  # within the hand
    old: Row
    new: Row


class FigureChange(NamedTuple):
    path: Path  # within the hand, with the player's name as the file spells it
    old: int | None  # None if the file leaves the figure out
    new: int


class Changes(NamedTuple):
    hand: Path
    rows: list[RowChange]
    named: dict[str, str]  # the new dealer or leader, by role
    figures: list[FigureChange]


def between(written: dict[str, Any], path: Path, old: Hand, new: Hand, people: People) -> Changes:
    """`written` is the hand's plain data, from which `old` was read."""
    seats = {"dealer": (old.dealer, new.dealer), "leader": (old.leader, new.leader)}.items()
    roles = {role: people[seat] for role, (prior, seat) in seats if seat not in (prior, None)}
    rows, figures = _rows(written, old, new, people), _figures(written, old, new, people)
    return Changes(path, list(rows), roles, list(figures))


def _figures(
    written: dict[str, Any], old: Hand, new: Hand, people: People
) -> Iterator[FigureChange]:
    if new.side_points is not None and new.side_points != old.side_points:
        yield FigureChange(("side_points",), old.side_points, new.side_points)
    for field in ("points", "scores"):
        before, after = getattr(old, field) or {}, getattr(new, field) or {}
        names = {spelling.name_key(name): name for name in written.get(field) or ()}
        for seat, figure in after.items():
            if figure != before.get(seat):
                name = names.get(spelling.name_key(people[seat]), people[seat])
                yield FigureChange((field, name), before.get(seat), figure)


def _rows(written: dict[str, Any], old: Hand, new: Hand, people: People) -> Iterator[RowChange]:
    rows: list[tuple[Path, Any, tuple[Move, ...], tuple[Move, ...]]]
    rows = [(("moves",), written["moves"], old.moves, new.moves)] if old.moves else []
    for index, (before, after) in enumerate(zip(old.tricks, new.tricks, strict=True)):
        rows.append((("tricks", index), written["tricks"][index], before, after))
    for path, value, before, after in rows:
        if before != after:
            row: Row = [*spelling.words(value)] if isinstance(value, str) else value
            yield RowChange(path, row, entries.repaired_row(row, before, after, people))


def first_play(source: Source, hand: Path) -> Place:
    """Where the hand's first trick or move is in the file."""
    form = "tricks" if (*hand, "tricks") in (source.places or ()) else "moves"
    return source.place((*hand, form, 0))


def by_place(
    source: Source, hand: Path, row: RowChange
) -> Iterator[tuple[Place, list[Entry], list[Entry]]]:
    """The old and new entries of each line or cell that changes. The row must be a list."""
    old, new = list(row.old), list(row.new)
    places = [source.place((*hand, *row.path, index)) for index in range(len(old))]
    new_places = list(places)
    if len(new) > len(old):
        index = entries.index_of_added(old, new)
        new_places = _after_insert(places, index) if places else [source.place((*hand, *row.path))]
    for place in dict.fromkeys(new_places):
        before = [entry for entry, where in zip(old, places, strict=True) if where == place]
        after = [entry for entry, where in zip(new, new_places, strict=True) if where == place]
        if before != after:
            yield place, before, after


def _after_insert(places: list[Place], index: int) -> list[Place]:
    """The entries' places after one is inserted. It joins the shorter of the lines beside it."""
    size = places.count  # how many entries a line or cell holds
    shorter = min(places[max(index - 1, 0) : index + 1], key=size)
    if len({*map(size, places[:-1])}) == 1 and size(places[-1]) < size(shorter):
        return [*places, places[-1]]  # only the last line has room, so later entries shift along
    return [*places[:index], shorter, *places[index:]]
