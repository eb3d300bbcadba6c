"""From plain data to a `Record`, in two steps.

marshmallow reads the shape. Then whatever it could read is checked against the game and the
players, so that one answer lists the faults of both steps.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from marshmallow import ValidationError

from referee.games import set_up
from referee.record import Figures, Hand, Path, People, Record, SeatedHand, Totals
from referee.rules.game import Game
from schemas import limits
from schemas.problems import Fault, Unreadable, fault
from schemas.record import kinds, options, seating
from schemas.record.schema import HAND, RecordSchema
from schemas.record.seating import Seating

_SEAT = {name: seating.BY_KIND.get(type(field)) for name, field in HAND.fields.items()}
_RECORD_FIELDS, _HAND_FIELDS = [*RecordSchema().fields], [*HAND.fields]


def load(data: Any) -> Record:
    """Raises `Unreadable`, with the faults in the order of the record."""
    shaped: Any
    try:
        shaped, misshapen = kinds.load(RecordSchema, data), []
    except ValidationError as error:
        shaped, misshapen = error.valid_data, kinds.faults_in(error.messages)
    check = _Check(shaped or {}, misshapen)
    if record := check.record():
        return record
    faults = check.in_order()[: limits.FAULTS_REPORTED]
    raise Unreadable(*(replace(one, path=_short_of_text(data, one.path)) for one in faults))


class _Check:
    """The second step. What a fault has hidden isn't checked, so one isn't reported as many."""

    def __init__(self, shaped: Mapping[str, Any], misshapen: Sequence[Fault]) -> None:
        self.shaped, self.faults = shaped, list(misshapen)
        self.objections: list[Fault] = []
        self.misshapen: dict[object, set[str]] = {}  # the fields at fault, by hand
        for one in misshapen:
            if one.path[:1] == ("hands",) and one.path[2:]:
                self.misshapen.setdefault(one.path[1], set()).add(str(one.path[2]))
        self.rules: type[Game] | None = shaped.get("game")
        self.people: People = shaped.get("players", ())
        self.options = self._options()
        self.game = self._game()
        self.seating = Seating(self.people, self.rules, self.game)

    def record(self) -> Record | None:
        shaped, start = self.shaped, self.shaped.get("start") or {}
        start_totals = self._totals(Seating.shared_figures, start.get("totals"), "start", "totals")
        hands = self._hands(shaped.get("hands", ()))
        claimed = self._totals(Seating.by_seat, shaped.get("claimed"), "claimed")
        if self.faults or self.objections or self.game is None:
            return None
        return Record(
            self.game.slug,
            self.people,
            hands,
            self.options or {},
            start.get("hand") or 1,
            start_totals,
            claimed,
            shaped.get("meta"),
        )

    def in_order(self) -> list[Fault]:
        """By the record's field, by hand and by the hand's field, and then what a hand lacks."""
        by_field = sorted(self.faults, key=lambda one: _place(_HAND_FIELDS, one.path[2:3]))
        return sorted([*by_field, *self.objections], key=_part_of_record)

    def _note(self, faults: Sequence[Fault], *path: str | int) -> None:
        self.faults += [one.under(*path) for one in faults]

    def _options(self) -> dict[str, Any] | None:
        if self.rules is None or not (written := self.shaped.get("options")):
            return {}
        try:
            return options.read(self.rules, written)
        except Unreadable as error:
            self._note(error.faults, "options")
            return None

    def _game(self) -> Game | None:
        rules, people = self.rules, self.people
        if rules is None or "players" not in self.shaped:
            return None
        if len(people) not in rules.player_counts:
            miscount = fault(
                "wrong_player_count",
                game=rules.name,
                allowed=rules.player_counts,
                found=len(people),
                players=people[:13],
            )
            self._note([miscount], "players")
            return None
        game = set_up(rules, len(people), self.options or {})
        for objection in game.option_objections() if self.options else ():
            self._note([Fault(objection.code, objection.params)], "options", objection.field)
        return game

    def _totals(
        self, seat: Callable[[Seating, Any], Figures], written: Any, *path: str
    ) -> Totals | None:
        if written is None or not self.people:
            return None
        try:
            figures = seat(self.seating, written)
        except Unreadable as error:
            self._note(error.faults, *path)
            return None
        return {self.people[seat]: figure for seat, figure in sorted(figures.items())}

    def _hands(self, shaped: Sequence[Mapping[str, Any] | None]) -> tuple[SeatedHand, ...]:
        hands, dealer_named = [], False
        enough = len(self.faults) + limits.FAULTS_REPORTED
        for index, fields in enumerate(shaped):
            if fields is None:
                continue
            hand, faulty = self._hand(index, fields)
            dealer_named = dealer_named or hand.dealer is not None or "dealer" in faulty
            self._object(index, hand, faulty, dealer_named)
            hands.append(SeatedHand(self.people, hand))
            if len(self.faults) + len(self.objections) >= enough:
                break
        return tuple(hands)

    def _hand(self, index: int, shaped: Mapping[str, Any]) -> tuple[Hand, set[str]]:
        """The hand without its faulty fields, and their names."""
        rules, seated, faulty = self.rules, {}, {*self.misshapen.get(index, ())}
        for field in [*shaped, *sorted(faulty - shaped.keys())] if faulty else shaped:
            value = shaped.get(field)
            if field not in _SEAT or (value is None and field not in faulty):
                continue
            if rules and field not in rules.fields:
                self._refuse_field(index, field, rules)
                faulty.add(field)
            elif value is not None and self.people:
                try:
                    seat = _SEAT[field]
                    value = seat(self.seating, value) if seat else value
                except Unreadable as error:
                    self._note(error.faults, "hands", index, field)
                    faulty.add(field)
                if field not in faulty:
                    seated[field] = value
        if "tricks" in seated and isinstance(tricks := shaped["tricks"], list):
            seated["columns"] = frozenset(n for n, one in enumerate(tricks) if type(one) is dict)
        return Hand(**seated), faulty

    def _refuse_field(self, index: int, field: str, rules: type[Game]) -> None:
        """How a field is written doesn't matter, if the game has no use for it."""
        path = ("hands", index, field)
        self.faults = [one for one in self.faults if one.path[:3] != path]
        self._note([fault("field_not_in_game", game=rules.name, field=field)], *path)

    def _object(self, index: int, hand: Hand, faulty: set[str], dealer_named: bool) -> None:
        objected = set()
        for objection in self.game.objections(hand, dealer_named) if self.game else ():
            field = objection.field
            # With a field unread, all that is sure is what is missing. Bids can stand in for that.
            missing = getattr(hand, field) is None and not faulty & {field, "bids"}
            if (missing or not faulty) and field not in objected:
                path = ("hands", index, field)
                self.objections.append(Fault(objection.code, objection.params, path))
                objected.add(field)


def _place(fields: Sequence[str], step: Path) -> int:
    """Unknown fields come first."""
    return fields.index(step[0]) if step and step[0] in fields else -1


def _part_of_record(one: Fault) -> tuple[int, Path]:
    return _place(_RECORD_FIELDS, one.path), one.path[1:2] if one.path[:1] == ("hands",) else ()


def _short_of_text(data: Any, path: Path) -> Path:
    """A pointer can't lead into a text of cards, so a fault in one stands at the text."""
    for depth, step in enumerate(path):
        if isinstance(data, str):
            return path[:depth]
        data = data.get(step) if isinstance(data, dict) else data[step]
    return path
