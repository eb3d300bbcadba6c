"""Cards, suits, games and answers in words, in every language."""

import re
import sys

import pytest

from languages import card_names, catalogues
from notation.repairing import respelling
from referee.cards import CODES, SUIT_LETTERS, UNKNOWN
from schemas import spelling
from schemas.problems import Unreadable
from schemas.record import values
from tests import costly_inputs
from tests.helpers import EXAMPLES, check
from tests.servers import clean_environment, run


def moves(text):
    return " ".join(
        "x".join(CODES[card] for card in (move.card, *move.takes))
        + (f"={move.declared}" if move.declared else "")
        for move in values.moves(text)
    )


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Pik Dame Pik-Dame Pikdame Pik D PIK DAME", "QS QS QS QS QS"),
        ("Karo König, Karo Koenig; Herz 10 Herz Zehn", "KD KD 10H 10H"),
        ("Pik As Pik Ass Karo As Kreuz  Sieben Kreuz Bube", "AS AS AD 7C JC"),
        ("Karo D D7 Karo 7 AS ? Pik AS", "QD 7D 7D AS ? AS"),
        ("スペードのA、スペードA　ハートのクイーン クローバーの１３ ｽﾍﾟｰﾄﾞのｴｰｽ", "AS AS QH KC AS"),
        ("黑桃A，紅心１０ 红桃K 方片 3 草花Ｊ", "AS 10H KH 3D JC"),
        ("queen of spades six of clubs 10 of Hearts", "QS 6C 10H"),
        ("Herz 7 x Pik 3 Karo 2 Herz 9xKreuz Ass 5HxPik 5", "7Hx3S 2D 9HxAC 5Hx5S"),
        ("紅心7吃黑桃3 方塊4 吃 6C 5H吃5S Herz 8 nimmt Pik 2", "7Hx3S 4Dx6C 5Hx5S 8Hx2S"),
        ("six of clubs x four of hearts", "6Cx4H"),
        ("Pik As=Trumpf Pik As = Pik Pik 7", "AS=trump AS=spade 7S"),
        ("スペードのA＝切り札 AS=黑桃 AS=spades", "AS=trump AS=spade AS=spade"),
    ],
)
def test_cards_by_name(text, codes):
    assert moves(text) == codes


@pytest.mark.parametrize(
    "text", ["Karo AS", "Karo, 10", "Karo", "Karo 150", "Karo 11", "Herz 1 0", "AS=Pik 7", "梅花"]
)
def test_ambiguous_words_are_not_read_as_a_card(text):
    with pytest.raises(Unreadable):
        values.moves(text)


def test_every_name_in_the_catalogues_is_read_as_its_card_and_is_no_code():
    for card in range(UNKNOWN):
        names = [name.text for name in card_names.names(card)]
        assert {spelling.move(word).card for word in spelling.words(" ".join(names))} == {card}
        assert not spelling.CARDS.keys() & map(spelling.plain, names)


@pytest.mark.parametrize(
    "text",
    [
        "erstes Pik As und zweite Herz Dame",
        "1. Pik As 2. QH",
        "１枚目のスペードのAと2枚目 ハートのQ",
        "第一張黑桃A、第二张 红心Q",
    ],
)
def test_called_cards_in_each_language(text):
    assert [*map(spelling.call, spelling.calls(text))] == [
        *map(spelling.call, ["1st AS", "2nd QH"])
    ]


def test_suits_games_and_answers():
    suits = [SUIT_LETTERS[spelling.suit(word)] for word in ("PIK", "红桃", "ﾀﾞｲﾔ", "クローバー")]
    assert suits == [*"SHDC"]
    games = [spelling.game_name(name) for name in ("黑桃皇后", "チャイニーズテン", "绘取")]
    assert games == ["pik-dame", "chinese-ten", "etori"]
    assert [*map(spelling.flag, ["Ja", "はい", "是", "nein", "否"])] == [True] * 3 + [False] * 2
    assert [*map(spelling.bid, ["passt", "ﾊﾟｽ", "不叫"])] == [None] * 3
    assert not spelling.YES & spelling.NO


@pytest.mark.parametrize(
    ("text", "old", "new", "respelt"),
    [
        ("Pik Dame", "QS", "KH", "Herz König"),
        ("Pik Dame", "QS", "7S", "Pik 7"),
        ("Pik 7", "7S", "JC", "Kreuz Bube"),
        ("Kreuz-Sieben", "7C", "8C", "Kreuz-Acht"),
        ("Pik Dame Karo As", "QS", "AS", "Pik As Karo As"),
        ("Pikdame", "QS", "JH", "Herzbube"),
        ("karo d", "QD", "JD", "karo b"),
        ("Pik As=Trumpf", "AS", "KS", "Pik König=Trumpf"),
        ("Herz 7xPik 3", "3S", "3D", "Herz 7xKaro 3"),
        ("スペードのＡ", "AS", "10H", "ハートの１０"),
        ("ハートのクイーン", "QH", "KH", "ハートのキング"),
        ("ﾊｰﾄ7", "7H", "7S", "ｽﾍﾟｰﾄﾞ7"),
        ("红心7吃黑桃3", "3S", "3D", "红心7吃方块3"),
        ("7H吃3S", "3S", "3D", "7H吃3D"),
        ("Pik 7 x 3h", "3H", "3D", "Pik 7 x 3d"),
        ("six of clubs", "6C", "7H", "seven of hearts"),
    ],
)
def test_a_repair_replaces_the_whole_name_in_its_style(text, old, new, respelt):
    around = respelling.cards_in(text)
    assert respelling.replace_card(text, spelling.card(old), spelling.card(new), around) == respelt


def outcome(text):
    verdict = check(text)
    return verdict["totals"], [finding["message"] for finding in verdict["findings"]]


@pytest.mark.parametrize("tag", catalogues.tags())
@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_an_example_with_its_cards_and_players_called_after_suits(path, tag):
    text = path.read_text(encoding="utf-8")
    for old, new in {"Anna": "Karo", "Ben": "Herz", "Cleo": "梅花"}.items():
        text = re.sub(rf"\b{old}\b", new, text)
    assert outcome(costly_inputs.with_named_cards(text, tag)) == outcome(text)


def test_a_club_adds_a_language_with_a_catalogue_alone(tmp_path):
    entries = {
        ("suit", "spades"): "pique",
        ("suit", "hearts"): "cœur | Karo",
        ("rank", "queen"): "dame",
        ("rank", "ten"): "dix",
        ("card", "{rank} of {suit}"): "{rank} de {suit} | {suit} {rank}",
    }
    (tmp_path / "fr").mkdir()
    (tmp_path / "fr/cards.po").write_text(
        "".join(f'msgctxt "{a}"\nmsgid "{b}"\nmsgstr "{c}"\n\n' for (a, b), c in entries.items()),
        encoding="utf-8",
    )
    script = """from schemas import spelling
print([*map(spelling.card_or_none, spelling.words("Dame de pique dix de c\\u0153ur Karo 7"))])"""
    environment = clean_environment(CARDREF_CATALOGUES=str(tmp_path))
    printed = run(sys.executable, "-c", script, env=environment).stdout
    # "Karo 7" could be a diamond in German or a heart in this catalogue, so it is no card.
    assert printed.strip() == str([spelling.card("QS"), spelling.card("10H"), None, None])
