"""Reading simulated photos. The digits are a font's: `make bench` measures real handwriting."""

import base64
import io
import random

import cv2
import numpy as np
import pytest
from PIL import Image

from languages.choosing import ENGLISH
from paper import photo_reading
from paper.sheets.form import Key
from schemas.problems import Refusal
from tests.helpers import check, record
from tests.paper import camera, pens
from tests.paper.filled_sheets import FilledSheet, by_key

ROWS = [(20, 31, -12, 28), (-9, 40, 25, 11), (30, 15, 0, 22)]


@pytest.fixture
def rng():
    return random.Random(1)


@pytest.fixture
def sheet():
    """Three hands of Pik Dame, on a sheet for six."""
    return FilledSheet(record("pik-dame", options={"hands": 6})).write(*ROWS)


def read(*files, pages=()):
    return photo_reading.read(files, pages, ENGLISH)


def refusal_of(*files, pages=()):
    with pytest.raises(Refusal) as refused:
        read(*files, pages=pages)
    return refused.value.faults[0].code


def rows_in(answer):
    return [tuple(hand["points"].values()) for hand in answer["record"]["hands"]]


def doubts_in(answer):
    return {key[:2]: cell["doubt"] for key, cell in by_key(answer).items() if not cell["sure"]}


def saved(picture, kind, **settings):
    picture.save(file := io.BytesIO(), kind, **settings)
    return file.getvalue()


@pytest.mark.parametrize(
    ("game", "seats", "turns"),
    [
        ("pik-dame", 5, 0),
        ("two-ten-jack", 2, 1),
        ("kaali-teeri", 6, 2),
        ("etori", 4, 3),
        ("kakeya-toranpu", 6, 0),
        ("chinese-ten", 3, 1),
    ],
)
def test_a_photo_gives_the_match_that_was_played(game, seats, turns, rng):
    blank = record(game, seats=seats, meta={"table": 3})
    sheet = FilledSheet(blank, ("A4", "Letter")[turns % 2], rows=6).play(rng, hands=5)
    answer = read(*sheet.photos(rng, turns=turns))
    values = {key: cell["value"] for key, cell in by_key(answer).items()}
    assert {k: v for k, v in values.items() if v is not None and v is not False} == sheet.values
    verdict, played = check(answer["record"]), check(sheet.record)
    assert (verdict["valid"], verdict["totals"]) == (True, played["totals"])
    assert (verdict["meta"], doubts_in(answer)) == ({"table": 3}, {})


def test_a_wrong_sum_is_read_as_written_and_is_in_doubt(sheet, rng):
    answer = read(*sheet.write(ROWS[0], (-9, 40, 35, 11)).photos(rng))
    assert rows_in(answer)[1] == (-9, 40, 35, 11)
    assert doubts_in(answer) == {(2, name): "row_wrong" for name in sheet.record["players"]}
    assert by_key(answer)[Key(2, "Cleo", "points")]["choices"][:2] == [35, 25]


def test_a_dash_is_zero_and_a_row_of_dashes_is_no_hand(sheet, rng):
    answer = read(*sheet.write(*ROWS[:2], (30, 15, "-", 22), "----").photos(rng))
    assert (rows_in(answer), doubts_in(answer)) == (ROWS, {})


@pytest.mark.parametrize("way", ["line", "cross", "scribble"])
def test_the_figure_beside_a_crossed_out_one_is_taken(sheet, rng, way):
    del sheet.values[key := Key(2, "Ben", "points")]
    (pen,) = sheet.pens(rng)
    pen.corrected(sheet.cells[key].box, 58, 40, way)
    answer = read(camera.photo(pen.page, rng))
    assert (rows_in(answer), doubts_in(answer)[2, "Ben"]) == (ROWS, "crossed_out")


def test_a_row_that_is_struck_through_does_not_count_although_it_adds_up(sheet, rng):
    (pen,) = sheet.pens(rng)
    first, last = (sheet.cells[Key(3, name, "points")].box for name in ("Anna", "Dev"))
    pen.stroke((first.x, first.y + first.height / 2), (last.right, last.y + last.height / 2 + 2))
    answer = read(camera.photo(pen.page, rng))
    assert (rows_in(answer), set(doubts_in(answer).values())) == (ROWS[:2], {"crossed_out"})


def test_a_cross_over_the_unused_rows_adds_no_hand(sheet, rng):
    (pen,) = sheet.pens(rng)
    top, bottom = (
        sheet.cells[Key(4, "Anna", "points")].box,
        sheet.cells[Key(6, "Dev", "points")].box,
    )
    pen.stroke((top.x, top.y), (bottom.right, bottom.bottom))
    pen.stroke((bottom.right, top.y), (top.x, bottom.bottom))
    assert rows_in(read(camera.photo(pen.page, rng))) == ROWS


