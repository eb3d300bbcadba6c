"""Parse JSON without the parser's quiet losses: a repeated key, or nesting it can't write back."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import orjson

from schemas import limits
from schemas.problems import TOO_DEEP, Fault, Refusal, pointer, shown

_BATCH_OPENS = re.compile(r'\s*\{\s*"records"\s*:\s*\[\s*')
_BATCH_CLOSES = re.compile(r"\]\s*\}\s*")
_NOT_JSON = {
    ("//", "/*", "#"): "JSON has no comments",
    ("NaN", "Infinity", "-Infinity"): "JSON has no NaN or Infinity",
    ("```",): "a code fence isn't part of JSON",
    ("'", "“", "”"): "JSON needs straight double quotes",
}
_COMMA = re.compile(r"\s*(,?)\s*")


class _Pairs(list[tuple[str, Any]]):
    """An object, with its repeated keys kept."""


def _check_size(text: bytes) -> None:
    if len(text) > limits.JSON_VALUES and sum(map(text.count, b",[{")) > limits.JSON_VALUES:
        raise Refusal("too_large", f"JSON may have at most {limits.JSON_VALUES:,} values.")


def _syntax(error: json.JSONDecodeError) -> Refusal:
    if "depth" in error.msg or "recursion" in error.msg:
        return Refusal("too_large", TOO_DEEP)
    rest = error.doc[error.pos : error.pos + 10]
    why = next((why for marks, why in _NOT_JSON.items() if rest.startswith(marks)), error.msg)
    if "after document" in error.msg and rest.startswith("{"):
        why = (
            "a second record starts here. Several go a line each in an .ndjson file, or to "
            "/v1/batches with Content-Type: application/x-ndjson"
        )
    text = f"The JSON is broken at column {error.colno}: {why}."
    return Refusal("bad_syntax", [{"line": error.lineno, "message": text}])


def parse(text: bytes) -> Any:
    _check_size(text)
    try:
        data = orjson.loads(text)
        again = orjson.dumps(data)
    except orjson.JSONDecodeError as error:
        raise _syntax(error) from None
    except orjson.JSONEncodeError:
        raise Refusal("too_large", TOO_DEEP) from None
    # A dropped key takes its colon with it, so most texts need no slow second look.
    if text.count(b":") != again.count(b":") or b"\\u003" in text:
        pairs = json.loads(text, object_pairs_hook=_Pairs, parse_int=float)
        if fault := next(_repeats(pairs, ()), None):
            raise Refusal("invalid_record", [fault])
    return data


def _repeats(value: Any, path: tuple[str | int, ...]) -> Iterator[Fault]:
    if isinstance(value, _Pairs):
        for key, times in Counter(key for key, _ in value).items():
            if times > 1:
                yield {"pointer": pointer((*path, key)), "message": f"{shown(key)} is given twice."}
        for key, inner in value:
            yield from _repeats(inner, (*path, key))
    elif isinstance(value, list):
        for place, inner in enumerate(value):
            yield from _repeats(inner, (*path, place))


def records_of(text: str) -> Iterator[str]:
    """The text of each record in {"records": […]}, so that a fault in one is its own."""
    _check_size(text.encode())
    opening = _BATCH_OPENS.match(text)
    if not opening:
        parse(text.encode())
        raise _not_a_batch()
    decoder, position = json.JSONDecoder(parse_int=float), opening.end()
    more = not text.startswith("]", position)
    while more:
        try:
            _, end = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise _syntax(error) from None
        except RecursionError:
            raise Refusal("too_large", TOO_DEEP) from None
        yield text[position:end]
        comma = _COMMA.match(text, end)
        assert comma is not None
        more, position = bool(comma[1]), comma.end()
    if not _BATCH_CLOSES.fullmatch(text, position):
        parse(text.encode())
        raise _not_a_batch()


def _not_a_batch() -> Refusal:
    text = 'Expected {"records": […]}, with a list of records and no other field.'
    return Refusal("invalid_request", [{"pointer": "/records", "message": text}])
