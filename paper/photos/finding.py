"""Find a sheet in a picture by its corner marks, and read its QR code."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
import zxingcpp
from numpy.typing import NDArray

from paper.photos.pictures import Grey
from paper.sheets import sheet as sheets
from paper.sheets.layout import MARGIN, MARK_SIDE, MARKS, Box, marks_on
from schemas.paper import PAPERS
from schemas.problems import Fault, Refusal, fault

Points: TypeAlias = NDArray[Any]
Marks: TypeAlias = Mapping[int, Points]  # each mark's four corners in the picture, by its index

_SHAPES = [size for upright in PAPERS.values() for size in (upright, upright[::-1])]
_MAX_MISFIT = 5  # points; marks that fit no page this well belong to different sheets
_MIN_CONTRAST, _MIN_SHARPNESS = 12, 0.32
_MIN_PIXELS_PER_POINT = 1.1


class Found(NamedTuple):
    code: str
    marks: Marks


class _Fit(NamedTuple):
    misfit: float
    marks: Marks
    width: float
    to_picture: Points  # a homography, from points on the page


def _detector() -> cv2.aruco.ArucoDetector:
    bits = [np.array([[square != "#" for square in row] for row in m], np.uint8) for m in MARKS]
    packed = np.concatenate([cv2.aruco.Dictionary.getByteListFromBits(one) for one in bits])
    settings = cv2.aruco.DetectorParameters()
    settings.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    settings.adaptiveThreshWinSizeMax, settings.adaptiveThreshWinSizeStep = 43, 20
    settings.minMarkerPerimeterRate = 0.02
    return cv2.aruco.ArucoDetector(cv2.aruco.Dictionary(packed, 4, 0), settings)


def corners_of(box: Box) -> list[tuple[float, float]]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def homography(marks: Marks, width: float, height: float) -> tuple[Points, float]:
    """Return the mapping from a page of this size to the picture, and its error in points."""
    printed = marks_on(width, height)
    on_page = np.array([corner for n in marks for corner in corners_of(printed[n])], np.float32)
    seen = np.concatenate(list(marks.values()))
    to_picture, _ = cv2.findHomography(on_page, seen)
    if to_picture is None:
        return np.eye(3), np.inf
    back = cv2.perspectiveTransform(seen[None], np.linalg.pinv(to_picture))[0]
    return to_picture, float(np.linalg.norm(back - on_page, axis=1).mean())


def find(picture: Grey) -> Found:
    """Raises `Refusal`, with advice on how to take a better photo."""
    candidates = _marks_in(picture)
    fits = sorted(_fits(candidates), key=lambda fit: (-len(fit.marks), fit.misfit))
    if not fits:
        raise Refusal("invalid_request", _why_no_sheet(picture, candidates))
    best = fits[0]
    for other in fits:
        if len(other.marks) == 4 and all(other.marks[n] is not best.marks[n] for n in range(4)):
            raise Refusal("invalid_request", fault("photo_of_several_sheets", pages=None))
    for crop in _crops_of_code(picture, best):
        if codes := _codes_in(crop):
            return Found(codes[0], best.marks)
    if _is_blurred(picture) or _resolution(best.marks) < _MIN_PIXELS_PER_POINT:
        raise Refusal("invalid_request", fault("photo_blurred"))
    raise Refusal(
        "invalid_request",
        fault("photo_code_unreadable") if len(best.marks) == 4 else fault("photo_cut_off"),
    )


def _marks_in(picture: Grey) -> list[list[Points]]:
    """For each of the four marks, wherever it appears. A neighbouring sheet's may show too."""
    best: list[list[Points]] = [[] for _ in MARKS]
    for long_side in (1500, 2600, 900):
        scale = min(long_side / max(picture.shape), 1)
        corners, indexes, _ = _detector().detectMarkers(_reduced(picture, scale))
        found: list[list[Points]] = [[] for _ in MARKS]
        for square, index in zip(corners, () if indexes is None else indexes.flat, strict=True):
            found[index].append((square[0] + 0.5) / scale - 0.5)
        best = [old or new[:3] for old, new in zip(best, found, strict=True)]
        if all(best):
            break
    return best


def _fits(candidates: Sequence[Sequence[Points]]) -> Iterator[_Fit]:
    """Three marks are enough, as a thumb often covers one."""
    for choice in product(*([*squares, None] for squares in candidates)):
        marks = {index: square for index, square in enumerate(choice) if square is not None}
        for width, height in _SHAPES if len(marks) >= 3 else ():
            to_picture, misfit = homography(marks, width, height)
            if misfit < _MAX_MISFIT:
                yield _Fit(misfit, marks, width, to_picture)


def _crops_of_code(picture: Grey, fit: _Fit) -> Iterator[Grey]:
    """The straightened corner of the page that has the code, prepared in several ways."""
    side = max(sheets.CODE_SIDES) + 30
    left, top = fit.width - MARGIN - MARK_SIDE - side, MARGIN - 12
    for scale in (3, 4.5, 2.2):
        to_page = np.array([[1 / scale, 0, left], [0, 1 / scale, top], [0, 0, 1]])
        size, flags = (round(side * scale),) * 2, cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        crop: Any = cv2.warpPerspective(picture, fit.to_picture @ to_page, size, flags=flags)
        yield crop
        for amount in (1.5, 3):
            blurred = cv2.GaussianBlur(crop, (0, 0), 1.2 * scale)
            sharpened: Any = cv2.addWeighted(crop, 1 + amount, blurred, -amount, 0)
            yield sharpened


def _codes_in(picture: Grey) -> list[str]:
    codes = zxingcpp.read_barcodes(
        picture, formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    )
    return [code.text for code in codes if sheets.is_ours(code.text)]


def _resolution(marks: Marks) -> float:
    return float(np.mean([cv2.arcLength(square, True) for square in marks.values()])) / (
        4 * MARK_SIDE
    )


def _why_no_sheet(picture: Grey, candidates: Sequence[Sequence[Points]]) -> Fault:
    if _is_blurred(picture):
        return fault("photo_blurred")
    if all(candidates):
        return fault("photo_not_flat")
    return (
        fault("photo_cut_off")
        if any(candidates) or _codes_in(picture)
        else fault("photo_not_a_sheet")
    )


def _darkness_of_print(picture: Grey) -> Any:
    """How much darker each spot is than its surroundings. The paper's own edge doesn't count."""
    small = _reduced(picture, 1200 / max(picture.shape))
    return cv2.morphologyEx(small, cv2.MORPH_BLACKHAT, np.ones((61, 61), np.uint8))


def is_blank(picture: Grey) -> bool:
    return bool(np.percentile(_darkness_of_print(picture), 99.7) < 4 * _MIN_CONTRAST)


def _is_blurred(picture: Grey) -> bool:
    """Whether the picture has something in it, but no sharp edge."""
    printed = _darkness_of_print(picture)
    edges: Any = cv2.morphologyEx(printed, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    contrast, sharpest = np.percentile(printed, 99.7), np.percentile(edges, 99.7)
    return bool(contrast > _MIN_CONTRAST and sharpest < _MIN_SHARPNESS * contrast)


def _reduced(picture: Grey, scale: float) -> Any:
    size = [max(round(length * scale), 1) for length in picture.shape[::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
