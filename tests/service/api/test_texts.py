"""A file's text, for someone to edit."""

import pytest

from tests.helpers import workbook
from tests.samples import LOG

SHEET = "Game,Pik Dame\nHand,Jürgen,Ben,Cleo,Dev\n1,20,3l,-12,28\n"


@pytest.mark.parametrize(
    ("content", "format_name", "text"),
    [
        (workbook([line.split(",") for line in SHEET.splitlines()]), "xlsx", SHEET),
        (workbook([["no header"], [20]]), "xlsx", "no header\n20\n"),
        (SHEET.encode("cp1252"), "csv", SHEET),
        (LOG.replace("\n", "\r\n").encode("utf-16"), "log", LOG.replace("\n", "\r\n")),
        (b'{"game": ', "json", '{"game": '),
        (b"A B\n1 2\n3 4\n", "log", "A B\n1 2\n3 4\n"),
    ],
    ids=range(6),
)
def test_a_files_text_is_returned_whatever_its_faults(api, content, format_name, text):
    for sent in ({"data": content}, {"files": {"file": content}}):
        answer = api.post("/v1/texts", **sent).json()
        assert (answer["format"], answer["text"]) == (format_name, text)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"%PDF-1.7", "other_format"),
        (b" \n", "file_empty"),
        (workbook([]), "file_empty"),
        (b"PK\x03\x04", "workbook_damaged"),
        (b"x" * (2 << 20) + b"x", "file_too_large"),
    ],
    ids=range(5),
)
def test_a_file_with_no_text_is_refused(api, content, code):
    (error,) = api.post("/v1/texts", files={"file": content}).json()["errors"]
    assert error["code"] == code
