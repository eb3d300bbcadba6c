"""Normalise text, so that spellings which look alike to a reader compare as equal."""

import re
import unicodedata
from typing import Literal

from schemas import limits

# Emoji selectors, soft hyphens, and zero-width and direction marks come along with pasted text.
INVISIBLE = "\ufe0e\ufe0f\ufeff\xad\u200b\u200e\u200f\u2060"
_LOOKALIKES = str.maketrans("’‘ʼ`´−–—‐×", "'''''----x", INVISIBLE)
_MANY_MARKS = re.compile(r"((?:[^\w\s\x00-\x7f]|[\uff9e\uff9f]){30})")  # 30 accents in a row


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Normalise Unicode. Very long runs of accents are split, as sorting them is quadratic."""
    if len(text) <= limits.NAME_LENGTH:
        return unicodedata.normalize(form, text)
    return "".join([unicodedata.normalize(form, piece) for piece in _MANY_MARKS.split(text)])


def plain(text: str) -> str:
    """Remove differences of character width, case, spacing, and style of quote or dash."""
    if not text.isascii():
        text = normalized("NFKC", text.translate(_LOOKALIKES))
    return " ".join(text.casefold().split())
