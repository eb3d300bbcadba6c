"""A whole tournament on a club's laptop, from check-in to the prize list."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests import croupier
from tests.servers import free_port
from tests.service.page.club_page import news, press
from tests.service.page.event.event_page import cells, open_desk, seating, table_card, type_figures
from tests.service.page.league.league_page import follow, section
from tests.service.page.scorer.scorer_page import Scorer
from tests.service.page.screen_checks import PHONE
from tests.service.page.tabs import Tab

NAMES = "Anna Ben Cleo Dev Emi Farid Greta Hiro Ines Jürgen Kim Lena Mats Nora Olaf Pia Quinn Rosa"
NAMES = [*NAMES.split(), "Sven", "Tara", "Udo", "Vera", "Wei", "Xenia", "Yusuf", "Zoe"]
TEAM = {name: f"Club {number % 9}" for number, name in enumerate(NAMES)}
LATE, LEAVER, HANDS_EACH = "Zoe", "Udo", 4
PLACE_POINTS = {4: [4, 3, 2, 1], 5: [4, Fraction(13, 4), Fraction(5, 2), Fraction(7, 4), 1]}


class Reckoning:
    """The standings, worked out from what was typed, with none of Cardref's code."""

    def __init__(self):
        self.totals, self.points = Counter(), Counter()

    def add(self, totals):
        ordered, scale = sorted(totals.values(), reverse=True), PLACE_POINTS[len(totals)]
        for name, total in totals.items():
            shared = [
                points for points, other in zip(scale, ordered, strict=True) if other == total
            ]
            self.points[name] += Fraction(sum(shared)) / len(shared)
            self.totals[name] += total

    def key(self, name):
        return self.points[name], self.totals[name]

    def rows(self):
        return {
            name: [
                str(1 + sum(self.key(other) > self.key(name) for other in self.totals)),
                f"{float(round(self.points[name], 3)):g}",
                str(total).replace("-", "−"),
            ]
            for name, total in self.totals.items()
        }


