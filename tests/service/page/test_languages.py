"""The club page in German, Japanese and Chinese."""

import pytest
from playwright.sync_api import expect

from tests.samples import LOG
from tests.service.page.club_page import AUTHORIZATION, editor, enter, ruling, set_house_rules
from tests.service.page.languages import (
    OTHER_LANGUAGES,
    english_left,
    language_of,
    press,
    switch_to,
    words_cut,
)
from tests.service.page.pseudo_language import PSEUDO
from tests.service.page.sample_logs import SLIP
from tests.service.page.screen_checks import PHONE, layout_flaws
from tests.service.page.walks import USERS_WORDS, WALKS, check, screens

GERMAN = pytest.mark.parametrize("device", [{"locale": "de"}], ids=["de"])


def has_ruling(page, text):
    ruling(page).to_have_text(text)


def ruling_in(server, language, text):
    return server.post(data=text, params={"lang": language}).json()["summary"]


@pytest.mark.usefixtures("fonts")
@pytest.mark.parametrize(
    "device", [{"locale": tag, "viewport": PHONE} for tag in OTHER_LANGUAGES], ids=OTHER_LANGUAGES
)
@pytest.mark.parametrize("walk", WALKS)
def test_on_a_phone_no_english_is_left_and_nothing_is_hidden(page, server, device, walk):
    assert language_of(page) == device["locale"]
    faults = {}
    for screen in screens(walk, page, server):
        faults[screen] = english_left(page, *USERS_WORDS) + words_cut(page) + layout_flaws(page)
    assert {screen: flaws for screen, flaws in faults.items() if flaws} == {}


@pytest.mark.parametrize("device", [{"locale": PSEUDO}], ids=[PSEUDO])
def test_english_and_a_cut_word_are_detected(page):
    page.locator("#check").evaluate("""(button) => {
      button.textContent = "Check it";
      Object.assign(button.style, { flex: "none", width: "20px" });
    }""")
    assert english_left(page) == ["Check it"]
    assert "Check in “Check it”" in words_cut(page)


@pytest.mark.parametrize(
    ("device", "language"),
    [({"locale": "de-AT"}, "de"), ({"locale": "zh-HK"}, "zh-TW"), ({"locale": "fr"}, "en")],
    ids=["de-AT", "zh-HK", "fr"],
)
def test_the_page_and_its_rulings_follow_the_browser(page, server, language):
    expect(page.locator(".language")).to_have_value(language)
    check(page, LOG)
    has_ruling(page, ruling_in(server, language, LOG))


@GERMAN
def test_the_language_switch_overrides_the_browser_and_the_url_and_is_remembered(page, server):
    page.goto(f"{server.url}/?lang=ja")
    assert language_of(page) == "ja"
    switch_to(page, "en")
    expect(page.locator("#check")).to_have_text("Check it")
    assert page.url == f"{server.url}/"
    tab = page.context.new_page()
    tab.goto(server.url)
    assert language_of(tab) == "en"


def test_the_switch_keeps_the_work_its_steps_its_ruling_and_the_replay(page, server):
    enter(page, SLIP)
    page.select_option("#game", "pik-dame")
    set_house_rules(page, hands=4)
    check(page, LOG)
    press(page, "Next ›")
    moment = page.input_value("#moment")
    switch_to(page, "ja")
    has_ruling(page, ruling_in(server, "ja", LOG))
    expect(page.locator("#moment")).to_have_value(moment)
    editor(page).to_have_value(LOG)
    expect(page.locator("#game")).to_have_value("pik-dame")
    expect(page.locator(".stated")).to_contain_text("4")
    press(page, "Undo")
    editor(page).to_have_value(SLIP)


@GERMAN
def test_german_cards_have_german_letters(page):
    check(page, LOG)
    for code, letter in (("QS", "D"), ("JS", "B")):
        expect(page.locator(f".felt [data-card={code}] .corner")).to_have_text(letter)


@pytest.mark.parametrize(("sender", "reader"), [("ja", "de"), ("en", "zh-TW"), ("de", "en")])
def test_a_link_is_checked_again_in_its_readers_language(page, server, sender, reader):
    page.goto(f"{server.url}/?lang={sender}")
    check(page, LOG)
    address = page.locator(".share > input").input_value()
    press(page, "Clear")
    switch_to(page, reader)
    page.goto(address)
    has_ruling(page, ruling_in(server, reader, LOG))
    editor(page).to_have_value(LOG)


@GERMAN
def test_a_link_is_not_translated_if_checking_its_text_again_gives_another_ruling(page, server):
    sheet = "Game,Pik Dame\nAnna,Ben,Cleo,Dev\n20,31,-12,28\n40,62,-24,56\n"
    query = {"figures": "scores", "detail": "replay", "remarks": "true"}
    sent = server.post(data=sheet, params=query).json()
    assert sent["totals"] != server.post(data=sheet).json()["totals"]
    page.goto(f"{server.url}/#v={sent['id']}")
    has_ruling(page, sent["summary"])


@GERMAN
def test_a_reader_without_a_key_gets_the_link_as_it_was_sent(blank_page, server_with_key):
    page, server = blank_page, server_with_key
    sent = server.post(data=LOG, params={"detail": "replay"}, headers=AUTHORIZATION).json()
    page.goto(f"{server.url}/#v={sent['id']}")
    has_ruling(page, sent["summary"])
    expect(page.locator("dialog")).to_be_hidden()
