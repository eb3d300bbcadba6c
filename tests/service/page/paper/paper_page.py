"""Photos of sheets to give the page, and actions on it."""

import random

from playwright.sync_api import expect

from tests.paper.filled_sheets import FilledSheet
from tests.service.page.languages import press, upload

ROWS = [(20, 31, -12, 28), (-9, 40, 25, 11)]


def photo_of(sheet):
    return sheet.photos(random.Random(1), long_side=1600)[0]


def sheet_for(table, **options):
    """The sheet that an event prints for one of its tables."""
    record = {"game": "pik-dame", "players": table["names"], "options": {"hands_each": 8} | options}
    return FilledSheet(record, match=table["match"])


def open_paper(page, league):
    """As a director who has opened the league before."""
    page.goto(f"{league.server.url}/league#id={league.id}&key={league.keys['director']}")
    expect(page.locator("h2.title")).to_be_visible()
    page.goto(f"{league.server.url}/paper#id={league.id}")


def review(page, photo):
    upload(page, "Choose photos…", sheet_jpg=photo)
    expect(page.locator(".confirming")).to_be_visible()


def check_every_box(page):
    while (likeliest := page.locator(".box .likeliest")).count():
        likeliest.first.click()


def confirm(page):
    press(page, "Confirm the sheet")


def box(page, name):
    return page.locator("main .box", has=page.locator("b", has_text=name))


def totals_at(event, table):
    return [*event.league.get(f"/matches/{table['match']}").json()["totals"].values()]
