"""Load a `Record` from plain data, in two steps.

First marshmallow checks the types. Then whatever it could read is checked against the game and the
players, so that one response lists the faults of both steps. A check that depends on a faulty value
is skipped, so that one mistake isn't reported many times.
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
from schemas.record.line_ups import Attendance, LineUps, Settings
from schemas.record.schema import RecordSchema
from schemas.record.seating import Seating

T = TypeVar("T")


def load(data: Any) -> Record:
    """Load and check a record. Raises `Unreadable`, with the faults in the order of the fields."""
    _check_bid_count(data)
    if isinstance(data, dict) and data.get("totals") and data.get("hands") is None:
        data = data | {"hands": []}
    loaded: Any
    try:
        loaded, load_faults = parts.load(RecordSchema, data), []
    except ValidationError as error:
        loaded, load_faults = error.valid_data, parts.faults_in(error.messages)
    checker = _Checker(load_faults)
    if record := checker.record(loaded or {}):
        return record
    faults = parts.in_order(RecordSchema, _drop_under_unknown_names(checker.faults))
    faults = faults[: limits.FAULTS_REPORTED]
    raise Unreadable(*(replace(problem, path=_trim_path(data, problem.path)) for problem in faults))


def _check_bid_count(data: Any) -> None:
    """Refuse too many bids before parsing them, as each two-byte bid can cause a finding."""
    written, count = data.get("hands") if isinstance(data, dict) else None, 0
    for index, hand in enumerate(written if isinstance(written, list) else ()):
        if isinstance(hand, dict) and isinstance(bids := hand.get("bids"), str | list):
            count += len(spelling.words(bids) if isinstance(bids, str) else bids)
            if count > limits.BIDS_IN_ALL:
                too_many = fault("too_many", of="bids_in_all", found=count, most=limits.BIDS_IN_ALL)
                raise Unreadable(too_many.under("hands", index, "bids"))


class _Checker:
    """The second step: checks the loaded data against the game and players, collecting faults."""

    def __init__(self, load_faults: Sequence[Fault]) -> None:
        self.faults: list[Fault] = []
        self.hand_faults: dict[object, list[Fault]] = {}
        self._group(load_faults)

    def _group(self, faults: Sequence[Fault]) -> None:
        """Hold each hand's faults until that hand is checked, and add the other faults at once."""
        for problem in faults:
            if problem.path[:1] == ("hands",) and problem.path[1:]:
                hand_faults = self.hand_faults.setdefault(problem.path[1], [])
                hand_faults.append(replace(problem, path=problem.path[2:]))
            else:
                self.faults.append(problem)

    def record(self, loaded: Mapping[str, Any]) -> Record | None:
        name, people, start = loaded.get("game"), loaded.get("players"), loaded.get("start") or {}
        rules, written = name and spelling.game(name), loaded.get("hands", ())
        variant = name if rules and name != rules.slug else None  # a named variant of the game
        stated = self._options(rules, loaded.get("options"))
        if rules and variant:
            stated = {**rules.variants[variant], **stated}
        lineups = self._line_ups(rules, stated, loaded, resumes=bool(start.get("totals")))
        seatings = _Seatings(people or (), rules, stated)
        opening, start_totals = lineups.opening, start.get("totals")
        seating = seatings.of(opening)
        totals = self._by_person(seating, seating.shared_figures, start_totals, "start", "totals")
        seated = self._hands(list(map(seatings.of, lineups.by_hand)), written)
        claimed = self._by_person(seating, seating.by_seat, loaded.get("claimed"), "claimed")
        ids = self._by_person(seating, seating.by_seat, loaded.get("ids"), "ids") or None
        final = self._by_person(seating, seating.by_seat, loaded.get("totals"), "totals") or None
        adjusted = self._by_person(seating, seating.by_seat, loaded.get("adjusted"), "adjusted")
        self.faults += seatings.faults
        if self.faults or not (rules and people and opening):
            return None
        number, meta = start.get("hand") or 1, loaded.get("meta")
        record = Record(
            rules.slug, people, opening, seated, stated, number, totals, claimed, meta, variant, ids
        )
        if not final:
            return record
        count = loaded.get("hands_played")
        return record._replace(totals=final, adjusted=adjusted or None, hands_played=count)

    def _add_faults(self, faults: Sequence[Fault], *path: str | int) -> None:
        for problem in faults:
            self.faults.append(problem.under(*path))

    def _options(self, rules: type[Game] | None, written: Any) -> dict[str, Any]:
        try:
            return options.read(rules, written) if rules and written else {}
        except Unreadable as error:
            self._add_faults(error.faults, "options")
            return {}

    def _line_ups(
        self, rules: type[Game] | None, settings: Settings, record: Mapping[str, Any], resumes: bool
    ) -> LineUps:
        people, loaded = record.get("players"), record.get("hands", ())
        if rules is None or people is None:
            return LineUps(None, [None] * len(loaded))
        stated = [Attendance.of(hand, self.hand_faults.get(n, ())) for n, hand in enumerate(loaded)]
        if "hands_each" in settings:
            stated = [one.with_clues(hand) for one, hand in zip(stated, loaded, strict=True)]
        lineups = line_ups.read(rules, people, settings, stated, resumes)
        self._group(lineups.faults)
        return lineups

    def _by_person(
        self, seating: Seating, by_seat: Callable[[Any], Mapping[Seat, T]], given: Any, *path: str
    ) -> dict[Person, T] | None:
        if given is None or not seating.people:
            return None
        try:
            entries = by_seat(given)
        except Unreadable as error:
            self._add_faults(error.faults, *path)
            return None
        return {seating.people[seat]: entries[seat] for seat in sorted(entries)}

    def _hands(
        self, seatings: Sequence[Seating], loaded: Sequence[Mapping[str, Any] | None]
    ) -> tuple[SeatedHand, ...]:
        seated, dealer_named = [], False
        fault_limit = len(self.faults) + limits.FAULTS_REPORTED
        for index, (fields, seating) in enumerate(zip(loaded, seatings, strict=True)):
            faults = self.hand_faults.get(index, [])
            if fields is not None:
                bad_dealer = any(problem.path == ("dealer",) for problem in faults)
                dealer_named = dealer_named or fields.get("dealer") is not None or bad_dealer
                hand, faults = hands.check(fields, faults, seating, dealer_named)
                if seating.line_up:
                    seated.append(SeatedHand(seating.line_up, hand))
            self._add_faults(faults, "hands", index)
            if len(self.faults) >= fault_limit:
                break
        return tuple(seated)


