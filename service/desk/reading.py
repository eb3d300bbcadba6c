"""From a file's bytes to a `Record`, or to a refusal that lists its faults in the file's order."""

from collections.abc import Sequence
from contextlib import suppress

from notation import uploads
from notation.places import Source
from notation.uploads import NO_DEFAULTS, Defaults, Upload
from referee.record import Record
from schemas.problems import Fault, Refusal, Unreadable
from schemas.record import loading, values

_PAST_A_LIMIT = ("too_many", "too_deep")


def read(upload: Upload, defaults: Defaults = NO_DEFAULTS) -> tuple[Record, Source]:
    """Raises `Refusal`."""
    source = uploads.parse(upload, defaults)
    try:
        record = loading.load(source.data)
    except Unreadable as error:
        raise _refusal(source, error.faults) from None
    if source.unread:
        raise _refusal(source, ())
    return record, source


def _refusal(source: Source, found: Sequence[Fault]) -> Refusal:
    code = "bad_syntax" if source.unread else "invalid_record"
    if any(one.code in _PAST_A_LIMIT for one in found):
        code = "too_large"
    if source.unread:
        # Whatever is missing may be on a line that couldn't be read.
        found = [one for one in found if source.as_written(one.path) == one.path]
    faults = sorted([*source.unread, *map(source.placed, found)], key=lambda one: one.line or 0)
    refusal = Refusal(code, *faults)
    if isinstance(source.data, dict):
        with suppress(Unreadable):
            refusal.meta = values.meta(source.data.get("meta"))
    return refusal
