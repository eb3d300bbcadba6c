"""Write a repair into a JSON text, keeping its spacing, key order and escapes."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from notation.repairing import splices
from notation.repairing.changes import Changes
from notation.repairing.entries import index_of_added
from notation.repairing.splices import Span, Splice
from referee.record import Path

_SPACE = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    start: int  # where its key starts, or its value if it is in an array
    span: Span
    value: Any


def splices_for(text: str, changes: Changes) -> Iterator[Splice]:
    hand = _member_at(text, _whole(text), changes.hand)
    for (*parents, key), _, figure in changes.figures:
        yield from set_field(text, (*changes.hand, *parents), str(key), figure)
    # The first `named` puts a new dealer or leader first in the hand. The second sets its value.
    yield from _patches(text, hand, changes.named | hand.value | changes.named)
    for path, old, new in changes.rows:
        row = _member_at(text, hand, path)
        if isinstance(cards := row.value, str):
            within = splices.for_entries(cards, Span(0, len(cards)), list(old), list(new))
            yield from _patches(text, row, splices.apply(cards, within))
        else:
            yield from _patches(text, row, new)


def set_field(text: str, path: Path, key: str, value: Any) -> Iterator[Splice]:
    """Set one field of the object at `path`, adding the field if the object lacks it."""
    node = _member_at(text, _whole(text), path)
    return _patches(text, node, node.value | {key: value})


def _whole(text: str) -> _Member:
    start = text.index("{")
    value, end = _DECODER.raw_decode(text, start)
    return _Member(start, Span(start, end), value)


def _member_at(text: str, node: _Member, path: Path) -> _Member:
    for step in path:
        node = _members(text, node.span)[step]
    return node


def _members(text: str, span: Span) -> dict[str | int, _Member]:
    def after_space(position: int) -> int:
        space = _SPACE.match(text, position)
        return space.end() if space else position

    members: dict[str | int, _Member] = {}
    position = after_space(span.start + 1)
    while text[position] not in "]}":
        start, key = position, len(members)
        if text[span.start] == "{":
            key, position = _DECODER.raw_decode(text, position)
            position = after_space(position)
        value, end = _DECODER.raw_decode(text, position)
        members[key] = _Member(start, Span(position, end), value)
        position = after_space(end)
    return members


def _patches(text: str, node: _Member, new: Any) -> Iterator[Splice]:
    """The smallest splices that turn the node into `new`, or replace it if its shape differs."""
    old = node.value
    if old == new:
        return
    has_parts = old and type(old) is type(new) and isinstance(old, dict | list)
    if not has_parts or (isinstance(old, dict) and not old.keys() <= new.keys()):
        yield Splice(*node.span, _to_json(new, text))
        return
    members = _members(text, node.span)
    parts = list(members.values())
    separator = text[parts[0].span.end : parts[1].start] if parts[1:] else ", "
    if isinstance(old, list) and len(new) > len(old):
        position = index_of_added(old, new)
        yield _insertion(parts, position, _to_json(new[position], text), separator)
        return
    colon = text[parts[0].start : parts[0].span.start].rpartition('"')[2]
    for index, (key, part) in enumerate(new.items() if isinstance(new, dict) else enumerate(new)):
        if key in members:
            yield from _patches(text, members[key], part)
        else:
            member = _to_json(key, text) + colon + _to_json(part, text)
            yield _insertion(parts, index, member, separator)


def _insertion(parts: list[_Member], index: int, added: str, separator: str) -> Splice:
    if index < len(parts):
        return Splice(parts[index].start, parts[index].start, added + separator)
    return Splice(parts[-1].span.end, parts[-1].span.end, separator + added)


def _to_json(value: Any, text: str) -> str:
    return json.dumps(value, ensure_ascii=text.isascii())
