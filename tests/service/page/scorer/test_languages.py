"""The scorer in other languages, and what becomes of a match when the language is changed."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from languages import choosing
from tests.service.page.languages import OTHER_LANGUAGES, english_left, language_of
from tests.service.page.scorer.scorer_page import FOUR
from tests.service.page.scorer.walks import LEAGUE, WALKS, TranslatedScorer
from tests.service.page.screen_checks import layout_flaws
from tests.service.page.waiting import wait_for_script
from tests.service.storage.league_client import League

CRAMPED = (Path(__file__).parent / "cramped_labels.js").read_text("utf-8")
JAPANESE = re.compile("[ぁ-ヶ]")
REVOKE = "7S AS 8S 9S AH KD 8H 9H 7H 10H"


def faults_of(scorer):
    page = scorer.page
    faults = english_left(page, LEAGUE, "t1", "OK") + page.locator(
        "#popup[open], body:not(:has(#popup[open]))"
    ).evaluate(CRAMPED)
    if page.locator(".pad").count() and not page.locator("#popup[open]").count():
        faults += layout_flaws(page, ".pad > header") + layout_flaws(page, ".keys")
        expect(page.locator(".pad > footer")).to_be_in_viewport(ratio=1)
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append("the page scrolls sideways")
    return faults


def lose_the_service(page):
    page.context.route("**/v1/**", lambda route: route.abort())
    page.reload()


@pytest.mark.usefixtures("fonts")
@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize("tag", OTHER_LANGUAGES)
def test_every_screen_is_translated_and_fits_a_phone(page, server, tag, walk):
    scorer = TranslatedScorer(page, server, tag)
    assert {name: faults for name in walk(scorer) if (faults := faults_of(scorer))} == {}


def test_a_switch_in_the_middle_of_a_match_loses_nothing(page, server):
    scorer = TranslatedScorer(page, server, "en")
    scorer.start("pik-dame", dealer="Dev")
    scorer.play(REVOKE)
    scorer.press("OK")
    before = scorer.hands()
    scorer.press("Menu")
    scorer.switch_to("zh-TW")
    expect(page.locator("aside .findings")).not_to_contain_text("follow")
    scorer.press("{count} finding")
    assert english_left(page) == []
    scorer.news.to_have_count(0)
    assert scorer.hands() == before
    scorer.press("Close", "Undo")
    scorer.reads(".prompt", "{name} to play", name="Cleo")


def test_the_stored_forms_of_other_games_are_translated_before_they_are_needed(page, server):
    scorer = TranslatedScorer(page, server, "en")
    scorer.start("kaali-teeri", [*FOUR, "Emi"], "result")
    scorer.prompt.to_have_text("Who won the auction?")
    scorer.press("Menu", "Other matches")
    scorer.switch_to("ja")
    wait_for_script(page, "!localStorage['cardref:scorer:forms'].includes('Who won')")
    expect(page.locator(".earlier b")).to_have_text(choosing.language("ja").game("Kaali Teeri"))
    lose_the_service(page)
    scorer.press("Start the match")
    scorer.prompt.to_have_text(JAPANESE)
    page.locator(".steps").wait_for()
    assert english_left(page) == []


def test_a_leagues_house_rules_are_given_by_their_labels(page, server):
    league = League.make(server, options="hands 8, queen_returns no")
    page.goto(f"{server.url}/score?lang=de#league={league.id}&key={league.keys['scorer']}")
    about = re.compile(r"^Winter · Pik Dame · [^_]+: Nein · Runden: 8$")
    expect(page.locator("#setup > p").first).to_have_text(about)


def test_the_leagues_refusal_is_translated_after_a_switch(page, server):
    scorer, league = TranslatedScorer(page, server, "en"), League.make(server, name=LEAGUE)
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
    scorer = TranslatedScorer(page, server := start_server(workers=1), "de")
    is_cached = (
        "caches.match('score').then((copy) => copy?.headers.get('Content-Language') === '{}')"
    )
    scorer.start("pik-dame", dealer="Dev")
    wait_for_script(page, is_cached.format("de"))
    page.goto(server.url + "/score?lang=ja")
    wait_for_script(page, is_cached.format("ja"))
    server.stop()
    page.goto(server.url + "/score")
    scorer.play("7S")
    scorer.reads(".status", "No connection.")
    assert (language_of(page), english_left(page)) == ("ja", [])
    scorer.press("Menu")
    scorer.sees("h3")
    expect(page.locator("select.language")).to_have_count(0)


def test_with_large_german_text_a_notice_and_the_menu_stay_in_view(page, server):
    scorer = TranslatedScorer(page, server, "de")
    scorer.start("pik-dame", dealer="Dev")
    page.evaluate("document.documentElement.style.fontSize = '24px'")
    scorer.play("QS AS 7H 8S KS 9S")
    for part in (".news", ".pad > footer button:last-child"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
