"""No tap is lost or doubled, whatever the thumb, the network and the browser do."""

from playwright.sync_api import expect

from tests.service.page.club_page import cards
from tests.service.page.scorer.scorer_page import FOUR, PIK_DAME_PACK, Scorer
from tests.service.page.waiting import HeldRequest, wait_for_script


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def status(scorer):
    return expect(scorer.page.locator(".status"))


def test_a_whole_hand_can_be_tapped_before_the_service_answers(scorer, page):
    scorer.start("pik-dame", dealer="Dev")
    scorer.prompt.to_have_text("Anna to play")
    held = HeldRequest(page, "v1/verdicts")
    for spot in [middle(scorer.key(card)) for card in PIK_DAME_PACK[:-1]]:
        page.touchscreen.tap(**spot)
    assert cards(page.locator(".trick .card")) == PIK_DAME_PACK[-4:-1]
    held.wait()
    held.release()
    assert scorer.hands()[0]["moves"] == PIK_DAME_PACK[:-1]


def test_a_response_does_not_replace_the_button_that_is_being_pressed(scorer, page):
    scorer.start("pik-dame", dealer="Dev")
    scorer.prompt.to_have_text("Anna to play")
    held = HeldRequest(page, "v1/verdicts")
    scorer.play("7S")
    held.wait()
    page.mouse.move(**middle(scorer.key("8S")))
    page.mouse.down()
    held.release()
    page.mouse.up()
    assert scorer.hands()[0]["moves"] == ["7S", "8S"]


def test_a_double_tap_counts_once(scorer, page):
    scorer.start("pik-dame")
    page.get_by_role("button", name="Dev", exact=True).dblclick()
    scorer.key(PIK_DAME_PACK[0]).dblclick()
    scorer.play_quickly(PIK_DAME_PACK[1:-1])
    scorer.key(PIK_DAME_PACK[-1]).dblclick()
    assert scorer.hands() == [{"dealer": "Dev", "moves": PIK_DAME_PACK}, {}]


def test_a_double_tap_does_not_answer_the_next_question(scorer, page):
    scorer.start("etori")
    page.get_by_role("button", name="Dev", exact=True).dblclick()
    assert scorer.hands() == [{"dealer": "Dev"}]


def test_a_double_tap_counts_once_where_clicks_are_not_counted(scorer, page):
    """On iOS, the `detail` of every click is 1."""
    scorer.start("etori")
    tap = """({ x, y }) => {
      const target = document.elementFromPoint(x, y);
      const event = { bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 1 };
      target.dispatchEvent(new PointerEvent("pointerdown", { ...event, pointerType: "touch" }));
      target.dispatchEvent(new MouseEvent("click", event));
    }"""
    spot = middle(page.get_by_role("button", name="Dev", exact=True))
    page.evaluate(f"async (spot) => {{ await ({tap})(spot); ({tap})(spot) }}", spot)
    assert scorer.hands() == [{"dealer": "Dev"}]


def test_overlapping_taps_both_count(scorer, page):
    scorer.start("pik-dame", dealer="Dev")
    first, second = (middle(scorer.key(card)) | {"id": n} for n, card in enumerate(["AS", "7D"]))
    devtools = page.context.new_cdp_session(page)
    events = [("Start", [first]), ("Start", [first, second]), ("End", [first]), ("End", [])]
    for kind, fingers in events:
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    scorer.play("8S")
    assert scorer.hands()[0]["moves"] == ["AS", "7D", "8S"]


def test_a_phone_that_wakes_does_not_wait_for_a_lost_request(scorer, page):
    page.clock.install()
    scorer.start("pik-dame", FOUR, "result")
    # With the clock paused, the request can't time out and be sent again for that reason.
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 600)
    held = HeldRequest(page, "v1/verdicts")
    scorer.count(67, 0, 0)
    held.wait()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    scorer.has_totals(67, 0, 0, 0)


def test_a_failed_check_is_tried_again(scorer, page):
    scorer.start("pik-dame", FOUR, "result")
    page.route("**/v1/verdicts*", lambda route: route.fulfill(status=502, body="<p>"), times=2)
    scorer.count(67, 0, 0)
    scorer.has_totals(67, 0, 0, 0)
    status(scorer).to_be_empty()


def test_with_the_server_gone_the_scorer_reloads_and_saves(page, start_server):
    server = start_server(workers=1)
    scorer = Scorer(page, server.url)
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("7S 8S")
    scorer.prompt.to_have_text("Cleo to play")
    wait_for_script(page, "caches.match('score').then(Boolean)")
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
    second_tab = Scorer(page.context.new_page(), server.url)
    second_tab.play("8S")
    scorer.prompt.to_have_text("Cleo to play")
    scorer.play("9S")
    second_tab.prompt.to_have_text("Dev to play")
    assert scorer.hands()[0]["moves"] == ["7S", "8S", "9S"]


def test_the_scorer_says_when_the_browser_will_not_keep_the_match(scorer, page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(67, 0, 0)
    scorer.has_totals(67, 0, 0, 0)
    status(scorer).to_contain_text("This browser won’t keep the match")


def test_the_scorer_asks_for_a_key_and_leaves_nothing_in_the_cache(page, start_server, start_redis):
    redis = start_redis()
    server = start_server(CARDREF_API_KEYS="club", REDIS_URL=redis.url, workers=1)
    scorer = Scorer(page, server.url)
    scorer.fill_in("pik-dame")
    scorer.press("Start the match")
    page.fill("#key", "club")
    page.get_by_role("button", name="Use this key").click()
    scorer.prompt.to_have_text("Who dealt?")
    scorer.press("Dev")
    scorer.play("7S 8S")
    assert scorer.saved()[1]["hands"][0]["next"]["player"] == "Cleo"
    assert set(redis.client.keys()) <= {b"cardref:probe"}
