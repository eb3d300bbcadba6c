"""Changes to a text, and those that turn one run of entries in it into another."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from notation.amending.entries import Entry, added_at, cards_of, name_in
from notation.statements import phrases

_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|$)")
_JOINT = re.compile("([xX×=＝])")
_LETTER = r"[^\W_]"


class NotFound(Exception):
    """The text doesn't have what was looked for, in a form that can be changed."""


class Span(NamedTuple):
    start: int
    end: int


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def made(text: str, splices: Iterable[Splice]) -> str:
    for start, end, new in sorted(splices, key=lambda splice: splice.start)[::-1]:
        text = text[:start] + new + text[end:]
    return text


def lines(text: str) -> list[Span]:
    """Without their ends. The first is line 1."""
    return [Span(*line.span(1)) for line in _LINE.finditer(text)]


class _Found(NamedTuple):
    start: int  # of the name, if it has one
    cards: Span


def of_entries(
    text: str, span: Span, old: Sequence[Entry], new: Sequence[Entry]
) -> Iterator[Splice]:
    """`old` are all the entries within the span, and `new` may have one more."""
    found = list(_find(text, span, old))
    if len(new) > len(old):
        yield _insertion(text, span, found, old, new)
        return
    for here, was, now in zip(found, old, new, strict=True):
        source = found[old.index(now)] if now in old else None
        if name_in(was) != name_in(now):
            whole = text[source.start : source.cards.end] if source else _typed(now)
            yield Splice(here.start, here.cards.end, whole)
        elif was != now:
            yield Splice(*here.cards, text[slice(*source.cards)] if source else cards_of(now))


def _find(text: str, span: Span, entries: Sequence[Entry]) -> Iterator[_Found]:
    position = span.start
    for entry in entries:
        cards = r"\s*".join(map(re.escape, _JOINT.split(cards_of(entry))))
        name = r"\s+".join(map(re.escape, (name_in(entry) or "").split()))
        label = rf'(?:"?{name}"?\s*[:：]\s*)?' if name else ""
        pattern = re.compile(rf'(?<!{_LETTER}){label}({cards})(?!{_LETTER}|"?\s*[:：])')
        if not (mention := pattern.search(text, position, span.end)):
            raise NotFound
        position = mention.end()
        yield _Found(mention.start(), Span(*mention.span(1)))


def _typed(entry: Entry) -> str:
    name = name_in(entry)
    return cards_of(entry) if name is None else f"{phrases.quoted_name(name)}: {cards_of(entry)}"


def _insertion(
    text: str, span: Span, found: Sequence[_Found], old: Sequence[Entry], new: Sequence[Entry]
) -> Splice:
    at = added_at(old, new)
    between = ", " if name_in(new[at]) else " "
    if found[1:]:
        between = text[found[0].cards.end : found[1].start]
    if at < len(old):
        return Splice(found[at].start, found[at].start, _typed(new[at]) + between)
    end = found[-1].cards.end if found else span.end
    return Splice(end, end, between + _typed(new[at]))
