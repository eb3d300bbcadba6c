"""How the rules and the totals choose among readings. No picture is needed for that."""

import pytest

from paper.choosing.cells import choose
from paper.readings import BLANK, Reading
from paper.sheets import layout as layouts
from paper.sheets.form import Key
from schemas.record import loading
from tests.croupier import NAMES
from tests.helpers import record

GOOD = (20, 31, -12, 28)


def row(hand, *figures, field="points"):
    """A figure is a number that is clear, the likelihood of each value, or a whole `Reading`."""
    return {Key(hand, name, field): figure for name, figure in zip(NAMES, figures, strict=False)}


def totals(*figures):
    return row(None, *figures, field="total")


def chosen(written, game="pik-dame", **more):
    """Returns the value and the doubt of each box that is written in or in doubt."""
    blank = loading.load(record(game, **more))
    layout = layouts.lay_out(layouts.new_sheet(blank, "A4", 4, None))
    readings = {
        cell.key: Reading({False: 1}) if cell.is_tick else BLANK for cell in layout.pages[0].cells
    }
    for key, one in written.items():
        readings[key] = (
            one if type(one) is Reading else Reading(one if type(one) is dict else {one: 1})
        )
    return {
        key: (choice.value, choice.doubt)
        for key, choice in choose(layout, readings).items()
        if key in written or choice.doubt
    }


def doubts(result):
    return {(key.hand, key.player): both for key, both in result.items() if both[1]}


def test_a_sheet_on_which_everything_agrees_is_sure():
    written = row(1, *GOOD) | row(2, 67) | row(None, None, 10, field="penalty")
    result = chosen(written | totals(87, 21, -12, 28))
    assert (doubts(result), result[Key(None, "Ben", "penalty")]) == ({}, (10, None))


def test_the_sum_chooses_the_second_reading_and_a_person_checks_it():
    assert doubts(chosen(row(1, 20, {37: 0.7, 31: 0.3}, -12, 28))) == {(1, "Ben"): (31, "changed")}


def test_a_row_that_does_not_add_up_stays_as_written():
    """Even though the totals say what was meant."""
    result = chosen(row(1, 20, 41, -12, 28) | totals(*GOOD))
    assert doubts(result) == {
        (None, "Ben"): (31, "total_differs"),
        **{(1, name): (n, "row_wrong") for name, n in zip(NAMES, (20, 41, -12, 28), strict=False)},
    }


def test_the_totals_keep_the_sum_from_hiding_the_tables_mistake():
    mistaken = row(1, 20, 41, -12, {28: 0.95, 18: 0.05})
    assert doubts(chosen(mistaken))[1, "Dev"] == (18, "changed")
    assert doubts(chosen(mistaken | totals(20, 41, -12, 28)))[1, "Dev"] == (28, "row_wrong")


def test_two_misreadings_that_cancel_out_are_in_doubt_until_the_totals_decide():
    unclear = row(1, {26: 0.6, 20: 0.4}, 31, -12, {22: 0.6, 28: 0.4})
    assert doubts(chosen(unclear)) == {(1, "Anna"): (26, "unclear"), (1, "Dev"): (22, "unclear")}
    assert doubts(chosen(unclear | totals(*GOOD))) == {
        (1, "Anna"): (20, "changed"),
        (1, "Dev"): (28, "changed"),
    }


def test_a_row_that_adds_up_but_that_no_deal_gives_is_in_doubt():
    assert {doubt for _, doubt in chosen(row(1, -20, -20, 50, 57)).values()} == {"row_wrong"}


def test_a_sum_that_supplies_an_illegible_figure_confirms_no_other():
    smudge = Reading({4: 1}, "unclear", is_illegible=True)
    assert doubts(chosen(row(1, 20, smudge, -12, 28))) == {
        **{(1, name): (n, "unchecked") for name, n in zip(NAMES, GOOD, strict=False)},
        (1, "Ben"): (31, "unclear"),
    }


@pytest.mark.parametrize(("written", "doubt"), [((), "unchecked"), ((180, 0, 180, 0), None)])
def test_a_bid_is_sure_only_if_a_total_confirms_it(written, doubt):
    ticks = [Key(1, "Anna", "bidder"), Key(1, "Cleo", "partners"), Key(1, None, "made")]
    hand = dict.fromkeys(ticks, True) | {Key(1, None, "bid"): 180}
    result = chosen(hand | totals(*written), "kaali-teeri")
    assert [result[key] for key in hand] == [*3 * [(True, None)], (180, doubt)]


def test_a_bid_with_no_tick_for_its_outcome_is_not_taken_as_failed():
    result = chosen({Key(1, "Anna", "bidder"): True, Key(1, None, "bid"): 180}, "kaali-teeri")
    assert {key.field: doubt for key, (_, doubt) in result.items()} == dict.fromkeys(
        ("bidder", "bid", "made", "not_made"), "row_wrong"
    )


def test_totals_without_hands_are_never_sure():
    assert {doubt for _, doubt in chosen(totals(*GOOD)).values()} == {"unchecked"}


def test_an_empty_row_between_hands_is_in_doubt():
    result = doubts(chosen(row(1, *GOOD) | row(3, *GOOD)))
    assert result == {(2, name): (None, "row_skipped") for name in NAMES[:4]}


def test_a_hand_after_the_end_is_in_doubt():
    result = chosen(row(1, 10, 6) | row(2, 9, 7), "etori", options={"target": 1})
    assert doubts(result) == {(2, "Anna"): (9, "after_end"), (2, "Ben"): (7, "after_end")}


def test_a_spare_row_takes_the_place_of_one_that_was_crossed_out():
    gone = Reading({None: 0.7, 67: 0.3}, "crossed_out")
    result = chosen(row(1, *GOOD) | row(2, gone, gone) | row(3, *GOOD), options={"hands": 2})
    assert {hand for hand, _ in doubts(result)} == {2}


def test_a_missing_total_is_in_doubt_on_a_sheet_with_no_hands():
    assert doubts(chosen(totals(*GOOD[:3])))[None, "Dev"] == (None, "row_wrong")
