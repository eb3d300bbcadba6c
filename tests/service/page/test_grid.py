"""A sheet is edited in a grid, which shows how it is read and asks about what is unclear."""

from playwright.sync_api import expect

from tests.service.page.club_page import answer, check, choose, editor, press, ruling, saved

SHEET = "Game,Pik Dame\nHand,Anna,Ben,Cleo,Dev\n1,20,31,-12,28\n2,-9,40,25,11\n"
PASTE = """(cell, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def cell(page, reference):
    return page.get_by_label(f"Cell {reference}", exact=True)


def test_a_blank_is_filled_in_without_typing_a_comma(page):
    page.select_option("#game", "pik-dame")
    press(page, "Blank score sheet")
    cell(page, "C3").fill("Smith, J.")
    cell(page, "C3").press("Enter")
    page.keyboard.type("20")
    cell(page, "D4").evaluate(PASTE, "31\t-12\t28\r\n0\t0\t67\r\n")
    page.reload()
    expect(cell(page, "C3")).to_have_value("Smith, J.")
    press(page, "Check it")
    ruling(page).to_contain_text("Player 4 wins with 95")
    assert b'Hand,Dealer,"Smith, J.",Player 2' in saved(page)[1]
    press(page, "Undo")
    expect(cell(page, "F5")).to_have_value("")


def test_a_question_shows_its_totals_and_its_answer_can_be_taken_back(page):
    check(page, SHEET + "Penalty,,10,,\n")
    expect(cell(page, "A5")).to_have_attribute("aria-invalid", "true")
    press(page, "Points subtracted Anna 11 · Ben 61")
    expect(page.locator(".total")).to_contain_text("61")
    page.reload()
    expect(page.locator(".total")).to_contain_text("61")
    press(page, "Forget my answers")
    ruling(page).to_have_text("This can be read in more than one way.")


def test_what_a_row_is_taken_for_can_be_changed(page):
    check(page, SHEET)
    page.get_by_title("Row 4").get_by_text("A hand").click()
    answer(page, "Not counted")
    ruling(page).to_contain_text("Ben wins with 31")
    expect(page.get_by_title("Row 4")).to_contain_text("Not counted")
    editor(page).to_have_value(SHEET)
    cell(page, "B2").fill("Anne")
    press(page, "Check it")
    expect(page.locator(".total")).to_contain_text("31")
    cell(page, "B4").fill("-09")
    press(page, "Check it")
    expect(page.locator(".ruling")).to_contain_text("an earlier answer no longer applies")


def test_rows_and_columns_are_inserted_and_deleted(page):
    check(page, SHEET)
    page.get_by_title("Column B").click()
    answer(page, "Insert a column before it")
    page.get_by_title("Row 4").click()
    answer(page, "Delete this row")
    editor(page).to_have_value("Game,Pik Dame\nHand,,Anna,Ben,Cleo,Dev\n1,,20,31,-12,28\n")


def test_a_fault_leads_to_its_cell_even_on_a_later_page(page):
    hands = "".join(f"{number},67,0,0,0\n" for number in range(3, 150))
    check(page, SHEET + hands + "150,6l,0,0,0\n")
    expect(page.locator("#grid")).to_be_visible()
    press(page, "Cell B152")
    expect(cell(page, "B152")).to_be_focused()


def test_another_encoding_is_chosen_by_its_preview(page):
    choose(page, a_csv=SHEET.replace("Anna", "Paweł").replace("Ben", "Łucja").encode("cp1250"))
    for preview, name in {"Pawe³, £ucja": "£ucja", "Paweł, Łucja": "Łucja"}.items():
        press(page, "Other encodings…")
        answer(page, preview)
        expect(cell(page, "C2")).to_have_value(name)
        expect(page.locator(".scores thead")).to_contain_text(name)


def test_a_second_page_can_be_made_a_match_of_its_own(page):
    check(page, SHEET + "\nPage 2\nHand,Anna,Ben,Cleo,Dev\n1,67,0,0,0\n2,67,0,0,0\n")
    press(page, "The next page of the same match Anna 145")
    ruling(page).to_contain_text("Anna wins with 145")
    page.get_by_label("Whether a table continues the match").select_option(label="Another match")
    ruling(page).to_contain_text("Ben wins with 71")
