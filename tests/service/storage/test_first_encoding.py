"""A file that was stored before format 4 keeps the encoding that was guessed for it then."""

import pytest

from service.storage.migrations import first_encoding

SHEET = "Hand,Dealer,{}\n1,,100,80,60\nTotal,,20,0,-20\n"
LOG = "Game: Chinese Ten\nPlayers: {}\n\nHand 1\n"
TRADITIONAL = (
    "小美,阿諾,大平",
    "陳怡君,林志豪,黃淑芬",
    "許功蓋,Anna,Ben",
    "陳,林,黃",
    "老王,小李,阿珠",
)
SIMPLIFIED = ("小美,阿诺,大平", "王伟,李娜,张静", "刘婷婷,Anna,Ben", "王,李,张", "老王,小李,阿珠")
WESTERN = (
    *("Jürgen,Björn,Käthe", "JOSÉ|ZOË|RENÉ|", "Þórður,Friðþór,Ægir", "Conceição,João,Åsa"),
    *("O´Neil,O’Hara,Çelik", "Anna,Ben,20°C 68°F", "Väinö,Päivi,Määttä", "„Änne“,«Émile»,¿Íñigo?"),
)
JAPANESE = ("田中,鈴木,佐藤", "林,森,原", "さくら,ユウ,髙橋", "山田,ﾀﾛｳ,ﾊﾅｺ")
# The second and third are also everyday characters in GB.
NARROW_KANA = ("ﾀﾛｳ,ﾊﾅｺ,ｼﾞﾛｳ", "ﾕﾅ,ﾏｷ,ﾐｷ", "ﾀｶﾊｼ,ﾏﾂﾓﾄ,ﾅｶﾑﾗ", "ｷｮｳｺ,ｲｯｾｲ,ﾙｰｼｰ")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *(("big5", names) for names in TRADITIONAL),
        *(("gbk", names) for names in (*SIMPLIFIED, *TRADITIONAL[:2])),
        ("gb18030", "刘䶮,王伟,李娜"),
        *(("cp1252", names) for names in WESTERN),
        *(("cp932", names) for names in (*JAPANESE, *NARROW_KANA)),
    ],
)
def test_names_alone_tell_the_encoding(encoding, names):
    for text in (SHEET.format(names), LOG.format(names)):
        assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("big5", "局,莊家,小美,阿諾,大平\n1,大平,100,80,60\n總計,,-15,10,5\n"),
        ("gbk", "局,庄家,张,夏,苏\n1,苏,100,80,60\n"),  # also valid as half-width kana
        *((encoding, LOG.format("A,B") + "黑桃A 梅花3") for encoding in ("big5", "gbk")),
        ("cp932", LOG.format("A,B") + "スペードのA ﾊｰﾄ3"),
    ],
)
def test_headings_and_cards_tell_the_encoding(encoding, text):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["big5", "gbk"])
def test_chinese_is_found_late_in_a_long_file(encoding):
    text = "# nothing\n" * 3000 + LOG.format("小美,阿諾,大平") * 3000
    assert decoded(text.encode(encoding)) == text


def decoded(content):
    return content.decode(first_encoding.charset_of(content))
