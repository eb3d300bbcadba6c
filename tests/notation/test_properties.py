"""Seeded: conversion loses nothing, and no input crashes a reader."""

import json
from unittest.mock import patch

import orjson
import pytest
from hypothesis import example
from hypothesis import strategies as st

from notation.defaults import Defaults
from notation.logs import writer as log_writer
from referee.games import GAMES
from schemas import spelling
from schemas.answers.responses import ProblemSchema, VerdictSchema
from schemas.problems import Refusal
from schemas.record import writer as json_writer
from schemas.record.parts import Part
from service.usecases import game_descriptions, reading
from tests import croupier, random_matches
from tests.helpers import EXAMPLES, check, record, upload, without_locations, workbook
from tests.samples import BY_DATE, ROWS
from tests.servers import ROOT
from tests.sweeps import for_all

AWKWARD = [
    "JD",
    "none",
    "-",
    "A, B",
    'say "hi"',
    "a: b",
    "x # y",
    "Team 2",
    "Team",
    "Tom & Jo",
    "\\",
    "a=1",
    "Team 2 -1",
    "pass",
    "and a",
    "und b",
    "150",
    "{}",
]
letters = st.characters(exclude_categories=["Cc", "Cs"])
names = (st.sampled_from(AWKWARD) | st.text(letters, max_size=8)).filter(spelling.name_key)
texts = st.sampled_from(AWKWARD) | st.text(max_size=8) | st.text(' "#(),:;-\n\\a', max_size=6)
scalars = st.none() | st.booleans() | st.integers(-(2**40), 2**40) | texts
anything = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)
metas = st.dictionaries(st.sampled_from(["event", "note", "table"]) | texts, anything, max_size=3)
FILES = [path.read_bytes() for path in sorted(EXAMPLES.glob("*.*"))] + [workbook(ROWS)]
FILES += [path.read_bytes() for path in sorted(ROOT.glob("tests/data/workbooks/two.*"))]
FILES += [BY_DATE.encode(), b"Game,Etori\nPlayer,1,2\nA & C,10,3\nB & D,6,13\n"]
FILES += [b"Game,Chinese Ten\nHand,Player,Score\n1,Anna,5\n1,Ben,-5\n2,Anna,9\n2,Cleo,-9\n"]
FILES += [b"Game,Kaali Teeri\nBidder,Anna,Ben,Cleo,Gap\nBen,200,0,0,40\nAnna,290,270,0,10\n"]


def renamed(value, new):
    if isinstance(value, dict):
        return {new.get(key, key): renamed(inner, new) for key, inner in value.items()}
    return (
        [renamed(inner, new) for inner in value]
        if isinstance(value, list)
        else new.get(value, value)
    )


@st.composite
def records(draw):
    game, seats = draw(st.sampled_from(croupier.TABLES))
    players = draw(st.lists(names, min_size=seats, max_size=seats, unique_by=spelling.name_key))
    player, number = st.sampled_from(players), st.integers(-99, 99)
    figure = st.dictionaries(player, number, max_size=1)
    adjustment = st.fixed_dictionaries(
        {"player": player, "points": number}, optional={"reason": texts}
    )
    extras = {"claimed": figure, "subtotal": figure, "awarded": figure, "meta": metas}
    extras["adjustments"] = st.lists(adjustment, max_size=2)
    hands = []
    for _ in range(draw(st.integers(1, 2))):
        played = croupier.play(game, seats, draw(st.randoms(use_true_random=True)))
        form = draw(st.sampled_from(["tricks", "columns", "moves", "named", "captured"]))
        hand = played.hand(form, deal=draw(st.booleans()), upto=draw(st.none() | st.integers(0, 9)))
        hand = renamed(hand, dict(zip(croupier.NAMES, players, strict=False)))
        if "bids" in hand and draw(st.booleans()):
            bids = hand["bids"].split() if isinstance(hand["bids"], str) else hand["bids"]
            hand["bids"] = [{"player": draw(player), "bid": bid} for bid in bids]
        hands.append(hand | draw(st.fixed_dictionaries({}, optional=extras)))
    start = st.fixed_dictionaries({}, optional={"hand": st.integers(1, 9), "totals": figure})
    options = st.just(check(played.record())["options"])
    more = {"meta": metas, "claimed": figure, "start": start, "options": options}
    return {"game": game, "players": players, "hands": hands} | draw(
        st.fixed_dictionaries({}, optional=more)
    )


