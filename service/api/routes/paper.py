"""Routes that print a score sheet and read a photo of it. They store nothing."""

from functools import partial

from flask import Blueprint, Response, request

from paper.sheets import layout
from schemas import paper as contract
from schemas.answers import paper_responses as answers
from schemas.record.schema import RecordSchema
from schemas.record.shapes import TEXT
from service.api import forms, paper_work, queries, scheduling
from service.api.context import context, json_response
from service.api.operations import (
    AS_PDF,
    AS_PICTURE,
    FILE,
    PDF,
    PRINTING,
    as_form,
    as_json,
    describe,
    parameter,
)
from service.api.routes.league import permissions
from service.usecases import printed_sheets

routes = Blueprint("paper", __name__)
_BLANK = {"game": "pik-dame", "players": ["Anna", "Ben", "Cleo", "Dev"], "hands": []}


@routes.post("/v1/sheets")
@describe(
    "create_sheet",
    "A blank score sheet for a match, as a PDF. With Accept: application/json, where its boxes are",
    body=as_json(RecordSchema, example=_BLANK),
    parameters=[*PRINTING, parameter("name", "The match's name in a league.", TEXT)],
    returns=AS_PDF,
)
def post_sheet() -> Response:
    query = queries.read(request, "paper", "rows", "name", *queries.DEFAULTS)
    upload = forms.read_upload(request, context().settings.client_timeout, None)
    read = partial(printed_sheets.blank_record, upload, queries.defaults(query))
    record, paper = scheduling.work_on(upload, read), query.get("paper", contract.DEFAULT_PAPER)
    sheet = layout.new_sheet(record, paper, query.get("rows"), query.get("name"))
    return paper_work.respond_with([sheet])


@routes.post("/v1/photos")
@describe(
    "read_photo",
    "Read a photo or a scan of a sheet, for a person to confirm",
    body=AS_PICTURE | {PDF: {"schema": FILE}} | as_form({"type": "array", "items": FILE}),
    parameters=[parameter("pages", "Which of the files' pages to read, such as 3,4.", TEXT)],
    returns=answers.PhotoReadingSchema,
)
def post_photo() -> Response:
    return json_response(paper_work.read_photos(queries.read(request, "pages").get("pages", ())))


@routes.post("/v1/sheets/records")
@describe(
    "create_sheet_record",
    "The record that a sheet's boxes make, once a person has checked them",
    body=contract.CheckedSheetSchema,
    returns=answers.SheetRecordSchema,
)
def post_sheet_record() -> Response:
    queries.read(request)
    checked = permissions.json_body(contract.CheckedSheetSchema)
    record = scheduling.run_in_thread(partial(printed_sheets.checked_record, checked))
    return json_response({"record": record})
