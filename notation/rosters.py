"""Read a list of players: pasted lines, a CSV file or a workbook."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from languages import keywords
from notation.sheets import grids
from notation.sheets.grids import Row
from notation.statements import translations
from notation.text import encodings
from notation.uploads import Upload
from notation.workbooks import reader as workbooks
from schemas import limits, spelling
from schemas.problems import Fault, Refusal, Unreadable, fault, sample
from schemas.rosters import NewMember, start_number
from schemas.seatings import optional_name

_ENGLISH_HEADINGS = {
    "name": ("name", "player", "players", "names", "full name", "player name", "participant"),
    "first": ("first name", "given name", "forename"),
    "last": ("last name", "surname", "family name"),
    "number": ("start number", "number", "no.", "no", "#", "start no."),
    "team": ("team",),
    "club": ("club", "affiliation"),
    "partner": ("partner",),
}
_SEPARATORS = "\t;,，；、"
_LIST_MARK = re.compile(r"(?:(\d{1,6})[.)．）:]\s*|(\d{1,6})\s+|[-*•・]\s*)(?=[^\d\s])")
_CONTACT = re.compile(r"\w@\w|(?:\d[ ()/-]{0,2}){7}")
_FAMILY_NAME_FIRST = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af々 ]+")
_HEADER_WITHIN = 10  # rows, so that a title may come first
_ROWS_TO_SHOW_TEAMS = 4


class ReadRoster(NamedTuple):
    players: Sequence[NewMember]
    ignored: Sequence[str]  # the headings of the columns that weren't read, and any title


@cache
def _roles() -> dict[str, str]:
    roles = {word: role for role, words in _ENGLISH_HEADINGS.items() for word in words}
    terms = [term for term in keywords.TERMS if term.english.lower() in roles]
    foreign = {
        w: roles[term.english.lower()] for term in terms for w in translations.spellings(term)
    }
    return foreign | roles


def _role(heading: str) -> str | None:
    text = spelling.plain(heading[: limits.NAME_LENGTH]).rstrip(":")
    return _roles().get(text) or _roles().get(re.split(r" ?/ ?| or ", text)[0])


def _is_header(cells: Sequence[str]) -> bool:
    roles = {*map(_role, cells)} - {None}
    return len(roles) > 1 or not roles.isdisjoint(("name", "first", "last"))


def is_json(upload: Upload) -> bool:
    """Whether it is a JSON request, and not a list. A client may not have declared its type."""
    return upload.json or upload.content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")


def read(upload: Upload) -> ReadRoster:
    """Raises `Refusal`."""
    rows = _rows(upload)
    start = next((n for n, row in enumerate(rows[:_HEADER_WITHIN]) if _is_header(row.cells)), None)
    columns: dict[str, int] = {}
    width = limits.SHEET_COLUMNS
    if start is None:
        rows, ignored = _one_player_a_row(rows), []
    else:
        (header, *body), ignored = rows[start:], [row.first.text for row in rows[:start]]
        for column, heading in enumerate(header.cells):
            role = _role(heading)
            if role in ("name", "first", "last") and role in columns:
                problem = fault("roster_column_repeated", found=sample(heading))
                raise Refusal("invalid_request", problem.on(*header.place(column)))
            if heading and (role is None or columns.setdefault(role, column) != column):
                ignored.append(heading)
        width = len(header.cells)
        rows = [row for row in body if list(row.cells) != list(header.cells)]
        ignored += [header.cell(columns["club"])] if {"team", "club"} <= columns.keys() else []
    if not rows:
        raise Refusal("invalid_request", fault("roster_empty").on(1))
    if len(rows) > limits.ROSTER_PLAYERS:
        too_many = fault("too_many", of="names", found=len(rows), most=limits.ROSTER_PLAYERS)
        raise Refusal("too_large", too_many.on(rows[limits.ROSTER_PLAYERS].line))
    players, faults = [], list[Fault]()
    for row in rows:
        try:
            if any(row.cells[width:]):
                raise _unclear(row)
            cells = {role: grids.calculated(row.cell(column)) for role, column in columns.items()}
            if player := _player(cells if columns else _without_header(row), row.line):
                players.append(player)
        except Unreadable as error:
            faults += [problem.on(row.line) for problem in error.faults]
    if faults or not players:
        raise Refusal("invalid_request", *faults or [fault("roster_empty").on(1)])
    teams = [spelling.name_key(player.team) for player in players if player.team]
    # With hardly any team repeated, the lines may as well be "Müller, Hans".
    if not columns and len(set(teams)) >= max(_ROWS_TO_SHOW_TEAMS, 0.6 * len(players)):
        raise Refusal("invalid_request", fault("roster_needs_header").on(rows[0].line))
    return ReadRoster(players, [heading[: limits.NAME_LENGTH] for heading in ignored])


def _rows(upload: Upload) -> Sequence[Row]:
    if upload.is_workbook:
        sheets = [sheet for sheet in workbooks.read(upload.content)[1] if sheet.rows]
        if len(shown := [sheet for sheet in sheets if not sheet.hidden]) > 1:
            raise Refusal("invalid_request", fault("roster_in_worksheets").on(1))
        return shown[0].rows if shown else ()
    text = encodings.decode(upload.content, upload.charset).text
    if declared := grids.SEP_LINE.match(text):
        return grids.from_csv(text, declared[1])
    lines = text.splitlines()
    top = [re.sub("[\"']", "", line) for line in lines[:_HEADER_WITHIN]]
    headers = [line for line in top if _is_header(re.split(f"[{_SEPARATORS}]", line))]
    # Under a heading that stands alone, a comma is part of a name.
    deciding = headers[0] if headers else "".join(lines[: limits.ROSTER_PLAYERS])
    return grids.from_csv(text, next((mark for mark in _SEPARATORS if mark in deciding), "\t"))


def _one_player_a_row(rows: Sequence[Row]) -> Sequence[Row]:
    """Split a single line such as "Anna, Ben, Cleo"."""
    cells = rows[0].cells if len(rows) == 1 else ()
    if len(cells) > 2 and all(cells[:-1]) and not any(map(str.isdecimal, cells)):
        return [rows[0]._replace(cells=[cell]) for cell in cells if cell]
    return rows


def _unclear(row: Row) -> Unreadable:
    return Unreadable(fault("roster_row_unclear", found=sample(", ".join(filter(None, row.cells)))))


def _without_header(row: Row) -> dict[str, str]:
    """A number is the start number. The first text is the name, and the second is the team."""
    filled = [grids.calculated(cell) for cell in row.cells if cell]
    numbers = [cell for cell in filled if cell.rstrip(".").isdecimal()]
    texts = [cell for cell in filled if cell not in numbers]
    if texts and not numbers and (mark := _LIST_MARK.match(texts[0])):
        numbers, texts[0] = [*filter(None, mark.groups())], texts[0][mark.end() :]
    # Members can read a team's name, so it must not be an e-mail address or a phone number.
    if (
        len(numbers) > 1
        or len(texts) > 2
        or any(_CONTACT.search(spelling.plain(text)) for text in filled)
    ):
        raise _unclear(row)
    return dict(zip(("name", "team"), texts, strict=False)) | {"number": "".join(numbers)}


def _player(cells: dict[str, str], line: int) -> NewMember | None:
    """None for a numbered row that hasn't been filled in."""
    number = cells.get("number", "").rstrip(".")
    if not any(text for role, text in cells.items() if role != "number"):
        return None
    # Beside a column of first names, "Name" is the surname.
    name = f"{cells.get('first', '')} {cells.get('last') or cells.get('name', '')}"
    if "first" in cells and _FAMILY_NAME_FIRST.fullmatch(name):
        name = f"{cells.get('last') or cells.get('name', '')} {cells['first']}"
    elif "first" not in cells and cells.get("name"):
        name = f"{cells['name']} {cells.get('last', '')}"
    return NewMember(
        spelling.name(name),
        optional_name(cells.get("team", cells.get("club", ""))),
        start_number(number) if number else None,
        partner=optional_name(cells.get("partner", "")),
        line=line,
    )
