"""Verdicts by id, in any store. A value that fails its checksum is a miss."""

import time
from copy import copy
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Protocol, Self

from schemas.limits import MIB

LARGEST = 4 * MIB  # more would crowd out many others, and outlast the Redis timeout
_PACKAGES = ("languages", "notation", "referee", "schemas", "service")


class Store(Protocol):
    """No method raises: a store that is out of reach is a store that holds nothing."""

    name: str

    def get(self, key: str) -> bytes | None: ...

    def put(self, key: str, value: bytes, seconds: int) -> bool: ...

    def count(self, key: str, seconds: int) -> tuple[int, int] | None:
        """Count one more in a window of `seconds`: (the count, the seconds left)."""

    def healthy(self) -> bool: ...


class Cached(NamedTuple):
    body: bytes
    expires: int


def release_digest(root: Path = Path(__file__).parents[2]) -> bytes:
    """A hash of the source, so that no release serves the verdicts of another."""
    digest = sha256()
    for name in sorted(
        path.relative_to(root).as_posix()
        for top in _PACKAGES
        for path in (root / top).rglob("*.py")
    ):
        digest.update(sha256(name.encode()).digest() + sha256((root / name).read_bytes()).digest())
    return digest.digest()


class VerdictCache:
    def __init__(self, store: Store, lifetime: int) -> None:
        self._store, self._lifetime, self._prefix = store, lifetime, "cardref:verdict:"
        self._release = release_digest()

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
        value = self._store.get(self._prefix + verdict_id)
        if value is None or value[:32] != _checksum(verdict_id, memoryview(value)[32:]):
            return None
        expires = int.from_bytes(value[32:40])
        return Cached(value[40:], expires) if expires > time.time() else None

    def put(self, verdict_id: str, body: bytes) -> int | None:
        """When the verdict expires, or None if it wasn't stored."""
        if len(body) > LARGEST:
            return None
        expires = round(time.time()) + self._lifetime
        dated = expires.to_bytes(8) + body
        value = _checksum(verdict_id, dated) + dated
        stored = self._store.put(self._prefix + verdict_id, value, self._lifetime)
        return expires if stored else None


def _checksum(verdict_id: str, dated: bytes | memoryview) -> bytes:
    # With the id in it, a sound value under the wrong key fails too.
    digest = sha256(verdict_id.encode())
    digest.update(dated)
    return digest.digest()
