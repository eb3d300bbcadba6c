import unicodedata

import pytest

from notation.text import encodings
from notation.uploads import Upload
from schemas import limits
from service.usecases import checking
from tests.helpers import check, record, refused, without_locations
from tests.samples import LOG


def test_a_log_gives_the_same_verdict_as_json_with_line_numbers():
    verdict = check(LOG)
    same = record("pik-dame", {"dealer": "Dev", "tricks": ["QS AS 7H 8S", "KS 9S 10S JS"]})
    assert without_locations(verdict) == without_locations(check(same))
    assert [finding["line"] for finding in verdict["findings"]] == [6]


@pytest.mark.parametrize(
    "typed",
    [
        LOG.replace("\n", "\r\n"),
        LOG.replace("\n", "\r"),
        LOG.replace("\n", "  \n\t\n"),
        LOG.replace(" ", "\u00a0"),
        LOG.replace(" ", "\t"),
        LOG.replace(": ", "：").replace(", ", "、").replace("1", "１"),
        LOG.replace("Game: Pik Dame", "GAME : pik-dame").replace("Dealer: Dev", "dealer:DEV"),
        LOG.replace("1. QS AS 7H 8S", "Trick 1: q♠, A♠, ♥7, 8s  # hm").replace("2.", "2)"),
        LOG.replace("1. QS", "1. Anna: QS"),
        LOG.replace("Hand 1\n", ""),
        LOG.replace(", Dev", " and Dev") + "Awarded: none\nAdjustment: -\nDeal: -\n",
        LOG.replace("Hand 1", "# Hand, trick, card\nHAND 1:"),
        LOG + "3.\n4.\nClaimed:\nTotals:\n",
        f"```text\n{LOG}```\n",
    ],
)
def test_spacing_case_and_punctuation_make_no_difference(typed):
    assert without_locations(check(typed)) == without_locations(check(LOG))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((name, "Renée, 太郎") for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
    ],
)
def test_the_form_of_unicode_makes_no_difference(encoding, names):
    text = LOG.replace("Anna, Ben", names)
    assert check(text.encode(encoding)) == check(text)


def test_decomposed_accents():
    text = LOG.replace("Dev", "Zoë")
    assert check(unicodedata.normalize("NFD", text)) == check(text)


def test_a_declared_charset_wins_over_the_guess():
    content = LOG.replace("Anna", "Аня").encode("cp1251")
    assert (
        checking.check(Upload(content, charset=encodings.charset("Windows-1251")))["players"][0]
        == "Аня"
    )


def test_the_query_names_the_game_only_for_a_file_that_does_not():
    assert check(LOG.partition("\n")[2], game="pik-dame")["game"] == "pik-dame"
    assert check(LOG, game="etori")["game"] == "pik-dame"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ben -10, Anna -10", [("Ben", -10, None), ("Anna", -10, None)]),
        ("Ben: -10 Anna: 10", [("Ben", -10, None), ("Anna", 10, None)]),
        ("Ben -10, late; Anna +5 (kind)", [("Ben", -10, "late"), ("Anna", 5, "kind")]),
        ("Ben -10, late; Anna saw it", [("Ben", -10, "late; Anna saw it")]),
        ('Ben -10, "as for Dev, Anna -10"', [("Ben", -10, "as for Dev, Anna -10")]),
    ],
)
def test_several_adjustments_on_a_line(text, expected):
    made = check(f"{LOG}Adjustment: {text}")["hands"][0]["adjustments"]
    assert [(entry["player"], entry["points"], entry["reason"]) for entry in made] == expected


def test_a_logs_blank_partners_are_missing_and_not_none():
    log = "Game: Kaali Teeri\nPlayers: A, B, C, D\nBidder: A\nBid: 160\nPartners:\nMade: yes"
    assert "needs its partners" in refused(log).detail()


