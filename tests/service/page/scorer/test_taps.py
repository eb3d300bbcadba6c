"""No tap is lost or doubled, whatever the thumb, the network and the browser do."""

from playwright.sync_api import expect

from tests.service.page.scorer.scoring import FOUR, Scorer
from tests.service.page.scorer.test_cards import HAND
from tests.service.page.using import Slow, cards

CARDS = HAND.split()


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def status(scorer):
    return expect(scorer.page.locator(".status"))


def test_a_whole_hand_faster_than_any_answer(scorer, page):
    scorer.start("pik-dame", dealer="Dev")
    scorer.prompt.to_have_text("Anna to play")
    slow = Slow(page, "v1/verdicts")
    for spot in [middle(scorer.key(card)) for card in CARDS[:-1]]:
        page.touchscreen.tap(**spot)
    assert cards(page.locator(".trick .card")) == CARDS[-4:-1]
    slow.wait()
    slow.answer()
    assert scorer.hands()[0]["moves"] == CARDS[:-1]


def test_an_answer_takes_no_key_from_under_the_thumb(scorer, page):
    scorer.start("pik-dame", dealer="Dev")
    scorer.prompt.to_have_text("Anna to play")
    slow = Slow(page, "v1/verdicts")
    scorer.play("7S")
    slow.wait()
    page.mouse.move(**middle(scorer.key("8S")))
    page.mouse.down()
    slow.answer()
    page.mouse.up()
    assert scorer.hands()[0]["moves"] == ["7S", "8S"]


def test_a_double_tap_counts_once(scorer, page):
    scorer.start("pik-dame")
    page.get_by_role("button", name="Dev", exact=True).dblclick()
    scorer.key(CARDS[0]).dblclick()
    scorer.play(CARDS[1:-1])
    scorer.key(CARDS[-1]).dblclick()
    assert scorer.hands() == [{"dealer": "Dev", "moves": CARDS}, {}]


def test_a_double_tap_does_not_answer_the_next_question(scorer, page):
    scorer.start("etori")
    page.get_by_role("button", name="Dev", exact=True).dblclick()
    assert scorer.hands() == [{"dealer": "Dev"}]


def test_a_tap_that_begins_before_the_last_has_ended(scorer, page):
    scorer.start("pik-dame", dealer="Dev")
    one, other = (middle(scorer.key(card)) | {"id": at} for at, card in enumerate(["AS", "7D"]))
    browser = page.context.new_cdp_session(page)
    for kind, fingers in [("Start", [one]), ("Start", [one, other]), ("End", [one]), ("End", [])]:
        browser.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    scorer.play("8S")
    assert scorer.hands()[0]["moves"] == ["AS", "7D", "8S"]


def test_a_phone_that_wakes_does_not_wait_for_a_lost_request(scorer, page):
    page.clock.install()
    scorer.start("pik-dame", FOUR, "result")
    slow = Slow(page, "v1/verdicts")
    scorer.count(67, 0, 0)
    slow.wait()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    scorer.has_totals(67, 0, 0, 0)


def test_it_tries_again_by_itself(scorer, page):
    scorer.start("pik-dame", FOUR, "result")
    page.route("**/v1/verdicts*", lambda route: route.fulfill(status=502, body="<p>"), times=2)
    scorer.count(67, 0, 0)
    scorer.has_totals(67, 0, 0, 0)
    status(scorer).to_be_empty()


def test_with_the_server_gone_it_reloads_and_saves(page, start_server):
    server = start_server()
    scorer = Scorer(page, server.url)
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("7S 8S")
    scorer.prompt.to_have_text("Cleo to play")
    while not page.evaluate("caches.match('score').then(Boolean)"):
        page.wait_for_timeout(50)
    server.stop()
    scorer.play("9S")
    scorer.reload()
    scorer.prompt.to_have_text("Dev to play")
    scorer.play("10S AH")
    status(scorer).to_contain_text("No connection")
    name, verdict = scorer.saved()
    assert (name[-5:], verdict["hands"][0]["next"]["trick"][0]["card"]) == (".json", "AH")
    scorer.press("Menu", "Other matches", "Start the match")
    scorer.prompt.to_have_text("Who dealt?")


def test_two_tabs_keep_one_match(scorer, page, server):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("7S")
    other = Scorer(page.context.new_page(), server.url)
    other.play("8S")
    scorer.prompt.to_have_text("Cleo to play")
    scorer.play("9S")
    other.prompt.to_have_text("Dev to play")
    assert scorer.hands()[0]["moves"] == ["7S", "8S", "9S"]


def test_it_says_when_the_browser_will_not_keep_the_match(scorer, page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(67, 0, 0)
    scorer.has_totals(67, 0, 0, 0)
    status(scorer).to_contain_text("This browser won’t keep the match")


def test_it_asks_for_a_key_and_leaves_nothing_in_the_cache(page, start_server, start_redis):
    redis = start_redis()
    scorer = Scorer(page, start_server(CARDREF_API_KEYS="club", REDIS_URL=redis.url).url)
    scorer.fill_in("pik-dame")
    scorer.press("Start the match")
    page.fill("#key", "club")
    page.get_by_role("button", name="Use this key").tap()
    scorer.prompt.to_have_text("Who dealt?")
    scorer.press("Dev")
    scorer.play("7S 8S")
    assert scorer.saved()[1]["hands"][0]["next"]["player"] == "Cleo"
    assert set(redis.client.keys()) <= {b"cardref:probe"}
