"""Read NDJSON, which has a record on each line, holding only one line in memory at a time."""

import codecs
from collections.abc import Iterator
from typing import IO

from notation.uploads import Upload
from schemas import limits
from schemas.problems import Refusal, fault

_MOST_LINES = 3 * limits.STREAM_RECORDS  # counting blank lines


def lines(file: IO[bytes]) -> Iterator[Upload]:
    """An overlong line is cut just past the size limit, so that it is refused when it is read."""
    empty = True
    for number in range(_MOST_LINES):
        line = file.readline(limits.RECORD_BYTES + 2)
        if not line and empty:
            raise Refusal("bad_syntax", fault("no_records"))
        if not line:
            return
        if not number and line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise Refusal("unsupported_format", fault("ndjson_not_utf8"))
        rest = line
        while rest and not rest.endswith(b"\n"):  # skip the remainder of an overlong line
            rest = file.readline(limits.MIB)
        if len(line) > limits.RECORD_BYTES + 1 or line.removeprefix(codecs.BOM_UTF8).strip():
            empty = False
            yield Upload(line.removesuffix(b"\n"), json=True, lines_before=number)
    raise Refusal("too_large", fault("too_many_lines", of="ndjson", most=_MOST_LINES))
