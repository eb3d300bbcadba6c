"""One small case a rule. The expected answers are model-labelled, from the rule pages."""

import json

import pytest

from tests.helpers import assert_contains, check, refused
from tests.servers import ROOT

CASES = [json.loads(line) for line in (ROOT / "tests/data/rules.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    if "status" in case:
        assert refused(case["record"]).status == case["status"]
    else:
        assert_contains(check(case["record"]), case["expect"])
