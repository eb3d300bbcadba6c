"""A list of players reads the same however it was typed or saved."""

import io

import openpyxl
import pytest

from notation import rosters
from notation.uploads import Upload
from schemas.problems import Refusal

EXPECTED = [("Anna Berg", "Nord", 7), ("Jürgen Roß", "Süd", 12)]


def read(content):
    upload = Upload(content.encode() if isinstance(content, str) else content)
    return [(one.name, one.team, one.number) for one in rosters.read(upload).players]


def workbook(*rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "7, Anna Berg, Nord\n12, Jürgen Roß, Süd",
        "Anna Berg\tNord\t7\r\n\r\nJürgen  Roß\tSüd\t12\r\n",
        "7. Anna Berg, Nord\n12) Jürgen Roß, Süd\n",
        "７，Anna Berg，Nord\n１２，Jürgen Roß，Süd",
        "Name,Club,No.\nAnna Berg,Nord,7\nJürgen Roß,Süd,12\n,,13\n".encode("utf-16"),
        "Herbstpokal;;;\nStartnr.;Name;Vorname;Verein\n7;Berg;Anna;Nord\n12;Roß;Jürgen;Süd".encode(
            "cp1252"
        ),
        "sep=;\nLast name;First name;Email;Team;#\nBerg;Anna;a@b.c;Nord;7\nRoß;Jürgen;;Süd;12",
        "\ufeff番号,氏名,チーム\n7,Anna Berg,Nord\n12,Jürgen Roß,Süd",
        workbook(["No.", "Player", "Team"], [7, "Anna Berg", "Nord"], [12, "Jürgen Roß", "Süd"]),
    ],
    ids=range(9),
)
def test_each_form_gives_the_same_players(content):
    assert read(content) == EXPECTED


@pytest.mark.parametrize("text", ["Anna\nBen\nCleo", "Anna, Ben, Cleo", "- Anna\n- Ben\n• Cleo"])
def test_names_alone(text):
    assert read(text) == [("Anna", None, None), ("Ben", None, None), ("Cleo", None, None)]


def test_under_one_heading_a_comma_is_part_of_the_name():
    assert read("Name\nBerg, Anna") == [("Berg, Anna", None, None)]


def test_a_japanese_name_starts_with_the_surname_and_a_dash_is_no_team():
    listed = read("名,姓,所属\n太郎,山田,東\n花子,佐藤,-")
    assert listed == [("山田 太郎", "東", None), ("佐藤 花子", None, None)]


def test_unread_columns_are_named():
    assert rosters.read(Upload(b"Cup\nName,Email\nAnna,a@b.c")).ignored == ["Cup", "Email"]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("Berg, Anna\nRoß, Jürgen\nLi, Wei\nOno, Emi", "roster_needs_header", 1),
        ("Anna\nBen, Nord, Süd", "roster_row_unclear", 2),
        ("Name,No.\nAnna,7\nBen,x", "not_a_number", 3),
        ("Name,Team\n,Nord", "name_blank", 2),
        ("Name, Team\nJon Smith, Jr., West", "roster_row_unclear", 2),
        ("山田，０９０－１２３４－５６７８", "roster_row_unclear", 1),
        ("Anna,Nord,,Ben,Süd", "roster_row_unclear", 1),
        ("Name\n", "roster_empty", 1),
        ("Berg, Anna\nRoß, Anna\nLi, Wei\nOno, Emi\nRao, Dev", "roster_needs_header", 1),
        ("Anna, Nord\nBen, ben@example.org", "roster_row_unclear", 2),
        ("Anna, 0171 234567", "roster_row_unclear", 1),
        ("Anna, 0171234567", "roster_row_unclear", 1),
        ("Name,Team,Name,Team\nAnna,Nord,Ben,Süd", "roster_column_repeated", 1),
        ("No.,Team\n1,Nord", "name_blank", 2),
        ("A\n" * 2001, "too_many", 2001),
    ],
    ids=range(15),
)
def test_what_is_unclear_is_refused_at_its_line(text, code, line):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert (refused.value.faults[0].code, refused.value.faults[0].line) == (code, line)
