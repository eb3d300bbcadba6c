"""Create the Flask app."""

import logging
from pathlib import Path

from flask import Flask

from languages import catalogues
from schemas.limits import MIB
from service.api import failures, openapi
from service.api.access import Access
from service.api.change_streams import ChangeStreams
from service.api.context import Context
from service.api.league_database import LeagueDatabase
from service.api.league_summaries import LeagueSummaries
from service.api.middleware import Middleware
from service.api.routes import pages
from service.cache.redis_store import RedisStore
from service.cache.sqlite_store import SqliteStore
from service.cache.verdicts import Store, VerdictCache
from service.metrics import Metrics
from service.settings import Settings
from service.shared_counters import SharedCounters


def open_store(settings: Settings, folder: Path) -> Store:
    pin_quota = settings.pinned_mb * MIB
    if settings.redis_url:
        return RedisStore(settings.redis_url, settings.redis_timeout_ms / 1000, pin_quota)
    return SqliteStore(folder, settings.cache_mb * MIB, pin_quota)


def create_app(settings: Settings, folder: Path, counters: SharedCounters | None = None) -> Flask:
    """`folder` holds the embedded cache. A server's workers share the folder and `counters`."""
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    store = open_store(settings, folder)
    cache = VerdictCache(store, settings.cache_ttl)
    database = LeagueDatabase(settings)
    database.open()
    metrics = Metrics(counters or SharedCounters())
    league_cache = cache.for_leagues()
    summaries, streams = (
        LeagueSummaries(database, cache.id_of(b"summaries")),
        ChangeStreams(database),
    )
    if settings.has_leagues:
        summaries.catch_up_in_background()
    shared = Context(settings, store, cache, league_cache, database, metrics, summaries, streams)
    app.extensions["cardref"] = shared
    for blueprint in (*openapi.DESCRIBED_ROUTES, openapi.routes, pages.routes):
        app.register_blueprint(blueprint)
    app.register_error_handler(Exception, failures.respond)
    app.wsgi_app = Middleware(app.wsgi_app, settings, metrics)  # type: ignore[method-assign]
    if not settings.api_keys:
        logging.getLogger("cardref").info("No API keys are set, so anyone may check a record.")
    for problem in catalogues.problems(catalogues.tags()) if settings.catalogues else ():
        logging.getLogger("cardref").warning("%s", problem)
    if settings.api_keys or settings.rate_limit:
        app.before_request(Access(settings, store, database).check)
    return app
