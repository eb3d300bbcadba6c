"""Logs and sheets in other languages say what they would in English."""

import random

import pytest

from languages import keywords, terms
from languages.choosing import language
from languages.keywords import label_of
from languages.vocabulary import SYNONYMS
from notation import uploads
from notation.blanks import blanks
from notation.defaults import NO_DEFAULTS, Defaults
from notation.logs import writer
from notation.sheets import grids
from notation.statements import translations
from notation.statements.keywords import KEYWORDS
from referee.games import GAMES, played_in
from schemas.record import loading
from schemas.spelling import plain
from service.usecases import reading
from service.usecases.game_descriptions import blanks_for
from service.usecases.repairing import Repairer
from tests import croupier, score_sheets
from tests.helpers import (
    EXAMPLES,
    answered,
    by_first_choices,
    cells_and_params,
    check,
    errors,
    matches,
    refused,
    upload,
    without_locations,
    workbook,
)
from tests.samples import TAGS
from tests.sweeps import sweep

GERMAN = """Spiel;Pik Dame
Runde;Geber;Ilse;Jonas;Karo;Lutz;Bemerkung
1;Lutz;20;31;-12;28;
2;Ilse;-9;40;25;11;knapp
Summe;;11;71;13;39;
"""
HANDS = "Game,Pik Dame\nHand,Dealer,A,B,C,D\n1,D,20,31,-12,28\n2,A,-9,40,25,11\n"
LOG = "Game: Pik Dame\nPlayers: A, B, C, D\nHand 1\nDealer: D\n"


def record_of(content):
    return reading.read(upload(content), answered(content))[0]


def test_every_keyword_has_a_translation_and_no_word_has_two_meanings():
    known = {term.english for term in keywords.WORDS}
    assert {*map(label_of, KEYWORDS)} - known == {"Adjustments"}
    twins = {"Player": "Players", "Totals": "Total"}
    for term in keywords.WORDS:
        for word in terms.translations(term):
            meaning = translations.word(word) or label_of(SYNONYMS.get(word.lower(), word))
            assert twins.get(meaning, meaning) == twins.get(term.english, term.english), word


@pytest.mark.parametrize(
    ("text", "game", "totals"),
    [
        (GERMAN, None, {"Ilse": 11, "Jonas": 71, "Karo": 13, "Lutz": 39}),
        (
            "回戦,親,葵,晴,美緒,空\n１,空,６,３,４,３\n２,葵,２,６,３,５\n合計,,１,１,１,１\n",
            "etori",
            {"葵": 1, "晴": 1, "美緒": 1, "空": 1},
        ),
        (
            "游戏，捡红点\n局，庄家，小美，阿诺\n第一局，阿诺，１２５,８５\n"
            "第二局，小美，95，115\n总计，，10，-10",
            None,
            {"小美": 10, "阿诺": -10},
        ),
        (
            "局,莊家,小美,阿諾\n1,阿諾,125,85\n2，小美，95，115\n",
            "chinese-ten",
            {"小美": 10, "阿諾": -10},
        ),
    ],
)
def test_a_secretarys_sheet_is_read_with_nothing_assumed(text, game, totals):
    verdict = check(text, game=game)
    assert (verdict["totals"], verdict["findings"]) == (totals, [])


@pytest.fixture(scope="module")
def matches_of_four_hands():
    """A match of each game, with the columns of its score sheet."""
    rng, chosen = random.Random(1), []
    for game, seats in dict(croupier.TABLES).items():
        candidates = (score_sheets.scored_match(game, seats, rng, 4) for _ in range(99))
        match = next(match for match in candidates if len(match.hands) == 4)
        chosen.append((match, score_sheets.columns(match, "points", rng, contract=True)))
    return chosen


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("layout", score_sheets.LAYOUTS)
def test_every_layout_reads_as_it_does_in_english(matches_of_four_hands, layout, tag):
    wording = language(tag)
    for match, columns in matches_of_four_hands:
        rows = [["Game", match.game], ["Date", "2026-03-06", "Table", 2]]
        rows += score_sheets.LAYOUTS[layout](columns, match.players)
        translated = [[wording.keyword(str(cell)) for cell in row] for row in rows]
        assert translated != rows
        assert without_locations(by_first_choices(grids.to_csv(translated))) == without_locations(
            by_first_choices(grids.to_csv(rows))
        ), translated


