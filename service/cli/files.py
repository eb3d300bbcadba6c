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

_NDJSON_SUFFIXES = (".ndjson", ".jsonl")
_SUFFIXES = (".txt", ".log", ".csv", ".tsv", ".xlsx", ".ods", ".xls", ".json", *_NDJSON_SUFFIXES)
_PROGRESS_BAR_FROM = 20  # files


def display_name(path: str) -> str:
    return "<stdin>" if path == "-" else os.fsencode(path).decode(errors="replace")


def find(paths: Sequence[str], language: Language) -> list[str]:
    """Expand folders into their files. An empty folder is kept, so that it is reported later."""
    if not paths and sys.stdin.isatty():
        raise click.UsageError(language.phrase("no_file_named"))
    files = []
    for path in paths or ["-"]:
        is_folder = path != "-" and os.path.isdir(path)
        files += (_files_in(Path(path), language) if is_folder else []) or [path]
    return files


def _files_in(folder: Path, language: Language) -> list[str]:
    files = []
    for path in sorted(folder.rglob("*")):
        # Excel puts a lock file whose name starts with "~$" beside an open workbook.
        hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        if hidden or path.is_dir():
            continue
        if path.suffix.lower() in _SUFFIXES:
            files.append(str(path))
        else:
            click.echo(language.phrase("passed_over", file=repr(display_name(str(path)))), err=True)
    return files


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
    """Yield each record with its name. Many files get a progress bar, on a terminal."""
    quiet = len(paths) < _PROGRESS_BAR_FROM or not sys.stderr.isatty()
    label = language.phrase("reading")
    with click.progressbar(paths, label=label, file=sys.stderr, hidden=quiet, show_pos=True) as bar:
        for path in bar:
            try:
                if not path.lower().endswith(_NDJSON_SUFFIXES):
                    yield display_name(path), upload(path, encoding)
                    continue
                with open(path, "rb") as file:
                    for count, line in enumerate(ndjson.lines(file), 1):
                        yield f"{display_name(path)}#{count}", line._replace(charset=encoding)
            except OSError as error:
                yield display_name(path), _unreadable(path, error)
            except Refusal as refusal:
                yield display_name(path), refusal
