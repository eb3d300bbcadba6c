"""?lang= changes an answer's sentences, and nothing else."""

import io
import json
import re
import zipfile

import pytest

from tests.helpers import EXAMPLES, record
from tests.samples import PO_HEADER, TAGS
from tests.service.storage.league_client import NIGHT, League

REVOKE = record("pik-dame", {"dealer": "Dev", "tricks": ["QS AS 7H 8S", "KS 9S 10S JS"]})
RECORDS = [path.read_bytes() for path in sorted(EXAMPLES.glob("*.*"))]
RECORDS += [json.dumps(REVOKE).encode(), b"Game: Pik Dame\nPlayers: Anna\nDealr: Zoe\n1. XX\n"]
SENTENCES = {
    *("message", "ruling", "question", "accusation", "text", "label", "place", "detail", "reason"),
    *("summary", "rule", "proof", "assumption", "hint"),
    *(
        "title",
        "how_to_play",
        "description",
        "choice_labels",
        "meaning",
        "example_log",
        "templates",
    ),
}


def without_sentences(value, sentences):
    """Returns the value without its sentences, and appends those to `sentences`."""
    if isinstance(value, list):
        return [without_sentences(inner, sentences) for inner in value]
    if not isinstance(value, dict):
        return value
    sentences += [inner for key, inner in value.items() if key in SENTENCES]
    keys = (key for key in value if key not in SENTENCES)
    return {
        key: value[key] if key == "params" else without_sentences(value[key], sentences)
        for key in keys
    }


def assert_translated(english, foreign):
    original, translated = [], []
    assert without_sentences(foreign, translated) == without_sentences(english, original)
    prose = [
        text
        for text in original
        if isinstance(text, str) and re.search(r"[a-z] [a-z].*[.?]$", text)
    ]
    assert prose
    assert [text for text in translated if text in prose] == []


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("content", RECORDS, ids=range(len(RECORDS)))
def test_verdicts_and_refusals_are_translated(client, tag, content):
    path = "/v1/verdicts?store=false&detail=replay"
    english, foreign = (client.post(path + more, data=content) for more in ("", f"&lang={tag}"))
    assert [response.headers["Content-Language"] for response in (english, foreign)] == ["en", tag]
    assert foreign.status_code == english.status_code
    assert_translated(english.json, foreign.json)


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("route", ["batches", "standings"])
def test_batches_and_standings_are_translated(client, tag, route):
    body = {"records": [REVOKE, {"game": "skat"}]}
    english, foreign = (client.post(f"/v1/{route}?lang={lang}", json=body) for lang in ("en", tag))
    assert foreign.headers["Content-Language"] == tag
    assert_translated(english.json, foreign.json)


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("path", ["/v1/games", "/v1/games/etori", "/v1/nothing", "/v1/verdicts/0"])
def test_answers_to_get_requests_are_translated(client, tag, path):
    assert_translated(client.get(path).json, client.get(f"{path}?lang={tag}").json)


@pytest.mark.parametrize(("tag", "term"), [("de", "bedien"), ("ja", "フォロー"), ("zh-TW", "跟")])
def test_a_revoke_is_told_in_the_players_terms(client, tag, term):
    (finding,) = client.post(f"/v1/verdicts?lang={tag}", json=REVOKE).json["findings"]
    assert all(part in finding["message"] for part in ("Cleo", "9♠", term))


def test_german_cards_have_german_letters(client):
    revoke = REVOKE | {"hands": [{"dealer": "Dev", "tricks": ["7S AS JH 8S", "KS QS"]}]}
    (finding,) = client.post("/v1/verdicts?lang=de", json=revoke).json["findings"]
    assert finding["proof"].startswith("Cleo hat B♥ gespielt und hatte noch D♠")
    assert (finding["card"], finding["legal"]) == ("JH", ["QS"])


def test_a_program_that_doesnt_ask_has_english_whatever_its_headers(client):
    answer = client.post("/v1/verdicts", json=REVOKE, headers={"Accept-Language": "de"})
    assert answer.headers["Content-Language"] == "en"
    assert answer.json["ruling"].startswith("Found 1 illegal play.")


def test_an_unknown_language_is_refused_where_any_unknown_parameter_is(client):
    (error,) = client.post("/v1/verdicts?lang=fr", json=REVOKE).json["errors"]
    assert (error["parameter"], error["params"]["known"]) == ("lang", ["en", *TAGS])
    games = client.get("/v1/games?lang=fr")
    assert (games.status_code, games.headers["Content-Language"]) == (200, "en")


@pytest.mark.parametrize("hands", [1, 40], ids=["small", "packed"])
def test_each_language_is_cached_apart_and_a_link_keeps_its_own(client, hands):
    played = REVOKE | {"hands": REVOKE["hands"] * hands}
    posted = {tag: client.post(f"/v1/verdicts?lang={tag}", json=played) for tag in ("en", *TAGS)}
    assert {response.headers["X-Cache"] for response in posted.values()} == {"miss"}
    for tag, first in posted.items():
        link = first.headers["Content-Location"]
        assert client.put(f"{link}/pin").status_code == 200
        for again in client.post(f"/v1/verdicts?lang={tag}", json=played), client.get(link):
            assert (again.headers["X-Cache"], again.headers["Content-Language"]) == ("hit", tag)
            assert again.data == first.data


