"""Check and decode a photo's file, and make the reduced copy of it that a league keeps."""

import io

from PIL import Image, ImageOps, UnidentifiedImageError

from schemas import limits
from schemas.problems import Refusal, fault

_FORMATS = ("JPEG", "PNG")
_COPY_LONG_SIDE, _COPY_QUALITY = 1400, 50
Image.MAX_IMAGE_PIXELS = None  # `check_pixels` has a lower limit, and a better message


def is_pdf(content: bytes) -> bool:
    return content[:1024].lstrip().startswith(b"%PDF-")


def damaged() -> Refusal:
    return Refusal("bad_syntax", fault("photo_damaged"))


def check_pixels(width: int, height: int) -> None:
    if width * height > limits.PHOTO_PIXELS:
        raise Refusal("too_large", fault("photo_too_many_pixels", most=limits.PHOTO_PIXELS))


def decode(content: bytes, long_side: int) -> tuple[Image.Image, float]:
    """Return the picture, grey and upright, and by how much it was reduced. Raises `Refusal`."""
    if not content:
        raise Refusal("bad_syntax", fault("file_empty"))
    try:
        picture: Image.Image = Image.open(io.BytesIO(content), formats=_FORMATS)
        check_pixels(*picture.size)  # so far only the header has been read
        original = max(picture.size)
        shrink = max(original / long_side, 1)
        picture.draft("L", (int(picture.width / shrink) or 1, int(picture.height / shrink) or 1))
        picture = _as_grey(ImageOps.exif_transpose(picture))
    except UnidentifiedImageError:
        raise Refusal("unsupported_format", fault("photo_format")) from None
    except (OSError, SyntaxError, ValueError):
        raise damaged() from None
    picture.thumbnail((long_side, long_side))
    return picture, original / max(picture.size)


def _as_grey(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # a scanner's 16 bits, which Pillow would clip
        picture = picture.point(lambda level: level / 256)
    if not picture.has_transparency_data:
        return picture.convert("L")
    grey, alpha = picture.convert("LA").split()
    return Image.composite(grey, Image.new("L", grey.size, 255), alpha)


def as_jpeg(picture: Image.Image) -> bytes:
    """Only the pixels are copied, so no metadata is."""
    pixels = Image.frombytes("L", picture.size, picture.tobytes())
    pixels.thumbnail((_COPY_LONG_SIDE, _COPY_LONG_SIDE))
    pixels.save(file := io.BytesIO(), "JPEG", quality=_COPY_QUALITY, optimize=True)
    return file.getvalue()


def reduced_copy(content: bytes) -> bytes:
    return as_jpeg(decode(content, _COPY_LONG_SIDE)[0])
