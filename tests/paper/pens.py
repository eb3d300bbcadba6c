"""Write figures, ticks and strokes on a rendered sheet, with digits from a font or a data set."""

from functools import cache

import cv2
import fontpkg
import numpy as np
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

SCALE = 3  # pixels to a point


@cache
def font_digits(path=None):
    """For each digit, a list of pictures of it, with ink from 0 to 1."""
    font, digits = ImageFont.truetype(path or fontpkg.path("Noto Sans", style="italic"), 64), []
    for digit in "0123456789":
        picture = Image.new("L", (100, 130))
        ImageDraw.Draw(picture).text((20, 10), digit, 255, font)
        digits.append([np.asarray(picture, np.float32) / 255])
    return digits


def rendered(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [np.array(page.render(scale=SCALE).to_pil().convert("L")) for page in pages]


class Pen:
    """One writer on one page. Boxes are in points, as the layout gives them."""

    def __init__(self, page, rng, digits=None):
        self.paper, self.rng, self.digits = page, rng, digits or font_digits()
        self.ink = np.zeros(page.shape, np.float32)
        self.darkness, self.height = rng.uniform(0.6, 0.9), rng.uniform(12, 18)

    @property
    def page(self):
        return (self.paper * (1 - self.darkness * self.ink)).astype(np.uint8)

    def _digit(self, digit, height):
        picture = self.rng.choice(self.digits[int(digit)])
        x, y, width, tall = cv2.boundingRect((picture > 0.15).astype(np.uint8))
        scale = height * self.rng.uniform(0.88, 1.1) * SCALE / max(tall, 0.8 * width)
        cut = picture[y : y + tall, x : x + width]
        return cv2.resize(cut, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC).clip(0, 1)

    def figure(self, box, value):
        """Returns the box that the writing takes up. It may stray over the box's edge."""
        x, y, width, tall = box
        rng, text = self.rng, str(value)
        height = min(self.height, 0.8 * tall, width / (0.95 * len(text)))
        digits = [self._digit(digit, height) for digit in text.lstrip("-")]
        gaps = [height * rng.uniform(0.02, 0.25) for _ in digits]
        minus = height * rng.uniform(0.45, 0.7) * text.startswith("-")
        length = minus + sum(digit.shape[1] for digit in digits) / SCALE + sum(gaps)
        left = start = x + (width - length) * rng.uniform(0.15, 0.85)
        middle = y + tall / 2 + rng.uniform(-0.16, 0.16) * tall
        if minus:
            self.stroke((left, middle), (left + minus * 0.8, middle + rng.uniform(-0.8, 0.8)))
            left += minus
        for digit, gap in zip(digits, gaps, strict=True):
            top = round((middle + rng.uniform(-1, 1)) * SCALE - digit.shape[0] / 2)
            area = self.ink[top:, round(left * SCALE) :][: digit.shape[0], : digit.shape[1]]
            np.maximum(area, digit, out=area)
            left += digit.shape[1] / SCALE + gap
        return start, middle - height / 2, length - gaps[-1], height

    def stroke(self, *points):
        line = (np.array(points) * SCALE).round().astype(np.int32)
        cv2.polylines(self.ink, [line], False, 1, 3)

    def _stroke_in(self, box, *shares):
        x, y, width, height = box
        shake = lambda: self.rng.uniform(-0.1, 0.1)  # noqa: E731
        self.stroke(*((x + (a + shake()) * width, y + (b + shake()) * height) for a, b in shares))

    def dash(self, box):
        x, y, width, height = box
        self._stroke_in((x + width / 2 - 7, y + height / 2 - 5, 14, 10), (0, 0.5), (1, 0.5))

    def tick(self, box):
        if self.rng.random() < 0.5:
            self._stroke_in(box, (0.1, 0.5), (0.4, 0.85), (1.15, -0.15))
        else:
            self._stroke_in(box, (0, 0), (1, 1))
            self._stroke_in(box, (1, 0), (0, 1))

    def cross_out(self, written, way="line"):
        x, y, width, height = written
        area = x - 0.25 * height, y, width + 0.5 * height, height
        if way == "scribble":
            self._stroke_in(area, *((n % 2, 0.1 + n / 7) for n in range(7)))
        elif way == "line":
            self._stroke_in(area, (-0.05, 0.55), (1.05, 0.45))
        else:
            self._stroke_in(area, (0, 0), (1, 1))
            self._stroke_in(area, (0, 1), (1, 0))

    def corrected(self, box, wrong, right, way="line"):
        x, y, width, height = box
        self.cross_out(self.figure((x + 4, y, width * 0.38, height), wrong), way)
        self.figure((x + width * 0.58, y, width * 0.4, height), right)
