"""Substitutes, sitting out, misdeals and scores, as logs, sheets and blanks have them."""

import pytest

from notation.defaults import Defaults
from notation.logs import writer as log_writer
from referee.games import GAMES
from schemas.record import writer as json_writer
from service.usecases import game_descriptions, reading, repairing
from tests.helpers import by_first_choices, check, faults, initials, record, refused, scores, upload

FOUR = "Game: Kaali Teeri\nPlayers: Anna, Ben, Cleo, Dev\n"
FIVE = FOUR.replace("Dev", "Dev, Emi")
DRAWN = "Scores: Anna 0\n"


def log(top, *hands):
    return top + "".join(f"Hand {n}\n{hand}\n{DRAWN}" for n, hand in enumerate(hands, 1))


def players_by_hand(content):
    """The initials of those who played each hand."""
    return initials(by_first_choices(content))


def numbers(content):
    return [(hand["number"], hand["status"]) for hand in check(content)["hands"]]


@pytest.mark.parametrize(
    ("text", "played"),
    [
        (log(FOUR, "", "Substitute: Emi for Ben", ""), ["ABCD", "AECD", "AECD"]),
        (log(FIVE, "", "Substitute: emi FOR ben", ""), ["ABCD", "AECD", "AECD"]),
        (log(FIVE, "Out: Emi", "Substitute: Emi replaces Ben"), ["ABCD", "AECD"]),
        (log(FOUR, "Substitute: Emi for Ben", "Substitute: Ben for Emi"), ["AECD", "ABCD"]),
        (log(FOUR, "", "Substitutes: Emi for Ben, Gita Rao for Dev"), ["ABCD", "AECG"]),
        (log(FIVE, "Substitute: Farid for Dev", "Substitute: Emi for Ben"), ["ABCF", "AECF"]),
        (log(FOUR, 'Substitute: "X, for Y" for Ben'), ["AXCD"]),
        (log(FIVE, "Out: Ben & Emi", "Out: Ben\nOut: Emi", "Out: -"), ["ACD", "ACD", "ABCDE"]),
        (
            log(FIVE, "Players: Dev, Anna, Ben", "", "Players: Anna, Ben, Emi"),
            ["DAB", "DAB", "ABE"],
        ),
        (log(FOUR, "Substitute: Emi plays for Ben and Farid for Dev"), ["AECF"]),
        (log(FOUR, "Substitute: Emi for Ben", "Substitute: Ben back for Emi"), ["AECD", "ABCD"]),
        (log(FOUR, "", "Players: Anna, Emi, Ben, Cleo, Dev"), ["ABCD", "AEBCD"]),
        (log(FIVE, "Dealer: Emi", "Substitute: Emi for Ben"), ["ABCDE", "AECD"]),
        (
            log(FIVE, "", "Players: Anna, Ben, Cleo, Dev", "Substitute: Emi for Ben"),
            ["ABCDE", "ABCD", "AECD"],
        ),
        (log(FOUR, FOUR, FOUR) + FOUR, ["ABCD", "ABCD"]),
    ],
)
def test_who_plays_in_a_log(text, played):
    assert players_by_hand(text) == played
    assert players_by_hand(log_writer.write(reading.read(upload(text))[0])) == played


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        (log(FOUR, "Substitute: Emi"), 4, "not_a_substitute"),
        (log(FOUR, "Substitute: Ben for Ben"), 4, "not_a_substitute"),
        (log(FOUR, "Substitute: Ben again for Dev"), 4, "not_a_substitute"),
        (log(FOUR, "Substitute: Ben for Emi"), 4, "not_at_table"),
        (log(FOUR, "Substitute: Emi for Ben", "Out: Ben"), 7, "not_at_table"),
        (log(FOUR, "Players: Anna, Ben, Cleo, Emi"), 4, "unknown_player"),
        (log(FOUR, "") + "Substitute: Emi for Ben\nHand 2\n", 6, "change_after_play"),
        (log(FOUR, "") + "Hand 1\n", 6, "out_of_sequence"),
        (log(FOUR, "Misdeal: perhaps"), 4, "not_yes_or_no"),
        (log(FOUR + "First hand: 3\n", ""), 4, "said_differently"),
    ],
)
def test_a_change_that_is_unclear_is_refused_at_its_line(text, line, code):
    assert [(error["line"], error["code"]) for error in refused(text).errors()] == [(line, code)]


