"""Build a record's plain data from the statements of a log or a sheet, noting their places."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from languages.vocabulary import ALL_PASSED, NO, PASS, TICKED
from notation.places import Place
from notation.statements import phrases
from notation.statements.comings import Comings
from notation.statements.keywords import EMPTY, FIGURES, LISTS, META, OF_RECORD, PILES, PLAYERS
from notation.text import json_text
from referee.facts.notices import SubstituteListed
from referee.record import Path
from referee.rules.game import Game
from referee.table import Finding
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
        self.notices: list[Finding] = []  # of what was assumed in the reading
        self._latecomers: list[Finding] = []
        self._numbers: list[int] = []  # of the hands, as written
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
        all_passed = bool(spoken) and all(spelling.plain(bid) in PASS for bid in spoken)
        return all_passed or "misdeal" in self.last_hand

    def open_hand(self, number: int) -> None:
        last = self.hand_number
        redeal = number == last and self.may_be_redealt
        self.comings.leave_behind(self.last_hand)
        hands = self.data.setdefault("hands", [])
        if len(hands) == limits.HANDS:
            raise self._past_limit(fault("one_too_many", of="hands", most=limits.HANDS))
        self.places["hands", len(hands)] = self._place
        hands.append({})
        self._numbers.append(number)
        if last is None and (number != 1 or "hand" in self.data.get("start", ())):
            self.put(("start", "hand"), number)
        if last is not None and number != last + 1 and not redeal:
            raise Unreadable(fault("out_of_sequence", of="hand", expected=last + 1, found=number))
        if self._closed:
            self._closed = False
            raise Unreadable(fault("hand_after_totals"))

    def drop_unplayed(self) -> None:
        """Forget the last hands if they are rows numbered in advance, and never played."""
        hands = self.data.get("hands", [])
        # Of several rows with only what is known in advance, the first may be about to begin.
        while hands and (not hands[-1] or (hands[1:] and {*hands[-1], *hands[-2]} <= _IN_ADVANCE)):
            hands.pop()
            self._numbers.pop()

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
        if not text:
            return
        if word == "players" and "players" in self.data and self._numbers:
            self._change_table(text)
        elif word == "first_hand":
            self.put(("start", "hand"), spelling.number(text))
        elif word in OF_RECORD:
            self._of_record(word, name, text)
        else:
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
        self.cast, self.comings = phrases.Cast(names), Comings(names)

    def _change_table(self, text: str) -> None:
        if not phrases.is_nothing(text):
            self.put((*self.hand, "players"), names := phrases.players(text))
            for name in self.comings.sit_down(names):
                self._enrol(name)

    def _substitute(self, text: str) -> None:
        if "players" not in self.data:
            raise Unreadable(fault("players_not_named"))
        for new, old in self.cast.substitutions(text):
            before, path = self.comings.now, (*self.hand, "players")
            if self.comings.substitute(spelling.name(new), old) and self._numbers[1:]:
                self._latecomers.append(Finding(SubstituteListed(spelling.name(new)), path))
            self._enrol(new)
            if self.comings.now is not before:
                self.last_hand["players"] = self.comings.now
                self.places.setdefault(path, self._place)

    def _enrol(self, name: str) -> None:
        if not self.cast.has(name):
            self.add(("players",), name)
            self.cast = phrases.Cast(self.data["players"])

    def sit_out(self, hand: Path, names: list[str]) -> None:
        path = (*hand, "out")
        for name in names:
            if spelling.name_key(name) not in map(spelling.name_key, self.get(path) or ()):
                self.add(path, name)

    def _of_hand(self, path: Path, word: str, name: str | None, text: str) -> None:
        nothing = text == "-" or (phrases.is_nothing(text) and not self.cast.has(text))
        if word in FIGURES:
            self._figures(path, name, text)
        elif word in PILES and (name is not None or not nothing):
            self._piles(path, name, "" if nothing else text)
        elif word == "out":
            self.sit_out(path[:-1], [] if nothing else self.cast.names(text))
        elif word in PLAYERS:
            self.put(path, [] if nothing else self.cast.names(text))
        elif nothing:
            return
        elif word == "substitute":
            self._substitute(text)
        elif word == "misdeal":
            if (mark := spelling.plain(text)) not in NO:
                self.put(path, "yes" if mark in TICKED or mark == word else text)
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
                self.notices += self._latecomers  # as they could have been playing
