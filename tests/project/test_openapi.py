import importlib
import os
import random
import re
from pathlib import Path

import pytest
from openapi_spec_validator import validate

from tests import croupier
from tests.api_spec import SPEC, SPEC_TEXT, assert_fits
from tests.helpers import EXAMPLES, check, record
from tests.referee.finding_examples import MESSAGES
from tests.servers import BIN, DEADLINE, ROOT, clean_environment, run
from tests.service.storage.league_client import SHEET, League


def test_the_committed_spec_is_valid_and_current(app):
    validate(SPEC)
    assert app.get("/openapi.yaml").content.decode() == SPEC_TEXT, "Run make openapi."


def test_the_spec_has_every_route(client):
    served = {
        (re.sub("<.*?>", "*", rule.rule), method.lower())
        for rule in client.application.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/v1")
    }
    assert served == {
        (re.sub("{.*?}", "*", path), method)
        for path, operations in SPEC["paths"].items()
        for method in operations
        if path.startswith("/v1")
    }


@pytest.mark.parametrize("detail", ["summary", "full", "replay"])
def test_records_and_verdicts_fit_their_schemas(detail):
    rng = random.Random(0)
    hands = [croupier.play(*table, rng) for table in croupier.TABLES]
    records = [played for played, _ in MESSAGES.values()]
    for played in [*records, *(hand.record("named", deal=True) for hand in hands)]:
        assert_fits(played, "Record")
        assert_fits(check(played, detail), "Verdict")
    for hand in hands:
        assert_fits(check(hand.record("moves", upto=9), detail), "Verdict")
        assert_fits(check(hand.record() | {"hands": [{}]}, detail), "Verdict")
    assert_fits(check(record("pik-dame", {"moves": "7S ? 8S 9S"}), detail), "Verdict")
    assert_fits(
        check(record("kaali-teeri", {"bidder": "Ben", "bid": 150}, seats=3), detail), "Verdict"
    )
    for path in EXAMPLES.glob("*.*"):
        assert_fits(check(path.read_bytes(), detail), "Verdict")


def test_other_responses_fit_their_schemas(app):
    files = [("file", (path.name, path.read_bytes())) for path in EXAMPLES.glob("*.*")]
    files.append(("file", ("bad.csv", "Hand,Anna,Ben\nx")))
    assert_fits(app.post("/v1/batches", files=files).json(), "BatchResults")
    assert_fits(app.post("/v1/standings", files=files).json(), "League")
    assert_fits(app.post("/v1/verdicts?detail=x").json(), "Problem")
    assert_fits(app.post("/v1/texts", files=files[:1]).json(), "FileText")
    assert_fits(app.get("/v1/games").json(), "Games")
    assert_fits(app.get("/readyz").json(), "Health")


@pytest.mark.slow
def test_a_generated_client_calls_the_service(server, tmp_path, monkeypatch):
    generate = [BIN / "openapi-python-client", "generate", "--path", ROOT / "openapi.yaml"]
    environment = clean_environment(PATH=f"{BIN}{os.pathsep}{os.environ['PATH']}")
    run(*generate, "--meta", "none", cwd=tmp_path, env=environment)
    monkeypatch.syspath_prepend(tmp_path)
    models = importlib.import_module("cardref_client.models")
    api = importlib.import_module("cardref_client").Client(
        server.url, httpx_args={"trust_env": False}, timeout=DEADLINE
    )

    def call(operation, *arguments, **kwargs):
        module = importlib.import_module(f"cardref_client.api.default.{operation}")
        return module.sync(*arguments, client=api, **kwargs)

    hand = models.Hand(dealer="Dev", tricks=["QS AS 7H 8S", "KS 9S 10S JS"])
    played = models.Record(game="pik-dame", players=croupier.NAMES[:4], hands=[hand])
    with api:
        verdict = call("create_verdict", body=played)
        assert (verdict.findings[0].player, verdict.hands[0].tricks[0].transfer.to) == (
            "Cleo",
            "Anna",
        )
        assert call("get_verdict", verdict.id).ruling == verdict.ruling
        batch = models.Batch(records=[played])
        assert call("create_batch", body=batch).results[0].verdict.valid is False
        assert call("create_standings", body=batch).excluded[0].code == "incomplete"
        for game in call("list_games").games:
            assert call("create_verdict", body=game.example).game == game.game
        played.game = "snap"
        assert call("create_verdict", body=played).errors[0].pointer == "/game"


@pytest.mark.slow
def test_a_typescript_client_needs_no_casts_and_its_mistakes_do_not_compile(tmp_path):
    tools = ROOT / "node_modules/.bin"
    if not (ROOT / "node_modules/openapi-fetch").exists():
        pytest.skip("make test-all installs TypeScript")
    (tmp_path / "node_modules").symlink_to(tools.parent)
    client = (Path(__file__).parent / "client.ts").read_text("utf-8")
    (tmp_path / "client.ts").write_text(client.replace('"#api"', '"./api"'), "utf-8")
    generate = [tools / "openapi-typescript", ROOT / "openapi.yaml", "--output", "api.d.ts"]
    run(*generate, cwd=tmp_path)
    command = [tools / "tsc", "--strict", "--noEmit", "--skipLibCheck", "--module", "preserve"]
    command += ["--target", "es2022", "client.ts"]
    run(*command, cwd=tmp_path)


def schemathesis(server, folder, *options, more=""):
    (folder / "config.toml").write_text((ROOT / "schemathesis.toml").read_text() + more)
    command = [BIN / "schemathesis", "--config-file", "config.toml", "run", *options]
    command += [ROOT / "openapi.yaml", "--url", server.url, "--seed", "1"]
    command += ["--max-examples", "15", "--generation-database", "none"]
    run(*command, cwd=folder, env=clean_environment(NO_PROXY="127.0.0.1"), timeout=280)


@pytest.mark.slow
def test_schemathesis_finds_no_failure(start_server, tmp_path):
    schemathesis(start_server(), tmp_path, "--exclude-path-regex", "^/v1/leagues/")


@pytest.mark.slow
def test_schemathesis_finds_no_failure_as_a_director(start_server, tmp_path):
    league = League.make(start_server())
    league.put("Ben", SHEET)
    within = f'''
        [[operations]]
        include-path-regex = "^/v1/leagues/"
        parameters = {{"path.id" = "{league.id}", "path.name" = "Ben"}}
    '''
    options = ["--include-path-regex", "^/v1/leagues/", "--phases", "coverage,fuzzing"]
    options += ["--header", f"Authorization: Bearer {league.keys['director']}"]
    for ends_access in ("delete_league", "create_key", "replace_members_link"):
        options += ["--exclude-operation-id", ends_access]
    options += ["--exclude-operation-id", "get_events"]  # its response never ends
    schemathesis(league.server, tmp_path, *options, more=within)
    changes = league.get("/history", "director").json()["history"]
    assert "withdrawn" in [
        change["action"] for change in changes
    ]  # proves that the director's key was accepted
