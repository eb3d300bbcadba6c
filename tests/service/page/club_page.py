"""Actions on the club page, and the parts of it that tests look at."""

import json

from playwright.sync_api import expect

from tests.service.page.screen_checks import unfold

API_KEY = "club-key"
AUTHORIZATION = {"Authorization": f"Bearer {API_KEY}"}


def button(page, name):
    return page.get_by_role("button", name=name, exact=name in ("End", "Undo", "Save")).first


def press(page, name):
    button(page, name).click()


def enter(page, text):
    # A sheet's grid appears a moment after its ruling, so the text box may be hidden at any time.
    page.add_locator_handler(grid := page.locator("#grid"), lambda: _leave_grid(page))
    try:
        _fill(page, text)
    finally:
        page.remove_locator_handler(grid)


def _leave_grid(page):
    page.locator("#edit-as").click()


def _fill(page, text):
    page.fill("#log", text if isinstance(text, str) else json.dumps(text))


def paste(page, text):
    enter(page, text)
    press(page, "Check it")


def check(page, text):
    """Pastes the text, and waits for the ruling."""
    paste(page, text)
    expect(page.locator(".ruling")).to_be_visible()


def type_at_end(page, text):
    page.locator("#log").press("Control+End")
    page.keyboard.type(text)


def choose(page, **files):
    """Opens files through the file picker. The keyword `a_csv` gives the file a.csv."""
    payloads = [
        {"name": name.replace("_", "."), "mimeType": "", "buffer": content}
        for name, content in files.items()
    ]
    with page.expect_file_chooser() as chooser:
        press(page, "Choose files…")
    chooser.value.set_files(payloads)


def answer(page, choice):
    page.locator("dialog").get_by_role("button", name=choice).click()


def set_house_rules(page, **rules):
    press(page, "House rules…")
    fill_in_rules(page, **rules)
    answer(page, "Apply")


def fill_in_rules(page, **rules):
    unfold(page.locator("form details"))
    for name, value in rules.items():
        field = page.locator(f"[name='option {name}']").last
        is_list = field.evaluate("(field) => field.matches('select')")
        (field.select_option if is_list else field.fill)(str(value).lower())


def drop(page, *paths):
    """Drags files from the disk onto the page, which only the DevTools protocol can do."""
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 200, "data": data})


def saved(page):
    """Presses Save, and returns the name and the bytes of the download."""
    with page.expect_download() as download:
        press(page, "Save")
    return download.value.suggested_filename, download.value.path().read_bytes()


def editor(page):
    return expect(page.locator("#log"))


def ruling(page):
    return expect(page.locator(".ruling h2"))


def news(page):
    return expect(page.locator("#news"))


def link(page):
    return page.get_by_label("Link to this ruling").input_value()


def cards(locator):
    return locator.evaluate_all("cards => cards.map((card) => card.dataset.card)")
