"""What a user does on the page, and what they see."""

import json
from pathlib import Path

from playwright.sync_api import expect

PHONE, LAPTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 720}
SCREENS = {"phone": PHONE, "laptop": LAPTOP}
_FLAWS = (Path(__file__).parent / "flaws.js").read_text("utf-8")


def button(page, name):
    return page.get_by_role("button", name=name, exact=name in ("End", "Undo", "Save")).first


def press(page, name):
    button(page, name).click()


def enter(page, text):
    page.fill("#log", text if isinstance(text, str) else json.dumps(text))


def paste(page, text):
    enter(page, text)
    press(page, "Check it")


def check(page, text):
    """Paste it, and wait for the answer."""
    paste(page, text)
    expect(page.locator(".ruling")).to_be_visible()


def type_on(page, text):
    page.locator("#log").press("Control+End")
    page.keyboard.type(text)


def choose(page, **files):
    """Each name has _ for its dot."""
    given = [
        {"name": name.replace("_", "."), "mimeType": "", "buffer": content}
        for name, content in files.items()
    ]
    page.set_input_files("#files", given)


def drop(page, *paths):
    """From the disk, as only the browser itself can do it."""
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 200, "data": data})


def saved(page):
    """The file's name and bytes."""
    with page.expect_download() as download:
        press(page, "Save")
    return download.value.suggested_filename, download.value.path().read_bytes()


def editor(page):
    return expect(page.locator("#log"))


def ruling(page):
    return expect(page.locator(".ruling h2"))


def link(page):
    return page.get_by_label("Link to this verdict").input_value()


def cards(locator):
    return locator.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def flaws(page, within="body"):
    """Each figure or card's corner that is covered or cut."""
    return page.locator(within).evaluate(_FLAWS)


def out_of_reach(page, axe):
    """What axe-core finds serious."""
    page.evaluate(axe)
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    return [(one["id"], one["nodes"][0]["html"]) for one in serious]


class Slow:
    """Holds back the page's next request for something."""

    def __init__(self, page, path):
        self.page, self.held = page, []
        page.route(f"**/{path}*", self._hold, times=1)

    def _hold(self, route):
        self.held.append(route)

    def wait(self):
        while not self.held:
            self.page.wait_for_timeout(20)

    def answer(self):
        """Let it through, and give the page time to act on the answer if it is going to."""
        self.held[0].fulfill(response=self.held[0].fetch())
        self.page.wait_for_timeout(300)
