"""Write a record as a log, by way of its plain data."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from notation.statements.keywords import EMPTY, FIGURES, META, PILES, PLAYER, PLAYERS, label_of
from notation.statements.phrases import quoted, quoted_label, quoted_name, quoted_reason
from referee.games import played_in
from referee.match import numbered
from referee.record import Record
from referee.rules.game import Game
from schemas.record import writer as json_writer


def write(record: Record) -> str:
    data, opening = json_writer.write(record), played_in(record)
    start = data.get("start", {})
    lines = [f"Game: {record.variant or opening.name}", *_meta(data.get("meta"))]
    lines.append(f"Players: {_names(data['players'])}")
    if "options" in data:
        lines.append(f"Options: {options(data['options'])}")
    if "totals" in start:
        lines.append(f"Start: {_figures(start['totals'])}")
    if "hand" in start and not record.hands:
        lines.append(f"First hand: {start['hand']}")
    for (number, game, _), hand in zip(numbered(record, opening), data["hands"], strict=True):
        lines += ["", f"Hand {number}", *_meta(hand.get("meta"))]
        for field, value in hand.items():
            lines += _lines(game, field, value)
    if "claimed" in data:
        lines += ["", f"Totals: {_figures(data['claimed'])}"]
    return "\n".join(lines) + "\n"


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


def _lines(game: Game, field: str, value: Any) -> list[str]:
    label = label_of(field)
    if field == "tricks":
        return [f"{count}. {_trick(trick)}" for count, trick in enumerate(value, 1)]
    if field == "moves":
        return list(_rounds(game, _listed(value)))
    if field in PILES and value:
        return [f"{label} {quoted_name(name)}: {cards or '-'}" for name, cards in value.items()]
    if field in FIGURES or field in PILES:
        return [f"{label}: {_figures(value)}"]
    if field in PLAYER or field in PLAYERS:
        return [f"{label}: {_names(value if field in PLAYERS else [value])}"]
    if field == "adjustments":
        return [f"Adjustment: {_adjustment(**one)}" for one in value]
    return [] if field == "meta" else [f"{label}: {_words(value) or EMPTY}"]


def _adjustment(player: str, points: int, reason: str | None = None) -> str:
    # Unquoted, "Team 2 5" could be 5 for Team 2 or 2 for Team.
    name = quoted(player) if " " in player else quoted_name(player)
    return f"{name} {points}" + ("" if reason is None else f", {quoted_reason(reason)}")


def _listed(moves: str | Sequence[Any]) -> Sequence[Any]:
    return moves.split() if isinstance(moves, str) else moves


def _trick(trick: str | Sequence[Any] | Mapping[str, str]) -> str:
    if isinstance(trick, Mapping):
        return f"[{_moves([{'player': name, 'card': card} for name, card in trick.items()])}]"
    return _moves(_listed(trick)) or "-"


def _rounds(game: Game, moves: Sequence[Any]) -> Iterator[str]:
    in_turns = game.round_name == "turn"
    size = 2 if in_turns else len(game.playing(0))
    for count, start in enumerate(range(0, len(moves), size), 1):
        label = f"{count}." if in_turns else "Moves:"
        yield f"{label} {_moves(moves[start : start + size])}"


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
