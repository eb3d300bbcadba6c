"""A change to an earlier hand leaves the later ones as the table played them."""

import pytest
from playwright.sync_api import expect

from tests.helpers import faults
from tests.service.page.scorer.scorer_page import FOUR

PAIRS = ["Anna and Cleo", "Ben and Dev"]
UNDER_DIAMONDS = "2S 2D 3S 4S 5H"  # Cleo trumps Ben's lead, and leads


def test_removing_a_hand_gives_nobody_the_cards_of_another(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.page.locator(".fact").click()
    scorer.press("Dev")
    scorer.count(67, 0, 0)
    scorer.press("Menu", "Keep by card")
    scorer.play("7S")
    scorer.prompt.to_have_text("Cleo to play")
    scorer.open_hand(1)
    scorer.press("Remove the hand")
    scorer.has_totals(0, 0, 0, 0)
    scorer.prompt.to_have_text("Cleo to play")


@pytest.mark.parametrize("change", ["Remove the hand", "Misdeal"])
def test_a_hand_keeps_the_trumps_that_it_was_played_under(scorer, change):
    scorer.start("etori", FOUR, "result")
    scorer.press(10, "Save the hand", "Menu", "Keep by card")
    scorer.prompt.to_have_text("Who dealt?")
    scorer.press("Anna", "Ben")
    scorer.play(UNDER_DIAMONDS)
    scorer.prompt.to_have_text("Dev to play")
    scorer.open_hand(1)
    scorer.press(change)
    scorer.has_totals(0, 0, 0, 0)
    scorer.prompt.to_have_text("Dev to play")
    assert "wrong_trump" in dict(faults(scorer.saved()[1]))


def test_trumps_that_were_changed_in_a_void_hand_outlast_it(scorer):
    scorer.start("kakeya-toranpu", FOUR, "result")
    scorer.press(10, "Save the hand")
    scorer.has_totals(6, 4, 6, 4)
    (trumps := scorer.page.locator("#scorer .fact[data-key=trump]")).click()
    scorer.press("♥ hearts", "Menu", "Misdeal", 6, "Save the hand")
    scorer.has_totals(5, 5, 5, 5)
    scorer.page.locator(".totals").click()
    scorer.top.locator("tr", has_text="void").get_by_role("button").click()
    scorer.press("Remove the hand")
    assert [hand.get("trump") for hand in scorer.hands()] == [None, "H", None]
    expect(trumps).to_contain_text("hearts")


def test_eight_all_asks_for_trumps(scorer):
    scorer.start("kakeya-toranpu", FOUR, "result")
    scorer.press(10, "Save the hand")
    scorer.has_totals(6, 4, 6, 4)
    scorer.press(8)
    scorer.prompt.to_have_text("What are trumps?")
    scorer.press("♥ hearts", PAIRS[0], PAIRS[0], PAIRS[1], PAIRS[1])
    scorer.has_totals(4, 6, 4, 6)  # the Rensho and the ace of trumps


@pytest.mark.parametrize(("leader", "codes"), [("Anna", ["wrong_dealer"]), ("Ben", [])])
def test_a_corrected_result_changes_the_next_dealer_only_if_the_lead_disagreed(
    scorer, leader, codes
):
    scorer.start("kakeya-toranpu", FOUR, "result")
    scorer.press(10, "Save the hand", "Menu", "Keep by card", leader)
    scorer.play("2D")
    scorer.catch_up()
    scorer.open_hand(1)
    scorer.press("Fix the result")
    scorer.top.locator(".steps button").first.click()
    scorer.press(6, "Save the hand")
    scorer.has_totals(4, 6, 4, 6)
    assert [code for code, _ in faults(scorer.saved()[1])] == codes
