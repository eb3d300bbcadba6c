"""Visit every screen of an event, in whatever language the page is in."""

from playwright.sync_api import expect

from tests.service.page.event.event_page import open_view, type_figures
from tests.service.page.languages import message_pattern, press
from tests.service.page.league.league_page import visit
from tests.service.page.screen_checks import unfold
from tests.service.storage.event_client import Event, add_players

# No Latin letters, so that any on the screen are untranslated.
_SURNAMES = ["Иванова", "Христорождественская", "山田", "Ли", "Петров", "Σοφία", "Кузнецова"]
PLAYERS = [
    {"name": f"{first} {surname}", "team": ["Север", "Юг", "Восток", "Запад", "Центр"][n % 5]}
    for n, (first, surname) in enumerate(
        (first, surname) for first in ("Анна", "Борис", "Вера", "Глеб") for surname in _SURNAMES
    )
][:26]


def second_round(server):
    """An event whose second round has a table of each status."""
    settings = {
        "name": "Весна",
        "minutes": 45,
        "planned_rounds": 4,
        "rank_by": "place_points,total",
    }
    event = Event.make(server, PLAYERS, **settings)
    for number, table in enumerate(event.seat()["tables"]):
        shift = 7 * number
        totals = [200 + shift, 150 - shift, 100, 86, 134][: len(table["players"])]
        event.enter(table, *totals)
    first, second, third, *_ = event.seat()["tables"]
    event.enter(first, 260, 170, 120, -14, names=["Гость", *event.names_at(first)[1:]])
    for table, points in ((second, 67), (third, 60)):
        event.league.put_hand(table["match"], 1, {"points": {event.names_at(table)[0]: points}})
    add_players(event.league, ["Дина"])
    event.mark([27], status="present")
    event.mark([3], status="withdrawn")
    return event


def shown(page, english):
    expect(page.locator("body")).to_contain_text(message_pattern(page, english))
    return english


def projector_screens(page, event):
    open_view(page, event, "projector")
    press(page, "Stay here")
    count = int(page.locator(".projector footer span").inner_text().split("/")[1])
    for number in range(1, count + 1):
        expect(page.locator(".projector footer span")).to_have_text(f"{number} / {count}")
        yield f"projector {number}"
        press(page, "Next screen")


def screens(page, event):
    """Yields a name for each screen, once it is shown."""
    visit(page, event.league)
    yield shown(page, "Find your table")
    page.locator("#view select").select_option("2")
    yield shown(page, "Table {table}, seat {seat}")
    press(page, "All tables and results", "link")
    yield shown(page, "The players are in order of play. The last one deals first.")
    page.goto(f"{event.league.server.url}/league#view=new-event")
    page.locator("[name=game]").select_option("etori")
    unfold(page.locator("form details"))
    yield shown(page, "Score for a bye")
    page.locator("form").evaluate("(form) => form.removeAttribute('data-edited')")
    for view, text in (
        ("events", "A new event"),
        ("roster", "Add players"),
        ("history", "{who} seated a round"),
    ):
        visit(page, event.league, "director", view)
        yield shown(page, text)
    open_view(page, event, "check-in")
    yield shown(page, "Someone new")
    page.locator(".check-in .name").first.click()
    yield shown(page, "Take off the roster")
    page.keyboard.press("Escape")
    open_view(page, event, "event")
    yield shown(page, "Start the clock")
    for label, text in (("Swap two players", "Changes places with"), ("Move a player", "Goes to")):
        press(page, label)
        yield shown(page, text)
        page.keyboard.press("Escape")
    for view, text in {
        "codes": "Print the codes",
        "event-standings": "All rounds",
        "prizes": "Places to list",
        "event-settings": "Delete the event",
    }.items():
        open_view(page, event, view)
        yield shown(page, text)
    open_view(page, event, "desk", number=2, table=6)
    expect(page.locator(".desk input:focus")).to_be_visible()
    type_figures(page, 20, 31, -12, 28, 100, -40, 15, 2)
    yield shown(page, "Use a file instead…")
    page.keyboard.press("Control+Enter")
    yield shown(page, "The sheet doesn’t add up")
    press(page, "Save it as written")
    shown(page, "{name} is saved.")
    press(page, "Close")
