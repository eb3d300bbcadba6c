"""The score sheet and its chart."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests import random_matches
from tests.helpers import record, workbook
from tests.samples import ROWS
from tests.service.page.club_page import check, choose, paste, ruling
from tests.service.page.sample_logs import FOREIGN, STONES
from tests.service.page.screen_checks import LAPTOP, PHONE, layout_flaws

TWO_HANDS = (
    FOREIGN.replace("Bidder", "Hand 1\nBidder")
    + "Hand 2\nBidder: Dev\nBid: 150\nPartners: none\nMade: yes\n"
)
# The lines of text in each cell of the score sheet, by player.
COLUMNS = """tables => Object.fromEntries(tables.flatMap((table) => {
  const column = (n) => [...table.rows].map((row) => row.cells[n].innerText.split("\\n"));
  return [...table.rows[0].cells].map((cell, n) => [cell.innerText, column(n).slice(1)]).slice(1);
}))"""
# Whether each minus sign stands to the left of its first digit.
MINUSES = """within => {
  const [texts, results] = [document.createTreeWalker(within, NodeFilter.SHOW_TEXT), []];
  const left = (offset) => {
    const range = new Range();
    range.setStart(texts.currentNode, offset);
    range.setEnd(texts.currentNode, offset + 1);
    return range.getBoundingClientRect().left;
  };
  while (texts.nextNode()) {
    const minuses = [...texts.currentNode.data.matchAll(/[−-]\\d/g)];
    results.push(...minuses.map(({index}) => left(index) < left(index + 1)));
  }
  return results;
}"""


def figure(text):
    number = re.search(r"[−+]?\d+", text)
    return int(number[0].replace("−", "-")) if number else 0


@pytest.mark.parametrize(
    "played",
    [STONES, FOREIGN, random_matches.play("kaali-teeri", random.Random(2), hands=12).record],
    ids=["stones", "brought forward", "changing seats"],
)
def test_each_column_adds_up_to_its_total_on_a_phone(page, server, played):
    page.set_viewport_size(PHONE)
    check(page, played)
    assert layout_flaws(page, ".scores") == []
    totals = {}
    for player, (*cells, total) in page.locator(".scores table").evaluate_all(COLUMNS).items():
        totals[player] = 0
        for score, *running in cells:
            totals[player] += figure(score)
            assert not running or figure(running[0]) == totals[player]
        assert figure(total[0]) == totals[player]
    assert totals == server.post(data=page.input_value("#log").encode()).json()["totals"]


def test_a_pairs_penalty_is_in_the_working_of_both(page):
    check(page, STONES)
    line = page.locator(".working li", has_text="talk").locator("> *")
    expect(line).to_have_text(["Ben, Dev, Emi", "−2 each", "Adjustment for Ben: talk"])


def test_a_wide_and_long_sheet_is_one_table_that_keeps_its_names_and_totals_in_view(page):
    page.set_viewport_size(PHONE)
    hand = {"bidder": "Anna", "bid": 150, "partners": ["Ben"], "made": True}
    check(page, record("kaali-teeri", *[hand] * 30, seats=12))
    page.locator(".scroller").evaluate("(box) => { box.scrollIntoView(); box.scrollTo(999, 600) }")
    for cell in ("thead th", "tfoot td", "tfoot th"):
        expect(page.locator(cell).last).to_be_in_viewport(ratio=0.95)


def test_one_hand_has_no_chart_and_partners_share_a_line(page):
    check(page, FOREIGN)
    expect(page.locator(".chart")).to_have_count(0)
    check(page, record("etori", *[{"points": {"Anna": 10, "Ben": 6}}] * 2))
    expect(page.locator(".labels bdi")).to_have_text(["Anna & Cleo", "Ben & Dev"])


def test_sixteen_hands_of_kaali_teeri_print_on_a_few_pages(page):
    hand = {"bidder": "Anna", "bid": 150, "partners": ["Ben", "Cleo"], "made": True}
    check(page, record("kaali-teeri", *[hand] * 16, seats=6))
    expect(page.locator(".working").first.locator("li")).to_have_count(3)  # the result, two sides
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) <= 4


def test_the_charts_labels_are_whole_and_it_follows_a_resize(page):
    check(page, TWO_HANDS)
    labels = page.locator(".labels p")
    assert {"山田太郎さん 1650", "श्रीनिवासन कृष्णमूर्ति & Maximiliane Obermüller 0", "فاطمة −24"} <= {
        *labels.all_text_contents()
    }
    sizes = []
    for viewport in (LAPTOP, PHONE):
        page.set_viewport_size(viewport)
        assert labels.evaluate_all("all => all.every((p) => p.scrollWidth <= p.clientWidth)")
        assert layout_flaws(page, ".chart") == []
        sizes.append((page.locator(".plot").bounding_box(), labels.first.bounding_box()))
    (wide, label), (narrow, same_label) = sizes
    assert wide["width"] > 2 * narrow["width"] and label["height"] == same_label["height"]


def test_a_minus_stays_in_front_beside_an_arabic_name(page):
    check(page, FOREIGN + "Totals: فاطمة -42\n")
    page.get_by_text("How hand 1 was scored").click()
    in_front = page.locator(".results").evaluate(MINUSES)
    assert len(in_front) > 5 and all(in_front)


def test_on_paper_the_working_is_open_and_nothing_is_cut(page):
    page.set_viewport_size(PHONE)
    check(page, TWO_HANDS)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator(".scores [open]").count() == 2
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 673, "height": 1000})  # A4, less its margins
    expect(page.locator(".labels")).to_be_visible()
    expect(page.locator("tfoot")).to_have_css("display", "table-row-group")  # so it is printed once
    assert layout_flaws(page) == []


def test_a_workbook_gets_a_score_sheet_a_chart_and_working_and_can_be_printed(page):
    choose(page, a_xlsx=workbook(ROWS))
    expect(page.get_by_role("button", name="Cell F5")).to_contain_text("Total,,20,62,13,93")
    expect(page.locator(".scores tbody tr").last.locator("td small")).to_have_text(
        ["20", "62", "13", "39"]
    )
    expect(page.locator(".labels p")).to_have_text(["Ben 62", "Dev 39", "Anna 20", "Cleo 13"])
    page.get_by_text("How hand 1 was scored").click()
    expect(page.get_by_text("Cleo counted -12.")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator("#entry")).to_be_hidden()
    expect(page.locator(".scores table")).to_be_visible()


def test_the_page_shows_an_unstarted_match_a_misdeal_and_who_sits_out(page):
    top = "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev, Emi\n"
    paste(page, top)
    ruling(page).to_contain_text("hasn't begun")
    paste(page, top + "Hand 1\nOut: Emi\nMisdeal\nHand 1\nOut: Emi\n1. QS AS 7S 8S\n")
    expect(page.locator(".scores tbody tr").first).to_contain_text("1void–0–0–0–0out0")
    emi = page.locator(".felt").get_by_role("group", name="Emi")
    expect(emi).to_contain_text("dealer, sits out")


def test_a_turn_that_an_unknown_card_hides_is_given_to_nobody(page):
    paste(page, "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nDealer: Dev\n1. 7D ? 9D 8D")
    expect(page.locator(".scores")).to_contain_text("An unknown card hides whose turn it is.")
