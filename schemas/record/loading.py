"""From plain data to a `Record`, in two steps.

marshmallow reads the shape. Then whatever it could read is checked against the game and the
players, so that one answer lists the faults of both steps. What a fault hides isn't checked, so
that one isn't reported as many.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from marshmallow import ValidationError

from referee.games import set_up
from referee.record import LineUp, Path, People, Person, Record, Seat, SeatedHand
from referee.rules.game import Game
from schemas import limits, spelling
from schemas.problems import Fault, Unreadable, fault
from schemas.record import hands, line_ups, options, parts
from schemas.record.line_ups import LineUps, Said
from schemas.record.schema import RecordSchema
from schemas.record.seating import Seating

T = TypeVar("T")


def load(data: Any) -> Record:
    """Raises `Unreadable`, with the faults in the order of the record."""
    _count_bids(data)
    shaped: Any
    try:
        shaped, misshapen = parts.load(RecordSchema, data), []
    except ValidationError as error:
        shaped, misshapen = error.valid_data, parts.faults_in(error.messages)
    check = _Check(misshapen)
    if record := check.record(shaped or {}):
        return record
    faults = parts.in_order(RecordSchema, _not_under_strangers(check.faults))
    faults = faults[: limits.FAULTS_REPORTED]
    raise Unreadable(*(replace(one, path=_short_of_text(data, one.path)) for one in faults))


def _count_bids(data: Any) -> None:
    """Before they are read: a bid is two bytes in a file, and each may be a finding."""
    written, count = data.get("hands") if isinstance(data, dict) else None, 0
    for place, hand in enumerate(written if isinstance(written, list) else ()):
        if isinstance(hand, dict) and isinstance(bids := hand.get("bids"), str | list):
            count += len(spelling.words(bids) if isinstance(bids, str) else bids)
            if count > limits.BIDS_IN_ALL:
                too_many = fault("too_many", of="bids_in_all", found=count, most=limits.BIDS_IN_ALL)
                raise Unreadable(too_many.under("hands", place, "bids"))


class _Check:
    """The second step, which gathers faults as it goes."""

    def __init__(self, misshapen: Sequence[Fault]) -> None:
        self.faults: list[Fault] = []
        self.faults_in_hand: dict[object, list[Fault]] = {}
        self._sort(misshapen)

    def _sort(self, faults: Sequence[Fault]) -> None:
        """Keep a hand's faults for when its turn comes."""
        for one in faults:
            if one.path[:1] == ("hands",) and one.path[1:]:
                of_hand = self.faults_in_hand.setdefault(one.path[1], [])
                of_hand.append(replace(one, path=one.path[2:]))
            else:
                self.faults.append(one)

    def record(self, shaped: Mapping[str, Any]) -> Record | None:
        name, people, start = shaped.get("game"), shaped.get("players"), shaped.get("start") or {}
        rules, written = name and spelling.game(name), shaped.get("hands", ())
        settings = self._options(rules, shaped.get("options"))
        variant = name if rules and name != rules.slug else None
        found = self._line_ups(rules, people, settings, written, bool(start.get("totals")))
        seatings = _Seatings(people or (), rules, settings, variant)
        first = seatings.of(found.opening)
        opening = self._by_person(
            first, first.shared_figures, start.get("totals"), "start", "totals"
        )
        seated = self._hands(list(map(seatings.of, found.by_hand)), written)
        claimed = self._by_person(first, first.by_seat, shaped.get("claimed"), "claimed")
        ids = self._by_person(first, first.by_seat, shaped.get("ids"), "ids")
        self.faults += seatings.faults
        if self.faults or not (rules and people and found.opening):
            return None
        number, meta = start.get("hand") or 1, shaped.get("meta")
        return Record(
            rules.slug,
            people,
            found.opening,
            seated,
            settings,
            number,
            opening,
            claimed,
            meta,
            variant,
            ids or None,
        )

    def _note(self, faults: Sequence[Fault], *path: str | int) -> None:
        for one in faults:
            self.faults.append(one.under(*path))

    def _options(self, rules: type[Game] | None, written: Any) -> dict[str, Any]:
        try:
            return options.read(rules, written) if rules and written else {}
        except Unreadable as error:
            self._note(error.faults, "options")
            return {}

    def _line_ups(
        self,
        rules: type[Game] | None,
        people: People | None,
        settings: Mapping[str, Any],
        shaped: Sequence[Any],
        picks_up: bool,
    ) -> LineUps:
        if rules is None or people is None:
            return LineUps(None, [None] * len(shaped))
        said = [Said.of(hand, self.faults_in_hand.get(n, ())) for n, hand in enumerate(shaped)]
        found = line_ups.read(rules, people, settings, said, picks_up)
        self._sort(found.faults)
        return found

    def _by_person(
        self, seating: Seating, by_seat: Callable[[Any], Mapping[Seat, T]], given: Any, *path: str
    ) -> dict[Person, T] | None:
        if given is None or not seating.people:
            return None
        try:
            entries = by_seat(given)
        except Unreadable as error:
            self._note(error.faults, *path)
            return None
        return {seating.people[seat]: entries[seat] for seat in sorted(entries)}

    def _hands(
        self, seatings: Sequence[Seating], shaped: Sequence[Mapping[str, Any] | None]
    ) -> tuple[SeatedHand, ...]:
        seated, dealer_named = [], False
        enough = len(self.faults) + limits.FAULTS_REPORTED
        for index, (fields, seating) in enumerate(zip(shaped, seatings, strict=True)):
            faults = self.faults_in_hand.get(index, [])
            if fields is not None:
                unread = any(one.path == ("dealer",) for one in faults)
                dealer_named = dealer_named or fields.get("dealer") is not None or unread
                hand, faults = hands.check(fields, faults, seating, dealer_named)
                if seating.line_up:
                    seated.append(SeatedHand(seating.line_up, hand))
            self._note(faults, "hands", index)
            if len(self.faults) >= enough:
                break
        return tuple(seated)


class _Seatings:
    """The seating for each line-up, and what is wrong with the options for that many players."""

    def __init__(
        self,
        people: People,
        rules: type[Game] | None,
        settings: Mapping[str, Any],
        variant: str | None,
    ) -> None:
        self.people, self.rules, self.settings, self.variant = people, rules, settings, variant
        self.faults: list[Fault] = []
        self._last: Seating | None = None

    def of(self, line_up: LineUp | None) -> Seating:
        if self._last is None or self._last.line_up != line_up:
            self._last = Seating(self.people, self.rules, self._game(line_up), line_up)
        return self._last

    def _game(self, line_up: LineUp | None) -> Game | None:
        if self.rules is None or line_up is None:
            return None
        game = set_up(self.rules, line_up.seats, self.settings, self.variant)
        for objection in game.option_objections() if self.settings else ():
            found = Fault(objection.code, objection.params, ("options", objection.field))
            if found not in self.faults:
                self.faults.append(found)
        return game


def _not_under_strangers(faults: Sequence[Fault]) -> list[Fault]:
    """It doesn't matter what is written under a name that is no player's."""
    strangers = {one.path for one in faults if one.code == "unknown_player"}

    def hidden(path: Path) -> bool:
        return any(path[:depth] in strangers for depth in range(1, len(path) + 1))

    return [one for one in faults if one.code == "unknown_player" or not hidden(one.path)]


def _short_of_text(data: Any, path: Path) -> Path:
    """A pointer can't lead into a text of cards, so a fault in one stands at the text."""
    for depth, step in enumerate(path):
        if isinstance(data, str):
            return path[:depth]
        data = data.get(step) if isinstance(data, dict) else data[step]
    return path
