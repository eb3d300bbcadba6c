"""Work out who played each hand and in which seat, from the cells that say "out" or are empty."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any, NamedTuple

from notation.places import Place
from notation.sheets import cells
from notation.sheets.columns.headings import Columns
from notation.sheets.rows import HandRow
from notation.statements import player_statements
from notation.statements.draft import Draft
from referee.facts.readings import AbsenceAssumed, BlankIsZero, SubstituteAssumed
from referee.rules.game import Game
from schemas import limits
from schemas.problems import shorten
from schemas.spelling import name_key

Absent = dict[str, Place]  # the absent players, each with the cell that shows the absence


class PlayedHand(NamedTuple):
    """A hand of the draft, with its row and its players."""

    hand_index: int
    hand: dict[str, Any]
    hand_row: HandRow
    playing: Sequence[str]  # by seat


Hands = list[PlayedHand]


def resolve(draft: Draft, rows: Mapping[int, HandRow], columns: Columns, game: type[Game]) -> Hands:
    drafted, people = draft.data["hands"], draft.data.get("players", ())
    if not 0 < len(people) <= limits.PEOPLE:
        return []
    hands = [
        PlayedHand(i, hand, rows[i], _without(rows[i].at_table, hand.get("out", ())))
        for i, hand in enumerate(drafted)
        if i in rows
    ]
    absent = _AbsenceFinder(draft, columns, game).absent(hands)
    if not any(absent):
        return hands
    present = [_without(hand.playing, [*gone]) for hand, gone in zip(hands, absent, strict=True)]
    # Don't infer who comes and goes if the sheet states it, or if some hands have no row.
    can_infer = len(hands) == len(drafted) and not any("players" in hand for hand in drafted)
    if game.fixed_seats:
        if not can_infer:
            return hands
        present = _in_seat_order(present, people)
        _substitute(draft, hands, present)
    else:
        away = _left_the_table(hands, absent) if can_infer else [set() for _ in hands]
        _record_out(draft, hands, absent, away)
    return [played._replace(playing=names) for played, names in zip(hands, present, strict=True)]


def _without(names: Sequence[str], out: Sequence[str]) -> Sequence[str]:
    if not out:
        return names
    keys = {*map(name_key, out)}
    return [name for name in names if name_key(name) not in keys]


class _AbsenceFinder:
    def __init__(self, draft: Draft, columns: Columns, game: type[Game]) -> None:
        self.draft, self.game, self.seat_counts = draft, game, game.player_counts
        self.column_of = columns.column_of
        self.assumed: Absent = {}  # players taken as absent only because they have no figure
        self.zeros: dict[str, list[tuple[Place, int]]] = {}  # blanks read as 0, by player

    def absent(self, hands: Hands) -> list[Absent]:
        absent = [self._absent_from(played) for played in hands]
        # A row with no figures, such as a misdeal, takes its players from a neighbouring row.
        neighbours = list(pairwise(range(len(hands))))  # tried backwards, then forwards
        for index, beside in [*reversed(neighbours), *((later, i) for i, later in neighbours)]:
            played = hands[index]
            is_known = played.hand_row.has_figures or self._fits_without(played, absent[index])
            if not is_known and self._fits_without(played, absent[beside]):
                absent[index] = dict.fromkeys(absent[beside], played.hand_row.row.place(0))
        if self.assumed and not self.game.fixed_seats:
            place = next(iter(self.assumed.values()))
            self.draft.add_notice(AbsenceAssumed(tuple(map(shorten, self.assumed))), place)
        for name, ((place, hand_index), *more) in self.zeros.items():
            self.draft.add_notice(BlankIsZero(shorten(name), len(more)), place, hand_index)
        return absent

    def _fits_without(self, played: PlayedHand, absent: Absent) -> bool:
        return len(_without(played.playing, [*absent])) in self.seat_counts

    def _absent_from(self, played: PlayedHand) -> Absent:
        """Who missed this hand. A full table of fixed seats has no absences, whatever is marked."""
        if self.game.fixed_seats and len(played.playing) in self.seat_counts:
            return {}
        marks = {name_key(name): place for name, place in played.hand_row.marked_out.items()}
        absent = {name: marks[key] for name in played.playing if (key := name_key(name)) in marks}
        if played.hand_row.has_figures and "misdeal" not in played.hand:
            absent |= self._unfilled(played, _without(played.playing, [*absent]))
        return absent

    def _unfilled(self, played: PlayedHand, playing: Sequence[str]) -> Absent:
        """The players with no figure, if leaving them out gives a valid number of players."""
        row, dashes, blanks = played.hand_row.row, {}, {}
        for name in playing:
            if (column := self.column_of.get(name_key(name))) is not None:
                if not row.cell(column):
                    blanks[name] = row.place(column)
                elif cells.is_dash(row.cell(column)):
                    dashes[name] = row.place(column)
        if len(playing) in self.seat_counts:
            could_be_fewer = len(playing) - 1 in self.seat_counts
            for name, place in (dashes | blanks).items() if could_be_fewer else ():
                self.zeros.setdefault(name, []).append((place, played.hand_index))
            return {}
        seats = max((count for count in self.seat_counts if count < len(playing)), default=0)
        for surplus in (dashes | blanks, dashes, blanks):
            if seats and len(playing) - len(surplus) == seats:
                for name, place in surplus.items():
                    self.assumed.setdefault(name, place)
                return surplus
        return {}


def _substitute(draft: Draft, hands: Hands, line_ups: Sequence[Sequence[str]]) -> None:
    """Record substitutions in a game with fixed seats, where a newcomer takes the empty seat."""
    before: Sequence[str] = ()
    for played, line_up in zip(hands, line_ups, strict=True):
        if line_up != before:
            draft.place = place = played.hand_row.row.place(0)
            draft.put(("hands", played.hand_index, "players"), list(line_up))
            for old, new in zip(before, line_up, strict=False):
                if old != new:
                    notice = SubstituteAssumed(shorten(new), shorten(old))
                    draft.add_notice(notice, place, played.hand_index)
        before = line_up


def _left_the_table(hands: Hands, absent: Sequence[Absent]) -> list[set[str]]:
    """For each hand, the players who have left the table, and so can't have missed their deal.

    A player has left if they are out for several hands in a row, and deal none of them.
    """
    away: list[set[str]] = [set() for _ in hands]
    if not any("dealer" in played.hand for played in hands):
        return away
    for name in {name for gone in absent for name in gone}:
        absences = enumerate(name in gone for gone in absent)
        for is_absent, stretch in groupby(absences, itemgetter(1)):
            run = [index for index, _ in stretch]
            if is_absent and len(run) > 1 and not any(_is_involved(name, hands[i]) for i in run):
                for index in run:
                    away[index].add(name)
    return away


def _is_involved(name: str, played: PlayedHand) -> bool:
    """Whether the hand names the player as its dealer, in an award, or as sitting out."""
    hand = played.hand
    named = [hand.get("dealer", ""), *hand.get("awarded", ()), *hand.get("out", ())]
    return name_key(name) in map(name_key, named)


def _record_out(draft: Draft, hands: Hands, absent: list[Absent], away: list[set[str]]) -> None:
    if any(away):
        people = draft.data["players"]
        line_ups = [[name for name in people if name not in gone] for gone in away]
        dealers = [name_key(played.hand.get("dealer", "")) for played in hands]
        line_ups = _seated_to_fit_deals(line_ups, people, dealers)
        changes = pairwise([list(people), *line_ups])
        for played, (before, line_up) in zip(hands, changes, strict=True):
            if line_up != before:
                draft.place = played.hand_row.row.place(0)
                draft.put(("hands", played.hand_index, "players"), line_up)
    for played, out, gone in zip(hands, absent, away, strict=True):
        for name in (name for name in out if name not in gone):
            draft.place = out[name]
            player_statements.sit_out(draft, ("hands", played.hand_index), [name])


def _in_seat_order(line_ups: Sequence[Sequence[str]], people: Sequence[str]) -> list[Sequence[str]]:
    """Order each hand's players so that a newcomer takes the seat that was just left."""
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


def _seated_to_fit_deals(
    line_ups: Sequence[list[str]], people: Sequence[str], dealers: Sequence[str]
) -> list[list[str]]:
    """Each line-up as listed, or with substitutes in the vacated seats if the deal fits better."""
    chosen: list[list[str]] = []
    seatings = zip(line_ups, _in_seat_order(line_ups, people), strict=True)
    for (listed, in_seats), hands in groupby(seatings):
        count = len(list(hands))
        dealt = dealers[len(chosen) : len(chosen) + count]
        fits_better = _deals_in_turn(in_seats, dealt) > _deals_in_turn(listed, dealt)
        chosen += [list(in_seats) if fits_better else listed] * count
    return chosen


def _deals_in_turn(line_up: Sequence[str], dealers: Sequence[str]) -> int:
    """How many times the deal passed to the next player in this line-up."""
    keys = [*map(name_key, line_up)]
    in_turn = set(pairwise([*keys, *keys[:1]]))
    return sum(step in in_turn for step in pairwise(dealers))
