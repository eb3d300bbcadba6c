"""Extract the uploads from a request: a raw file, multipart files, a JSON list or NDJSON."""

import io
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import IO, NamedTuple

from flask import Request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.http import parse_options_header
from werkzeug.sansio import multipart

from notation import ndjson
from notation.text import encodings, json_text
from notation.uploads import Upload
from schemas import limits
from schemas.problems import Refusal, fault, sample, shorten
from service.api import bodies, body_buffers, scheduling

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
ODS, XLS = "application/vnd.oasis.opendocument.spreadsheet", "application/vnd.ms-excel"
NDJSON = ("application/x-ndjson", "application/ndjson", "application/jsonl")
_BOUNDARY_PADDING = 256  # bytes of padding allowed on a multipart boundary's line
# For these types the content decides the format: curl calls any file a form, for example.
_GENERIC = {
    *("", "application/octet-stream", "application/x-www-form-urlencoded", "binary/octet-stream"),
    *("text/plain", "text/x-log", "text/csv", "application/csv", "text/x-csv"),
    *("text/comma-separated-values", "text/tab-separated-values"),
    *("application/zip", XLSX, ODS, XLS),
}


class Entry(NamedTuple):
    """One record of a batch. `upload` is a `Refusal` if it is already known to be unreadable."""

    upload: Upload | Refusal
    file: str | None = None


class _Part(NamedTuple):
    field: str
    file: str | None
    charset: str | None
    content: bytes


def _is_json(mimetype: str) -> bool:
    return mimetype in ("application/json", "text/json") or mimetype.endswith("+json")


def _charset(parameters: Mapping[str, str]) -> str | None:
    return encodings.charset(parameters["charset"]) if "charset" in parameters else None


def _wrong_media_type(kind: str, mimetype: str) -> Refusal:
    return Refusal("unsupported_format", fault("wrong_media_type", of=kind, found=sample(mimetype)))


def read_upload(request: Request, seconds: float, match: int | None) -> Upload:
    mimetype = request.mimetype
    if mimetype == "multipart/form-data":
        with bodies.as_file(request, limits.RECORD_BYTES + bodies.CHUNK, seconds) as body:
            files = [part for part in _parts(request, body) if part.field == "file"]
        if len(files) != 1:
            raise Refusal("invalid_request", fault("not_one_file", found=len(files)))
        return _as_upload(files[0])._replace(match=match)
    if mimetype not in _GENERIC and not _is_json(mimetype):
        raise _wrong_media_type("record", mimetype)
    charset = _charset(request.mimetype_params)
    content = bodies.read(request, limits.RECORD_BYTES, seconds)
    return Upload(content, _is_json(mimetype), charset, match=match)


@contextmanager
def read_photos(
    request: Request, seconds: float, most: int = limits.PHOTO_PAGES
) -> Iterator[Callable[[], list[bytes]]]:
    """Buffer the body, and give a function that loads its files. Their content shows their type."""

    def files() -> list[bytes]:
        if request.mimetype != "multipart/form-data":
            return [body.read()]
        found = [part.content for part in _parts(request, body) if part.field == "file"]
        if not 1 <= len(found) <= most:
            raise Refusal(
                "invalid_request", fault("wrong_photo_count", found=len(found), most=most)
            )
        return found

    with bodies.as_file(request, limits.PHOTO_BYTES, seconds) as body:
        yield files


def _as_upload(part: _Part) -> Upload:
    return Upload(part.content, charset=part.charset and encodings.charset(part.charset))


