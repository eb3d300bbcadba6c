"""The page says only what is so of the work as it stands."""

import re

import pytest
from playwright.sync_api import expect

from referee.games import GAMES
from tests.helpers import EXAMPLES
from tests.notation.sheets.test_matches import BY_DATE
from tests.notation.test_log import LOG
from tests.servers import ROOT, eventually
from tests.service.api.test_costs import long_match
from tests.service.cache.test_links import bulky, pin
from tests.service.page.texts import MEND, MENDED, PIK_DAME, SLIP
from tests.service.page.using import (
    Slow,
    button,
    cards,
    check,
    editor,
    link,
    paste,
    press,
    ruling,
    type_on,
)


def type_a_house_rule(page):
    page.get_by_label("House rules").fill("hands 4")


def start_a_blank(page):
    with page.expect_response("**/v1/verdicts*"):
        page.get_by_label("Game", exact=True).select_option("pik-dame")
    press(page, "Blank log")


@pytest.mark.parametrize(
    "change",
    [
        lambda page: type_on(page, "x"),
        lambda page: press(page, "Undo"),
        lambda page: press(page, "Clear"),
        start_a_blank,
        type_a_house_rule,
    ],
    ids=["edit", "undo", "clear", "blank", "house rule"],
)
def test_a_ruling_goes_when_the_work_changes(page, change):
    page.fill("#log", LOG)
    check(page, SLIP)
    parts = page.locator(".ruling, .share input, .repairs, .scores, .felt, .faulty")
    assert parts.count() >= 6
    change(page)
    expect(parts).to_have_count(0)


def test_a_ruling_is_back_when_its_text_is(page):
    check(page, LOG)
    type_on(page, "x")
    expect(page.get_by_text("Not checked as it stands")).to_be_visible()
    page.keyboard.press("Backspace")
    ruling(page).to_contain_text("Found 1 illegal play.")


@pytest.mark.parametrize("is_slow", [True, False])
def test_a_double_click_makes_one_repair(page, is_slow):
    check(page, SLIP)
    if is_slow:
        Slow(page, "repairs")
        button(page, MEND).dblclick()
    else:
        press(page, MEND)
        # The second half lands on a button that the first has brought up.
        button(page, "Undo the correction").dispatch_event("click", {"detail": 2})
    ruling(page).to_have_text(MENDED)
    press(page, "Undo")
    editor(page).to_have_value(SLIP)


def test_a_slow_answer_does_not_replace_a_newer_one(page):
    slow = Slow(page, "verdicts")
    paste(page, LOG.replace("7H", "7X"))
    slow.wait()
    check(page, LOG)
    slow.answer()
    ruling(page).to_contain_text("Found 1 illegal play.")


@pytest.mark.parametrize(
    ("hands", "sign"),
    [
        ("", "…"),
        ("Dealer: Dev\n1. QS AS 7S 8S", "…"),
        ("Options: hands 2\nPoints: Anna 67", "…"),
        ("Points: Anna 67", "✓"),
        ("Points: Anna 66", "!"),
    ],
)
def test_the_tick_is_for_a_finished_match(page, hands, sign):
    check(page, PIK_DAME + hands)
    expect(page.locator(".sign")).to_have_text(sign)


def test_a_winner_whom_a_question_could_change_is_not_announced_as_sure(page):
    press(page, "An example")
    expect(page.locator(".total small")).to_have_text("★ as written")


def test_a_hanging_server_is_given_up_on_and_can_be_tried_again(page):
    page.clock.install()
    page.reload()
    slow = Slow(page, "verdicts")
    paste(page, LOG)
    slow.wait()
    expect(page.get_by_text("Checking…")).to_be_in_viewport()
    page.clock.fast_forward(31_000)
    ruling(page).to_have_text("Cardref isn’t answering.")
    expect(page.get_by_text("Checking…")).to_have_count(0)
    press(page, "Try again")
    ruling(page).to_contain_text("Found 1 illegal play.")