def test_a_figure_in_a_shaded_box_shows_that_someone_else_sat_out(rng):
    sheet = FilledSheet(record("pik-dame", seats=5, options={"hands_each": 4}))
    answer = read(*sheet.write((20, "-", 31, -12, 28)).photos(rng))
    points = {"Anna": 20, "Cleo": 31, "Dev": -12, "Emi": 28}
    assert answer["record"]["hands"] == [{"out": ["Ben"], "points": points}]


def test_a_covered_row_is_in_doubt_and_a_covered_corner_does_no_harm(sheet, rng):
    page, area = sheet.pens(rng)[0].page, sheet.cells[Key(3, "Ben", "points")].area
    cv2.rectangle(page, (0, int(area.y - 3) * 3), (1500, int(area.bottom + 3) * 3), 190, -1)
    cv2.circle(page, (100, page.shape[0] - 100), 150, 150, -1)
    assert (3, "Ben") in doubts_in(read(camera.photo(page, rng)))


@pytest.mark.parametrize("grey", [25, 255])
def test_rows_under_something_are_in_doubt_and_not_just_empty(sheet, rng, grey):
    page, area = sheet.pens(rng)[0].page, sheet.cells[Key(3, "Anna", "points")].area
    page[int(area.y + 1) * 3 : int(area.y + 2 * area.height - 1) * 3, 330:1740] = grey
    assert {(3, name) for name in sheet.record["players"]} <= doubts_in(
        read(camera.photo(page, rng))
    ).keys()


@pytest.mark.parametrize("grey", [205, 255])
def test_a_strip_that_hides_only_the_writing_is_noticed(sheet, rng, grey):
    """It is as light as the paper or lighter, and leaves the lines above and below it."""
    page, area = (
        (sheet.pens(rng)[0].page * 0.8).astype(np.uint8),
        sheet.cells[Key(3, "Anna", "points")].area,
    )
    page[int(area.y + 4) * 3 : int(area.bottom - 4) * 3, 380 : 690 if grey == 255 else 1740] = grey
    assert doubts_in(read(camera.jpeg(page)))[3, "Anna"] == "unclear"


def test_a_crease_through_the_tick_boxes_ticks_nothing(rng):
    sheet = FilledSheet(record("kaali-teeri"), rows=4)
    page, box = sheet.pens(rng)[0].page, sheet.cells[Key(2, "Anna", "bidder")].box
    page[int(box.y + 6) * 3 :][:4] = page[int(box.y + 6) * 3 :][:4] * 0.88
    answer = read(camera.photo(page, rng))
    assert (answer["record"]["hands"], doubts_in(answer)) == ([], {})


def test_faint_marks_are_in_doubt_and_not_just_absent(rng):
    sheet = FilledSheet(record("chinese-ten", options={"red_fives_bonus": 10})).write((110, 100))
    pencil = pens.Pen(sheet.pens(rng)[0].page, rng)
    pencil.darkness, tick, figure = 0.16, Key(1, "Ben", "red_fives"), Key(None, "Anna", "penalty")
    pencil.tick(sheet.cells[tick].box), pencil.figure(sheet.cells[figure].box, 20)
    cells = by_key(read(camera.photo(pencil.page, rng)))
    assert (cells[tick]["doubt"], cells[tick]["value"]) == ("unclear", True)
    assert (cells[figure]["sure"], 20 in cells[figure]["choices"]) == (False, True)


def test_a_small_photo_of_a_blank_sheet_has_no_hands(rng):
    page = FilledSheet(record("pik-dame", options={"hands": 8})).pens(rng)[0].page
    turn = cv2.getRotationMatrix2D((0, 0), 3, 0.3) + np.array([[0, 0, 20], [0, 0, 50]])
    assert rows_in(read(camera.jpeg(cv2.warpAffine(page, turn, (620, 830), borderValue=90)))) == []


def test_every_kind_of_file_gives_the_same_record(sheet, rng):
    page = Image.fromarray(sheet.pens(rng)[0].page).reduce(2)
    black = Image.new("L", page.size)
    files = {
        "scan": saved(page, "PDF", resolution=108),
        "both sides": saved(page, "PDF", save_all=True, append_images=[black.point(lambda _: 250)]),
        "black and white": saved(
            page.resize((1786, 2526)).point(lambda n: 255 * (n > 190), "1"), "PNG"
        ),
        "16 bits": saved(Image.fromarray(np.asarray(page).astype(np.uint16) * 257), "PNG"),
        "transparent": saved(Image.merge("LA", (black, page.point(lambda n: 255 - n))), "PNG"),
        "CMYK": saved(page.convert("CMYK"), "JPEG", progressive=True),
    }
    assert {name: rows_in(read(file)) for name, file in files.items()} == dict.fromkeys(files, ROWS)


