"""Players who are listed in another order than they sat in are one slip, and nobody's fault."""

import random

import pytest

from notation.defaults import Defaults
from referee.reseating import reseated
from schemas.record import kinds, loading, writer
from schemas.record.schema import hand_fields
from service.usecases.repairing import Repairer
from tests import croupier
from tests.helpers import check, faults, record, upload, workbook

LISTED, SEATED = ["Anna", "Ben", "Cleo", "Dev"], ["Anna", "Cleo", "Ben", "Dev"]
QUESTION = "Did the players sit in the order Anna, Cleo, Ben, Dev? Then nobody was out of turn."


def dealt_by(*dealers):
    return record("pik-dame", *({"dealer": name, "points": {name: 67}} for name in dealers))


def doubts(verdict):
    return [finding["doubtful"] for finding in verdict["findings"] if finding["kind"] == "illegal"]


def test_an_alphabetical_list_puts_every_wrong_dealer_in_doubt():
    played = dealt_by(*SEATED * 2)
    verdict = check(played)
    assert doubts(verdict) == [True] * 6
    assert verdict["ruling"].startswith(
        f"{QUESTION} As it is written, the record has 6 deals in doubt"
    )
    doubt = verdict["findings"][0]["doubt"]
    assert (doubt["cause"], doubt["repair"], doubt["repair_hand"]) == ("slip", "seating", 1)
    (repair,) = verdict["hands"][0]["repairs"]
    played["hands"][0] = repair["hand"]
    assert (check(played)["valid"], check(played)["totals"]) == (True, verdict["totals"])


@pytest.mark.parametrize(
    ("dealers", "expected"),
    [
        ([*LISTED, "Ben"], [False]),  # a whole round has shown the order
        (["Anna", "Anna"], [False]),
        (["Anna", "Cleo"], [True]),
        (["Anna", None, "Ben", "Dev"], [True, True]),
        ([*SEATED * 2, "Dev"], [True] * 6 + [False]),
    ],
)
def test_only_what_another_order_explains_is_doubtful(dealers, expected):
    hands = [{"dealer": name, "points": {"Anna": 67}} for name in dealers]
    assert doubts(check(record("pik-dame", *hands))) == expected


def played_in_order(game, form, revoke=False):
    rng = random.Random(3)
    hands = [
        croupier.play(game, 4, rng, revoke=revoke and n == 1, dealer=n, players=SEATED)
        for n in range(1 if game == "etori" else 4)
    ]
    return record(game, *(hand.hand(form) for hand in hands)) | {"players": SEATED}


@pytest.mark.parametrize(
    ("game", "form"),
    [*(("pik-dame", form) for form in ("tricks", "columns", "named")), ("etori", "named")],
)
def test_the_repair_gives_the_cards_back_to_those_who_played_them(game, form):
    right = played_in_order(game, form)
    listed = right | {"players": LISTED}
    verdict = check(listed)
    assert set(doubts(verdict)) == {True}
    listed["hands"] = [verdict["hands"][0]["repairs"][0]["hand"], *listed["hands"][1:]]
    assert (check(listed)["valid"], check(listed)["totals"]) == (True, check(right)["totals"])
    assert verdict["hands"][0]["repairs"][0]["scores"] == check(right)["hands"][0]["scores"]


def test_a_revoke_that_the_other_order_blames_on_someone_else_is_doubtful():
    right = played_in_order("pik-dame", "tricks", revoke=True)
    ((_, culprit),) = faults(check(right))
    findings = check(right | {"players": LISTED})["findings"]
    (revoke,) = [finding for finding in findings if finding["code"] == "must_follow_suit"]
    assert (revoke["player"] != culprit, revoke["doubt"]["repair"]) == (True, "seating")


def test_an_order_that_the_deal_contradicts_is_not_offered():
    first = croupier.play("pik-dame", 4, random.Random(0), dealer=0).hand(deal=True)
    verdict = check(record("pik-dame", first, {"dealer": "Cleo", "points": {"Anna": 67}}))
    assert doubts(verdict) == [False]


