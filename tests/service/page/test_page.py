"""The club page in real Chromium."""

import json
import random
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from referee.games import GAMES
from tests import croupier
from tests.helpers import EXAMPLES, workbook
from tests.notation.sheets.test_matches import BY_DATE
from tests.notation.test_log import LOG
from tests.notation.test_sheets import ROWS
from tests.notation.test_workbooks import saved

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser(program):
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser, server):
    """Fails its test on a script error, a breach of the policy or a call to another host."""
    page, faults = browser.new_page(reduced_motion="reduce"), []
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    ours = ("http://127.0.0.1:", "blob:", "data:")
    page.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
    page.goto(server.url)
    yield page
    page.close()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def paste(page, text):
    page.get_by_label("Your game").last.fill(text)
    press(page, "Check it")


def ruling(page):
    return expect(page.locator(".ruling h2"))


def cards(locator):
    return [card.get_attribute("data-card") for card in locator.all()]


def test_the_policy_is_strict(server):
    policy = server.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")


def test_a_pasted_log_from_the_ruling_to_the_moment(page):
    paste(page, LOG)
    ruling(page).to_have_text("Found 1 illegal play. Hand 1 is still being played.")
    press(page, "Line 6")
    selected = page.locator("#log").evaluate(
        "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    )
    assert selected == "1. QS AS 7H 8S"
    press(page, "End")
    press(page, "Cleo played 7♥")
    expect(page.locator(".caption")).to_contain_text("Cleo plays 7♥.")
    expect(page.locator(".felt").get_by_label("7 of hearts, illegal")).to_be_visible()
    expect(
        page.get_by_role("group", name="Cleo").get_by_label("9 of spades, legal")
    ).to_be_visible()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".caption")).to_contain_text("A♠ sends Q♠ back to Anna.")
    anna = page.get_by_role("group", name="Anna")
    expect(anna.get_by_label("queen of spades, returned")).to_be_visible()
    expect(anna).to_contain_text("−50 points")


def test_by_keyboard_alone(page):
    def tab_to(text):
        for _ in range(40):
            page.keyboard.press("Tab")
            if text in page.evaluate("document.activeElement.textContent"):
                return page.keyboard.press("Enter")
        return pytest.fail(f"Tab never reaches {text}")

    tab_to("An example")
    ruling(page).to_contain_text("written the wrong way round?")
    tab_to("Watch it")
    expect(page.locator(".replay")).to_be_focused()
    tab_to("Start")
    expect(page.locator(".caption")).to_have_text("The cards are dealt.")


def test_a_repair_in_one_click(page):
    page.set_input_files("#files", EXAMPLES / "pik-dame-slip.txt")
    ruling(page).to_contain_text("Hand 3 can't be scored")
    press(page, "Change J♥ to J♣ in trick 1")
    ruling(page).to_have_text("No illegal play was found. Ben wins with 141.")
    with page.expect_download() as saved:
        press(page, "Save")
    assert saved.value.path().read_text("utf-8-sig").startswith("# One card is mistyped")


def test_scores_chart_working_and_print(page):
    page.set_input_files("#files", {"name": "a.xlsx", "mimeType": "", "buffer": workbook(ROWS)})
    expect(page.get_by_role("button", name="Cell F5")).to_contain_text("Total,,20,62,13,93")
    expect(page.locator(".scores tbody tr").last.locator("td small")).to_have_text(
        ["20", "62", "13", "39"]
    )
    expect(page.locator(".series text")).to_have_text(["Anna 20", "Ben 62", "Cleo 13", "Dev 39"])
    page.get_by_text("How hand 1 was scored").click()
    expect(page.get_by_text("Cleo counted -12.")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator("#entry")).to_be_hidden()
    expect(page.locator(".scores table")).to_be_visible()


