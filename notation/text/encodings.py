"""Decode a file's bytes into text, whichever program saved it."""

import codecs
import re

import webencodings

from notation.text import encoding_guess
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
_FENCED = re.compile(r"\s*(```\w*)[ \t]*[\r\n]")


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


def decode(content: bytes, declared: str | None) -> str:
    """Decode by the byte-order mark, or else by the declared charset, or else by a guess."""
    encoding = next((name for mark, name in _BOMS if content.startswith(mark)), declared)
    encoding = encoding or _guess(content)
    try:
        text = _decoded(content, encoding)
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise Refusal("bad_syntax", fault("wrong_encoding", encoding=encoding).on(line)) from None
    # Old tools pad a file with NULs, or end it with Ctrl-Z.
    text = text.rstrip("\x00\x1a").lstrip("\ufeff")
    if len(_CONTROLS.findall(text[:1000])) > 5:
        raise Refusal("unsupported_format", fault("not_text"))
    return _unfenced(text)


def _decoded(content: bytes, encoding: str) -> str:
    for codec in _CODECS_TO_TRY.get(encoding, ()):
        if (text := encoding_guess.try_decode(content, codec)) is not None:
            return text
    return content.decode(encoding)


def _guess(content: bytes) -> str:
    head = content[:400]
    if head[1::2].count(0) > len(head) // 4:  # in UTF-16, every other byte of ASCII text is 0
        return "utf-16-le"
    if head[::2].count(0) > len(head) // 4:
        return "utf-16-be"
    if encoding_guess.try_decode(content, "utf-8") is not None:
        return "utf-8"
    has_controls = _CONTROLS.search(head.decode("latin-1"))
    if has_controls and encoding_guess.try_decode(content, encoding_guess.WESTERN) is None:
        return "latin-1"
    return encoding_guess.guess(content)


def _unfenced(text: str) -> str:
    """Remove the code fence around text copied from a chat, keeping the line numbers."""
    fence = _FENCED.match(text)
    if fence and text.rstrip().endswith("```"):
        return text[: fence.start(1)] + text[fence.end(1) :].rstrip().removesuffix("```")
    return text
