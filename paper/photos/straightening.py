"""Straighten a page, and follow its ruled lines to undo any curl in the paper."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from paper.photos.finding import Marks, Points, corners_of, homography
from paper.photos.pictures import Picture
from paper.sheets.layout import Box, Page
from schemas.problems import Refusal, fault

Levels: TypeAlias = NDArray[Any]  # a picture of floats from 0 to 1
SCALE = 3  # pixels to a point, in a straightened page
_WINDOW, _FIRST_REACH, _REACH = 42, 11, 6  # points round a crossing of lines, and how far to look
_LINE_LENGTH, _MIN_MATCH = 18, 0.3
_MAX_BLUR = 1.35  # points


class Straightened(NamedTuple):
    pixels: Any  # the page, as it was photographed
    light: Levels  # the share of light that each pixel gives back, with blank paper as 1
    paper: Any  # how bright the blank paper is there
    to_file: Points
    shifts: Levels  # for each point of the page, how far the curl had moved it

    def in_file(self, box: Box) -> list[int]:
        """The upright rectangle that holds this box in the photo as it was sent."""
        corners = [(x, y) + self.shifts[int(y), int(x)] for x, y in corners_of(box)]
        return list(
            cv2.boundingRect(
                cv2.perspectiveTransform(np.array([corners], np.float32), self.to_file)
            )
        )


def pixels_of(box: Box) -> tuple[slice, slice]:
    x, y, right, bottom = (round(edge * SCALE) for edge in (box.x, box.y, box.right, box.bottom))
    return slice(max(y, 0), bottom), slice(max(x, 0), right)


def outlines(shape: Sequence[int], boxes: Iterable[Box], thickness: int) -> Levels:
    drawn = np.zeros(shape, np.float32)
    for box in boxes:
        rows, columns = pixels_of(box)
        cv2.rectangle(drawn, (columns.start, rows.start), (columns.stop, rows.stop), 1, thickness)
    return drawn


def straight_runs(light: Levels, points: int) -> list[Levels]:
    """Keep only what is dark for this length across, and then down. It may slope a little."""
    length, smeared = points * SCALE | 1, cv2.erode(light, np.ones((3, 3), np.uint8))
    return [
        cv2.morphologyEx(smeared, cv2.MORPH_CLOSE, np.ones(shape, np.uint8))
        for shape in ((1, length), (length, 1))
    ]


def straighten(picture: Picture, marks: Marks, page: Page) -> Straightened:
    """Raises `Refusal`."""
    to_picture, _ = homography(marks, page.width, page.height)
    corners = np.array([[point for cell in page.cells for point in corners_of(cell.box)]])
    seen = cv2.perspectiveTransform(corners, to_picture)[0]
    if (seen < 0).any() or (seen > picture.pixels.shape[::-1]).any():
        raise Refusal("invalid_request", fault("photo_cut_off"))
    size = round(page.width * SCALE), round(page.height * SCALE)
    flat = cv2.warpPerspective(
        picture.pixels,
        to_picture @ np.diag([1 / SCALE, 1 / SCALE, 1]),
        size,
        flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    if _blur(flat[pixels_of(page.code)]) > _MAX_BLUR:
        raise Refusal("invalid_request", fault("photo_blurred"))
    light, paper = _evenly_lit(flat)
    shifts = _curl(light, page)
    shifts += _curl(_shifted(light, shifts), page)  # straighter lines can be measured more exactly
    to_file = np.diag([picture.scale, picture.scale, 1]) @ to_picture
    flat, light, paper = (_shifted(one, shifts) for one in (flat, light, paper))
    return Straightened(flat, light, paper, to_file, shifts)


def _shifted(page: Any, shifts: Levels) -> Any:
    size = page.shape[::-1]
    x, y = (np.arange(length, dtype=np.float32) for length in size)
    across, down = cv2.split(cv2.resize(shifts * SCALE, size))
    sources = across + x, down + y[:, None]
    return cv2.remap(page, *sources, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _blur(code: Any) -> float:
    """The radius of the blur in points, from how steep the edges in the QR code are."""
    smooth = cv2.GaussianBlur(code.astype(np.float32), (0, 0), 0.7)
    dark, bright = np.percentile(smooth, (1, 99))
    steepest = np.percentile(np.hypot(*np.gradient(smooth)), 99)
    return float((bright - dark) / max(steepest, 1) / np.sqrt(2 * np.pi) / SCALE)


def _evenly_lit(flat: Any) -> tuple[Levels, Any]:
    """Divide by the blank paper's brightness, which is what is left when thin marks are removed."""
    kernel = np.ones((13 * SCALE, 13 * SCALE), np.uint8)
    paper = cv2.morphologyEx(cv2.GaussianBlur(flat, (0, 0), 1.5), cv2.MORPH_CLOSE, kernel)
    light = cv2.GaussianBlur(flat.astype(np.float32), (0, 0), 0.7) / np.maximum(paper, 20)
    return np.minimum(light / max(float(np.median(light[::8, ::8])), 0.5), 1), paper