@pytest.mark.parametrize(
    ("translated", "english"),
    [
        (
            "Skatabend im Mai\nSpiel;Pik Dame;;Datum;6.3.2026\nRunde;3\nHausregeln;Runden 2\n"
            "Werte;Punkte\nSpieler;A;B;C;D;E\nRunde;Geber;A;B;C;D;E;Summe\n"
            "Übertrag;;1;2;3;4;5\nRunde 1;E;20;31;-12;28;Pause;67\n2;A;vergeben\n"
            "2. Runde;A;aus;40;25;11;-9;67\nKorrektur;;;-10\nPlatz;;3;1;4;2;5\nSchreiber;Ilse",
            "Skatabend im Mai\nGame;Pik Dame;;Date;6.3.2026\nRound;3\nOptions;hands 2\n"
            "Figures;scores\nPlayers;A;B;C;D;E\nHand;Dealer;A;B;C;D;E;Total\n"
            "Start;;1;2;3;4;5\n1;E;20;31;-12;28;out;67\n2;A;misdeal\n"
            "2;A;out;40;25;11;-9;67\nAdjustment;;;-10\nRank;;3;1;4;2;5\nScorer;Ilse",
        ),
        (
            "Spiel;Pik Dame\nRunde;Spiel;A;B;C;D\n1;1;20;31;-12;28\n1;2;-9;40;25;11",
            "Game;Pik Dame\nRound;Game;A;B;C;D\n1;1;20;31;-12;28\n1;2;-9;40;25;11",
        ),
        (
            "ゲーム,pik-dame\n名前,1回戦,2回戦,合計\n親,D,A\nA,20,-9,11\nB,31,40,71\nC,-12,25,13\nD,28,11,39",
            "Game,pik-dame\nName,1,2,Total\nDealer,D,A\nA,20,-9,11\nB,31,40,71\nC,-12,25,13\nD,28,11,39",
        ),
        (
            "Spiel;Kaali Teeri\nSpieler;A;B;C;D;E\nRunde;Geber;Spielmacher;Gebot;Partner;Erfüllt\n"
            "1;E;A;160;C & E;ja\n2;A;;passe\n2;B;D;180;keine;nein",
            "Game;Kaali Teeri\nPlayers;A;B;C;D;E\nHand;Dealer;Bidder;Bid;Partners;Made\n"
            "1;E;A;160;C & E;yes\n2;A;;pass\n2;B;D;180;none;no",
        ),
        (
            "ゲーム,絵取り\n回戦,トリック,親,打ち出し,切り札,A,B,C,D\n"
            "1,1,D,C,ハート,スペードの4,9S,KS,2S\n,2,,,,5H,JH,3H,QH",
            "Game,Etori\nHand,Trick,Dealer,Leader,Trump,A,B,C,D\n"
            "1,1,D,C,H,4S,9S,KS,2S\n,2,,,,5H,JH,3H,QH",
        ),
        (
            "遊戲,撿紅點\n局,甲,乙,丙\n一,20,0,-20\n二,-10,40,-30\n三,5,5,-10\n輸贏,15,45,-60",
            "Game,Chinese Ten\nHand,甲,乙,丙\n1,20,0,-20\n2,-10,40,-30\n3,5,5,-10\nTotal,15,45,-60",
        ),
        (
            "ゲーム,ツーテンジャック\n,一,葵\n一,10点,▲5\n二,ー6,１１点\n三,5,ー",
            "Game,Two-Ten-Jack\nHand,一,葵\n1,10,-5\n2,-6,11\n3,5,-",
        ),
        (
            "ゲーム,ツーテンジャック\n名前,一,二\n一,10,-6\n二,-5,11",
            "Game,Two-Ten-Jack\nHand,一,二\n1,10,-5\n2,-6,11",
        ),
        (
            "遊戲,黑桃皇后\n局,墩,莊家,A,B,C,D\n一,一,D,7S,9S,KS,8S\n,二,,7H,JH,8H,QH",
            "Game,Pik Dame\nHand,Trick,Dealer,A,B,C,D\n1,1,D,7S,9S,KS,8S\n,2,,7H,JH,8H,QH",
        ),
        (
            "ゲーム,絵取り\n回戦,田中と鈴木,さとう・いとう\n1,10,6",
            "Game,Etori\nHand,田中 & 鈴木,さとう & いとう\n1,10,6",
        ),
        (
            "游戏,捡红点\n,甲,乙,丙,合计\n1,20,0,-20,0\n2,-10,40,-30,0",
            "Game,Chinese Ten\n,甲,乙,丙,Total\n1,20,0,-20,0\n2,-10,40,-30,0",
        ),
        *(
            (
                f"Spiel;Pik Dame\nRunde;A;B;C;D\n1;20;31;-12;28\n2;-9;40;25;11\n"
                f"{label};11;71;13;39\nSchnitt;5,5;35,5;6,5;19,5",
                "Game;Pik Dame\nHand;A;B;C;D\n1;20;31;-12;28\n2;-9;40;25;11\nTotal;11;71;13;39",
            )
            for label in ("Ergebnis", "Punkte", "Am Ende")
        ),
        (
            "ゲーム：ツーテンジャック\nプレイヤー：葵、晴\n一回戦\n点数：葵10点、晴▲5点。\n"
            "二回戦\n1. クラブの10、クラブの3。",
            "Game: Two-Ten-Jack\nPlayers: 葵, 晴\nHand 1\nPoints: 葵 10, 晴 -5\nHand 2\n1. 10C 3C",
        ),
        (
            "Spiel: Pik Dame\nSpieler: A, B, C und D\n1. Runde\nVergeben\nRunde 1:\nGeber: D\n"
            "1. Stich: Pik Dame, Pik As, Herz 7, Pik 8\nStich 2: KS 9S 10S JS\n"
            "Erlassen: C, Stich 1, klebte\nRunde 2\nErsatz: E für B\nPunkte: A 1, E 2, C 3, D 61",
            "Game: Pik Dame\nPlayers: A, B, C, D\nHand 1\nMisdeal\nHand 1\nDealer: D\n"
            "1. QS AS 7H 8S\n2. KS 9S 10S JS\n"
            "Waived: C, trick 1, klebte\nHand 2\nSubstitute: E for B\nScores: A 1, E 2, C 3, D 61",
        ),
        (
            "ゲーム：ピック・ダーメ\nプレイヤー：葵、晴、美緒、空\n第１回戦\n親：空\n"
            "点数：葵２０、晴３１、美緒－１２、空２８\n"
            "調整：晴　－１０、遅刻\n第二回戦\n交代：晴の代わりに蓮\n"
            "１、スペードのQ、AS、7S、8S",
            "Game: Pik Dame\nPlayers: 葵, 晴, 美緒, 空\nHand 1\nDealer: 空\n"
            "Points: 葵 20, 晴 31, 美緒 -12, 空 28\nAdjustment: 晴 -10, 遅刻\nHand 2\n"
            "Substitute: 蓮 for 晴\n1. QS AS 7S 8S",
        ),
        (
            "遊戲：黑桃皇后\n玩家：甲，乙，丙，丁\n第十二局\n替補：戊代替乙\n"
            "莊家：丁\n第1墩：黑桃Q，黑桃A，黑桃7，黑桃8",
            "Game: Pik Dame\nPlayers: 甲, 乙, 丙, 丁\nHand 12\nSubstitute: 戊 for 乙\nDealer: 丁\n"
            "1. QS AS 7S 8S",
        ),
    ],
)
def test_a_translated_file_gives_the_same_record_as_the_english(translated, english):
    assert record_of(translated) == record_of(english)
    codes = [
        [finding["code"] for finding in by_first_choices(text)["findings"]]
        for text in (translated, english)
    ]
    assert codes[0] == codes[1]