class _Seatings:
    """Makes each line-up's `Seating`, and collects faults in the options for its player count."""

    def __init__(self, people: People, rules: type[Game] | None, settings: Settings) -> None:
        self.people, self.rules, self.settings = people, rules, settings
        self.faults: list[Fault] = []
        self._last: Seating | None = None

    def of(self, line_up: LineUp | None) -> Seating:
        if self._last is None or self._last.line_up != line_up:
            self._last = Seating(self.people, self.rules, self._game(line_up), line_up)
        return self._last

    def _game(self, line_up: LineUp | None) -> Game | None:
        if self.rules is None or line_up is None:
            return None
        game = set_up(self.rules, line_up.seats, self.settings)
        for objection in game.option_objections() if self.settings else ():
            problem = Fault(objection.code, objection.params, ("options", objection.field))
            if problem not in self.faults:
                self.faults.append(problem)
        return game


def _drop_under_unknown_names(faults: Sequence[Fault]) -> list[Fault]:
    """Drop the faults in any value that is written under an unknown player's name."""
    unknown_paths = {error.path for error in faults if error.code == "unknown_player"}

    def hidden(path: Path) -> bool:
        return any(path[:depth] in unknown_paths for depth in range(1, len(path) + 1))

    return [error for error in faults if error.code == "unknown_player" or not hidden(error.path)]


def _trim_path(data: Any, path: Path) -> Path:
    """Cut a path where it reaches a string, because a JSON Pointer can't point inside one."""
    for depth, step in enumerate(path):
        if isinstance(data, str):
            return path[:depth]
        data = data.get(step) if isinstance(data, dict) else data[step]
    return path