def test_a_link_opens_the_verdict_and_says_when_it_expires(page, server):
    paste(page, LOG)
    expect(page.locator(".share")).to_contain_text("The link expires on")
    link = page.get_by_label("Link to this verdict").input_value()
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator("#log")).to_have_value(LOG)
    expect(page.locator(".felt")).to_be_visible()
    summary = server.post(data=LOG, params={"detail": "summary"}).json()["id"]
    page.goto(f"{server.url}/#v={summary}")
    expect(page.locator(".felt")).to_have_count(0)
    ruling(page).to_contain_text("Found 1 illegal play.")
    page.goto(f"{server.url}/#v={'0' * 32}")
    ruling(page).to_contain_text("expired")


def test_an_evening_dropped_on_the_page(page):
    paths = [EXAMPLES / "etori.csv", *sorted(EXAMPLES.glob("club-night/*"))]
    transfer = page.evaluate_handle(
        """files => {
          const transfer = new DataTransfer();
          for (const [name, text] of files) transfer.items.add(new File([text], name));
          return transfer;
        }""",
        [[path.name, path.read_text()] for path in paths],
    )
    page.dispatch_event("body", "drop", {"dataTransfer": transfer})
    players = page.locator(".league tbody th")
    expect(players).to_have_text(["Emi", "Cleo", "Farid", "Ben", "Anna", "Dev"])
    expect(page.get_by_role("button", name="etori.csv")).to_contain_text("Left out")
    page.get_by_label("Rank by").select_option("wins")
    expect(players.nth(1)).to_have_text("Farid")
    with page.expect_download() as saved:
        press(page, "Download CSV")
    assert saved.value.path().read_text().splitlines()[2] == "1,Farid,155,2,1,8,0,0"
    press(page, "table-3.csv")
    ruling(page).to_contain_text("Farid wins with 102.")
    paste(page, page.locator("#log").input_value().replace("Farid", "Gus"))
    expect(page.locator(".league")).to_contain_text("Gus")


@pytest.mark.parametrize("game", GAMES)
def test_every_games_example_and_blank(page, game):
    page.get_by_label("Game", exact=True).select_option(game)
    press(page, "An example")
    expect(page.locator(".ruling")).to_contain_text(re.compile(" 1 (illegal play|play in doubt)"))
    press(page, "Blank score sheet")
    expect(page.locator("#status")).to_contain_text("Fill it in")
    assert page.locator("#log").input_value().startswith(f"Game,{GAMES[game].name}\n")


@pytest.mark.parametrize(("game", "seats"), croupier.TABLES)
def test_a_replay_on_a_phone_starts_with_the_deal_and_ends_with_the_piles(page, game, seats):
    hand = croupier.play(game, seats, random.Random(1))
    page.set_viewport_size({"width": 360, "height": 740})
    paste(page, json.dumps(hand.record(deal=True)))
    expect(page.locator(".felt")).to_be_visible()
    for name, dealt in hand.deal.items():
        assert {*cards(page.get_by_role("group", name=name).locator(".held .card"))} == {*dealt}
    assert cards(page.locator(".face-up .card")) == hand.facts.get("layout", "").split()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    press(page, "End")
    for name, pile in hand.piles.items():
        assert {*cards(page.locator(".pile", has_text=name).locator(".card"))} == {*pile}


def test_names_stay_text(page):
    names = ["<script>alert(1)</script>", "<img src=x onerror=alert(1)>"]
    log = (EXAMPLES / "pik-dame.txt").read_text()
    paste(page, log.replace("Anna", names[0]).replace("Ben", names[1]))
    expect(page.locator(".scores thead th")).to_have_text(["Hand", *names, "Cleo", "Dev"])
    expect(page.locator("main script, main img")).to_have_count(0)


def test_an_unreadable_log_shows_its_line_and_an_example_does_not_lose_it(page):
    typed = LOG.replace("7H", "7X")
    paste(page, typed)
    expect(page.get_by_role("button", name="Line 6")).to_contain_text("QS AS 7X 8S")
    press(page, "An example")
    press(page, "Bring back my text")
    expect(page.locator("#log")).to_have_value(typed)


