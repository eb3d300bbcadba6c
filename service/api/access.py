"""Check API keys, apply rate limits, and build the CORS headers."""

import hmac
from hashlib import sha256
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from wsgiref.types import WSGIEnvironment

from flask import request

from schemas import spelling
from schemas.problems import Refusal, fault
from service.api.league_database import LeagueDatabase
from service.cache.verdicts import Store
from service.settings import Settings
from service.storage import keys
from service.storage.database import unavailable

CALLER = "cardref.caller"  # where the WSGI environ holds the digest of the caller's API key
_EXPOSED_HEADERS = (
    "Content-Location, ETag, Expires, Location, Retry-After, X-Cache, X-Excluded-Records, "
    "X-Request-Id"
)
_PREFLIGHT_HEADERS = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": (
        "Authorization, Content-Type, If-Match, If-None-Match, X-Request-Id"
    ),
    "Access-Control-Max-Age": "7200",
}


class Access:
    def __init__(self, settings: Settings, store: Store, database: LeagueDatabase) -> None:
        self._settings, self._store, self._database = settings, store, database
        self._keys = [sha256(key).digest() for key in settings.api_keys]

    def check(self) -> None:
        """Refuse the request, or store the digest of its API key in the environ under `CALLER`."""
        if not request.path.startswith("/v1/") or request.method == "OPTIONS":
            return
        token = bearer_token()
        request.environ[CALLER] = caller = self._api_key_digest(token)
        # The routes of a league check the league's own keys instead.
        needs_key = request.method == "POST" and not request.path.startswith("/v1/leagues/")
        lacks_key = bool(self._keys) and caller is None and needs_key
        limit, digest = self._settings.rate_limit, keys.digest_of(token)
        # A league's key has its own rate limit, and replaces an API key if nothing is stored.
        if digest and (limit or lacks_key) and self._database.has_key(digest, recheck=lacks_key):
            caller, lacks_key = digest.encode(), lacks_key and not _stores_nothing()
        if limit:
            # A wrong key counts against the address, which slows guessing.
            caller_id = sha256(b"rate" + (caller or self._address().encode())).hexdigest()[:32]
            count, wait = self._store.count(f"cardref:rate:{caller_id}", limit.seconds) or (0, 0)
            if count > limit.requests:
                seconds = max(wait, 1)
                too_many = fault("too_many_requests", seconds=seconds)
                raise Refusal("rate_limited", too_many, headers={"Retry-After": str(seconds)})
        if lacks_key and digest and caller is None and self._database.is_unreachable:
            raise unavailable("down")  # the key may be valid, but can't be checked
        if lacks_key:
            challenge = {"WWW-Authenticate": 'Bearer realm="cardref"'}
            raise Refusal("unauthorized", fault("key_needed"), headers=challenge)

    def _api_key_digest(self, token: str) -> bytes | None:
        # Every key is compared, as a digest of fixed length, so the timing reveals nothing.
        offered = sha256(token.encode()).digest()
        matches = sum(hmac.compare_digest(offered, key) for key in self._keys)
        return offered if matches else None

    def _address(self) -> str:
        """The client's address: the nearest hop that isn't a trusted proxy. Others can be faked."""
        address = _parse_address(request.remote_addr or "")
        hops = request.headers.get("X-Forwarded-For", "").split(",")
        while address and hops and any(address in net for net in self._settings.trusted_proxies):
            if (forwarded := _parse_address(hops.pop())) is None:
                break
            address = forwarded
        if isinstance(address, IPv6Address):  # one subscriber has a whole /64
            return str(IPv6Network((int(address), 64), strict=False))
        return str(address)


def bearer_token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _stores_nothing() -> bool:
    """Whether the request stores nothing, so that a league's key may stand in for an API key."""
    if request.path == "/v1/verdicts":
        return spelling.plain(request.args.get("store", "")) in spelling.NO
    return request.path in ("/v1/texts", "/v1/repairs")


def cors_headers(environ: WSGIEnvironment, allowed: frozenset[str]) -> dict[str, str]:
    origin = environ.get("HTTP_ORIGIN", "")
    if "*" not in allowed and origin not in allowed:
        return {"Vary": "Origin"}
    return {
        "Vary": "Origin",
        "Access-Control-Allow-Origin": "*" if "*" in allowed else origin,
        "Access-Control-Expose-Headers": _EXPOSED_HEADERS,
        **(_PREFLIGHT_HEADERS if environ["REQUEST_METHOD"] == "OPTIONS" else {}),
    }


def _parse_address(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if text.startswith("[") or text.count(":") == 1:  # some proxies add the port
        text = text.lstrip("[").rsplit("]" if "]" in text else ":", 1)[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
