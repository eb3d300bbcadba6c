"""Work out who plays each hand, from what the hands say of who is at the table and who is out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from referee.games import seats_for
from referee.record import LineUp, People, Person, Seat
from referee.rules.game import Game
from schemas import limits
from schemas.problems import Fault, Unreadable, fault
from schemas.record.seating import Seating

FIELDS = ("players", "out")
_MOST_NAMED = 13


class Said(NamedTuple):
    """What one hand says. `unread` is whether a fault hides its `players` or its `out`."""

    players: People | None = None
    out: People = ()
    unread: tuple[str, ...] = ()

    @classmethod
    def of(cls, shaped: Mapping[str, Any] | None, misshapen: Sequence[Fault]) -> "Said":
        if shaped is None:
            return cls(unread=("out",))
        if not misshapen and "players" not in shaped and "out" not in shaped:
            return _NOTHING
        unread = tuple([field for one in misshapen for field in FIELDS if one.path[:1] == (field,)])
        return cls(shaped.get("players"), shaped.get("out") or (), unread)


_NOTHING = Said()


class LineUps(NamedTuple):
    """A line-up is None where a fault hides it."""

    opening: LineUp | None
    by_hand: Sequence[LineUp | None]
    faults: Sequence[Fault] = ()  # with their paths in the record


def read(
    rules: type[Game],
    people: People,
    settings: Mapping[str, Any],
    hands: Sequence[Said],
    picks_up: bool,
) -> LineUps:
    """`picks_up` is whether the record brings totals forward."""
    nothing_said = hands.count(_NOTHING) == len(hands)
    if hands and nothing_said and len(people) in rules.player_counts:
        line_up = LineUp.of(people, people)
        return LineUps(line_up, [line_up] * len(hands))
    miscount = None
    if len(people) > limits.PEOPLE:
        miscount = fault("too_many_people", found=len(people), most=limits.PEOPLE)
    elif len(people) < min(rules.player_counts) or (hands and nothing_said):
        miscount = _miscount(rules, people, ())
    if miscount:
        return LineUps(None, [None] * len(hands), [miscount.under("players")])
    if not hands:
        return LineUps(LineUp.of(people, people[: seats_for(rules, len(people), settings)]), ())
    return _Evening(rules, people).follow(hands, picks_up)


def _miscount(rules: type[Game], playing: People, out: People) -> Fault:
    remedy, seats = "fewer_out" if out else None, len(playing)
    if seats > min(rules.player_counts):
        remedy, seats = "substitute" if rules.fixed_seats else "out", seats_for(rules, seats, {})
    return fault(
        "wrong_player_count",
        game=rules.name,
        allowed=tuple(sorted(rules.player_counts)),
        found=len(playing),
        players=playing[:_MOST_NAMED],
        remedy=remedy,
        keep=playing[:seats],
        spare=(*out, *playing[seats:]),
    )


class _Evening:
    """Follows people as they come and go."""

    def __init__(self, rules: type[Game], people: People) -> None:
        self.rules, self.people = rules, people
        self.names = Seating(people, rules)
        self.at_table: People | None = people
        self.seat_of: dict[Person, Seat] = {}
        self.faults: list[Fault] = []

    def follow(self, hands: Sequence[Said], picks_up: bool) -> LineUps:
        by_hand = [self._line_up(index, said) for index, said in enumerate(hands)]
        if (first := by_hand[0]) and self.rules.fixed_seats:
            if picks_up:
                self._seat_those_just_replaced(first)
            if len(self.seat_of) > first.seats:
                by_hand = [one and one._replace(seat_of=self.seat_of) for one in by_hand]
        return LineUps(by_hand[0], by_hand, self.faults)

    def _line_up(self, index: int, said: Said) -> LineUp | None:
        def checked(field: str, check: Callable[[People], People], names: People) -> People | None:
            try:
                return check(names)
            except Unreadable as error:
                self.faults += [one.under("hands", index, field) for one in error.faults]
                return None

        if len(self.faults) >= limits.FAULTS_REPORTED:
            return None
        if "players" in said.unread:
            self.at_table = None
        elif said.players is not None:
            self.at_table = checked("players", self._spelt, said.players)
        out = checked("out", self._sitting_out, said.out)
        if self.at_table is None or out is None or said.unread:
            return None
        line_up = LineUp.of(self.people, self.at_table, out)
        if line_up.seats not in self.rules.player_counts:
            field = ("out",) if out else () if said.players is None else ("players",)
            miscount = _miscount(self.rules, line_up.playing, out)
            self.faults.append(miscount.under("hands", index, *field))
            if self.rules.fixed_seats:
                self.at_table = None  # or every later hand would have the same fault
            return None
        if self.rules.fixed_seats:
            self.at_table = checked("players", self._in_their_seats, self.at_table)
            return None if self.at_table is None else LineUp.of(self.people, self.at_table)
        return line_up

    def _spelt(self, names: People) -> People:
        """As the record's own list has them."""
        return tuple([self.people[place] for place in self.names.seats(names)])

    def _sitting_out(self, names: People) -> People:
        out = self._spelt(names)
        if out and self.rules.fixed_seats:
            raise Unreadable(fault("nobody_sits_out", game=self.rules.name))
        for place, person in enumerate(out):
            if self.at_table is not None and person not in self.at_table:
                raise Unreadable(
                    fault("not_at_table", name=person, table=self.at_table).under(place)
                )
        return out

    def _in_their_seats(self, table: People) -> People:
        """Where the match belongs to the seats: the same order, but from the first seat on."""
        seats = len({*self.seat_of.values()}) or len(table)
        if len(table) != seats:
            raise Unreadable(fault("seats_changed", game=self.rules.name, seats=seats))
        table = min(
            (table[first:] + table[:first] for first in range(seats)),
            key=lambda order: len(self._moved(order)),
        )
        if moved := self._moved(table):
            raise Unreadable(fault("seat_moved", game=self.rules.name, name=moved[0]))
        self.seat_of |= {person: seat for seat, person in enumerate(table)}
        return table

    def _moved(self, table: People) -> list[Person]:
        return [one for seat, one in enumerate(table) if self.seat_of.get(one, seat) != seat]

    def _seat_those_just_replaced(self, first: LineUp) -> None:
        """A substitute in the record's first hand takes over the total brought forward."""
        listed = self.people[: first.seats]
        pairs = list(zip(listed, first.playing, strict=True))
        if all(person == playing or playing not in listed for person, playing in pairs):
            for seat, person in enumerate(listed):
                self.seat_of.setdefault(person, seat)
