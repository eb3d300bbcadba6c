"""Turn the player names in a loaded value into seats, and check its moves against the game."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from referee.facts import Face
from referee.record import Adjustment, Bid, LineUp, Move, People, Person, Seat, Waiver
from referee.rules.game import Game
from schemas import spelling
from schemas.problems import Fault, Unreadable, fault, shorten, unknown
from schemas.record import kinds, parts
from schemas.record.values import DetailedMove, NamedBid, read_each

T = TypeVar("T")


class Seating:
    """Converts names to seats. Methods raise `Unreadable`, and skip items that failed to load.

    `rules`, `game` and `line_up` are None if a fault elsewhere makes them unknown.
    """

    def __init__(
        self, people: People, rules: type[Game] | None, game: Game | None, line_up: LineUp | None
    ) -> None:
        self.people = line_up.people if line_up else people
        self.rules, self.game, self.line_up = rules, game, line_up

    @cached_property
    def _by_key(self) -> dict[str, Seat]:
        return {spelling.name_key(name): seat for seat, name in enumerate(self.people)}

    def seat(self, name: str) -> Seat:
        if name in self.people:
            return self.people.index(name)
        if (seat := self._by_key.get(spelling.name_key(name))) is None:
            raise Unreadable(unknown("unknown_player", name, self.people))
        return seat

    def seats(self, names: Sequence[str | None]) -> tuple[Seat, ...]:
        return _convert(names, self.seat)

    def by_seat(self, by_name: Mapping[str, Any]) -> dict[Seat, Any]:
        entries: dict[Seat, Any] = {}
        faults: list[Fault] = []
        for name, entry in by_name.items():
            try:
                if (seat := self.seat(name)) in entries:
                    raise Unreadable(fault("name_repeated", name=shorten(name)))
                entries[seat] = entry
            except Unreadable as error:
                faults += [problem.under(name) for problem in error.faults]
        if faults:
            raise Unreadable(*faults)
        return entries

    def shared_figures(self, by_name: Mapping[str, int]) -> dict[Seat, int]:
        """Like `by_seat`, but refuses different figures for fixed partners."""
        figures = self.by_seat(by_name)
        sides: dict[tuple[Seat, ...], dict[Person, int]] = {}
        for seat, figure in sorted(figures.items()):
            if self.game and self.line_up and figure is not None:
                person = self.people[seat]
                side = self.game.side(self.line_up.seat_of.get(person, seat))
                sides.setdefault(side, {})[person] = figure
        for partners in sides.values():
            if len({*partners.values()}) > 1:
                raise Unreadable(fault("partners_disagree", partners=tuple(partners)))
        return figures

    def adjustments(self, items: Sequence[Mapping[str, Any] | None]) -> tuple[Adjustment, ...]:
        def seated(item: Mapping[str, Any]) -> Adjustment:
            seat = self._player(item["player"])
            points, reason = item.get("points", 0), item.get("reason")
            return Adjustment(seat, points, reason, None, spelling.may_be_for_revoke(reason))

        return _convert([item if item and "player" in item else None for item in items], seated)

    def waivers(self, written: Sequence[Mapping[str, Any] | None]) -> tuple[Waiver, ...]:
        def seated(item: Mapping[str, Any]) -> Waiver:
            seat = None if item.get("player") is None else self._player(item["player"])
            count, reason = item.get("trick") or item.get("turn"), item.get("reason", "")
            return Waiver(reason, item.get("code"), seat, count, item.get("move"), item.get("card"))

        return _convert(written, seated)

    def bids(self, written: Sequence[Bid | NamedBid | None]) -> tuple[Bid, ...]:
        def seated(bid: Bid | NamedBid) -> Bid:
            return bid if isinstance(bid, Bid) else Bid(bid.amount, self._player(bid.name))

        return _convert(written, seated)

    def _player(self, name: str) -> Seat:
        """Return the seat for a name, reporting any fault under the key `player`."""
        try:
            return self.seat(name)
        except Unreadable as error:
            raise Unreadable(*(problem.under("player") for problem in error.faults)) from None

    def moves(self, written: Sequence[Any]) -> tuple[Move, ...]:
        """Convert a list of moves. A tuple holds only bare cards, and so needs no conversion."""
        return written if isinstance(written, tuple) else _convert(written, self._move)

    def tricks(self, written: Sequence[Any]) -> tuple[tuple[Move, ...], ...]:
        return written if isinstance(written, tuple) else _convert(written, self._trick)

    def _trick(self, written: Sequence[Any] | dict[str, Any]) -> tuple[Move, ...]:
        if not isinstance(written, dict):
            return self.moves(written)
        columns = self.by_seat(read_each(written.items(), lambda move: move and self._move(move)))
        played = [(seat, move) for seat, move in sorted(columns.items()) if move]
        if any(move.player not in (None, seat) for seat, move in played):
            raise Unreadable(fault("column_names_another"))
        return tuple([Move(move.card, seat, move.declared, move.takes) for seat, move in played])

    def _move(self, written: Move | DetailedMove) -> Move:
        if isinstance(written, Move):
            return written
        card, name, declared, takes = written
        seat, rules = None if name is None else self._player(name), self.rules
        if rules and takes and not rules.cards_take_cards:
            raise Unreadable(fault("no_captures", game=rules.name))
        if rules and declared is not None:
            if card not in rules.declarations:
                raise Unreadable(fault("never_declared", card=Face(card), game=rules.name))
            if declared not in rules.declarations[card]:
                raise Unreadable(unknown("unknown_declaration", declared, rules.declarations[card]))
        return Move(card, seat, declared, takes)


def _convert(items: Sequence[Any], convert: Callable[[Any], T]) -> tuple[T, ...]:
    readable = [(index, item) for index, item in enumerate(items) if item is not None]
    return tuple(read_each(readable, convert).values())


BY_KIND: Mapping[type, Callable[[Seating, Any], Any]] = {
    kinds.Player: Seating.seat,
    kinds.Players: Seating.seats,
    kinds.Piles: Seating.by_seat,
    kinds.Figures: Seating.by_seat,
    kinds.SharedFigures: Seating.shared_figures,
    parts.Adjustments: Seating.adjustments,
    parts.Waivers: Seating.waivers,
    kinds.Bids: Seating.bids,
    kinds.Moves: Seating.moves,
    kinds.Tricks: Seating.tricks,
}
"""The method that converts each kind of field. The other kinds contain no names."""
