"""A record a line, read without ever holding more than one."""

import codecs
from collections.abc import Iterator
from typing import IO

from schemas import limits
from schemas.problems import Refusal
from schemas.uploads import Upload

_MOST_LINES = 3 * limits.STREAM_RECORDS  # blank ones too


def lines(file: IO[bytes]) -> Iterator[Upload]:
    """A line past the limit is cut just past it, so that reading it as a record refuses it."""
    empty = True
    for number in range(_MOST_LINES):
        line = file.readline(limits.RECORD_BYTES + 2)
        if not line and empty:
            raise Refusal("bad_syntax", "There are no records. Expected one on each line.")
        if not line:
            return
        if not number and line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise Refusal("unsupported_format", "NDJSON must be UTF-8, and this is UTF-16.")
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = file.readline(limits.MIB)
        if len(line) > limits.RECORD_BYTES + 1 or line.removeprefix(codecs.BOM_UTF8).strip():
            empty = False
            yield Upload(line.removesuffix(b"\n"), json=True, lines_before=number)
    raise Refusal("too_large", f"NDJSON may have at most {_MOST_LINES:,} lines.")
