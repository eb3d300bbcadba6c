"""Write a record as a log, by way of its plain data."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from languages import card_names, keywords
from languages.choosing import ENGLISH
from languages.sentences import Language
from notation.places import Place, Source
from notation.statements import phrases, waivers
from notation.statements.keywords import EMPTY, FIGURES, IDS, META, PILES, PLAYER, PLAYERS
from notation.statements.phrases import quoted, quoted_before_number, quoted_name
from referee.cards import NO_TRUMPS, SUIT_LETTERS
from referee.games import played_in
from referee.match import number_hands
from referee.record import Path, Record
from referee.rules import card_values
from referee.rules.game import Game
from schemas.record import writer as json_writer


class _Line(NamedTuple):
    path: Path  # the part of the record that the line states
    text: str
    moves: range = range(0)  # the indexes of the moves on this line, if `path` is a list of moves


def write(record: Record, language: Language = ENGLISH) -> str:
    return as_source(record, language).text


def as_source(record: Record, language: Language = ENGLISH) -> Source:
    """Write the log, and note the line on which each part of the record is."""
    data = json_writer.write(record)
    lines = list(_Writer(language).all_lines(record, data))
    places: dict[Path, Place] = {(): Place(1)}
    for number, (path, _, moves) in enumerate(lines, 1):
        for depth in range(len(path)):
            places.setdefault(path[: depth + 1], Place(number))
        for move in moves:
            places[*path, move] = Place(number)
    return Source("json", data, "".join(f"{line.text}\n" for line in lines), places)


def options(settings: Mapping[str, Any], language: Language = ENGLISH) -> str:
    nothing = language.word(keywords.NONE)
    stated = (f"{name} {_words(value, language) or nothing}" for name, value in settings.items())
    return ", ".join(stated)


def hand_line(number: int, language: Language) -> str:
    return language.word(keywords.HAND_NUMBER).format(number=number)


class _Writer:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.passed = language.word(card_names.PASS)

    def _statement(self, path: Path, keyword: str, text: str) -> _Line:
        return _Line(path, f"{self.language.keyword_for(keyword)}: {text}")

    def all_lines(self, record: Record, data: Mapping[str, Any]) -> Iterator[_Line]:
        opening, start, gap = played_in(record), data.get("start", {}), _Line((), "")
        yield self._statement(("game",), "game", record.variant or self.language.game(opening.name))
        yield from self._meta(("meta",), data.get("meta"))
        yield self._statement(("players",), "players", _names(data["players"]))
        if "ids" in data:
            yield self._statement(("ids",), IDS, quoted(data["ids"]))
        if "options" in data:
            yield self._statement(("options",), "options", options(data["options"], self.language))
        if "totals" in start:
            yield self._statement(("start", "totals"), "start", _figures(start["totals"]))
        if "hand" in start and not record.hands:
            yield self._statement(("start", "hand"), "first_hand", str(start["hand"]))
        for index, (number, game, _) in enumerate(number_hands(record, opening)):
            path, hand = ("hands", index), data["hands"][index]
            yield from (gap, _Line(path, hand_line(number, self.language)))
            yield from self._meta((*path, "meta"), hand.get("meta"))
            for field, value in hand.items():
                yield from self._field_lines(game, (*path, field), field, value)
        if "hands_played" in data:
            yield self._statement(("hands_played",), "hands_played", str(data["hands_played"]))
        for name, points in data.get("adjusted", {}).items():
            yield self._statement(("adjusted", name), "adjustment", _adjustment(name, points))
        for field in [field for field in ("totals", "claimed") if field in data][:1]:
            yield from (gap, self._statement((field,), "totals", _figures(data[field])))

    def _meta(self, path: Path, meta: Mapping[str, Any] | None) -> Iterator[_Line]:
        rest = {}
        for key, value in (meta or {}).items():
            if key in META and isinstance(value, str):
                yield self._statement(path, key, phrases.quoted_label(value))
            else:
                rest[key] = value
        if rest or meta == {}:
            yield self._statement(path, "meta", quoted(rest))

    def _field_lines(self, game: Game, path: Path, field: str, value: Any) -> Iterator[_Line]:
        if field == "tricks":
            for index, trick in enumerate(value):
                yield _Line((*path, index), f"{index + 1}. {self._trick(trick)}")
        elif field == "moves":
            yield from self._move_lines(game, path, _as_list(value))
        elif field in PILES and value:
            for name, cards in value.items():
                label = f"{self.language.keyword_for(field)} {quoted_name(name)}"
                yield _Line((*path, name), f"{label}: {cards or '-'}")
        elif field == "adjustments":
            for index, adjustment in enumerate(value):
                yield self._statement((*path, index), "adjustment", _adjustment(**adjustment))
        elif field == "waived":
            for index, waiver in enumerate(value):
                yield self._statement((*path, index), field, waivers.write(waiver, self.language))
        elif field != "meta":
            yield self._statement(path, field, self._on_one_line(field, value))

    def _on_one_line(self, field: str, value: Any) -> str:
        if field in FIGURES or field in PILES:
            return _figures(value)
        if field in PLAYER or field in PLAYERS:
            return _names(value if field in PLAYERS else [value])
        if field == "trump" and value == NO_TRUMPS:
            return self.language.word(keywords.NONE)
        if field == "trump" and self.language is not ENGLISH:
            return self.language.word(card_names.SUITS[SUIT_LETTERS.index(value)])
        write_item = {"bids": self._bid, "called": self._call}.get(field)
        return _words([*map(write_item, value)] if write_item else value, self.language) or EMPTY

    def _bid(self, bid: Any) -> Any:
        if isinstance(bid, Mapping):
            return f"{quoted_before_number(bid['player'])} {self._bid(bid['bid'])}"
        return self.passed if bid == "pass" else bid

    def _call(self, call: str) -> str:
        second = card_names.ORDINALS[1]
        return call.replace(second.english, self.language.word(second))

    def _trick(self, trick: str | Sequence[Any] | Mapping[str, str]) -> str:
        if isinstance(trick, Mapping):
            moves = [{"player": name, "card": card} for name, card in trick.items()]
            return f"[{self._moves(moves)}]"
        return self._moves(_as_list(trick)) or "-"

    def _move_lines(self, game: Game, path: Path, moves: Sequence[Any]) -> Iterator[_Line]:
        in_turns, size = game.round_name == "turn", game.round_size
        for count, start in enumerate(range(0, len(moves), size), 1):
            opening = f"{count}." if in_turns else f"{self.language.keyword_for('moves')}:"
            end = start + size
            yield _Line(path, f"{opening} {self._moves(moves[start:end])}", range(start, end))

    def _moves(self, moves: Sequence[str | Mapping[str, str]]) -> str:
        text = ""
        for move in moves:
            if isinstance(move, str):
                card, _, declared = move.partition("=")
                text += f" {card}{self._declaration(declared)}"
            else:
                cards = "x".join([move["card"], *move.get("takes", "").split()])
                text += (
                    f", {quoted_name(move['player'])}: {cards}{self._declaration(move.get('as'))}"
                )
        return text.lstrip(", ")

    def _declaration(self, word: str | None) -> str:
        if not word or self.language is ENGLISH:
            return f"={word}" if word else ""
        known = (card_names.TRUMP, *card_names.SUITS)
        terms = (term for term in known if term.english.removesuffix("s") == word)
        return f"={next(map(self.language.word, terms), word)}"


def _names(names: Sequence[str]) -> str:
    return ", ".join(map(quoted_name, names)) or "-"


def _figures(figures: Mapping[str, int]) -> str:
    return ", ".join(f"{quoted_name(name)} {figure}" for name, figure in figures.items()) or EMPTY


def _words(value: Any, language: Language) -> str:
    if isinstance(value, bool):
        return language.flag(value)
    if isinstance(value, dict):
        return card_values.as_text(value)
    if not isinstance(value, list):
        return str(value)
    words = [*map(str, value)]
    return (", " if any(" " in word for word in words) else " ").join(words)


def _adjustment(player: str, points: int, reason: str | None = None) -> str:
    text = f"{quoted_before_number(player)} {points}"
    return text if reason is None else f"{text}, {phrases.quoted_reason(reason)}"


def _as_list(moves: str | Sequence[Any]) -> Sequence[Any]:
    return moves.split() if isinstance(moves, str) else moves
