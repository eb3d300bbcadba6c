"""Two phones and the director work on one match, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.service.page.club_page import press
from tests.service.page.league.league_page import follow, listed, table_link, total_of, visit
from tests.service.page.scorer.scorer_page import Scorer
from tests.service.page.screen_checks import PHONE
from tests.service.page.tabs import Tab
from tests.service.page.waiting import wait_until
from tests.service.storage.league_client import HANDS, League, pik_dame, points


@pytest.fixture
def scan(browser):
    """Opens a link on a new phone."""
    tabs = []

    def open_on_phone(link):
        tabs.append(Tab(browser, {"viewport": PHONE, "has_touch": True, "is_mobile": True}))
        scorer = Scorer(tabs[-1].page, link.partition("/score")[0])
        scorer.page.goto(link)
        return scorer

    yield open_on_phone
    for tab in tabs:
        tab.context.close()
        assert tab.errors == []


def link_to(server, league):
    return f"{server.url}/score#league={league.id}&key={league.table_key('t1')}&match=t1"


def is_saved(scorer):
    expect(scorer.page.locator(".saved")).to_have_text("Saved to Winter")


def give_penalty(page, player, points, reason):
    press(page, "Penalty")
    dialog = page.locator("dialog")
    dialog.get_by_label(player, exact=True).check()
    dialog.get_by_label("Points to take off").fill(str(points))
    dialog.get_by_label("Reason").fill(reason)
    press(page, "Save the penalty")
    expect(dialog).to_be_hidden()


def test_a_match_with_a_penalty_a_second_phone_and_an_outage(page, scan, start_server, tmp_path):
    data = {"CARDREF_DATA": str(tmp_path / "data")}
    league = League.make(server := start_server(**data), options="hands 4")
    link = table_link(page, league, "t1", "Anna, Ben, Cleo, Dev")
    first = scan(link)
    first.press("Start the match")
    first.count(20, 31, 12)
    is_saved(first)
    follow(page, "Matches")
    give_penalty(page, "Ben", 50, "late")
    first.has_totals(20, -19, 12, 4)
    expect(first.page.locator(".status")).to_contain_text("Penalty: Ben −50, late")

    follow(page, "QR codes")
    page.evaluate("sessionStorage.clear()")
    page.reload()
    press(page, "Show the code")
    expect(page.get_by_label("The link for t1")).to_have_value(link)
    second = scan(link)
    second.has_totals(20, -19, 12, 4)
    second.count(67, 0, 0)
    first.has_totals(87, -19, 12, 4)

    follow(page, "Standings")
    total_of(page, "Anna").to_have_text("87")
    server.kill()
    first.count(0, 67, 0)
    second.count(0, 60, 7)
    league.server = start_server(port=server.port, **data)
    phones = first, second
    wait_until(page, lambda: any(phone.page.locator(".conflict").count() for phone in phones))
    (later,) = [phone for phone in phones if phone.page.locator(".conflict").count()]
    row = later.page.locator(".conflict tr", has_text="Ben").locator("td")
    expect(row).to_have_text(["67", "60"] if later is first else ["60", "67"])
    later.press("Keep this phone’s" if later is second else "Use the league’s")
    for phone in phones:
        phone.has_totals(87, 41, 19, 4)
    total_of(page, "Ben").to_have_text("41")

    first.count(0, 0, 0)
    second.press("Confirm the totals")
    for phone in phones:
        expect(phone.page.locator(".saved")).to_have_text("Confirmed in Winter")
        expect(phone.page.locator(".end h2")).to_have_text("Anna wins")
        expect(phone.page.get_by_role("button", name="Undo")).to_be_disabled()
    assert league.totals() == {"Anna": 87, "Ben": 41, "Cleo": 19, "Dev": 71}
    follow(page, "History")
    expect(listed(page, "The table saved 4 hands of t1")).to_have_count(1)
    expect(listed(page, "Penalty: Ben −50, late")).to_have_count(1)


def test_phones_on_two_replicas_stay_up_to_date(page, scan, start_server, own_postgres):
    servers = [start_server(workers=1, CARDREF_DATABASE_URL=own_postgres.url()) for _ in range(2)]
    league = League.make(servers[0])
    league.put("t1", pik_dame(HANDS[0]), in_play="true")
    link = link_to(servers[0], league)
    first, second = scan(link), scan(link.replace(servers[0].url, servers[1].url))
    first.has_totals(20, 31, -12, 28)
    second.count(67, 0, 0)
    first.has_totals(87, 31, -12, 28)
    own_postgres.crash()
    first.count(0, 67, 0)
    expect(first.page.locator(".status")).to_contain_text("The league can’t be reached")
    own_postgres.start()
    second.has_totals(87, 98, -12, 28)


def test_a_hand_that_is_being_typed_is_not_lost_to_another_phones(page, scan, league):
    league.put("t1", pik_dame(HANDS[0]), in_play="true")
    phone = scan(link_to(league.server, league))
    phone.type(40)
    league.put_hand("t1", 2, HANDS[1])
    phone.news.to_contain_text("Hand 2 has been changed in the league")
    phone.has_totals(20, 31, -12, 28)
    phone.press("Use the league’s")
    phone.has_totals(11, 71, 13, 39)
    assert len(league.files("t1")) == 2


def test_undoing_an_awarded_hand_opens_that_hand_again(page, scan, league):
    league.put("t1", pik_dame(HANDS[0]), in_play="true")
    phone = scan(link_to(league.server, league))
    phone.count(67, 0, 0)
    is_saved(phone)
    league.decide("t1", "award", hand=2, scores={"Ben": 10})
    phone.has_totals(20, 41, -12, 28)
    phone.press("Undo")
    expect(phone.page.locator(".status")).to_contain_text("No longer applies: Award in hand 2")
    expect(phone.page.locator("h1")).to_contain_text("Hand 2")
    assert league.get("/matches/t1/record", "scorer").json()["hands"] == HANDS[:1]


def test_a_phone_that_saves_after_the_confirmation_can_take_the_leagues_version(page, scan, league):
    totals = league.put("t1", pik_dame(HANDS[0]), in_play="true").json()["totals"]
    phone = scan(link_to(league.server, league))
    phone.type(67, 0, 0)
    phone.page.route("**/matches/**", lambda route: route.abort())
    phone.press("Save the hand")
    league.confirm("t1", totals)
    phone.page.unroute("**/matches/**")
    expect(phone.page.locator(".end h2")).to_have_text("These totals aren’t the league’s")
    phone.press("Use the league’s", "Use the league’s")
    expect(phone.page.locator(".end h2")).to_have_text("Ben wins")


def test_a_page_polls_when_it_can_get_no_events(page, league):
    page.route("**/events", lambda route: route.abort())
    page.clock.install()
    visit(page, league)
    league.put("t1", pik_dame(HANDS[0]))
    page.clock.run_for(5000)
    total_of(page, "Ben").to_have_text("31")


def test_a_penalty_still_applies_when_its_hand_is_removed(scan, league):
    saved = league.put("t1", pik_dame(points(67), points(0, 67)), in_play="true")
    league.decide("t1", "penalty", hand=1, player="Anna", points=-3)
    phone = scan(link_to(league.server, league))
    phone.has_totals(64, 67, 0, 0)
    league.put("t1", pik_dame(points(0, 67)), over=saved, in_play="true")
    expect(phone.page.locator(".status")).to_contain_text("A hand has been removed")
    phone.has_totals(-3, 67, 0, 0)