def test_a_log_without_its_game_or_players_is_not_taken_for_a_sheet():
    text = "Runde 1\n1. Pik Dame, Pik As, Pik 7, Pik 8\n2. Herz 7, Herz 8, Herz 9, Herz 10\n"
    assert len(check(text, game="pik-dame", players="A, B, C, D")["hands"][0]["tricks"]) == 2


def test_a_log_whose_cards_are_misspelt_is_not_taken_for_a_sheet():
    text = "Spiel: Pik Dame\nSpieler: A, B, C, D\n1. Dame Pik, As Pik, 7 Pik, 8 Pik"
    assert {(error["code"], error["line"]) for error in refused(text).errors()} == {
        ("not_a_card", 3)
    }


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("回戦,A,B\n一,3,2\n二,4,1\n四,6,-1", [("out_of_sequence", "A5")]),
        (",A,B\n1回戦,10,△5\n2回戦,△6,11", [("not_a_number", "C3"), ("not_a_number", "B4")]),
        ("A,B\n10,-5\n15 each,-10 each\n3,2", [("not_a_number", "A4"), ("not_a_number", "B4")]),
    ],
)
def test_a_row_that_is_unclear_is_refused_at_its_cell(rows, expected):
    assert errors(f"ゲーム,ツーテンジャック\n{rows}") == expected


