"""Work out who plays each hand, from the hands' `players` and `out` fields."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from referee.games import seats_for
from referee.play import sitting_out
from referee.record import LineUp, People, Person, Seat
from referee.rules.game import Game
from schemas import limits, spelling
from schemas.problems import Fault, Unreadable, fault
from schemas.record.seating import Seating

Settings = Mapping[str, Any]  # the house rules that the record states
FIELDS = ("players", "out")
_BY_PLAYER = ("points", "scores", "captured", "deal")
_MAX_NAMES_IN_FAULT = 13


class Attendance(NamedTuple):
    """A hand's `players` and `out` fields. `unread` names those that couldn't be read."""

    players: People | None = None
    out: People = ()
    unread: tuple[str, ...] = ()
    # With `hands_each`, these show whose turn it is to sit out.
    dealer: str | None = None
    is_misdeal: bool = False
    results: Mapping[str, Any] | None = None  # the hand's figures or cards, by player

    @classmethod
    def of(cls, loaded: Mapping[str, Any] | None, faults: Sequence[Fault]) -> "Attendance":
        if loaded is None:
            return cls(unread=("out",))
        if not faults and "players" not in loaded and "out" not in loaded:
            return _UNCHANGED
        unread = tuple([name for error in faults for name in FIELDS if error.path[:1] == (name,)])
        return cls(loaded.get("players"), loaded.get("out") or (), unread)

    def with_clues(self, loaded: Mapping[str, Any] | None) -> "Attendance":
        hand = loaded or {}
        by_player = [hand[name] for name in _BY_PLAYER if hand.get(name)]
        by_player += [trick for trick in hand.get("tricks") or () if isinstance(trick, dict)]
        results = by_player[0] if by_player else None
        is_misdeal = bool(hand.get("misdeal"))
        return self._replace(dealer=hand.get("dealer"), is_misdeal=is_misdeal, results=results)


_UNCHANGED = Attendance()


class LineUps(NamedTuple):
    """The line-up at the start and in each hand. A line-up is None if a fault hides it."""

    opening: LineUp | None
    by_hand: Sequence[LineUp | None]
    faults: Sequence[Fault] = ()  # each has its full path in the record


def read(
    rules: type[Game],
    people: People,
    settings: Settings,
    hands: Sequence[Attendance],
    resumes: bool,
) -> LineUps:
    """Work out every hand's line-up. `resumes` is true if the record brings totals forward."""
    take_turns = "hands_each" in settings
    no_changes = not take_turns and hands.count(_UNCHANGED) == len(hands)
    if hands and no_changes and len(people) in rules.allowed_player_counts(settings):
        line_up = LineUp.of(people, people)
        return LineUps(line_up, [line_up] * len(hands))
    miscount = None
    if len(people) > limits.PEOPLE:
        miscount = fault("too_many_people", found=len(people), most=limits.PEOPLE)
    elif len(people) < min(rules.player_counts) or (hands and no_changes):
        miscount = _count_fault(rules, settings, people, ())
    if miscount:
        return LineUps(None, [None] * len(hands), [miscount.under("players")])
    if hands:
        found = _TableTracker(rules, people, settings).follow(hands, resumes)
    else:
        seats = seats_for(rules, len(people), settings)
        at_table = people if take_turns else people[:seats]
        found = LineUps(LineUp.of(people, at_table, people[seats:]), ())
    if take_turns and found.opening:
        return found._replace(
            faults=[*_uneven_turns(found.opening, settings["hands_each"]), *found.faults]
        )
    return found


