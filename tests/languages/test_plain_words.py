"""What a person reads has no advice for a program. That goes in a hint."""

import re
from dataclasses import replace

import pytest

from languages import english, translating
from referee.games import GAMES
from tests.helpers import check, record, refused

RULES = [rule for game in GAMES.values() for rule in game.house_rules]
CODE_NAMES = {name for rule in RULES for name in (rule.name, *rule.choices) if "_" in name}
FOR_PROGRAMS = re.compile(
    "|".join([r"\?\w+=", "--game|--match", "Bearer", "CARDREF_", "If-Match", "detail=", "packs 2"])
    + r"|under Claimed|[iI]n JSON|"
    + "|".join(CODE_NAMES)
)


def test_no_message_outside_the_hints_names_a_parameter_a_header_or_an_option():
    messages = translating.messages(replace(english.WORDING, hints={}))
    texts = [re.sub(r"\{.*?\}", "", str(message.english)) for message in messages]
    assert len(texts) > 500
    assert [text for text in texts if FOR_PROGRAMS.search(text)] == []


def test_a_likely_house_rule_is_named_by_its_label_and_its_hint_has_the_option():
    *_, notice = check(record("kaali-teeri", {"scores": {"Anna": 300, "Ben": 150}}))["findings"]
    assert not FOR_PROGRAMS.search(notice["message"])
    assert FOR_PROGRAMS.search(notice["hint"])


@pytest.mark.parametrize("content", ['{"name": "my-app", "version": "1.0"}', '[{"id": 1}]'])
def test_json_of_another_kind_is_called_that(content):
    assert refused(content).detail().startswith("This file isn't the record of a game.")


def test_a_title_in_brackets_is_not_taken_for_json():
    errors = refused('[Event "Club night"]\nGame: Pik Dame\nPlayers: A, B, C, D\n').errors()
    assert [(error["code"], error["line"]) for error in errors] == [("line_not_understood", 1)]
