"""The pages open what other releases have left in the browser's storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.servers import ROOT
from tests.service.page.club_page import editor, saved
from tests.service.page.scorer.scorer_page import Scorer
from tests.service.page.screen_checks import PHONE
from tests.service.page.waiting import wait_until
from tests.service.storage.league_client import League

STORE = "items => items.forEach(([key, value]) => { localStorage[key] = JSON.stringify(value) })"


@pytest.fixture
def device():
    return {"viewport": PHONE, "has_touch": True, "is_mobile": True}


def captured(name):
    return json.loads((ROOT / f"tests/data/browser/1/{name}.json").read_text("utf-8"))


def store(page, server, values):
    page.goto(f"{server.url}/healthz")
    page.evaluate(STORE, list(values.items()))


@pytest.mark.parametrize("name", ["with-languages", "before-languages"])
def test_version_1_opens_without_the_api(blank_page, server, name):
    page = blank_page
    store(page, server, captured(name))
    page.route("**/v1/**", lambda route: route.abort())
    scorer = Scorer(page, server.url)
    scorer.has_totals(10, 20, 30, 7)
    scorer.prompt.to_have_text("Cleo to play")
    scorer.press("Menu", "Redo")
    scorer.prompt.to_have_text("Dev to play")

    scorer.press("Menu", "Other matches")
    expect(page.locator(".earlier b")).to_have_text(["Pik Dame", "Pik Dame", "Kaali Teeri"])
    scorer.fill_in("kaali-teeri", [])
    expect(page.get_by_label("Kaali Teeri")).to_be_checked()
    expect(page.get_by_label("Equal cards").locator("option")).to_have_text(
        ["Last (default)", "Last", "First"]
    )
    page.locator(".earlier li", has_text="Winter").get_by_role("button", name="Carry on").click()
    expect(page.locator(".status")).to_contain_text("The director has locked")
    assert [hand["points"]["Anna"] for hand in scorer.hands()[:2]] == [67, 20]

    page.goto(server.url)
    text = "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nPoints: Anna 67"
    editor(page).to_have_value(text)
    assert saved(page) == ("night.log", text.replace("\n", "\r\n").encode())
    expect(page.get_by_text("Your earlier texts (1)")).to_be_visible()


def test_a_league_match_of_version_1_saves_the_hand_that_it_still_had(blank_page, server):
    stored, league = captured("with-languages"), League.make(server, options="hands 8")
    (name,) = (key for key in stored if ":post:" in key)
    upload = stored[name] = stored[name] | {"id": league.id, "key": league.table_key("t1")}
    league.put("t1", json.loads(upload["saved"]), upload["key"])
    store(blank_page, server, stored)
    Scorer(blank_page, server.url)
    wait_until(blank_page, lambda: league.totals()["Anna"] == 87)


def test_a_later_releases_match_is_mentioned_and_left_alone(blank_page, server):
    key, match = "cardref:scorer:match:1", {"version": 3, "id": "1", "pages": [], "players": []}
    store(blank_page, server, {key: match, "cardref:scorer:in-play": "1"})
    scorer = Scorer(blank_page, server.url)
    expect(scorer.top).to_contain_text("A later version of Cardref has stored matches")
    scorer.start("pik-dame", dealer="Dev")
    assert json.loads(blank_page.evaluate("key => localStorage[key]", key)) == match