def test_a_listed_substitute_who_could_have_been_playing_gets_a_notice():
    text = log(FIVE, "", "Substitute: Emi for Ben")
    (notice,) = check(text)["findings"]
    assert (notice["code"], notice["hand"], notice["line"]) == ("substitute_listed", 2, 7)
    assert notice["message"].startswith("Hand 2: Emi first appears here, as a substitute")
    for plain in (text.replace(FIVE, FOUR), text.replace("Kaali Teeri", "Etori")):
        assert check(plain)["findings"] == []


@pytest.mark.parametrize("redeal", [1, 2])
@pytest.mark.parametrize(
    "thrown_in", ["Misdeal", "misdeal: X", "Options: all_pass redeal\nDealer: Dev\nBids: p p p p"]
)
def test_a_redeal_may_have_the_same_number_or_the_next(thrown_in, redeal):
    text = f"{FOUR}Hand 1\n{thrown_in}\nHand {redeal}\n{DRAWN}Hand {redeal + 1}\n{DRAWN}"
    assert numbers(text) == [(1, "void"), (1, "complete"), (2, "complete")]
    assert log_writer.write(reading.read(upload(text))[0]).count("Hand 1\n") == 2


@pytest.mark.parametrize(
    "data",
    [
        record("etori", start={"hand": 5, "totals": {"Anna": 2}}),
        record("kaali-teeri", {"called": ["2nd AS", "KH"]}, options={"packs": 2, "removed": []}),
        record("kaali-teeri", {"bidder": "Ben", "bid": 160, "partners": [], "side_points": 0}),
        record("chinese-ten", {"red_fives": "Ben", "scores": {}}, options={"black_aces": "none"}),
        record("kaali-teeri", {"bids": [{"player": "Ben", "bid": 150}, "pass"]}),
        record("pik-dame", {"subtotal": {"Anna": 3}}) | {"players": ["A", "Anna", "C", "and a"]},
        record("pik-dame", {"misdeal": True}, options={"queen_returns": False})
        | {"game": "Böse Dame"},
    ],
)
def test_json_to_log_and_back(data):
    text = log_writer.write(reading.read(upload(data))[0])
    assert json_writer.write(reading.read(upload(text))[0]) == data


def test_a_repair_finds_the_redeal_and_not_the_void_hand():
    deal = "Deal Anna: 7H 8H 9H 10H JH QH KH AH\n"
    deals = "".join(
        deal.replace("Anna", n).replace("H", s) for n, s in zip("WXYZ", "SHDC", strict=True)
    )
    text = f"Game: Pik Dame\nPlayers: W, X, Y, Z\nHand 1\nMisdeal\nHand 1\n{deals}1. 7S 7H 2D\n"
    corrected = repairing.Repairer(upload(text), Defaults()).apply(1, "mistyped-3-2D-7D")
    assert corrected == text.replace("2D", "7D")


# Sheets


def test_a_score_sheet_with_every_kind_of_change():
    sheet = """Game,Pik Dame
Hand,Dealer,Anna,Ben,Cleo,Dev,Emi,Farid,Out,Substitute,Misdeal
1,Emi,20,31,-12,28,-,,Emi,,no
2,Anna,OUT,,,,,,,,x
2,,,40,25,11,-9,,Anna,,
3,Farid,67,,0,0,0,out,,Farid for Ben,
4,Cleo,0,,out,0,0,67,,Farid for Ben,
5,Dev,,,,,,,Dev,,
6,Emi,,,,,,,Emi,,
Total,,87,71,13,39,-9,67,,,
"""
    assert players_by_hand(sheet) == ["ABCD", "BCDE", "BCDE", "ACDE", "AFDE"]
    assert (faults(check(sheet)), check(sheet)["totals"]["Farid"]) == ([], 67)


