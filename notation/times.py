"""Read the time of day in a match's label. It orders the matches of one evening."""

import re

from notation.statements.translations import with_digits
from schemas import spelling

_MORNING = r"(?<![a-z])(?:a\.? ?m|morgens|vormittags)(?![a-z])|午前|ごぜん|上午|早上|凌晨|朝"
_LATER = (
    r"(?<![a-z])(?:p\.? ?m|afternoon|evening|abends?|nachm(?:ittags?)?)(?![a-z])"
    r"|午後|ごご|下午|晚上|晚間|晚间|傍晚|夕方|夜"
)
_NOON = "中午|昼"
_PERIOD = f"{_MORNING}|{_LATER}|{_NOON}"
_CLOCK = (
    r"(?<![\d:])(?P<hour>\d\d?)"
    r"(?::(?P<minute>\d\d)(?::\d\d)?(?: ?uhr)?"
    r"| ?[時时點点](?:(?P<half>半)| ?(?P<counted>\d\d?)分?)?"
    r"|h(?P<after_h>\d\d)"
    rf"|(?:\.(?P<dotted>\d\d))?(?: ?uhr|(?= ?(?:{_PERIOD})(?!\.? ?\d))))"
)
_TIME = re.compile(rf"(?:(?P<before>{_PERIOD})\.? ?)?{_CLOCK}(?: ?(?P<after>{_PERIOD}))?")
_RANGE_END = re.compile(r" ?(?:[-–~〜]|to|bis) ?(\d\d?)")


def time_of_day(text: str) -> str:
    """The time in the text, in the form 19:30, or "" if it has none."""
    if not (match := _TIME.search(with_digits(spelling.plain(text)))):
        return ""
    hour, period = int(match["hour"]), match["after"] or match["before"] or ""
    minutes = (match[name] for name in ("minute", "counted", "after_h", "dotted"))
    minute = 30 if match["half"] else int(next(filter(None, minutes), 0))
    if re.fullmatch(_NOON, period):
        hour += 12 * (hour < 6)
    elif not period and re.search(_LATER, match.string) and 0 < hour < 12:
        # In "7:30-9:30 pm" both times are in the evening, but not in "11:30-1:30 pm".
        end = _RANGE_END.match(match.string, match.end())
        hour += 12 * (not end or hour <= int(end[1]) % 12)
    elif period and hour <= 12:
        hour = hour % 12 + 12 * bool(re.fullmatch(_LATER, period))
    return f"{hour:02}:{minute:02}"
