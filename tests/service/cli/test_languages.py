"""--lang, and the list of languages."""

import re

import pytest

from tests.samples import PO_HEADER
from tests.service.cli.command import cardref, cardref_process

FILES = [
    "examples/pik-dame-slip.txt",
    "examples/kaali-teeri.txt",
    "examples/club-night",
    "none.txt",
]


@pytest.mark.parametrize("tag", ["ja", "zh-TW"])
@pytest.mark.parametrize(
    "command", [["check"], ["standings", "--rank-by", "average", "--evenings"]]
)
def test_a_report_has_no_english_but_its_files_own(tag, command):
    english, translated = cardref(*command, *FILES), cardref(*command, *FILES, "--lang", tag)
    assert translated.returncode == english.returncode == 2
    report = re.sub(r"\S*\.(txt|csv)", "", translated.stdout + translated.stderr)
    assert set(re.findall(r"[A-Za-z]{3,}", report)) <= set(re.findall(r"\w+", player_names()))


def player_names():
    return " ".join(re.findall(r'"players":\[.*?\]', cardref("check", "--json", *FILES).stdout))


def test_a_wrong_flag_is_reported_in_the_language_even_if_lang_comes_later():
    result = cardref("check", "--game", "zzz", "--lang", "de", "examples/etori.csv")
    assert (result.returncode, "„zzz“" in result.stderr) == (2, True)


def test_an_unknown_language_is_refused_with_a_list_of_the_languages():
    result = cardref("check", "--lang", "fr", "examples/etori.csv")
    assert (result.returncode, "en, de, ja or zh-TW" in result.stderr) == (2, True)


def test_the_list_says_what_a_clubs_catalogues_lack_and_what_is_wrong(tmp_path):
    whole = cardref("languages")
    assert (whole.returncode, whole.stderr) == (0, "")
    assert ["ja", "日本語", "0"] in [line.split() for line in whole.stdout.splitlines()]
    for name in ("fr/rulings.po", "fr/messages.po", "french/rulings.po"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(PO_HEADER.format("fr"))
    with_catalogues = cardref_process("languages", CARDREF_CATALOGUES=str(tmp_path))
    assert re.search(r"fr +français +[1-9]\d{3}", with_catalogues.stdout)
    places = [line.partition(": ")[0] for line in with_catalogues.stderr.splitlines()]
    assert (with_catalogues.returncode, places) == (
        1,
        [f"{tmp_path}/fr/messages.po", f"{tmp_path}/french"],
    )