@pytest.mark.parametrize(("game", "figures"), [("Pik Dame", "67"), ("Etori", "16")])
def test_out_may_stand_under_someone_who_has_left_or_is_yet_to_come(game, figures):
    sheet = f"""Game,{game}
Hand,Dealer,Substitute,Anna,Ben,Cleo,Dev,Emi
1,Dev,,{figures},0,0,0,out
2,Anna,,misdeal,,,,out
2,Anna,Emi for Ben,0,out,0,0,{figures}
3,,,,out,,,
"""
    assert (check(sheet)["findings"], players_by_hand(sheet)) == ([], ["ABCD", "ABCD", "AECD"])


def test_out_may_stand_under_kakeyas_dealers_and_in_a_column_of_scores():
    assert players_by_hand("Game,Kakeya Toranpu\nHand,A,B,C,D,E,F\n1,6,2,out,5,3,out\n") == ["ABDE"]
    scored = "Game,Kaali Teeri\nPlayers,A,B,C,D\nHand,Scores A,Scores D\n1,160,out\n"
    assert players_by_hand(scored) == ["ABC"]


def test_in_a_play_sheet_only_a_new_auction_starts_a_redeal():
    top = "Game,Kaali Teeri\nHand,Trick,Dealer,Bids,Trump,Called,A,B,C,D\n1,,D,p p p p\n"
    forced = check(top + "1,1,,,H,AD,2S,4S,5S,6S\n", options="all_pass first_bids")
    redealt = check(top + "1,1,,150,H,AD,2S,4S,5S,6S\n", options="all_pass redeal")
    assert (forced["findings"], len(forced["hands"])) == ([], 1)
    assert (redealt["findings"], len(redealt["hands"])) == ([], 2)


def test_the_word_out_in_a_meta_column_is_only_text():
    verdict = check("Game,Pik Dame\nHand,Meta Tea,A,B,C,D\n1,out,67,0,0,0\n")
    assert verdict["hands"][0]["meta"] == {"Tea": "out"}


def test_a_play_sheet_follows_a_substitutes_seat_and_a_redeal():
    sheet = """Game,Pik Dame
Hand,Trick,Substitute,Misdeal,Leader,Anna,Ben,Cleo,Dev,Emi
1,1,,yes,Anna,7S,8S,,,
1,1,Emi for Ben,,Anna,7H,,9H,8H,AH
,2,,,Emi,7D,,AD,8D,9D
"""
    verdict = check(sheet)
    assert verdict["findings"] == []
    assert verdict["hands"][1]["tricks"][1]["players"] == ["Emi", "Cleo", "Dev", "Anna"]


@pytest.mark.parametrize(
    "rows",
    [
        "Hand,Scores Anna,Scores Ben\n1,160,160",
        "Hand,Bidder,Scores\n1,Anna,Anna 160; Ben 160",
        "Hand,Anna,Ben,Partners\n1,,,\nScores,160,160,",
        "Hand,Bidder,Bid,Partners,Side points\n1,Anna,160,Ben,165",
    ],
)
def test_a_sheets_scores_and_side_points(rows):
    verdict = check(f"Game,Kaali Teeri\nPlayers,Anna,Ben,Cleo,Dev\n{rows}\n")
    assert (verdict["findings"], scores(verdict)) == ([], [160, 160, 0, 0])


@pytest.mark.parametrize(
    "name", ["Out", "Substitute", "Players", "Misdeal", "Score", "Score Ben", "Red fives"]
)
@pytest.mark.parametrize("cell", ["7", ""])
def test_a_player_may_be_called_after_a_keyword(name, cell):
    sheet = f"Game,Pik Dame\nHand,Anna,{name},Ben,Cleo\n1,{67 - int(cell or 0)},{cell},0,0\n"
    verdict = check(sheet, choose=() if cell else "player")
    assert (faults(verdict), verdict["players"]) == ([], ["Anna", name, "Ben", "Cleo"])


def test_a_keyword_is_a_name_where_another_cell_uses_it_as_one():
    sheet = "Game,Kaali Teeri\nHand,Bidder,Bid,Partners,Made,A,B,C,D,Substitute\n1,A,150,{},yes\n"
    assert len(check(sheet.format("B & Substitute"))["players"]) == 5
    assert len(check(sheet.format("B"))["players"]) == 4


