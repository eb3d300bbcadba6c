"""Who can make a league, and how its links are kept and replaced."""

import re

from playwright.sync_api import expect

from tests.service.page.club_page import answer, news, press
from tests.service.page.league.league_page import total_of, visit
from tests.service.storage.league_client import SHEET

FROM_ELSEWHERE = {"X-Forwarded-For": "192.0.2.1"}


def fill_in_a_league(page):
    page.get_by_label("Name", exact=True).fill("Winter")
    page.get_by_label("Game").select_option("pik-dame")
    press(page, "Make the league")


def test_from_another_computer_a_league_needs_the_owners_link(page, start_server):
    server = start_server(workers=1, CARDREF_OWNER_KEY="owner_mine")
    page.set_extra_http_headers(FROM_ELSEWHERE)
    owners_link = f"{server.url}/league#owner=owner_mine"
    page.goto(f"{server.url}/league")
    fill_in_a_league(page)
    expect(page.locator("dialog")).to_contain_text("paste the owner’s link")
    page.locator("#key").fill(owners_link)
    page.keyboard.press("Enter")
    expect(page.locator(".keep")).to_be_visible()
    page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")
    page.goto(owners_link)
    fill_in_a_league(page)
    expect(page.locator(".keep")).to_be_visible()
    assert "owner" not in page.url


def test_the_directors_key_is_downloaded_and_outlives_the_browsers_storage(page, server):
    page.goto(f"{server.url}/league")
    with page.expect_download() as download:
        fill_in_a_league(page)
    directors, members = re.findall(r"http\S+", download.value.path().read_text("utf-8"))
    for address, tabs in ((members, 2), (directors, 7)):
        page.goto(f"{server.url}/healthz")
        page.evaluate("localStorage.clear()")
        page.goto(address)
        expect(page.locator(".tabs a")).to_have_count(tabs)


def test_replacing_the_members_link_shuts_out_only_those_with_no_key(page, league, browser):
    league.put("t3", SHEET)
    with browser.new_context() as elsewhere:
        visit(member := elsewhere.new_page(), league)
        visit(page, league, "director", "settings")
        press(page, "Replace the members’ link")
        answer(page, "Replace")
        news(page).to_contain_text("The old members’ link no longer works.")
        new_link = page.get_by_role("textbox", name="The members’ link").input_value()
        assert (league.id in new_link, league.id in page.url) == (False, False)
        press(page, "Replace the link")
        answer(page, "Replace")
        news(page).to_contain_text("The old director’s link no longer works.")
        page.goto("about:blank")
        visit(page, league)  # the director's old bookmark
        expect(page.locator(".tabs a")).to_have_count(7)
        member.reload()
        expect(member.locator("#view")).to_contain_text("This link has been replaced")
        member.goto(new_link)
        total_of(member, "Farid").to_be_visible()
        visit(member, league, "scorer")
        total_of(member, "Farid").to_be_visible()


def test_a_key_that_is_forgotten_is_gone_from_the_browser(page, league):
    visit(page, league, "director", "settings")
    press(page, "Replace the members’ link")
    answer(page, "Replace")
    news(page).to_contain_text("The old members’ link no longer works.")
    press(page, "Forget it on this device")
    answer(page, "Forget it")
    expect(page.locator(".tabs a")).to_have_count(2)
    assert league.keys["director"] not in page.evaluate("JSON.stringify(localStorage)")


def test_a_date_that_could_be_two_days_is_settled_in_one_press(page, league):
    league.put("t3", b"Date,3/6/2026\n" + SHEET)
    visit(page, league, "director", "matches")
    expect(page.get_by_role("button", name="It is Jun 3, 2026")).to_be_visible()
    press(page, "It is Mar 6, 2026")
    expect(page.get_by_role("button", name="It is Mar 6, 2026")).to_have_count(0)
    assert league.get().json()["date_order"] == "month_first"


def test_a_proxy_that_refuses_a_large_import_is_named_as_the_cause(page, server):
    page.goto(f"{server.url}/league")
    page.route("**/v1/leagues*", lambda route: route.fulfill(status=413, body="<h1>413</h1>"))
    with page.expect_file_chooser() as chooser:
        press(page, "Choose an export")
    chooser.value.set_files({"name": "a.zip", "mimeType": "", "buffer": b"PK\x03\x04"})
    news(page).to_contain_text("raise the proxy’s limit on uploads")
