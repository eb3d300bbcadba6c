"""Draw the pages of some sheets as one PDF."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import segno
from fpdf import FPDF

from languages.sentences import Language
from paper.printing import fonts
from paper.printing.texts import Text, signature_lines, texts_on
from paper.sheets.layout import MARKS, Box, Layout, Page, renamed

_LINE_GREY, _SHADE_GREY = 110, 222  # lighter than a pen, so that writing across them can be read
_FIRST_CJK = "\u2e80"
_LINE_SPACING, _MIN_TEXT_SIZE = 1.2, 3


def draw(layouts: Sequence[Layout], language: Language) -> bytes:
    pages = [(layout, page) for layout in layouts for page in layout.pages]
    texts = [
        [
            text._replace(words=fonts.printable(text.words))
            for text in texts_on(shown, page, language)
        ]
        for shown in (_with_printable_names(layout, language) for layout in layouts)
        for page in shown.pages
    ]
    pdf = FPDF(unit="pt")
    pdf.set_auto_page_break(False)
    pdf.c_margin = 0
    pdf.set_lang(language.tag)
    pdf.set_title(language.phrase("sheet_title", game=layouts[0].form.game.name))
    all_words = "".join(text.words for on_page in texts for text in on_page)
    fonts.use_fonts(pdf, all_words, language.tag)
    for (layout, page), on_page in zip(pages, texts, strict=True):
        pdf.add_page(format=(page.width, page.height))
        _draw_table(pdf, page)
        for line in signature_lines(layout) if page is layout.pages[-1] else ():
            pdf.line(line.x, line.y, line.right, line.y)
        for mark, inside in zip(page.marks, MARKS, strict=True):
            rows = ["######", *(f"#{row}#" for row in inside), "######"]
            _draw_squares(pdf, [[square == "#" for square in row] for row in rows], mark)
        code = segno.make_qr(layout.sheet.code(page.number), error="m")
        _draw_squares(pdf, code.matrix, page.code)
        for text in on_page:
            _draw_text(pdf, text)
    return bytes(pdf.output())


def _with_printable_names(layout: Layout, language: Language) -> Layout:
    """A name in a script that no font has is printed as its seat's number."""
    people = layout.form.record.people
    names = tuple(
        name
        if fonts.printable(letters) == letters
        else language.phrase("blank_player", number=seat)
        for seat, name in enumerate(people, 1)
        for letters in ["".join(filter(str.isalpha, name))]
    )
    return layout if names == people or len({*names}) < len(names) else renamed(layout, names)


def _draw_table(pdf: FPDF, page: Page) -> None:
    pdf.set_draw_color(_LINE_GREY)
    pdf.set_fill_color(_SHADE_GREY)
    pdf.set_line_width(0.6)
    for cell in page.cells:
        if cell.is_shaded:
            pdf.rect(*cell.area, style="F")
    for area in (*page.ruled_areas, *(cell.box for cell in page.cells if cell.has_tick_box)):
        pdf.rect(*area)
    pdf.set_line_width(1.1)
    bottom = page.rows[-1][1].bottom
    for _, area in page.groups:
        pdf.line(area.x, area.y, area.x, bottom)
    for y in (page.corner.bottom, bottom):
        pdf.line(page.corner.x, y, page.groups[-1][1].right, y)


def _draw_squares(pdf: FPDF, rows: Sequence[Iterable[object]], area: Box) -> None:
    pdf.set_fill_color(0)
    side = area.width / len(rows)
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(map(bool, row)):
            length = len(list(run))
            if is_dark:  # the rows overlap a little, or a viewer would show hairlines between them
                pdf.rect(area.x + x * side, area.y + y * side, length * side, side + 0.05, "F")
            x += length


def _draw_text(pdf: FPDF, text: Text) -> None:
    x, y, width, height = text.area
    middle = x + width / 2, y + height / 2
    if text.is_turned:
        width, height = height, width
    lines = _fit(pdf, text, width, height)
    spacing = pdf.font_size_pt * _LINE_SPACING
    with pdf.rotation(90 if text.is_turned else 0, *middle):
        for n, line in enumerate(lines):
            pdf.set_xy(middle[0] - width / 2, middle[1] + (n - len(lines) / 2) * spacing)
            pdf.cell(width, spacing, line, align=text.align)


def _fit(pdf: FPDF, text: Text, width: float, height: float) -> list[str]:
    """Set the largest size at which the text fits, and return its lines."""
    size = text.size
    while True:
        pdf.set_font_size(size)
        # Chinese and Japanese sentences have no spaces, and break anywhere. Words shouldn't.
        words = [word for word in text.words.split() if max(word) < _FIRST_CJK or len(word) < 5]
        is_word_broken = size > 5 and any(pdf.get_string_width(word) > width for word in words)
        lines: list[str] = pdf.multi_cell(width, size, text.words, dry_run=True, output="LINES")  # type: ignore[assignment]
        fits = len(lines) * size * _LINE_SPACING <= height and not is_word_broken
        if fits or size <= _MIN_TEXT_SIZE:
            return lines[: max(int(height / size / _LINE_SPACING), 1)]
        size *= 0.9
