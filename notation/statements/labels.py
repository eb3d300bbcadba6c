"""The labels that describe a match, and the remarks that people add to them."""

import re

# Any other label, even a venue, may be private.
PUBLIC_LABELS = ("date", "started", "time", "table", "round", "session", "event", "club")
_REMARK = re.compile(r"[#＃](?!\d|\s\d+\s*(?:$|[#＃]))")  # "# 2" and "rule #4" have no remark


def without_remark(text: str) -> str:
    """Remove the remark from the end of a label or a reason. The record keeps the whole text."""
    head, *remark = _REMARK.split(text, 1)
    return head.rstrip(" \u3000,") if remark else text
