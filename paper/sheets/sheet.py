"""What defines a printed sheet, and how its QR code holds that.

Sheets that clubs have printed must stay readable. So a change to the code's content, or one that
moves a box, needs a new `_PREFIX`, with the old layout kept for the old one.
"""

import base64
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

import orjson

from schemas import limits
from schemas.paper import PAPERS
from schemas.problems import Refusal, fault

CODE_SIDES = (108, 136, 170)  # in points; a longer code is printed larger
_CHARACTERS_BY_SIDE = (260, 520, limits.SHEET_CODE_CHARACTERS)
_PREFIX = "CARDREF1:"
_MAX_JSON_BYTES = 1 << 14
# The compressor starts from these words, which makes a usual code a third shorter.
_DICTIONARY = (
    b'two-ten-jackchinese-tenkakeya-toranpuetorikaali-teeri"ids":{"start":{"totals":"target":'
    b'"hands":"date":"20[{"game":"pik-dame","meta":{"event":"","round":1,"table":1},'
    b'"players":["","options":{"hands_each":8}},"Letter",null,"A4",8,"202",108,1]'
)


class Sheet(NamedTuple):
    record: Mapping[str, Any]  # a JSON record, without its empty list of hands
    paper: str
    rows: int  # how many hands it has room for
    match: str | None = None  # its match's name in a league
    code_side: int = CODE_SIDES[0]

    def code(self, page: int = 1) -> str:
        """The text of a page's QR code. Base32 uses only what a QR code stores most densely."""
        packer = zlib.compressobj(9, wbits=-15, zdict=_DICTIONARY)
        packed = packer.compress(orjson.dumps([*self, page])) + packer.flush()
        return _PREFIX + base64.b32encode(packed).decode().rstrip("=")

    def with_room_for_code(self) -> "Sheet":
        """Raises `Refusal` if no QR code that a photo can show would hold this sheet."""
        if len(orjson.dumps([*self, limits.SHEET_HANDS])) <= _MAX_JSON_BYTES:
            length = len(self.code())
            for side, most in zip(CODE_SIDES, _CHARACTERS_BY_SIDE, strict=True):
                if length <= most:
                    return self._replace(code_side=side)
        raise Refusal("too_large", fault("sheet_code_too_long"))


def is_ours(code: str) -> bool:
    return code.startswith(_PREFIX)


def from_code(code: str) -> tuple[Sheet, int]:
    """Return the sheet and the page's number. Raises `Refusal`."""
    text = code.removeprefix(_PREFIX)
    try:
        packed = base64.b32decode(text + "=" * (-len(text) % 8))
        unpacker = zlib.decompressobj(-15, zdict=_DICTIONARY)
        content = orjson.loads(unpacker.decompress(packed, _MAX_JSON_BYTES))
    except (ValueError, zlib.error):
        content = None
    match content:
        case [dict(record), str(paper), int(rows), str() | None as name, int(side), int(page)]:
            is_printable = paper in PAPERS and side in CODE_SIDES and is_ours(code)
            if is_printable and 1 <= page <= rows <= limits.SHEET_HANDS:
                return Sheet(record, paper, rows, name, side), page
    raise not_ours()


def not_ours() -> Refusal:
    return Refusal("invalid_request", fault("photo_not_a_sheet"))