def play(players, rng):
    """Each hand's scores. The last player deals first, and at a table of five sits out."""
    hands = []
    for number in range(HANDS_EACH * len(players) // 4):
        dealer = players[number - 1]
        playing = [name for name in players if len(players) == 4 or name != dealer]
        points = croupier.play("pik-dame", 4, rng, players=playing).points
        hands.append({name: points[name] for name in playing})
    return hands


def totals_of(players, hands):
    return {name: sum(hand.get(name, 0) for hand in hands) for name in players}


def type_sheet(page, number, players, hands):
    """Odd tables hand in every hand, and even tables only their totals."""
    open_desk(page, number)
    figures = [score for hand in hands for score in hand.values()] if number % 2 else [""]
    type_figures(page, *figures, *totals_of(players, hands).values())
    news(page).to_contain_text(f"Table {number} is saved.")


def score_on_a_phone(phone, url, link, hands):
    scorer = Scorer(phone, url)
    phone.goto(link)
    for number, hand in enumerate(hands, 1):
        expect(phone.locator("#scorer")).to_contain_text(f"Hand {number} of {len(hands)}")
        scorer.press("Next")  # the page has chosen who sits out
        scorer.count(*list(hand.values())[:-1])
    scorer.press("Confirm the totals")
    expect(phone.locator("#scorer")).to_contain_text("Confirmed in")


def make_event(page, url):
    page.goto(f"{url}/league")
    follow(page, "Make an event")
    page.get_by_label("Game").select_option("pik-dame")
    page.get_by_label("Name of the event").fill("Spring cup")
    page.get_by_label("Number of rounds").fill("4")
    page.get_by_label("Hands for each player").fill(str(HANDS_EACH))
    page.get_by_label("Minutes for a round").fill("40")
    page.get_by_label("List of players").fill("\n".join(f"{n}, {TEAM[n]}" for n in NAMES))
    press(page, "Make the event")
    press(page, "I have kept it")
    page.get_by_label("Find a player").focus()
    type_figures(page, *range(1, 25), "yus")
    expect(page.locator("#view")).to_contain_text("Checked in: 25 of 26")


def change_attendance(page, name, action, present):
    follow(page, "Check-in")
    page.locator(".check-in li", has_text=name).get_by_role("button", name=action).click()
    expect(page.locator("#view")).to_contain_text(f"Checked in: {present} of 26")


def seat(page, number, method=None):
    follow(page, "Rounds")
    if method:
        page.get_by_label("Seating").select_option(method)
    press(page, f"Seat round {number}")
    expect(section(page, f"Round {number}")).to_be_visible()
    return seating(page)


@pytest.fixture
def phone(browser):
    tab = Tab(browser, {"viewport": PHONE})
    yield tab.page
    tab.context.close()
    assert tab.errors == []


def test_a_tournament_of_26(page, phone, start_server, tmp_path):
    address = f"http://club.test:{(port := free_port())}"
    server = start_server(port=port, workers=1, CARDREF_ADDRESS=address)
    rng, reckoning, rounds = random.Random(1), Reckoning(), []
    make_event(page, server.url)
    for number in range(1, 5):
        if number == 2:
            change_attendance(page, LATE, "Check in", 26)
        if number == 3:
            change_attendance(page, LEAVER, "Withdraw", 25)
        rounds.append(tables := seat(page, number, "standing" if number == 4 else None))
        if number == 4:
            keys = [[*map(reckoning.key, table)] for table in tables]
            assert all(min(upper) >= max(lower) for upper, lower in combinations(keys, 2))
        sheets = [play(players, rng) for players in tables]
        totals = [*map(totals_of, tables, sheets)]
        if number == 1:
            follow(page, "QR codes for the tables")
            link = page.get_by_label(f"The link for Round 1 · Table {len(tables)}").input_value()
            members_link = page.get_by_label("The link for Find your table").input_value()
            assert link.startswith(address) and members_link.startswith(address)
            follow(page, "Rounds")
            score_on_a_phone(phone, address, link, sheets.pop())
            assert phone.evaluate("isSecureContext") is False
            expect(table_card(page, len(tables))).to_contain_text("Finished")
            phone.goto(members_link)
            phone.get_by_role("combobox", name="Find your table").select_option(
                label="Pia · Club 6"
            )
        if number == 2:
            table_card(page, 1).get_by_role("button", name="Penalty").click()
            page.locator("dialog").get_by_label(tables[0][0], exact=True).check()
            page.get_by_label("Points to take off").fill("50")
            page.locator("dialog [name=reason]").fill("late")
            page.locator("dialog .primary").click()
            news(page).to_contain_text("Penalty")
            totals[0][tables[0][0]] -= 50
        (place,) = [
            f"Table {n}, seat {t.index('Pia') + 1}" for n, t in enumerate(tables, 1) if "Pia" in t
        ]
        expect(phone.locator(".my-table")).to_have_text(place)
        page.locator("#table-number").focus()
        for table, (players, hands) in enumerate(zip(tables, sheets, strict=False), 1):
            type_sheet(page, table, players, hands)
        for table_totals in totals:
            reckoning.add(table_totals)

    seated = [sorted(name for table in tables for name in table) for tables in rounds]
    assert seated == [sorted({*NAMES} - away) for away in ({LATE}, set(), {LEAVER}, {LEAVER})]

    follow(page, "Results")
    expect(section(page, "Teams")).to_be_visible()
    expected = reckoning.rows()
    assert {row[1]: [row[0], *row[2:4]] for row in cells(section(page, "Standings"))} == expected
    teams = {row[1]: int(row[3]) for row in cells(section(page, "Teams"))}
    assert teams == {
        team: sum(reckoning.totals[n] for n in NAMES if TEAM[n] == team) for team in TEAM.values()
    }
    expect(phone.locator(".place")).to_have_text(f"You are in place {expected['Pia'][0]} of 26.")

    follow(page, "Prize list")
    page.get_by_label("Places to list").fill("3")
    prizes = cells(page.get_by_role("group", name="Players"))
    assert {row[1] for row in prizes} == {name for name in NAMES if int(expected[name][0]) <= 3}
    expect(section(page, "Prize list")).not_to_contain_text("isn’t final")
