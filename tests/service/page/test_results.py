"""Questions about a score sheet's seating and figures, and what a shared link shows."""

from playwright.sync_api import expect

from tests.service.page.club_page import check, editor, link, press, ruling
from tests.service.page.sample_logs import ALPHABETICAL, NO_MINUS, PIK_DAME, REPAIR


def test_another_seating_order_is_asked_about_once_and_repaired_in_one_press(page):
    check(page, ALPHABETICAL)
    question = "Did the players sit in the order Anna, Cleo, Ben, Dev?"
    assert page.locator("main").inner_text().count(question) == 1
    expect(page.get_by_role("button", name=REPAIR)).to_have_count(1)
    press(page, REPAIR)
    ruling(page).to_have_text("The results add up. Anna wins with 536.")
    expect(page.locator(".ruling")).to_contain_text("the play couldn't be checked")
    editor(page).to_have_value(ALPHABETICAL.replace("Hand,", "Players,Anna,Cleo,Ben,Dev\nHand,"))


def test_a_dropped_minus_sign_is_put_back(page):
    check(page, NO_MINUS)
    press(page, REPAIR)
    editor(page).to_have_value(NO_MINUS.replace(";12;", ";-12;"))
    ruling(page).to_contain_text("Anna wins with 87.")


def test_a_link_has_remarks_only_if_the_sender_ticks_the_box(page, browser):
    check(page, f"{PIK_DAME}Note: Ben was rude\nPoints: Anna 67  # or so she says\n")
    plain = link(page)
    page.get_by_label("Include my remarks").check()
    expect(page.get_by_label("Link to this ruling")).not_to_have_value(plain)
    expect(page.get_by_label("Include my remarks")).to_be_checked()
    for address, has_remarks in ((plain, False), (link(page), True)):
        with browser.new_context() as elsewhere:
            (reader := elsewhere.new_page()).goto(address)
            ruling(reader).to_contain_text("Anna wins")
            shown = reader.input_value("#log") + reader.locator("body").inner_text()
            assert ("rude" in shown, "she says" in shown) == (has_remarks, has_remarks)
