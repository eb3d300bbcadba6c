"""Read a file into a `Record`, or raise a refusal that lists its faults in the file's order."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from notation import uploads
from notation.defaults import NO_DEFAULTS, Defaults
from notation.places import Source
from notation.uploads import Match, Upload
from referee.record import Record
from schemas.problems import Fault, Refusal, Unreadable, fault
from schemas.record import loading, values

_LIMIT_CODES = ("too_many", "too_deep")


def read(upload: Upload, defaults: Defaults = NO_DEFAULTS) -> tuple[Record, Source]:
    """Read the file's only match, or the match that `upload.match` selects. Raises `Refusal`."""
    return load(uploads.parse(upload, defaults))


def matches(upload: Upload | Refusal, defaults: Defaults) -> Sequence[Match]:
    """Every match in a file. An unreadable file gives one match, which raises when it is read."""

    def refuse(refusal: Refusal) -> Source:
        raise refusal

    try:
        if isinstance(upload, Refusal):
            raise upload
        return uploads.matches(upload, defaults)
    except Refusal as refusal:
        return [Match(partial(refuse, refusal))]


def match_fields(match: Match) -> dict[str, Any]:
    """The fields that distinguish a match from the others in its file."""
    fields = {"match": match.number, "worksheet": match.worksheet}
    return {name: value for name, value in fields.items() if value is not None}


def load(source: Source) -> tuple[Record, Source]:
    """Validate the parsed data, and build its record. Raises `Refusal`."""
    faults: Sequence[Fault] = ()
    try:
        record = loading.load(source.data)
        if not source.syntax_faults:
            if source.has_running_totals:
                record = record._replace(from_running_totals=True)
            return record, source
    except Unreadable as error:
        faults = error.faults
    raise _refusal(source, faults)


def _refusal(source: Source, invalid: Sequence[Fault]) -> Refusal:
    code = "bad_syntax" if source.syntax_faults else "invalid_record"
    if any(problem.code in _LIMIT_CODES for problem in invalid):
        code = "too_large"
    if source.syntax_faults:
        # Don't report missing fields, because they may be on a line that couldn't be parsed.
        invalid = [entry for entry in invalid if source.as_written(entry.path) == entry.path]
    if source.format == "json" and _is_other_data(source.data):
        invalid = [fault("not_a_record"), *invalid]
    located = [*source.syntax_faults, *map(source.locate_fault, invalid)]
    refusal = Refusal(code, *sorted(located, key=lambda problem: problem.line or 0))
    if isinstance(source.data, dict):
        with suppress(Unreadable):
            refusal.meta = values.meta(source.data.get("meta"))
    return refusal


def _is_other_data(data: Any) -> bool:
    """Whether some JSON has fields, but not those of a record, as a file chosen by mistake does."""
    fields = data.keys() - {"game", "options"} if isinstance(data, dict) else set()
    return bool(fields) and fields.isdisjoint(("players", "hands"))
