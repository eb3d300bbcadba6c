"""The fonts that a sheet embeds, so that it prints the same everywhere."""

from pathlib import Path

import fontpkg
import noto_cjk_sans_otc
from fontTools.unicodedata import script
from fpdf import FPDF

MAIN = "Noto Sans"
_BY_SCRIPT = {"Deva": "Noto Sans Devanagari", "Arab": "Noto Sans Arabic"}
_CJK = "Noto Sans CJK"  # it also has the suits
_CJK_FACES = {"ja": 0, "ko": 1, "zh-CN": 2, "zh-TW": 3}  # they draw some characters differently


def use_fonts(pdf: FPDF, text: str, language_tag: str) -> None:
    """Add only the fonts that this text needs, as the larger ones are slow to load."""
    pdf.add_font(MAIN, fname=fontpkg.path(MAIN))
    pdf.set_font(MAIN)
    missing = {letter for letter in text if ord(letter) not in pdf.current_font.cmap}  # type: ignore[union-attr]
    families = sorted({_BY_SCRIPT.get(script(letter), _CJK) for letter in missing})
    for family in families:
        if family == _CJK:
            face = _CJK_FACES.get(language_tag, 0)
            path = Path(str(noto_cjk_sans_otc.FONT_PATH))
            pdf.add_font(family, fname=path, collection_font_number=face)
        else:
            pdf.add_font(family, fname=fontpkg.path(family))
    pdf.set_fallback_fonts(families)
    pdf.set_text_shaping(bool({*families} - {_CJK}))
