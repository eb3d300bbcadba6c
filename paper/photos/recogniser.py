"""Read one handwritten figure with the recognition model that the `rapidocr` package ships."""

import re
from collections import defaultdict
from functools import cache
from heapq import nlargest
from importlib.metadata import distribution
from math import prod
from typing import Any, NamedTuple

import cv2
import numpy as np
import onnxruntime
from PIL import Image, ImageDraw, ImageFont

from paper.photos.straightening import Levels

_MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
_HEIGHT, _MAX_WIDTH, _PADDING = 48, 260, 12  # pixels
# The model reads general text, so it takes some digits for these. A German 1 is like a Λ.
_LOOK_ALIKES = {
    "": " .,'·+",  # CTC's blank, and marks that change nothing
    "0": "OoD〇○。°QＯ０",
    "1": "lI|/i!\\丨１Λ∧^人入ハ八λA(){}[]",
    "2": "Zz乙２",
    "3": "３ろЗ",
    "4": "４yYЧ",
    "5": "Ss５",
    "6": "bG６",
    "7": "７T>フヲ子于",
    "8": "B&８",
    "9": "gq９",
    "-": "一—–_ー−~－",
}
_SYMBOLS = list(_LOOK_ALIKES)
_BEAM, _FLOOR, _CERTAIN = 30, 1e-7, 0.99
_FIGURE = re.compile(r"-?\d{1,6}")


class _View(NamedTuple):
    """One way to show the model a figure. Its mistakes differ from one view to the next."""

    height: int
    stretch: float = 1
    shear: float = 0
    gap: int = 0  # pixels to add between digits, or 11 is often read as 1
    prefix: str = ""  # a printed digit before the figure makes the model expect digits


_VIEWS = (
    _View(38, stretch=1.1),
    _View(32, gap=5, prefix="2"),
    _View(32, stretch=1.25, shear=0.2, gap=5),
)


def read_figure(ink: Levels) -> dict[int, float]:
    """Return how likely each value is. The less they add up to, the less the ink is like digits."""
    by_view: list[dict[int, float]] = []
    for view in _VIEWS:
        by_view.append(_values(_frames(_shown(ink, view)), view.prefix))
        combined = {
            value: prod(one.get(value, 0) + _FLOOR for one in by_view) ** (1 / len(by_view))
            for value in set().union(*by_view)
        }
        if len(by_view) > 1 and max(combined.values(), default=0) > _CERTAIN * sum(
            combined.values()
        ):
            break
    return combined


@cache
def _model() -> tuple[onnxruntime.InferenceSession, Any, Any]:
    """Also returns the indexes of the characters that matter, and each one's share in a symbol."""
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = 1  # leave the other cores to the web workers
    path = str(distribution("rapidocr").locate_file(_MODEL))
    session = onnxruntime.InferenceSession(path, settings, ["CPUExecutionProvider"])
    listed = session.get_modelmeta().custom_metadata_map["character"].splitlines()
    index_of = {character: index for index, character in enumerate(["", *listed, " "])}
    shares = {
        index_of[character]: np.eye(len(_SYMBOLS))[n]
        * (0.5 if symbol.isdigit() and character != symbol else 1)
        for n, symbol in enumerate(_SYMBOLS)
        for character in (symbol, *_LOOK_ALIKES[symbol])
        if character in index_of
    }
    return session, np.array(list(shares)), np.array(list(shares.values()))


def _frames(picture: Levels) -> Any:
    """For each slice of the picture from left to right, the probability of each symbol."""
    session, indexes, shares = _model()
    batch = np.repeat((1 - 2 * picture)[None, None], 3, axis=1).astype(np.float32)
    return session.run(None, {"x": batch})[0][0][:, indexes] @ shares


def _shown(ink: Levels, view: _View) -> Levels:
    height, width = ink.shape
    slant = np.array([[1, view.shear, 0], [0, 1, 0]], np.float32)
    slanted = cv2.warpAffine(ink, slant, (width + round(view.shear * height), height))
    parts = [_scaled(_printed(digit), view.height, 0.9) for digit in view.prefix]
    figure = _scaled(slanted, view.height, view.stretch)
    has_ink = np.pad(figure.max(axis=0) > 0.25, 1)
    gaps = np.flatnonzero(has_ink[:-1] & ~has_ink[1:])[:-1]  # where each digit but the last ends
    line = np.hstack([*parts, np.insert(figure, gaps.repeat(view.gap), 0, axis=1)])
    above = (_HEIGHT - view.height) // 2
    return np.pad(line, ((above, above), (_PADDING - 2, _PADDING - 2 + -line.shape[1] % 8)))


def _scaled(ink: Levels, height: int, stretch: float) -> Levels:
    x, y, width, tall = cv2.boundingRect((ink > 0.15).astype(np.uint8))
    size = min(max(round(width * stretch * height / tall), 1), _MAX_WIDTH), height
    way = cv2.INTER_AREA if tall > height else cv2.INTER_CUBIC
    scaled = cv2.resize(ink[y : y + tall, x : x + width], size, interpolation=way)
    return np.pad(scaled.clip(0, 1), ((0, 0), (2, 2)))


@cache
def _printed(digit: str) -> Levels:
    picture = Image.new("L", (80, 80))
    ImageDraw.Draw(picture).text((8, 0), digit, 255, ImageFont.load_default(64))
    return np.asarray(picture, np.float32) / 255


def _values(frames: Any, prefix: str) -> dict[int, float]:
    """Sum the probabilities of all the ways to spell each value, by CTC's prefix beam search."""
    beam = {("", ""): 1.0}  # by the text so far and the last frame's symbol
    for frame in frames:
        likely = [(_SYMBOLS[n], float(frame[n])) for n in np.flatnonzero(frame > frame.max() / 1e5)]
        grown: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), so_far in beam.items():
            for symbol, probability in likely:
                grown[text if symbol == last else text + symbol, symbol] += so_far * probability
        beam = dict(nlargest(_BEAM, grown.items(), key=lambda entry: entry[1]))
    values: dict[int, float] = defaultdict(float)
    for (text, _), probability in beam.items():
        if text.startswith(prefix) and _FIGURE.fullmatch(figure := text.removeprefix(prefix)):
            values[int(figure)] += probability
    return values
