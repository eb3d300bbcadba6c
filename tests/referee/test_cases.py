"""Small cases, one to a rule, worked out from the rules (model-labelled)."""

import json
from pathlib import Path

import pytest

from tests.helpers import assert_contains, check, refused

FILES = sorted((Path(__file__).parents[1] / "data").glob("*.jsonl"))
CASES = [json.loads(line) for path in FILES for line in path.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    content, query = case.get("record") or case["text"], case.get("query", {})
    query |= {"choose": case.get("choose", ())}
    if "status" in case:
        assert refused(content, **query).status == case["status"]
    else:
        assert_contains(check(content, **query), case["expect"])
