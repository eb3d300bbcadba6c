"""The examples in the OpenAPI document. They are computed, so they can't go out of date."""

from typing import Any

import orjson

from notation.uploads import Upload
from referee.games import GAMES
from schemas.problems import Refusal
from service.usecases import checking, game_descriptions
from service.usecases.standings import StandingsBuilder

RECORD = game_descriptions.example(GAMES["pik-dame"])
_UPLOAD = Upload(orjson.dumps(RECORD))
_VERDICT_ID = "0123456789abcdef" * 2  # a real id changes with every release


def records() -> dict[str, Any]:
    return {slug: {"value": game_descriptions.example(rules)} for slug, rules in GAMES.items()}


def log() -> Any:
    return game_descriptions.describe("pik-dame")["example_log"]


def verdict() -> dict[str, Any]:
    return {"id": _VERDICT_ID, **checking.check(_UPLOAD)}


def batch_results() -> dict[str, Any]:
    summary = checking.check(_UPLOAD, detail="summary")
    return {"results": [{"index": 0, "meta": None, "verdict": summary}]}


def standings() -> dict[str, Any]:
    builder = StandingsBuilder()
    builder.add(_UPLOAD)
    return builder.build()


def problem() -> Any:
    try:
        return checking.check(Upload(orjson.dumps(RECORD | {"options": {"queen_return": False}})))
    except Refusal as refusal:
        return refusal.document()