@st.composite
def changing_tables(draw):
    game, rng = (
        draw(st.sampled_from([*random_matches.FREE_SEATS])),
        draw(st.randoms(use_true_random=True)),
    )
    data = random_matches.play(game, rng, 3).record
    players = draw(st.lists(names, min_size=12, max_size=12, unique_by=spelling.name_key))
    return renamed(data, dict(zip(croupier.NAMES, players, strict=True)))


@for_all(records() | changing_tables(), quick=60, full=300)
def test_json_to_log_and_back_loses_nothing(data):
    loaded, _ = reading.read(upload(data))
    log = log_writer.write(loaded)
    again = json_writer.write(reading.read(upload(log))[0])
    assert again == json_writer.write(loaded)
    assert (
        without_locations(check(log))
        == without_locations(check(data))
        == without_locations(check(again))
    )


def verdict_or_problem(content):
    """Checks that the verdict or the refusal fits its schema. Other exceptions fail the test."""
    try:
        verdict = check(content, "replay")
    except Refusal as refusal:
        problem = json.loads(orjson.dumps(refusal.document()))
        assert ProblemSchema().validate(problem) == {}
        assert problem["status"] in (400, 413, 415, 422)
        assert problem["errors"]
        return problem
    assert VerdictSchema().validate(verdict) == {}
    return verdict


def assert_adds_up(answered):
    """However odd the record, each score is the sum of its working."""
    for hand in answered.get("hands", ()):
        for player, score in (hand["scores"] or {}).items():
            assert score == sum(
                line["points"] for line in hand["breakdown"] if line["player"] == player
            )


PIECES = [b"", b"\n", b",", b":", b'"', b"x", b"=", b"[", b"]", b"-", b"\xff", b"\x00", b"9" * 30]
PIECES += [b"Hand", b"Trick", b"Total", b"Anna", b"QS", b"Leader", b"Players", b"Meta ", b"Deal "]
PIECES += [b"Out", b"Misdeal", b"Scores", b"\nSubstitute: Zoe for Anna\n", b"\nOut: Anna\n"]


@for_all(
    st.sampled_from(FILES),
    st.lists(
        st.tuples(
            st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES) | st.binary(max_size=3)
        ),
        min_size=1,
        max_size=4,
    ),
    quick=300,
    full=1500,
)
def test_a_damaged_file_never_crashes_a_reader(content, edits):
    for share, cut, piece in edits:
        index = int(share * len(content))
        content = content[:index] + piece + content[index + cut :]
    assert_adds_up(verdict_or_problem(content))


@for_all(st.binary() | st.text().map(str.encode), quick=60, full=300)
@example(b"sep=\n")
def test_noise_is_refused(content):
    assert "errors" in verdict_or_problem(content)


@st.composite
def with_a_stray_value(draw):
    node = data = draw(records() | changing_tables())
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list) and draw(st.integers(0, 5))):
            break
        node = node[key]
    node[key] = draw(anything | st.sampled_from([*data["players"], "QS", "AS AS", [], {}]))
    return data


@for_all(with_a_stray_value(), quick=80, full=400)
def test_any_value_in_any_place_never_crashes_the_referee(data):
    assert_adds_up(verdict_or_problem(data))


@for_all(records() | with_a_stray_value(), quick=40, full=200)
@example(record("etori", {"dealer": "Dev", "moves": "2S", "tricks": ["2S"]}))
@example(record("etori", {"dealer": "Dev", "waived": [{"reason": "stuck"}]}))
@example(record("etori", {"dealer": "Dev", "waived": [{"move": 1}]}))
@example(record("etori", {"dealer": None}) | {"players": None})
def test_the_quick_way_of_loading_gives_what_marshmallow_does(data):
    quickly = verdict_or_problem(data)
    with patch.object(Part, "load_quickly", return_value=None):
        assert verdict_or_problem(data) == quickly


@pytest.mark.parametrize("game", GAMES)
def test_an_unfilled_blank_is_a_valid_record(game):
    for kind, blank in game_descriptions.blanks_for(Defaults(game)).items():
        if kind == "log":
            assert check(blank)["hands"][0]["status"] == "in_progress"
        else:
            assert check(blank)["hands"] == []
