"""Find and read the files named on the command line."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from languages.sentences import Language
from notation import ndjson
from notation.uploads import Upload
from schemas import limits
from schemas.problems import Refusal, fault

_A_RECORD_A_LINE = (".ndjson", ".jsonl")
_SUFFIXES = (".txt", ".log", ".csv", ".tsv", ".xlsx", ".ods", ".xls", ".json", *_A_RECORD_A_LINE)
_LONG_RUN = 20  # files


def label(path: str) -> str:
    return "<stdin>" if path == "-" else os.fsencode(path).decode(errors="replace")


def find(paths: Sequence[str], language: Language) -> list[str]:
    """The files named, and those in the folders named. A folder with none stays, as a fault."""
    if not paths and sys.stdin.isatty():
        raise click.UsageError(language.phrase("no_file_named"))
    found = []
    for path in paths or ["-"]:
        is_a_folder = path != "-" and os.path.isdir(path)
        found += (_inside(Path(path), language) if is_a_folder else []) or [path]
    return found


def _inside(folder: Path, language: Language) -> list[str]:
    found = []
    for path in sorted(folder.rglob("*")):
        # "~$" starts the lock file beside a workbook that is open.
        hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        if hidden or path.is_dir():
            continue
        if path.suffix.lower() in _SUFFIXES:
            found.append(str(path))
        else:
            click.echo(language.phrase("passed_over", file=repr(label(str(path)))), err=True)
    return found


def _unreadable(path: str, error: OSError) -> Refusal:
    if os.path.isdir(path):
        return Refusal("not_found", fault("folder_empty"))
    return Refusal("not_found", fault("file_unreadable", reason=error.strerror))


def upload(path: str, encoding: str | None) -> Upload:
    try:
        with click.open_file(path, "rb") as file:
            return Upload(file.read(limits.RECORD_BYTES + 1), charset=encoding)
    except OSError as error:
        raise _unreadable(path, error) from None


def read(
    paths: Sequence[str], encoding: str | None, language: Language
) -> Iterator[tuple[str, Upload | Refusal]]:
    """Each record with its name, under a progress bar if the run is long and someone watches."""
    quiet = len(paths) < _LONG_RUN or not sys.stderr.isatty()
    with click.progressbar(
        paths, label=language.phrase("reading"), file=sys.stderr, hidden=quiet, show_pos=True
    ) as bar:
        for path in bar:
            try:
                if not path.lower().endswith(_A_RECORD_A_LINE):
                    yield label(path), upload(path, encoding)
                    continue
                with open(path, "rb") as file:
                    for count, line in enumerate(ndjson.lines(file), 1):
                        yield f"{label(path)}#{count}", line._replace(charset=encoding)
            except OSError as error:
                yield label(path), _unreadable(path, error)
            except Refusal as refusal:
                yield label(path), refusal
