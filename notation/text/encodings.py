"""Decode a file's bytes into text, whichever program saved it."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

import chardet
import webencodings

from schemas.problems import Refusal, fault, sample

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# As in browsers, each of these names means a superset of the encoding.
_SUPERSETS = {
    **dict.fromkeys(("iso8859-1", "ascii"), "cp1252"),
    **dict.fromkeys(("gb2312", "gbk"), "gb18030"),
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "big5": "big5hkscs",
}
# A browser's Big5 has both Hong Kong's additions and Microsoft's, but no single Python codec does.
_CODECS_TO_TRY = {"big5hkscs": ("big5hkscs", "cp950", "big5")}
_NOT_CHARSETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "utf-7"}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_WORD = re.compile(r"[^\s,;:\"]+")
_FENCED = re.compile(r"\s*(```\w*)[ \t]*[\r\n]")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# The older encodings that spreadsheets and editors save in. Given all that it knows, chardet takes
# a short Western sheet for a rare encoding.
LEGACY = (
    *("cp1252", "mac-roman", "cp850", "cp1250", "cp1254", "cp1257", "cp1251", "cp1253"),
    *("cp1255", "cp1256", "cp932", "euc_jp", "big5hkscs", "gb18030", "cp949"),
)


class Decoded(NamedTuple):
    text: str
    guessed_charset: str | None  # None if the encoding is declared, or is a form of Unicode


def charset(label: str) -> str:
    """Python's name for the encoding that a user named."""
    try:
        in_browsers = webencodings.lookup(label)
        if in_browsers and in_browsers.name not in ("replacement", "x-user-defined"):
            name = str(in_browsers.codec_info.name)
        else:
            name = codecs.lookup(label).name
        b"    ".decode(name, "ignore")  # raises for codecs that don't produce text
    except (LookupError, ValueError):
        name = "undefined"
    if name in _NOT_CHARSETS:
        raise Refusal("unsupported_format", fault("unknown_encoding", found=sample(label)))
    return _SUPERSETS.get(name, name)


def decode(content: bytes, declared: str | None) -> Decoded:
    """Decode by the declared charset, or else by chardet's guess. Raises `Refusal`."""
    if declared:  # as in a browser, a byte-order mark overrules a charset
        encoding = next((name for mark, name in _BOMS if content.startswith(mark)), declared)
    else:
        # Old tools pad a file with NULs, or end it with Ctrl-Z.
        guess = chardet.detect(
            content.rstrip(b"\0\x1a"),
            max_bytes=len(content) + 1,
            include_encodings=(*_UNICODE, *LEGACY),
            compat_names=False,
        )
        if guess["encoding"] is None:
            raise Refusal("unsupported_format", fault("not_text"))
        encoding = guess["encoding"]
    try:
        text = _decoded(content, encoding)
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise Refusal("bad_syntax", fault("wrong_encoding", encoding=encoding).on(line)) from None
    text = text.rstrip("\x00\x1a").lstrip("\ufeff")
    if len(_CONTROLS.findall(text[:1000])) > 5:
        raise Refusal("unsupported_format", fault("not_text"))
    return Decoded(_unfenced(text), None if declared or encoding in _UNICODE else encoding)


def previews(content: bytes, used: str) -> dict[str, str]:
    """The first words that aren't ASCII, as each older encoding reads them. `used` comes first."""
    if used.startswith("utf") or content.isascii():
        return {}
    by_preview: dict[str, str] = {}
    for encoding in (used, *LEGACY):
        with suppress(UnicodeError):
            words = _WORD.findall(_decoded(content, encoding)[:20_000])
            foreign = dict.fromkeys(word[:20] for word in words if not word.isascii())
            by_preview.setdefault(", ".join([*foreign][:5]), encoding)
    return {encoding: preview for preview, encoding in by_preview.items()}


def _decoded(content: bytes, encoding: str) -> str:
    for codec in _CODECS_TO_TRY.get(encoding, ()):
        with suppress(UnicodeDecodeError):
            return content.decode(codec)
    return content.decode(encoding)


def _unfenced(text: str) -> str:
    """Remove the code fence around text copied from a chat, keeping the line numbers."""
    fence = _FENCED.match(text)
    if fence and text.rstrip().endswith("```"):
        return text[: fence.start(1)] + text[fence.end(1) :].rstrip().removesuffix("```")
    return text
