"""Every request body is read here: whole, within its limit and in time, or not at all.

Left to the framework, a body past the limit or short of its length would arrive cut off with
no error, and a log that is cut off looks like a match in progress.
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
from service.api.scheduling import Turns, yielding

CHUNK = 1 << 16
_DRAIN_SECONDS, _HOLD_SECONDS = 5, 0.25
_UNREAD = "cardref.unread"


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
    request.environ[_UNREAD] = False


def _read(request: Request, size: int, seconds: float) -> bytes:
    try:
        with gevent.Timeout(seconds, TimeoutError):
            chunk: bytes = request.environ["wsgi.input"].read(size)
    except TimeoutError:
        request.environ[_UNREAD] = False  # there is no use in waiting for more
        raise Refusal("timeout", fault("body_stalled", seconds=seconds)) from None
    except Exception:  # noqa: BLE001 - gunicorn's errors for broken chunks have no one base
        raise Refusal("incomplete_body", fault("body_broken")) from None
    return chunk


def spool(request: Request, limit: int, seconds: float) -> AbstractContextManager[IO[bytes]]:
    """The body as a file."""
    return body_buffers.spooled(yielding(_chunks(request, limit, seconds)))


def read(request: Request, limit: int, seconds: float) -> bytes:
    if (request.content_length or CHUNK) < CHUNK:
        return b"".join(_chunks(request, limit, seconds))
    with spool(request, limit, seconds) as file:
        return file.read()


def drainer(environ: WSGIEnvironment) -> Callable[[], None] | None:
    """What to run after answering early. Closing on unread bytes would reset the connection,
    and a client that sends everything before it reads would never see the answer."""
    has_body = environ.get("CONTENT_LENGTH") or "HTTP_TRANSFER_ENCODING" in environ
    if not has_body or not environ.get(_UNREAD, True):
        return None
    stream = environ["wsgi.input"]

    def drain() -> None:
        turns = Turns()
        with suppress(Exception), gevent.Timeout(_DRAIN_SECONDS, TimeoutError):
            while stream.read(CHUNK):
                turns.give_way()

    return drain


def in_chunks(parts: Iterator[bytes]) -> Iterator[bytes]:
    """A write for each small part of an answer would cost more than making it. But only a write
    shows that the client has gone, so slow parts aren't held for long."""
    chunk, due = bytearray(), time.monotonic() + _HOLD_SECONDS
    for part in parts:
        chunk += part
        if len(chunk) >= CHUNK or time.monotonic() > due:
            yield bytes(chunk)
            chunk, due = bytearray(), time.monotonic() + _HOLD_SECONDS
    yield bytes(chunk)
