"""The scorer never drops an entry or changes a result without saying so."""

import pytest
from playwright.sync_api import expect

from tests.croupier import NAMES
from tests.service.page.scorer.scorer_page import FOUR


def figures(scorer):
    return expect(scorer.page.locator(".steps b"))


def rename(scorer, old, name):
    scorer.top.get_by_label(old).check()
    scorer.top.get_by_label("New name").fill(name)
    scorer.press("Save")


@pytest.mark.parametrize("name", ["Anna", " anna", "Ａｎｎａ"])
def test_two_players_with_one_name_are_refused(scorer, name):
    scorer.fill_in("chinese-ten", [*FOUR[:3], name])
    scorer.press("Start the match")
    expect(scorer.top.get_by_role("alert")).to_contain_text("Two players are called")


def test_a_renamed_player_keeps_their_scores_and_is_never_merged(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(67, 0, 0)
    scorer.type(20)
    scorer.press("Menu", "Rename")
    rename(scorer, "Anna", "ben")
    expect(scorer.top.get_by_role("alert")).to_contain_text("Two players are called Ben.")
    rename(scorer, "Anna", "Annika")
    scorer.count(47, 0)
    assert scorer.saved()[1]["totals"] == {"Annika": 87, "Ben": 47, "Cleo": 0, "Dev": 0}


@pytest.mark.parametrize(
    ("choice", "winner"), [("Save it and end", "Ben wins"), ("End without it", "Anna wins")]
)
def test_ending_the_match_asks_about_a_hand_that_is_not_saved(scorer, choice, winner):
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(36, 31, 0)
    scorer.type(0, 67, 0)
    scorer.press("Menu", "End the match", "Cancel")
    figures(scorer).to_have_text(["0", "67", "0", "0"])
    scorer.press("Menu", "End the match", choice)
    expect(scorer.page.locator(".end h2")).to_have_text(winner)


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"hands": 4}, "It ended after 1 of its 4 hands."), ({"target": 500}, "Nobody reached 500.")],
)
def test_a_match_with_no_winner_says_why(scorer, options, reason):
    scorer.start("pik-dame", FOUR, "result", **options)
    scorer.count(67, 0, 0)
    scorer.press("Menu", "End the match")
    expect(scorer.page.locator(".end")).to_contain_text(reason)


def test_figures_survive_a_change_of_dealer_and_of_who_sits_out(scorer):
    scorer.start("pik-dame", NAMES[:5], "result")
    scorer.press("Emi", "Next")
    scorer.type(20)
    scorer.press(3, 1)
    scorer.page.locator(".fact").click()
    scorer.press("Ben")
    figures(scorer).to_have_text(["20", "31", "", ""])
    scorer.press("Menu", "Sitting out", "Emi", "Dev", "Next")
    expect(scorer.page.locator(".steps button").last).to_have_text("Emi")
    figures(scorer).to_have_text(["20", "31", "", ""])


def test_tapping_another_row_keeps_the_figure_just_typed(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.press(2, 0)
    scorer.go_to_step("Ben")
    scorer.press(3, 1)
    figures(scorer).to_have_text(["20", "31", "", ""])


def test_a_player_can_be_added_before_any_name_is_typed(scorer, page):
    page.get_by_label("Pik Dame").check()
    scorer.press("Add a player")
    expect(page.locator("[name=name]")).to_have_count(5)


def test_offline_a_match_ends_after_its_last_hand(scorer):
    scorer.start("pik-dame", FOUR, "result", hands=2)
    scorer.count(67, 0, 0)
    scorer.has_totals(67, 0, 0, 0)
    scorer.connect(False)
    scorer.count(67, 0, 0)
    scorer.prompt.to_have_text("The match is over")
    expect(scorer.page.locator("h1")).to_have_text("Pik Dame")


def test_a_corrected_bidder_is_not_their_own_partner(scorer):
    scorer.start("kaali-teeri", FOUR, "result")
    scorer.press("Ben", 165, "Dev", "Next", "Yes")
    scorer.open_hand(1)
    scorer.press("Fix the result")
    scorer.go_to_step("Bidder")
    scorer.press("Dev")
    expect(scorer.page.locator(".keys [aria-pressed]")).to_have_text(FOUR[:3])
    scorer.press("Anna", "Next", "Save the hand")
    scorer.has_totals(165, 0, 0, 165)


def test_the_back_button_closes_the_menu_and_only_then_leaves(scorer, page, server):
    page.get_by_role("link", name="Check a game").click()
    page.get_by_role("link", name="Keep score", exact=True).click()
    scorer.start("pik-dame", FOUR, "result")
    scorer.press("Menu")
    page.go_back()
    expect(page.locator("#popup")).to_be_hidden()
    scorer.press("Menu", "Close")
    page.go_back()
    expect(page).to_have_url(server.url + "/")


def test_the_back_button_cancels_fixing_a_result(scorer, page):
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(67, 0, 0)
    scorer.open_hand(1)
    scorer.press("Fix the result", "Menu")
    for title in ("Fixing hand 1", "Pik Dame · Hand 2"):
        page.go_back()
        expect(page.locator("#popup")).to_be_hidden()
        expect(page.locator("h1")).to_have_text(title)


def test_cancelling_a_fix_restores_the_dealer(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(38, 14, 47)
    before = scorer.hands()
    scorer.open_hand(1)
    scorer.press("Fix the result")
    scorer.page.locator(".fact[data-key=dealer]").click()
    scorer.press("Ben")
    expect(scorer.page.locator(".fact[data-key=dealer]")).to_contain_text("Ben")
    scorer.press("Cancel")
    assert scorer.hands() == before


def test_changing_who_sat_out_of_a_saved_hand_opens_its_result(scorer):
    scorer.start("pik-dame", NAMES[:5], "result")
    scorer.press("Emi", "Next")
    scorer.count(38, 14, 47)
    scorer.open_hand(1)
    scorer.press("Who sat out", "Ben", "Next", "Cancel")
    assert scorer.saved()[1]["totals"]["Ben"] == 14
    scorer.open_hand(1)
    scorer.press("Who sat out", "Ben", "Next")
    figures(scorer).to_have_text(["38", "47", "−32", "14"])
    scorer.press("Save the hand")
    scorer.has_totals(38, 0, 47, -32, 14)


def test_playing_on_brings_back_the_figures_that_were_left_out(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(67, 0, 0)
    scorer.type(0, 67, 0)
    scorer.press("Menu", "End the match", "End without it", "Play on")
    figures(scorer).to_have_text(["0", "67", "0", "0"])


def test_a_player_who_is_renamed_offline_keeps_their_total(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(67, 0, 0)
    scorer.has_totals(67, 0, 0, 0)
    scorer.connect(False)
    scorer.press("Menu", "Rename")
    rename(scorer, "Anna", "Annika")
    expect(scorer.page.locator(".totals")).to_contain_text("Annika 67")


def test_a_notice_names_its_hand_and_stays_in_view_above_a_long_sheet(scorer):
    scorer.start("pik-dame", NAMES[:5], "result")
    scorer.press("Emi")
    for figures_typed in [(67, 0, 0)] * 3 + [(1, 1, 1)]:
        scorer.press("Next")
        scorer.count(*figures_typed)
    scorer.news.to_contain_text("Hand 4")
    scorer.news.to_be_in_viewport(ratio=0.99)
