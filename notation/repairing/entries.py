"""Build a repaired trick or list of moves as plain data, reusing the file's own entries."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from notation.repairing import respelling
from referee.record import Move, People
from schemas import spelling

Entry: TypeAlias = str | dict[str, Any]  # a move as written: "7hx3s", or an object with a `card`
Row: TypeAlias = list[Entry] | dict[str, Entry]  # in order of play, or by player
Moves: TypeAlias = Sequence[Move]

_DECLARATION = re.compile(r"\s*[=＝].*")


def player_of(entry: Entry) -> str | None:
    return entry.get("player") if isinstance(entry, dict) else None


def cards_of(entry: Entry) -> str:
    return entry["card"] if isinstance(entry, dict) else entry


def index_of_added(old: Sequence[object], new: Sequence[object]) -> int:
    """The index of the one item that `new` has and `old` lacks."""
    return next((index for index, item in enumerate(old) if item != new[index]), len(old))


def repaired_row(row: Row, old: Moves, new: Moves, people: People) -> Row:
    if isinstance(row, list):
        return _repair_list(row, old, new, people)
    keys = {spelling.name_key(name): name for name in row}

    def column(move: Move) -> str:
        person = people[move.player or 0]
        return keys.get(spelling.name_key(person), person)

    def unnamed(moves: Moves) -> list[Move]:
        return [replace(move, player=None) for move in moves]

    if len(new) > len(old):
        (added,) = [move for move in new if move not in old]
        return row | {column(added): _spell_move(added, [row[column(move)] for move in old])}
    entries = _repair_list([row[column(move)] for move in old], unnamed(old), unnamed(new), people)
    return row | dict(zip(map(column, new), entries, strict=True))


def _repair_list(row: list[Entry], old: Moves, new: Moves, people: People) -> list[Entry]:
    """Edit the entries to match `new`. A card that only changes position keeps its spelling."""
    if len(new) > len(old):
        position = index_of_added(old, new)
        card, seat = _spell_move(new[position], row), new[position].player
        added: Entry = card if seat is None else {"player": people[seat], "card": card}
        return [*row[:position], added, *row[position:]]
    changed = [index for index, move in enumerate(old) if move != new[index]]
    entries, unused = list(row), list(changed)
    for index in changed:
        cards = replace(new[index], player=None)
        source = next((n for n in unused if replace(old[n], player=None) == cards), None)
        if source is None:
            entries[index] = _with_cards(row[index], old[index], new[index], _written_cards(row))
            continue
        unused.remove(source)
        keeps_name, player = old[source].player == new[index].player, player_of(row[index])
        entries[index] = row[source] if keeps_name else _with_player(row[source], player)
    return entries


def _written_cards(row: Sequence[Entry]) -> list[str]:
    return respelling.cards_in(" ".join(map(cards_of, row)))


def _spell_move(move: Move, neighbours: Sequence[Entry]) -> str:
    examples = _written_cards(neighbours)
    return "x".join(respelling.spell_like(card, examples) for card in (move.card, *move.takes))


def _with_player(entry: Entry, name: str | None) -> Entry:
    fields = entry if isinstance(entry, dict) else {"card": entry}
    fields = {key: value for key, value in (fields | {"player": name}).items() if value is not None}
    return fields if len(fields) > 1 else cards_of(entry)


def _with_cards(entry: Entry, old: Move, new: Move, neighbours: Sequence[str]) -> Entry:
    fields: dict[str, Any] = dict(entry) if isinstance(entry, dict) else {"card": entry}
    if old.card != new.card:
        fields["card"] = respelling.replace_card(fields["card"], old.card, new.card, neighbours)
    if old.declared and not new.declared:
        fields["card"] = _DECLARATION.sub("", fields["card"])
        fields.pop("as", None)
    if not old.takes:
        examples = [*respelling.cards_in(fields["card"]), *neighbours]
        fields["card"] += "".join(f"x{respelling.spell_like(card, examples)}" for card in new.takes)
    for old_card, new_card in zip(old.takes, new.takes, strict=False):
        key = "takes" if fields.get("takes") else "card"
        if old_card != new_card and isinstance(fields[key], list):
            fields[key] = [
                respelling.replace_card(taken, old_card, new_card, neighbours)
                for taken in fields[key]
            ]
        elif old_card != new_card:
            fields[key] = respelling.replace_card(
                fields[key], old_card, new_card, neighbours, last=True
            )
    return fields if isinstance(entry, dict) else fields["card"]
