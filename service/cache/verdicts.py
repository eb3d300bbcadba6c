"""Cache verdicts by id, in either store. A value that fails its checksum counts as a miss."""

import time
import zlib
from copy import copy
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, Self, TypeAlias

from languages import catalogues
from schemas.limits import MIB
from service.health import HealthStatus

PinOutcome: TypeAlias = Literal["pinned", "full", "client_full", "failed"]

MAX_VERDICT_BYTES = 4 * MIB  # a larger one would evict many others, and outlast the Redis timeout
# Stored verdicts survive an upgrade. Change this to drop them, if the pages can't show them.
_FORMAT = b"3"  # part of every checksum
_COMPRESS_ABOVE = 1 << 14
_MIN_PIN_SIZE = 1 << 13  # so that the quota also limits the number of pins
CLIENT_PIN_SHARE = 0.25  # the part of the space for pins that one client may take
_PACKAGES = ("competition", "languages", "notation", "referee", "schemas", "service")


class Store(Protocol):
    """No method raises an error: a store that is out of reach acts as an empty one."""

    name: str

    def get(self, key: str) -> bytes | None: ...

    def put(self, key: str, value: bytes, seconds: int) -> bool: ...

    def pinned(self, key: str) -> bytes | None: ...

    def pin(self, key: str, value: bytes, expires: int, client: str) -> PinOutcome:
        """Keep the value where nothing evicts it, if the quota and the client's share have room."""

    def count(self, key: str, seconds: int) -> tuple[int, int] | None:
        """Count a request. Returns the count so far in this window, and the seconds left of it."""

    def can_be_read(self) -> bool: ...

    def check_health(self) -> list[str]:
        """Test the store, and return the codes of any problems."""


def pin_size(value: bytes) -> int:
    return max(len(value), _MIN_PIN_SIZE)


class Cached(NamedTuple):
    body: bytes
    expires: int
    language: str = catalogues.SOURCE
    link_body: bytes = b""  # what a link shows, if that isn't `body`


def release_digest() -> bytes:
    """A hash of the source and the catalogues, so that changed rules give new verdict ids."""
    digest, root = sha256(), Path(__file__).parents[2]
    sources = (path for package in _PACKAGES for path in (root / package).rglob("*.py"))
    for name in sorted(path.relative_to(root).as_posix() for path in sources):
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
        self._pin_health = HealthStatus("Verdicts are pinned again.")
        self._last_pin_id, self._last_pin_expires = "", 0

    def for_leagues(self) -> Self:
        """The same cache under another prefix, so that a link can't read a league's entries."""
        league_cache = copy(self)
        league_cache._prefix = "cardref:league:"
        return league_cache

    def id_of(self, content: bytes, *parameters: object) -> str:
        digest = sha256(self._release + repr(parameters).encode() + b"\n")
        digest.update(content)
        return digest.hexdigest()[:32]

    def get(self, verdict_id: str) -> Cached | None:
        return _decode(verdict_id, self._store.get(self._prefix + verdict_id))

    def linked(self, verdict_id: str) -> Cached | None:
        """The verdict behind a link: from the cache, or else from its pin."""
        cached = self.get(verdict_id) or _decode(verdict_id, self._store.pinned(verdict_id))
        return cached and Cached(cached.link_body or cached.body, cached.expires, cached.language)

    def put(
        self,
        verdict_id: str,
        body: bytes,
        language: str = catalogues.SOURCE,
        link_body: bytes = b"",
    ) -> int | None:
        """Returns when the verdict expires, or None if it wasn't stored."""
        if max(len(body), len(link_body)) > MAX_VERDICT_BYTES:
            return None
        expires = round(time.time()) + self._lifetime
        value = _encode(verdict_id, Cached(body, expires, language, link_body))
        is_stored = self._store.put(self._prefix + verdict_id, value, self._lifetime)
        return expires if is_stored else None

    def pin(self, verdict_id: str, cached: Cached, client: str) -> PinOutcome:
        pinned = _decode(verdict_id, self._store.pinned(verdict_id))
        if pinned and pinned.expires >= cached.expires:
            return "pinned"
        if self._has_lost_a_pin():
            self._pin_health.report("pins_lost", self._store.name)
        outcome = self._store.pin(verdict_id, _encode(verdict_id, cached), cached.expires, client)
        if outcome == "pinned":
            self._pin_health.clear()
            self._last_pin_id, self._last_pin_expires = verdict_id, cached.expires
        elif outcome != "client_full":
            self._pin_health.report(f"pins_{outcome}", self._store.name)
        return outcome

    def _has_lost_a_pin(self) -> bool:
        """Whether the last pin that this worker made has vanished before its expiry time."""
        if self._last_pin_expires <= time.time() + 1:
            return False
        return self._store.pinned(self._last_pin_id) is None and self._store.can_be_read()


def _encode(verdict_id: str, cached: Cached) -> bytes:
    """A checksum, then a line that describes the bodies, then both bodies."""
    body, encoding = cached.body + cached.link_body, "plain"
    if len(body) > _COMPRESS_ABOVE:
        body, encoding = zlib.compress(body, 4), "zlib"
    payload = f"{cached.expires} {cached.language} {encoding} {len(cached.body)}\n".encode() + body
    return _checksum(verdict_id, payload) + payload


def _decode(verdict_id: str, value: bytes | None) -> Cached | None:
    if value is None or value[:32] != _checksum(verdict_id, payload := value[32:]):
        return None
    header, _, body = payload.partition(b"\n")
    expires, language, encoding, length = header.decode().split()
    if int(expires) <= time.time():
        return None
    body = zlib.decompress(body) if encoding == "zlib" else body
    return Cached(body[: int(length)], int(expires), language, body[int(length) :])


def _checksum(verdict_id: str, payload: bytes) -> bytes:
    # The id is included so that an intact value under the wrong key fails too.
    return sha256(_FORMAT + verdict_id.encode() + payload).digest()