def _uneven_turns(opening: LineUp, each: int) -> list[Fault]:
    """Everyone plays equally often only if the deal goes round a whole number of times."""
    chairs, seats = len(opening.at_table), opening.seats
    if chairs == seats or each % seats == 0:
        return []
    fewer = max(each // seats, 1) * seats
    problem = fault("hands_each_uneven", players=chairs, hands=each, choices=(fewer, fewer + seats))
    return [problem.under("options", "hands_each")]


def _count_fault(rules: type[Game], settings: Settings, playing: People, out: People) -> Fault:
    """Make the fault for a wrong number of players, with advice on who could stay or sit out."""
    remedy, seats = "fewer_out" if out else None, len(playing)
    if seats > min(rules.likely_player_counts(len(playing) + len(out), settings), default=seats):
        remedy = "substitute" if rules.fixed_seats else "out"
        seats = seats_for(rules, seats, settings)
    return fault(
        "wrong_player_count",
        game=rules.name,
        allowed=tuple(sorted(rules.allowed_player_counts(settings))),
        option=rules.option_allowing(len(playing)),
        found=len(playing),
        players=playing[:_MAX_NAMES_IN_FAULT],
        remedy=remedy,
        keep=playing[:seats],
        spare=(*out, *playing[seats:]),
    )


class _TableTracker:
    def __init__(self, rules: type[Game], people: People, settings: Settings) -> None:
        self.rules, self.people, self.settings = rules, people, settings
        self.counts = rules.allowed_player_counts(settings)
        self.due_chair = -1  # whose deal it is
        self.names = Seating(people, rules, game=None, line_up=None)
        self.at_table: People | None = people  # None while a fault leaves it unknown
        self.seat_of: dict[Person, Seat] = {}  # filled only in a game with fixed seats
        self.faults: list[Fault] = []

    def follow(self, hands: Sequence[Attendance], resumes: bool) -> LineUps:
        by_hand = [self._line_up(index, hand) for index, hand in enumerate(hands)]
        if (first := by_hand[0]) and self.rules.fixed_seats:
            if resumes:
                self._seat_replaced_players(first)
            if len(self.seat_of) > first.seats:  # more people than seats, so there are substitutes
                by_hand = [seated and seated._replace(seat_of=self.seat_of) for seated in by_hand]
        return LineUps(by_hand[0], by_hand, self.faults)

    def _line_up(self, index: int, hand: Attendance) -> LineUp | None:
        def checked(field: str, check: Callable[[People], People], names: People) -> People | None:
            try:
                return check(names)
            except Unreadable as error:
                self.faults += [problem.under("hands", index, field) for problem in error.faults]
                return None

        if len(self.faults) >= limits.FAULTS_REPORTED:
            return None
        if "players" in hand.unread:
            self.at_table = None
        elif hand.players is not None:
            self.at_table = checked("players", self._as_listed, hand.players)
        out = checked("out", self._sitting_out, hand.out)
        if self.at_table is None or out is None or hand.unread:
            return None
        if "hands_each" in self.settings and len(self.at_table) > min(self.counts):
            out = self._out_in_turn(self.at_table, hand, out)
        line_up = LineUp.of(self.people, self.at_table, out)
        if line_up.seats not in self.counts:
            field = ("out",) if out else () if hand.players is None else ("players",)
            miscount = _count_fault(self.rules, self.settings, line_up.playing, out)
            self.faults.append(miscount.under("hands", index, *field))
            if self.rules.fixed_seats:
                self.at_table = None  # so that later hands don't repeat the fault
            return None
        if self.rules.fixed_seats:
            self.at_table = checked("players", self._rotate_to_seats, self.at_table)
            return None if self.at_table is None else LineUp.of(self.people, self.at_table)
        return line_up

    def _out_in_turn(self, at_table: People, hand: Attendance, stated: People) -> People:
        """The dealer sits out, unless the hand says who did, or its result leaves no doubt."""
        chairs, keys = len(at_table), [spelling.name_key(person) for person in at_table]
        seats = seats_for(self.rules, chairs, self.settings)
        dealer = spelling.name_key(hand.dealer or "")
        chair = keys.index(dealer) if dealer in keys else self.due_chair % chairs
        out = [at_table.index(person) for person in stated]
        if not out:
            results = {
                spelling.name_key(name): value for name, value in (hand.results or {}).items()
            }
            unnamed = [n for n, key in enumerate(keys) if key not in results]
            idle = [n for n, key in enumerate(keys) if not results.get(key)]
            turns = [sitting_out.with_dealer(chair + n, chairs, seats) for n in range(chairs)]
            exact = [found for found in (unnamed, idle) if len(found) == chairs - seats]
            fitting = (turn for turn in turns if set(turn) <= set(idle))
            out = list(exact[0] if exact else next(fitting, turns[0]))
        if out and chair not in out and dealer not in keys:
            chair = out[0]
        self.due_chair = chair + (not hand.is_misdeal)
        return tuple([at_table[n] for n in sorted(out)])

    def _as_listed(self, names: People) -> People:
        """Return the names as the record's `players` spells them."""
        return tuple([self.people[seat] for seat in self.names.seats(names)])

    def _sitting_out(self, names: People) -> People:
        out = self._as_listed(names)
        if out and self.rules.fixed_seats:
            raise Unreadable(fault("nobody_sits_out", game=self.rules.name))
        for index, person in enumerate(out):
            if self.at_table is not None and person not in self.at_table:
                problem = fault("not_at_table", name=person, table=self.at_table)
                raise Unreadable(problem.under(index))
        return out

    def _rotate_to_seats(self, table: People) -> People:
        """For a game with fixed seats, rotate the order of play to start at the first seat."""
        seats = len({*self.seat_of.values()}) or len(table)
        if len(table) != seats:
            raise Unreadable(fault("seats_changed", game=self.rules.name, seats=seats))
        rotations = [table[first:] + table[:first] for first in range(seats)]
        table = min(rotations, key=lambda order: len(self._in_wrong_seats(order)))
        if moved := self._in_wrong_seats(table):
            raise Unreadable(fault("seat_moved", game=self.rules.name, name=moved[0]))
        self.seat_of |= {person: seat for seat, person in enumerate(table)}
        return table

    def _in_wrong_seats(self, table: People) -> list[Person]:
        return [name for seat, name in enumerate(table) if self.seat_of.get(name, seat) != seat]

    def _seat_replaced_players(self, first: LineUp) -> None:
        """Seat anyone replaced before the first hand, so that the substitute gets their total."""
        listed = self.people[: first.seats]
        pairs = list(zip(listed, first.playing, strict=True))
        if all(person == playing or playing not in listed for person, playing in pairs):
            for seat, person in enumerate(listed):
                self.seat_of.setdefault(person, seat)
