"""Read the time of day in a match's label. It orders the matches of one evening."""

import re

from notation.statements.translations import with_digits
from schemas import spelling

_MORNING = (
    r"(?<![a-z])(?:a\.? ?m(?! (?:abend|nachm))|morgens|vormittags)(?![a-z])"
    r"|午前|ごぜん|上午|早上|凌晨|朝"
)
_AFTERNOON = r"(?<![a-z])(?:p\.? ?m|afternoon|nachm(?:ittags?)?)(?![a-z])|午後|ごご|下午"
_NIGHT = r"(?<![a-z])(?:evening|(?:to)?night|abends?|nachts?)(?![a-z])|[晚晩][上間间]?|夕方|夜|よる"
_NOON = "中午|昼"
_PERIOD = f"{_MORNING}|{_AFTERNOON}|{_NIGHT}|{_NOON}"
_CLOCK = (
    r"(?<![\d:])(?P<hour>\d\d?)"
    r"(?::(?P<minute>\d\d)(?::\d\d)?(?: ?uhr)?"
    r"| ?[時时點点](?:(?P<half>半)| ?(?P<counted>\d\d?)分?)?"
    r"|h(?P<after_h>\d\d)"
    rf"|(?:\.(?P<dotted>\d\d))?(?: ?uhr|(?= ?(?:{_PERIOD})(?!\.? ?\d))))"
)
_TIME = re.compile(rf"(?:(?P<before>{_PERIOD})\.? ?)?{_CLOCK}(?: ?(?P<after>{_PERIOD}))?")
_WITHOUT_M = re.compile(r":\d\d[ap]\b")  # as in 7:30p
_RANGE = re.compile(
    r"(?<![\d/.:-])(?P<start>(?P<first>\d\d?)(?::\d\d)?) ?(?:[-–~〜]|to|bis) ?"
    r"(?P<last>\d\d?)(?::\d\d)? ?(?:p\.? ?m|p\b|(?P<uhr>uhr))"
)


def time_of_day(text: str) -> str:
    """The time in the text, in the form 19:30, or "" if it has none."""
    text = _WITHOUT_M.sub(r"\g<0>m", with_digits(spelling.plain(text)))
    text = _RANGE.sub(_start_of_range, text)
    if not (match := _TIME.search(text)):
        return ""
    apart = re.search(f"{_AFTERNOON}|{_NIGHT}", text)  # as in "7:30 in the evening"
    period = match["after"] or match["before"] or (apart[0] if apart else "")
    minutes = (match[name] for name in ("minute", "counted", "after_h", "dotted"))
    minute = 30 if match["half"] else int(next(filter(None, minutes), 0))
    return f"{_hour_of_day(int(match['hour']), period):02}:{minute:02}"


def _start_of_range(match: re.Match[str]) -> str:
    """Both times in "7-9 pm" are after noon, but only the second in "11-1 pm"."""
    if match["uhr"]:
        return f"{match['start']} uhr"
    is_after_noon = int(match["first"]) % 12 <= int(match["last"]) % 12
    return f"{match['start']} {'pm' if is_after_noon else 'am'}"


def _hour_of_day(hour: int, period: str) -> int:
    if not period or hour > 12:
        return hour
    if re.fullmatch(_NOON, period):
        return hour + 12 * (hour < 6)
    is_small_hours = re.fullmatch(_NIGHT, period) and hour % 12 < 4
    return hour % 12 + (0 if is_small_hours or re.fullmatch(_MORNING, period) else 12)
