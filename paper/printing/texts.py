"""Every piece of text on a sheet's page, with its place."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from languages.sentences import Language
from notation.statements.labels import without_remark
from paper.sheets import words
from paper.sheets.form import Form
from paper.sheets.layout import MARGIN, MARK_SIDE, NUMBER_WIDTH, Box, Layout, Page

_BESIDE_MARK = MARGIN + MARK_SIDE + 10
_LABELS = ("event", "club", "date", "round", "table")


class Text(NamedTuple):
    """It is wrapped, and made smaller if it needs to be, to fit its area."""

    words: str
    area: Box
    size: float
    align: Literal["L", "C"] = "C"
    is_turned: bool = False


def texts_on(layout: Layout, page: Page, language: Language) -> Iterator[Text]:
    yield from _title(layout, page, language)
    yield from _table(layout.form, page, language)
    if page is layout.pages[-1]:
        yield from (Text(name, area, 7.5, "L") for name, area in _signatures(layout, language))
    foot = Box(_BESIDE_MARK, page.marks[2].y, page.width - 2 * _BESIDE_MARK, MARK_SIDE)
    count = len(layout.pages)
    numbered = count > 1 and language.phrase("sheet_page", page=page.number, pages=count)
    yield Text(language.say_all([numbered or None, language.phrase("sheet_advice")]), foot, 7.5)


def _title(layout: Layout, page: Page, language: Language) -> Iterator[Text]:
    record, game = layout.form.record, layout.form.game
    top, width = page.code.y, page.code.x - 12 - _BESIDE_MARK
    title = language.game(record.variant or game.name)
    yield Text(title, Box(_BESIDE_MARK, top, width, MARK_SIDE), 19, "L")
    given = {name.lower(): value for name, value in (record.meta or {}).items()}
    labels = [
        f"{language.keyword_for(name)} {text}" if name in ("round", "table") else text
        for name in _LABELS
        if isinstance(given.get(name), str | int) and (text := without_remark(str(given[name])))
    ]
    heading = " · ".join(labels) or layout.sheet.match or ""
    heading = heading or f"{language.keyword_for('date')}: {'_' * 18}"
    width, top = page.code.x - 12 - MARGIN, top + MARK_SIDE + 6
    yield Text(heading, Box(MARGIN, top, width, 22), 13, "L")
    notes = Box(MARGIN, top + 24, width, page.code.bottom - top - 22)
    yield Text(language.say_all(_rules(layout.form, language)), notes, 9, "L")


def _rules(form: Form, language: Language) -> Iterator[str]:
    """How to fill in a row, and the house rules."""
    game = form.game
    for field, ask in form.asks.items():
        label = language.ask(game.slug, field)[0]
        if tally := ask.tally:
            values = {"label": label, "total": tally.total, "at_most": tally.may_fall_short}
            yield language.phrase("sheet_sum", **values)
        elif len(ask.only_at) == 1:
            yield language.phrase("sheet_only_at", label=label, figure=ask.only_at[0])
    yield language.scoring_note(game.slug, {**game.options, **vars(game)})
    if start := form.record.start_totals:
        totals = tuple(f"{name} {total}" for name, total in start.items())
        yield language.phrase("sheet_start", totals=totals)
    if stated := game.stated_options:
        yield language.phrase("sheet_options", options=stated)


def _table(form: Form, page: Page, language: Language) -> Iterator[Text]:
    corner = page.corner
    yield Text(language.keyword("No."), corner._replace(width=NUMBER_WIDTH), 7.5)
    yield Text(language.ask(form.game.slug, "dealer")[0], _after_number(corner), 8, "L")
    for group, area in page.groups:
        heading = words.group_heading(form, group, language)
        if group.players or len(group.columns) > 1 or not group.columns[0].is_tick:
            yield Text(heading, area.inset(2, 1), 11 if group.players else 8)
    for column, area in page.headings:
        heading = words.column_heading(form, column, language)
        heading = heading or language.ask(form.game.slug, column.field)[0]
        is_turned = column.is_tick and not column.choice and column.ask.kind != "flag"
        yield Text(heading, area.inset(1, 1), 8, is_turned=is_turned)
    for area in page.notes[:1]:
        yield Text(language.keyword("Notes"), area, 8)
    for row, area in page.rows:
        yield Text(str(row.number), area._replace(width=NUMBER_WIDTH), 9)
        lines = [row.dealer or ""]
        if row.out == (row.dealer,):
            lines.append(language.phrase("sheet_sits_out"))
        elif row.out:
            lines.append(language.phrase("sheet_out", players=row.out))
        yield Text("\n".join(lines), _after_number(area), 8, "L")
    for field, area in page.closing_rows.items():
        yield Text(words.closing_label(field, language), area.inset(3, 1), 10, "L")


def _after_number(area: Box) -> Box:
    return Box(area.x + NUMBER_WIDTH, area.y, area.width - NUMBER_WIDTH, area.height).inset(3, 1)


def _signatures(layout: Layout, language: Language) -> Iterator[tuple[str, Box]]:
    for name, line in zip(layout.form.at_table, signature_lines(layout), strict=True):
        caption = language.phrase("sheet_signature", name=name)
        yield caption, line._replace(height=11)


def signature_lines(layout: Layout) -> list[Box]:
    area, count = layout.pages[-1].signatures, len(layout.form.at_table)
    width = area.width / count
    return [Box(area.x + n * width, area.bottom - 9, width - 8, 0) for n in range(count)]
