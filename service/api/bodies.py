"""Read a request's body completely, within its size and time limits, or refuse the request.

Flask would silently cut off a body that is over the limit or shorter than declared, and a log
that is cut off looks like a match in progress.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from typing import IO
from wsgiref.types import WSGIEnvironment

import gevent
from flask import Request

from schemas.problems import Refusal, fault
from service.api import body_buffers
from service.api.scheduling import TimeSlice, yielding

CHUNK = 1 << 16
_DRAIN_SECONDS, _HOLD_SECONDS = 5, 0.25  # the time limits in `drainer` and `in_chunks`
_NEEDS_DRAINING = "cardref.unread"  # an environ key: whether unread body must be discarded


def _chunks(request: Request, limit: int, seconds: float) -> Iterator[bytes]:
    if request.environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise Refusal("unsupported_format", fault("body_compressed"))
    declared, size = request.content_length, 0
    if (declared or 0) > limit:
        raise Refusal("too_large", fault("body_too_large", most=limit))
    while size != declared:
        wanted = CHUNK if declared is None else min(CHUNK, declared - size)
        if not (chunk := _read(request, wanted, seconds)):
            if declared is None:
                break
            raise Refusal("incomplete_body", fault("body_short", found=size, declared=declared))
        if (size := size + len(chunk)) > limit:
            raise Refusal("too_large", fault("body_too_large", most=limit))
        yield chunk
    request.environ[_NEEDS_DRAINING] = False


def _read(request: Request, size: int, seconds: float) -> bytes:
    try:
        with gevent.Timeout(seconds, TimeoutError):
            chunk: bytes = request.environ["wsgi.input"].read(size)
    except TimeoutError:
        request.environ[_NEEDS_DRAINING] = False  # the client has stalled, so don't wait again
        raise Refusal("timeout", fault("body_stalled", seconds=seconds)) from None
    except Exception:  # noqa: BLE001 - gunicorn's errors for broken chunks share no base class
        raise Refusal("incomplete_body", fault("body_broken")) from None
    return chunk


def as_file(request: Request, limit: int, seconds: float) -> AbstractContextManager[IO[bytes]]:
    return body_buffers.buffered(yielding(_chunks(request, limit, seconds)))


def read(request: Request, limit: int, seconds: float) -> bytes:
    if (request.content_length or CHUNK) < CHUNK:
        return b"".join(_chunks(request, limit, seconds))
    with as_file(request, limit, seconds) as file:
        return file.read()


def drainer(environ: WSGIEnvironment) -> Callable[[], None] | None:
    """A function that discards the unread body, if any. Closing a socket with unread bytes resets
    it, so a client that sends everything before reading would never see the response."""
    has_body = environ.get("CONTENT_LENGTH") or "HTTP_TRANSFER_ENCODING" in environ
    if not has_body or not environ.get(_NEEDS_DRAINING, True):
        return None
    stream = environ["wsgi.input"]

    def drain() -> None:
        time_slice = TimeSlice()
        with suppress(Exception), gevent.Timeout(_DRAIN_SECONDS, TimeoutError):
            while stream.read(CHUNK):
                time_slice.yield_if_due()

    return drain


def in_chunks(parts: Iterator[bytes]) -> Iterator[bytes]:
    """Join small parts of a response, as a write for each would be slow. Parts are held only
    briefly, because only a write reveals that the client has gone."""
    chunk, due = bytearray(), time.monotonic() + _HOLD_SECONDS
    for part in parts:
        chunk += part
        if len(chunk) >= CHUNK or time.monotonic() > due:
            yield bytes(chunk)
            chunk, due = bytearray(), time.monotonic() + _HOLD_SECONDS
    yield bytes(chunk)
