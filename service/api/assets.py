"""The pages' scripts and styles, under a version that changes whenever one of the files does."""

import gzip
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "page"
# Python's own table of types can differ by machine, and a module with a wrong type doesn't run.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Content(NamedTuple):
    plain: bytes
    compressed: bytes

    @classmethod
    def of(cls, plain: bytes) -> "Content":
        return cls(plain, gzip.compress(plain, mtime=0))


class Assets:
    def __init__(self, paths: list[Path]) -> None:
        self.files = {
            path.relative_to(FOLDER).as_posix(): Content.of(path.read_bytes()) for path in paths
        }
        digest = sha256()
        for name, content in self.files.items():
            digest.update(name.encode() + sha256(content.plain).digest())
        self.version = digest.hexdigest()[:12]


_latest: Assets | None = None


def current() -> Assets:
    """The files as they are on disk, so that an edit shows at the next reload."""
    global _latest  # noqa: PLW0603
    paths = sorted(path for path in FOLDER.rglob("*") if path.suffix in TYPES)
    _latest = _read(tuple((path, path.stat().st_mtime_ns) for path in paths))
    return _latest


def of_version(version: str) -> Assets | None:
    assets = _latest if _latest and _latest.version == version else current()
    return assets if assets.version == version else None


@lru_cache(maxsize=1)
def _read(times: tuple[tuple[Path, int], ...]) -> Assets:
    return Assets([path for path, _ in times])