@contextmanager
def read_batch(request: Request, seconds: float) -> Iterator[Iterator[Entry]]:
    """Iterate over a batch's records. A fault in the batch as a whole is raised before the first.

    The whole body is buffered first, because responding while a client still sends can deadlock.
    """
    mimetype = request.mimetype
    if mimetype in NDJSON:
        with bodies.as_file(request, limits.STREAM_BYTES, seconds) as body:
            for count, _ in enumerate(scheduling.yielding(ndjson.lines(body))):
                _check_count(count, limits.STREAM_RECORDS)
            body.seek(0)
            yield (Entry(line) for line in ndjson.lines(body))
        return
    if mimetype != "multipart/form-data" and not _is_json(mimetype) and mimetype not in _GENERIC:
        raise _wrong_media_type("batch", mimetype)
    sizes: list[tuple[Entry, int]] = []
    with ExitStack() as files:
        with bodies.as_file(request, limits.BATCH_BYTES, seconds) as body:
            body_size = body.seek(0, io.SEEK_END)
            body.seek(0)
            is_form = mimetype == "multipart/form-data"
            charset = None if is_form else _charset(request.mimetype_params)
            entries = _form_entries(request, body) if is_form else _json_entries(body, charset)
            # Copy the records into one buffer, so that they aren't all held in memory at once.
            fill = partial(files.enter_context, body_buffers.buffered(_contents(entries, sizes)))
            buffer = fill() if is_form else scheduling.work_on_bytes(body_size, fill)
        yield (_with_content(entry, buffer.read(size)) for entry, size in sizes)


def _check_count(count: int, limit: int) -> None:
    if count >= limit:
        in_ndjson = limits.STREAM_RECORDS if limit < limits.STREAM_RECORDS else None
        raise Refusal("too_large", fault("too_many_records", most=limit, most_in_ndjson=in_ndjson))


def _contents(entries: Iterator[Entry], sizes: list[tuple[Entry, int]]) -> Iterator[bytes]:
    """Yield each entry's content, and append the emptied entry and its size to `sizes`."""
    for count, entry in enumerate(entries):
        _check_count(count, limits.BATCH_RECORDS)
        content = entry.upload.content if isinstance(entry.upload, Upload) else b""
        sizes.append((_with_content(entry, b""), len(content)))
        yield content


def _with_content(entry: Entry, content: bytes) -> Entry:
    upload, file = entry
    if isinstance(upload, Refusal):
        return entry
    return Entry(Upload(content, upload.json, upload.charset, upload.lines_before), file)


def _json_entries(body: IO[bytes], charset: str | None) -> Iterator[Entry]:
    for text in json_text.split_batch(encodings.decode(body.read(), charset).text):
        yield Entry(Upload(text.encode(), json=True))


def _form_entries(request: Request, body: IO[bytes]) -> Iterator[Entry]:
    has_files = False
    for part in scheduling.yielding(_parts(request, body)):
        if part.file is None and part.field in ("file", "files"):
            raise Refusal("invalid_request", fault("file_needs_name"))
        if part.file is not None:
            has_files, name = True, shorten(part.file, 255)
            try:
                yield Entry(_as_upload(part), name)
            except Refusal as refusal:
                yield Entry(refusal, name)
    if not has_files:
        raise Refusal("invalid_request", fault("no_files"))


def _parts(request: Request, body: IO[bytes]) -> Iterator[_Part]:
    """Parse a multipart body. Flask's parser would lose the bytes of a field with no file name."""
    if not (boundary := request.mimetype_params.get("boundary", "")):
        raise Refusal("bad_syntax", fault("form_needs_boundary"))
    max_parts = limits.BATCH_RECORDS + 10
    decoder = multipart.MultipartDecoder(boundary.encode(), 4 * bodies.CHUNK, max_parts=max_parts)
    part, content = _Part("", None, None, b""), io.BytesIO()
    try:
        while not isinstance(event := decoder.next_event(), multipart.Epilogue):
            if isinstance(event, multipart.NeedData):
                # Read to the line's end: a split boundary can make the decoder add a byte.
                chunk = body.read(bodies.CHUNK) + body.readline(len(boundary) + _BOUNDARY_PADDING)
                decoder.receive_data(chunk or None)
            elif isinstance(event, multipart.Field | multipart.File):
                _, parameters = parse_options_header(event.headers.get("Content-Type"))
                name = event.filename if isinstance(event, multipart.File) else None
                part = _Part(event.name, name, parameters.get("charset"), b"")
                content = io.BytesIO()
            elif isinstance(event, multipart.Data):
                content.write(event.data)
                if not event.more_data:
                    yield part._replace(content=content.getvalue())
    except RequestEntityTooLarge:
        raise Refusal("too_large", fault("form_too_large", most=limits.BATCH_RECORDS)) from None
    except ValueError:
        raise Refusal("bad_syntax", fault("form_broken")) from None
