"""Read the photos of one sheet into the answer of `POST /v1/photos`."""

import base64
from collections.abc import Mapping, Sequence
from typing import Any

from languages.sentences import Language
from paper.choosing.cells import Choice, choose
from paper.photos.scanning import Scan, scan
from paper.sheets import records, words
from paper.sheets.form import Form, Key
from paper.sheets.layout import Cell, Layout, describe
from paper.sheets.records import is_written


def read(files: Sequence[bytes], pages: Sequence[int], language: Language) -> dict[str, Any]:
    """Raises `Refusal`."""
    layout, scans = scan(files, pages, language)
    readings = {key: reading for one in scans for key, reading in one.readings.items()}
    chosen = choose(layout, readings)
    values = {key: choice.value for key, choice in chosen.items()}
    dashes = {key for key, reading in readings.items() if reading.is_dash and values[key] is None}
    for key in _dashes_that_mean_zero(layout.form, values, dashes):
        choices = dict.fromkeys(value or 0 for value in chosen[key].choices)
        chosen[key], values[key] = Choice(0, list(choices), chosen[key].doubt), 0
    return {
        "record": _record(layout, values, scans),
        "cells": [
            _cell(layout.form, one, cell, chosen[cell.key], language)
            for one in scans
            for cell in one.page.cells
            if not cell.is_shaded or is_written(readings[cell.key].likeliest)
        ],
        "sheet": {
            "code": layout.sheet.code(),
            "game": layout.form.game.slug,
            "match": layout.sheet.match,
            "pages": len(layout.pages),
            "sides": layout.form.sides,
            "sums": {
                field: ask.tally.total for field, ask in layout.form.asks.items() if ask.tally
            },
        },
        "pictures": [
            {"page": page.number, "width": page.width, "height": page.height}
            | {"jpeg": base64.b64encode(picture).decode()}
            for page, _, _, picture in scans
        ],
    }


def _dashes_that_mean_zero(form: Form, values: records.Values, dashes: set[Key]) -> list[Key]:
    """A dash is a 0, if its player played that hand."""
    zeros = []
    for row in form.rows:
        figures = [
            column.key(row.number) for column in form.columns if column.ask.kind == "figures"
        ]
        written = {key.player: values[key] for key in figures if values.get(key) is not None}
        out = records.sitting_out(form, row, written)
        zeros += [key for key in figures if written and key in dashes and key.player not in out]
    return zeros


def _record(layout: Layout, values: records.Values, scans: Sequence[Scan]) -> Mapping[str, Any]:
    record, _ = records.record_in(layout, values)
    if scans[0].page.number > 1:
        record["start"] = {"hand": scans[0].page.rows[0][0].number}
    if len(scans) < len(layout.pages):  # the totals are for hands that aren't here
        record.pop("claimed", None)
    return record


def _cell(form: Form, one: Scan, cell: Cell, choice: Choice, language: Language) -> dict[str, Any]:
    return describe(cell) | {
        "value": choice.value,
        "sure": choice.doubt is None,
        "doubt": choice.doubt,
        "choices": choice.choices,
        "box": one.boxes[cell.key],
        "page": one.page.number,
        "area": cell.area.rounded(),
        "label": words.cell_label(form, cell.key, language),
    }
