"""The labels that describe a match, and the remarks that people add to them."""

import re

from schemas import spelling

# Any other label, even a venue, may be private.
PUBLIC_LABELS = ("date", "started", "time", "table", "round", "session", "event", "club")
_IGNORED = re.compile(r"\W|(?<!\d)0+(?=\d)")  # punctuation, spaces and leading zeros
_REMARK = re.compile(r"[#＃](?!\d|\s\d+\s*(?:$|[#＃]))")  # "# 2" and "rule #4" have no remark


def without_remark(text: str) -> str:
    """Remove the remark from the end of a label or a reason. The record keeps the whole text."""
    head, *remark = _REMARK.split(text, 1)
    return head.rstrip(" \u3000,") if remark else text


def comparable(label: str) -> str:
    """Equal for the ways of writing one label, such as table 01 and table 1."""
    return _IGNORED.sub("", spelling.plain(label)[:80])