def test_the_wait_can_be_stopped(page):
    Slow(page, "verdicts")
    paste(page, LOG)
    press(page, "Stop")
    expect(page.locator("#status")).to_have_text("Checking was stopped.")


@pytest.mark.parametrize(
    "fail",
    [lambda route: route.abort(), lambda route: route.fulfill(body="<h1>Sign in</h1>")],
    ids=["no connection", "a hotel's page"],
)
def test_trying_again_after_a_repair_only_checks(page, fail):
    check(page, SLIP)
    page.route("**/v1/verdicts*", fail, times=1)
    press(page, MEND)
    ruling(page).to_have_text("Cardref can’t be reached.")
    press(page, "Try again")
    ruling(page).to_have_text(MENDED)


def test_the_list_of_games_is_asked_for_again(page):
    page.route("**/v1/games*", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.get_by_text("The list of games didn’t load.")).to_be_visible()
    press(page, "An example")
    expect(page.locator(".about")).to_have_text("Pik Dame")
    expect(page.locator("#game option")).to_have_count(len(GAMES) + 1)
    expect(page.get_by_text("The list of games didn’t load.")).to_be_hidden()


@pytest.mark.parametrize("after", [".", ")", "),", "%3E", "。"])
def test_a_link_opens_whatever_was_clicked_with_it(page, after):
    check(page, LOG)
    address = link(page)
    check(page, SLIP)
    page.goto(address + after)
    ruling(page).to_contain_text("Found 1 illegal play.")


@pytest.mark.parametrize("kept", [0, 20])
def test_a_link_that_was_cut_short_leaves_no_other_verdict_up(page, server, kept):
    check(page, LOG)
    page.goto(link(page)[: kept - 32])
    ruling(page).to_have_text("This link has expired, or is wrong.")
    expect(page.locator(".scores, .felt")).to_have_count(0)


def test_a_link_to_one_of_several_matches_can_be_checked_again(page, server):
    verdict = server.post(data=BY_DATE, params={"match": 2, "detail": "replay"}).json()
    page.goto(f"{server.url}/#v={verdict['id']}")
    ruling(page).to_contain_text("B wins with 40.")
    press(page, "Check it")
    expect(page.locator(".league")).to_contain_text("2 matches counted.")
    ruling(page).to_contain_text("B wins with 40.")


def test_a_good_link_has_not_expired_while_redis_is_out(page, start_redis, start_server):
    redis = start_redis()
    server = start_server(REDIS_URL=redis.url, workers=1)
    post = {"data": LOG, "params": {"detail": "replay"}}
    stored = eventually(lambda: server.post(**post).headers.get("Content-Location"))
    redis.freeze()
    page.goto(f"{server.url}/#v={stored[-32:]}")
    ruling(page).to_have_text("This link can’t be opened just now.")
    redis.thaw()
    eventually(lambda: server.get(stored).ok)
    press(page, "Try again")
    ruling(page).to_contain_text("Found 1 illegal play.")


def test_a_link_opens_the_verdict_and_says_when_it_expires(page, server):
    paste(page, LOG)
    expect(page.locator(".share")).to_contain_text("The link expires on")
    address = link(page)
    press(page, "Clear")
    page.goto("about:blank")
    page.goto(address)
    expect(page.locator("#log")).to_have_value(LOG)
    expect(page.locator(".felt")).to_be_visible()
    summary = server.post(data=LOG, params={"detail": "summary"}).json()["id"]
    page.goto(f"{server.url}/#v={summary}")
    expect(page.locator(".felt")).to_have_count(0)
    ruling(page).to_contain_text("Found 1 illegal play.")
    page.goto(f"{server.url}/#v={'0' * 32}")
    ruling(page).to_contain_text("expired")


