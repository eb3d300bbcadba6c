"""Every screen about paper: on a phone and a laptop, and in each language."""

import random

import pytest
from playwright.sync_api import expect

from paper.sheets.form import Key
from tests.paper import camera
from tests.service.page.event.event_page import open_view
from tests.service.page.languages import (
    OTHER_LANGUAGES,
    control,
    english_left,
    press,
    switch_to,
    upload,
    words_cut,
)
from tests.service.page.paper.paper_page import ROWS, check_every_box, confirm, sheet_for
from tests.service.page.screen_checks import (
    PHONE,
    VIEWPORTS,
    accessibility_violations,
    flaws_of,
    resize,
)
from tests.service.storage.event_client import Event

pytestmark = pytest.mark.usefixtures("fonts")


def screens(page, server):
    """Yields a name for each screen, once it is shown."""
    event = Event.make(server, ["Анна", "Борис", "Христорождественская", "山田"], name="Весна")
    (table,) = event.seat()["tables"]
    swapped = event.send("POST", "/rounds/1/swaps", players=table["players"][:2]).json()
    first = swapped["rounds"][0]["tables"][0]["names"][0]
    event.league.put_hand(table["match"], 1, {"points": {first: 67}})
    sheet = sheet_for(table).write(*ROWS, (30, 15, 30, 2), (0, "-", 0, 67))
    corrected = Key(2, sheet.record["players"][1], "points")
    del sheet.values[corrected]
    sheet.values[Key(None, table["names"][0], "penalty")] = 10
    event.league.decide(table["match"], "penalty", player=first, points=-10)
    (pen,) = sheet.pens(rng := random.Random(1))
    pen.corrected(sheet.cells[corrected].box, 58, 40)
    open_view(page, event, "event")
    press(page, "Print the score sheets")
    yield "printing a round"
    press(page, "Close")
    press(page, "Add photos of sheets", "link")
    upload(
        page,
        "Choose photos…",
        **{"1_1": camera.photo(pen.page, rng), "2_2": camera.jpeg(pen.page[:900])},
    )
    expect(page.locator(".finding.bad")).to_be_visible()
    yield "the list"
    press(page, "Check and confirm", "link")
    confirm(page)
    yield "the review"
    press(page, "Show the whole row")
    yield "a row"
    press(page, "Done")
    check_every_box(page)
    confirm(page)
    expect(control(page, "Count it by the league’s seats")).to_be_visible()
    yield "other players"
    press(page, "Count it by the league’s seats")
    expect(control(page, "Use only the sheet")).to_be_visible()
    yield "a result already"
    press(page, "Use only the sheet")
    both_penalties = page.get_by_role("dialog").get_by_role("button", name="20", exact=True)
    expect(both_penalties).to_be_visible()
    yield "a penalty"
    both_penalties.click()
    press(page, "Save it as written")
    expect(page.locator(".finding.good")).to_be_visible()
    page.locator("h2.title a").click()
    press(page, "Ruling", "link")
    press(page, "Photo {number}")
    expect(page.locator("img.photo")).to_be_visible()
    yield "a kept photo"
    press(page, "Close")
    press(page, "Paper", "link")
    page.locator("main.paper select").select_option("pik-dame")
    expect(page.locator("main.paper textarea")).to_be_visible()
    yield "without a league"


def test_nothing_is_hidden_or_inaccessible(page, axe, server):
    for screen in screens(page, server):
        for name, viewport in VIEWPORTS.items():
            resize(page, viewport)
            assert (screen, name, flaws_of(page)) == (screen, name, [])
        assert (screen, accessibility_violations(page, axe)) == (screen, [])


@pytest.mark.parametrize("tag", OTHER_LANGUAGES)
def test_no_screen_has_english_or_anything_cut(page, server, tag):
    resize(page, PHONE)
    page.goto(f"{server.url}/paper")
    switch_to(page, tag)
    for screen in screens(page, server):
        found = english_left(page, "Letter"), words_cut(page), flaws_of(page)
        assert (screen, *found) == (screen, [], [], [])
