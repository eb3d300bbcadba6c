"""Make the owner's key, which lets someone make a league on a server that has no API keys."""

import os
import secrets
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

from service.settings import Settings

KEY_FILE = "owner.key"


def needs_key(settings: Settings) -> bool:
    is_open_or_keyed = settings.open_leagues or settings.api_keys or settings.owner_key
    return settings.has_leagues and not is_open_or_keyed


def with_key(settings: Settings) -> Settings:
    """Add a key. It is kept in the data folder if there is one, so that its link stays good."""
    key = f"owner_{secrets.token_hex(20)}"
    if settings.data:
        path = settings.data / KEY_FILE
        with suppress(OSError):  # a key that can't be kept lasts until the server stops
            if path.exists() and (kept := path.read_text("ascii", "ignore").strip()):
                return replace(settings, owner_key=kept)
            settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
            with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(f"{key}\n")
    return replace(settings, owner_key=key)


def own_address(host: str, port: int) -> str:
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{shown}:{port}/"


def link(key: str, address: str) -> str:
    return f"{address}league#owner={quote(key)}"


def announcement(key: str, host: str, port: int) -> str:
    return (
        "Making a league from another computer needs the owner's link. Keep it private, and use "
        f"your server's own address in it:\n{link(key, own_address(host, port))}"
    )
