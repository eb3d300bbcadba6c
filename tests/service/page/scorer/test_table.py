"""Setting up, results, and all that happens to a table in an evening."""

import re

from playwright.sync_api import expect

from tests.croupier import NAMES
from tests.service.page.club_page import editor, ruling
from tests.service.page.scorer.scorer_page import FOUR


def points_left(scorer):
    return expect(scorer.page.locator(".remainder"))


def newcomer(scorer, action, name, seat):
    scorer.press("Menu", action)
    scorer.top.get_by_label("Name").fill(name)
    scorer.top.get_by_label(seat).check()
    scorer.press("Save")


def test_the_table_is_remembered_and_so_are_earlier_matches(scorer, page):
    scorer.fill_in("pik-dame", FOUR, "result", hands=8, queen_returns=False)
    scorer.press("Start the match")
    scorer.count(67, 0, 0)
    scorer.press("Menu", "Other matches")
    page.reload()
    scorer.press("Start the match")
    scorer.has_totals(0, 0, 0, 0)
    verdict = scorer.saved()[1]
    assert (verdict["players"], verdict["options"]["hands"]) == (FOUR, 8)
    assert verdict["options"]["queen_returns"] is False
    scorer.press("Menu", "Other matches", "Carry on")
    scorer.has_totals(67, 0, 0, 0)


def test_a_table_that_cannot_play_is_told_why(scorer, page):
    for players, why in [(FOUR[:3], "can’t be played by 3"), ([*FOUR[:3], "anna"], "anna")]:
        scorer.fill_in("etori", players)
        scorer.press("Start the match")
        expect(page.locator(".objection")).to_contain_text(why, ignore_case=True)