@pytest.mark.parametrize("title", ["Scores", "Scores Friday,May", "Out: of town", "Packs: new"])
def test_a_title_may_be_a_keyword_or_an_option(title):
    assert check(f"{title}\nGame,Pik Dame\nHand,A,B,C,D\n1,67,0,0,0\n")["winners"] == ["A"]


# Blanks

NAMES = ["Anna", "Ben", "Cleo", "Dev", "Emi", "Farid", "Gita"]


def test_blanks_for_a_fifth_player_ask_who_is_out():
    blank = game_descriptions.blanks_for(Defaults("pik-dame"), NAMES[:5])
    assert players_by_hand(blank["log"].replace("Out:", "Out: Ben")) == ["ACDE"]
    assert players_by_hand(blank["score-sheet"].replace("\n1,,,,", "\n1,Ben,,67,")) == ["ACDE"]


def test_a_blank_log_seats_the_first_listed_where_nobody_can_be_out():
    blank = game_descriptions.blanks_for(Defaults("etori"), NAMES[:5])["log"]
    assert ("Out:" in blank, players_by_hand(blank)) == (False, ["ABCD"])


def test_blanks_follow_the_pack():
    one_pack = game_descriptions.blanks_for(Defaults("kaali-teeri"), NAMES)
    assert ("play-sheet" in one_pack, "\n1.\n" in one_pack["log"], "Made:" in one_pack["log"]) == (
        0,
        0,
        1,
    )
    two = game_descriptions.blanks_for(Defaults("kaali-teeri", (("packs", "2"),)), NAMES)
    assert ("\n14.\n#" in two["log"], "min_bid 250" in two["log"]) == (True, True)
    assert [check(blank)["options"]["packs"] for blank in two.values()] == [2, 2, 2]


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_sheet_has_each_name_once(game):
    names = NAMES[: GAMES[game].player_counts[0]]
    for kind, blank in game_descriptions.blanks_for(Defaults(game), names).items():
        assert kind == "log" or blank.count("Anna") == 1
        assert check(blank.replace("Anna", "Zoe"))["players"] == ["Zoe", *names[1:]]


def test_a_blank_lists_its_players_if_a_name_looks_like_a_heading():
    blank = game_descriptions.blanks_for(Defaults("chinese-ten"), ["Anna", "Ben", "Date"])[
        "score-sheet"
    ]
    assert check(blank)["players"] == ["Anna", "Ben", "Date"]


# Bids with names, subtotals, and players from outside the file


def test_bids_with_names_need_no_dealer_and_no_passes():
    verdict = check(FOUR + "Bids: Cleo 150, Anna 160, cleo 155\nPartners: Ben\nMade: yes\n")
    assert (verdict["hands"][0]["contract"]["bidder"], scores(verdict)) == (
        "Cleo",
        [0, 155, 155, 0],
    )
    assert [(finding["code"], finding["player"]) for finding in verdict["findings"]] == [
        ("bid_too_low", "Cleo")
    ]


def test_a_bid_by_someone_who_is_out_or_unknown():
    assert faults(check(FIVE + "Out: Emi\nBids: Emi 150\n")) == [("sitting_out", "Emi")]
    assert refused(FOUR + "Dealer: Dev\nBids: Zoe 150\n").errors()[0]["code"] == "not_a_bid"
    named = record("kaali-teeri", {"bids": [{"player": "Zoe", "bid": 150}]})
    assert refused(named).errors()[0]["pointer"] == "/hands/0/bids/0/player"


def test_totals_before_another_hand_are_a_subtotal():
    text = log(FOUR, "Totals: Anna 5", "") + "Totals: Anna 0\n"
    (finding,) = check(text)["findings"]
    assert (finding["line"], finding["message"]) == (
        *(4, "Hand 1: The subtotal after this hand has 5 for Anna, but it comes to 0."),
    )


def test_players_fill_in_for_a_log_or_json_that_lists_none():
    for content in ("Game: Etori\nPlayers:\nPoints: W 16", {"game": "etori", "hands": []}):
        assert check(content, players="W, X, Y and Z")["players"] == list("WXYZ")
    assert check(FOUR, players="W, X, Y, Z")["players"] == NAMES[:4]
