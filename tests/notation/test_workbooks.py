"""Workbooks as programs save them. LibreOffice saved `club`, `broken` and `two` in each format."""

import io
import zipfile

import openpyxl
import pytest

from notation.text import encodings
from schemas import limits
from tests.helpers import cells_and_params, check, errors, matches, notices, refused, workbook
from tests.samples import ROWS
from tests.samples import saved_workbook as saved

FORMATS = ["xlsx", "ods", "xls"]


def changed(content, part, old, new):
    """Returns the workbook with one replacement made in the XML of one part."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as before, zipfile.ZipFile(out, "w", 8) as after:
        for name in before.namelist():
            data = before.read(name)
            assert not name.removesuffix(".xml").endswith(part) or old in data
            after.writestr(
                name,
                data.replace(old, new, 1) if name.removesuffix(".xml").endswith(part) else data,
            )
    return out.getvalue()


def edited(edit, rows=ROWS[:-1]):
    book, out = openpyxl.load_workbook(io.BytesIO(workbook(rows))), io.BytesIO()
    edit(book.active)
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize("kind", FORMATS)
def test_formulas_dates_a_hidden_row_a_merged_cell_and_a_hidden_sheet_of_lists(kind):
    verdict = check(saved(f"club.{kind}"), "replay")
    assert verdict["totals"] == {"Anna": 1, "Ben": 71, "Cleo": 13, "Dev": 39}
    assert (verdict["valid"], verdict["meta"]) == (True, {"date": "2026-03-06"})
    assert cells_and_params(verdict, "cells_doubted") == [
        *(("A5", "hidden", "A5", "2", 4), ("C7", "merged", "C7", "-50", 0))
    ]
    shown = check(verdict["source"]["text"])
    assert (verdict["source"]["format"], shown["totals"]) == (kind, verdict["totals"])


@pytest.mark.parametrize("kind", FORMATS)
def test_an_error_is_quoted(kind):
    (error,) = refused(saved(f"broken.{kind}")).errors()
    assert (error["cell"], error["params"]) == ("D4", {"found": "#REF!"})


@pytest.mark.parametrize("kind", FORMATS)
def test_two_evenings_and_a_summary(kind):
    verdicts = matches(saved(f"two.{kind}"), "pik-dame")
    assert [(verdict["worksheet"], verdict["totals"]["Anna"]) for verdict in verdicts] == [
        *(("6 March", 20), ("13 March", 87))
    ]


@pytest.mark.parametrize(
    "name", ["strict", "empty-fill", "escaped-return", "libreoffice-deleted-row"]
)
def test_oddly_saved(name):
    verdict = check(saved(f"{name}.xlsx"))
    assert verdict["totals"] == {"Anna": 11, "Ben": 71, "Cleo": 13, "Dev": 39}
    assert verdict["findings"] == []


def test_a_formula_that_holds_zero_because_it_was_never_calculated():
    content = saved("uncalculated-adjustment.xlsx")
    assert cells_and_params(check(content), "cells_doubted") == [("D5", "formula", "D5", "0", 0)]
    number = changed(content, "sheet1", b'<c r="A4"><v>2', b'<c r="A4"><f>A3+1</f><v>0')
    assert errors(number) == [("formula_uncalculated", "A4")]


def test_a_formula_that_comes_to_zero_gets_no_notice():
    content = saved("uncalculated-adjustment.xlsx")
    assert notices(check(changed(content, "workbook", b'OnLoad="1"', b'OnLoad="0"'))) == []


def test_a_column_of_formulas_never_calculated_is_not_taken_for_text():
    rows = [["A", "B", "C", "D", "E"], *[[160, 160, 0, 0, "=0"]] * 3]
    assert {code for code, _ in errors(workbook(rows), game="kaali-teeri")} == {
        "formula_uncalculated"
    }


def test_whatever_is_hidden_the_verdict_can_be_sent(client):
    rows = [[*row, "Beers" if number == 1 else None] for number, row in enumerate(ROWS[:-1])]
    totals = check(workbook(rows))["totals"]
    for axis, keys in (("column_dimensions", "ABCDEFG"), ("row_dimensions", range(1, 5))):
        for key in keys:

            def hide(sheet, axis=axis, key=key):
                getattr(sheet, axis)[key].hidden = True

            answer = client.post("/v1/verdicts?detail=replay", data=edited(hide, rows))
            assert answer.json["totals"] == totals


def test_a_hidden_column_counts_unless_it_isnt_read():
    def hide(sheet):
        sheet["G2"], sheet["G3"] = "Notes", "#N/A"
        sheet.column_dimensions["F"].hidden = sheet.column_dimensions["G"].hidden = True

    assert cells_and_params(check(edited(hide)), "cells_doubted") == [
        ("F2", "hidden", "F2", "Dev", 2)
    ]


def test_a_hand_whose_number_is_covered_is_asked_about():
    verdict = check(edited(lambda sheet: sheet.merged_cells.add("A3:A4")), choose="hand")
    assert cells_and_params(verdict, "cells_doubted") == [("A4", "merged", "A4", "2", 0)]
    assert verdict["totals"]["Ben"] == 62


def test_an_error_where_text_is_fine_gets_a_notice():
    verdict = check("Game,Pik Dame\nDate,#VALUE!\nHand,A,B,C,#REF!\n1,67,0,0,0\n")
    assert cells_and_params(verdict, "cells_doubted") == [("B2", "error", "B2", "#VALUE!", 1)]


def test_a_hidden_match_is_named_and_not_counted():
    def add_a_hidden_copy(sheet):
        sheet.parent.copy_worksheet(sheet).sheet_state = "hidden"

    verdict = check(edited(add_a_hidden_copy))
    assert cells_and_params(verdict, "worksheet_ignored") == [(None, "Sheet Copy", True)]


FLOAT = b'<table:table-cell office:value-type="float"'


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (changed(workbook(ROWS), "sheet1", b'r="F5"', b'r="XFD1048576"'), "workbook_too_wide"),
        (
            changed(
                saved("two.ods"),
                "content",
                FLOAT,
                FLOAT + b' table:number-columns-repeated="9999999"',
            ),
            "workbook_too_wide",
        ),
        (
            changed(
                saved("two.ods"), "content", b"<text:p>", b'<text:p><text:s text:c="99999999"/>'
            ),
            "workbook_too_large",
        ),
        (workbook([["x" * 30_000] * 50] * 5), "workbook_too_large"),
        (saved("club.xls")[:3000], "other_format"),
        (
            changed(saved("two.ods"), "content", b"<office:spreadsheet>", b"<office:text>"),
            "workbook_damaged",
        ),
    ],
    ids=range(6),
)
def test_a_small_file_that_would_cost_too_much_or_is_damaged(content, code):
    assert errors(content) == [(code, None)]


def test_an_xls_whose_sectors_go_round_in_a_circle(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_MEMORY_BYTES", 24 * limits.MIB)  # to end it sooner
    content = saved("club.xls")
    start = 512 * (1 + int.from_bytes(content[60:64], "little"))  # of the table of small sectors
    looped = content[: start + 4] + bytes(4) + content[start + 8 :]
    assert errors(looped) in ([("other_format", None)], [("workbook_too_dense", None)])


@pytest.mark.parametrize(
    ("label", "text", "codec"),
    [
        ("gb2312", "王喆 €", "gb18030"),
        ("x-gbk", "小美", "gbk"),
        ("big5", "碁 阿諾", "cp950"),
        ("big5", "嘅", "big5hkscs"),
        ("euc-kr", "똠", "cp949"),
        ("ks_c_5601-1987", "민수", "euc-kr"),
        ("us-ascii", "Jürgen’s", "cp1252"),
        ("latin-1", "Jürgen’s", "cp1252"),
        ("Windows-31J", "髙橋", "cp932"),
        ("iso-2022-kr", "민수", "iso-2022-kr"),
        ("cp437", "Jürgen", "cp437"),
    ],
)
def test_a_charsets_label_means_what_it_does_in_a_browser(label, text, codec):
    assert encodings.decode(text.encode(codec), encodings.charset(label)).text == text
