"""Parse JSON, refusing repeated keys and nesting that is too deep to write back."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import orjson

from schemas import limits
from schemas.problems import Fault, Refusal, fault, sample

_BATCH_OPENS = re.compile(r'\s*\{\s*"records"\s*:\s*\[\s*')
_BATCH_CLOSES = re.compile(r"\]\s*\}\s*")
_NOT_JSON = {
    ("//", "/*", "#"): "comment",
    ("NaN", "Infinity", "-Infinity"): "not_finite",
    ("```",): "code_fence",
    ("'", "“", "”"): "quotes",
}
_TOO_DEEP = fault("too_deep", most=limits.NESTING)
_COMMA = re.compile(r"\s*(,?)\s*")


class _Pairs(list[tuple[str, Any]]):
    """A JSON object as a list of pairs, so that repeated keys are kept."""


def _check_size(text: bytes) -> None:
    """Refuse too many values before parsing, estimating them from the commas and brackets."""
    if len(text) > limits.JSON_VALUES and sum(map(text.count, b",[{")) > limits.JSON_VALUES:
        raise Refusal("too_large", fault("too_many_values", most=limits.JSON_VALUES))


def _syntax_refusal(error: json.JSONDecodeError) -> Refusal:
    if "depth" in error.msg or "recursion" in error.msg:
        return Refusal("too_large", _TOO_DEEP)
    rest = error.doc[error.pos : error.pos + 10]
    cause = next((cause for marks, cause in _NOT_JSON.items() if rest.startswith(marks)), "other")
    if "after document" in error.msg and rest.startswith("{"):
        cause = "second_record"
    broken = fault("broken_json", column=error.colno, cause=cause, reason=error.msg)
    return Refusal("bad_syntax", broken.on(error.lineno))


def parse(text: bytes) -> Any:
    _check_size(text)
    try:
        data = orjson.loads(text)
        rewritten = orjson.dumps(data)
    except orjson.JSONDecodeError as error:
        raise _syntax_refusal(error) from None
    except orjson.JSONEncodeError:
        raise Refusal("too_large", _TOO_DEEP) from None
    # The parser drops a repeated key silently, and its colon with it. So the slow search for
    # repeats is needed only if the colons differ in number, or if one may be escaped.
    if text.count(b":") != rewritten.count(b":") or b"\\u003" in text:
        pairs = json.loads(text, object_pairs_hook=_Pairs, parse_int=float)
        if repeat := next(_repeats(pairs, ()), None):
            raise Refusal("invalid_record", repeat)
    return data


def _repeats(value: Any, path: tuple[str | int, ...]) -> Iterator[Fault]:
    if isinstance(value, _Pairs):
        for key, times in Counter(key for key, _ in value).items():
            if times > 1:
                yield fault("key_repeated", key=sample(key)).under(*path, key)
        for key, inner in value:
            yield from _repeats(inner, (*path, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _repeats(inner, (*path, index))


def split_batch(text: str) -> Iterator[str]:
    """The text of each record in {"records": […]}, so that each can be refused separately."""
    _check_size(text.encode())
    opening = _BATCH_OPENS.match(text)
    if not opening:
        raise _not_a_batch(text)
    decoder, position = json.JSONDecoder(parse_int=float), opening.end()
    more = not text.startswith("]", position)
    while more:
        try:
            _, end = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise _syntax_refusal(error) from None
        except RecursionError:
            raise Refusal("too_large", _TOO_DEEP) from None
        yield text[position:end]
        comma = _COMMA.match(text, end)
        assert comma is not None
        more, position = bool(comma[1]), comma.end()
    if not _BATCH_CLOSES.fullmatch(text, position):
        raise _not_a_batch(text)


def _not_a_batch(text: str) -> Refusal:
    parse(text.encode())  # a syntax error is the more useful refusal, so it is raised first
    return Refusal("invalid_request", fault("not_a_batch").under("records"))
