"""Write a repair into a log."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from notation.logs.reader import opens_no_hand, uncommented
from notation.places import Source
from notation.repairing import splices
from notation.repairing.changes import Changes, RowChange, by_place, first_play
from notation.repairing.entries import Entry, Row
from notation.repairing.splices import Span, Splice
from notation.statements import phrases, translations
from notation.statements.keywords import Keyword, keyword_in_any_language


def splices_for(source: Source, changes: Changes) -> Iterator[Splice]:
    text, lines = source.text, splices.line_spans(source.text)
    for role, name in changes.named.items():
        yield _set_role(text, lines[: first_play(source, changes.hand).line], role, name)
    for row in changes.rows:
        in_order = RowChange(row.path, _in_order(row.old), _in_order(row.new))
        for place, old, new in by_place(source, changes.hand, in_order):
            yield from splices.for_entries(text, lines[place.line - 1], old, new)


def _in_order(row: Row) -> list[Entry]:
    if isinstance(row, list):
        return row
    return [{"player": name, "card": card} for name, card in row.items()]


def _set_role(text: str, lines: Sequence[Span], role: str, name: str) -> Splice:
    """Name the dealer or leader, in a new line if need be. `lines` end at the first play."""
    quoted = phrases.quoted_name(name)
    for start, end in takewhile(lambda span: opens_no_hand(text[slice(*span)]), lines[::-1]):
        label, *value = phrases.split_label(uncommented(text[start:end]))
        if value and keyword_in_any_language(label) == Keyword(role):
            after = start + len(label) + 1
            return Splice(after, after + len(value[0].rstrip()), f" {quoted}")
    start, end = lines[-1]
    indent = text[start:end].removesuffix(text[start:end].lstrip())
    line_end = text[lines[-2].end : start] if lines[1:] else "\n"
    labels = (phrases.split_label(text[slice(*span)])[0] for span in lines)
    language = translations.language_of(labels)
    return Splice(start, start, f"{indent}{language.keyword_for(role)}: {quoted}{line_end}")