ROWS = [[number, name, 67, 0, 0, 0] for number, name in enumerate(SEATED * 2, 1)]
BODY = "".join(";".join(map(str, row)) + "\r\n" for row in ROWS)
HEADER = "Runde;Geber;Anna;Ben;Cleo;Dev\r\n"
HANDS = "".join(f"Hand {n}\nDealer: {name}\nPoints: Anna 67\n" for n, name, *_ in ROWS)
DOWN = f"Player,1,2,3\nDealer,Anna,Cleo,Ben\n{''.join(f'{n},0,0,0{chr(10)}' for n in LISTED[1:])}"


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (f"Spiel;Pik Dame\r\n{HEADER}{BODY}", "Runde;", "Spieler;Anna;Cleo;Ben;Dev\r\nRunde;"),
        (
            f"Spiel;Pik Dame\r\nSpieler;Anna;Ben;Cleo;Dev\r\n{HEADER}{BODY}",
            "Spieler;Anna;Ben;Cleo",
            "Spieler;Anna;Cleo;Ben",
        ),
        (
            f"Game,Pik Dame\n{DOWN.replace('Ben,0', 'Anna,67,67,67' + chr(10) + 'Ben,0')}",
            "Player,1",
            "Players,Anna,Cleo,Ben,Dev\nPlayer,1",
        ),
        (
            f"Game;Pik Dame\r\nHand;Dealer;Anna;Ben;Cleo;Dev\r\n{BODY}".replace(";", "，"),
            "Hand，",
            "Players，Anna，Cleo，Ben，Dev\r\nHand，",
        ),
        (f"Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev # A-Z\n{HANDS}", "Ben, Cleo", "Cleo, Ben"),
        (upload(dealt_by(*SEATED)).content.decode(), '"Ben", "Cleo"', '"Cleo", "Ben"'),
    ],
)
@pytest.mark.parametrize("hand", [1, 3])
def test_the_repair_changes_only_the_list_of_players(text, old, new, hand):
    assert Repairer(upload(text), Defaults()).apply(hand, "seating") == text.replace(old, new, 1)


def test_the_repair_leaves_a_files_other_matches_alone():
    in_turn = [[number, name, 0, 67, 0, 0] for number, name in enumerate(LISTED, 1)]
    top = [["Game", "Pik Dame"], ["Hand", "Dealer", *LISTED]]
    for content in (workbook(top + in_turn, top + ROWS), workbook([*top, *in_turn, [], *ROWS])):
        text = Repairer(upload(content)._replace(match=2), Defaults()).apply(1, "seating")
        verdicts = [check(text, match=number) for number in (1, 2)]
        assert [(v["valid"], v["hands"][0]["players"]) for v in verdicts] == [
            (True, LISTED),
            (True, SEATED),
        ]


@pytest.mark.parametrize(
    "top",
    [
        "Spiel;Pik Dame\r\nTisch;1\r\nRunde;Geber",
        "ゲーム;Pik Dame\r\n回戦;親",
        "遊戲;Pik Dame\r\n局;莊家",
    ],
)
@pytest.mark.parametrize("separator", ";，、")
def test_the_repair_in_a_translated_sheet_of_several_matches(top, separator):
    block = f"{top};Anna;Ben;Cleo;Dev\r\n{BODY}\r\n".replace(";", separator)
    other = block.replace(f"67{separator}0", f"0{separator}67")
    text = Repairer(upload(block + other)._replace(match=1), Defaults()).apply(1, "seating")
    assert [check(text, match=number)["valid"] for number in (1, 2)] == [True, False]


def test_an_order_that_changes_with_a_substitute():
    later = "".join(
        f"Hand {n}\nDealer: {name}\nPoints: Anna 67\n" for n, name in ((3, "Anna"), (4, "Cleo"))
    )
    text = (
        "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nHand 1\nPoints: Anna 67\n"
        f"Hand 2\nSubstitute: Emi for Ben\nDealer: Dev\nPoints: Anna 67\n{later}"
    )
    repaired = check(Repairer(upload(text), Defaults()).apply(4, "seating"))
    assert (repaired["valid"], repaired["hands"][0]["players"]) == (True, LISTED)


def test_reseating_moves_every_field_that_names_a_player():
    moves = [{"player": "Ben", "card": "7H"}]
    hands = [
        {"dealer": "Ben", "leader": "Cleo", "bidder": "Ben", "bid": 150, "partners": ["Cleo"]}
        | {"bids": [{"player": "Ben", "bid": 150}], "trump": "H", "called": ["AS"], "moves": moves}
        | {"adjustments": [{"player": "Ben", "points": 1}], "claimed": {"Ben": 1}}
        | {"waived": [{"player": "Ben", "reason": "late"}], "meta": {"Ben": 1}},
        {"bidder": "Ben", "bid": 150, "trump": "H", "called": ["AS"], "tricks": [moves]},
    ]
    fishing = record("chinese-ten", {"red_fives": "Ben", "captured": {"Ben": "5H"}}, seats=4)
    covered = {*hands[0], *fishing["hands"][0], "players", "out"}
    assert set(hand_fields(kinds.Player, kinds.Players)) <= covered
    for data in (record("kaali-teeri", *hands), fishing):
        loaded = loading.load(data)
        moved = reseated(loaded, dict.fromkeys(range(len(loaded.hands)), tuple(SEATED)))
        expected = writer.write(loaded)["hands"]
        expected[0]["players"] = SEATED
        assert writer.write(moved)["hands"] == expected
