"""Every screen of a league, on a phone and a laptop."""

import random

import pytest
from playwright.sync_api import expect

from tests import croupier
from tests.service.page.club_page import press, ruling
from tests.service.page.league.league_page import add, follow, table_link, visit
from tests.service.page.sample_logs import NAMES
from tests.service.page.scorer.scorer_page import Scorer
from tests.service.page.screen_checks import (
    VIEWPORTS,
    accessibility_violations,
    layout_flaws,
    resize,
)
from tests.service.storage.league_client import HANDS, League, pik_dame


@pytest.fixture
def season(server):
    league, rng = League.make(server, game="kaali-teeri", best=20), random.Random(4)
    people = [*NAMES, "Anna", "Ben", "Jürgen", "Juergen"]
    for number in range(24):
        players = rng.sample(people[:-1], 4) if number else [*people[:3], people[-1]]
        hands = [croupier.play("kaali-teeri", 4, rng, dealer=n, players=players) for n in range(2)]
        played = hands[0].record() | {"hands": [hand.hand() for hand in hands]}
        if number == 23:
            played["hands"].append({})
        league.put(
            f"match {number}.json", played | {"meta": {"date": f"2026-{3 + number // 3:02}-06"}}
        )
    league.put("undated.json", played | {"meta": {"date": "3/6/2026"}, "hands": [hands[0].hand()]})
    league.put("unread.txt", "Not a log", keep=True)
    league.put(
        "unclear.csv", "Hand,Anna,Ben,Cleo,Dev\n1,150,0,150,0\n2,0,0,160,160\nPenalty,,10,,\n"
    )
    league.request("DELETE", "/matches/match 5.json")
    league.patch(min_hands=4)
    league.decide(
        "match 1.json",
        "penalty",
        hand=1,
        player=league.get("/matches/match 1.json").json()["players"][0],
        points=-50,
        reason="late",
    )
    return league


def a_tables_screens(page, server):
    league, scorer = League.make(server, options="hands 2"), Scorer(page, server.url)
    league.put("t1", pik_dame(HANDS[0]), in_play="true")
    page.goto(f"{server.url}/score#league={league.id}&key={league.table_key('t1')}&match=t1")
    scorer.type(67, 0, 0)
    league.put_hand("t1", 2, HANDS[1] | {"adjustments": [{"player": "Ben", "points": -5}]})
    scorer.news.to_contain_text("while you were entering it")
    yield "overtaken"
    scorer.press("Save the hand")
    expect(page.locator(".conflict")).to_contain_text("67")
    yield "conflict"
    scorer.press("Use the league’s")
    expect(page.get_by_role("button", name="Confirm the totals")).to_be_enabled()
    yield "confirming"


def screens(page, league):
    """Yields the name of each screen once it is shown."""
    page.goto(f"{league.server.url}/league")
    expect(page.get_by_label("Game")).to_be_visible()
    yield "start"
    visit(page, league)
    yield "standings"
    follow(page, "Anna")
    expect(page.locator(".figures")).to_contain_text("Bids made")
    yield "player"
    page.locator("tbody a").first.click()
    ruling(page).to_be_visible()
    yield "ruling"
    visit(page, league, "director", "match&name=match 1.json")
    expect(page.locator("#view")).to_contain_text("Your decisions")
    yield "decisions"
    follow(page, "Standings")
    expect(page.locator(".league")).to_be_visible()
    yield "attention"
    link = table_link(page, league, "Table 1", "Anna, Ben")
    yield "codes"
    for tab, text in {
        "Settings": "Spellings",
        "History": "The latest first",
        "Matches": "Needs attention",
    }.items():
        follow(page, tab)
        expect(page.locator("#view")).to_contain_text(text)
        yield tab.lower()
    for label in ("Penalty", "Award", "Appeal"):
        press(page, label)
        expect(page.locator("dialog")).to_be_visible()
        yield label.lower()
        page.keyboard.press("Escape")
    add(page, {"final.json": league.files("match 1.json")[0] + b" "})
    expect(page.locator("dialog")).to_be_visible()
    yield "question"
    page.keyboard.press("Escape")
    expect(page.locator("#news")).to_contain_text("1 not added")
    follow(page, "Versions")
    expect(page.locator("#view")).to_contain_text("Version 1")
    yield "versions"
    follow(page, "Fix")
    ruling(page).to_be_visible()
    yield "mending"
    page.goto(link)
    expect(page.locator("[name=name]").first).to_have_value("Anna")
    yield "joining"
    yield from a_tables_screens(page, league.server)
    league.request("POST", "/members-link")
    page.evaluate("localStorage.clear()")
    page.goto(f"{league.server.url}/league#id={league.id}")
    expect(page.locator("#view")).to_contain_text("This link has been replaced")
    yield "replaced"


@pytest.mark.usefixtures("fonts")
def test_nothing_is_hidden_or_inaccessible(page, axe, season):
    for screen in screens(page, season):
        for name, viewport in VIEWPORTS.items():
            resize(page, viewport)
            assert layout_flaws(page) == [], (screen, name)
            assert accessibility_violations(page, axe) == [], (screen, name)
