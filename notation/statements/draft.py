"""A record's plain data as a log or a sheet builds it up, with the place of each part."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from notation.places import Assumption, Place
from notation.statements import phrases
from notation.statements.substitutions import Comings
from referee.facts import Notice
from referee.record import Path
from referee.rules.game import Game
from schemas import limits, spelling
from schemas.problems import Fault, Refusal, Unreadable, brief, fault, sample

_IN_ADVANCE = {"dealer", "trump", "out"}


def _said_differently(path: Path, line: int, earlier: Any) -> Fault:
    of = path[-2] if path[1:] and isinstance(path[-2], str) else None
    said = ", ".join(map(str, earlier)) if isinstance(earlier, list) else earlier
    return fault(
        "said_differently", line=line, key=brief(str(path[-1])), of=of, earlier=sample(said)
    )


class Draft:
    def __init__(self) -> None:
        self.data: dict[str, Any] = {}
        self.places: dict[Path, Place] = {(): Place(1)}
        self.faults: list[Fault] = []
        self.cast = phrases.Cast()
        self.comings = Comings()
        self.notices: list[Assumption] = []
        self.latecomers: list[Assumption] = []
        self.figures: str | None = None  # what a sheet says that its figures are
        self._numbers: list[int] = []  # of the hands, as written
        self.place = Place(1)
        self.closed = False  # by the final totals

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """What is said within this stands at `place`, and so does any fault."""
        self.place = place
        try:
            yield
        except Unreadable as error:
            self.faults += [one.on(*place) for one in error.faults]
            if len(self.faults) >= limits.FAULTS_REPORTED:
                raise Refusal("bad_syntax", *self.faults) from None

    def note(self, fact: Notice, place: Place, hand: int | None = None) -> None:
        self.notices.append(Assumption(fact, place, hand))

    def game_or(self, default: type[Game] | None) -> type[Game] | None:
        """The game that is named so far, if there is such a game. Validation reports any other."""
        try:
            return spelling.game(self.data.get("game"))
        except Unreadable:
            return default

    @property
    def hand_number(self) -> int | None:
        return self._numbers[-1] if self._numbers else None

    @property
    def hand(self) -> Path:
        """The path of the hand being written. A record of one hand needn't announce it."""
        if self.hand_number is None:
            self.open_hand(self.data.get("start", {}).get("hand", 1))
        return ("hands", len(self.data["hands"]) - 1)

    @property
    def last_hand(self) -> dict[str, Any]:
        return self.data["hands"][-1] if self._numbers else {}

    @property
    def may_be_redealt(self) -> bool:
        """Whether the hand was thrown in, so that the next may have its number."""
        bids = self.last_hand.get("bids", ())
        spoken = spelling.words(bids) if isinstance(bids, str) else bids
        said = [bid if isinstance(bid, str) else bid["bid"] for bid in spoken]
        all_passed = bool(said) and all(spelling.plain(bid) in spelling.PASS for bid in said)
        return all_passed or "misdeal" in self.last_hand

    def open_hand(self, number: int) -> None:
        last = self.hand_number
        redeal = number == last and self.may_be_redealt
        self.comings.leave_behind(self.last_hand)
        if self.closed:
            self._make_subtotal()
        hands = self.data.setdefault("hands", [])
        if len(hands) == limits.HANDS:
            raise self._past_limit(fault("one_too_many", of="hands", most=limits.HANDS))
        self.places["hands", len(hands)] = self.place
        hands.append({})
        self._numbers.append(number)
        if last is None and (number != 1 or "hand" in self.data.get("start", ())):
            self.put(("start", "hand"), number)
        if last is not None and number != last + 1 and not redeal:
            raise Unreadable(fault("out_of_sequence", of="hand", expected=last + 1, found=number))

    def _make_subtotal(self) -> None:
        """Totals that a hand follows weren't the final ones."""
        self.closed, now = False, self.place
        for name, figure in self.data.pop("claimed", {}).items():
            with self.at(self.places.pop(("claimed", name))):
                self.put((*self.hand, "subtotal", name), figure)
        self.places.pop(("claimed",), None)
        self.place = now

    def drop_unplayed(self) -> None:
        """Forget the last hands if they are rows numbered in advance, and never played."""
        while self._numbers and self._last_is_unplayed():
            self.drop_last()

    def drop_last(self) -> None:
        """Forget the last hand, and keep whatever stood below it."""
        at, dropped = self.hand, self.data["hands"].pop()
        self._numbers.pop()
        if self._numbers:
            self._hand_back(at, dropped)

    def _last_is_unplayed(self) -> bool:
        added_up = "claimed" in self.data and len(self._numbers) > 1
        below = {"subtotal", "adjustments"} if added_up else {"subtotal"}
        *earlier, last = (hand.keys() - below for hand in self.data["hands"][-2:])
        if not last or not last <= _IN_ADVANCE:
            return not last
        # Of the rows with only what is known in advance, the first may be about to begin.
        return added_up or (bool(earlier) and earlier[0] <= _IN_ADVANCE)

    def _hand_back(self, at: Path, dropped: dict[str, Any]) -> None:
        """The rows that stood below an unplayed hand belong to the one before it."""
        now, has_subtotal = self.place, "subtotal" in self.last_hand
        for name, figure in () if has_subtotal else dropped.get("subtotal", {}).items():
            self.place = self.places[*at, "subtotal", name]
            self.put((*self.hand, "subtotal", name), figure)
        for index, adjustment in enumerate(dropped.get("adjustments", ())):
            self.place = self.places[*at, "adjustments", index]
            self.add((*self.hand, "adjustments"), adjustment)
        self.place = now

    def get(self, path: Path) -> Any:
        """What is at `path` so far. The objects on the way there are made if need be."""
        return self._parent(path).get(path[-1])

    def _parent(self, path: Path) -> Any:
        node: Any = self.data
        for depth, step in enumerate(path[:-1], 1):
            node = node[step] if isinstance(step, int) else node.setdefault(step, {})
            self.places.setdefault(path[:depth], self.place)
        return node

    def put(self, path: Path, value: Any) -> None:
        """Saying a thing again is fine, as when a column is filled down. Changing it isn't."""
        earlier = self._parent(path).setdefault(path[-1], value)
        line = self.places.setdefault(path, self.place).line
        texts = isinstance(earlier, str) and isinstance(value, str)
        if earlier != value and not (texts and spelling.plain(earlier) == spelling.plain(value)):
            raise Unreadable(_said_differently(path, line, earlier))

    def add(self, path: Path, value: Any) -> None:
        entries = self._parent(path).setdefault(path[-1], [])
        if len(entries) == limits.MOVES:
            raise self._past_limit(fault("one_too_many", of=path[-1], most=limits.MOVES))
        self.places.setdefault(path, self.place)
        self.places[*path, len(entries)] = self.place
        entries.append(value)

    def check_length(self, text: str) -> None:
        if len(text) > limits.STATEMENT_LENGTH:
            raise self._past_limit(fault("line_too_long", most=limits.STATEMENT_LENGTH))

    def _past_limit(self, found: Fault) -> Refusal:
        return Refusal("too_large", found.on(*self.place))

    def finish(self, game: type[Game] | None) -> None:
        """Drop the numbered lines of a blank that were never filled in, and seat the first hand."""
        for hand in self.data.setdefault("hands", []):
            tricks = hand.get("tricks", [])
            while tricks and tricks[-1] is None:
                tricks.pop()
            if tricks:
                hand["tricks"] = [[] if trick is None else trick for trick in tricks]
            else:
                hand.pop("tricks", None)
        if self._numbers and self.comings.opening != self.data.get("players", []):
            self.data["hands"][0].setdefault("players", self.comings.opening)
            if game and len(self.comings.opening) + 1 in game.player_counts:
                self.notices += self.latecomers  # as they could have been playing
