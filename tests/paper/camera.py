"""Simulate a phone's photo of a page: curled, askew, any way up, shaded, blurred and compressed."""

import cv2
import numpy as np


def jpeg(picture, quality=90):
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def photo(page, rng, long_side=None, blur=None, turns=None):
    long_side = long_side or rng.randint(1600, 2600)
    picture = _on_a_table(_curled(page, rng), rng, long_side).astype(np.float32)
    picture *= _light(picture.shape, rng)
    picture = cv2.GaussianBlur(picture, (0, 0), (blur or rng.uniform(0.4, 1.1)) * long_side / 2000)
    noise = np.random.default_rng(rng.getrandbits(32)).standard_normal(picture.shape, np.float32)
    picture = (picture + noise * rng.uniform(1, 4)).clip(0, 255).astype(np.uint8)
    turned = np.rot90(picture, rng.randrange(4) if turns is None else turns)
    return jpeg(np.ascontiguousarray(turned), rng.randint(50, 90))


def _curled(page, rng):
    height, width = page.shape
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    across, down = (rng.uniform(-0.007, 0.007) * max(page.shape) for _ in range(2))
    sources = x + across * np.sin(np.pi * y / height), y + down * np.sin(np.pi * x / width)
    return cv2.remap(page, *sources, cv2.INTER_LINEAR, borderValue=255)


def _on_a_table(page, rng, long_side):
    shrink = min(1.1 * long_side / max(page.shape), 1)
    page = cv2.resize(page, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    height, width = page.shape
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    moved = corners + [[rng.uniform(-0.06, 0.06) * width for _ in "xy"] for _ in corners]
    moved = moved @ cv2.getRotationMatrix2D((0, 0), rng.uniform(-12, 12), 1)[:, :2]
    moved = moved - moved.min(axis=0) + 0.04 * width
    frame = moved.max(axis=0) + 0.04 * width
    scale = long_side / frame.max()
    view = cv2.getPerspectiveTransform(corners, np.float32(moved * scale))
    size = (frame * scale).round().astype(int).tolist()
    return cv2.warpPerspective(page, view, size, borderValue=rng.randint(40, 200))


def _light(shape, rng):
    """Light that falls off to one side, and the edge of a shadow."""
    height, width = shape
    x, y = np.meshgrid(*(np.linspace(-0.5, 0.5, n, dtype=np.float32) for n in (width, height)))

    def along_any_direction():
        angle = rng.uniform(0, 2 * np.pi)
        return x * float(np.cos(angle)) + y * float(np.sin(angle))

    fading = 1 - rng.uniform(0.1, 0.4) * (along_any_direction() + 0.7) / 1.4
    edge = np.tanh((along_any_direction() - rng.uniform(-0.3, 0.3)) * rng.uniform(15, 80))
    return rng.uniform(0.8, 1) * fading * (1 - rng.uniform(0, 0.4) * (edge + 1) / 2)
