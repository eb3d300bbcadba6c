"""Print users' text so that it can't move the cursor, start a line or turn one round."""

import re
import sys
from typing import Any

import click
import orjson

_CONTROLS = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069"
_IN_A_LINE, _IN_A_FILE = re.compile(rf"[\t\n{_CONTROLS}]"), re.compile(f"[{_CONTROLS}]")


def _spelt_out(found: re.Match[str]) -> str:
    return repr(found[0])[1:-1]


def safe(text: str) -> str:
    return _IN_A_LINE.sub(_spelt_out, text)


def safe_lines(text: str) -> str:
    return _IN_A_FILE.sub(_spelt_out, text)


def as_json(data: Any, indent: bool = False) -> str:
    """With JSON's own escapes, so it reads back the same."""
    text = orjson.dumps(data, option=orjson.OPT_INDENT_2 if indent else None).decode()
    return _IN_A_FILE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def print_record(text: str) -> None:
    """A log or a sheet has no escapes, so one that is being saved is left exactly as it is."""
    # Unless told that colour is wanted, click would drop whatever looks like it.
    click.echo(safe_lines(text) if sys.stdout.isatty() else text, nl=False, color=True)
