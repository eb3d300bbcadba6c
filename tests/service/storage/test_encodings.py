"""A file in an older encoding is stored unchanged, and every route reads it the same way."""

import pytest

from tests import costly_inputs
from tests.helpers import EXAMPLES

SLIP = (EXAMPLES / "pik-dame-slip.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("encoding", "tag"), [("cp932", "ja"), ("big5", "zh-TW"), ("gbk", "zh-TW")]
)
def test_a_file_in_an_older_encoding_is_stored_judged_and_repaired(club, league, encoding, tag):
    text = costly_inputs.with_named_cards(SLIP, tag).replace("Anna", "高木")
    content = text.encode(encoding)
    declared = {"Content-Type": f"text/plain; charset={encoding}"}
    assert league.put("one", content, headers=declared).ok
    assert league.files("one") == [content]
    verdict = league.get("/matches/one", "director").json()
    assert verdict["players"][0] == "高木"
    hand = next(hand for hand in verdict["hands"] if hand.get("repairs"))
    query = {"hand": hand["number"], "repair": hand["repairs"][0]["id"]}
    corrected, from_utf8 = (
        club.post("/v1/repairs", data=sent, params=query, headers=headers).json()["text"]
        for sent, headers in ((content, declared), (text.encode(), None))
    )
    assert corrected == from_utf8 != text
