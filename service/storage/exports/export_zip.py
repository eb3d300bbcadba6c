"""Read the entries of a league's export. The zip is untrusted, and is never unpacked to disk."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from notation.text import json_text
from schemas import limits
from schemas.fields import load
from schemas.problems import Refusal, Unreadable, fault, shorten
from schemas.record.parts import Part
from service.settings import Settings

_MAX_READ = 4 * limits.MIB  # more than the zip directory of a full league's export
_FILE_NUMBER = re.compile(r"\d+-v\d+-")  # the start of a file's entry, which is unique
READING_SUFFIX = "-reading.json"
_READING = re.compile(rf"(?<![^/])\d+-r\d+{READING_SUFFIX}$")
_READINGS_PER_BYTE = 50  # a reading is much longer than its file, and isn't part of the quota
_READ_ERRORS = EOFError, OSError, RuntimeError, ValueError, OverflowError


def max_export_bytes(server: Settings) -> int:
    """The size limit of an export, both zipped and unzipped."""
    return server.league_mb * limits.MIB + limits.EXPORT_EXTRA_BYTES


class _BoundedFile:
    """Limits the size of a read, as zipfile loads a zip's whole directory into memory at once."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.seek, self.tell = file, file.seek, file.tell

    def seekable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        if size > _MAX_READ:
            too_many = fault("league_full", of="versions", most=limits.LEAGUE_VERSIONS)
            raise Refusal("too_large", too_many)
        return self._file.read(size)


def _file_number(name: str) -> str:
    return number[0] if (number := _FILE_NUMBER.match(name)) else name


def damaged(cause: str, entry: str | None = None, reason: Refusal | None = None) -> Refusal:
    where = entry and shorten(entry, 80)
    damage = fault("export_damaged", cause=cause, entry=where, reason=reason)
    return Refusal("invalid_request", damage)


@contextmanager
def reporting_damage(entry: str | None) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise damaged("wrong", entry, Refusal("invalid_request", *error.faults)) from None
    except Refusal as refusal:
        if refusal.faults[0].code in ("export_damaged", "league_full"):
            raise
        raise damaged("wrong", entry, refusal) from None
    except (zipfile.BadZipFile, zlib.error, *_READ_ERRORS):
        raise damaged("broken", entry) from None


class ExportZip:
    """Each method raises `Refusal` if the zip is damaged."""

    def __init__(self, file: IO[bytes], server: Settings) -> None:
        with reporting_damage(None):
            self._zip = zipfile.ZipFile(_BoundedFile(file))
        # Ignore folders, because a zip that was unpacked and zipped again has one at the top.
        self._entries = {info.filename.rpartition("/")[2]: info for info in self._zip.infolist()}
        self._by_number = {_file_number(name): info for name, info in self._entries.items()}
        sizes = (
            info.file_size // (_READINGS_PER_BYTE if _READING.search(info.filename) else 1)
            for info in self._zip.infolist()
        )
        if sum(sizes) > max_export_bytes(server):
            limit = server.league_mb * limits.MIB
            raise Refusal("too_large", fault("league_full", of="bytes", most=limit))

    def entry(self, name: str) -> zipfile.ZipInfo:
        """Zipping the files again may respell any part of a name that isn't ASCII."""
        if (entry := self._entries.get(name) or self._by_number.get(_file_number(name))) is None:
            raise damaged("missing", name)
        return entry

    def open(self, name: str) -> IO[bytes]:
        entry = self.entry(name)
        # Other compression methods can't be stopped at the size that the entry declares.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged("broken", name)
        opened: IO[bytes] = self._zip.open(entry)
        return opened

    def content(self, name: str) -> bytes:
        with reporting_damage(name), self.open(name) as entry:
            if len(content := entry.read(limits.RECORD_BYTES + 1)) > limits.RECORD_BYTES:
                raise Unreadable(fault("file_too_large", most=limits.RECORD_BYTES))
        return content

    def lines(self, name: str, part: type[Part], limit: int) -> Iterator[dict[str, Any]]:
        with reporting_damage(name), self.open(name) as entry:
            for count, line in enumerate(iter(lambda: entry.readline(limits.SETTINGS_BYTES), b"")):
                if count == limit:
                    raise Unreadable(fault("too_many", of="entries", found=limit + 1, most=limit))
                yield load(part, json_text.parse(line))