def test_a_total_below_roman_numerals_is_not_taken_for_a_hand():
    rows = "Round,A,B\nI,3,2\nII,4,1\nIII,6,-1\nAll told,13,2"
    assert check(rows, game="two-ten-jack")["totals"] == {"A": 13, "B": 2}


def test_matches_are_told_apart_and_a_summary_is_passed_over():
    header = ["Datum", "Tisch", "Runde", "A", "B", "C", "D"]
    rows = [["6.3.", table, hand, 20, 31, -12, 28] for table in (1, 2) for hand in (1, 2)]
    book = workbook([header, *rows], [["Spieler", "Gesamt"], ["A", 80], ["B", 124]])
    verdicts = matches(book, "pik-dame")
    assert [(verdict["meta"], verdict["totals"]["A"]) for verdict in verdicts] == [
        ({"date": "6.3.", "table": table}, 40) for table in "12"
    ]


def test_errors_and_notices_quote_the_files_own_words():
    assert errors(GERMAN.replace("Runde;", "Hausregeln hands 4\nRunde;")) == [
        ("keyword_run_together", "A2")
    ]
    assert errors(GERMAN.replace("2;Ilse", "2;Else")) == [("unknown_player", "B4")]
    with_difference = GERMAN.replace("Bemerkung", "Differenz").replace("knapp", "49")
    assert cells_and_params(check(with_difference), "column_ignored") == [
        ("G2", "Differenz", "heading")
    ]
    with pytest.raises(Exception, match="bad_syntax") as caught:
        check(LOG + "Bemerkng: spät")
    assert caught.value.errors()[0]["params"]["nearest"] == "Bemerkung"
    (question,) = refused(GERMAN.replace("Summe;;11", "Ergebnis;;12")).errors()
    assert question["params"]["found"] == "Ergebnis"


def test_an_error_gives_a_field_with_its_keyword():
    params = {"fields": ("points", "scores"), "scores": False}
    assert "Augen (points) und Punkte (scores)" in language("de").error("several_forms", params)
    assert "points and scores" in language("en").error("several_forms", params)


@pytest.mark.parametrize(
    ("tag", "name"), [("de", "Spieler 2"), ("ja", "プレイヤー2"), ("zh-TW", "玩家2")]
)
def test_a_blank_with_no_names_has_usable_placeholder_names(tag, name):
    for rules in GAMES.values():
        for text in blanks_for(Defaults(rules.slug), (), language(tag)).values():
            assert (record_of(text).people[1], "Player" in text) == (name, False)
    sheet = blanks_for(Defaults("two-ten-jack"), (), language(tag))["score-sheet"]
    verdict = check(sheet.replace("\n1,,,", f"\n1,{name},-3,8"))
    assert (verdict["totals"][name], verdict["findings"]) == (8, [])


WORDS = sorted({word for term in keywords.WORDS for word in terms.translations(term)})
# Leaves out the words that are also English keywords, and two that mark a column of notes.
NAMES = [word for word in WORDS if translations.word(word) and plain(word) not in ("メモ", "備註")]


@pytest.mark.parametrize(
    "text",
    [
        "Game,Chinese Ten\nHand,A,B,@\n1,100,80,60\n2,45,90,105\n",
        "Game,Chinese Ten\nHand,Dealer,@,A,B\n1,@,1,139,100\n2,A,2,90,148\nTotal,,-157,69,88\n",
        "Game,Etori\nPlayers,A,@,B,C\nHand,Trick,Dealer,Leader,A,@,B,C\n1,1,@,@,4S,9S,KS,2S\n",
        "Game,Kaali Teeri\nPlayers,@,A,B,C,D\nHand,Bidder,Bid,Partners,Made\n1,@,160,A,yes\n"
        "2,A,170,@,no\n",
        "Game,Chinese Ten\nPlayer,1,2\nA,100,45\n@,80,90\nB,60,105\n",
        "Game,Chinese Ten\nHand,Player,Points\n1,A,100\n1,@,80\n1,B,60\n",
        "Game: Pik Dame\nPlayers: @, A, B, C\nHand 1\nDealer: C\n1. @: QS AS 7S 8S\n",
    ],
)
@sweep(quick=30, full=len(NAMES))
def test_a_player_may_be_called_any_keyword(text, count):
    usual = record_of(text.replace("@", "Zoe"))
    changed = []
    for name in random.Random(1).sample(NAMES, count):
        named, defaults = text.replace("@", name), NO_DEFAULTS
        for question in uploads.read(uploads.open_file(upload(named)), defaults).questions[:1]:
            defaults = defaults._replace(answers=(f"{question.key}:player",))
        readings = reading.matches(upload(named), defaults)
        written = writer.write(reading.load(readings[0].read())[0])
        if readings[1:] or written.replace('"', "") != writer.write(usual).replace("Zoe", name):
            changed.append(name)
    assert changed == []


