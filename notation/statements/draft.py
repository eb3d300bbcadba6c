"""Build a record's plain data from the statements of a log or a sheet, noting their places."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from languages.vocabulary import ALL_PASSED
from notation.places import Place
from notation.statements import phrases
from notation.statements.keywords import EMPTY, FIGURES, LISTS, META, OF_RECORD, PILES, PLAYERS
from notation.text import json_text
from referee.record import Path
from schemas import limits, spelling
from schemas.problems import Fault, Refusal, Unreadable, brief, fault, sample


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
        self.hand_number: int | None = None
        self._place = Place(1)
        self._closed = False

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """What is said within this stands at `place`, and so does any fault."""
        self._place = place
        try:
            yield
        except Unreadable as error:
            self.faults += [one.on(*place) for one in error.faults]
            if len(self.faults) >= limits.FAULTS_REPORTED:
                raise Refusal("bad_syntax", *self.faults) from None

    @property
    def hand(self) -> Path:
        """The path of the hand being written. A record of one hand needn't announce it."""
        if self.hand_number is None:
            self.open_hand(1)
        return ("hands", len(self.data["hands"]) - 1)

    def open_hand(self, number: int) -> None:
        last, self.hand_number = self.hand_number, number
        if last is None and number != 1:
            self.put(("start", "hand"), number)
        hands = self.data.setdefault("hands", [])
        if len(hands) == limits.HANDS:
            raise self._past_limit(fault("one_too_many", of="hands", most=limits.HANDS))
        self.places["hands", len(hands)] = self._place
        hands.append({})
        if last is not None and number != last + 1:
            raise Unreadable(fault("out_of_sequence", of="hand", expected=last + 1, found=number))
        if self._closed:
            self._closed = False
            raise Unreadable(fault("hand_after_totals"))

    def drop_unplayed(self) -> None:
        """Forget the last hands if they are rows numbered in advance, and never played."""
        hands = self.data.get("hands", [])
        # Of several rows with only a dealer or trumps, the first may be a hand about to begin.
        while hands and (
            not hands[-1] or (hands[1:] and {*hands[-1], *hands[-2]} <= {"dealer", "trump"})
        ):
            hands.pop()
            self.hand_number = (self.hand_number or 1) - 1 if hands else None

    def get(self, path: Path) -> Any:
        """What is at `path` so far. The objects on the way there are made if need be."""
        return self._parent(path).get(path[-1])

    def _parent(self, path: Path) -> Any:
        node: Any = self.data
        for depth, step in enumerate(path[:-1], 1):
            node = node[step] if isinstance(step, int) else node.setdefault(step, {})
            self.places.setdefault(path[:depth], self._place)
        return node

    def put(self, path: Path, value: Any) -> None:
        """Saying a thing again is fine, as when a column is filled down. Changing it isn't."""
        earlier = self._parent(path).setdefault(path[-1], value)
        line = self.places.setdefault(path, self._place).line
        texts = isinstance(earlier, str) and isinstance(value, str)
        if earlier != value and not (texts and spelling.plain(earlier) == spelling.plain(value)):
            raise Unreadable(_said_differently(path, line, earlier))

    def add(self, path: Path, value: Any) -> None:
        entries = self._parent(path).setdefault(path[-1], [])
        if len(entries) == limits.MOVES:
            raise self._past_limit(fault("one_too_many", of=path[-1], most=limits.MOVES))
        self.places.setdefault(path, self._place)
        self.places[*path, len(entries)] = self._place
        entries.append(value)

    def check_length(self, text: str) -> None:
        if len(text) > limits.STATEMENT_LENGTH:
            raise self._past_limit(fault("line_too_long", most=limits.STATEMENT_LENGTH))

    def _past_limit(self, found: Fault) -> Refusal:
        return Refusal("too_large", found.on(*self._place))

    def say(self, word: str, name: str | None, text: str) -> None:
        """One statement, such as "Deal Anna: QS 7S". One left blank says nothing."""
        text = text.strip()
        if word in META or word == "meta":
            self._meta(word, name, text)
            return
        self.check_length(text)
        if text and word in OF_RECORD:
            self._of_record(word, name, text)
        elif text:
            self._of_hand((*self.hand, word), word, name, text)

    def _of_record(self, word: str, name: str | None, text: str) -> None:
        if word == "totals":
            self._closed = self.hand_number is not None
            self._figures(("claimed",), name, text)
        elif word == "start":
            self._figures(("start", "totals"), name, text)
        elif word == "options":
            for option, value in [] if phrases.is_nothing(text) else phrases.options(text):
                self.put(("options", option), value)
        elif word == "players":
            self.seat(phrases.players(text))
        else:
            self.put((word,), text)

    def seat(self, names: list[str]) -> None:
        self.put(("players",), names)
        self.cast = phrases.Cast(names)

    def _of_hand(self, path: Path, word: str, name: str | None, text: str) -> None:
        nothing = text == "-" or (phrases.is_nothing(text) and not self.cast.has(text))
        if word in FIGURES:
            self._figures(path, name, text)
        elif word in PILES and (name is not None or not nothing):
            self._piles(path, name, "" if nothing else text)
        elif word in PLAYERS:
            self.put(path, [] if nothing else self.cast.names(text))
        elif nothing:
            return
        elif word == "moves":
            for move in self.moves(text):
                self.add(path, move)
        elif word == "adjustment":
            for adjustment in self.cast.adjustments(name, text):
                self.add((*path[:-1], "adjustments"), adjustment)
        elif (
            word in ("bid", "bidder")
            and spelling.plain(text) in ALL_PASSED
            and not self.cast.has(text)
        ):
            self.put((*path[:-1], "bids"), ["pass"] * len(self.data.get("players", ())))
        elif word in LISTS:
            self.put(path, "" if text == EMPTY else text)
        else:
            self.put(path, phrases.unquoted(text))

    def _figures(self, path: Path, name: str | None, text: str) -> None:
        if phrases.is_nothing(text):
            return
        if name is not None:
            self.put((*path, name), text)
        elif text == EMPTY:
            self.put(path, {})
        else:
            for player, figure in phrases.figures(text):
                self.put((*path, player), figure)

    def _piles(self, path: Path, name: str | None, text: str) -> None:
        if name is not None or text == EMPTY:
            self.put(path if name is None else (*path, name), {} if name is None else text)
            return
        piles: dict[str, list[str]] = {}
        for label, cards in self.cast.labelled(text):
            owner, rest = (label, " ".join(cards))
            if label is None:
                owner, rest = self.cast.opening_name(rest)
            if (name := owner or name) is None:
                raise Unreadable(fault("pile_needs_name", field=path[-1]))
            piles.setdefault(name, []).append(rest)
        for player, parts in piles.items():
            self.put((*path, player), " ".join(parts))

    def moves(self, text: str) -> list[Any]:
        """A name says who played the card after it."""
        moves: list[Any] = []
        for name, cards in self.cast.labelled(text):
            if name is not None and not cards:
                raise Unreadable(fault("name_needs_card", name=sample(name)))
            moves += cards if name is None else [{"player": name, "card": cards[0]}, *cards[1:]]
        return moves

    def _meta(self, word: str, name: str | None, text: str) -> None:
        path = (*(() if self.hand_number is None else self.hand), "meta")
        if not text:
            return
        if word == "meta" and name is None:
            try:
                entries = json_text.parse(text.encode())
            except Refusal as refusal:
                raise Unreadable(refusal.faults[0]) from None
            if not isinstance(entries, dict):
                raise Unreadable(fault("not_meta"))
            self.get((*path, ""))
            for key, value in entries.items():
                self.put((*path, key), value)
        elif word in ("note", "notes") and isinstance(earlier := self.get((*path, word)), str):
            self._parent((*path, word))[word] = f"{earlier}\n{phrases.unquoted(text)}"
        else:
            self.put((*path, word if name is None else name), phrases.unquoted(text))

    def finish(self) -> None:
        """Drop the numbered lines of a blank that were never filled in."""
        for hand in self.data.get("hands", ()):
            tricks = hand.get("tricks", [])
            while tricks and tricks[-1] is None:
                tricks.pop()
            if tricks:
                hand["tricks"] = [[] if trick is None else trick for trick in tricks]
            else:
                hand.pop("tricks", None)
