"""Serialise a verdict one list entry at a time, so that a large verdict takes little memory."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import orjson
from flask import Response

from referee.slips.budget import Pause
from schemas import limits
from schemas.answers.verdict import too_large
from service.api.scheduling import yielding

_CHUNK = 1 << 18
_PLACEHOLDER = b"\0"  # marks where a long list goes; JSON never contains this byte


class _LongList:
    """The JSON of a long list, in compressed chunks."""

    def __init__(self) -> None:
        self.chunks: list[bytes] = []
        self.size = 0

    def add(self, chunk: bytes | bytearray) -> None:
        self.chunks.append(zlib.compress(chunk, 1))
        self.size += len(chunk)


class JsonLists:
    """Used in place of `list` when writing one verdict. Raises `Refusal` past the size limit."""

    def __init__(self, detail: str, pause: Pause) -> None:
        self._detail, self._pause, self._size = detail, pause, 0

    def __call__(self, entries: Iterable[Any]) -> orjson.Fragment | _LongList:
        chunk, comma, long_list = bytearray(b"["), b"", None
        for entry in entries:
            chunk += comma + orjson.dumps(entry)
            comma = b","
            if len(chunk) > _CHUNK:
                self._count(len(chunk))
                long_list = long_list or _LongList()
                long_list.add(chunk)
                chunk.clear()
            self._pause()
        chunk += b"]"
        self._count(len(chunk))
        if long_list is None:
            return orjson.Fragment(bytes(chunk))
        long_list.add(chunk)
        return long_list

    def _count(self, size: int) -> None:
        self._size += size
        if self._size > limits.VERDICT_BYTES and self._detail != "summary":
            raise too_large()


class JsonBody:
    """A JSON response body, made from data that may contain the results of `JsonLists`."""

    def __init__(self, data: Any) -> None:
        self._lists: list[_LongList] = []
        self._outline = orjson.dumps(data, default=self._placeholder_for)  # without long lists

    @property
    def size(self) -> int:
        return len(self._outline) + sum([items.size - len(_PLACEHOLDER) for items in self._lists])

    def _placeholder_for(self, long_list: _LongList) -> orjson.Fragment:
        if not isinstance(long_list, _LongList):
            raise TypeError
        self._lists.append(long_list)
        return orjson.Fragment(_PLACEHOLDER)

    def __iter__(self) -> Iterator[bytes]:
        first, *rest = self._outline.split(_PLACEHOLDER)
        yield first
        for long_list, after in zip(self._lists, rest, strict=True):
            yield from map(zlib.decompress, long_list.chunks)
            yield after

    def wrapped(self, before: bytes, after: bytes) -> Iterable[bytes]:
        return chain([before], self, [after]) if self._lists else [before + self._outline + after]

    def as_bytes(self) -> bytes:
        return b"".join(self) if self._lists else self._outline

    def response(self) -> Response:
        if not self._lists:
            return Response(self._outline, content_type="application/json")
        length = {"Content-Length": str(self.size)}
        return Response(yielding(self), headers=length, content_type="application/json")
