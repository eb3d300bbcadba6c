"""Decode a JPEG, a PNG or a PDF's pages into grey pictures of a bounded size."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np
import pypdfium2
from numpy.typing import NDArray

from paper import photo_files

Grey: TypeAlias = NDArray[np.uint8]
_LONG_SIDE = 3000  # pixels; more would show nothing more of the handwriting


class Picture(NamedTuple):
    pixels: Grey
    scale: float  # how many of the file's pixels, or a PDF's points, each of these covers


def pages_in(content: bytes) -> list[Callable[[], Picture]]:
    """Return a function for each page, which decodes it. Each step raises `Refusal`."""
    if not photo_files.is_pdf(content):
        return [partial(_decode, content)]
    with _reporting_damage():
        document = pypdfium2.PdfDocument(content)
    return [partial(_render, document, index) for index in range(len(document))]


def _decode(content: bytes) -> Picture:
    pixels, scale = photo_files.decode(content, _LONG_SIDE)
    return Picture(np.asarray(pixels), scale)


def _render(document: pypdfium2.PdfDocument, index: int) -> Picture:
    with _reporting_damage():
        page = document[index]
        scans = page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        for width, height in (scan.get_px_size() for scan in scans):
            photo_files.check_pixels(width, height)
        scale = max(page.get_size()) / _LONG_SIDE
        return Picture(np.asarray(page.render(1 / scale).to_pil().convert("L")), scale)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (pypdfium2.PdfiumError, ValueError, ZeroDivisionError):
        raise photo_files.damaged() from None
