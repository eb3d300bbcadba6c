"""Write the plain data of a record, as `schemas` writes it, as a log that says the same."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from notation.statements.keywords import EMPTY, FIGURES, META, PILES, PLAYER, PLAYERS
from notation.statements.phrases import quoted, quoted_label, quoted_name, quoted_reason
from referee.games import GAMES, set_up
from referee.rules.game import Game


def write(data: Mapping[str, Any]) -> str:
    game, start = set_up(GAMES[data["game"]], len(data["players"]), {}), data.get("start", {})
    lines = [f"Game: {game.name}", *_meta(data.get("meta"))]
    lines.append(f"Players: {_names(data['players'])}")
    if "options" in data:
        settings = (f"{name} {words(value)}" for name, value in data["options"].items())
        lines.append(f"Options: {', '.join(settings)}")
    if "totals" in start:
        lines.append(f"Start: {_figures(start['totals'])}")
    for number, hand in enumerate(data["hands"], start.get("hand", 1)):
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


def words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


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
    label = field.title()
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
    return [] if field == "meta" else [f"{label}: {words(value) or EMPTY}"]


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
