"""What the page asks where a sheet doesn't add up, or doesn't fit what the league has."""

import re

import pytest
from playwright.sync_api import expect

from paper.sheets.form import Key
from tests.paper.filled_sheets import FilledSheet
from tests.service.page.languages import press, upload
from tests.service.page.paper.paper_page import (
    ROWS,
    check_every_box,
    confirm,
    open_paper,
    photo_of,
    review,
    sheet_for,
    totals_at,
)
from tests.service.storage.event_client import Event
from tests.service.storage.league_client import points


def test_the_tables_own_mistake_is_saved_only_after_a_question(page, event, tables):
    open_paper(page, event.league)
    review(page, photo_of(sheet_for(tables[0], hands_each=2).write(ROWS[0], (-9, 40, 35, 11))))
    press(page, "The first choices are right")
    confirm(page)
    expect(page.get_by_role("dialog")).to_contain_text("77")
    press(page, "Look at it again")
    assert event.statuses()[0] == "missing"
    confirm(page)
    press(page, "Save it as written")
    expect(page.locator(".finding.good")).to_be_visible()
    assert event.statuses()[0] == "unsettled"


def test_a_sure_figure_can_be_changed_and_a_result_is_replaced_only_on_request(page, event, tables):
    event.enter(tables[0], 100, 34, 0, 0)
    open_paper(page, event.league)
    review(page, photo_of(sheet_for(tables[0], hands_each=2).write(*ROWS)))
    page.locator(".photo g rect").first.click()
    page.get_by_role("dialog").get_by_role("textbox").nth(0).fill("２２")
    page.get_by_role("dialog").get_by_role("textbox").nth(1).fill("2 9x")
    press(page, "Done")
    confirm(page)
    expect(page.locator("#objections")).to_contain_text("Hand 1")
    page.get_by_label("Change a row…").select_option("Hand 1")
    page.get_by_role("dialog").get_by_role("textbox").nth(1).fill("29")
    press(page, "Done")
    confirm(page)
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Only totals.*100.*2 hands.*13"))
    press(page, "Cancel")
    assert totals_at(event, tables[0]) == [100, 34, 0, 0]
    confirm(page)
    press(page, "Use only the sheet")
    expect(page.locator(".finding.good")).to_be_visible()
    assert totals_at(event, tables[0]) == [13, 69, 13, 39]


@pytest.mark.parametrize(
    "choice", ["Count it for the names on the sheet", "Count it by the league’s seats"]
)
def test_after_a_swap_the_director_says_who_played(page, event, tables, choice):
    photo = photo_of(sheet_for(tables[0], hands_each=2).write(*ROWS))
    swapped = event.send("POST", "/rounds/1/swaps", players=[t["players"][0] for t in tables])
    open_paper(page, event.league)
    review(page, photo)
    confirm(page)
    press(page, choice)
    expect(page.locator(".finding.good")).to_be_visible()
    seated = tables if "sheet" in choice else swapped.json()["rounds"][0]["tables"]
    totals = event.league.get(f"/matches/{tables[0]['match']}").json()["totals"]
    assert totals == dict(zip(seated[0]["names"], [11, 71, 13, 39], strict=True))


def save(page, event, sheet, *answers):
    open_paper(page, event.league)
    review(page, photo_of(sheet))
    check_every_box(page)
    confirm(page)
    for answer in answers:
        page.get_by_role("dialog").get_by_role("button", name=answer, exact=True).click()
    expect(page.locator(".finding.good")).to_be_visible()


BY_ROW, AFTER, ONLY = (
    "Keep the saved hands that aren’t on the sheet",
    "Add the sheet’s hands after the saved ones",
    "Use only the sheet",
)


