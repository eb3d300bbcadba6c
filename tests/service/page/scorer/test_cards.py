"""Keeping a hand by card: what is asked, what is announced, and what can be put right."""

import pytest
from playwright.sync_api import expect

from tests.croupier import NAMES
from tests.service.page.club_page import cards
from tests.service.page.scorer.scorer_page import FOUR, PIK_DAME_PACK


def on_the_table(scorer):
    return scorer.page.locator(".trick .card")


def correct(scorer, move):
    scorer.press("Menu", "Fix this hand")
    scorer.page.locator(".written button").nth(move - 1).click()


def fishing(scorer):
    scorer.start("chinese-ten", FOUR[:2], dealer="Ben")
    scorer.play("3S 3H KD 9C")


def test_the_scorer_says_whose_turn_it_is_and_played_cards_are_gone(scorer):
    scorer.start("pik-dame", dealer="Ben")
    scorer.prompt.to_have_text("Cleo to play")
    position = scorer.key("7C").bounding_box()
    scorer.play("7S AS 8S 9S")
    scorer.prompt.to_have_text("Dev won it, and leads")
    assert cards(on_the_table(scorer)) == ["7S", "AS", "8S", "9S"]
    expect(scorer.page.locator(".pack button:visible")).to_have_count(28)
    assert scorer.key("7C").bounding_box() == position


def test_a_revoke_is_announced_by_the_card_that_proves_it(scorer):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("QS AS 7H 8S KS")
    scorer.prompt.to_have_text("Cleo to play")
    scorer.news.to_have_count(0)
    scorer.play("9S")
    scorer.news.to_contain_text("Cleo didn't follow spades in trick 1, but held 9♠.")
    scorer.press("OK")
    scorer.play("10S")
    scorer.reload()
    scorer.prompt.to_have_text("Anna to play")
    scorer.news.to_have_count(0)
    scorer.press("1 finding")
    expect(scorer.top).to_contain_text("Cleo didn't follow spades")


def test_a_doubtful_revoke_is_put_as_a_question_and_can_be_repaired(scorer):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("7S AS 8S 9S AH KD 8H 9H 7H 10H 7D JH")
    scorer.news.to_contain_text("Illegal, or a slip?")
    scorer.press("Fix")
    repair = scorer.top.locator(".decision", has_text="Cleo's and Dev's cards in trick 2")
    repair.get_by_role("button").click()
    assert scorer.hands()[0]["moves"][4:8] == ["AH", "8H", "KD", "9H"]
    expect(scorer.page.get_by_text("1 finding")).to_have_count(0)


def test_a_capture_is_asked_for_only_when_there_is_a_choice(scorer):
    fishing(scorer)
    scorer.play("KS 2C 7H 8D")
    expect(scorer.page.locator(".question button")).to_have_text(["Takes 3", "Takes 3"])
    scorer.answer("7Hx3H")
    assert scorer.hands()[0]["moves"] == ["KSxKD", "2C", "7Hx3H", "8Dx2C"]
    expect(scorer.page.locator(".lying .index")).to_have_text(["3", "9"])


def test_a_missed_capture_can_be_entered(scorer):
    fishing(scorer)
    scorer.play("KS")
    on_the_table(scorer).click()
    scorer.press("Nothing", "Save the card")
    scorer.news.to_contain_text("Anna")
    assert [finding["code"] for finding in scorer.saved()[1]["findings"]] == ["missed_capture"]


def test_later_captures_follow_a_corrected_card(scorer):
    fishing(scorer)
    scorer.play("2C 8D 4D 6H")
    assert scorer.hands()[0]["moves"] == ["2C", "8Dx2C", "4D", "6Hx4D"]
    correct(scorer, 1)
    scorer.press("Another card", "5 of clubs", "Save the card", "Back", "Close")
    assert scorer.hands()[0]["moves"] == ["5C", "8D", "4D", "6Hx4D"]


def test_only_a_led_speculation_is_asked_about(scorer):
    scorer.start("two-ten-jack", FOUR[:2], dealer="Ben")
    scorer.play("2S AS")
    assert scorer.hands()[0]["moves"] == ["2S", "AS"]
    scorer.press("Undo", "Undo")
    scorer.play("AS")
    scorer.press("As trump")
    assert scorer.hands()[0]["moves"] == ["AS=trump"]


