"""A mended trick or list of moves as plain data, made of the entries that the file has.

An entry is one move as it is written: a text such as "7hx3s", or an object with a `card`.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from notation.amending import respelling
from referee.record import Move, People
from schemas import spelling

Entry: TypeAlias = str | dict[str, Any]
Row: TypeAlias = list[Entry] | dict[str, Entry]  # in order, or in columns

_DECLARATION = re.compile(r"\s*[=＝].*")


def name_in(entry: Entry) -> str | None:
    return entry.get("player") if isinstance(entry, dict) else None


def cards_of(entry: Entry) -> str:
    return entry["card"] if isinstance(entry, dict) else entry


def added_at(old: Sequence[object], new: Sequence[object]) -> int:
    """Where `new` has one more than `old`."""
    return next((place for place, one in enumerate(old) if one != new[place]), len(old))


def mended(row: Row, old: Sequence[Move], new: Sequence[Move], people: People) -> Row:
    if isinstance(row, list):
        return _in_order(row, old, new, people)
    keys = {spelling.name_key(name): name for name in row}

    def column(move: Move) -> str:
        person = people[move.player or 0]
        return keys.get(spelling.name_key(person), person)

    def unnamed(moves: Sequence[Move]) -> list[Move]:
        return [replace(move, player=None) for move in moves]

    if len(new) > len(old):
        (added,) = [move for move in new if move not in old]
        return row | {column(added): _written(added, [row[column(move)] for move in old])}
    entries = _in_order([row[column(move)] for move in old], unnamed(old), unnamed(new), people)
    return row | dict(zip(map(column, new), entries, strict=True))


def _in_order(
    row: list[Entry], old: Sequence[Move], new: Sequence[Move], people: People
) -> list[Entry]:
    if len(new) > len(old):
        at = added_at(old, new)
        card, seat = _written(new[at], row), new[at].player
        return [
            *row[:at],
            card if seat is None else {"player": people[seat], "card": card},
            *row[at:],
        ]
    places = [place for place, move in enumerate(old) if move != new[place]]
    entries, spare = list(row), list(places)
    for place in places:
        cards = replace(new[place], player=None)
        source = next((n for n in spare if replace(old[n], player=None) == cards), None)
        if source is None:
            entries[place] = _retyped(row[place], old[place], new[place], _examples(row))
            continue
        spare.remove(source)
        keeps_name = old[source].player == new[place].player
        entries[place] = row[source] if keeps_name else _renamed(row[source], name_in(row[place]))
    return entries


def _examples(row: Sequence[Entry]) -> list[str]:
    return respelling.cards_in(" ".join(map(cards_of, row)))


def _written(move: Move, beside: Sequence[Entry]) -> str:
    return "x".join(respelling.spelt(card, _examples(beside)) for card in (move.card, *move.takes))


def _renamed(entry: Entry, name: str | None) -> Entry:
    fields = entry if isinstance(entry, dict) else {"card": entry}
    fields = {key: value for key, value in (fields | {"player": name}).items() if value is not None}
    return fields if len(fields) > 1 else cards_of(entry)


def _retyped(entry: Entry, old: Move, new: Move, around: Sequence[str]) -> Entry:
    fields: dict[str, Any] = dict(entry) if isinstance(entry, dict) else {"card": entry}
    if old.card != new.card:
        fields["card"] = respelling.changed(fields["card"], old.card, new.card, around)
    if old.declared and not new.declared:
        fields["card"] = _DECLARATION.sub("", fields["card"])
        fields.pop("as", None)
    if not old.takes:
        examples = [*respelling.cards_in(fields["card"]), *around]
        fields["card"] += "".join(f"x{respelling.spelt(card, examples)}" for card in new.takes)
    for was, now in zip(old.takes, new.takes, strict=False):
        key = "takes" if fields.get("takes") else "card"
        if was != now and isinstance(fields[key], list):
            fields[key] = [respelling.changed(one, was, now, around) for one in fields[key]]
        elif was != now:
            fields[key] = respelling.changed(fields[key], was, now, around, last=True)
    return fields if isinstance(entry, dict) else fields["card"]
