"""Schemas that describe the responses about printed sheets and photos, for OpenAPI."""

from typing import Any

from marshmallow import fields

from schemas.answers.responses import (
    Open,
    Shaped,
    figures,
    flag,
    many,
    nested,
    number,
    shaped,
    text,
    texts,
)
from schemas.record import shapes

_VALUE = shapes.either({"type": "integer"}, {"type": "boolean"}, shapes.NULL)


def _length(about: str) -> fields.Float:
    return fields.Float(required=True, metadata={"description": about})


def _rectangle(about: str) -> Any:
    described = {"description": f"[x, y, width, height] {about}"}
    return fields.List(fields.Float(), required=True, metadata=described)


class SheetCellSchema(Open):
    hand = number("The hand's number. null for a penalty or a total.", null=True)
    player = text("Whose box it is: for a fixed pair, its first player.", null=True)
    field = text("A field of the hand such as points, a not_ before one, penalty or total.")
    choice = text("The suit or the card that a tick box stands for, or twice.", null=True)
    kind = text("figure or tick.")
    box = _rectangle("in points from the page's top left.")


class SheetPageSchema(Open):
    width = _length("In points.")
    height = _length("In points.")
    cells = many(SheetCellSchema)


class SheetLayoutSchema(Open):
    pages = many(SheetPageSchema)


class PhotoCellSchema(SheetCellSchema):
    value = Shaped(_VALUE, required=True, metadata={"description": "null if it has no figure."})
    sure = flag("Whether the handwriting and the rules agree. If not, a person must check it.")
    doubt = text("Why it isn't sure, such as changed or row_wrong.", null=True)
    choices = Shaped(
        {"type": "array", "items": _VALUE},
        required=True,
        metadata={"description": "The value, and then the other likely ones."},
    )
    box = _rectangle("in the photo's pixels, or in a PDF's points.")
    page = number("The page of the sheet that it is on.")
    area = _rectangle("on that page's picture, in points.")
    label = text("Its column's heading.")


class PhotoSheetSchema(Open):
    code = text("Identifies the printed sheet. It is the same for all of its pages.")
    game = text("The game's id, even if the record names a variant.")
    match = text("The name in a league of the match that it was printed for.", null=True)
    pages = number("How many pages it has.")
    sides = fields.List(texts(), required=True, metadata={"description": "Who shares each total."})
    sums = figures("What each row adds up to, by field.")


class PictureSchema(Open):
    page = number()
    width = _length("The page's, in points.")
    height = _length("The page's, in points.")
    jpeg = text("The page, straightened and reduced, in Base64.")


class PhotoReadingSchema(Open):
    record = shaped("Record", "The likeliest reading, which a person has yet to confirm.")
    cells = many(PhotoCellSchema, "Every box of the pages that were read.")
    sheet = nested(PhotoSheetSchema, "What the QR code says.")
    pictures = many(PictureSchema, "One for each page that was read.")


class SheetRecordSchema(Open):
    record = shaped("Record", "The record that the boxes make.")


class KeptPhotoSchema(Open):
    id = text()
    time = text("When it was added.")
    by = text("The kind of key that added it.")
    version = number("The match's latest version at that time.")


class KeptPhotosSchema(Open):
    photos = many(KeptPhotoSchema, "Oldest first.")
