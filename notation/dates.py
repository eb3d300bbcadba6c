"""Dates as people label a match with them. They only put matches in order."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple

from languages.vocabulary import MONTHS
from schemas import spelling

_MONTH = {word: number for number, words in enumerate(MONTHS, 1) for word in words.split()}
_NAME = f"(?P<name>{'|'.join(_MONTH)})(?![a-z])\\.?"
_DAY, _YEAR = r"(?<!\d)(?P<day>\d\d?)(?!\d)(?:st|nd|rd|th|\.)?", r"(?P<year>\d{4}|\d\d)(?![\d:])"
_FORMS = [
    re.compile(form)
    for form in (
        r"(?<!\d)(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)",
        r"^(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)$",
        r"(?P<month>\d\d?) ?月 ?(?P<day>\d\d?)",
        rf"{_DAY}[ -]?(?:of )?{_NAME}(?:[ ,-]+{_YEAR})?",
        rf"(?<![a-z]){_NAME} ?{_DAY}(?:[ ,]+{_YEAR})?",
        rf"(?<!\d)(?P<day>\d\d?)(?P<dots>\.) ?(?P<month>\d\d?)\.(?: ?{_YEAR})?",
        rf"(?<!\d)(?P<day>\d\d?)(?P<either>[-/])(?P<month>\d\d?)(?:[-/]{_YEAR})?(?!\d)",
    )
]


class Written(NamedTuple):
    year: int | None
    month: int
    day: int
    either_way: bool  # as in 3/4, where the month may be the day
    has_dots: bool  # as in 3.4., which is written where the day comes first


class Dated(NamedTuple):
    day: date | None
    assumed: Literal["unread", "order", "year"] | None = None


def _written(text: str) -> Written | None:
    text = spelling.plain(text)
    if not (found := next(filter(None, (form.search(text) for form in _FORMS)), None)):
        return None
    parts = found.groupdict()
    year = int(parts["year"]) if parts.get("year") else None
    month = _MONTH[parts["name"]] if "name" in parts else int(parts["month"])
    full_year = year + 2000 if year is not None and year < 100 else year
    return Written(full_year, month, int(parts["day"]), "either" in parts, "dots" in parts)


def likeness(text: str) -> dict[str, str]:
    """The parts that are the same for every way of writing one date."""
    if (written := _written(text)) is None:
        return {}
    day = {"date": str(sorted([written.month, written.day]))}
    return day | ({"year": str(written.year)} if written.year else {})


class Calendar:
    """One league's dates. Any 25/3 among them shows that its 3/4 is in April."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._written = {text: _written(text) for text in set(texts)}
        dates = [one for one in self._written.values() if one]
        day_first = any(one.has_dots or (one.either_way and one.day > 12) for one in dates)
        month_first = any(one.either_way and one.month > 12 for one in dates)
        self._month_first, self._is_sure = month_first and not day_first, day_first != month_first

    def read(self, text: str, today: date) -> Dated:
        """A date with no year is the last such day up to `today`."""
        if (written := self._written[text]) is None:
            return Dated(None, "unread")
        year, month, day, either_way, _ = written
        is_guess = either_way and not self._is_sure and month != day and max(month, day) <= 12
        if either_way and (month > 12 or (self._month_first and day <= 12)):
            month, day = day, month
        latest = today + timedelta(days=1)  # wherever the club is
        for likely in [year] if year else range(latest.year, latest.year - 5, -1):
            with suppress(ValueError):
                if (found := date(likely, month, day)) <= latest or year:
                    return Dated(found, "order" if is_guess else None if year else "year")
        return Dated(None, "unread")


def time_of_day(text: str) -> str:
    """Such as 19:30, or empty."""
    found = re.search(r"(?<![\d:])(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?", text.lower())
    if not found:
        return ""
    hour = int(found[1]) % 12 + 12 * (found[3] == "pm") if found[3] else int(found[1])
    return f"{hour:02}:{found[2]}"