@pytest.mark.parametrize("hand", ["Hand", "局"])
def test_players_may_be_called_by_numerals(hand):
    text = f"Players,一,二,三\nTable,3\n{hand},Dealer,一,二,三\n1,一,100,80,60\n2,二,80,80,80"
    assert check(text, game="chinese-ten")["totals"] == {"一": 20, "二": 0, "三": -20}


@pytest.mark.parametrize("name", ["Geber", "Stich", "Tisch", "Pause", "Trumpf", "Spieler", "親"])
def test_a_player_on_a_german_sheet_may_be_called_a_keyword(name):
    verdict = check(GERMAN.replace("Karo", name))
    assert (verdict["totals"][name], verdict["findings"]) == (13, [])


@pytest.mark.parametrize(
    "title", ["Spiel,Freitagsrunde", "Runde 3", "Runde,Finale,Halle 2", "Geber,A,Trumpf,Herz"]
)
def test_an_english_sheet_may_have_a_title_in_another_language(title):
    text = HANDS.replace("Game,Pik Dame", title)
    assert by_first_choices(text, game="pik-dame")["totals"] == check(HANDS)["totals"]


@pytest.mark.parametrize("tag", TAGS)
def test_a_log_that_is_written_in_a_language_is_read_back_the_same(tag):
    rng = random.Random(1)
    records = [record_of(path.read_bytes()) for path in EXAMPLES.glob("*.*")]
    for game, seats in croupier.TABLES:
        played = croupier.play(game, seats, rng)
        extra = {"waived": [{"move": 2, "reason": "a"}], "meta": {"note": "b", "own": 1}}
        hands = [played.hand("tricks") | extra]
        records.append(loading.load({"game": game, "players": played.players, "hands": hands}))
    for original in records:
        text = writer.write(original, language(tag))
        assert record_of(text) == original
        assert not {"Game:", "Hand", "Dealer:", "pass", "yes", "2nd", "D"} & {*text.split()}


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("names", [croupier.NAMES, ["Geber", "親", "莊家", "Summe", "局", *"ABC"]])
def test_every_blank_is_read_as_the_english_one_is(tag, names):
    for rules in GAMES.values():
        players = names[: rules.player_counts[0]]
        game = played_in(loading.load({"game": rules.slug, "players": players, "hands": []}))
        english = blanks(game, players, language("en"))
        for kind, text in blanks(game, players, language(tag)).items():
            assert record_of(text) == record_of(english[kind]), text
            assert not {"Game", "Notes", "Misdeal"} & {*text.replace(",", " ").split()}


@pytest.mark.parametrize(
    ("text", "added"),
    [
        (
            "Runde;Stich;A;B;C;D\n1;1;7S;8H;9H;10H\n;2;7D;8S;8D;9D\n",
            "D;Geber\n1;1;7S;8H;9H;10H;A\n",
        ),
        ("Runde;Stich;Geber;A;B;C;D\n1;1;;7S;8H;9H;10H\n;2;;7D;8S;8D;9D\n", "D\n1;1;A;7S"),
        (
            "Spieler: A, B, C, D\nRunde 1\n1. [A: 7S, B: 8H, C: 9H, D: 10H]\n"
            "2. [A: 7D, B: 8S, C: 8D, D: 9D]\n",
            "Runde 1\nGeber: A\n1.",
        ),
    ],
)
def test_a_repair_writes_in_the_files_language(text, added):
    assert added in Repairer(upload(text), Defaults("pik-dame")).apply(1, "dealer-1")
