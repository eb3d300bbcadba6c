"""List a league's photos in an export, and read them back."""

from collections.abc import Collection
from typing import Any

from schemas import exports, limits
from schemas.answers.league_responses import timestamp
from service.storage.exports.export_zip import ExportZip, damaged
from service.storage.photos import Photo

PHOTOS = "photos.ndjson"


def entry_of(photo: Photo) -> str:
    return f"photo-{photo.id}.jpg"


def as_line(photo: Photo) -> dict[str, Any]:
    line = {"name": photo.name, "id": photo.id, "version": photo.version, "by": photo.sender}
    return line | {"time": timestamp(photo.time), "entry": entry_of(photo)}


def read(export: ExportZip, match_names: Collection[str]) -> list[Photo]:
    """Raises `Refusal`."""
    photos: dict[str, Photo] = {}
    for line in export.lines(PHOTOS, exports.Photo, limits.LEAGUE_PHOTOS):
        fields = (line[name] for name in ("name", "version", "time", "by"))
        photo = Photo.of(export.content(line["entry"]), *fields)
        if photo.id != line["id"] or line["entry"] != entry_of(photo):
            raise damaged("changed", line["entry"])
        if photo.name not in match_names or photo.id in photos:
            raise damaged("disagrees", PHOTOS)
        photos[photo.id] = photo
    return list(photos.values())
