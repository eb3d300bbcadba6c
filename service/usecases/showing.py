"""Describe how a file is read, so that a person can check it and change it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from languages.sentences import Language
from notation import uploads
from notation.defaults import FIGURES, Defaults
from notation.sheets import roles, separators, worksheets
from notation.sheets.grids import Row
from notation.sheets.proposing import figures, headers
from notation.sheets.reading import Role, TableReading
from notation.text import encodings
from notation.uploads import Upload
from referee.slips.budget import Pause
from schemas.problems import Refusal
from schemas.questions import Choice
from service.usecases import questions

_MENUS = {
    "column": roles.OF_COLUMNS,
    "listing": roles.OF_LISTINGS,
    "row": roles.OF_ROWS,
    "line": roles.OF_LINES,
    "fixed": (),
}


def text(upload: Upload) -> dict[str, Any]:
    """A file's text, and what it would look like in other encodings. Raises `Refusal`."""
    opened = uploads.as_text(upload)
    charset = None if upload.is_workbook else opened.guessed_charset or upload.charset
    previews = encodings.previews(upload.content, charset) if charset else {}
    others = [{"charset": name, "preview": preview} for name, preview in previews.items()]
    return {
        "format": opened.format,
        "text": opened.text,
        **({"encodings": others} if others else {}),
    }


def reading(upload: Upload, defaults: Defaults, pause: Pause, language: Language) -> dict[str, Any]:
    """A sheet that can't be read has no tables. Raises `Refusal` if the file can't be opened."""
    shown = uploads.as_text(upload)
    separator = None if shown.format in ("json", "log") else ","
    data: dict[str, Any] = {
        "format": shown.format,
        "separator": separators.find(shown.text) if shown.format == "csv" else separator,
        "tables": [],
        "questions": [],
        "answers": [],
        "menus": {name: _choices(name, kinds, language) for name, kinds in _MENUS.items()},
    }
    with suppress(Refusal):
        file = uploads.read(shown if shown.rows else uploads.open_file(upload), defaults)
        asked = questions.with_totals(file.questions, file.opened, defaults, pause)
        data["questions"] = [question.as_dict(language) for question in asked]
        data["answers"] = file.answers
        sheets = [{row.number: row for row in s.rows} for s in worksheets.split(file.opened.rows)]
        match = 0
        for table in file.reading.tables if file.reading else ():
            match += table.starts_a_match
            number = {"match": match if table.is_counted else None}
            data["tables"].append(number | _table(table, sheets[table.worksheet], language))
            pause()
    return data


def _label(menu: str, kind: str, language: Language) -> str:
    is_numbering = kind == roles.HAND and menu in ("column", "listing")
    return Choice(kind, "hand_numbers" if is_numbering else kind).label(language)


def _choices(menu: str, kinds: Sequence[str], language: Language) -> list[dict[str, str]]:
    return [{"value": kind, "label": _label(menu, kind, language)} for kind in kinds]


def _role(role: Role, menu: str, language: Language) -> dict[str, str]:
    label, menu = _label(menu, role.kind, language), menu if role.key else "fixed"
    return {"role": role.kind, "label": label, "key": role.key, "menu": menu}


def _table(table: TableReading, rows: Mapping[int, Row], language: Language) -> dict[str, Any]:
    column_menu, row_menu = {
        "row_per_hand": ("column", "row"),
        "row_per_player": ("row", "column"),
        "row_per_hand_and_player": ("listing", "row"),
    }[table.layout]
    by_number = {number: _role(role, row_menu, language) for number, role in table.rows.items()}
    by_number |= {number: _role(role, "line", language) for number, role in table.lines.items()}
    if header := rows.get(table.header):
        by_number[table.header] = _role(
            Role(roles.HEADER, key=headers.row_key(header)), "line", language
        )
    return {
        "layout": table.layout,
        "players": table.players,
        "header": rows[table.header or min(table.rows)].line,
        "columns": [
            {"index": index, **_role(role, column_menu, language)}
            for index, role in sorted(table.columns.items())
        ],
        "rows": [{"line": rows[number].line, **by_number[number]} for number in sorted(by_number)],
        "settings": list(_settings(table, language)),
    }


def _settings(table: TableReading, language: Language) -> Iterator[dict[str, Any]]:
    """The choices about a whole table."""
    order = roles.ORDERS[table.is_newest_first]
    settings = [("order", order, [Choice(kind, kind) for kind in roles.ORDERS])]
    if not any(role.kind == roles.TRICK for role in table.columns.values()):
        settings.insert(0, ("figures", table.figures, figures.choices(FIGURES)))
    for name, value, choices in (*settings, *table.decisions):
        listed = [{"value": choice.value, "label": choice.label(language)} for choice in choices]
        yield {"name": name, "key": f"{table.key}.{name}", "value": value, "choices": listed}
