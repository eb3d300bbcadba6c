"""Read the dates that people label matches with. They are used only to put matches in order."""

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
_PATTERNS = (
    r"(?<!\d)(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)",
    r"^(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)$",
    r"(?P<month>\d\d?) ?月 ?(?P<day>\d\d?)",
    rf"{_DAY}[ -]?(?:of )?{_NAME}(?:[ ,-]+{_YEAR})?",
    rf"(?<![a-z]){_NAME} ?{_DAY}(?:[ ,]+{_YEAR})?",
    rf"(?<!\d)(?P<day>\d\d?)(?P<dots>\.) ?(?P<month>\d\d?)\.(?: ?{_YEAR})?",
    rf"(?<!\d)(?P<day>\d\d?)(?P<either>[-/])(?P<month>\d\d?)(?:[-/]{_YEAR})?(?!\d)",
)
_FORMS = [re.compile(pattern) for pattern in _PATTERNS]


class _WrittenDate(NamedTuple):
    year: int | None
    month: int
    day: int
    is_ambiguous: bool  # as in 3/4, where the day and the month could be swapped
    has_dots: bool  # as in 3.4., a form that always has the day first


class MatchDate(NamedTuple):
    day: date | None
    assumed: Literal["unread", "order", "year"] | None = None  # "order" is of day and month


def _parse(text: str) -> _WrittenDate | None:
    text = spelling.plain(text)
    if not (match := next(filter(None, (form.search(text) for form in _FORMS)), None)):
        return None
    parts = match.groupdict()
    year = int(parts["year"]) if parts.get("year") else None
    month = _MONTH[parts["name"]] if "name" in parts else int(parts["month"])
    full_year = year + 2000 if year is not None and year < 100 else year
    return _WrittenDate(full_year, month, int(parts["day"]), "either" in parts, "dots" in parts)


def comparison_keys(text: str) -> dict[str, str]:
    """Keys that are equal for every way of writing the same date, for finding duplicates."""
    if (written := _parse(text)) is None:
        return {}
    day = {"date": str(sorted([written.month, written.day]))}
    return day | ({"year": str(written.year)} if written.year else {})


class Calendar:
    """Reads one league's dates together, so that a 25/3 among them shows that 3/4 is in April."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._parsed = {text: _parse(text) for text in set(texts)}
        dates = [parsed for parsed in self._parsed.values() if parsed]
        ambiguous = [parsed for parsed in dates if parsed.is_ambiguous]
        has_dots = any(parsed.has_dots for parsed in dates)
        day_first = has_dots or any(parsed.day > 12 for parsed in ambiguous)
        month_first = any(parsed.month > 12 for parsed in ambiguous)
        self._month_first = month_first and not day_first
        self._knows_order = day_first != month_first

    def read(self, text: str, today: date) -> MatchDate:
        """A date with no year is taken as the most recent date with that day and month."""
        if (written := self._parsed[text]) is None:
            return MatchDate(None, "unread")
        year, month, day, is_ambiguous, _ = written
        is_guess = is_ambiguous and not self._knows_order and month != day and max(month, day) <= 12
        if is_ambiguous and (month > 12 or (self._month_first and day <= 12)):
            month, day = day, month
        latest = today + timedelta(days=1)  # the club's time zone may be ahead of ours
        for trial_year in [year] if year else range(latest.year, latest.year - 5, -1):
            with suppress(ValueError):  # no such day; 29 February may fit an earlier year
                if (candidate := date(trial_year, month, day)) <= latest or year:
                    return MatchDate(candidate, "order" if is_guess else None if year else "year")
        return MatchDate(None, "unread")


def time_of_day(text: str) -> str:
    """The time in the text, in the form 19:30, or "" if it has none."""
    match = re.search(r"(?<![\d:])(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?", text.lower())
    if not match:
        return ""
    hour = int(match[1]) % 12 + 12 * (match[3] == "pm") if match[3] else int(match[1])
    return f"{hour:02}:{match[2]}"