def test_the_scorer_asks_who_led_after_a_card_that_was_not_seen(scorer):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("8S ? 10S 7S 7H")
    expect(scorer.page.locator(".question button")).to_have_text(["Ben", "Cleo"])
    scorer.press("Cleo")
    scorer.prompt.to_have_text("Dev to play")
    assert scorer.hands()[0]["moves"][4] == {"card": "7H", "player": "Cleo"}


def test_no_more_unseen_cards_are_offered_than_a_hand_may_have(scorer):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("AS ? ? ? AH ? ?")
    expect(scorer.page.get_by_role("button", name="Not seen")).to_be_disabled()


def test_a_lead_out_of_turn_can_be_entered(scorer):
    scorer.start("pik-dame", dealer="Dev")
    scorer.press("Other…", "7 of hearts", "Cleo", "Save the card")
    scorer.news.to_contain_text("Illegal play")
    scorer.prompt.to_have_text("Dev to play")


def test_a_card_that_is_changed_for_a_played_one_changes_places_with_it(scorer):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("7S 8S 9S 10S JS")
    correct(scorer, 2)
    scorer.press("Another card", "jack of spades", "Save the card")
    assert scorer.hands()[0]["moves"] == ["7S", "JS", "9S", "10S", "8S"]


def test_a_card_can_be_put_in_or_taken_out(scorer):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("7S 9S AC 10S")
    correct(scorer, 3)
    scorer.press("Remove it")
    scorer.page.locator(".written button").nth(1).click()
    scorer.press("A card was missed before it", "8 of spades", "Save the card")
    assert scorer.hands()[0]["moves"] == ["7S", "8S", "9S", "10S"]


def test_undo_goes_back_into_the_hand_before_and_survives_a_reload(scorer):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play_quickly(PIK_DAME_PACK)
    expect(scorer.page.locator("h1")).to_have_text("Pik Dame · Hand 2")
    scorer.reload()
    scorer.press("Undo", "Undo")
    expect(scorer.page.locator(".pack button:visible")).to_have_count(2)
    scorer.has_totals(0, 0, 0, 0)
    scorer.press("Menu", "Redo")
    assert scorer.hands()[0]["moves"] == PIK_DAME_PACK[:-1]


def test_an_auction_given_by_its_last_bid_and_two_called_cards(scorer):
    scorer.start("kaali-teeri", NAMES[:6], dealer="Dev", packs=2)
    scorer.prompt.to_have_text("Emi to bid")
    scorer.press("Someone else", "Ben", 300, "+ Trumps", "♥ hearts")
    scorer.play("AS")
    scorer.press("2nd ace of spades", "+ Called", "king of diamonds", "1st king of diamonds")
    scorer.prompt.to_have_text("Ben to play")
    scorer.play("AH AH")
    (hand,) = scorer.saved()[1]["hands"]
    assert hand["contract"] == {"bidder": "Ben", "bid": 300, "called": ["2nd AS", "KD"]}
    expect(scorer.key("AH")).to_be_hidden()


def test_a_bid_that_is_too_low_can_be_entered_and_corrected(scorer):
    scorer.start("kaali-teeri", dealer="Dev")
    scorer.press("Another number")
    scorer.type(140)
    scorer.news.to_contain_text("140")
    scorer.page.locator(".fact[data-key=bids]").click()
    scorer.press(140, 160, "Close")
    scorer.news.to_have_count(0)
    assert scorer.hands()[0]["bids"] == [160]


def test_when_everyone_passes_the_next_hand_begins(scorer):
    scorer.start("kaali-teeri", dealer="Dev")
    scorer.press(*["Pass"] * 4)
    scorer.prompt.to_have_text("Ben to bid")


@pytest.mark.parametrize("way", ["card", "result"])
def test_a_table_that_has_no_pack_is_kept_by_result(scorer, way):
    scorer.start("kaali-teeri", FOUR[:3], way)
    scorer.press("Ben", 170, "Nobody", "Yes")
    scorer.has_totals(0, 170, 0)


def test_a_capture_says_when_it_is_of_the_card_that_was_not_seen(scorer):
    scorer.start("chinese-ten", FOUR[:2], dealer="Ben")
    scorer.play("AH 3S KC QD ? 9D")
    ways = scorer.page.locator(".question button")
    expect(ways.filter(has_text="not seen")).to_have_count(3)
    expect(ways.filter(has_not_text="not seen")).to_have_count(2)  # A♥, or nothing
