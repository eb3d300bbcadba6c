"""The command that prints a score sheet."""

import pypdfium2

from tests.service.cli.command import cardref


def test_the_command_writes_a_pdf(tmp_path):
    flags = ["--options", "hands 24", "--table", 3, "--paper", "letter", "--lang", "de"]
    path = tmp_path / "t3.pdf"
    result = cardref("sheet", "pik-dame", "--players", "Anna, Ben, Cleo, Dev", *flags, "-o", path)
    pages = pypdfium2.PdfDocument(path.read_bytes())
    assert (result.returncode, [page.get_size() for page in pages]) == (0, 2 * [(612, 792)])
    assert "Tisch 3" in pages[0].get_textpage().get_text_range()


def test_a_sheet_that_cannot_be_printed_overwrites_nothing(tmp_path):
    (path := tmp_path / "old.pdf").write_text("kept")
    result = cardref("sheet", "etori", "--players", "Anna, Ben", "-o", path)
    assert (result.returncode, "Etori" in result.stderr, path.read_text()) == (2, True, "kept")
