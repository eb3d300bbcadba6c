"""Printing sheets, and checking and confirming photos of them, on the page."""

import io
import random
import re

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from paper.sheets.form import Key
from tests.helpers import record
from tests.paper import camera
from tests.paper.filled_sheets import FilledSheet
from tests.service.page.club_page import drop
from tests.service.page.event.event_page import open_view
from tests.service.page.languages import control, press, upload
from tests.service.page.paper.paper_page import (
    ROWS,
    box,
    confirm,
    photo_of,
    review,
    sheet_for,
    totals_at,
)
from tests.service.page.screen_checks import PHONE


def downloaded_pdf(page):
    with page.expect_download() as download:
        press(page, "Make the PDF")
    pages = pypdfium2.PdfDocument(download.value.path().read_bytes())
    return [one.get_textpage().get_text_range() for one in pages]


def test_the_club_page_leads_to_a_printed_sheet(page, server):
    page.goto(server.url)
    press(page, "Print a score sheet", "link")
    page.get_by_label("Game").first.select_option("etori")
    page.get_by_label("The players").fill("Anna\nBen\nCleo")
    press(page, "Make the PDF")
    expect(page.locator("#news")).to_contain_text("Etori")
    page.get_by_label("The players").fill("Anna, Ben, Cleo, Dev")
    assert "Anna & Cleo" in downloaded_pdf(page)[0]


def test_a_round_is_printed_and_its_photos_find_their_tables(page, event, tables, tmp_path):
    open_view(page, event, "event")
    press(page, "Print the score sheets")
    assert ["Table 2" in text for text in downloaded_pdf(page)] == [False, True]
    sheets = [sheet_for(table, hands_each=2) for table in tables]
    sheets[0].write(*ROWS), sheets[1].write(ROWS[1], (-9, 40, 35, 11))
    files = {"a.jpg": photo_of(sheets[1]), "b.jpg": photo_of(sheets[0]), "notes.txt": b"Tea at 4"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    drop(page, tmp_path)
    expect(page.locator(".finding.bad")).to_contain_text("This isn't a JPEG")
    assert event.statuses() == ["missing", "missing"]

    press(page, "Check and confirm", "link")
    expect(page.locator(".doubtful-row h3")).to_have_text("Hand 2Sum: 77 ≠ 67")
    confirm(page)
    expect(page.locator("#objections")).to_have_text("4 boxes are still to be checked.")
    box(page, tables[1]["names"][2]).get_by_role("button", name="25").click()
    press(page, "The first choices are right")
    expect(page.locator(".doubtful-row h3")).to_have_text("Hand 2Sum: 67")
    confirm(page)
    expect(page.locator(".review h2").first).to_have_text(tables[0]["match"])
    confirm(page)
    expect(page.locator(".finding.good")).to_have_count(2)
    assert [totals_at(event, table) for table in tables] == [[11, 71, 13, 39], [-18, 80, 50, 22]]
    assert event.statuses() == ["finished", "finished"]

    page.locator("h2.title a").click()
    press(page, "Ruling", "link")
    press(page, "Photo 1")
    assert (
        page.locator("img.photo").evaluate(
            "(image) => image.decode().then(() => image.naturalHeight)"
        )
        == 1400
    )
    press(page, "Delete")
    page.get_by_role("dialog", name="Delete this photo?").get_by_text("Delete", exact=True).click()
    expect(control(page, "Photo {number}")).to_have_count(0)


@pytest.mark.parametrize("device", [{"viewport": PHONE, "has_touch": True, "is_mobile": True}])
def test_a_table_photographs_its_own_sheet_with_the_camera(page, event, tables):
    page.goto(event.codes()[0]["link"])
    press(page, "Menu")
    press(page, "Photograph a paper sheet")
    for table in reversed(tables):
        with page.expect_file_chooser() as chooser:
            press(page, "Take a photo")
        assert (
            chooser.value.element.evaluate("(input) => input.getAttribute('capture')")
            == "environment"
        )
        photo = photo_of(sheet_for(table, hands_each=2).write(*ROWS))
        chooser.value.set_files({"name": "image.jpg", "mimeType": "image/jpeg", "buffer": photo})
        if table is tables[1]:
            expect(page.locator(".finding.bad")).to_contain_text("This is another table’s sheet.")
    confirm(page)
    expect(page.locator("#news")).to_contain_text(re.compile("is saved.Close$"))
    assert event.statuses() == ["finished", "missing"]


def test_changing_the_language_asks_before_it_drops_a_photo(page, server):
    page.goto(f"{server.url}/paper")
    review(page, photo_of(FilledSheet(record("etori")).write((10, 6))))
    page.locator(".language").select_option("de")
    press(page, "Cancel")
    expect(page.locator(".confirming")).to_be_visible()


def test_a_scan_is_split_into_sheets_and_a_sheets_pages_are_put_together(page, server):
    long = FilledSheet(record("two-ten-jack", options={"target": 999}), rows=22)
    long.write(*[(4, 1)] * 12)
    rng = random.Random(1)
    pens = [*long.pens(rng), *FilledSheet(record("etori")).write((10, 6)).pens(rng)]
    first, *rest = (Image.fromarray(pens[n].page).reduce(2) for n in (1, 2, 0))
    first.save(scan := io.BytesIO(), "PDF", save_all=True, append_images=rest)
    page.goto(f"{server.url}/paper")
    upload(page, "Choose photos…", scan_pdf=scan.getvalue())
    expect(page.locator(".finding")).to_have_class([re.compile("doubtful")] * 2)
    expect(page.locator(".finding .caution")).to_have_count(0)
    press(page, "Check and confirm", "link")
    expect(page.locator("svg.photo")).to_have_count(2)
    confirm(page)
    expect(page.locator("#log")).to_have_value(re.compile(r"Hand 12\s+Points: Anna 4, Ben 1"))
    expect(page.locator(".ruling")).to_be_visible()


def test_a_missing_tick_must_be_supplied(page, server):
    sheet = FilledSheet(record("kaali-teeri"), rows=2)
    sheet.values = {Key(1, "Anna", "bidder"): True, Key(1, None, "bid"): 180}
    page.goto(f"{server.url}/paper")
    review(page, camera.jpeg(sheet.pens(random.Random(1))[0].page))
    press(page, "The first choices are right")
    confirm(page)
    expect(page.locator("#objections")).to_have_text("Hand 1 has nothing under Made.")
    box(page, "Made: no").get_by_role("button", name="Ticked", exact=True).click()
    confirm(page)
    expect(page.locator("#log")).to_have_value(re.compile("Made: no"))
