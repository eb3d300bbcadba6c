"""A table scores its match from a QR code, and the league follows."""

import json

import pytest
import segno
from playwright.sync_api import expect

from tests.service.page.club_page import AUTHORIZATION, fill_in_rules
from tests.service.page.league.league_page import table_link, total_of, visit
from tests.service.page.scorer.scorer_page import Scorer
from tests.service.page.screen_checks import PHONE
from tests.service.page.waiting import wait_until
from tests.service.storage.league_client import League, pik_dame, points


@pytest.fixture
def device():
    return {"viewport": PHONE, "has_touch": True, "is_mobile": True}


def at_the_table(page, league):
    link = table_link(page, league, "t1", "Anna, Ben, Cleo, Dev")
    page.evaluate("localStorage.clear()")  # a player's phone lacks the director's key
    scorer = Scorer(page, league.server.url)
    page.goto(link)
    expect(page.locator("[name=name]").last).to_have_value("Dev")
    page.locator("[name=way][value=result]").check()
    scorer.press("Start the match")
    return scorer


def wait_until_saved(page, league, annas_total):
    wait_until(page, lambda: league.totals().get("Anna") == annas_total)
    expect(page.locator(".saved")).to_have_text("Saved to Winter")


def test_the_qr_code_holds_the_link(page, league):
    link = table_link(page, league, "t1")
    drawn = page.locator(".qr path").evaluate(
        """(path) => {
          const across = [...Array(path.ownerSVGElement.viewBox.baseVal.width - 8).keys()];
          const isDark = (x, y) => path.isPointInFill({x: x + 0.5, y: y + 0.5});
          return across.map((y) => across.map((x) => Number(isDark(x, y))));
        }"""
    )
    assert drawn == [list(row) for row in segno.make_qr(link.encode()).matrix]


def test_each_hand_appears_in_the_standings_as_it_is_scored(page, server_with_key):
    league = League.make(server_with_key, AUTHORIZATION, options="hands 2")
    scorer = at_the_table(page, league)
    visit(member := page.context.new_page(), league)
    scorer.count(67, 0, 0)
    total_of(member, "Anna").to_have_text("67")
    expect(member.locator(".league")).to_contain_text("Provisional")
    page.reload()
    scorer.count(20, 47, 0)
    total_of(member, "Anna").to_have_text("87")
    expect(member.locator(".league")).not_to_contain_text("Provisional")
    assert (len(league.files("t1")), league.get("/matches/t1").json()["winners"]) == (2, ["Anna"])


def test_no_card_of_the_hand_in_play_is_sent_to_the_league(page, league):
    scorer = at_the_table(page, league)
    scorer.count(67, 0, 0)
    wait_until_saved(page, league, 67)
    scorer.press("Menu", "Keep by card", "Dev")
    scorer.play("7S 8S")
    scorer.press("Menu", "Penalty")
    scorer.top.get_by_label("Anna").check()
    scorer.top.get_by_label("Points").fill("7")
    scorer.top.locator("form button").click()
    wait_until_saved(page, league, 60)
    scorer.press("Menu", "End the match", "End without it")
    expect(page.locator(".end h2")).to_have_text("Anna wins")
    wait_until(page, lambda: len(league.files("t1")) == 3)
    assert [len(json.loads(file)["hands"]) for file in league.files("t1")] == [1, 2, 1]
    assert league.totals()["Anna"] == 60
    assert b"7S" not in b"".join(league.files("t1"))


def test_an_outage_and_a_lost_answer_lose_nothing(page, league):
    scorer = at_the_table(page, league)
    page.route("**/hands?detail=*", lambda route: route.fetch() and route.abort(), times=1)
    scorer.count(67, 0, 0)
    wait_until(page, league.names)
    page.context.set_offline(True)
    scorer.count(20, 47, 0)
    expect(page.locator(".saved")).to_have_text("Not yet saved to Winter")
    page.context.set_offline(False)
    wait_until_saved(page, league, 87)


def test_a_match_that_somebody_else_began_is_not_overwritten_unasked(page, league):
    scorer = at_the_table(page, league)
    page.context.set_offline(True)
    scorer.count(67, 0, 0)
    league.put("t1", pik_dame(points(0, 67)) | {"players": ["Anna", "Ben", "Dev", "Cleo"]})
    page.context.set_offline(False)
    expect(page.locator(".conflict")).to_contain_text("another version of this match")
    expect(page.locator(".conflict tr").last).to_have_text("Hand 167 / 0 / 0 / 00 / 67 / 0 / 0")
    assert len(league.files("t1")) == 1
    scorer.press("Keep this phone’s")
    wait_until_saved(page, league, 67)
    league.patch("/matches/t1", locked=True)
    scorer.count(20, 47, 0)
    expect(page.locator(".status")).to_contain_text("The director has locked")
    league.patch("/matches/t1", locked=False)
    wait_until_saved(page, league, 87)


def test_a_new_code_carries_on_the_match_on_the_same_phone(page, league):
    scorer = at_the_table(page, league)
    key = league.table_key("t1")
    scorer.count(67, 0, 0)
    expect(page.locator(".status")).to_contain_text("Its code no longer works")
    page.goto(f"{league.server.url}/score#league={league.id}&key={key}&match=t1")
    wait_until_saved(page, league, 67)


def test_the_phone_takes_the_leagues_new_rules_and_the_directors_correction(page, server):
    league = League.make(server, options="hands 8")
    scorer = at_the_table(page, league)
    scorer.count(67, 0, 0)
    wait_until_saved(page, league, 67)
    league.patch(options="hands 6", apply_to_earlier=True)
    expect(page.locator("h1")).to_contain_text("Hand 2 of 6")
    log = b"Players: Anna, Ben, Cleo, Dev\nPoints: Anna 40, Ben 27"
    league.put("t1", log, "director", league.get("/matches/t1"))
    scorer.has_totals(40, 27, 0, 0)
    scorer.count(20, 47, 0)
    wait_until_saved(page, league, 60)


def test_undo_removes_a_saved_hand_and_a_substitute_waits_for_the_director(page, league):
    scorer = at_the_table(page, league)
    for _ in range(2):
        scorer.count(67, 0, 0)
    wait_until_saved(page, league, 134)
    scorer.press("Undo")
    wait_until_saved(page, league, 67)
    scorer.press("Save the hand", "Menu", "Substitute")
    scorer.top.get_by_label("Dev").check()
    scorer.top.locator("input:not([type=radio])").first.fill("Emi")
    scorer.top.locator("form button").click()
    scorer.count(0, 0, 0)
    expect(page.locator(".status")).to_contain_text("Emi isn't one of this table's players")
    league.patch("/keys/t1", players=["Emi"])
    wait_until(page, lambda: league.totals().get("Emi") == 67)


def test_a_phones_own_rules_are_saved_once_however_they_are_spelt(page, league):
    scorer = Scorer(page, league.server.url)
    page.goto(f"{league.server.url}/score#league={league.id}&key={league.keys['scorer']}")
    for seat, name in enumerate(["Anna", "Ben", "Cleo", "Dev"]):
        page.locator("[name=name]").nth(seat).fill(name)
    page.locator("[name=way][value=result]").check()
    scorer.press("Start the match", "Menu", "House rules")
    fill_in_rules(page, card_values="queen of spades -30")
    scorer.press("Apply to every hand")
    scorer.count(87, 0, 0)
    wait_until_saved(page, league, 87)
    scorer.press("Menu", "House rules")
    expect(page.get_by_label("Card values")).to_have_value("QS -30")
