"""Write logs that never contain a key, a password, a verdict's id or a record."""

import logging
import sys
import traceback
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import orjson

REQUEST_ID: ContextVar[str] = ContextVar("request_id")

# gunicorn follows these words with the request line or a header, where an id or a key may be.
_UNSAFE_PREFIXES = ("Invalid request", "Error handling request")


class JsonFormatter(logging.Formatter):
    def write(self, level: str, message: str, fields: dict[str, Any]) -> str:
        return _line(level, message, fields)

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        message = next(filter(message.startswith, _UNSAFE_PREFIXES), message)
        fields: dict[str, Any] = {"request_id": id_} if (id_ := REQUEST_ID.get(None)) else {}
        if record.exc_info and record.exc_info[0]:
            # An exception's message may quote the record, so log only its type and traceback.
            frames = traceback.extract_tb(record.exc_info[2])
            fields["error"] = record.exc_info[0].__name__
            fields["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        text = message.encode(errors="replace").decode()
        return self.write(record.levelname.lower(), text, fields)


class PlainFormatter(JsonFormatter):
    """For a person at a terminal."""

    def write(self, level: str, message: str, fields: dict[str, Any]) -> str:
        details = [*filter(None, [fields.get("error")]), *fields.get("trace", ())]
        return "\n  ".join([f"{datetime.now():%H:%M} {level.capitalize()}: {message}", *details])


def _line(level: str, message: str, fields: dict[str, Any]) -> str:
    entry = {"time": datetime.now(UTC), "level": level, "message": message, **fields}
    return orjson.dumps(entry).decode()


def request_done(request_id: str, method: str, route: str, status: int, seconds: float) -> None:
    """Log a request directly, as the logging module would slow a small request by a tenth."""
    fields = {"request_id": request_id, "method": method, "route": route, "status": status}
    line = _line("info", "request", fields | {"ms": round(seconds * 1000, 1)})
    with suppress(OSError):  # the log may be on a full disk
        sys.stderr.write(line + "\n")


def configuration(level: str, for_a_person: bool = False) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"main": {"()": PlainFormatter if for_a_person else JsonFormatter}},
        "handlers": {"main": {"class": "logging.StreamHandler", "formatter": "main"}},
        "root": {"level": "WARNING", "handlers": ["main"]},
        "loggers": {
            "cardref": {"level": level},
            "gunicorn.error": {"level": level, "handlers": ["main"], "propagate": False},
            "gunicorn.access": {"level": "CRITICAL", "handlers": [], "propagate": False},
        },
    }
