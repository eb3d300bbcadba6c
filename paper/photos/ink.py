"""Separate the pen's ink from the printed lines, and share it out among the boxes."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import cv2
import numpy as np

from paper.photos.straightening import SCALE, Levels, outlines, pixels_of, straight_runs
from paper.sheets.layout import Cell, Page

_MIN_SPECK = 2.2 * SCALE**2  # pixels; anything smaller is dirt or noise
_LONGER_THAN_A_DIGIT = 30  # points
_MIN_FAINT = 0.05
_STRUCK_SHARE = 0.8  # of a row's length; figures and ticks alone cover less
_LINE_BAND = 4 * SCALE + 1
BORDER = 14  # points round a box, into which its handwriting may stray


class BoxInk(NamedTuple):
    """The pictures cover the box's area and a border round it."""

    levels: Levels
    strokes: Any  # a mask of the ink that belongs to this box
    faint: Any  # a mask of what is too faint to be sure of, away from any ink
    is_struck: bool  # a long line runs through writing in it


def with_border(cell: Cell) -> tuple[slice, slice]:
    return pixels_of(cell.area.inset(-BORDER, -BORDER))


def share_out(light: Levels, page: Page) -> list[BoxInk]:
    """Return the ink of each of the page's cells."""
    # Near a printed line, whatever runs straight for longer than a digit does is that line.
    runs = np.multiply(*straight_runs(light, _LONGER_THAN_A_DIGIT))
    near_a_line = outlines(light.shape, page.ruled_areas, _LINE_BAND) > 0
    without_lines = np.where(near_a_line, _divided(light, runs), light)
    ink = 1 - _without_tick_boxes(without_lines, page.cells)
    cell_at = np.zeros(ink.shape, np.int32)  # for each pixel: its cell's number, from 1
    for number, cell in enumerate(page.cells, 1):
        cell_at[pixels_of(cell.area)] = number
    threshold = _threshold(ink[cell_at > 0])
    away_from_lines = outlines(ink.shape, page.ruled_areas, _LINE_BAND + 2 * SCALE) == 0
    owner_at, crossed = _find_owners(ink, threshold, cell_at, away_from_lines, page.cells)
    without_creases = np.maximum(ink - (1 - runs), 0)
    faint = _faint_marks(without_creases, owner_at, away_from_lines & (cell_at > 0)) * cell_at
    crossed |= _in_struck_rows(ink > threshold, page.cells)
    boxes = []
    for number, cell in enumerate(page.cells, 1):
        strokes = owner_at[with_border(cell)] == number
        own_faint = (faint[with_border(cell)] == number) & (number not in crossed)
        is_struck = number in crossed and bool(strokes.any())
        boxes.append(BoxInk(ink[with_border(cell)], strokes, own_faint, is_struck))
    return boxes


def _find_owners(
    ink: Levels, threshold: float, cell_at: Any, away_from_lines: Any, cells: Sequence[Cell]
) -> tuple[Any, set[int]]:
    """Give each stroke to the cell with most of it, and list the cells that long lines cross."""
    _, labels, sizes, _ = cv2.connectedComponentsWithStats((ink > threshold).astype(np.uint8))
    owner_at, crossed = np.zeros_like(cell_at), set[int]()
    for label in np.unique(labels[cell_at > 0])[1:]:
        x, y, width, height, area = sizes[label]
        around = slice(y, y + height), slice(x, x + width)
        stroke = labels[around] == label
        if area < _MIN_SPECK or ink[around][stroke].max() < 1.5 * threshold:
            continue
        if not (stroke & away_from_lines[around]).any():
            continue  # what is left of a ruled line
        shares = np.bincount(cell_at[around][stroke])
        main = cells[int(shares[1:].argmax())].area
        is_long = width > max(1.2 * main.width, 50) * SCALE or height > 2 * main.height * SCALE
        if not is_long and (height < main.height * SCALE or shares.max() > 0.8 * area):
            owner_at[around][stroke] = shares.argmax()
            continue
        # Either a line across the sheet, or figures in neighbouring rows that touch.
        for number in (np.flatnonzero(shares[1:] > _MIN_SPECK) + 1).tolist():
            part = stroke & (cell_at[around] == number)
            is_crossing = is_long and (part & away_from_lines[around]).any()
            if is_crossing:
                crossed.add(number)
            if not is_long or (is_crossing and not is_one_line(part)):
                owner_at[around][part] = number
    return owner_at, crossed


def _faint_marks(ink: Levels, owner_at: Any, searched: Any) -> Any:
    """A mask of the marks that are below the threshold for ink, as a hard pencil's may be."""
    smooth = cv2.GaussianBlur(ink, (0, 0), 1)
    paper, noisy = np.percentile(smooth[searched][::7], (40, 75))
    near_ink = cv2.dilate((owner_at > 0).astype(np.uint8), np.ones((5 * SCALE,) * 2, np.uint8))
    return (smooth > max(_MIN_FAINT, paper + 6 * (noisy - paper))) & searched & (near_ink == 0)


def _in_struck_rows(is_ink: Any, cells: Sequence[Cell]) -> set[int]:
    """Find the rows with ink all along them. Tick boxes break such a line into short pieces."""
    numbers = set[int]()
    for _, entries in groupby(enumerate(cells, 1), key=lambda entry: entry[1].area.y):
        row = dict(entries)
        middles = [cell.area.inset(0, 0.15 * cell.area.height) for cell in row.values()]
        has_ink = np.concatenate([is_ink[pixels_of(middle)].any(axis=0) for middle in middles])
        if has_ink.mean() > _STRUCK_SHARE:
            numbers |= row.keys()
    return numbers


def _divided(light: Levels, printed: Levels) -> Levels:
    """Undo the print's darkening. The offset lets that work for black print, as in a copy."""
    divided: Levels = np.minimum((light + 0.1) / (printed + 0.1), 1)
    return divided


def _without_tick_boxes(light: Levels, cells: Sequence[Cell]) -> Levels:
    """Most tick boxes are empty, so together they show what an empty one looks like."""
    side, light = 17 * SCALE, light.copy()
    corners = [pixels_of(cell.box.inset(-2.5, -2.5)) for cell in cells if cell.has_tick_box]
    boxes = [light[rows.start :, columns.start :][:side, :side] for rows, columns in corners]
    if boxes:
        empty = cv2.erode(np.percentile(boxes, 60, axis=0), np.ones((5, 5), np.uint8))
        middle = slice(5 * SCALE, -5 * SCALE)
        empty[middle, middle] = 1
        for box in boxes:
            box[:] = _divided(box, np.maximum(empty - 0.25 * (1 - empty), 0))
    return light


def _threshold(ink: Levels) -> float:
    """How dark a pixel must be to be ink: well above the noise, and low enough for a pencil."""
    noise, marked = np.percentile(ink[::7], 75), ink[ink > 0.15]
    pen = np.percentile(marked, 90) if marked.size else 1
    return float(max(np.clip(0.3 * pen, 0.11, 0.2), 5 * noise))


def is_one_line(stroke: Any) -> bool:
    """Whether its outline is hardly longer than the way to its far end and back."""
    contours, _ = cv2.findContours(stroke.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    for contour in contours:
        _, radius = cv2.minEnclosingCircle(contour)
        if cv2.arcLength(contour, True) / 2 > 1.15 * 2 * radius + 2 * SCALE:
            return False
    return len(contours) <= 2
