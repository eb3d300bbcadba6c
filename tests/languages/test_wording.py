"""Every fact and error has wording that uses only its own fields. The referee has no prose."""

import ast
import re
from dataclasses import fields
from string import Formatter
from typing import Literal, get_args, get_origin

import pytest

from languages.choosing import ENGLISH
from languages.english import WORDING
from languages.wording import By, Plural, Several, When
from referee.facts import Face, Fact
from referee.games import GAMES
from tests.languages.source_errors import ERRORS, errors_raised, nodes


def kinds_of(fact):
    for kind in fact.__subclasses__():
        if kind.__module__.startswith("referee."):
            yield kind
            yield from kinds_of(kind)


def parts(template):
    yield template
    inner = template if isinstance(template, tuple) else ()
    if isinstance(template, When):
        inner = template.then, template.otherwise
    elif isinstance(template, Plural):
        inner = template.one, template.other
    elif isinstance(template, Several):
        inner = template.one, template.several
    elif isinstance(template, By):
        inner = *template.cases.values(), template.otherwise or ""
    for part in inner:
        yield from parts(part)


def names_used(template):
    for part in parts(template):
        if isinstance(part, str):
            for _, name, style, _ in Formatter().parse(part):
                assert (style or "") in ENGLISH._styles
                yield from [name] if name else []
        elif not isinstance(part, tuple):
            yield part.field


FACTS = [fact for fact in kinds_of(Fact) if not fact.__subclasses__()]


@pytest.mark.parametrize("fact", FACTS, ids=lambda fact: fact.__name__)
def test_a_fact_is_worded_from_its_own_fields_in_every_case(fact):
    types = {field.name: field.type for field in fields(fact)}
    assert set(names_used(WORDING.facts[fact])) <= types.keys()
    for choice in parts(WORDING.facts[fact]):
        if isinstance(choice, By) and get_origin(types[choice.field]) is Literal:
            assert set(choice.cases) == set(get_args(types[choice.field]))


def test_every_error_is_worded_from_its_own_params_and_none_is_left_over():
    assert ERRORS.keys() == WORDING.errors.keys()
    for code, params in errors_raised():
        assert params == ERRORS[code], code
        assert set(names_used(WORDING.errors[code])) <= params, code


def test_every_rule_that_a_game_names_is_explained():
    calls = (node for node in nodes("referee") if isinstance(node, ast.Call))
    named = [call for call in calls if getattr(call.func, "id", None) in ("Duty", "Catch")]
    assert {call.args[2].value for call in named if call.args[2:]} <= WORDING.rules.keys()
    assert named


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_games_options_and_codes_are_described(game):
    described = [ENGLISH.option(game.slug, rule.name) for rule in game.house_rules]
    described += [ENGLISH.meaning(fact.code) for fact in game.possible_findings]
    for rule in game.house_rules:
        assert all(ENGLISH.label(rule.name, choice) for choice in (None, *rule.choices))
    assert [text for text in described if not re.fullmatch(r"\S.*\.", text)] == []


def test_the_referee_has_no_sentences():
    tree = list(nodes("referee"))
    remarks = {id(node.value) for node in tree if isinstance(node, ast.Expr)}
    texts = [n.value for n in tree if isinstance(n, ast.Constant) and id(n) not in remarks]
    prose = re.compile(r"[a-z♠♥♦♣][.,]( |$)|\b(a|the|but|is|was)\b")
    assert [text for text in texts if isinstance(text, str) and prose.search(text)] == []


def test_a_fact_with_no_wording_says_where_it_goes():
    class Unworded(Fact):
        pass

    with pytest.raises(LookupError, match=r"languages/english/ .*Unworded.* facts"):
        ENGLISH.say(Unworded())


def test_a_name_is_never_taken_for_a_placeholder_or_a_card():
    params = {"partners": ("{partners}", "QS", Face(10))}
    assert ENGLISH.error("partners_disagree", params).startswith("{partners}, QS and Q♠ are")


def test_a_phrase_can_have_a_value_called_name():
    """This is for the compiled build, which doesn't keep a parameter positional."""
    assert ENGLISH.phrase("sheet_signature", name="Anna") == "Signed: Anna"
