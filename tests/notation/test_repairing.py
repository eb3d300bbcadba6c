"""A repair, applied by its id, changes its own part of the file's text and nothing else."""

import json
import random

import pytest

from notation.defaults import Defaults
from notation.logs import writer as log_writer
from schemas.problems import Refusal
from schemas.record import loading
from service.usecases.repairing import Repairer
from tests import croupier, mistakes
from tests.helpers import check, upload, workbook
from tests.seeded_hands import every_table, forms, random_hands
from tests.sweeps import sweep

TRICKS = [
    *("JH QH KH 7H", "9S 10S QS AS", "JD QD AD 8D", "7D 10D KD 8H", "7S KS 8S AC"),
    *("10C 9C KC 9D", "JC QC AH JS", "7C 10H 9H 8C"),
]


def applied(content, repair_id, hand=1):
    return Repairer(upload(content), Defaults()).apply(hand, repair_id)


def offered(content):
    return check(content)["hands"][0].get("repairs", [])


def as_sheet(record, mark):
    """A play sheet of a record whose tricks are in columns."""
    (hand,), players = record["hands"], record["players"]
    piles = {f"Deal {name}": cards for name, cards in hand.get("deal", {}).items()}
    claimed = {f"Claimed {name}": figure for name, figure in hand.get("claimed", {}).items()}
    facts = (
        {key: hand[key] for key in hand.keys() - {"tricks", "deal", "claimed"}} | piles | claimed
    )
    facts = {
        key: " ".join(value) if isinstance(value, list) else value
        for key, value in sorted(facts.items())
    }
    rows = [["Game", record["game"]], ["Players", *players], ["Hand", "Trick", *facts, *players]]
    for count, trick in enumerate(hand["tricks"], 1):
        first = facts.values() if count == 1 else [""] * len(facts)
        rows.append([1, count, *first, *(trick.get(name, "") for name in players)])
    return "".join(mark.join(map(str, row)).rstrip(mark) + "\r\n" for row in rows)


def add_slip(written, rng):
    """Makes one random slip in a record of any form."""
    (hand,) = written["hands"]
    rows = hand.get("tricks") or [hand["moves"]]
    index = rng.randrange(max(1, len(rows) - 1))
    row = rows[index]
    keys = list(row) if isinstance(row, dict) else None
    row = list(row.values()) if keys else row.split() if isinstance(row, str) else row
    position, slip = rng.randrange(len(row) - 1), rng.choice(["swap", "gap", "mistype", "dealer"])
    if slip == "swap":
        row[position : position + 2] = row[position + 1], row[position]
    elif slip == "gap":
        row[position] = None
    elif slip == "mistype":
        card = rng.choice(croupier.FULL_PACK)
        row[position] = row[position] | {"card": card} if isinstance(row[position], dict) else card
    elif "leader" not in hand:
        del hand["dealer"]
    if keys:
        rows[index] = {key: move for key, move in zip(keys, row, strict=True) if move}
    else:
        row = [move for move in row if move]
        rows[index] = " ".join(row) if isinstance(rows[index], str) else row
    if "moves" in hand:
        hand["moves"] = rows[0]


@every_table
@sweep(quick=4, full=14)
def test_every_repair_can_be_made_in_json_a_log_and_a_sheet(game, seats, count):
    rng, made = random.Random(0), 0
    for hand in random_hands(game, seats, count):
        written = json.loads(json.dumps(rng.choice(forms(hand))))
        written["hands"][0]["claimed"] = check(written)["hands"][0]["scores"]
        add_slip(written, rng)
        texts = [json.dumps(written, indent=rng.choice([None, 2]))]
        texts.append(log_writer.write(loading.load(written)))
        if isinstance(written["hands"][0].get("tricks", [""])[0], dict):
            texts.append(as_sheet(written, rng.choice(",;\t")))
        for text in texts:
            for repair in offered(text)[:2]:
                corrected = applied(text, repair["id"])
                assert check(corrected, "summary")["hands"][0]["scores"] == repair["scores"]
                assert abs(len(corrected) - len(text)) < 90
                made += 1
    assert made


@pytest.mark.parametrize(("game", "seats"), croupier.TRICK_TABLES)
def test_a_log_in_seat_order_becomes_the_log_in_order_of_play(game, seats):
    def log(record):
        return log_writer.write(loading.load(record))

    for hand in random_hands(game, seats, 3):
        right = hand.record(deal=True)
        text = log(mistakes.as_record(hand, mistakes.seat_order(hand), deal=True))
        assert applied(text, offered(text)[0]["id"]) == log(right)


def log_with(line, top="Dealer: Dev\r\n"):
    lines = [f"{count}. {trick}" for count, trick in enumerate(TRICKS, 1)]
    lines[1] = line
    head = "# Friday\r\nGame: Pik Dame\r\nPlayers: Anna, Ben, Cleo, Dev\r\n\r\nHand 1\r\n"
    return head + top + "\r\n".join(lines)


