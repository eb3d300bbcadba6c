"""Say what the ink in one box is: nothing, a tick, a dash, a figure, or a figure crossed out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np

from paper.photos import recogniser
from paper.photos.ink import BORDER, BoxInk, is_one_line
from paper.photos.straightening import SCALE, pixels_of
from paper.readings import BLANK, CROSSED_OUT, UNCLEAR, Reading
from paper.sheets.layout import Cell
from paper.sheets.records import Value

Likelihoods: TypeAlias = Mapping[Value, float]
_UNSEEN_CROSSING = 0.01  # how often a line through a figure is missed
_TEMPERING = 0.85  # the model is somewhat too sure of itself
_MIN_LIKELIHOOD, _MAX_VALUES = 3e-4, 6
_MIN_LEGIBILITY, _CLEARLY_LEGIBLE, _CERTAIN = 0.02, 0.4, 0.9
_MIN_DIGIT_HEIGHT = 4.5 * SCALE
_NO_TICK, _CLEAR_TICK = 1.5, 6.5  # square points of ink inside a tick box


class _Stroke(NamedTuple):
    """One connected piece of ink."""

    mask: Any
    x: int
    y: int
    width: int
    height: int

    @property
    def cut_out(self) -> Any:
        return self.mask[self.y : self.y + self.height, self.x : self.x + self.width]


def read_box(ink: BoxInk, cell: Cell) -> Reading:
    return _tick(ink, cell) if cell.is_tick else _figure(ink)


def _tick(ink: BoxInk, cell: Cell) -> Reading:
    box = cell.box._replace(
        x=cell.box.x - cell.area.x + BORDER, y=cell.box.y - cell.area.y + BORDER
    )
    inside = ink.strokes[pixels_of(box.inset(1, 1))]
    area, outside = inside.sum() / SCALE**2, (ink.strokes.sum() - inside.sum()) / SCALE**2
    if area < _NO_TICK and outside < _CLEAR_TICK:
        if (faint := ink.faint[pixels_of(box.inset(2, 2))].sum() / SCALE**2) > 2 * _NO_TICK:
            return _reading({True: faint, False: _CLEAR_TICK}, UNCLEAR)
        return Reading({False: 1})
    if ink.is_struck or inside.mean() > 0.85:  # a box that is blacked out may mean either
        return Reading({False: 0.6, True: 0.4}, CROSSED_OUT)
    if area > _CLEAR_TICK:
        return Reading({True: 1})
    return _reading({True: area + outside / 2, False: _CLEAR_TICK}, UNCLEAR)


def _figure(ink: BoxInk) -> Reading:
    strokes = _strokes(ink.strokes)
    if not strokes:
        return _faint_figure(ink)
    if (dash := _as_dash(strokes)) and not ink.is_struck:
        return dash
    whole = _recognised(ink, strokes)
    legibility = sum(whole.values())
    gone = [one for one in strokes if ink.is_struck or _is_crossed_out(one, legibility)]
    if not gone:
        if legibility < _MIN_LEGIBILITY:
            return _reading(whole or {None: 1}, UNCLEAR)._replace(is_illegible=True)
        return _reading(_mixed((whole, 1), (_beside_a_gap(ink, strokes), _UNSEEN_CROSSING)))
    # What looks like a line through the figure may be part of it, so offer both readings.
    kept = [one for one in strokes if not any(_is_within(one, other) for other in gone)]
    has_figure = any(one.height > _MIN_DIGIT_HEIGHT for one in kept)
    rest = _recognised(ink, kept) if has_figure else {}
    is_illegible = max(rest.values(), default=0) < _CERTAIN
    mixed = _mixed((rest or {None: 1}, 0.7), (whole, 0.3))
    return _reading(mixed, CROSSED_OUT)._replace(is_illegible=is_illegible)


def _faint_figure(ink: BoxInk) -> Reading:
    strokes = [one for one in _strokes(ink.faint) if one.height > _MIN_DIGIT_HEIGHT]
    if not strokes:
        return BLANK
    return _reading(_mixed(({None: 1}, 0.5), (_recognised(ink, strokes), 0.5)), UNCLEAR)


def _beside_a_gap(ink: BoxInk, strokes: Sequence[_Stroke]) -> Likelihoods:
    """What follows something that may be crossed out, although it reads as digits."""
    tall = sorted((one for one in strokes if one.height > _MIN_DIGIT_HEIGHT), key=lambda s: s.x)
    if len(tall) < 2 or (first := tall[0]).width < 0.7 * first.height:
        return {}
    later = [one for one in strokes if one.x > first.x + first.width]
    is_apart = tall[1].x - first.x - first.width > 0.2 * first.height
    is_candidate = is_apart and _has_line_through(first.cut_out.astype(np.uint8), 0.85)
    return _recognised(ink, later) if is_candidate else {}


def _mixed(*parts: tuple[Likelihoods, float]) -> Likelihoods:
    """Each part gets its share of the whole."""
    mixed: dict[Value, float] = defaultdict(float)
    for likelihoods, share in parts:
        for value, likelihood in likelihoods.items():
            mixed[value] += share * likelihood / sum(likelihoods.values())
    return mixed


def _reading(likelihoods: Likelihoods, doubt: str | None = None) -> Reading:
    tempered = {value: float(one) ** _TEMPERING for value, one in likelihoods.items()}
    total, ranked = sum(tempered.values()), sorted(tempered, key=lambda value: -tempered[value])
    shares = {value: tempered[value] / total for value in ranked[:_MAX_VALUES]}
    return Reading({value: one for value, one in shares.items() if one > _MIN_LIKELIHOOD}, doubt)


def _strokes(mask: Any) -> list[_Stroke]:
    """The pieces of ink, without any line that underlines the rest."""
    count, labels, sizes, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    strokes = [_Stroke(labels == label, *sizes[label][:4]) for label in range(1, count)]
    if not strokes:
        return []
    tallest = max(strokes, key=lambda one: one.height)
    bottom = tallest.y + tallest.height
    return [one for one in strokes if one.y < bottom or one.width < 3 * one.height]


def _as_dash(strokes: Sequence[_Stroke]) -> Reading | None:
    if all(max(one.width, one.height) < _MIN_DIGIT_HEIGHT for one in strokes):
        return Reading({None: 1}, UNCLEAR if len(strokes) > 1 else None)  # only dots
    largest = max(strokes, key=lambda one: one.mask.sum())
    others = [one for one in strokes if one is not largest]
    if any(one.height > _MIN_DIGIT_HEIGHT for one in others) or not is_one_line(largest.cut_out):
        return None
    _, sides, _ = cv2.minAreaRect(cv2.findNonZero(largest.cut_out.astype(np.uint8)))
    if min(sides) > 0.4 * max(sides):
        return None
    if largest.height < 0.7 * largest.width:
        return Reading({None: 1}, is_dash=True)
    if largest.height < 1.2 * largest.width and not others:  # a slash, or a 1 that leans
        return Reading({1: 0.5, None: 0.5}, is_dash=True)
    return None


def _is_within(inner: _Stroke, outer: _Stroke) -> bool:
    top, bottom = max(inner.y, outer.y), min(inner.y + inner.height, outer.y + outer.height)
    is_level = bottom - top > inner.height / 2
    return is_level and outer.x <= inner.x + inner.width / 2 <= outer.x + outer.width


def _is_crossed_out(stroke: _Stroke, legibility: float) -> bool:
    """A wide or thick digit can look crossed out, so weak signs count only if it reads badly."""
    shape, height, width = stroke.cut_out.astype(np.uint8), stroke.height, stroke.width
    if height < _MIN_DIGIT_HEIGHT or width < height or is_one_line(shape):
        return False
    outlines, _ = cv2.findContours(shape, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    holes, is_hard_to_read = len(outlines) - 1, legibility < _CLEARLY_LEGIBLE
    if holes > 2 + 1.5 * width / height or (is_hard_to_read and shape.mean() > 0.72):
        return True
    tip, thickness = max(round(0.12 * height), 1), shape.sum(axis=0)
    sticks_out = max(thickness[:tip].max(), thickness[-tip:].max()) < 0.3 * height
    is_wide = width > (1.15 if is_hard_to_read else 1.35 if sticks_out else 1.9) * height
    return is_wide and _has_line_through(shape)


def _has_line_through(shape: Any, least_share: float = 0.93) -> bool:
    height, width = shape.shape
    thicker, across = cv2.dilate(shape, np.ones((3, 1), np.uint8)), np.arange(width)
    ends = np.linspace(0, height - 1, 14)
    for left in ends:
        for right in ends[abs(left + ends - height) < 0.45 * height]:  # through the middle
            line = np.linspace(left, right, width).round().astype(int)
            if thicker[line, across].mean() > least_share:
                return True
    return False


def _recognised(ink: BoxInk, strokes: Sequence[_Stroke]) -> dict[Value, float]:
    """Specks outside the main strokes are left out, as they would make the figure seem smaller."""
    tallest = max(one.height for one in strokes)
    main = [one for one in strokes if max(one.width, one.height) >= 0.22 * tallest]
    x, y, width, height = cv2.boundingRect(np.any([one.mask for one in main], 0).astype(np.uint8))
    mask = np.any([one.mask for one in strokes], axis=0)
    levels = ink.levels * cv2.dilate(mask.astype(np.uint8), np.ones((3, 3), np.uint8))
    levels = np.minimum(levels / np.percentile(levels[mask], 85), 1).astype(np.float32)
    around = slice(max(y - 1, 0), y + height + 1), slice(max(x - 1, 0), x + width + 1)
    return dict(recogniser.read_figure(levels[around]).items())
