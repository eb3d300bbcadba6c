"""Propose edits that put the players in another order of play, starting with the tidiest."""

from collections.abc import Iterator

from notation.logs.reader import uncommented
from notation.places import Source
from notation.repairing import in_json, splices
from notation.repairing.in_sheets import SheetEditor
from notation.repairing.splices import Span, Splice
from notation.statements import phrases, translations
from notation.statements.keywords import Keyword, keyword_in_any_language
from referee.record import Path, People

_ROWS_ABOVE_NAMES = 8  # a sheet with its players down the side may have rows such as Dealer first


def proposals(
    source: Source, indexes: range, order: People, is_only_match: bool
) -> Iterator[list[Splice]]:
    if source.format == "json":
        return _in_json(source, indexes, order)
    if source.format == "log":
        return _in_log(source, indexes[0], order)
    return _in_sheet(source, indexes[0], order, is_only_match)


def _in_json(source: Source, indexes: range, order: People) -> Iterator[list[Splice]]:
    def set_in(*path: str | int) -> list[Splice]:
        return list(in_json.set_field(source.text, path, "players", list(order)))

    with_lists = [index for index in indexes if source.data["hands"][index].get("players")]
    if indexes[0] == 0 and not with_lists:
        yield set_in()
    yield [splice for n in sorted({indexes[0], *with_lists}) for splice in set_in("hands", n)]


def _in_log(source: Source, index: int, order: People) -> Iterator[list[Splice]]:
    text, lines = source.text, splices.line_spans(source.text)
    names = ", ".join(map(phrases.quoted_name, order))
    in_hand: Path = ("hands", index, "players")
    for path in [in_hand, ("players",)] if index == 0 else [in_hand]:
        start, end = lines[source.place(path).line - 1]
        label, *value = phrases.split_label(uncommented(text[start:end]))
        if value and keyword_in_any_language(label) == Keyword("players"):
            after = start + len(label) + 1
            yield [Splice(after, after + len(value[0].rstrip()), f" {names}")]
    language = translations.language_of(phrases.split_label(text[a:b])[0] for a, b in lines)
    statement = f"{language.keyword_for('players')}: {names}"
    # The hand starts with its number, or else with its first statement.
    first = source.place(("hands", index)).line
    for line in (first + 1, first):
        yield [_new_line(text, lines, line, statement)]


def _in_sheet(
    source: Source, index: int, order: People, is_only_match: bool
) -> Iterator[list[Splice]]:
    sheet, names = SheetEditor(source, ("hands", index)), [*map(phrases.quoted_name, order)]
    if index == 0 and is_only_match:
        line = source.place(("players",)).line  # the Players row, or else the first player's name
        label = sheet.text[slice(*sheet.cell(line, 0)[0])]
        if keyword_in_any_language(label.rstrip(":：")) == Keyword("players"):
            yield [Splice(*sheet.lines[line - 1], sheet.as_row([label, *names]))]
        row = sheet.as_row([sheet.language().keyword_for("players"), *names])
        for above in range(line, max(line - _ROWS_ABOVE_NAMES, 0), -1):
            yield [_new_line(sheet.text, sheet.lines, above, row)]
    hand_line = source.place(("hands", index)).line
    # In some languages the word for "Players" is also the heading of a column of single names.
    for heading in ("", "Players"):
        yield list(sheet.set_field("players", ", ".join(names), hand_line, heading))


def _new_line(text: str, lines: list[Span], number: int, content: str) -> Splice:
    """Insert a line so that it has this number, with the text's own line ending."""
    start = lines[min(number, len(lines)) - 1].start
    return Splice(start, start, content + (text[lines[0].end : lines[1].start] or "\n"))
