"""Verdicts by id, in any store. A value that fails its checksum is a miss."""

import time
import zlib
from copy import copy
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, Self, TypeAlias

from languages import catalogues
from schemas.limits import MIB
from service.health import Trouble

Pinning: TypeAlias = Literal["pinned", "full", "failed"]

LARGEST = 4 * MIB  # more would crowd out many others, and outlast the Redis timeout
_WORTH_PACKING = 1 << 14
_PACKED = b"\0zlib"
_SPOKEN_IN = b"\0lang"  # and then a tag and a line break. English has none
_LEAST_PIN = 1 << 13  # so that the quota bounds their number too
_PACKAGES = ("competition", "languages", "notation", "referee", "schemas", "service")


class Store(Protocol):
    """No method raises: a store that is out of reach is a store that holds nothing."""

    name: str

    def get(self, key: str) -> bytes | None: ...

    def put(self, key: str, value: bytes, seconds: int) -> bool: ...

    def pinned(self, key: str) -> bytes | None: ...

    def pin(self, key: str, value: bytes, expires: int) -> Pinning:
        """Keep it where nothing evicts it, if the pins' quota has room."""

    def count(self, key: str, seconds: int) -> tuple[int, int] | None:
        """Count one more in a window of `seconds`: (the count, the seconds left)."""

    def can_be_read(self) -> bool: ...

    def troubles(self) -> list[str]:
        """Tries the store, and gives the codes of what is wrong with it."""


def room_for(pin: bytes) -> int:
    return max(len(pin), _LEAST_PIN)


class Cached(NamedTuple):
    body: bytes
    expires: int
    language: str = catalogues.SOURCE


def release_digest() -> bytes:
    """A hash of the source and the catalogues, so that no release serves another's verdicts."""
    digest, root = sha256(), Path(__file__).parents[2]
    for name in sorted(
        path.relative_to(root).as_posix()
        for top in _PACKAGES
        for path in (root / top).rglob("*.py")
    ):
        digest.update(sha256(name.encode()).digest() + sha256((root / name).read_bytes()).digest())
    for tag in catalogues.tags():
        for domain in catalogues.DOMAINS:
            for path in catalogues.files(tag, domain):
                digest.update(sha256(tag.encode() + path.read_bytes()).digest())
    return digest.digest()


class VerdictCache:
    def __init__(self, store: Store, lifetime: int) -> None:
        self._store, self._lifetime, self._prefix = store, lifetime, "cardref:verdict:"
        self._release = release_digest()
        self._pinning = Trouble("Verdicts are pinned again.")
        self._last_pin, self._last_pins_date = "", 0

    def for_leagues(self) -> Self:
        """The same under other keys, so that nothing in it can be read as a verdict's link."""
        other = copy(self)
        other._prefix = "cardref:league:"
        return other

    def id_of(self, content: bytes, *circumstances: object) -> str:
        digest = sha256(self._release + repr(circumstances).encode() + b"\n")
        digest.update(content)
        return digest.hexdigest()[:32]

    def get(self, verdict_id: str) -> Cached | None:
        return _opened(verdict_id, self._store.get(self._prefix + verdict_id))

    def linked(self, verdict_id: str) -> Cached | None:
        """As `get`, or else from its pin."""
        return self.get(verdict_id) or _opened(verdict_id, self._store.pinned(verdict_id))

    def put(self, verdict_id: str, body: bytes, language: str = catalogues.SOURCE) -> int | None:
        """When the verdict expires, or None if it wasn't stored."""
        if len(body) > LARGEST:
            return None
        expires = round(time.time()) + self._lifetime
        value = _sealed(verdict_id, Cached(body, expires, language))
        stored = self._store.put(self._prefix + verdict_id, value, self._lifetime)
        return expires if stored else None

    def pin(self, verdict_id: str, cached: Cached) -> Pinning:
        pinned = _opened(verdict_id, self._store.pinned(verdict_id))
        if pinned and pinned.expires >= cached.expires:
            return "pinned"
        if self._has_lost_a_pin():
            self._pinning.note("pins_lost", self._store.name)
        outcome = self._store.pin(verdict_id, _sealed(verdict_id, cached), cached.expires)
        if outcome == "pinned":
            self._pinning.clear()
            self._last_pin, self._last_pins_date = verdict_id, cached.expires
        else:
            self._pinning.note(f"pins_{outcome}", self._store.name)
        return outcome

    def _has_lost_a_pin(self) -> bool:
        is_due = self._last_pins_date > time.time() + 1
        return is_due and self._store.pinned(self._last_pin) is None and self._store.can_be_read()


def _sealed(verdict_id: str, cached: Cached) -> bytes:
    """A checksum, the date, the language and the body, packed to take out all that it repeats."""
    body = cached.body
    if len(body) > _WORTH_PACKING:
        body = _PACKED + zlib.compress(body, 4)
    if cached.language != catalogues.SOURCE:
        body = _SPOKEN_IN + cached.language.encode() + b"\n" + body
    dated = cached.expires.to_bytes(8) + body
    return _checksum(verdict_id, dated) + dated


def _opened(verdict_id: str, value: bytes | None) -> Cached | None:
    if value is None or value[:32] != _checksum(verdict_id, memoryview(value)[32:]):
        return None
    expires, body = int.from_bytes(value[32:40]), value[40:]
    if expires <= time.time():
        return None
    tag = catalogues.SOURCE.encode()
    if body.startswith(_SPOKEN_IN):
        tag, _, body = body.removeprefix(_SPOKEN_IN).partition(b"\n")
    if body.startswith(_PACKED):
        body = zlib.decompress(body.removeprefix(_PACKED))
    return Cached(body, expires, tag.decode())


def _checksum(verdict_id: str, dated: bytes | memoryview) -> bytes:
    # With the id in it, a sound value under the wrong key fails too.
    digest = sha256(verdict_id.encode())
    if (mark := dated[8 : 8 + len(_PACKED)]) in (_PACKED, _SPOKEN_IN):
        digest.update(mark)  # so that to a release that can't open it, it is a miss
    digest.update(dated)
    return digest.digest()
