"""Update the translation catalogues from the source: all domains, or those named as arguments."""

import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from languages import card_names, catalogues, english, keywords, translating
from languages.catalogues.reading import parse
from languages.terms import Term

SERVICE = Path(__file__).parent
_SCRIPT_CALLS = {"say": (1,), "sayIn": ((1, "c"), 2), "sayPlural": (1, 2)}
_TEMPLATE_CALLS = {"say": (1,)}
_JINJA = "jinja2.ext:babel_extract"
_NOTE = "Translators:"


def _terms(terms: Iterable[Term]) -> Iterator[Message]:
    for term in terms:
        yield Message(term.english, context=term.context, auto_comments=filter(None, [term.note]))


def _rulings() -> Iterator[Message]:
    for context, words, used_for in translating.messages(english.WORDING):
        ids = words if isinstance(words, str) else (words.one, words.other)
        yield Message(ids, context=context, auto_comments=[used_for])


def _screens() -> Iterator[Message]:
    yield Message("English", context="this language", auto_comments=["Its name, for the switch."])
    scripts = (path for path in SERVICE.glob("page/**/*.js") if path.parent.name != "vendor")
    for path in sorted([*SERVICE.glob("templates/*.html"), *scripts]):
        yield from messages_of(path)


def messages_of(path: Path) -> Iterator[Message]:
    """The translatable messages in one of the pages' scripts or templates."""
    is_script = path.suffix == ".js"
    method, calls = ("javascript", _SCRIPT_CALLS) if is_script else (_JINJA, _TEMPLATE_CALLS)
    locations = [(path.relative_to(SERVICE.parent).as_posix(), None)]
    options = {"parse_template_string": True, "silent": "false"}
    for _, ids, notes, context in extract_from_file(method, path, calls, [_NOTE], options, True):
        yield Message(ids, locations=locations, auto_comments=notes, context=context)  # type: ignore[arg-type]


def template(domain: str) -> Catalog:
    """A catalogue of every message that the source has in this domain."""
    messages = {
        "keywords": lambda: _terms(keywords.TERMS),
        "cards": lambda: _terms(card_names.TERMS),
        "rulings": _rulings,
        "screens": _screens,
    }
    catalog = Catalog()
    for message in messages[domain]():
        catalog[message.id] = message
    return catalog


def as_text(catalog: Catalog) -> str:
    """The catalogue's text, with a minimal header so that it changes only when a message does."""
    header = ["Project-Id-Version: Cardref", "Content-Type: text/plain; charset=utf-8"]
    if catalog.locale:
        header.append(f"Language: {catalog.locale_identifier}")
        header.append(f"Plural-Forms: {catalog.plural_forms}")
    for message in catalog:
        message.flags.discard("python-format")  # Babel infers it from any % sign
    write_po(body := BytesIO(), catalog, width=100, omit_header=True, ignore_obsolete=True)
    lines = ['msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in header)]
    return "\n".join(lines) + "\n\n" + body.getvalue().decode().rstrip() + "\n"


def update(domain: str) -> None:
    pot = template(domain)
    (catalogues.FOLDER / f"{domain}.pot").write_text(as_text(pot), encoding="utf-8")
    for path in catalogues.FOLDER.glob(f"*/{domain}.po"):
        catalog = parse(path)
        catalog.update(pot, no_fuzzy_matching=True)
        path.write_text(as_text(catalog), encoding="utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:] or catalogues.DOMAINS:
        update(name)
