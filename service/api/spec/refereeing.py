"""The routes that keep nothing, with examples from real verdicts."""

from typing import Any

import orjson

from notation.uploads import Upload
from referee.games import GAMES
from schemas.problems import Refusal
from schemas.record import shapes
from schemas.record.shapes import TEXT, Shape
from service.api.forms import NDJSON
from service.api.spec.operations import (
    AS_CSV,
    DEFAULTS,
    DETAIL,
    FILE,
    HOUSE_RULES,
    MATCH,
    ONE_FILE,
    TABLE,
    as_form,
    as_json,
    get,
    parameter,
    post,
)
from service.usecases import checking, game_descriptions
from service.usecases.standings import Standings

_EXAMPLE_ID = "0123456789abcdef" * 2  # a real one changes with every release
# Only said in words: client generators merge an answer's formats, and its JSON would need a cast.
_AS_NDJSON = f"To a body of {NDJSON[0]}, the answer is of that type too, with a BatchResult a line."


def _upload(data: Any) -> Upload:
    return Upload(orjson.dumps(data))


def problem(data: Any) -> Any:
    try:
        return checking.check(_upload(data))
    except Refusal as refusal:
        return refusal.document()


def paths() -> dict[str, Shape]:
    examples = {slug: game_descriptions.example(rules) for slug, rules in GAMES.items()}
    usual = examples["pik-dame"]
    verdict = as_json("Verdict", example={"id": _EXAMPLE_ID, **checking.check(_upload(usual))})
    summary = checking.check(_upload(usual), detail="summary")
    results = {"results": [{"index": 0, "meta": None, "verdict": summary}]}
    league = Standings()
    league.add(_upload(usual))
    log = game_descriptions.describe(GAMES["pik-dame"])["example_log"]
    one = ONE_FILE | {
        **as_json("Record", examples={slug: {"value": data} for slug, data in examples.items()}),
        "text/plain": {"schema": TEXT, "example": log},
    }
    faults_and_all: Shape = one | {"application/json": {"schema": {}}}
    many = {
        **as_json("Batch", example={"records": [usual]}),
        **as_form(shapes.list_of(FILE)),
        NDJSON[0]: {"schema": FILE},
    }
    store = parameter("store", "false leaves the cache alone.", {"type": "boolean"})
    secret = parameter("id", "The secret from a verdict.", TEXT, "path")
    stored = {
        "X-Cache": "hit or miss.",
        "Content-Location": "Where to get the verdict again, if it was stored.",
        "Expires": "Until when, if it was stored.",
    }
    repair = [
        parameter("hand", "The hand's number.", {"type": "integer"}, required=True),
        parameter("repair", "The id of one of its repairs.", TEXT, required=True),
    ]
    return {
        "/v1/verdicts": {
            "post": post(
                "create_verdict",
                "Referee and score one record",
                one,
                verdict,
                parameters=[*DEFAULTS, MATCH, DETAIL, store],
                headers=stored,
            )
        },
        "/v1/verdicts/{id}": {
            "get": get(
                "get_verdict",
                "A verdict, while it is cached",
                as_json("Verdict"),
                404,
                429,
                503,
                parameters=[secret],
                headers=stored,
            )
        },
        "/v1/verdicts/{id}/pin": {
            "put": get(
                "pin_verdict",
                "Keep a verdict until its date, however full the cache gets",
                as_json("Pin"),
                404,
                422,
                429,
                503,
                parameters=[secret],
            )
        },
        "/v1/repairs": {
            "post": post(
                "apply_repair",
                "A file's text with one repair applied",
                one,
                as_json("Mended"),
                parameters=[*repair, *DEFAULTS, MATCH],
            )
        },
        "/v1/texts": {
            "post": post(
                "create_text",
                "A file's text, for someone to edit",
                faults_and_all,
                as_json("FileText"),
            )
        },
        "/v1/batches": {
            "post": post(
                "create_batch",
                "A result for each of many records",
                many,
                as_json("BatchResults", example=results),
                description=_AS_NDJSON,
                parameters=[*DEFAULTS, DETAIL],
            )
        },
        "/v1/standings": {
            "post": post(
                "create_standings",
                "A league table from many records of one game",
                many,
                as_json("League", example=league.table()),
                description=AS_CSV,
                parameters=[*DEFAULTS, *TABLE],
                headers={"X-Excluded-Records": "With CSV: how many records were left out."},
            )
        },
        "/v1/games": {"get": get("list_games", "Every game", as_json("Games"), 429)},
        "/v1/games/{game}": {
            "get": get(
                "get_game",
                "One game's players, options, card values, codes and example",
                as_json("Game"),
                404,
                422,
                429,
                parameters=[
                    parameter("game", "Its name.", TEXT, "path", example="pik-dame"),
                    HOUSE_RULES
                    | {"description": "House rules for the blanks. Other defaults follow them."},
                ],
            )
        },
        "/healthz": {"get": get("health", "Whether the service is up", as_json("Health"))},
        "/readyz": {
            "get": get(
                "readiness",
                "Whether the cache, the temporary folder and the leagues' database work",
                as_json("Health"),
            )
        },
        "/metrics": {"get": get("metrics", "Prometheus metrics", {"text/plain": {"schema": TEXT}})},
    }
