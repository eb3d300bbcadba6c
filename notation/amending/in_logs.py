"""Make changes in a log."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from notation.amending import splices
from notation.amending.changes import Changes, Rewritten, by_place, first_play
from notation.amending.entries import Entry, Row
from notation.amending.splices import Span, Splice
from notation.logs.reader import opens_no_hand, uncommented
from notation.places import Source
from notation.statements import phrases, translations
from notation.statements.keywords import Keyword, in_any_language


def made(source: Source, changes: Changes) -> Iterator[Splice]:
    text, lines = source.text, splices.lines(source.text)
    for role, name in changes.named.items():
        yield _statement(text, lines[: first_play(source, changes.hand).line], role, name)
    for row in changes.rows:
        in_order = Rewritten(row.path, _in_order(row.old), _in_order(row.new))
        for place, old, new in by_place(source, changes.hand, in_order):
            yield from splices.of_entries(text, lines[place.line - 1], old, new)


def _in_order(row: Row) -> list[Entry]:
    return row if isinstance(row, list) else [{"player": n, "card": c} for n, c in row.items()]


def _statement(text: str, lines: Sequence[Span], role: str, name: str) -> Splice:
    """In a line that was left blank for it, or else in a new one above the last of the `lines`."""
    said = phrases.quoted_name(name)
    for start, end in takewhile(lambda one: opens_no_hand(text[slice(*one)]), lines[::-1]):
        label, *value = phrases.at_colon(uncommented(text[start:end]))
        if value and in_any_language(label) == Keyword(role):
            after = start + len(label) + 1
            return Splice(after, after + len(value[0].rstrip()), f" {said}")
    start, end = lines[-1]
    indent = text[start:end].removesuffix(text[start:end].lstrip())
    line_end = text[lines[-2].end : start] if lines[1:] else "\n"
    language = translations.language_of(phrases.at_colon(text[slice(*one)])[0] for one in lines)
    return Splice(start, start, f"{indent}{language.keyword_for(role)}: {said}{line_end}")
