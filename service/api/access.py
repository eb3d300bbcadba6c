"""Check API keys, apply rate limits, and build the CORS headers."""

import hmac
from hashlib import sha256
from wsgiref.types import WSGIEnvironment

from flask import request

from schemas import spelling
from schemas.problems import Refusal, fault
from service.api import clients
from service.api.league_database import LeagueDatabase
from service.cache.verdicts import Store
from service.settings import Settings
from service.storage import keys
from service.storage.database import unavailable

CALLER = "cardref.caller"  # where the WSGI environ holds the digest of the caller's API key
_CHALLENGE = {"WWW-Authenticate": 'Bearer realm="cardref"'}
_STORE_NOTHING = (
    *("/v1/texts", "/v1/readings", "/v1/repairs", "/v1/seatings"),
    *("/v1/sheets", "/v1/sheets/records", "/v1/photos"),
)
_EXPOSED_HEADERS = (
    "Content-Location, ETag, Expires, Location, Retry-After, X-Cache, X-Excluded-Records, "
    "X-Request-Id"
)
_PREFLIGHT_HEADERS = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": (
        "Authorization, Content-Type, If-Match, If-None-Match, Last-Event-ID, X-Request-Id"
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
        if request.path in ("/v1/leagues", "/v1/events") and self._settings.open_leagues:
            needs_key = False
        lacks_key = bool(self._keys) and caller is None and needs_key
        limit, digest = self._settings.rate_limit, keys.digest_of(token)
        # A league's key has its own rate limit, and replaces an API key if nothing is stored.
        if digest and (limit or lacks_key) and self._database.has_key(digest, recheck=lacks_key):
            caller, lacks_key = digest.encode(), lacks_key and not _stores_nothing()
        if limit:
            # A wrong key counts against the address, which slows guessing.
            caller_id = client_id(self._settings, caller)
            count, wait = self._store.count(f"cardref:rate:{caller_id}", limit.seconds) or (0, 0)
            if count > limit.requests:
                seconds = max(wait, 1)
                too_many = fault("too_many_requests", seconds=seconds)
                raise Refusal("rate_limited", too_many, headers={"Retry-After": str(seconds)})
        if lacks_key and digest and caller is None and self._database.is_unreachable:
            raise unavailable("down")  # the key may be valid, but can't be checked
        if lacks_key:
            raise Refusal("unauthorized", fault("key_needed"), headers=_CHALLENGE)

    def _api_key_digest(self, token: str) -> bytes | None:
        # Every key is compared, as a digest of fixed length, so the timing reveals nothing.
        offered = sha256(token.encode()).digest()
        matches = sum(hmac.compare_digest(offered, key) for key in self._keys)
        return offered if matches else None


def client_id(settings: Settings, key_digest: bytes | None) -> str:
    """Identify a client by its key, or else by its address."""
    client = key_digest or clients.address(settings.trusted_proxies).encode()
    return sha256(b"client" + client).hexdigest()[:32]


def check_may_make_league(settings: Settings) -> None:
    """A league takes storage from all the others, so by default a stranger can't make one."""
    if settings.open_leagues or settings.api_keys:  # `Access` has checked the API key
        return
    if not (_is_owner(settings) or clients.is_local(settings.cors_origins)):
        raise Refusal("unauthorized", fault("owner_key_needed"), headers=_CHALLENGE)


def _is_owner(settings: Settings) -> bool:
    key = settings.owner_key
    return key is not None and hmac.compare_digest(bearer_token().encode(), key.encode())


def bearer_token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _stores_nothing() -> bool:
    """Whether the request stores nothing, so that a league's key may stand in for an API key."""
    if request.path == "/v1/verdicts":
        return spelling.plain(request.args.get("store", "")) in spelling.NO
    return request.path in _STORE_NOTHING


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
