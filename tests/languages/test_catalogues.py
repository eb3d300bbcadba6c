"""The catalogues have a usable translation of every message in the source, and no others."""

import re
from pathlib import Path

import pytest

from languages import catalogues, english, translating
from languages.catalogues.reading import Catalogue, key_of, parse
from languages.choosing import ENGLISH, best_match, language
from languages.grammar import ENGLISH_GRAMMAR
from languages.sentences import Language
from referee.facts import Face
from referee.ruling import Count, Won
from service import update_catalogues
from tests.samples import PO_HEADER, TAGS
from tests.servers import ROOT

ADVICE = "Run make catalogues, and translate what is new."
WINS = 'msgid "{winners} wins with {total}."\nmsgid_plural "{winners} win with {total}."\n'


def ids(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def test_these_are_the_languages():
    assert catalogues.tags() == ("en", *TAGS)
    assert list(catalogues.problems(TAGS)) == []


@pytest.mark.parametrize("domain", catalogues.DOMAINS)
def test_no_message_is_missing_or_stale(domain):
    wanted = update_catalogues.template(domain)
    assert ids(wanted)
    assert ids(parse(catalogues.FOLDER / f"{domain}.pot")) == ids(wanted), ADVICE
    for tag in TAGS:
        (path,) = catalogues.files(tag, domain)
        catalog, read = parse(path), catalogues.read(tag, domain)
        assert (ids(catalog), dict(catalog.obsolete)) == (ids(wanted), {}), ADVICE
        keys = {key_of(message) for message in wanted if message.id}
        assert keys - read.texts.keys() - read.plurals.keys() == set(), f"{path}: {ADVICE}"


def test_every_message_of_the_page_is_one_that_babel_finds():
    """Babel skips a message that isn't a literal, and a regular expression can confuse it."""
    for path in (ROOT / "service/page").rglob("*.js"):
        if path.parent.name == "vendor":
            continue
        code = re.sub(r"(?m)^\s*(//|/?\*).*", "", path.read_text("utf-8"))
        calls = len(re.findall(r"\bsay(?:In|Plural)?\(", code))
        assert len(list(update_catalogues.messages_of(path))) == calls, path


@pytest.mark.parametrize("tag", ["ja", "zh-TW"])
@pytest.mark.parametrize("domain", ["rulings", "screens"])
def test_no_sentence_is_left_in_english(tag, domain):
    read = catalogues.read(tag, domain)
    texts = [
        *read.texts.values(),
        *(text for forms in read.plurals.values() for text in forms.texts),
    ]
    common = re.compile(r"\b(the|is|of|and|with|was|for|this|not)\b", re.IGNORECASE)
    assert [text for text in texts if common.search(re.sub(r"\{.*?\}", "", text))] == []


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [
        *((["DE"], "de"), (["de-AT"], "de"), (["de_DE.UTF-8"], "de"), (["ja-JP"], "ja")),
        *((["zh_tw"], "zh-TW"), (["zh-Hant-HK"], "zh-TW"), (["zh-CN"], "zh-TW")),
        *((["fr", "ja", "de"], "ja"), (["en-GB", "de"], "en"), (["fr", "", "../de"], None)),
    ],
)
def test_the_nearest_language_is_chosen(wanted, tag):
    assert best_match(wanted) is (tag and language(tag))


@pytest.mark.parametrize(
    ("tag", "together", "either", "thousand"),
    [
        ("en", "A, B and Q♠", "A, B or Q♠", "1,000"),
        ("de", "A, B und D♠", "A, B oder D♠", "1.000"),
        ("ja", "A、B、Q♠", "A、B、またはQ♠", "1,000"),
        ("zh-TW", "A、B和Q♠", "A、B或Q♠", "1,000"),
    ],
)
def test_lists_and_numbers_are_the_languages_own(tag, together, either, thousand):
    chosen, items = language(tag), ("A", "B", Face(10))
    assert (chosen.join_list(items, "and"), chosen.join_list(items, "or")) == (together, either)
    assert thousand in chosen.error("too_many_matches", {"most": 1000})


def language_with(tmp_path, tag, entries, encoding="utf-8"):
    path = Path(tmp_path, "rulings.po")
    path.write_bytes((PO_HEADER.format(tag) + entries).replace("\n", "\r\n").encode(encoding))
    catalogue = Catalogue([path])
    wording = translating.translated(english.WORDING, catalogue)
    return Language(tag, wording, ENGLISH_GRAMMAR), catalogue.problems


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_language_may_have_three_plurals_however_it_is_saved(tmp_path, encoding):
    entry = 'msgid "{count} illegal play"\nmsgid_plural "{count} illegal plays"\n' + "".join(
        f'msgstr[{form}] "{{count}} {word}"\n'
        for form, word in enumerate(("błąd", "błędy", "błędów"))
    )
    polish, troubles = language_with(tmp_path, "pl", entry, encoding)
    sentences = [polish.say(Count("illegal", count)) for count in (1, 2, 5, 1022, 1012)]
    assert (sentences, troubles) == (
        ["1 błąd", "2 błędy", "5 błędów", "1022 błędy", "1012 błędów"],
        [],
    )


@pytest.mark.parametrize(
    ("entry", "trouble"),
    [
        (WINS + 'msgstr[0] "{winners}"\nmsgstr[1] "{winners}"', ":5: .* {total} {winners}"),
        (WINS + 'msgstr[0] "{winners.x} {total}"\nmsgstr[1] "{winners} {total}"', "placeholders"),
        (WINS + 'msgstr[0] "{winners} {total"\nmsgstr[1] "{winners} {total}"', "no partner"),
        (WINS + 'msgstr[0] "{winners} {total}"', "should have 2 forms"),
        (WINS + 'msgstr[0] "{winners} {total}"\nnonsense', "can't be read"),
        ("#, fuzzy\n" + WINS + 'msgstr[0] "{winners}{total}"\nmsgstr[1] "{winners}{total}"', None),
        (
            WINS.replace("win with {total}", "{x}")
            + 'msgstr[0] "{winners} {x}"\nmsgstr[1] "{winners} {x}"',
            None,
        ),
    ],
)
def test_a_faulty_or_fuzzy_translation_falls_back_to_english(tmp_path, entry, trouble):
    dutch, troubles = language_with(tmp_path, "nl", entry)
    assert dutch.say(won := Won(("Anna",), 7)) == ENGLISH.say(won)
    assert [bool(re.search(trouble, message)) for message in troubles] == [True] * bool(trouble)
