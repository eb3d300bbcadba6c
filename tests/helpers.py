"""Short ways to build a record, check it in this process, and read its verdict."""

import io
import json

import openpyxl
import pytest

from notation import uploads
from notation.defaults import NO_DEFAULTS, Defaults, parse_players
from notation.statements.phrases import standalone_options
from notation.uploads import Upload
from referee.games import GAMES
from referee.slips.budget import no_pause
from schemas.problems import Refusal
from service.usecases import checking, questions, reading
from tests.croupier import NAMES
from tests.servers import ROOT

EXAMPLES = ROOT / "examples"
PACKAGES = ["competition", "languages", "notation", "paper", "referee", "schemas", "service"]
KINDS = {fact.code: fact.kind for game in GAMES.values() for fact in game.possible_findings}


def record(game, *hands, seats=None, **more):
    players = NAMES[: seats or GAMES[game].player_counts[0]]
    return {"game": game, "players": players, "hands": list(hands), **more}


def upload(content):
    if isinstance(content, dict | list):
        content = json.dumps(content)
    return Upload(content.encode() if isinstance(content, str) else content)


def check(
    content, detail="full", game=None, options="", players="", figures=None, match=None, choose=()
):
    """The verdict of a record, a text or bytes, as a client would parse it.

    `choose` has the value to answer each question with, in the order that they are asked.
    """
    defaults = Defaults(game, standalone_options(options), parse_players(players), figures)
    for value in [choose] if isinstance(choose, str) else choose:
        question = uploads.read(uploads.open_file(upload(content)), defaults).questions[0]
        assert value in [choice.value for choice in question.choices], question
        defaults = defaults._replace(answers=(*defaults.answers, f"{question.key}:{value}"))
    verdict = checking.check(upload(content)._replace(match=match), defaults, detail)
    verdict = json.loads(json.dumps(verdict))
    published = {fact.code for fact in GAMES[verdict["game"]].possible_findings}
    assert {finding["code"] for finding in verdict["findings"]} <= published
    return verdict


def refused(content, **kwargs):
    with pytest.raises(Refusal) as caught:
        check(content, **kwargs)
    return caught.value


def answered(content, defaults=NO_DEFAULTS):
    """The defaults, with the first choice of each question as its answer."""
    while waiting := uploads.read(uploads.open_file(upload(content)), defaults).questions:
        first = waiting[0].answer(waiting[0].choices[0])
        defaults = defaults._replace(answers=(*defaults.answers, first))
    return defaults


def by_first_choices(content, game=None, figures=None, match=None):
    """The verdict if each question gets its first choice."""
    defaults = answered(content, Defaults(game, figures=figures))
    return json.loads(json.dumps(checking.check(upload(content)._replace(match=match), defaults)))


def asked(content, **kwargs):
    """Each question's code, its first cell, and the values of its choices."""
    return [
        (question.fault.code, question.fault.cell, [choice.value for choice in question.choices])
        for question in refused(content, **kwargs).questions
    ]


def totals_by_choice(content):
    """The totals that each choice of the file's only question gives, as a list."""
    (question,) = refused(content).questions
    opened = uploads.open_file(upload(content))
    (question,) = questions.with_totals([question], opened, NO_DEFAULTS, no_pause)
    return {choice.value: [*choice.totals.values()] for choice in question.choices}


def faults(verdict):
    """The code and player of each finding that is not a notice."""
    return [(f["code"], f.get("player")) for f in verdict["findings"] if f["kind"] != "notice"]


def repair_ids(verdict, hand=0):
    return [repair["id"] for repair in verdict["hands"][hand]["repairs"]]


def notices(verdict):
    return [finding["code"] for finding in verdict["findings"] if finding["kind"] == "notice"]


def scores(verdict, hand=0):
    return list(verdict["hands"][hand]["scores"].values())


def pointer_in_hand(finding):
    return "/".join(finding["pointer"].split("/")[3:])


def without_locations(value):
    """A verdict without ids, pointers, lines and cells, which depend on the format of the file."""
    if isinstance(value, dict):
        located = ["id", "pointer", "line", "cell"]
        if value.get("field") == "tricks":  # each choice repeats the tricks as they were written
            located.append("choices")
        return {key: without_locations(inner) for key, inner in value.items() if key not in located}
    return [without_locations(inner) for inner in value] if isinstance(value, list) else value


def assert_contains(actual, expected, path=""):
    """`actual` may have more keys, and notices that aren't expected."""
    if isinstance(expected, dict):
        for key, inner in expected.items():
            assert_contains(actual[key], inner, f"{path}/{key}")
    elif path.endswith("/legal") and expected is not None:
        assert sorted(actual) == sorted(expected), path
    elif isinstance(expected, list):
        if path.endswith("/findings"):
            codes = {finding["code"] for finding in expected}
            actual = [f for f in actual if f["kind"] != "notice" or f["code"] in codes]
        assert len(actual) == len(expected), (path, actual)
        for index, inner in enumerate(expected):
            assert_contains(actual[index], inner, f"{path}/{index}")
    else:
        assert actual == expected, path


def workbook(*sheets, hidden_row=None):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        if hidden_row:
            sheet.row_dimensions[hidden_row].hidden = True
    book.save(out)
    return out.getvalue()


def matches(content, game=None):
    """The verdict of each match in a file, or its refusal."""
    results = []
    for match in reading.matches(upload(content), Defaults(game)):
        try:
            results.append(reading.match_fields(match) | checking.check_match(match))
        except Refusal as refusal:
            results.append(refusal)
    return results


def cells_and_params(verdict, code):
    """For each finding with this code, its cell and then the values of its params."""
    findings = (finding for finding in verdict["findings"] if finding["code"] == code)
    return [(finding.get("cell"), *finding["params"].values()) for finding in findings]


def errors(content, **kwargs):
    return [(error["code"], error.get("cell")) for error in refused(content, **kwargs).errors()]


def initials(verdict):
    """For each hand, the initials of its players."""
    return ["".join(name[0] for name in hand["players"]) for hand in verdict["hands"]]


def turn(hand):
    return tuple(hand["next"][part] for part in ("player", "action", "legal"))
