"""Apply splices to a text, and find the splices that turn one list of entries into another."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from notation.repairing.entries import Entry, cards_of, index_of_added, player_of
from notation.statements import phrases

Entries = Sequence[Entry]
_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|$)")
_JOINT = re.compile("([xX×=＝])")  # joins a card to a capture or a declaration
_LETTER = r"[^\W_]"


class NotFound(Exception):
    """The part to be changed is not in the text, or is in a form that can't be edited."""


class Span(NamedTuple):
    start: int
    end: int


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def apply(text: str, splices: Iterable[Splice]) -> str:
    for start, end, new in sorted(splices, key=lambda splice: splice.start)[::-1]:
        text = text[:start] + new + text[end:]
    return text


def line_spans(text: str) -> list[Span]:
    """The span of each line, without its line ending."""
    return [Span(*line.span(1)) for line in _LINE.finditer(text)]


class _Mention(NamedTuple):
    start: int  # where the player's name starts, or the cards if there is no name
    cards: Span


def for_entries(text: str, span: Span, old: Entries, new: Entries) -> Iterator[Splice]:
    """Splices that turn `old` (every entry in the span) into `new`, which may have one more."""
    mentions = list(_find(text, span, old))
    if len(new) > len(old):
        yield _insertion(text, span.end, mentions, old, new)
        return
    for mention, before, after in zip(mentions, old, new, strict=True):
        source = mentions[old.index(after)] if after in old else None
        if player_of(before) != player_of(after):
            whole = text[source.start : source.cards.end] if source else _entry_text(after)
            yield Splice(mention.start, mention.cards.end, whole)
        elif before != after:
            yield Splice(*mention.cards, text[slice(*source.cards)] if source else cards_of(after))


def _find(text: str, span: Span, entries: Entries) -> Iterator[_Mention]:
    position = span.start
    for entry in entries:
        cards = r"\s*".join(map(re.escape, _JOINT.split(cards_of(entry))))
        name = r"\s+".join(map(re.escape, (player_of(entry) or "").split()))
        label = rf'(?:"?{name}"?\s*[:：]\s*)?' if name else ""
        pattern = re.compile(rf'(?<!{_LETTER}){label}({cards})(?!{_LETTER}|"?\s*[:：])')
        if not (mention := pattern.search(text, position, span.end)):
            raise NotFound
        position = mention.end()
        yield _Mention(mention.start(), Span(*mention.span(1)))


def _entry_text(entry: Entry) -> str:
    name = player_of(entry)
    return cards_of(entry) if name is None else f"{phrases.quoted_name(name)}: {cards_of(entry)}"


def _insertion(text: str, end: int, mentions: list[_Mention], old: Entries, new: Entries) -> Splice:
    index = index_of_added(old, new)
    separator = ", " if player_of(new[index]) else " "
    if mentions[1:]:
        separator = text[mentions[0].cards.end : mentions[1].start]
    if index < len(old):
        start = mentions[index].start
        return Splice(start, start, _entry_text(new[index]) + separator)
    end = mentions[-1].cards.end if mentions else end
    return Splice(end, end, separator + _entry_text(new[index]))
