"""Prepare what both servers need, and start the one that can run here."""

import gc
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from secrets import token_hex
from typing import Any

from service import owner
from service.server import announcing
from service.settings import Settings, cache_folder
from service.shared_counters import SharedCounters


def _temporary_folder() -> Path:
    return Path(os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp").absolute()


@contextmanager
def _usable_cache_folder(settings: Settings) -> Iterator[Path]:
    """The permanent cache folder, or else a temporary one. The cache creates it when needed."""
    master, permanent = os.getpid(), cache_folder(settings)
    if permanent and _is_writable(permanent):
        yield permanent
        return
    folder = _temporary_folder() / f"cardref-{token_hex(16)}"
    try:
        yield folder
    finally:
        if os.getpid() == master:  # exiting workers run this block too
            shutil.rmtree(folder, ignore_errors=True)


def _is_writable(folder: Path) -> bool:
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    return nearest.is_dir() and os.access(nearest, os.W_OK)


def serve(host: str, port: int, settings: Settings, on_network: bool) -> None:
    if os.access(temporary := _temporary_folder(), os.W_OK):
        tempfile.tempdir = str(temporary)  # or Python would silently skip a full folder
    if makes_key := owner.needs_key(settings):
        settings = owner.with_key(settings)
    for_a_person = sys.stdout.isatty() and sys.stderr.isatty()
    if for_a_person and "CARDREF_LOG_LEVEL" not in os.environ:
        settings = replace(settings, log_level="WARNING")

    def announce(bound_port: int) -> None:
        """This runs before any worker starts, so that they all get the address."""
        nonlocal settings
        addresses = announcing.network_addresses(bound_port) if on_network else []
        settings = replace(settings, address=settings.address or next(iter(addresses), None))
        key = settings.owner_key if makes_key else None
        # This goes to standard output, so that the log has no key in it.
        if on_network or for_a_person:
            announcing.for_a_person(
                host, bound_port, settings, key, addresses if on_network else None
            )
        elif key:
            print(owner.announcement(key, host, bound_port), flush=True)

    def make_app(counters: SharedCounters) -> Any:
        # Imported in the worker, after gevent has patched the sockets that redis-py will use.
        from service.api.app import create_app

        if not settings.redis_url and folder != (permanent := cache_folder(settings)):
            why = "The data folder can't be written" if permanent else "CARDREF_DATA isn't set"
            logging.getLogger("cardref").warning("%s, so links won't outlast a restart.", why)
        app = create_app(settings, folder, counters)
        gc.freeze()  # or each full collection walks every imported module
        gc.set_threshold(5_000)  # the default of 700 costs a seventh of a large record's time
        sys.setswitchinterval(0.001)  # each socket call waits this long while a thread is busy
        return app

    if find_spec("gunicorn") and find_spec("fcntl"):
        from service.server.with_gunicorn import run
    else:
        from service.server.with_gevent import run
    with _usable_cache_folder(settings) as folder:
        run(make_app, announce, (host, port), settings, for_a_person)
