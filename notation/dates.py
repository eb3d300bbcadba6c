"""Read the dates that people label matches with. They put matches in order, and into evenings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple

from languages.vocabulary import MONTHS
from notation.statements.translations import with_digits
from schemas import spelling
from schemas.ranking import DATE_ORDERS, DAY_FIRST, MONTH_FIRST, YEAR_FIRST

# The year before each Japanese or Taiwanese era's first year. Excel writes the letters.
_ERAS = {"令和": 2018, "令": 2018, "r": 2018, "平成": 1988, "平": 1988, "h": 1988}
_ERAS |= {"昭和": 1925, "昭": 1925, "s": 1925, "民國": 1911, "民国": 1911}
_MONTH = {word: number for number, words in enumerate(MONTHS, 1) for word in words.split()}
_NAME = f"(?P<name>{'|'.join(_MONTH)})(?![a-z])\\.?"
_ANY_MONTH = f"(?:{'|'.join(_MONTH)})\\.?"
_DAY, _YEAR = r"(?<!\d)(?P<day>\d\d?)(?!\d)(?:st|nd|rd|th|\.)?", r"(?P<year>\d{4}|\d\d)(?![\d:])"
_AFTER_YEAR = r" ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?!\d)"
_PATTERNS = (
    rf"(?<!\d)(?P<year>\d{{4}}){_AFTER_YEAR}",
    rf"(?<![a-z'’])(?P<era>{'|'.join(_ERAS)})\.? ?(?P<year>\d{{1,3}}|元){_AFTER_YEAR}",
    rf"(?<!\d)(?P<year>1\d\d){_AFTER_YEAR}",  # Taiwan's years are often written with no era
    r"^(?P<year>\d{4}|1\d\d)(?P<month>\d\d)(?P<day>\d\d)(?:$|[t ])",
    r"(?:(?<!\d)(?P<year>\d+) ?年 ?)?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?)",
    rf"(?<!\d)(?P<year>\d{{4}})[ ,-]+{_NAME}[ -]?{_DAY}",
    rf"{_DAY}[ -]?(?:of )?{_NAME}(?:[ ,-]+{_YEAR})?",
    rf"(?<![a-z]){_NAME} ?{_DAY}(?:[ ,]+{_YEAR})?",
)
_FORMS = [re.compile(pattern) for pattern in _PATTERNS]
# Two or three bare numbers, which can be in more than one order.
_DOTS = re.compile(r"(?<![\d.])(\d\d?)\. ?(\d\d?)\.(?: ?(\d+)(?![\d:]))?")
_SLASHES = re.compile(r"(?<![\d/-])(\d\d?)[-/](\d\d?)(?:[-/](\d+))?(?![\d:])")
_FULL_YEAR = r"(?:19|20)\d\d"
_IN_NAME = re.compile(
    rf"(?<!\d)(?:{_FULL_YEAR}(?:[-.年]\d\d?[-.月]\d\d?|\d{{4}})|\d\d?[-.]\d\d?[-.]{_FULL_YEAR}"
    rf"|(?:\d\d?\.?[ -]?{_ANY_MONTH}|(?<![a-z]){_ANY_MONTH}[ ]?\d\d?,?)[ -]{_FULL_YEAR})(?!\d)"
)
# 13.03.26 isn't read as a day in 2013, as its other reading is more than this many years later.
_MAX_YEARS_EARLIER = 5


class _Parts(NamedTuple):
    year: int | None
    month: int
    day: int


class _WrittenDate(NamedTuple):
    form: str  # "dots", "slashes", "named", or "plain" if it can be read in only one order
    readings: Mapping[str, _Parts]  # by order


class MatchDate(NamedTuple):
    day: date | None
    problem: Literal["unread", "order", "year"] | None = None
    choices: Mapping[str, date] = {}  # if the order is in doubt, the day that each order gives


def _full_year(digits: str | None, era: str | None = None) -> int | None:
    if digits is None:
        return None
    year = 1 if digits == "元" else int(digits)
    if era or len(digits) == 3:
        return year + _ERAS[era or "民國"]
    # A single digit, which may be an era's year, stays as it is, and gives no plausible date.
    return year + (1900 if year >= 70 else 2000) if len(digits) == 2 else year


def _parse(text: str) -> _WrittenDate | None:
    text = with_digits(spelling.plain(text))
    if match := next(filter(None, (form.search(text) for form in _FORMS)), None):
        return _from_named_parts(match)
    if match := _DOTS.search(text) or _SLASHES.search(text):
        return _from_bare_numbers(match)
    return None


def _from_named_parts(match: re.Match[str]) -> _WrittenDate:
    fields = match.groupdict()
    month = _MONTH[fields["name"]] if "name" in fields else int(fields["month"])
    parts = _Parts(_full_year(fields["year"], fields.get("era")), month, int(fields["day"]))
    starts_with_day = "name" in fields and match.start("day") == match.start()
    if starts_with_day and len(fields["year"] or "") == 2:  # 26-Mar-06 may start with its year
        swapped = _Parts(_full_year(fields["day"]), month, int(fields["year"]))
        if _is_much_later(swapped, parts):
            return _WrittenDate("named", {DAY_FIRST: parts, YEAR_FIRST: swapped})
    return _WrittenDate("plain", {"": parts})


def _from_bare_numbers(match: re.Match[str]) -> _WrittenDate:
    first, second, third = match.groups()
    readings = {DAY_FIRST: _Parts(_full_year(third), int(second), int(first))}
    if match.re is _SLASHES:
        readings[MONTH_FIRST] = _Parts(_full_year(third), int(first), int(second))
    if third and len(first) == 2 and len(third) <= 2:
        readings[YEAR_FIRST] = _Parts(_full_year(first), int(second), int(third))
    elif third and len(third) <= 2:  # Japanese clubs leave out the R of R8.3.16
        in_era = _Parts(_full_year(first, "r"), int(second), int(third))
        if _is_much_later(in_era, readings[DAY_FIRST]):
            readings[YEAR_FIRST] = in_era
    return _WrittenDate("slashes" if match.re is _SLASHES else "dots", readings)


def _is_much_later(rare: _Parts, usual: _Parts) -> bool:
    """A rare way of writing is considered only if the usual way gives a day long before it."""
    return (rare.year or 0) > (usual.year or 0) + _MAX_YEARS_EARLIER > 1900


def _day_of(parts: _Parts, latest: date) -> date | None:
    """A date with no year is the most recent one. 29 February may be some years back."""
    recent = range(latest.year, latest.year - 5, -1)
    for year in recent if parts.year is None else [parts.year]:
        with suppress(ValueError):  # there is no such day
            day = date(year, parts.month, parts.day)
            if 1900 < year < 2100 and (parts.year or day <= latest):
                return day
    return None


def _possible_days(written: _WrittenDate, today: date) -> dict[str, date]:
    latest = today + timedelta(days=1)  # the club's time zone may be ahead of ours
    read = ((order, _day_of(parts, latest)) for order, parts in written.readings.items())
    days = {order: day for order, day in read if day}
    if YEAR_FIRST in days and (others := days.keys() - {YEAR_FIRST}):
        year, other_year = days[YEAR_FIRST].year, max(days[order].year for order in others)
        if year > latest.year >= other_year:
            del days[YEAR_FIRST]
        elif other_year > latest.year >= year:
            return {YEAR_FIRST: days[YEAR_FIRST]}
        elif year < other_year - _MAX_YEARS_EARLIER:
            del days[YEAR_FIRST]
    return days


def in_name(name: str) -> str | None:
    """The date in the name of a file or a worksheet. It needs its whole year to be believed."""
    found = _IN_NAME.search(spelling.plain(name).replace("_", "-")) if name else None
    written = _parse(found[0]) if found else None
    if found is None or written is None:
        return None
    is_a_day = any(parts.year and _day_of(parts, date.max) for parts in written.readings.values())
    return found[0] if is_a_day else None


def comparison_keys(text: str) -> dict[str, str]:
    """Keys that are equal for every way of writing the same date, for finding duplicates."""
    if (written := _parse(text)) is None:
        return {}
    year, month, day = next(iter(written.readings.values()))
    return {"date": str(sorted([month, day]))} | ({"year": str(year)} if year else {})


class Calendar:
    """Reads one league's dates together, so that a 25/3 among them shows that 3/4 is in April."""

    def __init__(self, texts: Iterable[str], today: date, order: str | None = None) -> None:
        """`order` is the order that someone has said the dates are in."""
        self._parsed, self._order = {text: _parse(text) for text in set(texts)}, order
        # For each form of date, the orders that suit every date of that form.
        self._shared = defaultdict[str, set[str]](lambda: set(DATE_ORDERS))
        for written in filter(None, self._parsed.values()):
            if orders := _possible_days(written, today).keys():
                self._shared[written.form] &= orders
        if "dots" in self._shared and self._shared["slashes"] == {MONTH_FIRST}:
            self._shared["slashes"].clear()  # whoever writes dots puts the day first

    def read(self, text: str, today: date) -> MatchDate:
        """A date that could be two days has no `day`, until something shows which is meant."""
        written = self._parsed[text]
        if written is None or not (days := _possible_days(written, today)):
            return MatchDate(None, "unread")
        # Where the year comes first, a date with no year has the month first.
        stated = (
            MONTH_FIRST if self._order == YEAR_FIRST and YEAR_FIRST not in days else self._order
        )
        orders = days.keys() & {stated} or days.keys() & self._shared[written.form] or days.keys()
        choices = {order: day for order, day in days.items() if order in orders}
        day, *others = set(choices.values())
        if others:
            return MatchDate(None, "order", choices)
        return MatchDate(day, None if written.readings[min(orders)].year else "year")