@pytest.mark.parametrize(
    ("written", "repair_id", "corrected"),
    [
        ("2) ♠9, ♠10, ♠A, ♠D  # ♠A?", "swap-7", "2) ♠9, ♠10, ♠D, ♠A  # ♠A?"),
        ("2. 9s, qs, as # hm", "left-out-6", "2. 9s, 10s, qs, as # hm"),
        ("2. 9♠ 10♠ Q♠", "left-out-8", "2. 9♠ 10♠ Q♠ A♠"),
        ("2.TS QS AS", "left-out-5", "2.9S TS QS AS"),
        (
            "2. [Cleo: 9S, Anna: QS, Ben: AS]",
            "left-out-8",
            "2. [Cleo: 9S, Anna: QS, Ben: AS, Dev: 10S]",
        ),
        (
            "2. Cleo: 9S, Anna: QS, Ben: AS",
            "left-out-6",
            "2. Cleo: 9S, Dev: 10S, Anna: QS, Ben: AS",
        ),
        (
            "2. Cleo: 9S; anna:QS; Dev: 10S; Ben: AS",
            "swap-6",
            "2. Cleo: 9S; Dev: 10S; anna:QS; Ben: AS",
        ),
        ("2. 9h 10s qh as", "mistyped-5-9H-9S-7-QH-QS", "2. 9s 10s qs as"),
    ],
)
def test_a_repair_keeps_the_style_of_a_logs_line(written, repair_id, corrected):
    top = (
        "Dealer: Dev\r\nClaimed: Anna -26, Ben 53\r\n"
        if repair_id == "swap-7"
        else "Dealer: Dev\r\n"
    )
    assert applied(log_with(written, top=top), repair_id) == log_with(corrected, top=top)


CLAIMED = "Claimed: Ben -26, Cleo 53\r\n"


@pytest.mark.parametrize(
    ("top", "corrected"),
    [
        (CLAIMED, f"{CLAIMED}Dealer: Anna\r\n"),
        (f"Dealer: # who?\r\n{CLAIMED}", f"Dealer: Anna # who?\r\n{CLAIMED}"),
        (f"{CLAIMED}dealer: -\r\n", f"{CLAIMED}dealer: Anna\r\n"),
    ],
)
def test_a_dealer_goes_in_a_logs_blank_or_on_a_new_line(top, corrected):
    line = f"2. {TRICKS[1]}"
    assert applied(log_with(line, top=top), "dealer-1") == log_with(line, top=corrected)


@pytest.mark.parametrize(
    ("written", "corrected"),
    [
        (("Dealer;", "", ";", "", ";"), ("Dealer;", "", "Anna;", "", ";")),
        (("", "", "", "", ""), ("", ";Dealer", "", ";Anna", "")),
    ],
)
def test_a_dealer_goes_in_a_sheets_column_or_in_a_new_one(written, corrected):
    sheet = (
        "Game;Pik Dame\nHand;Trick;{}Anna;Ben;Cleo;Dev;Notes{}\n"
        '1;1;{}7S;8H;9H;10H;"a;\nb"{}\n;2;{}7D;8S;8D;9D\n'
    )
    assert applied(sheet.format(*written), "dealer-1") == sheet.format(*corrected)


@pytest.mark.parametrize("gap", [None, "-"])
def test_a_repair_fills_a_gap_in_a_workbook(gap):
    rows = [["Game", "Pik Dame"], ["Hand", "Trick", "Dealer", "Anna", "Ben", "Cleo", "Dev"]]
    rows += [[1, 1, "Dev", "AS", "7S", gap, "8S"], [None, 2, None, "AH", "7H", "8H", "9H"]]
    corrected = applied(workbook(rows), "left-out-3")
    assert corrected.splitlines()[2:] == ["1,1,Dev,AS,7S,?,8S", ",2,,AH,7H,8H,9H"]


def test_json_keeps_its_spacing_and_its_escapes():
    def text(second):
        tricks = ",\n\t".join(json.dumps(trick) for trick in [TRICKS[0], second, *TRICKS[2:]])
        hand = f'{{"meta" : {{"a": 1.50}}, "dealer":"Dev", "tricks": [{tricks}]}}'
        return f'{{"players":["Anna","Ben","Cleo","Dev"], "game":"pik-dame","hands":[{hand}]}}\n'

    assert applied(text("9♠, Q♠, A♠"), "left-out-6") == text("9♠, 10♠, Q♠, A♠")
    assert applied(text(["9S", "QS", "AS"]), "left-out-6") == text(["9S", "10S", "QS", "AS"])


def test_a_repair_that_is_not_on_offer_is_refused():
    with pytest.raises(Refusal) as caught:
        applied(log_with(f"2. {TRICKS[1]}"), "swap-7")
    assert [(error["code"], error["parameter"]) for error in caught.value.errors()] == [
        ("repair_not_offered", "repair")
    ]


def test_a_repair_that_would_have_to_change_other_cells_is_refused():
    """In a sheet, the order of a trick is in its Leader cell."""
    hand = "Hand,Trick,Dealer,Leader,Anna,Ben\n1,1,Ben,,AC,2C\n,2,,Ben,KC,3C\n"
    with pytest.raises(Refusal) as caught:
        applied(f"Game,Two-Ten-Jack\n{hand}", "swap-3")
    assert [(error["code"], error["line"]) for error in caught.value.errors()] == [
        ("repair_not_possible", 3)
    ]
