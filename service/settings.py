"""Read and check the settings in the environment. docs/deploying.md lists them."""

import math
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import parse_qsl, urlsplit

import platformdirs

Networks: TypeAlias = tuple[IPv4Network | IPv6Network, ...]
CONNECTIONS = 1000  # for each worker
HEADERS_SECONDS = 5
_PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
# No debug: at that level gunicorn logs each path, and so each verdict's id.
_LEVELS = ("info", "warning", "error")
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[a-z0-9.:\[\]-]+")
# redis-py accepts any parameter name, and fails only when it connects.
_REDIS_PARAMETERS = re.compile(
    r"db|username|password|client_name|socket_(connect_)?timeout"
    r"|(?P<tls>ssl_(keyfile|certfile|password|cert_reqs|ca_certs|ca_path|check_hostname))"
)
_CERT_REQS = re.compile(r"([?&]ssl_cert_reqs=)(?:ssl\.)?(?:cert_)?(\w+)", re.IGNORECASE)
_DEFAULT_PORT = re.compile(r"^(https://.*):443$|^(http://.*):80$")
# Kubernetes gives every pod such variables for each service, such as one called cardref-database.
_FROM_KUBERNETES = re.compile(r"_(SERVICE_HOST|PORT)$|_SERVICE_PORT_|_PORT_\d+_(TCP|UDP|SCTP)")
_MAX_NUMBER = 10**9
_RANGE = f"from 1 to {_MAX_NUMBER:,}"


class SettingsError(Exception):
    """The message names each invalid variable, but never its value, which may be a secret."""


class _WrongParameter(ValueError):
    """Holds the name of a known Redis parameter whose value is wrong. The name is safe to show."""


class RateLimit(NamedTuple):
    requests: int
    seconds: int


def _split_list(text: str) -> list[str]:
    if not (items := text.replace(",", " ").split()):
        raise ValueError
    return items


def _number(text: str) -> int:
    if not 1 <= int(text) <= _MAX_NUMBER:
        raise ValueError
    return int(text)


def _redis_url(text: str) -> str:
    url = urlsplit(text)
    by_host = url.scheme in ("redis", "rediss") and url.hostname and url.port != 0
    by_path = url.scheme == "unix" and url.path
    if not (by_host and re.fullmatch(r"/?\d*", url.path)) and not by_path:
        raise ValueError
    # Other libraries write ssl_cert_reqs as Python's constants, which redis-py doesn't accept.
    text = _CERT_REQS.sub(lambda match: match[1] + match[2].lower(), text)
    for name, value in parse_qsl(urlsplit(text).query):
        known = _REDIS_PARAMETERS.fullmatch(name)
        if not known or (known["tls"] and url.scheme != "rediss"):
            raise ValueError
        if not _is_valid_value(name, value):
            raise _WrongParameter(name)
    return text


def _is_valid_value(parameter: str, value: str) -> bool:
    if parameter.endswith("timeout"):
        with suppress(ValueError):
            return 0 < float(value) < math.inf
        return False
    if parameter == "db":
        return value.strip().isdecimal()
    return parameter != "ssl_cert_reqs" or value in ("none", "optional", "required")