def test_the_scorer_shows_what_is_left_and_fills_in_the_last_figure(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.type(20, -31)
    scorer.press(4)
    points_left(scorer).to_have_text("Left to account for: 74 of 67")
    scorer.reload()
    scorer.type(0)
    expect(scorer.page.locator(".steps b")).to_have_text(["20", "−31", "40", "38"])


def test_a_wrong_count_can_be_saved_and_put_right_later(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.type(20, 31, 4)
    scorer.go_to_step("Dev")
    scorer.type(22)
    points_left(scorer).to_have_text("That makes 77, but a hand has 67.")
    scorer.press("Save the hand")
    scorer.news.to_contain_text("The points add up to 77")
    scorer.count(67, 0, 0)
    scorer.type(5)

    scorer.open_hand(1)
    scorer.press("Fix the result")
    scorer.go_to_step("Ben")
    scorer.count(21)
    scorer.has_totals(87, 21, 4, 22)
    scorer.news.to_have_count(0)
    points_left(scorer).to_have_text("Left to account for: 62 of 67")


def test_a_contract_is_corrected_in_the_one_thing_that_was_wrong(scorer):
    scorer.start("kaali-teeri", FOUR, "result")
    scorer.press("Ben", 165, "Dev", "Next", "Yes", "Everyone passed")
    scorer.has_totals(0, 165, 0, 165)
    scorer.open_hand(1)
    scorer.press("Fix the result")
    scorer.go_to_step("Made")
    scorer.press("No", "Save the hand")
    scorer.has_totals(165, 0, 165, 0)
    expect(scorer.page.locator("h1")).to_have_text("Kaali Teeri · Hand 3")


def test_an_optional_part_of_a_result(scorer):
    scorer.start("chinese-ten", FOUR[:2], "result", red_fives_bonus=10)
    scorer.type(105)
    scorer.press("Ben")
    scorer.has_totals(-10, 10)
    scorer.type(106)
    scorer.press("Nobody")
    scorer.has_totals(-9, 9)


def test_a_correction_can_end_a_match_or_open_it_again(scorer):
    scorer.start("etori", FOUR, "result", target=2)
    scorer.press(10, "Save the hand", 6, "Save the hand")
    for pictures, prompt in [(9, "The match is over"), (3, "Anna and Cleo: pictures")]:
        scorer.open_hand(2)
        scorer.press("Fix the result")
        scorer.go_to_step("Anna")
        scorer.press(pictures, "Save the hand")
        scorer.prompt.to_have_text(prompt)
        scorer.news.to_have_count(0)


def test_a_penalty_is_given_and_withdrawn(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(67, 0, 0)
    scorer.press("Menu", "Penalty")
    scorer.top.get_by_label("Ben").check()
    scorer.top.get_by_label("Points to take off").fill("10")
    scorer.top.get_by_label("Reason").fill("table talk")
    scorer.press("Save the penalty")
    scorer.has_totals(67, -10, 0, 0)
    assert scorer.saved()[1]["hands"][0]["adjustments"][0]["reason"] == "table talk"
    scorer.open_hand(1)
    scorer.press("Withdraw")
    scorer.has_totals(67, 0, 0, 0)


def test_scores_can_be_awarded(scorer):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("7S")
    scorer.press("Menu", "Fix this hand", "Award scores")
    scorer.top.get_by_label("Cleo").fill("-50")
    scorer.press("Award these scores")
    scorer.has_totals(0, 0, -50, 0)


def test_a_misdeal_uses_up_no_hand(scorer):
    scorer.start("pik-dame", dealer="Dev", hands=1)
    scorer.play("7S 8S")
    scorer.press("Menu", "Misdeal")
    scorer.prompt.to_have_text("Who dealt?")
    expect(scorer.page.locator("h1")).to_have_text("Pik Dame · Hand 1 of 1")
    assert [hand["status"] for hand in scorer.saved()[1]["hands"]] == ["void"]


def test_five_take_turns_to_sit_out_even_offline(scorer):
    scorer.start("pik-dame", NAMES[:5], "result")
    scorer.prompt.to_have_text("Who sits this hand out?")
    scorer.press("Emi", "Next")
    scorer.count(10, 20, 30)
    scorer.has_totals(10, 20, 30, 7, 0)
    scorer.connect(False)
    expect(scorer.top.locator("[aria-pressed=true]")).to_have_text("Anna")  # whose turn it is
    scorer.press("Next")
    scorer.prompt.to_have_text("Ben: points")
    scorer.count(0, 0, 0)
    scorer.connect(True)
    scorer.has_totals(10, 20, 30, 7, 67)


def test_a_substitute_takes_over_a_seat(scorer):
    scorer.start("etori", FOUR, "result", target=2)
    scorer.press(4, "Save the hand")
    newcomer(scorer, "Substitute", "cleo", "Ben")
    expect(scorer.top).to_contain_text("Two players are called Cleo.")
    scorer.top.get_by_label("Name").fill(" Emi ")
    scorer.press("Save", 5, "Save the hand")
    scorer.has_totals(0, 2, 0, 2)
    assert scorer.saved()[1]["winners"] == ["Ben", "Dev", "Emi"]


def test_people_come_and_go(scorer):
    scorer.start("chinese-ten", FOUR[:2], "result")
    scorer.count(110)
    newcomer(scorer, "Someone joins", "Cleo", "Anna")
    scorer.count(80, 100)
    scorer.press("Menu", "Someone leaves", "Anna")
    scorer.count(105)
    scorer.press("Menu", "End the match")
    expect(scorer.page.locator(".end h2")).to_have_text("Cleo wins")
    assert scorer.saved()[1]["totals"] == {"Anna": 5, "Ben": -25, "Cleo": 20}


def test_a_match_can_be_made_longer(scorer):
    scorer.start("pik-dame", FOUR, "result", hands=1)
    scorer.count(67, 0, 0)
    scorer.prompt.to_have_text("The match is over")
    scorer.press("Menu", "House rules")
    scorer.top.get_by_label("Hands", exact=True).fill("2")
    scorer.press("Apply to every hand")
    scorer.prompt.to_have_text("Anna: points")


def test_what_the_service_refuses_can_be_undone(scorer):
    scorer.start("etori", FOUR, "result")
    scorer.press(9, "Save the hand")
    scorer.open_hand(1)
    scorer.press("Award scores")
    scorer.top.get_by_label("Anna").fill("1")
    scorer.top.get_by_label("Cleo").fill("2")
    scorer.press("Award these scores")
    scorer.news.to_contain_text("Cardref can’t accept that")
    scorer.press("Undo")
    scorer.news.to_have_count(0)


def test_a_match_opens_in_the_editor_and_the_replay(scorer, page):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("QS AS 7H 8S KS 9S 10S JS")
    scorer.press("Menu", "Editor and replay")
    ruling(page).to_contain_text("Found 1 illegal play.")
    editor(page).to_have_value(re.compile(r"\nDate: \d.*Moves: QS AS 7H 8S", re.DOTALL))
    expect(page.locator(".replay")).to_be_visible()
    page.get_by_role("link", name="Keep score", exact=True).click()
    scorer.prompt.to_have_text("Ben won it, and leads")


def test_odd_names_stay_text_and_keep_their_scores(scorer):
    names = ["<img src=x>", "__proto__", "Zoe\u0308,  Jr: #1", "\u200bH\u200e"]
    scorer.start("pik-dame", names, "result")
    scorer.count(10, 20, 30)
    scorer.has_totals(10, 20, 30, 7)
    expect(scorer.page.locator("img")).to_have_count(0)
    assert [*scorer.saved()[1]["totals"].values()] == [10, 20, 30, 7]


def test_typed_figures_survive_a_switch_to_cards_and_back(scorer):
    scorer.start("pik-dame", FOUR, "result")
    scorer.type(20, 30)
    scorer.press("Menu", "Keep by card", "Menu", "Keep by result")
    scorer.count(10)
    scorer.has_totals(20, 30, 10, 7)


def test_the_sheet_shows_the_starting_stones_and_no_notice_for_the_next_hand(scorer):
    scorer.start("kakeya-toranpu", FOUR, "result")
    scorer.press(10, "Save the hand")
    scorer.has_totals(6, 4, 6, 4)
    scorer.page.locator(".totals").click()
    expect(scorer.top.locator("tbody tr").first.locator("> *")).to_have_text(["Start", *"5555"])
    expect(scorer.top.locator(".finding")).to_have_count(0)
