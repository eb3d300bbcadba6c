"""Actions on a league's page, and the parts of it that tests look at."""

from playwright.sync_api import expect

from tests.service.page.club_page import press


def visit(page, league, by=None, view=None):
    key, wanted = league.keys[by], f"&view={view}" if view else ""
    page.goto(f"{league.server.url}/league#id={league.id}{f'&key={key}' if key else ''}{wanted}")
    expect(page.locator(".tabs")).to_be_visible()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def add(page, files):
    with page.expect_file_chooser() as chooser:
        press(page, "Add files")
    payloads = [
        {"name": name, "mimeType": "", "buffer": content} for name, content in files.items()
    ]
    chooser.value.set_files(payloads)


def section(page, title):
    return page.get_by_role("region", name=title, exact=True)


def listed(page, name):
    return page.locator("#view .finding", has_text=name)


def total_of(page, player):
    row = page.locator(".league table").first.locator("tr", has_text=player)
    return expect(row.locator("td").nth(1))


def table_link(page, league, name, players=""):
    """Makes a table's QR code as the director, and returns its link."""
    visit(page, league, "director", "tables")
    page.get_by_label("Name of the match").fill(name)
    page.get_by_label("Players").fill(players)
    press(page, "Make the code")
    return page.get_by_label(f"The link for {name}").input_value()
