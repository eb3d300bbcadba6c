"""Write a record as a log, by way of its plain data."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from languages.choosing import ENGLISH
from languages.sentences import Language
from notation.places import Place, Source
from notation.statements import waivers
from notation.statements.keywords import EMPTY, FIGURES, IDS, META, PILES, PLAYER, PLAYERS, label_of
from notation.statements.phrases import (
    quoted,
    quoted_label,
    quoted_name,
    quoted_reason,
    quoted_speaker,
)
from referee.games import played_in
from referee.match import numbered
from referee.record import Path, Record
from referee.rules.game import Game
from schemas.record import writer as json_writer


class _Line(NamedTuple):
    path: Path  # of the part of the record that it says
    text: str
    moves: range = range(0)  # that it has of that list


def write(record: Record, language: Language = ENGLISH) -> str:
    return as_source(record).text


def as_source(record: Record, language: Language = ENGLISH) -> Source:
    """The log, with the line of each part of the record."""
    data = json_writer.write(record)
    lines = list(_all_lines(record, data))
    places: dict[Path, Place] = {(): Place(1)}
    for number, (path, _, moves) in enumerate(lines, 1):
        for depth in range(len(path)):
            places.setdefault(path[: depth + 1], Place(number))
        for move in moves:
            places[*path, move] = Place(number)
    return Source("json", data, "".join(f"{line.text}\n" for line in lines), places)


def _all_lines(record: Record, data: Mapping[str, Any]) -> Iterator[_Line]:
    opening, start, gap = played_in(record), data.get("start", {}), _Line((), "")
    yield _Line(("game",), f"Game: {record.variant or opening.name}")
    yield from (_Line(("meta",), text) for text in _meta(data.get("meta")))
    yield _Line(("players",), f"Players: {_names(data['players'])}")
    if "ids" in data:
        yield _Line(("ids",), f"{IDS}: {quoted(data['ids'])}")
    if "options" in data:
        yield _Line(("options",), f"Options: {options(data['options'])}")
    if "totals" in start:
        yield _Line(("start", "totals"), f"Start: {_figures(start['totals'])}")
    if "hand" in start and not record.hands:
        yield _Line(("start", "hand"), f"First hand: {start['hand']}")
    for index, (number, game, _) in enumerate(numbered(record, opening)):
        at, hand = ("hands", index), data["hands"][index]
        yield from (gap, _Line(at, f"Hand {number}"))
        yield from (_Line((*at, "meta"), text) for text in _meta(hand.get("meta")))
        for field, value in hand.items():
            yield from _lines(game, (*at, field), field, value)
    if "claimed" in data:
        yield from (gap, _Line(("claimed",), f"Totals: {_figures(data['claimed'])}"))


def _names(names: Sequence[str]) -> str:
    return ", ".join(map(quoted_name, names)) or "-"


def _figures(figures: Mapping[str, int]) -> str:
    return ", ".join(f"{quoted_name(name)} {figure}" for name, figure in figures.items()) or EMPTY


def options(settings: Mapping[str, Any]) -> str:
    return ", ".join(f"{name} {_words(value) or 'none'}" for name, value in settings.items())


def _words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, list):
        return str(value)
    words = [*map(str, value)]
    return (", " if any(" " in word for word in words) else " ").join(words)


def _meta(meta: Mapping[str, Any] | None) -> Iterator[str]:
    rest = {}
    for key, value in (meta or {}).items():
        if key in META and isinstance(value, str):
            yield f"{key.title()}: {quoted_label(value)}"
        else:
            rest[key] = value
    if rest or meta == {}:
        yield f"Meta: {quoted(rest)}"


def _lines(game: Game, path: Path, field: str, value: Any) -> Iterator[_Line]:
    label = label_of(field)
    if field == "tricks":
        for index, trick in enumerate(value):
            yield _Line((*path, index), f"{index + 1}. {_trick(trick)}")
    elif field == "moves":
        yield from _rounds(game, path, _listed(value))
    elif field in PILES and value:
        for name, cards in value.items():
            yield _Line((*path, name), f"{label} {quoted_name(name)}: {cards or '-'}")
    elif field == "adjustments":
        for index, one in enumerate(value):
            yield _Line((*path, index), f"Adjustment: {_adjustment(**one)}")
    elif field == "waived":
        for index, one in enumerate(value):
            yield _Line((*path, index), f"{label}: {waivers.write(one)}")
    elif field != "meta":
        yield _Line(path, f"{label}: {_on_one_line(field, value)}")


def _on_one_line(field: str, value: Any) -> str:
    if field in FIGURES or field in PILES:
        return _figures(value)
    if field in PLAYER or field in PLAYERS:
        return _names(value if field in PLAYERS else [value])
    return _words([*map(_bid, value)] if field == "bids" else value) or EMPTY


def _bid(bid: Any) -> Any:
    if not isinstance(bid, Mapping):
        return bid
    return f"{quoted_speaker(bid['player'])} {bid['bid']}"


def _adjustment(player: str, points: int, reason: str | None = None) -> str:
    return f"{quoted_speaker(player)} {points}" + (
        "" if reason is None else f", {quoted_reason(reason)}"
    )


def _listed(moves: str | Sequence[Any]) -> Sequence[Any]:
    return moves.split() if isinstance(moves, str) else moves


def _trick(trick: str | Sequence[Any] | Mapping[str, str]) -> str:
    if isinstance(trick, Mapping):
        return f"[{_moves([{'player': name, 'card': card} for name, card in trick.items()])}]"
    return _moves(_listed(trick)) or "-"


def _rounds(game: Game, path: Path, moves: Sequence[Any]) -> Iterator[_Line]:
    in_turns = game.round_name == "turn"
    size = game.round_size
    for count, start in enumerate(range(0, len(moves), size), 1):
        label, end = f"{count}." if in_turns else "Moves:", start + size
        yield _Line(path, f"{label} {_moves(moves[start:end])}", range(start, end))


def _moves(moves: Sequence[str | Mapping[str, str]]) -> str:
    text = ""
    for move in moves:
        if isinstance(move, str):
            text += f" {move}"
        else:
            cards = "x".join([move["card"], *move.get("takes", "").split()])
            declared = f"={move['as']}" if "as" in move else ""
            text += f", {quoted_name(move['player'])}: {cards}{declared}"
    return text.lstrip(", ")