def _curl(light: Levels, page: Page) -> Levels:
    """Measure the shift at crossings of the lines. Each search starts from its neighbours' shift,
    as a wider one could slip by a whole row."""
    expected = cv2.GaussianBlur(outlines(light.shape, page.ruled_areas, 3), (0, 0), 1.5)
    lines = 1 - np.minimum(*straight_runs(light, _LINE_LENGTH))
    lines = np.minimum(lines, np.percentile(lines[::4, ::4], 97) + 0.05)  # a pen is darker
    xs = _spaced({edge for cell in page.cells for edge in (cell.area.x, cell.area.right)})
    ys = _spaced({edge for cell in page.cells for edge in (cell.area.y, cell.area.bottom)})
    shifts, lost = np.zeros((len(ys), len(xs), 2), np.float32), 0
    for row, y in enumerate(ys):
        for column, x in enumerate(xs):
            near = [*shifts[row, :column][-1:], *shifts[:row, column][-1:]]
            start = np.mean(near, axis=0) if near else np.zeros(2)
            found = _match(lines, expected, (x, y), start, _REACH if near else _FIRST_REACH)
            shifts[row, column] = start if found is None else found
            lost += found is None
    if lost > len(xs) * len(ys) / 3:
        raise Refusal("invalid_request", fault("photo_not_flat"))
    across, down = (
        np.interp(np.arange(length) + 0.5, known, range(len(known))).astype(np.float32)
        for length, known in ((round(page.width), xs), (round(page.height), ys))
    )
    columns, rows = np.meshgrid(across, down)
    return cv2.remap(shifts, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _spaced(edges: Iterable[float]) -> list[float]:
    first, *between, last = sorted(edges)
    kept = [first]
    for edge in between:
        if min(edge - kept[-1], last - edge) > _WINDOW:
            kept.append(edge)
    return [*kept, last]


def _match(
    lines: Levels, expected: Levels, crossing: tuple[float, float], start: Points, reach: int
) -> Points | None:
    x, y = crossing
    window = Box(x - _WINDOW, y - _WINDOW, 2 * _WINDOW, 2 * _WINDOW)
    template = _cut(expected, window)
    if template.max() < 0.1:  # a corner of the table that has no boxes
        return start
    moved = window._replace(x=window.x + start[0], y=window.y + start[1])
    searched = _cut(lines, moved.inset(-reach, -reach))
    _, score, _, best = cv2.minMaxLoc(cv2.matchTemplate(searched, template, cv2.TM_CCOEFF_NORMED))
    return start + np.array(best) / SCALE - reach if score > _MIN_MATCH else None


def _cut(picture: Levels, box: Box) -> Levels:
    size = round(box.width * SCALE), round(box.height * SCALE)
    middle = float(box.x + box.width / 2) * SCALE, float(box.y + box.height / 2) * SCALE
    return cv2.getRectSubPix(picture, size, middle)