def _folder(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()


def _database_url(text: str) -> str:
    scheme, _, rest = text.partition("://")
    if scheme not in ("postgresql", "postgres", "postgresql+psycopg"):
        raise ValueError
    return f"postgresql://{rest}"


def _yes_or_no(text: str) -> bool:
    return {"yes": True, "no": False}[text.lower()]


def _keys(text: str) -> tuple[bytes, ...]:
    return tuple(key.encode("ascii") for key in _split_list(text))


def _key(text: str) -> str:
    (key,) = _keys(text)
    return key.decode()


def _rate(text: str) -> RateLimit:
    count, _, period = text.lower().partition("/")
    return RateLimit(_number(count), _PERIODS[period.strip()])


def _networks(text: str) -> Networks:
    return tuple(ip_network(item, strict=False) for item in _split_list(text))


def _origins(text: str) -> frozenset[str]:
    origins = frozenset(item.lower().rstrip("/") for item in _split_list(text))
    if not all(map(_ORIGIN.fullmatch, origins)):
        raise ValueError
    # A browser leaves out the scheme's default port.
    return frozenset(_DEFAULT_PORT.sub(r"\1\2", origin) for origin in origins)


def parse_address(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0 or url.fragment:
        raise ValueError("Write an address such as http://192.168.1.20:8000")
    return text.rstrip("/") + "/"


def _level(text: str) -> str:
    return _LEVELS[_LEVELS.index(text.lower())].upper()


def _setting(default: Any, read: Callable[[str], Any], expected: str) -> Any:
    return field(default=default, repr=False, metadata={"read": read, "expected": expected})


@dataclass(frozen=True)
class Settings:
    redis_url: str | None = _setting(
        None,
        _redis_url,
        "a URL such as redis://localhost:6379/0, with no unknown parameter or wrong value",
    )
    redis_timeout_ms: int = _setting(150, _number, f"a number of milliseconds {_RANGE}")
    cache_ttl: int = _setting(7 * 86400, _number, f"a number of seconds {_RANGE}")
    cache_mb: int = _setting(128, _number, f"a number of megabytes {_RANGE}")
    pinned_mb: int = _setting(32, _number, f"a number of megabytes {_RANGE}")
    data: Path | None = _setting(None, _folder, "the path of a folder")
    database_url: str | None = _setting(
        None, _database_url, "a URL such as postgresql://cardref:password@localhost/cardref"
    )
    usual_data: bool = _setting(True, _yes_or_no, "yes or no")  # may use the user's data folder
    most_leagues: int = _setting(1000, _number, f"a number {_RANGE}")
    league_mb: int = _setting(64, _number, f"a number of megabytes {_RANGE}")
    storage_mb: int = _setting(2048, _number, f"a number of megabytes {_RANGE}")
    api_keys: tuple[bytes, ...] = _setting((), _keys, "ASCII keys with commas between them")
    owner_key: str | None = _setting(None, _key, "one ASCII key")
    open_leagues: bool = _setting(False, _yes_or_no, "yes or no")  # anyone may make a league
    rate_limit: RateLimit | None = _setting(None, _rate, "a rate such as 600/minute")
    trusted_proxies: Networks = _setting((), _networks, "addresses or networks, such as 10.0.0.0/8")
    cors_origins: frozenset[str] = _setting(
        frozenset(), _origins, "origins such as https://scores.example, or *"
    )
    address: str | None = _setting(
        None, parse_address, "an address such as http://192.168.1.20:8000"
    )
    client_timeout: int = _setting(20, _number, f"a number of seconds {_RANGE}")
    keep_alive: int = _setting(75, _number, f"a number of seconds {_RANGE}")
    workers: int = _setting(2, _number, f"a number {_RANGE}")
    # `languages` reads this variable itself, because the readers need their keywords at import.
    catalogues: Path | None = _setting(None, _folder, "the path of a folder")
    log_level: str = _setting("INFO", _level, "info, warning or error")

    @property
    def has_leagues(self) -> bool:
        return bool(self.data or self.database_url)


VARIABLES = {
    "REDIS_URL" if setting.name == "redis_url" else f"CARDREF_{setting.name.upper()}": setting
    for setting in fields(Settings)
}


def from_environment(environment: Mapping[str, str]) -> Settings:
    values, faults = {}, []
    for variable, setting in VARIABLES.items():
        if text := environment.get(variable, "").strip():
            try:
                values[setting.name] = setting.metadata["read"](text)
            except (ValueError, KeyError) as error:
                hint = f" Check its {error}." if isinstance(error, _WrongParameter) else ""
                faults.append(f"{variable} must be {setting.metadata['expected']}.{hint}")
    # Refuse near misses, as a misspelt CARDREF_API_KEYS would leave the service open.
    by_ending = {variable.removeprefix("CARDREF_"): variable for variable in VARIABLES}
    for variable in sorted(environment.keys() - VARIABLES.keys()):
        if variable.startswith("CARDREF_") and not _FROM_KUBERNETES.search(variable):
            for similar in get_close_matches(variable.removeprefix("CARDREF_"), by_ending, 1, 0.75):
                faults.append(f"{variable} isn't a setting. Did you mean {by_ending[similar]}?")
    if faults:
        raise SettingsError("\n".join(faults))
    return Settings(**values)


def with_default_folder(settings: Settings) -> Settings:
    """Default to the user's data folder, but not with Redis: replicas wouldn't share the folder."""
    if settings.has_leagues or settings.redis_url or not settings.usual_data:
        return settings
    return replace(settings, data=platformdirs.user_data_path("cardref"))


def cache_folder(settings: Settings) -> Path | None:
    """The permanent folder for the embedded cache, if there is one."""
    default = platformdirs.user_data_path("cardref") if settings.usual_data else None
    return data / "cache" if (data := settings.data or default) else None
