"""From a file's bytes to a `Record`, or to a refusal that lists its faults in the file's order."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from notation import uploads
from notation.defaults import NO_DEFAULTS, Defaults
from notation.places import Source
from notation.uploads import Match, Upload
from referee.record import Record
from schemas.problems import Fault, Refusal, Unreadable
from schemas.record import loading, values

_PAST_A_LIMIT = ("too_many", "too_deep")


def read(upload: Upload, defaults: Defaults = NO_DEFAULTS) -> tuple[Record, Source]:
    """The file's one match, or the one that is wanted. Raises `Refusal`."""
    return load(uploads.parse(upload, defaults))


def matches(upload: Upload | Refusal, defaults: Defaults) -> Sequence[Match]:
    """Every match in a file. One that can't be read at all has one, which raises its refusal."""

    def refuse(refusal: Refusal) -> Source:
        raise refusal

    try:
        if isinstance(upload, Refusal):
            raise upload
        return uploads.matches(upload, defaults)
    except Refusal as refusal:
        return [Match(partial(refuse, refusal))]


def which(match: Match) -> dict[str, Any]:
    """The fields that tell a match from the others in its file."""
    fields = {"match": match.number, "worksheet": match.worksheet}
    return {name: value for name, value in fields.items() if value is not None}


def load(source: Source) -> tuple[Record, Source]:
    """Raises `Refusal`."""
    faults: Sequence[Fault] = ()
    try:
        record = loading.load(source.data)
        if not source.unread:
            return record, source
    except Unreadable as error:
        faults = error.faults
    if source.or_else:
        with suppress(Refusal):
            return load(source.or_else())
    raise _refusal(source, faults)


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
