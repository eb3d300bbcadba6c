"""The guess at a file's encoding that formats 1 to 3 used. It must never change.

The upgrade stores its result with each file, so that the file keeps the names that it had.
"""

import codecs
import re

WESTERN, JAPANESE, BIG5, GB = "cp1252", "cp932", "cp950", "gb18030"

_SAMPLE = 4_000  # bytes, starting just before the first non-ASCII byte
_FOREIGN_BYTE = re.compile(b"[\x80-\xff]")
_PAIR = re.compile(b"[\x80-\xff].")  # one character in a two-byte encoding
_FOREIGN_RUN = re.compile(r"([A-Za-z]?)([^\x00-\x7f]+)(?=([A-Za-z]?))")
_PRIVATE_USE = re.compile("[\x80\ue000-\uf8ff]")
_NARROW_KANA = re.compile("[｡-ﾟ]")
# Each national standard puts its punctuation and its common characters in the first byte ranges.
_COMMON = {
    JAPANESE: ("cp932", re.compile(b"[\x81-\x98].|[\xa1-\xdf]")),
    BIG5: ("cp950", re.compile(b"[\xa1-\xc5].|\xc6[\x40-\x7e]")),
    GB: ("gb2312", re.compile(b"[\xa1\xa3\xb0-\xd7].")),
}
# A wrong decoding doesn't produce these words by chance. They are not taken from the catalogues, as
# editing a translation must not change how a stored file is read.
_CHINESE_WORDS = re.compile(
    "黑桃|[紅红][心桃點点]|方[塊块片]|梅花|[莊庄玩]家|[總总合][計计]|[得總总]分"
)
_LETTER, _KANJI = "A-Za-zÀ-ÖØ-öø-ÿ", "\u4e00-\u9fff"
# Patterns that are rare in real text, but common in text decoded with the wrong encoding.
_GARBLED_CHINESE = re.compile(f"[a-z][{_KANJI}]|[{_KANJI}][a-z]|[A-Z][{_KANJI}][A-Z]")
_GARBLED = {
    WESTERN: re.compile(
        r"(?<![A-Za-z¡-ÿ])[¡-ÿ]{2,}+(?![A-Za-z])"  # accents with no plain letter beside them
        rf"|[¢-ª¬-¯±-³µ¶¸-º¼-¾][{_LETTER}]|[¡-ÿ][@\[-^`{{}}~]"  # a symbol inside a word
        r"|[^\x00-\x7f]{4,}"
    ),
    JAPANESE: re.compile(
        f"[｡-ﾟ][{_KANJI}][｡-ﾟ]|(?<![ｦ-ﾟ])[｡､｣ｦｯｰﾝ]"  # kana in impossible sequences
        "|(?<![ｳｶ-ﾄﾊ-ﾎ])ﾞ|(?<![ﾊ-ﾎ])ﾟ|(?<![ｷｼﾁﾆﾋﾐﾘﾃﾌﾞﾟ])[ｬｭｮ]|(?<![ｲｳｸｼﾁ-ﾄﾌﾞ])[ｧ-ｫ]"
        "|ｯ(?![ｦ-ﾝ])|｡[ｦ-ﾝ]"
    ),
    BIG5: _GARBLED_CHINESE,
    GB: _GARBLED_CHINESE,
}


def try_decode(content: bytes, encoding: str) -> str | None:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        return None


def charset_of(content: bytes) -> str | None:
    """None for a form of Unicode, which needs no guess."""
    head = content[:400]
    is_utf16 = max(head[::2].count(0), head[1::2].count(0)) > len(head) // 4
    has_mark = content.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return (
        None
        if has_mark or is_utf16 or try_decode(content, "utf-8") is not None
        else _guess(content)
    )


def _guess(content: bytes) -> str:
    """A Chinese encoding wins only if it fits better, so that stored files keep their reading."""
    usual = _western_or_japanese(content)
    first = _FOREIGN_BYTE.search(content)
    sample = content[max(first.start() - 1, 0) if first else 0 :][:_SAMPLE]
    characters = len({*_PAIR.findall(sample)})
    if characters < 2:  # too little to go by: "ｶﾀ" is also 黃 in Big5
        return usual
    fits = try_decode(content, usual) is not None
    # Common Chinese characters decode in Shift-JIS as half-width kana.
    if fits and usual == JAPANESE and not _NARROW_KANA.search(sample.decode(usual, "ignore")):
        return usual
    oddness_of = {usual: _oddness(sample, usual)} if fits else {}
    for encoding in (GB, BIG5):
        if try_decode(content, encoding) is None:
            continue
        if _CHINESE_WORDS.search(sample.decode(encoding, "ignore")):
            return encoding
        if (oddness := _oddness(sample, encoding)) <= characters:
            oddness_of[encoding] = oddness
    return min(oddness_of, key=oddness_of.__getitem__, default=usual)


def _western_or_japanese(content: bytes) -> str:
    if try_decode(content, WESTERN) is None:
        return JAPANESE
    japanese = try_decode(content, JAPANESE)
    return JAPANESE if japanese and _looks_japanese(japanese) else WESTERN


def _looks_japanese(text: str) -> bool:
    """Western accents decoded as Shift-JIS become lone wide characters inside Latin words."""
    votes = 0
    for before, run, after in _FOREIGN_RUN.findall(text[:20_000]):
        wide = sum(not "\uff61" <= character <= "\uff9f" for character in run)
        alone = not before and not after
        votes += 1 if wide > 1 or (alone and (wide or len(run) > 1)) else -1
    return votes > 0 and not _PRIVATE_USE.search(text)


def _oddness(sample: bytes, encoding: str) -> int:
    """Score how garbled the decoded sample looks, by its odd patterns and rare characters."""
    text = sample.decode(encoding, "ignore")
    score = 3 * len({*_GARBLED[encoding].findall(text)} | {*_PRIVATE_USE.findall(text)})
    if encoding == WESTERN:
        return score
    foreign = [character for character in {*text} if not character.isascii()]
    rare = [character for character in foreign if not _is_common(character, encoding)]
    return score + sum(1 if _is_common(character, BIG5) else 2 for character in rare)


def _is_common(character: str, encoding: str) -> bool:
    standard, everyday = _COMMON[encoding]
    return bool(everyday.fullmatch(character.encode(standard, "ignore")))