def test_a_box_is_in_the_pixels_of_the_upright_photo_and_the_copy_has_no_metadata(sheet, rng):
    page, exif = Image.fromarray(sheet.pens(rng)[0].page), Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretCam"  # a viewer turns it to the right
    large = page.resize((2 * page.width, 2 * page.height)).rotate(90, expand=True)
    answer = read(saved(large, "JPEG", exif=exif))
    key = Key(2, "Cleo", "points")
    assert by_key(answer)[key]["box"] == pytest.approx([6 * n for n in sheet.cells[key].box], abs=9)
    copy = base64.b64decode(answer["pictures"][0]["jpeg"])
    assert (max(Image.open(io.BytesIO(copy)).size), b"SecretCam" in copy) == (1400, False)


def test_the_pages_of_a_long_match_make_one_record_in_any_order(rng):
    sheet = FilledSheet(record("two-ten-jack", options={"target": 999}), rows=22).play(rng, 13)
    first, second = sheet.photos(rng)
    assert check(read(second, first)["record"])["totals"] == check(sheet.record)["totals"]
    alone = read(second)["record"]
    assert (alone["start"], len(alone["hands"]), "claimed" in alone) == ({"hand": 12}, 2, False)
    assert refusal_of(first, first) == "photo_of_several_sheets"


def test_a_scan_of_several_sheets_is_read_a_page_at_a_time(sheet, rng):
    other = FilledSheet(record("etori"), match="t2").write((10, 6))
    first, second = (Image.fromarray(one.pens(rng)[0].page) for one in (sheet, other))
    scan = saved(first, "PDF", save_all=True, append_images=[second])
    assert refusal_of(scan) == "photo_of_several_sheets"
    assert read(scan, pages=[2])["sheet"]["match"] == "t2"
    assert refusal_of(scan, pages=[3]) == "no_such_page"
    with pytest.raises(Refusal) as refused:
        read(saved(first, "PNG"), saved(second.crop((0, 0, 1786, 1200)), "PNG"))
    assert refused.value.detail().startswith("Page 2: Part of the sheet is cut off")


def test_a_neighbouring_sheet_may_show_in_part_but_not_whole(sheet, rng):
    page = sheet.pens(rng)[0].page
    assert rows_in(read(camera.jpeg(np.hstack([page, page[:, :300]])))) == ROWS
    assert refusal_of(camera.jpeg(np.hstack([page, page]))) == "photo_of_several_sheets"


def test_a_photo_that_cannot_be_read_gets_its_own_advice(sheet, rng):
    page, code = sheet.pens(rng)[0].page, sheet.layout.pages[0].code
    no_code, no_table, other = page.copy(), page.copy(), np.full_like(page, 255)
    no_code[:500, int(code.x + 20) * 3 : int(code.right) * 3] = 255
    no_table[430:1900], other[430:1900] = 255, page[430:1900]
    photos = {
        "photo_blurred": [camera.photo(page, rng, blur=blur) for blur in (3.5, 9)],
        "photo_cut_off": [camera.jpeg(part) for part in (page[:1500], page[600:], page[:, :1000])],
        "photo_code_unreadable": [camera.photo(no_code, rng)],
        "photo_not_flat": [camera.photo(no_table, rng)],
        "photo_not_a_sheet": [camera.jpeg(one) for one in (other, other[:1, :1], other[:9, :2000])],
        "photo_damaged": [camera.jpeg(page)[:9000], b"%PDF-1.7 and no more"],
        "photo_format": [b"GIF89a", b"\0\0\0\x18ftypheic"],
        "file_empty": [b""],
    }
    assert {code: {*map(refusal_of, files)} for code, files in photos.items()} == {
        code: {code} for code in photos
    }


@pytest.mark.parametrize("kind", ["PNG", "PDF"])
def test_a_picture_with_too_many_pixels_is_refused_by_its_header(kind):
    content = saved(Image.new("1", (9000, 8000)), kind)
    header_only = content[:100] if kind == "PNG" else content
    assert refusal_of(header_only) == "photo_too_many_pixels"


def test_a_photo_gives_the_sides_points_and_a_partner_with_two_shares(rng):
    options = {"share_per_call": True, "opponents_score": "points", "card_values": {"3S": 50}}
    sheet = FilledSheet(record("kaali-teeri", seats=6, options=options), rows=4)
    for number, (bid, captured) in enumerate([(160, 200), (180, 150)], 1):
        sheet.values |= {Key(number, None, "bid"): bid, Key(number, None, "side_points"): captured}
        sheet.values[Key(number, "Anna", "bidder")] = True
        sheet.values[Key(number, "Dev", "partners", "twice")] = True
    sheet.values[Key(2, "Dev", "partners")] = True
    verdict = check(read(*sheet.photos(rng))["record"])
    assert (verdict["findings"], [*verdict["totals"].values()]) == (
        [],
        [160, 120, 120, 320, 120, 120],
    )