def test_copying_a_link_pins_it_or_says_that_it_could_not(page, start_server):
    server = start_server(CARDREF_CACHE_MB="1", CARDREF_PINNED_MB="1")
    page.goto(server.url)
    paste(page, LOG)
    press(page, "Copy link")
    expect(page.locator(".share")).to_contain_text("The link is kept until")
    kept = link(page)
    paste(page, LOG + "# again\n")
    expect(page.locator(".share")).to_contain_text("The link expires on")
    for _ in range(12):
        server.post(json=bulky())
    assert server.get(f"/v1/verdicts/{link(page).partition('#v=')[2]}").status_code == 404
    press(page, "Copy link")
    expect(page.locator(".share")).to_contain_text("The link is kept until")
    for size in [100_000] * 12 + [1] * 20:
        pin(server, server.post(json=bulky(size)).headers["Content-Location"])
    paste(page, LOG + "# and again\n")
    press(page, "Copy link")
    expect(page.locator(".share")).to_contain_text("no room to pin")
    page.goto(kept)
    expect(page.locator("#log")).to_have_value(LOG)


def test_a_verdict_too_large_for_its_replay_is_shown_without(page, tmp_path):
    (file := tmp_path / "long.json").write_bytes(long_match(700))
    page.locator("input[type=file]").first.set_input_files(file)
    expect(page.locator(".ruling")).to_contain_text("too long to be shown with", timeout=60_000)
    expect(page.locator(".felt")).to_have_count(0)


def test_house_rules_beside_the_editor_reach_the_verdict_and_the_blanks(page):
    paste(page, "Game: Kaali Teeri\nPlayers: A, B, C, D\nScores: A 170, B 150\n")
    expect(page.locator(".finding.notice")).to_contain_text("bidder_bonus 20")
    page.get_by_label("House rules").fill("bidder_bonus 20")
    page.get_by_label("House rules").press("Enter")
    ruling(page).to_contain_text("The results add up.")
    expect(page.locator(".about")).to_contain_text("Bidder bonus: 20")
    address = link(page)
    page.get_by_label("House rules").clear()
    page.goto("about:blank")
    page.goto(address)
    expect(page.get_by_label("House rules")).to_have_value("bidder_bonus 20")
    page.get_by_label("Game", exact=True).select_option("kaali-teeri")
    press(page, "Blank log")
    expect(page.locator("#log")).to_have_value(re.compile("Options: bidder_bonus 20"))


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
    press(page, "End")
    assert cards(page.locator(".played .card")) == ["AD", "?", "9D"]


def test_where_two_cards_are_wrong_no_button_changes_one_alone(page):
    right = (EXAMPLES / "chinese-ten.txt").read_text("utf-8")
    paste(page, right.replace("3. 8Dx2H", "3. 2Hx8D"))
    expect(page.locator(".slip").first).to_contain_text("Then every play is legal.")
    expect(page.get_by_role("button", name="Change")).to_have_count(0)
    press(page, "Yes, correct it")
    expect(page.locator("#log")).to_have_value(right)


def test_the_page_asks_for_a_key(page, start_server):
    page.goto(start_server(CARDREF_API_KEYS="club-key").url)
    paste(page, LOG)
    for key, why in (("wrong", "Ask whoever runs it"), ("club-key", "wasn’t accepted")):
        expect(page.get_by_role("dialog")).to_contain_text(why)
        page.get_by_label("Key", exact=True).fill(key)
        page.keyboard.press("Enter")
    ruling(page).to_contain_text("Found 1 illegal play.")


def test_a_link_from_the_first_release_opens(page, server):
    stored = ROOT / "tests/data/first-release-verdict.json"
    page.route("**/v1/verdicts/*", lambda route: route.fulfill(path=stored))
    page.goto(f"{server.url}/#v={'0' * 32}")
    ruling(page).to_contain_text("Found 1 illegal play.")
    expect(page.locator(".adjustment td")).to_have_text(["", "+22", "", "+22"])
    assert cards(page.locator(".felt .illegal")) == ["3H"]
