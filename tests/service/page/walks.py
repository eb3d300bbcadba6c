"""Walks through the club page in any language. Each yields a screen's name when it is shown."""

import random

from playwright.sync_api import expect

from tests import croupier
from tests.helpers import EXAMPLES
from tests.referee.finding_examples import MESSAGES
from tests.samples import LOG
from tests.service.page.club_page import enter
from tests.service.page.languages import message_pattern, press, upload
from tests.service.page.sample_logs import (
    ALPHABETICAL,
    DOUBT,
    FOREIGN,
    NAMES,
    NO_MINUS,
    PIK_DAME,
    SLIP,
    STONES,
)
from tests.service.page.screen_checks import unfold
from tests.service.page.waiting import HeldRequest
from tests.service.storage.league_client import CORRECTED, NIGHT, SHEET, League

# Words from the records below, which the page doesn't translate.
USERS_WORDS = [*NAMES, "Club night", "talk gift late", "Winter", "Carry", "cp1251"]
BY_DATE = (
    "Game,Pik Dame\nDate,Hand,Anna,Ben,Cleo,Dev\n2026-03-06,1,20,31,-12,28\n2026-03-13,1,67,0,0,0\n"
)
UNCLEAR = "Game,Pik Dame\nHand,Anna,Ben,Cleo,Dev\n1,20,31,-12,28\nPenalty,,10,,\nCarry,5,5,0,5\n"
CYRILLIC = "Game,Pik Dame\nHand,Иван,Ольга,Пётр,Мария\n1,20,31,-12,28\n".encode("cp1251")
UNREADABLE = LOG.replace("7H", "7X")


def shows(page, part, english, **values):
    expect(page.locator(part).first).to_contain_text(message_pattern(page, english, **values))


def check(page, record):
    enter(page, record)
    press(page, "Check it")
    expect(page.locator(".ruling")).to_be_visible()


def starting(page, _):
    yield "empty"
    press(page, "Help")
    yield "help"
    press(page, "Close")
    enter(page, "1. QS AS 7S 8S\n2. KS 9S 10S JS")
    press(page, "Clear")
    page.locator("#shelf summary").click()
    yield "earlier texts"
    press(page, "Blank log")
    shows(page, "#status", "Choose a game first.")
    yield "no game"
    page.select_option("#game", "pik-dame")
    press(page, "Blank score sheet")
    shows(page, "#status", "Fill it in, or save it and open it in a spreadsheet.")
    yield "blank"
    press(page, "An example")
    expect(page.locator(".ruling")).to_be_visible()
    yield "example"


def repairing(page, _):
    check(page, UNREADABLE)
    yield "faults"
    enter(page, UNREADABLE + "#")
    shows(page, "#unchecked", "Line {line}", line=6)
    yield "unchecked"
    check(page, SLIP)
    yield "repairs"
    press(page, "Yes, fix it")
    expect(page.locator(".fixed")).to_be_visible()
    press(page, "Copy link")
    shows(page, ".sharing", "The link is kept until {time}.")
    yield "mended and shared"
    check(page, DOUBT)
    shows(page, ".findings", "Yes, fix it")
    yield "doubt"
    check(page, ALPHABETICAL)
    yield "seating"
    check(page, NO_MINUS)
    yield "sign"


def reading(page, _):
    check(page, UNCLEAR)
    expect(page.locator("#grid .column-roles")).to_be_visible()
    yield "questions"
    page.locator("#grid th button").nth(2).click()
    yield "a row's menu"
    press(page, "Close")
    upload(page, "Choose files…", a_csv=CYRILLIC)
    expect(page.locator(".ruling.good")).to_be_visible()
    yield "guessed encoding"
    press(page, "Other encodings…")
    yield "encodings"
    press(page, "Close")
    check(page, "Game,Pik Dame\nPlayer,Total\nAnna,87\nBen,31\nCleo,-12\nDev,28\n")
    yield "totals only"


