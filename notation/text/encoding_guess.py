"""Tell which older encoding a file is in.

A sheet may have only four foreign words, all of them names. That is too little for chardet and
charset-normalizer, which misread many more such files, Windows-1252 and Shift-JIS ones included.
"""

import re

WESTERN, JAPANESE, BIG5, GB = "cp1252", "cp932", "cp950", "gb18030"

_SAMPLE = 4_000  # bytes, from just before the first that isn't ASCII
_FOREIGN_BYTE = re.compile(b"[\x80-\xff]")
_PAIR = re.compile(b"[\x80-\xff].")
_FOREIGN_RUN = re.compile(r"([A-Za-z]?)([^\x00-\x7f]+)(?=([A-Za-z]?))")
_PRIVATE_USE = re.compile("[\x80\ue000-\uf8ff]")
_NARROW_KANA = re.compile("[｡-ﾟ]")
# Each national standard has its signs and its everyday characters first.
_EVERYDAY = {
    JAPANESE: ("cp932", re.compile(b"[\x81-\x98].|[\xa1-\xdf]")),
    BIG5: ("cp950", re.compile(b"[\xa1-\xc5].|\xc6[\x40-\x7e]")),
    GB: ("gb2312", re.compile(b"[\xa1\xa3\xb0-\xd7].")),
}
# These don't come of misreading. They aren't the catalogues', which mustn't change a stored file.
_CHINESE_WORDS = re.compile(
    "黑桃|[紅红][心桃點点]|方[塊块片]|梅花|[莊庄玩]家|[總总合][計计]|[得總总]分"
)
_LETTER, _KANJI = "A-Za-zÀ-ÖØ-öø-ÿ", "\u4e00-\u9fff"
# What a text seldom has, unless it is misread.
_IN_CHINESE = re.compile(f"[a-z][{_KANJI}]|[{_KANJI}][a-z]|[A-Z][{_KANJI}][A-Z]")
_SELDOM = {
    WESTERN: re.compile(
        r"(?<![A-Za-z¡-ÿ])[¡-ÿ]{2,}+(?![A-Za-z])"  # accents with no plain letter beside them
        rf"|[¢-ª¬-¯±-³µ¶¸-º¼-¾][{_LETTER}]|[¡-ÿ][@\[-^`{{}}~]"  # a sign inside a word
        r"|[^\x00-\x7f]{4,}"
    ),
    JAPANESE: re.compile(
        f"[｡-ﾟ][{_KANJI}][｡-ﾟ]|(?<![ｦ-ﾟ])[｡､｣ｦｯｰﾝ]"  # kana that can't follow what they do
        "|(?<![ｳｶ-ﾄﾊ-ﾎ])ﾞ|(?<![ﾊ-ﾎ])ﾟ|(?<![ｷｼﾁﾆﾋﾐﾘﾃﾌﾞﾟ])[ｬｭｮ]|(?<![ｲｳｸｼﾁ-ﾄﾌﾞ])[ｧ-ｫ]"
        "|ｯ(?![ｦ-ﾝ])|｡[ｦ-ﾝ]"
    ),
    BIG5: _IN_CHINESE,
    GB: _IN_CHINESE,
}


def read(content: bytes, encoding: str) -> str | None:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        return None


def guess(content: bytes) -> str:
    """Chinese must fit better than the others, so that a stored file keeps its reading."""
    usual = _western_or_japanese(content)
    first = _FOREIGN_BYTE.search(content)
    sample = content[max(first.start() - 1, 0) if first else 0 :][:_SAMPLE]
    characters = len({*_PAIR.findall(sample)})
    if characters < 2:  # too little to go by: "ｶﾀ" is also 黃 in Big5
        return usual
    fits = read(content, usual) is not None
    # Everyday Chinese comes out of Shift-JIS as half-width kana.
    if fits and usual == JAPANESE and not _NARROW_KANA.search(sample.decode(usual, "ignore")):
        return usual
    odd = {usual: _oddness(sample, usual)} if fits else {}
    for one in (GB, BIG5):
        if read(content, one) is None:
            continue
        if _CHINESE_WORDS.search(sample.decode(one, "ignore")):
            return one
        if (oddness := _oddness(sample, one)) <= characters:
            odd[one] = oddness
    return min(odd, key=odd.__getitem__, default=usual)


def _western_or_japanese(content: bytes) -> str:
    if read(content, WESTERN) is None:
        return JAPANESE
    japanese = read(content, JAPANESE)
    return JAPANESE if japanese and _looks_japanese(japanese) else WESTERN


def _looks_japanese(text: str) -> bool:
    """Western accents misread as Shift-JIS make lone characters inside Latin words."""
    votes = 0
    for before, run, after in _FOREIGN_RUN.findall(text[:20_000]):
        wide = sum(not "\uff61" <= character <= "\uff9f" for character in run)
        alone = not before and not after
        votes += 1 if wide > 1 or (alone and (wide or len(run) > 1)) else -1
    return votes > 0 and not _PRIVATE_USE.search(text)


def _oddness(sample: bytes, encoding: str) -> int:
    """3 for each sign of misreading, and 2 for each rare character, or 1 if Taiwan uses it."""
    text = sample.decode(encoding, "ignore")
    odd = 3 * len({*_SELDOM[encoding].findall(text)} | {*_PRIVATE_USE.findall(text)})
    if encoding == WESTERN:
        return odd
    foreign = [one for one in {*text} if not one.isascii()]
    rare = [one for one in foreign if not _is_everyday(one, encoding)]
    return odd + sum(1 if _is_everyday(one, BIG5) else 2 for one in rare)


def _is_everyday(character: str, encoding: str) -> bool:
    standard, everyday = _EVERYDAY[encoding]
    return bool(everyday.fullmatch(character.encode(standard, "ignore")))
