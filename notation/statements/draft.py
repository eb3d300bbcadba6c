"""A record's plain data while a log or a sheet is being read, with the place of each part."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from notation.places import Assumption, Place
from notation.statements import phrases
from notation.statements.substitutions import Substitutions
from referee.cards import NO_TRUMPS
from referee.facts import Notice
from referee.record import Path
from referee.rules.game import Game
from schemas import limits, spelling
from schemas.problems import Fault, Refusal, Unreadable, fault, sample, shorten

_KNOWN_IN_ADVANCE = {"dealer", "trump", "out"}  # may be filled in before a hand is played


def _contradiction(path: Path, line: int, earlier: Any) -> Fault:
    parent = path[-2] if path[1:] and isinstance(path[-2], str) else None
    shown = ", ".join(map(str, earlier)) if isinstance(earlier, list) else earlier
    key = shorten(str(path[-1]))
    return fault("said_differently", line=line, key=key, of=parent, earlier=sample(shown))


class Draft:
    def __init__(self) -> None:
        self.data: dict[str, Any] = {}
        self.places: dict[Path, Place] = {(): Place(1)}
        self.faults: list[Fault] = []
        self.names = phrases.PlayerNames()
        self.substitutions = Substitutions()
        self.notices: list[Assumption] = []
        self.latecomers: list[Assumption] = []  # listed players who first appear as substitutes
        self.maybe_no_trumps: dict[int, Place] = {}  # each "Trump: none", by the hand's index
        self.figures: str | None = None  # one of defaults.FIGURES, if the sheet states it
        self.has_running_totals = False  # whether the figures were read that way
        self._hand_numbers: list[int] = []  # as written
        self.place = Place(1)
        self.closed = False  # whether the final totals have been read

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Give `place` to all that is added within the block, and collect any faults there."""
        self.place = place
        try:
            yield
        except Unreadable as error:
            self.faults += [problem.on(*place) for problem in error.faults]
            if len(self.faults) >= limits.FAULTS_REPORTED:
                raise Refusal("bad_syntax", *self.faults) from None

    def add_notice(self, fact: Notice, place: Place, hand: int | None = None) -> None:
        self.notices.append(Assumption(fact, place, hand))

    def game_or_default(self, default: type[Game] | None) -> type[Game] | None:
        """The game named so far, or else `default`. Validation reports an unknown game."""
        try:
            return spelling.game(self.data.get("game"))
        except Unreadable:
            return default

    @property
    def hand_number(self) -> int | None:
        return self._hand_numbers[-1] if self._hand_numbers else None

    @property
    def hand(self) -> Path:
        """The path of the current hand. Opens the first, as a lone hand needs no heading."""
        if self.hand_number is None:
            self.open_hand(self.data.get("start", {}).get("hand", 1))
        return ("hands", len(self.data["hands"]) - 1)

    @property
    def last_hand(self) -> dict[str, Any]:
        return self.data["hands"][-1] if self._hand_numbers else {}

    @property
    def may_be_redealt(self) -> bool:
        """Whether the current hand was thrown in, so that the next hand may reuse its number."""
        bids = self.last_hand.get("bids", ())
        entries = spelling.words(bids) if isinstance(bids, str) else bids
        calls = [bid if isinstance(bid, str) else bid["bid"] for bid in entries]
        all_passed = bool(calls) and all(spelling.plain(bid) in spelling.PASS for bid in calls)
        return all_passed or "misdeal" in self.last_hand

    def open_hand(self, number: int) -> None:
        last = self.hand_number
        redeal = number == last and self.may_be_redealt
        self.substitutions.note_present(self.last_hand)
        if self.closed:
            self._make_subtotal()
        hands = self.data.setdefault("hands", [])
        if len(hands) == limits.HANDS:
            raise self._too_large(fault("one_too_many", of="hands", most=limits.HANDS))
        self.places["hands", len(hands)] = self.place
        hands.append({})
        self._hand_numbers.append(number)
        if last is None and (number != 1 or "hand" in self.data.get("start", ())):
            self.put(("start", "hand"), number)
        if last is not None and number != last + 1 and not redeal:
            raise Unreadable(fault("out_of_sequence", of="hand", expected=last + 1, found=number))

    def _make_subtotal(self) -> None:
        """Turn the totals into a subtotal, since another hand follows them."""
        self.closed, saved_place = False, self.place
        for name, figure in self.data.pop("claimed", {}).items():
            with self.at(self.places.pop(("claimed", name))):
                self.put((*self.hand, "subtotal", name), figure)
        self.places.pop(("claimed",), None)
        self.place = saved_place

    def drop_unplayed(self) -> None:
        """Drop any hands at the end that are rows numbered in advance and never played."""
        while self._hand_numbers and self._last_is_unplayed():
            self.drop_last()

    def drop_last(self) -> None:
        """Drop the last hand. Its subtotal and adjustments go to the hand before it."""
        path, dropped = self.hand, self.data["hands"].pop()
        self._hand_numbers.pop()
        if not self._hand_numbers:
            return
        saved_place, has_subtotal = self.place, "subtotal" in self.last_hand
        for name, figure in () if has_subtotal else dropped.get("subtotal", {}).items():
            self.place = self.places[*path, "subtotal", name]
            self.put((*self.hand, "subtotal", name), figure)
        for index, adjustment in enumerate(dropped.get("adjustments", ())):
            self.place = self.places[*path, "adjustments", index]
            self.add((*self.hand, "adjustments"), adjustment)
        self.place = saved_place

    def _last_is_unplayed(self) -> bool:
        has_totals = "claimed" in self.data and len(self._hand_numbers) > 1
        below = {"subtotal", "adjustments"} if has_totals else {"subtotal"}  # from later rows
        *earlier, last = (hand.keys() - below for hand in self.data["hands"][-2:])
        if not last or not last <= _KNOWN_IN_ADVANCE:
            return not last
        # Among rows that hold only what is known in advance, keep the first, as that hand may be
        # about to begin.
        return has_totals or (bool(earlier) and earlier[0] <= _KNOWN_IN_ADVANCE)

    def get(self, path: Path) -> Any:
        """The value at `path`, or None. Creates any missing parent objects."""
        return self._parent(path).get(path[-1])

    def _parent(self, path: Path) -> Any:
        node: Any = self.data
        for depth, step in enumerate(path[:-1], 1):
            node = node[step] if isinstance(step, int) else node.setdefault(step, {})
            self.places.setdefault(path[:depth], self.place)
        return node

    def put(self, path: Path, value: Any) -> None:
        """Set a value. It may be repeated, as when a column is filled down, but not changed."""
        earlier = self._parent(path).setdefault(path[-1], value)
        line = self.places.setdefault(path, self.place).line
        texts = isinstance(earlier, str) and isinstance(value, str)
        if earlier != value and not (texts and spelling.plain(earlier) == spelling.plain(value)):
            raise Unreadable(_contradiction(path, line, earlier))

    def add(self, path: Path, value: Any) -> None:
        entries = self._parent(path).setdefault(path[-1], [])
        if len(entries) == limits.MOVES:
            raise self._too_large(fault("one_too_many", of=path[-1], most=limits.MOVES))
        self.places.setdefault(path, self.place)
        self.places[*path, len(entries)] = self.place
        entries.append(value)

    def check_length(self, text: str) -> None:
        if len(text) > limits.STATEMENT_LENGTH:
            raise self._too_large(fault("line_too_long", most=limits.STATEMENT_LENGTH))

    def _too_large(self, problem: Fault) -> Refusal:
        return Refusal("too_large", problem.on(*self.place))

    def finish(self, game: type[Game] | None, options: Mapping[str, Any]) -> None:
        """Drop the blank numbered tricks, settle "Trump: none", and set the first players."""
        for hand in self.data.setdefault("hands", []):
            tricks = hand.get("tricks", [])
            while tricks and tricks[-1] is None:
                tricks.pop()
            if tricks:
                hand["tricks"] = [[] if trick is None else trick for trick in tricks]
            else:
                hand.pop("tricks", None)
        if game and "no_trumps" in game.defaults({}):
            self._name_no_trumps(is_allowed=bool(options.get("no_trumps")))
        if self._hand_numbers and self.substitutions.starters != self.data.get("players", []):
            self.data["hands"][0].setdefault("players", self.substitutions.starters)
            if game and len(self.substitutions.starters) + 1 in game.allowed_player_counts(options):
                # The game had room for one more, so warn that a latecomer may have been playing.
                self.notices += self.latecomers

    def _name_no_trumps(self, is_allowed: bool) -> None:
        """Record "Trump: none" as no trumps, if the house rules allow that.

        If they don't, the word counts as a blank, except in a hand with cards. There it is
        recorded anyway, so that the hand's error can name the missing option.
        """
        for index, place in self.maybe_no_trumps.items():
            hand = self.data["hands"][index] if index < len(self.data["hands"]) else None
            if hand is not None and (is_allowed or hand.keys() & {"tricks", "moves"}):
                hand.setdefault("trump", NO_TRUMPS)
                self.places.setdefault(("hands", index, "trump"), place)