def test_the_page_asks_for_a_key(page, start_server):
    page.goto(start_server(CARDREF_API_KEYS="club-key").url)
    paste(page, LOG)
    for key, why in (("wrong", "Ask whoever runs it"), ("club-key", "wasn’t accepted")):
        expect(page.get_by_role("dialog")).to_contain_text(why)
        page.get_by_label("Key", exact=True).fill(key)
        page.keyboard.press("Enter")
    ruling(page).to_contain_text("Found 1 illegal play.")


def test_a_browser_app_on_another_origin(page, server, start_server):
    api = start_server(CARDREF_CORS_ORIGINS=server.url, CARDREF_API_KEYS="key")
    page.goto(server.url + "/healthz")
    post = """async ([url, body]) => {
      const headers = {Authorization: "Bearer key"};
      const response = await fetch(url, {method: "POST", body, headers});
      return response.headers.get("X-Cache");
    }"""
    assert page.evaluate(post, [api.url + "/v1/verdicts", LOG]) == "miss"


def test_the_spec_viewer_renders_with_no_other_host(page, server):
    page.goto(server.url + "/docs")
    expect(page.get_by_text("Referee and score one record")).to_be_visible()


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("seats", [4, 12])
def test_a_two_pack_replay_keeps_every_copy_and_marks_only_the_revokers(page, seats, width):
    hand = croupier.play("kaali-teeri", seats, random.Random(3), True, packs=2, equal_cards="last")
    page.set_viewport_size({"width": width, "height": 800})
    paste(page, json.dumps(hand.record(deal=True)))
    revoker, move = hand.revoke
    expect(page.locator(".felt .illegal")).to_have_count(1)
    seat = page.locator(".felt").get_by_role("group", name=revoker)
    assert sorted(cards(seat.locator(".legal"))) == hand.choices[move - 1]
    assert page.locator(".felt .legal").count() == len(hand.choices[move - 1])
    left = sorted(card for _, card in hand.moves[move:])
    assert sorted(cards(page.locator(".felt .held .card"))) == left
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_who_is_out_a_misdeal_and_a_match_not_yet_begun(page):
    top = "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev, Emi\n"
    paste(page, top)
    ruling(page).to_contain_text("hasn't begun")
    paste(page, top + "Hand 1\nOut: Emi\nMisdeal\nHand 1\nOut: Emi\n1. QS AS 7S 8S\n")
    expect(page.locator(".scores tbody tr").first).to_contain_text("1void–0–0–0–0out0")
    expect(page.locator(".felt").get_by_role("group", name="Emi")).to_contain_text(
        "dealer, sits out"
    )


def test_house_rules_beside_the_editor_reach_the_verdict_and_the_blanks(page):
    paste(page, "Game: Kaali Teeri\nPlayers: A, B, C, D\nScores: A 170, B 150\n")
    expect(page.locator(".finding.notice")).to_contain_text("bidder_bonus 20")
    page.get_by_label("House rules").fill("bidder_bonus 20")
    page.get_by_label("House rules").press("Enter")
    ruling(page).to_contain_text("The results add up.")
    expect(page.locator(".about")).to_contain_text("bidder_bonus 20")
    link = page.get_by_label("Link to this verdict").input_value()
    page.goto("about:blank")
    page.goto(link)
    expect(page.get_by_label("House rules")).to_have_value("bidder_bonus 20")
    page.get_by_label("Game", exact=True).select_option("kaali-teeri")
    press(page, "Blank log")
    expect(page.locator("#log")).to_have_value(re.compile("Options: bidder_bonus 20"))


def test_a_workbook_with_two_matches_and_a_correction_to_one(page):
    page.get_by_label("Game", exact=True).select_option("pik-dame")
    file = {"name": "two.ods", "mimeType": "application/zip", "buffer": saved("two.ods")}
    page.locator("#files").set_input_files(file)
    expect(page.locator(".league")).to_contain_text("2 matches counted.")
    press(page, "two.ods, match 2 · 13 March")
    ruling(page).to_contain_text("Anna wins with 87.")
    paste(page, page.locator("#log").input_value().replace("Emi", "Gus"))
    players = page.locator(".league tbody th")
    expect(players).to_have_text(["Anna", "Ben", "Dev", "Gus", "Cleo"])
    ruling(page).to_contain_text("Anna wins with 87.")


