"""Make changes in a JSON text, keeping its spacing, its order and its escapes."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from notation.amending import splices
from notation.amending.changes import Changes
from notation.amending.entries import added_at
from notation.amending.splices import Span, Splice
from referee.record import Path

_SPACE = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    start: int  # of its key, if it has one
    span: Span
    value: Any


def made(text: str, changes: Changes) -> Iterator[Splice]:
    opening = text.index("{")
    hand = _at(text, _Member(opening, Span(opening, len(text)), None), changes.hand)
    yield from _patches(text, hand, changes.named | hand.value | changes.named)
    for path, old, new in changes.rows:
        row = _at(text, hand, path)
        if isinstance(cards := row.value, str):
            within = splices.of_entries(cards, Span(0, len(cards)), list(old), list(new))
            yield from _patches(text, row, splices.made(cards, within))
        else:
            yield from _patches(text, row, new)


def _at(text: str, node: _Member, path: Path) -> _Member:
    for step in path:
        node = _members(text, node.span)[step]
    return node


def _members(text: str, span: Span) -> dict[str | int, _Member]:
    def after_space(position: int) -> int:
        found = _SPACE.match(text, position)
        return found.end() if found else position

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
    """As far in as the old and the new value have the same shape, or the new has one more part."""
    old = node.value
    if old == new:
        return
    has_parts = old and type(old) is type(new) and isinstance(old, dict | list)
    if not has_parts or (isinstance(old, dict) and not old.keys() <= new.keys()):
        yield Splice(*node.span, _dumped(new, text))
        return
    members = _members(text, node.span)
    parts = list(members.values())
    between = text[parts[0].span.end : parts[1].start] if parts[1:] else ", "
    if isinstance(old, list) and len(new) > len(old):
        at = added_at(old, new)
        yield _added(parts, at, _dumped(new[at], text), between)
        return
    colon = text[parts[0].start : parts[0].span.start].rpartition('"')[2]
    for place, (key, part) in enumerate(new.items() if isinstance(new, dict) else enumerate(new)):
        if key in members:
            yield from _patches(text, members[key], part)
        else:
            yield _added(parts, place, _dumped(key, text) + colon + _dumped(part, text), between)


def _added(parts: list[_Member], at: int, added: str, between: str) -> Splice:
    if at < len(parts):
        return Splice(parts[at].start, parts[at].start, added + between)
    return Splice(parts[-1].span.end, parts[-1].span.end, between + added)


def _dumped(value: Any, text: str) -> str:
    return json.dumps(value, ensure_ascii=text.isascii())
