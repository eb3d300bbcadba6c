"""A link shows the ruling, and nothing private unless its sender chooses otherwise."""

import pytest

from tests.helpers import EXAMPLES, check, record, workbook
from tests.seeded_hands import random_hands

LOG = """# secret remark
Game: Pik Dame
Date: 2026-03-06 # secret
Note: secret note
Meta phone: secret number
Players: Anna, Ben, Cleo, Dev
Player ids: Anna secret@example.org
Hand 1
Note: secret about the hand
Dealer: Dev
1. QS AS 7H 8S  # secret too
2. KS 9S 10S JS
Adjustment: Ben -10, late # secret
"""
ROWS = [
    ["secret title"],
    ["Game", "Pik Dame"],
    ["Players", "Anna", "Ben", "Cleo", "Dev"],
    ["Hand", "Anna", "Ben", "Cleo", "Dev", "Notes", "Mood", "secret heading"],
    [1, 20, 31, 12, 28, "secret note", "secret mood"],
]
JSON = record("pik-dame", {"points": {"Anna": 7, "Ben": 6}, "meta": {"why": "secret"}})


def posted_and_linked(app, content, **query):
    body = {"json" if isinstance(content, dict) else "data": content}
    posted = app.post(params={"detail": "replay", **query}, **body)
    return posted, app.get(posted.headers["Content-Location"])


def essentials(verdict):
    public = [finding for finding in verdict["findings"] if finding["code"] != "column_ignored"]
    findings = [(finding["code"], finding["params"]) for finding in public]
    return verdict["ruling"], verdict["totals"], findings


@pytest.mark.parametrize(
    "content", [LOG, "\n".join(",".join(map(str, row)) for row in ROWS), workbook(ROWS), JSON]
)
def test_a_link_has_no_remarks_unless_the_sender_asks(app, content):
    for cache in ("miss", "hit"):
        posted, linked = posted_and_linked(app, content)
        assert (posted.headers["X-Cache"], "secret" in posted.text) == (cache, True)
        assert "secret" not in linked.text
        assert essentials(linked.json()) == essentials(posted.json())
    assert check(linked.json()["source"]["text"])["totals"] == posted.json()["totals"]
    whole, linked_whole = posted_and_linked(app, content, remarks="true")
    assert (linked_whole.content, "secret" in whole.text) == (whole.content, True)
    assert whole.json()["id"] != posted.json()["id"]


@pytest.mark.parametrize("mark", "#＃")
def test_a_link_leaves_out_a_remark_that_is_the_logs_only_private_text(app, mark):
    log = f"{mark} secret\nGame: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nPoints: Anna 67\n"
    posted, linked = posted_and_linked(app, log.encode())
    assert ("secret" in posted.text, "secret" in linked.text) == (True, False)


def test_a_links_findings_point_at_its_own_log_which_keeps_what_is_public(app):
    verdict = posted_and_linked(app, LOG)[1].json()
    lines = verdict["source"]["text"].splitlines()
    assert lines[verdict["findings"][0]["line"] - 1] == "1. QS AS 7H 8S"
    assert (verdict["meta"], "late" in lines[-1]) == ({"date": "2026-03-06"}, True)


def test_a_link_still_names_an_ignored_column_that_may_be_a_players(app):
    sheet = "Game,Pik Dame\nHand,Anna,Ben,Cleo,Dev,Emi\n1,67,0,0,0,5\n2,0,67,0,0,9\n3,0,0,67,0,2\n"
    findings = posted_and_linked(app, sheet)[1].json()["findings"]
    assert [finding["params"]["heading"] for finding in findings] == ["Emi"]


def test_a_log_with_nothing_private_is_shared_as_it_was_written(app):
    text = (EXAMPLES / "pik-dame.txt").read_text("utf-8").splitlines()
    posted, linked = posted_and_linked(
        app, "\n".join(line.partition("#")[0] for line in text).encode()
    )
    assert linked.content == posted.content


@pytest.mark.parametrize(
    ("game", "seats"), [("kaali-teeri", 5), ("two-ten-jack", 2), ("chinese-ten", 3)]
)
def test_a_link_shows_no_unplayed_card_of_a_hand_in_progress(app, game, seats):
    (hand,) = random_hands(game, seats, 1)
    posted, linked = posted_and_linked(app, hand.record("moves", deal=True, upto=2))
    verdict = linked.json()
    assert "Deal " in posted.json()["source"]["text"]
    assert "Deal " not in verdict["source"]["text"] and "Stock" not in verdict["source"]["text"]
    shown = verdict["hands"][0]
    assert sum(len(seat["cards"]) for seat in shown["replay"]["seats"]) <= 2
    assert shown["next"]["legal"] is None


def test_nobody_can_tell_that_another_client_has_posted_a_file(start_app):
    app = start_app(CARDREF_TRUSTED_PROXIES="127.0.0.1")
    answers = [app.post(data=LOG, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2, 1)]
    assert [answer.headers["X-Cache"] for answer in answers] == ["miss", "miss", "hit"]
