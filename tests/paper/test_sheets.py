"""What a sheet has for each game, where its boxes are, and what its QR code holds."""

from hashlib import sha256
from itertools import combinations

import orjson
import pytest

from paper.sheets import layout as layouts
from paper.sheets import sheet as sheets
from paper.sheets.layout import Box
from referee.games import GAMES
from schemas.paper import PAPERS
from schemas.problems import Refusal
from schemas.record import loading
from tests.helpers import record

TABLES = [(slug, seats) for slug, rules in GAMES.items() for seats in rules.player_counts]


def layout_of(game, seats=None, paper="A4", rows=None, match=None, **more):
    blank = loading.load(record(game, seats=seats, **more))
    return layouts.lay_out(layouts.new_sheet(blank, paper, rows, match))


def boxes_of(layout, hand):
    cells = [cell for page in layout.as_data()["pages"] for cell in page["cells"]]
    return [
        " ".join(filter(None, (cell["player"], cell["field"], cell["choice"])))
        for cell in cells
        if cell["hand"] == hand
    ]


def overlap(first, second):
    across = min(first.right, second.right) - max(first.x, second.x)
    return min(across, min(first.bottom, second.bottom) - max(first.y, second.y)) > 0.01


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("game", "seats"), [*TABLES, ("pik-dame", 6), ("chinese-ten", 5)])
def test_every_table_gets_boxes_that_fit_the_page_and_are_large_enough(game, seats, paper):
    layout = layout_of(game, seats, paper, rows=20)
    assert [row.number for page in layout.pages for row, _ in page.rows] == [*range(1, 21)]
    for page in layout.pages:
        assert sorted([page.width, page.height]) == list(PAPERS[paper])
        parts = [*page.marks, page.code, page.signatures, *(cell.area for cell in page.cells)]
        inside = Box(0, 0, page.width, page.height).inset(18, 18)  # a printer's margin
        assert all(inside.x <= part.x and part.right <= inside.right for part in parts)
        assert all(inside.y <= part.y and part.bottom <= inside.bottom for part in parts)
        assert not any(overlap(*pair) for pair in combinations(parts, 2))
        figures = [cell.area for cell in page.cells if not cell.is_tick]
        assert all(area.width >= 40 and area.height >= 24 for area in figures)


def test_the_boxes_follow_from_what_a_result_asks():
    assert boxes_of(layout_of("etori"), 1) == ["Anna points", "Ben points"]
    assert boxes_of(layout_of("etori"), None) == [
        *("Anna penalty", "Ben penalty", "Anna total", "Ben total")
    ]
    assert boxes_of(layout_of("kaali-teeri", 3, options={"all_pass": "redeal"}), 1) == [
        *("Anna bidder", "Anna partners", "Ben bidder", "Ben partners"),
        *("Cleo bidder", "Cleo partners", "bid", "made", "not_made", "misdeal"),
    ]
    assert boxes_of(layout_of("chinese-ten", options={"red_fives_bonus": 10}), 1) == [
        *("Anna points", "Anna red_fives", "Ben points", "Ben red_fives")
    ]
    kakeya = boxes_of(layout_of("kakeya-toranpu"), 2)
    assert (kakeya[:2], kakeya[-4:]) == (
        ["Anna points", "Anna aces AS"],
        ["trump S", "trump H", "trump D", "trump C"],
    )


def test_the_dealer_sits_out_at_a_table_of_five_and_has_no_box():
    layout = layout_of("pik-dame", 5, options={"hands_each": 8})
    assert [(row.dealer, row.out) for row in layout.form.rows] == 2 * [
        (name, (name,)) for name in ("Emi", "Anna", "Ben", "Cleo", "Dev")
    ]
    assert boxes_of(layout, 2) == ["Ben points", "Cleo points", "Dev points", "Emi points"]


def test_no_dealer_is_printed_where_the_results_decide_it():
    first, second, *_ = layout_of("kakeya-toranpu", 6).form.rows
    assert (first.dealer, first.out) == ("Farid", ("Cleo", "Farid"))
    assert (second.dealer, second.out) == (None, ())


def test_a_match_that_continues_has_rows_for_its_remaining_hands():
    layout = layout_of("pik-dame", options={"hands": 8}, start={"hand": 6})
    assert [row.number for row in layout.form.rows] == [6, 7, 8]


def test_the_totals_are_on_the_last_page():
    pages = layout_of("pik-dame", options={"hands": 24}).pages
    assert [(len(page.rows), list(page.closing_rows)) for page in pages] == [
        (12, []),
        (12, ["penalty", "total"]),
    ]


def test_the_code_gives_back_the_sheet_and_the_page():
    more = {"options": {"hands": 24}, "ids": {"Anna": "7"}, "meta": {"event": "春の大会"}}
    layout = layout_of("pik-dame", paper="Letter", match="2026-11-13 Cup 1-2", **more)
    again, page = layouts.from_code(layout.sheet.code(2))
    assert (again.sheet, again.as_data(), page.number) == (layout.sheet, layout.as_data(), 2)


# Clubs have these on paper. Never change a line: a new layout needs a new prefix in its code.
PRINTED = {
    "CARDREF1:YPVAYJHDDXZ7EEUBEJHKS6KA2I4SONI7JC42JFQBJHL5YTFFLD6JNA5MGM2IBWA"
    "NWEHAA": "d83eba3a6167",
    "CARDREF1:IM4AHWJ7FA3DRZXFEUBELHCS6OAKI42ONI7JA4SJFUBZFLVZECSW5CKFTEUUBWR"
    "5WMCKJTRDWGUBISDZ4YKIG7HESUEFFYQNEZ6RFAIKMKIRYZLEABYRPRBJAA": "c53949e86e02",
    "CARDREF1:IM4AHVMLJIUJMOHG4USQERM4KLZYBJDTJZVD5EDSJEWQHEVOXGMUBURNWEUDGRJ"
    "JWYLGFA5BDHCDVCANAA": "b93fe2b67df6",
    "CARDREF1:IM4AHSNXJIUDMOHG4USQERM4YDRM4ONJ7FFLCKDWC2S2NRFHMWLKKFWHE7S6PFI"
    "CQUGA2QBWQPWDENEDLAGLCCYA": "32426deb38c1",
    "CARDREF1:IM4AH3BJEUKLGHPT6IJICISOVF4UBURZE42R6SFZUSLCTROWIKGDENEDTAFTCCQA": "f097b9a88bc7",
    "CARDREF1:IM4KGBGJ45FCQVRY43SSKASFTRJPHFDCNMQYMGE2IFGIIGACAA": "f097b9a88bc7",
}


@pytest.mark.parametrize("code", PRINTED, ids=PRINTED.values())
def test_a_sheet_that_has_been_printed_keeps_its_boxes(code):
    boxes = orjson.dumps(layouts.from_code(code)[0].as_data())
    assert sha256(boxes).hexdigest()[:12] == PRINTED[code]


@pytest.mark.parametrize(
    "code",
    [
        "https://example.org",
        "CARDREF1:",
        "CARDREF1:ÄÖÜ",
        sheets.Sheet({"game": "snap"}, "A4", 8).code(),
        sheets.Sheet(record("pik-dame"), "A3", 8).code(),
        sheets.Sheet(record("pik-dame"), "A4", 10**9).code(),
        sheets.Sheet(record("pik-dame"), "A4", 8).code(page=2),
    ],
)
def test_a_code_that_cardref_did_not_print_is_refused(code):
    with pytest.raises(Refusal) as refused:
        layouts.from_code(code)
    assert refused.value.faults[0].code == "photo_not_a_sheet"
