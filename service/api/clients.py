"""Work out where a request comes from: its client's address, and whether that is this machine."""

from collections.abc import Collection
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from flask import request

from service.settings import Networks

_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip", "x-client-ip")


def address(trusted_proxies: Networks) -> str:
    """The client's address: the nearest hop that isn't a trusted proxy. Others can be faked."""
    client = _parse_address(request.remote_addr or "")
    hops = request.headers.get("X-Forwarded-For", "").split(",")
    while client and hops and any(client in network for network in trusted_proxies):
        if (forwarded := _parse_address(hops.pop())) is None:
            break
        client = forwarded
    if isinstance(client, IPv6Address):  # one subscriber has a whole /64
        return str(IPv6Network((int(client), 64), strict=False))
    return str(client)


def is_local(allowed_origins: Collection[str]) -> bool:
    """Whether the request comes directly from the server's own machine.

    A proxy on this machine connects from a loopback address too. nginx adds no header unless it is
    told to, but it then uses HTTP/1.0. A page from another site, in a browser on this machine,
    shows in `Origin`, or in `Host` if its name has been pointed at this machine.
    """
    peer, origin = _parse_address(request.remote_addr or ""), request.headers.get("Origin")
    has_proxy_header = any(name.lower().startswith(_PROXY_HEADERS) for name, _ in request.headers)
    if has_proxy_header or request.environ.get("SERVER_PROTOCOL") == "HTTP/1.0":
        return False
    is_own_page = origin is None or origin in allowed_origins or _names_this_machine(origin)
    return bool(peer and peer.is_loopback) and is_own_page and _names_this_machine(request.host_url)


def _names_this_machine(url: str) -> bool:
    with suppress(ValueError):
        host = urlsplit(url).hostname or ""
        return (
            host == "localhost" or ip_address(host).is_loopback or ip_address(host).is_unspecified
        )
    return False


def _parse_address(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if text.startswith("[") or text.count(":") == 1:  # some proxies add the port
        text = text.lstrip("[").rsplit("]" if "]" in text else ":", 1)[0]
    try:
        parsed = ip_address(text)
    except ValueError:
        return None
    return getattr(parsed, "ipv4_mapped", None) or parsed
