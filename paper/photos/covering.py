"""Find the boxes that something hides, such as a finger or glare. They would look empty."""

from collections.abc import Iterator, Sequence
from typing import Any

import cv2
import numpy as np

from paper.photos.straightening import SCALE, Levels, Straightened, pixels_of
from paper.sheets.form import Key
from paper.sheets.layout import Box, Cell, Page

_MIN_SHARE_OF_USUAL = 0.35  # of a line's darkness
_GLARE, _MAX_GLARE_SHARE = 1.06, 0.06


def hidden_boxes(straight: Straightened, page: Page) -> set[Key]:
    light, ticks = straight.light, [cell for cell in page.cells if cell.has_tick_box]
    # The lines beside the boxes show how dark a line is, even if most boxes are covered.
    beside = np.median([_darkness(light, area) for _, area in page.rows])
    of_lines = [_darkness(light, cell.area) for cell in page.cells]
    of_squares = [_darkness(light, cell.box, reach=2.5) for cell in ticks]
    glare = _glare(straight.paper, page)
    return {
        *_much_fainter(page.cells, of_lines, float(beside)),
        *_much_fainter(ticks, of_squares),
        *(cell.key for cell in page.cells if glare[pixels_of(cell.box)].mean() > _MAX_GLARE_SHARE),
    }


def _much_fainter(
    cells: Sequence[Cell], darkness: Sequence[float], least_usual: float = 0
) -> Iterator[Key]:
    usual = max(float(np.median(darkness)), least_usual) if cells else 0
    for cell, own in zip(cells, darkness, strict=True):
        if own < _MIN_SHARE_OF_USUAL * usual:
            yield cell.key


def _darkness(light: Levels, box: Box, reach: float = 5) -> float:
    """How much darker a box's outline is than the paper beside it, on its faintest side."""
    x, y, width, height = box
    across = [Box(x + 2, edge - reach, width - 4, 2 * reach) for edge in (y, box.bottom)]
    down = [Box(edge - reach, y + 2, 2 * reach, height - 4) for edge in (x, box.right)]
    bands = [*(light[pixels_of(one)] for one in across), *(light[pixels_of(one)].T for one in down)]
    return min(map(_darkness_along, bands))


def _darkness_along(band: Levels) -> float:
    """The band has a line along its middle. Its faint stretches count, but not one alone."""
    stretches = []
    for part in np.array_split(band, max(band.shape[1] // (6 * SCALE), 1), axis=1):
        before, line, after = np.array_split(part.mean(axis=1), 3)
        stretches.append(max(before.max(), after.max()) - line.min())
    return float(np.percentile(stretches, 25))


def _glare(paper: Any, page: Page) -> Any:
    """A mask of the patches that are brighter than the paper round them, and lower than a row."""
    unshaded, side = paper.copy(), round(0.9 * page.rows[0][1].height * SCALE)
    for cell in page.cells:
        if cell.is_shaded:  # or the paper between it and a shadow would seem to be such a patch
            unshaded[pixels_of(cell.area.inset(-2, -2))] = 255
    return paper > _GLARE * cv2.morphologyEx(
        unshaded, cv2.MORPH_OPEN, np.ones((side, side), np.uint8)
    )