def test_each_member_reads_a_league_in_their_own_language(api):
    league = League.make(api)
    league.put("one", NIGHT["table-3.csv"])
    league.put("two", record("pik-dame", {"points": {"Anna": 67}, "claimed": {"Anna": 1}}))
    league.put("three", REVOKE)
    league.put("four", b"Game: Skat", keep="true")
    for path in ("/standings", "/matches", "/matches/two", "/matches/four"):
        english, german = league.get(path), league.get(path, params={"lang": "de"})
        assert german.headers["Content-Language"] == "de"
        assert_translated(english.json(), german.json())
    stale = {"If-None-Match": league.get("/standings").headers["ETag"]}
    (warning,) = league.get("/standings?lang=ja", headers=stale).json()["warnings"]
    league.patch(dismissed=[warning["id"]])
    assert [league.get(f"/standings?lang={tag}").json()["warnings"] for tag in TAGS] == [[]] * 3


def test_the_cause_of_a_damaged_export_is_translated_too(api):
    with zipfile.ZipFile(export := io.BytesIO(), "w") as archive:
        archive.writestr("league.json", '{"format": 1, "format": 1}')
    english, japanese = (
        api.post(f"/v1/leagues?lang={tag}", data=export.getvalue()).json()["errors"][0]
        for tag in ("en", "ja")
    )
    assert english["params"] == japanese["params"]
    assert ("twice" in english["message"], "twice" in japanese["message"]) == (True, False)


@pytest.mark.parametrize(
    ("query", "cookie", "browser", "tag"),
    [
        ("", None, "fr-CH, ja;q=0.5, de;q=0.9", "de"),
        ("", None, "fr, de;q=0", "en"),
        ("", "ja", "de", "ja"),
        ("?lang=zh-tw", "ja", "de", "zh-TW"),
        ("?lang=<x>", "nonsense", "de", "de"),
    ],
)
@pytest.mark.parametrize("path", ["/", "/score", "/league"])
def test_a_pages_language_comes_from_the_query_then_the_cookie_then_the_browser(
    client, path, query, cookie, browser, tag
):
    if cookie:
        client.set_cookie("cardref-language", cookie)
    page = client.get(path + query, headers={"Accept-Language": browser})
    assert page.headers["Content-Language"] == tag
    assert f'<html lang="{tag}">' in page.text


def test_a_club_adds_a_language_and_corrects_another_with_no_code(tmp_path, start_server):
    entries = {
        "fr/rulings": 'msgid "The results add up."\nmsgstr "Le compte est bon."',
        "fr/keywords": 'msgctxt "keyword"\nmsgid "Dealer"\nmsgstr "Donneur | Donneuse"',
        "fr/screens": 'msgid "Leagues"\nmsgstr "</script>Ligues"',
        "de/rulings": 'msgid "The results add up."\nmsgstr "Passt scho."\n\n'
        'msgid "{player} plays {card}."\nmsgstr "{spieler} spielt."',
    }
    for name, text in entries.items():
        (path := tmp_path / "own" / f"{name}.po").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(PO_HEADER.format(path.parent.name) + text, encoding="utf-8")
    server = start_server(workers=1, CARDREF_CATALOGUES=str(tmp_path / "own"))
    log = "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nDonneuse: Dev\nPoints: Anna 67"
    french, german = (server.post(data=log, params={"lang": tag}).json() for tag in ("fr", "de"))
    assert french["ruling"].startswith("Le compte est bon. Anna wins with 67.")
    assert re.fullmatch(r"Passt scho\. .*gewinnt.*", german["ruling"])
    assert "\nDonneur:" in server.get("/v1/games/pik-dame?lang=fr").json()["templates"]["log"]
    page = server.get("/", headers={"Accept-Language": "fr"}).text
    assert ("Ligues" in page, "</script>Ligues" in page) == (True, False)
    assert "rulings.po:8: The placeholders should be: {card} {player}." in server.log.read_text()


@pytest.mark.parametrize("colon", [":", ""])
@pytest.mark.parametrize("word", ["Durchgang", "Serie"])
def test_german_has_two_words_for_the_round_of_an_event(app, word, colon):
    log = f"Spiel: Pik Dame\n{word}{colon} 2\nTisch{colon} 3\nSpieler: Anna, Ben, Cleo, Dev\n"
    log += "Runde 1\nPunkte: Anna 67"
    assert app.post(data=log.encode()).json()["meta"] == {"round": "2", "table": "3"}


def test_a_round_without_a_colon_is_refused_where_it_may_mean_a_hand(app):
    log = "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\n"
    log += "Round 1\nPoints: Anna 67\nRound 2\nPoints: Ben 67"
    error = app.post(data=log.encode()).json()["errors"][0]
    assert (error["code"], error["line"]) == ("line_not_understood", 5)


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize("rest", ["Runde 1\nPunkte: Anna 67", "Gesamt: Anna 67, Ben 0"])
def test_runde_for_the_round_of_an_event_is_explained(app, number, rest):
    log = f"Spiel: Pik Dame\nRunde: {number}\nTisch: 3\nSpieler: Anna, Ben, Cleo, Dev\n{rest}"
    (error,) = app.post(data=log.encode()).json()["errors"]
    assert (error["code"], error["line"]) == ("hand_word_for_round", 2)
    assert "Durchgang or Serie" in error["message"]
