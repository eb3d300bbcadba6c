"""A league reads in each member's own language."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers import EXAMPLES
from tests.service.page.club_page import choose, fill_in_rules
from tests.service.page.languages import (
    OTHER_LANGUAGES,
    control,
    english_left,
    language_of,
    message_pattern,
    press,
    switch_to,
    upload,
)
from tests.service.page.league.league_page import visit
from tests.service.page.screen_checks import PHONE, layout_flaws
from tests.service.storage.league_client import CORRECTED, NIGHT, SHEET, League

NAMES = ["Winter", "Club night", "Emi", "Farid", "Gus", "Jürgen", "Juergen", "Benn"]
NAMES += [
    "csv",
    "zip",
    "ZIP",
    "OK",
    "cardref serve --network",
]  # Japanese and Chinese use these words too
NAMES += ["Date"]  # the made-up language has no keywords
JUERGEN = NIGHT["table-1.txt"].replace(b"Anna", b"Juergen")


@pytest.fixture
def device():
    return {"viewport": PHONE}


def dated(date, sheet):
    return f"Date,{date}\n".encode() + sheet


def eventful_league(server):
    """A league with every kind of match, warning and remark."""
    league = League.make(server, best=2, options="hands 4")
    league.put("a.csv", dated("2026-03-06", CORRECTED), over=league.put("a.csv", SHEET))
    league.put("b.csv", dated("2026-03-13", SHEET.replace(b"Farid", "Jürgen".encode())))
    league.put("c.txt", JUERGEN)
    league.put("d.txt", "?", keep=True)
    league.put("e.csv", dated("2026-03-13", CORRECTED.replace(b"Farid", "Jürgen".encode())))
    league.put("f.txt", (EXAMPLES / "pik-dame-slip.txt").read_bytes())
    league.put("g.txt", (EXAMPLES / "chinese-ten.txt").read_bytes(), keep=True)
    league.put("h.txt", NIGHT["table-2.txt"])
    league.patch("/matches/h.txt", withdrawn=True)
    league.decide("a.csv", "penalty", player="Ben", points=-5)
    league.patch("/matches/a.csv", locked=True)
    league.patch(min_hands=5, rank_by="average,wins", aliases={"Benn": "Ben"})
    return league


def shown(page, english):
    expect(page.locator("body")).to_contain_text(message_pattern(page, english))
    return english


def confirm(page):
    page.locator("dialog button").first.click()


def a_members_screens(page, league):
    visit(page, league)
    yield shown(page, "Standings")
    page.get_by_role("link", name="Ben", exact=True).first.click()
    yield shown(page, "Head to head")
    press(page, "Matches", "link")
    yield shown(page, "Needs attention")
    page.route(re.compile(rf"/{league.id}\?"), lambda route: route.abort(), times=1)
    press(page, "Standings", "link")
    yield shown(page, "Check your connection.")
    page.goto(f"{league.server.url}/league#id={league.id}&view=player&name=Gus")
    yield shown(page, "That didn’t work.")
    page.goto(f"{league.server.url}/league#id=0")
    yield shown(page, "There is no such league")


def a_directors_screens(page, league):
    visit(page, league, "director", "matches")
    yield shown(page, "They are two people")
    upload(page, "Add files…", i_csv=dated("2026-03-06", SHEET), j_csv=b"," * (2**21 + 1))
    yield shown(page, "It is another match")
    press(page, "Skip it")
    yield shown(page, "{count} not added.")
    press(page, "OK")
    for label, text in (("Penalty", "Points to take off"), ("Award", "Which hand")):
        press(page, label)
        yield shown(page, text)
        page.keyboard.press("Escape")
    press(page, "QR codes", "link")
    page.locator("[name=match]").fill("1")
    press(page, "Make the code")
    yield shown(page, "Print the codes")
    press(page, "History", "link")
    yield shown(page, "{who} made a QR code for {name}")
    page.locator(".finding", has_text="a.csv").first.get_by_role("link").click()
    yield shown(page, "It is locked, so only you can change it.")
    press(page, "Settings", "link")
    expect(page.locator("[name=earlier]")).to_be_visible()
    yield shown(page, "Download the export")
    fill_in_rules(page, hands=0)
    page.locator("[name=earlier]").check()
    press(page, "Save")
    yield shown(page, "Score {count} match again by these rules?")
    press(page, "Apply them")
    yield shown(page, "That didn’t work.")
    press(page, "Delete")
    yield shown(page, "Delete this league?")
    confirm(page)
    yield shown(page, "This league was deleted")


def a_scorers_screens(page, server):
    league = League.make(server, game="kaali-teeri")
    league.put("a.txt", (EXAMPLES / "kaali-teeri.txt").read_bytes())
    page.goto(f"{server.url}/league#id={league.id}&key={league.keys['scorer']}&view=matches")
    yield shown(page, "Keep score at a table")
    press(page, "Standings", "link")
    page.locator("tbody a").first.click()
    yield shown(page, "Best partners")


def a_founders_screens(page):
    press(page, "Leagues", "link")
    yield shown(page, "Leagues on this device")
    upload(page, "Choose an export…", a_zip=b"PK\x03\x04")
    yield shown(page, "That didn’t work.")
    page.locator("[name=name]").fill("Winter")
    page.locator("[name=game]").select_option("etori")
    press(page, "Make the league")
    shown(page, "Keep this link")
    yield shown(page, "No match counts yet.")


def screens(page, league):
    """Yields the English of a text on each screen, once it is shown."""
    yield from a_members_screens(page, league)
    yield from a_directors_screens(page, league)
    yield from a_scorers_screens(page, league.server)
    yield from a_founders_screens(page)


def flaws_of(page):
    """The layout flaws. Any news is checked and then closed, as it covers the foot of the page."""
    if page.locator("dialog[open]").count():
        return layout_flaws(page, "dialog")
    in_news = layout_flaws(page, "#news")
    if page.locator("#news p").count():
        press(page, "Close")
    return in_news + layout_flaws(page)


@pytest.mark.usefixtures("fonts")
@pytest.mark.parametrize("tag", OTHER_LANGUAGES)
def test_no_screen_has_english_or_anything_cut(page, server, tag):
    page.goto(f"{server.url}/league")
    switch_to(page, tag)
    for screen in screens(page, eventful_league(server)):
        assert (screen, english_left(page, *NAMES), flaws_of(page)) == (screen, [], [])


def test_two_members_read_one_league_and_its_warnings_in_their_own_languages(page, league, browser):
    league.put("a.csv", SHEET.replace(b"Farid", "Jürgen".encode()))
    league.put("b.txt", JUERGEN)
    page.goto(f"{league.server.url}/league?lang=de#id={league.id}&key={league.keys['director']}")
    link = control(page, "The members’ link", "textbox").input_value()
    with browser.new_context(locale="ja-JP") as elsewhere:
        (member := elsewhere.new_page()).goto(link)
        for reader, tag, game in ((page, "de", "Pik Dame"), (member, "ja", "ピック・ダーメ")):
            press(reader, "Matches", "link")
            assert language_of(reader) == tag
            expect(reader.locator("#heading")).to_contain_text(game)
            warning = league.get("/standings", params={"lang": tag}).json()["warnings"][0][
                "message"
            ]
            expect(reader.locator("#view")).to_contain_text(warning)
        assert english_left(member, *NAMES) == []
        press(page, "They are two people")
        expect(page.locator("#view")).not_to_contain_text(message_pattern(page, "Similar names"))
        member.reload()
        expect(member.locator("#view")).to_contain_text("a.csv")
        expect(member.locator("#view")).not_to_contain_text(warning)


def test_links_for_sharing_do_not_set_a_language(page, league):
    def links():
        return [field.input_value().split("#")[0] for field in page.locator(".share input").all()]

    url = league.server.url
    page.goto(f"{url}/league?lang=ja#id={league.id}&key={league.keys['director']}")
    shown(page, "The members’ link")
    assert links() == [f"{url}/league"]
    press(page, "Settings", "link")
    shown(page, "Replace the link")
    assert links() == [f"{url}/league"] * 2
    press(page, "QR codes", "link")
    press(page, "Make the code")
    shown(page, "Print the codes")
    press(page, "Make a scorer’s link")
    confirm(page)
    shown(page, "Any table")
    assert (language_of(page), links()) == ("ja", [f"{url}/league", f"{url}/score"])


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("kakeya-toranpu", "first_trump H, ace_penalties any_loss", "Herz · Strafen für Asse: Bei"),
        ("kaali-teeri", "pass_is_final yes, removed 2C 2S", "Ja · Entfernte Karten: 2♣ 2♠"),
    ],
)
def test_members_read_the_house_rules_in_words(page, server, game, options, words):
    page.goto(
        f"{server.url}/league?lang=de#id={League.make(server, game=game, options=options).id}"
    )
    expect(page.locator("#heading .hint")).to_contain_text(words)


def test_switching_keeps_a_members_own_ranking(page, league):
    league.put("a.csv", SHEET)
    visit(page, league)
    press(page, "wins")
    expect(page.locator("[aria-pressed=true]")).to_have_text("wins")
    switch_to(page, "de")
    expect(page.locator("[aria-pressed=true]")).to_have_text("Siege")


def test_switching_keeps_the_files_for_a_new_league_its_link_and_its_codes(page, server):
    page.goto(server.url)
    choose(page, a_csv=SHEET, b_txt=JUERGEN)
    shown(page, "Keep as a league")
    switch_to(page, "de")
    press(page, "Keep as a league")
    expect(page.locator("#news")).to_contain_text("2 Dateien")
    press(page, "QR codes", "link")
    press(page, "Make the code")
    shown(page, "Print the codes")
    links = [field.input_value() for field in page.locator(".share input").all()]
    switch_to(page, "zh-TW")
    shown(page, "Print the codes")
    assert [field.input_value() for field in page.locator(".share input").all()] == links
    assert len(links) == 2


def test_without_storage_switching_keeps_the_key_and_asks_before_losing_anything(page, league):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    visit(page, league, "director")
    press(page, "Settings", "link")
    page.locator("[name=name]").fill("Spring")
    page.locator(".language").select_option("de")
    press(page, "Cancel")
    expect(page.locator(".language")).to_have_value("en")
    expect(page.locator("[name=name]")).to_have_value("Spring")
    page.locator(".language").select_option("de")
    with page.expect_event("load"):
        confirm(page)
    expect(page.locator("[name=name]")).to_have_value("Winter")
    press(page, "QR codes", "link")
    press(page, "Make the code")
    shown(page, "Print the codes")
    page.locator(".language").select_option("ja")
    press(page, "Cancel")
    expect(page.locator(".language")).to_have_value("de")
    expect(page.locator(".qr")).to_be_visible()


def test_a_links_language_holds_after_going_back_and_in_the_csv(page, league):
    league.put("a.csv", SHEET)
    page.goto(f"{league.server.url}/league?lang=ja#id={league.id}&view=matches")
    press(page, "Ruling and replay", "link")
    expect(page.locator(".ruling")).to_be_visible()
    press(page, "Standings", "link")
    page.reload()
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert not re.search("[a-z]", download.value.path().read_text().splitlines()[0])
    page.go_back()
    expect(page.locator(".ruling")).to_be_visible()
    assert (language_of(page), english_left(page, *NAMES)) == ("ja", [])