def replaying(page, _):
    check(page, LOG)
    yield "illegal play"
    check(page, MESSAGES["missed_capture"][0])
    yield "fishing"
    check(page, MESSAGES["must_trump"][0])
    press(page, "Next ›")
    yield "stock"
    check(page, (EXAMPLES / "kaali-teeri.txt").read_text("utf-8"))
    press(page, "End")
    yield "contract"
    check(page, (EXAMPLES / "etori.csv").read_text("utf-8"))
    press(page, "End")
    yield "pictures"


def scoring(page, _):
    check(page, STONES)
    yield "stones"
    check(page, FOREIGN)
    yield "foreign names"
    twelve = croupier.play("kaali-teeri", 12, random.Random(3), True, packs=2)
    check(page, twelve.record(deal=True))
    yield "twelve"


def ranking(page, _):
    check(page, BY_DATE)
    yield "matches"
    press(page, "House rules…")
    yield "house rules"
    press(page, "Close")
    press(page, "Show their standings")
    expect(page.locator(".league")).to_be_visible()
    yield "unsaved league"
    start = PIK_DAME + "Scores: Anna 67\nAdjustment: Ben -123456\n"
    left_out = {"a_txt": start.encode(), "b_csv": (EXAMPLES / "etori.csv").read_bytes()}
    night = {f"{number}_txt": log for number, log in enumerate(NIGHT.values())}
    upload(page, "Add files…", **left_out, c_txt=b"?", **night)
    press(page, "Close")
    press(page, "rating")
    shows(page, ".league thead", "Rating")
    yield "ratings"
    press(page, "Matches", "link")
    shows(page, "#view", "It is left out.")
    yield "left out"
    press(page, "Settings", "link")
    shows(page, "#view", "Discard the league")
    yield "settings"


def in_a_league(page, server):
    league = League.make(server)
    first = league.put("3", SHEET)
    page.goto(f"{server.url}/league#id={league.id}&key={league.keys['director']}&view=match&name=3")
    expect(page.locator(".ruling")).to_be_visible()
    yield "a league's match"
    press(page, "Fix", "link")
    expect(page.locator(".split .ruling")).to_be_visible()
    yield "a league's file"
    league.put("3", CORRECTED, over=first)
    enter(page, SHEET.decode().replace("Farid", "Gita"))
    press(page, "Save")
    question = "Somebody else has changed this match. Replace their version with yours?"
    shows(page, "dialog", question)
    yield "changed meanwhile"
    press(page, "Replace")
    shows(page, "#news", "Saved to the league.")
    yield "saved"


def failing(page, server):
    page.goto(f"{server.url}/#v={'0' * 32}")
    shows(page, "#news", "This link has expired, or is wrong.")
    yield "expired link"
    upload(page, "Choose files…", a_txt=b"%PDF-1.7")
    shows(page, "#news", "{file} can’t be opened.")
    yield "unopened file"
    held = HeldRequest(page, "verdicts")
    enter(page, LOG)
    press(page, "Check it")
    held.wait()
    expect(page.locator("#busy")).to_be_visible()
    yield "waiting"
    press(page, "Stop")
    shows(page, "#status", "It was stopped.")
    held.release()
    yield "stopped"
    page.route("**/v1/verdicts*", lambda route: route.fulfill(status=401), times=1)
    press(page, "Check it")
    shows(page, "dialog", "This service needs a key")
    yield "key"
    press(page, "Cancel")
    shows(page, "#news", "A key is needed.")
    yield "no key"
    page.route("**/v1/games*", lambda route: route.abort())
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException() }")
    page.goto(server.url)
    page.context.set_offline(True)
    enter(page, SLIP)
    press(page, "Check it")
    shows(page, "#news", "Cardref can’t be reached.")
    expect(page.locator(".warning:visible")).to_have_count(2)
    yield "offline"


WALKS = [starting, repairing, reading, replaying, scoring, ranking, in_a_league, failing]


def screens(walk, page, server):
    """Follows a walk, and unfolds the details on each screen before it yields the name."""
    for screen in walk(page, server):
        unfold(page.locator("details:not(#shelf)"))  # the shelf quotes the logs, in English
        yield screen
