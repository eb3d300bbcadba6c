"""Dates and times as people write them. A date that could be two days is never guessed."""

from datetime import date

import pytest

from notation.dates import Calendar
from notation.times import time_of_day

TODAY = date(2026, 12, 31)


def read(text, *others, order=None):
    return Calendar([text, *others], TODAY, order).read(text, TODAY)


@pytest.mark.parametrize(
    ("day", "texts"),
    [
        ("2026-03-16", ["R8.3.16", "R08.03.16", "r8/3/16", "令8.3.16", "Ｒ８．３．１６"]),
        ("2025-03-06", ["令和7年3月6日", "令和七年三月六日（木）", "㋿7年3月6日 午後7:30"]),
        ("2025-03-06", ["民國114年3月6日", "中華民國 114 年 3 月 6 日", "114年3月6日", "1140306"]),
        ("2025-11-06", ["114/11/6", "114.11.06", "114-11-06 下午7:30", "民国114.11.6"]),
        ("2019-05-01", ["令和元年5月1日"]),
        ("2018-03-06", ["平成30年3月6日", "H30.3.6"]),
        ("2026-03-06", ["26年3月6日", "二〇二六年三月六日", "2026-Mar-06", "2026-03-06T19:30:00Z"]),
        ("2026-03-06", ["06.03.26", "6.3.26", "Fr 6.3.2026 19.30 Uhr", "6-Mar-26", "20260306"]),
        ("2026-03-13", ["13/03/26", "3/13/26", "13.03.26", "13/3/2026 7:30"]),
        ("2026-03-25", ["25-Mar-26", "25 March 26"]),
        ("2025-03-31", ["31-Mar-25"]),
        ("1989-01-07", ["S64.1.7"]),
        ("2026-03-30", ["26/03/30"]),
        ("2026-03-03", ["3/3/2026"]),
        ("1998-03-26", ["26.3.98", "98/03/26"]),
    ],
)
def test_a_date_that_can_be_only_one_day(day, texts):
    assert {text: read(text)[:2] for text in texts} == dict.fromkeys(
        texts, (date.fromisoformat(day), None)
    )


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("26/03/06", {"day_first": "2006-03-26", "year_first": "2026-03-06"}),
        ("26.03.06", {"day_first": "2006-03-26", "year_first": "2026-03-06"}),
        ("26-Mar-06", {"day_first": "2006-03-26", "year_first": "2026-03-06"}),
        ("8.3.16", {"day_first": "2016-03-08", "year_first": "2026-03-16"}),
        ("6/3/2026", {"day_first": "2026-03-06", "month_first": "2026-06-03"}),
        ("06-03-26", {"day_first": "2026-03-06", "month_first": "2026-06-03"}),
        ("6/3", {"day_first": "2026-03-06", "month_first": "2026-06-03"}),
    ],
)
def test_a_date_that_could_be_two_days_is_unknown_until_someone_says_which(text, choices):
    choices = {order: date.fromisoformat(day) for order, day in choices.items()}
    assert read(text) == (None, "order", choices)
    assert {order: read(text, order=order).day for order in choices} == choices


@pytest.mark.parametrize(
    ("text", "others", "day"),
    [
        ("6/3/2026", ["13/3/2026"], date(2026, 3, 6)),
        ("26/03/06", ["26/03/30"], date(2026, 3, 6)),
        ("24.03.26", ["13.03.26"], date(2026, 3, 24)),
        ("6/3/2026", ["13/3/2026", "3/13/2026"], None),
        ("6/3/2026", ["13.3.2026"], None),
        ("6/3/2026", ["2026-03-13"], None),
    ],
)
def test_only_dates_of_the_same_form_that_all_agree_settle_the_order(text, others, day):
    assert read(text, *others).day == day


def test_a_stated_order_never_spoils_a_date_that_is_clear():
    assert read("3/13/2026", order="day_first").day == date(2026, 3, 13)


@pytest.mark.parametrize("text", ["7年3月6日", "6.3.2569", "31.2.2026", "46087", "R8"])
def test_a_date_with_no_plausible_reading_is_unread(text):
    assert read(text)[:2] == (None, "unread")


@pytest.mark.parametrize(
    ("time", "texts"),
    [
        (
            "19:30",
            ["午後7:30", "下午7:30", "晚上 7:30", "7:30 p.m.", "7:30PM", "7:30 P.M.", "PM 7:30"],
        ),
        (
            "19:30",
            ["19:30", "19:30:15", "午後7時30分", "午後七時半", "下午7點半", "19時30分", "19h30"],
        ),
        (
            "19:30",
            ["19.30 Uhr", "7:30 Uhr abends", "7.30pm", "6.3.2026 19:30", "3/6/26 7:30:00 PM"],
        ),
        ("19:30", ["2026-03-06T19:30:00+09:00", "Freitag, am 6.3. um 19:30", "午後19:30"]),
        ("19:30", ["7:30-9:30 pm", "7:30 nachm.", "7:30 in the evening", "ごご7:30"]),
        ("19:30", ["7:30 tonight", "7:30 am Abend", "よる7:30", "今晚7:30", "7:30p"]),
        ("19:00", ["7-9 pm", "7-9:30pm", "2026-03-06 7 to 9 p.m."]),
        ("19:00", ["今晩7時", "19-21 Uhr", "19 bis 21 Uhr", "7-9p"]),
        ("00:30", ["12:30a"]),
        ("15:30", ["3:30 am Nachmittag"]),
        ("23:30", ["11:30 nachts", "11:30 at night"]),
        ("01:30", ["1:30 nachts", "夜1:30"]),
        ("11:30", ["11:30-1:30 pm", "11:30 to 12:30 pm"]),
        ("19:00", ["7pm", "7 p.m.", "19 Uhr", "下午7点"]),
        ("07:30", ["7:30", "7:30 a.m.", "午前7:30", "上午7:30"]),
        ("12:30", ["12:30 pm", "午後0:30", "中午12:30"]),
        ("00:30", ["12:30 am", "凌晨12:30"]),
        ("", ["", "6.3.2026", "2026年3月6日", "Tisch 2 am 6.3.", "evening"]),
    ],
)
def test_times(time, texts):
    assert {text: time_of_day(text) for text in texts} == dict.fromkeys(texts, time)
