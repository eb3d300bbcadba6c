"""Write a `Record` as a table log that reads back as the same record."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from referee.record import Hand, Move, Record
from schemas import json_writer
from schemas.draft import EMPTY, FIGURES, META, PILES
from schemas.phrases import quoted, quoted_label, quoted_name, quoted_reason


def write(record: Record) -> str:
    data = json_writer.write(record)
    lines = [f"Game: {record.game.name}", *_meta(record.meta)]
    lines.append(f"Players: {_names(record.players)}")
    if "options" in data:
        settings = (f"{name} {words(value)}" for name, value in data["options"].items())
        lines.append(f"Options: {', '.join(settings)}")
    if record.start_totals is not None:
        lines.append(f"Start: {_figures(data['start']['totals'])}")
    for index, hand in enumerate(record.hands):
        lines += ["", f"Hand {record.first_hand + index}", *_meta(hand.meta)]
        for field, value in data["hands"][index].items():
            lines += _plays(record, hand) if field in ("moves", "tricks") else _lines(field, value)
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


def _lines(field: str, value: Any) -> list[str]:
    label = field.title()
    if field in PILES and value:
        return [f"{label} {quoted_name(name)}: {cards or '-'}" for name, cards in value.items()]
    if field in FIGURES or field in PILES:
        return [f"{label}: {_figures(value)}"]
    if field in ("dealer", "leader", "bidder", "partners"):
        return [f"{label}: {_names(value if field == 'partners' else [value])}"]
    if field == "adjustments":
        return [f"Adjustment: {_adjustment(**one)}" for one in value]
    return [] if field == "meta" else [f"{label}: {words(value) or EMPTY}"]


def _adjustment(player: str, points: int, reason: str | None = None) -> str:
    # Unquoted, "Team 2 5" could be 5 for Team 2 or 2 for Team.
    name = quoted(player) if " " in player else quoted_name(player)
    return f"{name} {points}" + ("" if reason is None else f", {quoted_reason(reason)}")


def _plays(record: Record, hand: Hand) -> Iterator[str]:
    if hand.tricks:
        for place, trick in enumerate(hand.tricks):
            text = _moves(trick, record.players)
            yield f"{place + 1}. " + (f"[{text}]" if place in hand.columns else text or "-")
        return
    in_turns = "tricks" not in record.game.fields
    size = 2 if in_turns else len(record.game.playing(0))
    for count, start in enumerate(range(0, len(hand.moves), size), 1):
        label = f"{count}." if in_turns else "Moves:"
        yield f"{label} {_moves(hand.moves[start : start + size], record.players)}"


def _moves(moves: Sequence[Move], names: Sequence[str]) -> str:
    text = ""
    for move in moves:
        named = "" if move.player is None else f", {quoted_name(names[move.player])}:"
        text += f"{named} {json_writer.short_form(move)}"
    return text.lstrip(", ")
