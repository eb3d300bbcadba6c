"""Rulings, repairs and links. The page never shows a ruling that is out of date."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from referee.games import GAMES
from schemas import limits
from tests import croupier
from tests.helpers import EXAMPLES
from tests.samples import BY_DATE, LOG
from tests.servers import eventually
from tests.service.cache.helpers import bulky, pin
from tests.service.page.club_page import (
    API_KEY,
    button,
    cards,
    check,
    choose,
    editor,
    link,
    news,
    paste,
    press,
    ruling,
    saved,
    set_house_rules,
    type_at_end,
)
from tests.service.page.sample_logs import PIK_DAME, REPAIR, REPAIRED_RULING, SLIP
from tests.service.page.screen_checks import PHONE
from tests.service.page.waiting import HeldRequest

BONUS = "Game: Kaali Teeri\nPlayers: A, B, C, D\nScores: A 170, B 150\n"


def choose_a_house_rule(page):
    HeldRequest(page, "verdicts")
    set_house_rules(page, hands=4)


def start_a_blank(page):
    with page.expect_response("**/v1/verdicts*"):
        page.get_by_label("Game", exact=True).select_option("pik-dame")
    press(page, "Blank log")


@pytest.mark.parametrize(
    "change",
    [
        lambda page: type_at_end(page, "x"),
        lambda page: press(page, "Undo"),
        lambda page: press(page, "Clear"),
        start_a_blank,
        choose_a_house_rule,
    ],
    ids=["edit", "undo", "clear", "blank", "house rule"],
)
def test_a_ruling_is_removed_when_the_work_changes(page, change):
    page.fill("#log", LOG)
    check(page, SLIP)
    parts = page.locator(".ruling, .share input, .repairs, .scores, .felt, .faulty")
    assert parts.count() >= 6
    change(page)
    expect(parts).to_have_count(0)


def test_undoing_an_edit_by_hand_brings_the_ruling_back(page):
    check(page, LOG)
    type_at_end(page, "x")
    expect(page.get_by_text("Not checked as it stands")).to_be_visible()
    page.keyboard.press("Backspace")
    ruling(page).to_contain_text("Found 1 illegal play.")


@pytest.mark.parametrize("is_slow", [True, False])
def test_a_double_click_makes_one_repair(page, is_slow):
    check(page, SLIP)
    if is_slow:
        HeldRequest(page, "repairs")
        button(page, REPAIR).dblclick()
    else:
        page.evaluate(
            "void (onclick = ({ clientX, clientY }) => (lastClick = { clientX, clientY }))"
        )
        press(page, REPAIR)
        # The second click lands on a button that the first click has brought up.
        spot = page.evaluate("lastClick")
        button(page, "Undo the fix").dispatch_event("click", {"detail": 2, **spot})
    ruling(page).to_have_text(REPAIRED_RULING)
    press(page, "Undo")
    editor(page).to_have_value(SLIP)


def test_a_slow_answer_does_not_replace_a_newer_one(page):
    held = HeldRequest(page, "verdicts")
    paste(page, LOG.replace("7H", "7X"))
    held.wait()
    check(page, LOG)
    held.release()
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


def test_a_winner_is_provisional_while_a_question_could_change_the_result(page):
    press(page, "An example")
    expect(page.locator(".total small")).to_have_text("★ as written")


def test_a_hanging_server_is_given_up_on_and_can_be_tried_again(page):
    page.clock.install()
    page.reload()
    held = HeldRequest(page, "verdicts")
    paste(page, LOG)
    held.wait()
    expect(page.get_by_text("Checking…")).to_be_in_viewport()
    page.clock.fast_forward(31_000)
    news(page).to_contain_text("Cardref isn’t answering.")
    expect(page.get_by_text("Checking…")).to_have_count(0)
    press(page, "Try again")
    ruling(page).to_contain_text("Found 1 illegal play.")


def test_a_check_can_be_stopped(page):
    HeldRequest(page, "verdicts")
    paste(page, LOG)
    press(page, "Stop")
    expect(page.locator("#status")).to_have_text("It was stopped.")


@pytest.mark.parametrize(
    "fail",
    [lambda route: route.abort(), lambda route: route.fulfill(body="<h1>Sign in</h1>")],
    ids=["no connection", "a hotel's page"],
)
def test_trying_again_does_not_make_a_repair_twice(page, fail):
    check(page, SLIP)
    page.route("**/v1/verdicts*", fail, times=1)
    press(page, REPAIR)
    news(page).to_contain_text("Cardref can’t be reached.")
    press(page, "Try again")
    ruling(page).to_have_text(REPAIRED_RULING)


def test_the_list_of_games_is_asked_for_again(page):
    page.route("**/v1/games*", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.get_by_text("The list of games didn’t load.")).to_be_visible()
    press(page, "An example")
    expect(page.locator(".about")).to_have_text("Pik Dame")
    expect(page.locator("#game option")).to_have_count(len(GAMES) + 1)
    expect(page.get_by_text("The list of games didn’t load.")).to_be_hidden()


def test_a_link_opens_despite_punctuation_after_it(page):
    check(page, LOG)
    address = link(page)
    for punctuation in [".", ")", "),", "%3E", "。"]:
        check(page, PIK_DAME)
        page.goto(address + punctuation)
        ruling(page).to_contain_text("Found 1 illegal play.")


@pytest.mark.parametrize("id_length", [0, 20])
def test_a_link_that_was_cut_short_leaves_no_other_verdict_up(page, id_length):
    check(page, LOG)
    page.goto(link(page)[: id_length - 32])
    news(page).to_contain_text("This link has expired, or is wrong.")
    expect(page.locator(".scores, .felt")).to_have_count(0)


def test_a_link_to_one_of_several_matches_can_be_checked_again(page, server):
    verdict = server.post(
        data=BY_DATE, params={"match": 2, "detail": "replay", "remarks": "true"}
    ).json()
    page.goto(f"{server.url}/#v={verdict['id']}")
    ruling(page).to_contain_text("B wins with 40.")
    press(page, "Check it")
    expect(page.get_by_label("Match", exact=True)).to_have_value("2")
    ruling(page).to_contain_text("B wins with 40.")


def test_a_link_is_not_called_expired_while_redis_is_down(blank_page, start_redis, start_server):
    page, redis = blank_page, start_redis()
    server = start_server(REDIS_URL=redis.url, workers=1)
    post = {"data": LOG, "params": {"detail": "replay"}}
    stored = eventually(lambda: server.post(**post).headers.get("Content-Location"))
    redis.freeze()
    page.goto(f"{server.url}/#v={stored[-32:]}")
    news(page).to_contain_text("This link can’t be opened just now.")
    redis.thaw()
    eventually(lambda: server.get(stored).ok)
    press(page, "Try again")
    ruling(page).to_contain_text("Found 1 illegal play.")
    redis.freeze()
    press(page, "Copy link")
    expect(page.locator(".sharing")).to_contain_text("Copy it again in a moment.")


def test_a_link_opens_the_verdict_and_says_when_it_expires(page, server):
    paste(page, LOG)
    expect(page.locator(".sharing")).to_contain_text("The link expires on")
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
    news(page).to_contain_text("expired")


def test_copying_a_link_pins_it_or_says_that_it_could_not(blank_page, start_server):
    page = blank_page
    server = start_server(CARDREF_CACHE_MB="1", CARDREF_PINNED_MB="1", workers=1)
    page.goto(server.url)
    paste(page, LOG)
    press(page, "Copy link")
    expect(page.locator(".sharing")).to_contain_text("The link is kept until")
    pinned_link = link(page)
    paste(page, LOG + "# again\n")
    expect(page.locator(".sharing")).to_contain_text("The link expires on")
    for _ in range(12):
        server.post(json=bulky())
    assert server.get(f"/v1/verdicts/{link(page).partition('#v=')[2]}").status_code == 404
    press(page, "Copy link")
    expect(page.locator(".sharing")).to_contain_text("The link is kept until")
    for size in [100_000] * 12 + [1] * 20:
        pin(server, server.post(json=bulky(size)).headers["Content-Location"])
    paste(page, LOG + "# and again\n")
    press(page, "Copy link")
    expect(page.locator(".sharing")).to_contain_text("as many verdicts as one client may")
    page.goto(pinned_link)
    expect(page.locator("#log")).to_have_value(LOG)


def test_a_verdict_too_large_for_its_replay_is_shown_as_a_summary(page):
    long_names = [face * limits.NAME_LENGTH for face in "😀😁😂😃"]
    match = croupier.play("etori", 4, random.Random(0), players=long_names).record()
    match |= {"options": {"target": 10**6}, "hands": match["hands"] * 700}
    choose(page, long_json=json.dumps(match, ensure_ascii=False).encode())
    expect(page.locator(".ruling")).to_contain_text("too long to be shown with", timeout=60_000)
    expect(page.locator(".felt")).to_have_count(0)


def test_house_rules_beside_the_editor_reach_the_verdict_and_the_blanks(page):
    paste(page, BONUS)
    expect(page.locator(".finding.notice")).not_to_contain_text("bidder_bonus")
    press(page, "Use this house rule")
    ruling(page).to_contain_text("The results add up.")
    expect(page.locator(".about")).to_contain_text("Bidder bonus: 20")
    press(page, "Blank log")
    editor(page).to_have_value(re.compile("Options: bidder_bonus 20"))


def test_a_links_house_rules_apply_to_no_other_text(page, server):
    query = {"options": "bidder_bonus 20", "detail": "replay", "remarks": "true"}
    page.goto(f"{server.url}/#v={server.post(data=BONUS, params=query).json()['id']}")
    expect(page.locator(".stated")).to_have_text("Bidder bonus: 20")
    press(page, "Check it")
    ruling(page).to_contain_text("The results add up.")
    for open_own in (lambda: choose(page, a_txt=BONUS.encode()), lambda: paste(page, BONUS + "#")):
        open_own()
        expect(button(page, "Use this house rule")).to_be_visible()
        expect(page.locator(".stated")).to_have_count(0)
        press(page, "Undo")
        expect(page.locator(".stated")).to_be_visible()


def test_the_house_rules_form_has_the_common_rules_first(page):
    page.get_by_label("Game", exact=True).select_option("kaali-teeri")
    press(page, "House rules…")
    expect(page.locator("dialog .field").first).to_contain_text("Hands")
    expect(page.get_by_label("Packs")).to_be_visible()
    expect(page.get_by_label("Pass is final")).to_be_hidden()


def test_a_finding_is_one_sentence_until_the_reader_asks_why(page):
    check(page, LOG)
    finding = page.locator(".finding")
    expect(finding.locator("p:visible")).to_have_text(
        ["Illegal play · Hand 1", "Cleo didn't follow spades in trick 1, but held 9♠."]
    )
    finding.get_by_text("Why?").click()
    expect(finding.locator(".why p").first).to_be_visible()


def test_a_file_of_another_kind_gets_one_plain_sentence(page):
    choose(page, package_json=b'{"name": "a program", "scripts": {}}')
    expect(page.locator(".ruling")).to_be_visible()
    assert not re.search(r"field|/|required", page.locator(".results").inner_text())


def test_a_doubt_leads_with_the_question_and_is_corrected_in_one_click(page):
    correct = (EXAMPLES / "pik-dame.txt").read_text("utf-8")
    paste(page, correct.replace("6. 9C AC", "6. AC 9C"))
    question = "Were Dev's and Anna's cards in trick 6 written the wrong"
    expect(page.locator(".finding").first).to_contain_text(question)
    assert page.locator("main").inner_text().count(question) == 1
    expect(page.locator(".felt .card.doubtful")).to_have_count(1)
    press(page, "Yes, fix it")
    ruling(page).to_have_text("Found 1 illegal play. Ben wins with 142.")
    expect(page.locator("#log")).to_have_value(correct)


def test_the_likeliest_repair_of_a_mistyped_card_has_the_primary_button(page):
    page.set_viewport_size(PHONE)
    check(page, SLIP)
    likeliest = page.locator(".slip").first
    expect(likeliest).to_contain_text("Was Anna's J♥ in trick 1 really J♣?")
    expect(likeliest.locator(".primary")).to_be_in_viewport()
    page.locator(".findings .primary").click()
    ruling(page).to_have_text(REPAIRED_RULING)


def test_a_card_left_out_is_offered_and_unknown_ones_are_drawn(page):
    correct = (EXAMPLES / "pik-dame.txt").read_text("utf-8")
    paste(page, correct.replace("4. JD QS 9H", "4. JD 9H"))
    expect(page.locator(".slip").first).to_contain_text("Was Ben's Q♠ left out of trick 4?")
    press(page, "Yes, fix it")
    expect(page.locator("#log")).to_have_value(correct)
    paste(page, "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nDealer: Dev\n1. AD ? 9D")
    ruling(page).to_contain_text("still being played")
    press(page, "End")
    assert cards(page.locator(".played .card")) == ["AD", "?", "9D"]


def test_where_two_cards_are_wrong_the_primary_button_corrects_both(page):
    correct = (EXAMPLES / "chinese-ten.txt").read_text("utf-8")
    paste(page, correct.replace("3. 8Dx2H", "3. 2Hx8D"))
    expect(page.locator(".slip").first).to_contain_text("Then every play is legal.")
    page.locator(".slip .primary").click()
    expect(page.locator("#log")).to_have_value(correct)


def test_the_page_asks_for_a_key(blank_page, server_with_key):
    page = blank_page
    page.goto(server_with_key.url)
    paste(page, LOG)
    for key, why in (("wrong", "Ask whoever runs it"), (API_KEY, "wasn’t accepted")):
        expect(page.get_by_role("dialog")).to_contain_text(why)
        page.get_by_label("Key", exact=True).fill(key)
        page.keyboard.press("Enter")
    ruling(page).to_contain_text("Found 1 illegal play.")


def test_the_users_house_rules_are_named_in_the_ruling_and_apply_to_their_game_alone(page):
    page.get_by_label("Game", exact=True).select_option("pik-dame")
    set_house_rules(page, hands=3)
    for name, game in (("etori.csv", "Etori"), ("kaali-teeri.txt", "Kaali Teeri")):
        choose(page, a_txt=(EXAMPLES / name).read_bytes())
        expect(page.locator(".about")).to_contain_text(game)
        expect(page.locator(".about")).not_to_contain_text("Hands: 3")
    choose(page, a_csv=(EXAMPLES / "club-night/table-3.csv").read_bytes())
    expect(page.locator(".ruling")).to_contain_text("house rules that you chose: Hands: 3")
    press(page, "Check without them")
    ruling(page).to_contain_text("Farid wins with 102.")


def test_a_log_that_is_saved_from_a_link_keeps_its_house_rules(page, server):
    query = {"options": "bidder_bonus 20", "detail": "replay"}
    page.goto(f"{server.url}/#v={server.post(data=BONUS, params=query).json()['id']}")
    ruling(page).to_be_visible()
    assert server.post(data=saved(page)[1]).json()["options"]["bidder_bonus"] == 20
