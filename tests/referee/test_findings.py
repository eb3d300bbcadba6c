"""Every finding code, with its message in full."""

import pytest

from tests.helpers import check, record
from tests.referee.finding_examples import MESSAGES, OF_A_HAND


@pytest.mark.parametrize("code", OF_A_HAND)
def test_each_finding_has_its_message(code):
    played, message = MESSAGES[code]
    findings = check(played)["findings"]
    assert [(finding["code"], finding["message"]) for finding in findings] == [(code, message)]


@pytest.mark.parametrize("code", OF_A_HAND)
def test_pointer_leads_to_something_in_the_upload(code):
    node = MESSAGES[code][0]
    steps = check(node)["findings"][0]["pointer"].split("/")[1:]
    for step in steps:
        node = node[int(step)] if isinstance(node, list) else node[step]
    assert steps[0] == "hands"
    assert node is not None


def test_a_likely_house_rule_is_one_notice_for_the_whole_record():
    hands = [{"scores": {"Anna": 170, "Ben": 150}}] * 2
    *_, notice = check(record("kaali-teeri", *hands))["findings"]
    assert (notice["hand"], notice["pointer"], notice["message"]) == (
        *(None, ""),
        'The house rule "Bidder bonus: 20" would clear 2 of the 2 wrong scores.',
    )
    assert notice["params"] == {
        "options": {"bidder_bonus": 20},
        "wrong": 2,
        "cleared": 2,
        "alternative": None,
    }
