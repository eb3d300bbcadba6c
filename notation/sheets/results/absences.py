"""Work out who played each hand, from the cells that say out and those that are empty."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any, NamedTuple

from notation.places import Place
from notation.sheets import cells
from notation.sheets.columns.headings import Columns
from notation.sheets.results import seats
from notation.sheets.rows import HandRow
from notation.statements import player_statements
from notation.statements.draft import Draft
from referee.facts.readings import AbsenceAssumed, BlankIsZero, SubstituteAssumed
from referee.rules.game import Game
from schemas import limits
from schemas.problems import brief
from schemas.spelling import name_key

Absent = dict[str, Place]  # by name, with the cell that shows it


class Played(NamedTuple):
    """A hand of the draft, with its row."""

    place: int  # among the hands
    hand: dict[str, Any]
    written: HandRow
    playing: Sequence[str]  # by seat


def settle(
    draft: Draft, rows: Mapping[int, HandRow], columns: Columns, game: type[Game]
) -> list[Played]:
    hands, people = draft.data["hands"], draft.data.get("players", ())
    if not 0 < len(people) <= limits.PEOPLE:
        return []
    sheet = [
        Played(index, hand, rows[index], _not_out(rows[index].at_table, hand.get("out", ())))
        for index, hand in enumerate(hands)
        if index in rows
    ]
    absent = _Finder(draft, columns, game).absent(sheet)
    if not any(absent):
        return sheet
    present = [_not_out(one.playing, [*gone]) for one, gone in zip(sheet, absent, strict=True)]
    # Where the sheet itself says who comes and goes, or has hands that show nothing, that stands.
    follows = len(sheet) == len(hands) and not any("players" in hand for hand in hands)
    if game.fixed_seats:
        if not follows:
            return sheet
        present = seats.in_order(present, people)
        _substitute(draft, sheet, present)
    else:
        away = _long_away(sheet, absent) if follows else [set() for _ in sheet]
        _sit_out(draft, sheet, absent, away, people)
    return [one._replace(playing=names) for one, names in zip(sheet, present, strict=True)]


def _not_out(names: Sequence[str], out: Sequence[str]) -> Sequence[str]:
    if not out:
        return names
    keys = {*map(name_key, out)}
    return [name for name in names if name_key(name) not in keys]


class _Finder:
    def __init__(self, draft: Draft, columns: Columns, game: type[Game]) -> None:
        self.draft, self.game, self.counts = draft, game, game.player_counts
        self.column_of = columns.column_of
        self.assumed: Absent = {}
        self.noughts: dict[str, list[tuple[Place, int]]] = {}

    def absent(self, sheet: Sequence[Played]) -> list[Absent]:
        absent = [self._in(one) for one in sheet]
        # A row with no figures, such as a misdeal's, has the players of the next, or of the last.
        neighbours = list(pairwise(range(len(sheet))))
        for at, beside in [*reversed(neighbours), *((later, at) for at, later in neighbours)]:
            one = sheet[at]
            is_open = not one.written.has_figures and not self._fits(one, absent[at])
            if is_open and self._fits(one, absent[beside]):
                absent[at] = dict.fromkeys(absent[beside], one.written.row.place(0))
        if self.assumed and not self.game.fixed_seats:
            place = next(iter(self.assumed.values()))
            self.draft.note(AbsenceAssumed(tuple(map(brief, self.assumed))), place)
        for name, ((place, index), *more) in self.noughts.items():
            self.draft.note(BlankIsZero(brief(name), len(more)), place, index)
        return absent

    def _fits(self, one: Played, absent: Absent) -> bool:
        return len(_not_out(one.playing, [*absent])) in self.counts

    def _in(self, one: Played) -> Absent:
        """People also write "out" under someone who has left, or under dealers who sit out."""
        if self.game.fixed_seats and len(one.playing) in self.counts:
            return {}
        marks = {name_key(name): place for name, place in one.written.marked_out.items()}
        absent = {name: marks[key] for name in one.playing if (key := name_key(name)) in marks}
        if one.written.has_figures and "misdeal" not in one.hand:
            absent |= self._unfilled(one, _not_out(one.playing, [*absent]))
        return absent

    def _unfilled(self, one: Played, playing: Sequence[str]) -> Absent:
        """Those with no figure, if they are exactly the players too many."""
        row, dashes, blanks = one.written.row, {}, {}
        for name in playing:
            if (column := self.column_of.get(name_key(name))) is not None:
                if not row.cell(column):
                    blanks[name] = row.place(column)
                elif cells.is_dash(row.cell(column)):
                    dashes[name] = row.place(column)
        if len(playing) in self.counts:
            for name, place in (dashes | blanks).items() if len(playing) - 1 in self.counts else ():
                self.noughts.setdefault(name, []).append((place, one.place))
            return {}
        seats = max((count for count in self.counts if count < len(playing)), default=0)
        for surplus in (dashes | blanks, dashes, blanks):
            if seats and len(playing) - len(surplus) == seats:
                for name, place in surplus.items():
                    self.assumed.setdefault(name, place)
                return surplus
        return {}


def _substitute(draft: Draft, sheet: Sequence[Played], tables: Sequence[Sequence[str]]) -> None:
    """Where the match belongs to the seats, whoever comes in takes over the one left empty."""
    before: Sequence[str] = ()
    for one, table in zip(sheet, tables, strict=True):
        if table != before:
            draft.place = place = one.written.row.place(0)
            draft.put(("hands", one.place, "players"), list(table))
            for old, new in zip(before, table, strict=False):
                if old != new:
                    draft.note(SubstituteAssumed(brief(new), brief(old)), place, one.place)
        before = table


def _long_away(sheet: Sequence[Played], absent: Sequence[Absent]) -> list[set[str]]:
    """Who has left the table for each hand, and so can't be accused of missing their deal.

    That is anyone who is out for hands on end, and deals none of them.
    """
    away: list[set[str]] = [set() for _ in sheet]
    if not any("dealer" in one.hand for one in sheet):
        return away
    for name in {name for gone in absent for name in gone}:
        for is_absent, hands in groupby(enumerate(name in gone for gone in absent), itemgetter(1)):
            run = [at for at, _ in hands]
            if is_absent and len(run) > 1 and not any(_has_part(name, sheet[at]) for at in run):
                for at in run:
                    away[at].add(name)
    return away


def _has_part(name: str, one: Played) -> bool:
    hand = one.hand
    named = [hand.get("dealer", ""), *hand.get("awarded", ()), *hand.get("out", ())]
    return name_key(name) in map(name_key, named)


def _sit_out(
    draft: Draft,
    sheet: Sequence[Played],
    absent: Sequence[Absent],
    away: Sequence[set[str]],
    people: Sequence[str],
) -> None:
    if any(away):
        tables = [[name for name in people if name not in gone] for gone in away]
        dealers = [name_key(one.hand.get("dealer", "")) for one in sheet]
        tables = seats.as_dealt(tables, people, dealers)
        for one, (before, table) in zip(sheet, pairwise([list(people), *tables]), strict=True):
            if table != before:
                draft.place = one.written.row.place(0)
                draft.put(("hands", one.place, "players"), table)
    for one, out, gone in zip(sheet, absent, away, strict=True):
        for name in (name for name in out if name not in gone):
            draft.place = out[name]
            player_statements.sit_out(draft, ("hands", one.place), [name])
