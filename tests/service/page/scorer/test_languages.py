"""The scorer in other languages, and what becomes of a match when the language is changed."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from languages import choosing
from tests.service.page.languages import OTHERS, english_left, language_of
from tests.service.page.scorer.scoring import FOUR
from tests.service.page.scorer.walks import LEAGUE, WALKS, Abroad
from tests.service.page.using import flaws
from tests.service.storage.using import League

CRAMPED = (Path(__file__).parent / "cramped.js").read_text("utf-8")
JAPANESE = re.compile("[ぁ-ヶ]")
REVOKE = "7S AS 8S 9S AH KD 8H 9H 7H 10H"
# What the release before the languages kept.
AS_RELEASED = """() => {
  for (const [key, text] of Object.entries(localStorage)) {
    const isNew = (name) => ["title", "language", "choice_labels"].includes(name) ||
      (name === "label" && key.endsWith(":games"));
    const older = (name, one) => isNew(name) ? undefined : one;
    localStorage[key] = JSON.stringify(JSON.parse(text), older);
  }
}"""


def faults_of(scorer):
    page = scorer.page
    found = english_left(page, LEAGUE, "t1", "OK") + scorer.top.evaluate(CRAMPED)
    if page.locator(".pad").count() and not page.locator("#popup[open]").count():
        found += flaws(page, ".pad > header") + flaws(page, ".keys")
        expect(page.locator(".pad > footer")).to_be_in_viewport(ratio=1)
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("the page scrolls sideways")
    return found


def until(page, script):
    while not page.evaluate(script):
        page.wait_for_timeout(50)


def lose_the_service(page):
    page.context.route("**/v1/**", lambda route: route.abort())
    page.reload()


@pytest.mark.usefixtures("fonts")
@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize("tag", OTHERS)
def test_every_screen_is_translated_and_fits_a_phone(page, server, tag, walk):
    scorer = Abroad(page, server, tag)
    assert {name: found for name in walk(scorer) if (found := faults_of(scorer))} == {}


def test_a_switch_in_the_middle_of_a_match_loses_nothing(page, server):
    scorer = Abroad(page, server, "en")
    scorer.start("pik-dame", dealer="Dev")
    scorer.play(REVOKE)
    scorer.press("OK")
    before = scorer.hands()
    scorer.press("Menu")
    scorer.switch_to("zh-TW")
    expect(page.locator("aside .found")).not_to_contain_text("played")
    scorer.press("{count} finding")
    assert english_left(page) == []
    scorer.news.to_have_count(0)
    assert scorer.hands() == before
    scorer.press("Close", "Undo")
    scorer.reads(".prompt", "{name} to play", name="Cleo")


def test_the_forms_of_other_games_are_renewed_before_they_are_needed(page, server):
    scorer = Abroad(page, server, "en")
    scorer.start("kaali-teeri", [*FOUR, "Emi"], "result")
    scorer.prompt.to_have_text("Who won the auction?")
    scorer.press("Menu", "Other matches")
    page.evaluate(AS_RELEASED)
    scorer.switch_to("ja")
    until(page, "!localStorage['cardref:scorer:forms'].includes('Who won')")
    expect(page.locator(".earlier b")).to_have_text(choosing.language("ja").game("Kaali Teeri"))
    lose_the_service(page)
    scorer.press("Start the match")
    scorer.prompt.to_have_text(JAPANESE)
    page.locator(".steps").wait_for()
    assert english_left(page) == []


def test_what_an_earlier_release_kept_opens_without_the_service(page, server):
    scorer = Abroad(page, server, "en")
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(67, 0, 0)
    scorer.has_totals(67, 0, 0, 0)
    page.evaluate(AS_RELEASED)
    lose_the_service(page)
    scorer.has_totals(67, 0, 0, 0)
    scorer.press("Menu", "Other matches")
    scorer.fill_in("kaali-teeri", [])
    expect(page.get_by_label("Kaali Teeri")).to_be_checked()
    expect(page.get_by_label("Equal cards").locator("option")).to_have_text(["Last", "First"])


def test_a_leagues_house_rules_are_given_by_their_labels(page, server):
    league = League.make(server, options="hands 8, queen_returns no")
    page.goto(f"{server.url}/score?lang=de#league={league.id}&key={league.keys['scorer']}")
    about = re.compile(r"^Winter · Pik Dame · [^_]+: Nein · Runden: 8$")
    expect(page.locator("#setup > p").first).to_have_text(about)


def test_the_leagues_refusal_is_renewed(page, server):
    scorer, league = Abroad(page, server, "en"), League.make(server, name=LEAGUE)
    players = ",".join(FOUR)
    page.goto(
        f"{page.url}#league={league.id}&key={league.table_key('t1')}&match=t1&players={players}"
    )
    scorer.press("Start the match")
    scorer.count(67, 0, 0)
    scorer.reads(".saved", "Saved to {league}")
    league.patch("/matches/t1", locked=True)
    scorer.count(20, 47, 0)
    scorer.reads(".status", "The director has locked")
    scorer.press("Menu")
    scorer.switch_to("ja")
    scorer.reads(".status", "Not saved to the league.")
    assert english_left(page, LEAGUE, "t1") == []


def test_the_offline_copy_is_in_the_language_last_used(page, start_server):
    scorer = Abroad(page, server := start_server(), "de")
    is_kept = "caches.match('score').then((copy) => copy?.headers.get('Content-Language') === '{}')"
    scorer.start("pik-dame", dealer="Dev")
    until(page, is_kept.format("de"))
    page.goto(server.url + "/score?lang=ja")
    until(page, is_kept.format("ja"))
    server.stop()
    page.goto(server.url + "/score")
    scorer.play("7S")
    scorer.reads(".status", "No connection.")
    assert (language_of(page), english_left(page)) == ("ja", [])
    scorer.press("Menu")
    scorer.sees("h3")
    expect(page.locator("select.language")).to_have_count(0)