def test_a_pasted_sheet_with_two_matches(page):
    paste(page, BY_DATE)
    expect(page.locator("#status")).to_contain_text("This has 2 matches.")
    press(page, "match 2 · 13 March")
    ruling(page).to_contain_text("B wins with 40.")
    paste(page, BY_DATE.rpartition("13 March")[0])
    ruling(page).to_contain_text("B wins with 71.")


@pytest.mark.parametrize(
    "content", [b"A,B,C,D\n0,67,0,0\n", workbook([[*"ABCD"], [0, 67, 0, 0]])], ids=range(2)
)
def test_choosing_the_game_that_a_sheet_lacks_checks_it_again(page, content):
    page.locator("#files").set_input_files({"name": "a", "mimeType": "text/csv", "buffer": content})
    expect(page.locator(".findings")).to_contain_text("The game isn't named.")
    page.get_by_label("Game", exact=True).select_option("pik-dame")
    ruling(page).to_contain_text("B wins with 67.")


def test_a_doubt_leads_with_the_question_and_is_mended_in_one_click(page):
    right = (EXAMPLES / "pik-dame.txt").read_text("utf-8")
    paste(page, right.replace("6. 9C AC", "6. AC 9C"))
    ruling(page).to_contain_text("Hand 1: Were Dev's and Anna's cards in trick 6 written the wrong")
    ruling(page).not_to_contain_text("in doubt")
    expect(page.locator(".finding").first).to_contain_text("Ask the table about hand 1")
    expect(page.locator(".felt .card.doubtful")).to_have_count(1)
    press(page, "Yes, correct it")
    ruling(page).to_have_text("Found 1 illegal play. Ben wins with 142.")
    expect(page.locator("#log")).to_have_value(right)


def test_a_card_left_out_is_offered_and_unknown_ones_are_drawn(page):
    right = (EXAMPLES / "pik-dame.txt").read_text("utf-8")
    paste(page, right.replace("4. JD QS 9H", "4. JD 9H"))
    expect(page.locator(".slip").first).to_contain_text("Was Ben's Q♠ left out of trick 4?")
    press(page, "Yes, correct it")
    expect(page.locator("#log")).to_have_value(right)
    paste(page, "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nDealer: Dev\n1. AD ? 9D")
    ruling(page).to_contain_text("still being played")
    page.get_by_role("button", name="End", exact=True).click()
    assert cards(page.locator(".trick .card")) == ["AD", "?", "9D"]


def test_a_turn_that_an_unknown_card_hides_is_given_to_nobody(page):
    paste(page, "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nDealer: Dev\n1. 7D ? 9D 8D")
    expect(page.locator(".scores")).to_contain_text("An unknown card hides whose turn it is.")


def test_where_two_cards_are_wrong_no_button_changes_one_alone(page):
    right = (EXAMPLES / "chinese-ten.txt").read_text("utf-8")
    paste(page, right.replace("3. 8Dx2H", "3. 2Hx8D"))
    expect(page.locator(".slip").first).to_contain_text("Then every play is legal.")
    expect(page.get_by_role("button", name="Change")).to_have_count(0)
    press(page, "Yes, correct it")
    expect(page.locator("#log")).to_have_value(right)


def test_the_league_table_says_how_many_illegal_plays_are_in_doubt(page):
    swapped = (EXAMPLES / "pik-dame.txt").read_bytes().replace(b"6. 9C AC", b"6. AC 9C")
    sheet = (EXAMPLES / "club-night/table-3.csv").read_bytes()
    files = {"a.txt": swapped, "b.csv": sheet}
    page.set_input_files(
        "#files", [{"name": n, "mimeType": "", "buffer": b} for n, b in files.items()]
    )
    expect(page.locator(".league td small")).to_have_text(["1 in doubt"] * 2)
