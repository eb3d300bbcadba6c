"""Escape control characters in users' text, so that it can't move the cursor or reverse a line."""

import re
import sys
from typing import Any

import click
import orjson

_CONTROLS = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069"
_UNSAFE_IN_LINE, _UNSAFE_IN_TEXT = re.compile(rf"[\t\n{_CONTROLS}]"), re.compile(f"[{_CONTROLS}]")


def _escape(match: re.Match[str]) -> str:
    return repr(match[0])[1:-1]


def safe(text: str) -> str:
    return _UNSAFE_IN_LINE.sub(_escape, text)


def safe_lines(text: str) -> str:
    return _UNSAFE_IN_TEXT.sub(_escape, text)


def as_json(data: Any, indent: bool = False) -> str:
    """Control characters get JSON's own escapes, so the output parses to the same data."""
    text = orjson.dumps(data, option=orjson.OPT_INDENT_2 if indent else None).decode()
    return _UNSAFE_IN_TEXT.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def print_record(text: str) -> None:
    """Print a log or sheet. It is escaped only on a terminal, so that a saved copy is exact."""
    # Without color=True, click would strip anything that looks like a colour code.
    click.echo(safe_lines(text) if sys.stdout.isatty() else text, nl=False, color=True)
