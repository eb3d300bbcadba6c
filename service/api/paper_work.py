"""Queue a worker's sheets and photos for its child processes, while its other requests go on."""

from base64 import b64decode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from flask import Response, request
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from paper.processes import PaperProcess, can_read_photos
from paper.sheets.layout import lay_out
from paper.sheets.sheet import Sheet
from schemas import limits
from schemas.problems import Refusal, fault
from service.api import forms, locale, queries, scheduling
from service.api.context import context, json_response
from service.api.disconnects import Client
from service.api.operations import PDF


class _Queue:
    def __init__(self) -> None:
        self.process, self._thread = PaperProcess(), ThreadPool(1)
        self._turn, self._waiting = Semaphore(), 0

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Wait for the process. Read a body before this, as a slow client mustn't hold it up."""
        if self._waiting >= limits.PHOTOS_WAITING:
            raise Refusal("unavailable", fault("photos_busy"), headers={"Retry-After": "5"})
        client, self._waiting = Client(request.environ), self._waiting + 1
        try:
            with self._turn:
                client.check()
                yield
        finally:
            self._waiting -= 1

    def run(self, task: str, files: Callable[[], Sequence[bytes]] = tuple, **arguments: Any) -> Any:
        with self.turn():
            contents = files()  # only now, so that the photos that wait aren't all in memory
            return scheduling.run_in_pool(
                lambda: self.process.run(task, contents, **arguments), self._thread
            )


@cache
def reading_queue() -> _Queue:
    return _Queue()


@cache
def _quick_queue() -> _Queue:
    """Printing and reducing a photo have their own process, so they never wait for reading."""
    return _Queue()


def respond_with(sheets: Sequence[Sheet]) -> Response:
    """The sheets as one PDF, or their layout if the client prefers JSON."""
    if queries.preferred(request, PDF, "application/json") == "application/json":
        pages = (lay_out(sheet).as_data()["pages"] for sheet in scheduling.yielding(sheets))
        return json_response({"pages": [page for own in pages for page in own]})
    fields = [list(sheet) for sheet in sheets]
    pdf = _quick_queue().run("draw", sheets=fields, language=locale.language().tag)
    headers = {"Content-Disposition": 'inline; filename="score-sheet.pdf"'}
    return Response(b64decode(pdf), headers=headers, content_type=PDF)


def read_photos(pages: Sequence[int]) -> Any:
    if not can_read_photos():
        raise Refusal("unavailable", fault("photos_not_installed"))
    with forms.read_photos(request, context().settings.client_timeout) as files:
        return reading_queue().run("read", files, pages=pages, language=locale.language().tag)


def reduced_photo() -> bytes:
    """The request's photo, as a small JPEG with no metadata."""
    with forms.read_photos(request, context().settings.client_timeout, most=1) as files:
        return b64decode(_quick_queue().run("reduce", files))
