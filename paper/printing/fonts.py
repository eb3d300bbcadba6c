"""The fonts that a sheet embeds, so that it prints the same everywhere."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

import fontpkg
import noto_cjk_sans_otc
from fontTools.ttLib import TTFont
from fpdf import FPDF

_MAIN, _CJK = "Noto Sans", "Noto Sans CJK"  # the second also has the suits
_FAMILIES = (_MAIN, "Noto Sans Devanagari", "Noto Sans Arabic", _CJK)
_CJK_FACES = {"ja": 0, "ko": 1, "zh-CN": 2, "zh-TW": 3}  # they draw some characters differently


def _path(family: str) -> Path:
    return Path(str(noto_cjk_sans_otc.FONT_PATH if family == _CJK else fontpkg.path(family)))


@cache
def _characters(family: str) -> Collection[int]:
    with TTFont(_path(family), fontNumber=0, lazy=True) as font:
        return set(font.getBestCmap())


def _family_for(character: str) -> str | None:
    return next((family for family in _FAMILIES if ord(character) in _characters(family)), None)


def printable(text: str) -> str:
    """The text without the characters that no font has."""
    return "".join(character for character in text if character == "\n" or _family_for(character))


def use_fonts(pdf: FPDF, text: str, language_tag: str) -> None:
    """Add only the fonts that this text needs, as the larger ones are slow to load."""
    needed = {_family_for(character) for character in set(text) - {"\n"}}
    others = [family for family in _FAMILIES[1:] if family in needed]
    for family in (_MAIN, *others):
        face = _CJK_FACES.get(language_tag, 0) if family == _CJK else 0
        pdf.add_font(family, fname=_path(family), collection_font_number=face)
    pdf.set_font(_MAIN)
    pdf.set_fallback_fonts(others)
    pdf.set_text_shaping(bool({*others} - {_CJK}))
