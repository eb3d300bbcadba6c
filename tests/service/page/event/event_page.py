"""Actions on an event's pages, and the parts of them that tests look at."""

from playwright.sync_api import expect


def open_view(page, event, view, by="director", **parts):
    league, more = event.league, "".join(f"&{name}={value}" for name, value in parts.items())
    key = f"&key={league.keys[by]}" if by else ""
    page.goto(f"{league.server.url}/league#id={league.id}{key}&view={view}&name=1{more}")
    expect(page.locator(".event-title, .projector")).to_be_visible()


def table_card(page, number):
    return page.get_by_role("region", name=f"Table {number}", exact=True)


def seating(page):
    """The names at each table of the round on the screen."""
    names = "(all) => all.map((one) => [...one.querySelectorAll('li bdi')].map((n) => n.innerText))"
    return page.locator(".table-card").evaluate_all(names)


def open_desk(page, number):
    """By keyboard alone, once the table's number has the focus."""
    expect(page.locator("#table-number")).to_be_focused()
    page.keyboard.type(f"{number}\n")
    expect(page.locator(".desk input:focus")).to_be_visible()


def type_figures(page, *figures):
    """An empty text is Enter alone."""
    page.keyboard.type("".join(f"{figure}\n" for figure in figures))


def cells(table):
    return table.locator("tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.split('\\n')[0]))"
    )