@pytest.mark.parametrize(
    ("rows", "offered", "pictures"),
    [
        ({3: 12, 4: 5}, [BY_ROW, ONLY], [10, 7, 12, 5]),  # they score as the saved hands do
        ({1: 10, 2: 7, 3: 12}, [ONLY], [10, 7, 12]),
        ({1: 12, 2: 5}, [ONLY, AFTER], [10, 7, 12, 5]),
        ({1: 7, 2: 12}, [BY_ROW, AFTER, ONLY], [10, 7, 12]),
        ({1: 11}, [ONLY, AFTER, BY_ROW], [11, 7]),
    ],
)
def test_a_sheet_is_combined_with_the_hands_that_a_phone_saved(
    page, server, rows, offered, pictures
):
    event = Event.make(server, 4, "etori")
    (table,) = event.seat()["tables"]
    first, second, *_ = table["names"]
    for number, count in ((1, 10), (2, 7)):
        event.league.put_hand(
            table["match"], number, {"points": {first: count, second: 16 - count}}
        )
    sheet = FilledSheet({"game": "etori", "players": table["names"]}, rows=5, match=table["match"])
    for number, count in rows.items():
        sheet.values |= {
            Key(number, first, "points"): count,
            Key(number, second, "points"): 16 - count,
        }
    open_paper(page, event.league)
    review(page, photo_of(sheet))
    check_every_box(page)
    confirm(page)
    buttons = page.get_by_role("dialog").get_by_role("button")
    expect(buttons).to_have_count(len(offered) + 1)
    assert {*buttons.all_inner_texts()} == {*offered, "Cancel"}
    press(page, BY_ROW if BY_ROW in offered else offered[-1])
    expect(page.locator(".finding.good")).to_be_visible()
    hands = event.league.get(f"/matches/{table['match']}/record", "director").json()["hands"]
    assert [hand["points"][first] for hand in hands] == pictures


@pytest.mark.parametrize(
    ("rows", "written", "answers", "total"),
    [
        (ROWS, 50, ["50"], 21),
        (ROWS, 70, ["70"], 1),
        (ROWS, 20, ["70"], 1),
        ((), 70, ["70"], 1),
        ((), 20, ["70", "1"], 1),
        ((), None, ["21"], 21),
    ],
)
def test_a_penalty_that_the_director_gave_counts_once(
    page, event, tables, rows, written, answers, total
):
    names, sheet = tables[0]["names"], sheet_for(tables[0], hands_each=2).write(*rows)
    event.league.decide(tables[0]["match"], "penalty", player=names[1], points=-50)
    sheet.values[Key(None, names[1], "penalty")] = written
    sheet.values |= {
        Key(None, n, "total"): t for n, t in zip(names, (11, total, 13, 39), strict=True)
    }
    save(page, event, sheet, *answers)
    assert totals_at(event, tables[0]) == [11, total, 13, 39]


@pytest.mark.parametrize(
    ("first_row", "written", "answers", "total"),
    [
        (2, 20, [BY_ROW, "20"], 51),
        (2, 20, [BY_ROW, "40"], 31),
        (2, None, [BY_ROW], 51),
        (1, None, [ONLY, "20"], 51),
        (1, None, [ONLY, "0"], 71),
    ],
)
def test_a_penalty_that_a_phone_saved_is_neither_lost_nor_doubled(
    page, event, tables, first_row, written, answers, total
):
    names, sheet = tables[0]["names"], sheet_for(tables[0], hands_each=2).write(*ROWS)
    penalty = {"adjustments": [{"player": names[1], "points": -20}]}
    event.league.put_hand(tables[0]["match"], 1, points(*ROWS[0], players=names) | penalty)
    sheet.values = {key: value for key, value in sheet.values.items() if key.hand >= first_row}
    sheet.values[Key(None, names[1], "penalty")] = written
    save(page, event, sheet, *answers)
    assert (totals_at(event, tables[0]), event.statuses()[0]) == ([11, total, 13, 39], "finished")


def test_keeping_a_saved_penalty_is_the_first_choice(page, event, tables):
    names = tables[0]["names"]
    penalty = {"adjustments": [{"player": names[1], "points": -20}]}
    event.league.put_hand(tables[0]["match"], 1, points(*ROWS[0], players=names) | penalty)
    open_paper(page, event.league)
    review(page, photo_of(sheet_for(tables[0], hands_each=2).write(*ROWS)))
    confirm(page)
    press(page, ONLY)
    expect(page.get_by_role("dialog")).to_contain_text("Choose less only if it no longer applies")
    expect(page.get_by_role("dialog").get_by_role("button")).to_have_text(["20", "0", "Cancel"])