def test_every_kind_of_statement():
    log = """Game: Kakeya Toranpu
        Event: Night #3
        Meta weather: rain
        Players: Mary Ann, "Lee, Ben", O'Neil, 太郎
        Options: stones = 7, first trump: hearts, ace_penalties any loss
        Start: Mary Ann 6, 太郎 8
        Hand 4
        Note: first
        Note: second
        Trump: ♥
        Points: mary ann 9, "Lee, Ben" 7.0
        Aces: Mary Ann AS AH, 太郎: AD, AC
        Adjustment: Mary Ann −1 (late, twice)
        Hand 5
        Awarded: O'Neil 1, 太郎 -1
        Totals: 太郎: 6"""
    first = {
        "meta": {"note": "first\nsecond"},
        "trump": "H",
        "points": {"Mary Ann": 9, "Lee, Ben": 7},
        "aces": {"Mary Ann": "AS AH", "太郎": "AD AC"},
        "adjustments": [{"player": "Mary Ann", "points": -1, "reason": "late, twice"}],
    }
    same = {
        "game": "kakeya-toranpu",
        "meta": {"event": "Night #3", "weather": "rain"},
        "players": ["Mary Ann", "Lee, Ben", "O'Neil", "太郎"],
        "options": {"stones": 7, "first_trump": "H", "ace_penalties": "any_loss"},
        "start": {"hand": 4, "totals": {"Mary Ann": 6, "太郎": 8}},
        "hands": [first, {"awarded": {"O'Neil": 1, "太郎": -1}}],
        "claimed": {"太郎": 6},
    }
    assert check(log) == check(same)
    assert check(log)["valid"]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Dealer: Dev", "Dev dealt", 5, "isn't understood"),
        ("Dealer", "Deeler", 5, "did you mean Dealer?"),
        ("Dealer: Dev", "Dealer: Dev\nDealer: Ben", 6, "Line 5 already gives"),
        ("7H", "7X", 6, '"7X" isn\'t a card'),
        ("1. QS", "1. Zoe: QS", 6, "isn't one of the players"),
        ("2. KS", "3. KS", 7, "Expected trick 2"),
        ("2. KS", "KS", 7, "isn't understood"),
        ("2. KS", "Hand 3\n1. KS", 7, "Expected hand 2"),
        ("\n\n", "\nHands: 4\n", 3, "goes after Options"),
        ("\n\n", "\nOptions: hands\n", 3, "its value"),
        ("Dealer: Dev", "Claimed: Anna", 5, "a name and a number"),
        ("Dealer: Dev", "Claimed: Anna - 20", 5, "a name and a number"),
        ("Dealer: Dev", "Score: Anna 20", 5, "as claimed"),
        ("Dealer: Dev", "Adjustment: Ben -10, Anna 2 times", 5, "a reason or another"),
        ("Game: Pik Dame", "", 1, "The game isn't named"),
    ],
)
def test_nothing_is_skipped_or_guessed(old, new, line, words):
    (fault,) = refused(LOG.replace(old, new)).errors()
    assert fault["line"] == line
    assert words in fault["message"]


@pytest.mark.parametrize(("turns", "line"), [("1. 2S\n2. 3S 4S", 5), ("1. 2S 3S 4S", 4)])
def test_a_turn_of_the_wrong_length_is_refused_rather_than_shifted(turns, line):
    log = f"Game: Chinese Ten\nPlayers: Anna, Ben\nLayout: AS AH AD KC\n{turns}"
    assert [fault["line"] for fault in refused(log).errors()] == [line]


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b"", 400),
        (b"\xef\xbb\xbf\r\n", 400),
        ("# only a remark", 422),
        (b"%PDF-1.7", 415),
        (bytes(range(256)), 415),
        (LOG + "\n" * limits.LOG_LINES, 413),
        (LOG + "Moves: QS\n" * 201, 413),
        (LOG + "3. " + "QS " * 9000, 413),
        ("".join(f"Hand {count}\n" for count in range(1, 1002)), 413),
    ],
    ids=range(9),
)
def test_empty_binary_and_oversized_files_are_refused(content, status):
    assert refused(content).status == status
