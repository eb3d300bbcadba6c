"""Results that can't be right are pointed out at once, and can be repaired."""

from playwright.sync_api import expect

from tests.service.page.scorer.scorer_page import FOUR


def test_a_result_that_no_deal_can_give_is_pointed_out_before_it_is_saved(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.type(1, 1, 1)
    expect(scorer.page.locator(".remainder.wrong")).to_contain_text("No deal gives 1, 1, 1 and 64")
    scorer.press("Save the hand")
    scorer.has_totals(1, 1, 1, 64)
    assert scorer.saved()[1]["valid"] is False


def test_a_dropped_minus_sign_is_repaired(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.type(20, 31, 12)
    scorer.page.locator(".steps button").last.click()
    scorer.count(28)
    scorer.press("Fix", "Yes, fix it")
    scorer.has_totals(20, 31, -12, 28)


def test_another_seating_order_is_repaired_from_a_later_hand(scorer):
    scorer.start("pik-dame", FOUR, "result")
    for hands, dealer in enumerate(("Anna", "Cleo"), 1):
        scorer.page.locator(".fact").click()
        scorer.press(dealer)
        scorer.count(0, 67, 0)
        scorer.has_totals(0, 67 * hands, 0, 0)
    scorer.press("Fix", "Yes, fix it")
    expect(scorer.page.locator("#scorer .fact")).to_contain_text("Ben")
    verdict = scorer.saved()[1]
    assert (verdict["valid"], verdict["totals"]["Ben"]) == (True, 134)


def test_the_end_of_a_match_says_that_only_the_browser_has_it(scorer):
    scorer.start("kakeya-toranpu", FOUR, "result", stones=1)
    scorer.press(12, "Save the hand")
    expect(scorer.page.locator(".end")).to_contain_text("Only this browser stores your matches")