def test_a_sheet_that_was_added_after_saved_hands_is_recognised_again(page, event, tables):
    sheet = sheet_for(tables[0], hands_each=2).write(ROWS[1])
    event.league.put_hand(tables[0]["match"], 1, points(*ROWS[0], players=tables[0]["names"]))
    save(page, event, sheet, AFTER)
    save(page, event, sheet)
    expect(page.locator("#news")).to_contain_text("already has this result")
    assert totals_at(event, tables[0]) == [11, 71, 13, 39]


def test_a_corrected_sheet_replaces_the_hands_that_it_gave_before(page, server):
    event = Event.make(server, 4, options={"hands_each": 4})
    (table,) = event.seat()["tables"]
    for number, row in enumerate([(67, 0, 0, 0), *ROWS, (0, 0, 0, 67)], 1):
        event.league.put_hand(table["match"], number, points(*row, players=table["names"]))
    save(page, event, sheet_for(table, hands_each=4).write(*ROWS, (0, 0, 67, 0)), BY_ROW)
    assert totals_at(event, table) == [78, 71, 80, 39]


HANDS = [(67, 0, 0, 0), (0, 67, 0, 0), *ROWS]


@pytest.mark.parametrize(
    ("saved", "rows"),
    [
        ([1, "misdeal", 2], [3, 4]),
        ([1, 2, "misdeal"], [3, 4]),
        ([1, 2, 3], [2, 4]),
        ([1, "misdeal", 2, 3], [1, 2, 4]),
    ],
)
def test_a_row_stands_for_the_hand_of_its_number(page, server, saved, rows):
    event = Event.make(server, 4, options={"hands_each": 4})
    (table,) = event.seat()["tables"]
    for place, n in enumerate(saved, 1):
        hand = {n: True} if n == "misdeal" else points(*HANDS[n - 1], players=table["names"])
        event.league.put_hand(table["match"], place, hand)
    sheet = sheet_for(table, hands_each=4).write(*HANDS)
    sheet.values = {key: value for key, value in sheet.values.items() if key.hand in rows}
    save(page, event, sheet, BY_ROW)
    hands = event.league.get(f"/matches/{table['match']}/record", "director").json()["hands"]
    assert [(*hand["points"].values(),) for hand in hands if "points" in hand] == HANDS
    save(page, event, sheet)
    expect(page.locator("#news")).to_contain_text("already has this result")


def test_a_phones_penalty_can_be_taken_off_a_sheet_of_only_totals(page, event, tables):
    names, sheet = tables[0]["names"], sheet_for(tables[0], hands_each=2)
    penalty = {"adjustments": [{"player": names[1], "points": -20}]}
    event.league.put_hand(tables[0]["match"], 1, points(*ROWS[0], players=names) | penalty)
    sheet.values = {Key(None, n, "total"): t for n, t in zip(names, (11, 71, 13, 39), strict=True)}
    for _ in range(2):  # the second time, the penalty is in the saved totals
        save(page, event, sheet, ONLY, "20", "51")
        assert totals_at(event, tables[0]) == [11, 51, 13, 39]


def test_a_second_photo_of_a_sheet_is_marked_and_changes_nothing(page, event, tables):
    sheet = sheet_for(tables[0], hands_each=2)
    blank, photo = photo_of(sheet), photo_of(sheet.write(*ROWS))
    open_paper(page, event.league)
    upload(page, "Choose photos…", a_jpg=blank, b_jpg=photo, c_jpg=photo)
    expect(page.locator(".finding")).to_contain_text(["Nothing is written", "", "another photo"])
    for done in (1, 2):
        press(page, "Check and confirm", "link")
        confirm(page)
        expect(page.locator(".finding.good")).to_have_count(done)
    expect(page.locator("#news")).to_contain_text("already has this result")
    versions = event.league.get(f"/matches/{tables[0]['match']}/versions", "director").json()
    assert len(versions["versions"]) == 2  # the seating, and the sheet
