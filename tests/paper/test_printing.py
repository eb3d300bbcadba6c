"""What the PDF says and shows."""

import re

import pypdfium2
import pytest
import zxingcpp

from languages import catalogues
from languages.choosing import best_match
from paper.printing import pdf
from paper.printing.texts import texts_on
from paper.sheets import layout as layouts
from referee.games import GAMES
from schemas.record import loading
from tests.helpers import record
from tests.paper import pens


def printed(data, tag="en"):
    layout = layouts.lay_out(layouts.new_sheet(loading.load(data), "A4", None, None))
    return layout, pdf.draw([layout], best_match([tag]))


def text_of(content):
    pages = pypdfium2.PdfDocument(content)
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def test_a_sheet_says_all_that_a_table_needs():
    labels = {"Event": "Spring cup", "round": 2, "table": 3, "phone": "555 0100"}
    data = record("pik-dame", seats=5, options={"hands_each": 4}, meta=labels)
    text = text_of(printed(data | {"start": {"totals": {"Ben": 12}}})[1])
    for part in (
        *("Pik Dame", "Spring cup · Round 2 · Table 3", "Points: each row adds up to 67."),
        *("Brought forward: Ben 12.", "Hands for each player: 4", "1 Emi (sits out) 2 Anna"),
        *("Penalty", "Total", "Signed: Anna", "Signed: Emi"),
    ):
        assert part in text
    assert "555" not in text


@pytest.mark.parametrize(
    ("tag", "game", "words"),
    [
        ("de", "chinese-ten", "abzüglich des Solls von 105"),
        ("ja", "kakeya-toranpu", "碁石5個"),
        ("zh-TW", "kaali-teeri", "得標者"),
    ],
)
def test_a_sheet_is_in_the_readers_language(tag, game, words):
    text = text_of(printed(record(game), tag)[1])
    assert words.replace(" ", "") in text.replace(" ", "")
    assert not {"Dealer", "Total", "Signed:", "the"} & {*text.split()}


def test_names_in_other_scripts_have_their_letters(caplog):
    names = ["Łukasz Nguyễn", "Дмитрий", "प्रिया", "محمد", "王小明", "김민준"]
    _, content = printed({"game": "kaali-teeri", "players": names, "hands": []})
    assert "missing" not in caplog.text
    assert all(name in text_of(content) for name in (*names[:2], *names[4:]))


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_printed_in_a_box_and_the_code_can_be_scanned(game):
    names = [f"{letter} " + "Wolfeschlegelsteinhausenbergerdorff " * 2 for letter in "ABCD"]
    data = record(game)
    layout, content = printed(data | {"players": names[: len(data["players"])]})
    (page,), (picture,) = layout.pages, pens.rendered(content)
    for cell in page.cells:
        x, y, width, height = (round(n * pens.SCALE) for n in cell.box.inset(1, 1))
        assert picture[y : y + height, x : x + width].min() == 255, cell.key
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [layout.sheet.code()]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_house_rule_can_be_printed(game):
    by_kind = {"flag": [True, False], "suit": ["H"], "cards": [["2H", "2D"], []]}
    by_kind["card_values"] = [{"AH": 15, "QS": -3}, {}]
    for rule in game.house_rules:
        for value in rule.choices or by_kind.get(rule.kind) or [rule.default or 8]:
            seats = 5 if rule.kind == "cards" and value else None
            data = record(game.slug, seats=seats, options={rule.name: value})
            layout = layouts.lay_out(layouts.new_sheet(loading.load(data), "A4", None, None))
            for language in map(best_match, zip(catalogues.tags())):
                words = "".join(text.words for text in texts_on(layout, layout.pages[0], language))
                assert language.label(rule.name) in words
                assert not re.search(r"[\[']2|True|False", words)


def test_suits_and_cards_in_house_rules_are_in_words():
    assert "hearts" in text_of(printed(record("kakeya-toranpu", options={"first_trump": "H"}))[1])
    removed = record("kaali-teeri", seats=5, options={"removed": "2H 2D"})
    assert "2♥2♦" in text_of(printed(removed)[1]).replace(" ", "")


def test_a_name_that_no_font_has_is_printed_as_its_seat():
    _, content = printed({"game": "two-ten-jack", "players": ["Anna 🙂", "ગીતા"], "hands": []})
    assert "Signed: Anna Signed: Player 2" in text_of(content)
    (code,) = zxingcpp.read_barcodes(pens.rendered(content)[0])
    assert layouts.from_code(code.text)[0].form.at_table == ("Anna 🙂", "ગીતા")
