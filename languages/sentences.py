"""The one place where facts and errors are put into words."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any, TypeVar

from languages import keywords, terms
from languages.grammar import Grammar
from languages.terms import Term
from languages.wording import Template, Wording
from referee.cards import RANKS, Suit
from referee.facts import Face, Fact
from referee.table import Finding

Key = TypeVar("Key")
Words = TypeVar("Words")

FACES = (*(rank + symbol for symbol in "♠♥♦♣" for rank in RANKS), "[?]")


class Language:
    def __init__(self, tag: str, wording: Wording, grammar: Grammar) -> None:
        self.tag = tag
        self._wording = wording
        self._grammar = grammar
        self._styles = _styles(self, grammar)
        self._gap = " "
        self._gap = self.phrase("two_sentences", sentence="", next_sentence="")
        self._comma = self.phrase("two_items", item="", next_item="")

    def say(self, fact: Fact) -> str:
        return self._fill(_looked_up(self._wording.facts, type(fact), "facts"), vars(fact))

    def say_all(self, facts: Iterable[Fact | None]) -> str:
        return self._gap.join([self.say(fact) for fact in facts if fact])

    def finding(self, found: Finding) -> str:
        """It leads with the question to ask the table, if it is in doubt."""
        if found.doubt is None:
            return self.as_written(found)
        question, text = self.say_all(found.doubt.question), self._what_was_found(found)
        return self._placed(found, self.phrase("in_doubt", question=question, text=text))

    def as_written(self, found: Finding) -> str:
        return self._placed(found, self._what_was_found(found))

    def _what_was_found(self, found: Finding) -> str:
        return self.say_all((found.fact, *found.remarks, found.caveat))

    def _placed(self, found: Finding, text: str) -> str:
        totals = found.where[:1] == ("claimed",)
        return self.phrase(
            "placed", hand=found.hand, trick=found.trick, turn=found.turn, totals=totals, text=text
        )

    def error(self, code: str, params: Mapping[str, Any]) -> str:
        return self._fill(_looked_up(self._wording.errors, code, "errors"), params)

    def refusal(self, first: str, place: str, line: int | None, more: int) -> str:
        """A refusal summed up by its `first` error."""
        return self.phrase("summed_up", text=first, place=place or None, line=line, more=more)

    def meaning(self, code: str) -> str:
        return _looked_up(self._wording.meanings, code, "meanings")

    def rule(self, name: str) -> str:
        return _looked_up(self._wording.rules, name, "rules")

    def option(self, game: str, name: str) -> str:
        options = self._wording.options
        return options.get(f"{game}.{name}") or _looked_up(options, name, "options")

    def label(self, option: str, choice: str | None = None) -> str:
        return _looked_up(
            self._wording.labels, f"{option}.{choice}" if choice else option, "labels"
        )

    def ask(self, game: str, field: str) -> tuple[str, str]:
        """Its label, and its question."""
        asks = self._wording.asks
        return asks.get(f"{game}.{field}") or _looked_up(asks, field, "asks")

    def how_to_play(self, game: str) -> tuple[str, ...]:
        return self._wording.how_to_play.get(game, ())

    def phrase(self, name: str, /, **values: Any) -> str:
        return self._fill(_looked_up(self._wording.phrases, name, "phrases"), values)

    def word(self, term: Term) -> str:
        """As logs and sheets have it."""
        return terms.written(term, self.tag)

    def keyword(self, label: str) -> str:
        return self.word(keywords.word(label))

    def keyword_for(self, field: str) -> str:
        return self.keyword(keywords.label_of(field))

    def field(self, name: str) -> str:
        """With its keyword, where that is another word, as the file may have either."""
        keyword = self.keyword_for(name)
        return name if keyword == keywords.label_of(name) else f"{keyword} ({name})"

    def flag(self, value: bool) -> str:
        return self.word(Term("yes" if value else "no", "answer"))

    def game(self, name: str) -> str:
        return self.word(Term(name, "game"))

    def _fill(self, template: Template, values: Mapping[str, Any]) -> str:
        while not isinstance(template, str):
            if isinstance(template, tuple):
                return self._gap.join(filter(None, [self._fill(one, values) for one in template]))
            template = template.choose(values[template.field])
        if "{" not in template:
            return template
        text = ""
        for words, name, style in _parsed(template):
            text += words + self._styles[style](values[name]) if name else words
        return text

    def worded(self, value: Any) -> str:
        if type(value) in (str, int):
            return str(value)
        if isinstance(value, Suit):
            return self.phrase("suit", suit=value)
        if isinstance(value, tuple):
            return self.listed(value, "and")
        if isinstance(value, Face):
            return FACES[value.card]
        return self.say(value) if isinstance(value, Fact) else str(value)

    def listed(self, items: Iterable[Any], joint: str) -> str:
        return self._grammar.listed([self.worded(item) for item in items], joint)

    def with_commas(self, items: Iterable[Any]) -> str:
        return self._comma.join([self.worded(item) for item in items])

    def shown(self, value: Any) -> str:
        """A value that a user sent."""
        if isinstance(value, str):
            return self.phrase("quoted", text=value)
        if isinstance(value, list | dict):
            return self.phrase("list" if isinstance(value, list) else "object")
        return "null" if value is None else str(value).lower()

    def options(self, settings: Mapping[str, Any]) -> str:
        """As a log has them."""
        return ", ".join(
            [
                f"{name} {self.flag(value) if isinstance(value, bool) else value}"
                for name, value in settings.items()
            ]
        )

    def span(self, numbers: Sequence[int]) -> str:
        if not numbers[3:]:
            return self.listed(numbers, "or")
        return self.phrase("span", least=numbers[0], most=numbers[-1])


def _styles(language: Language, grammar: Grammar) -> dict[str, Callable[[Any], str]]:
    """What may follow the colon of a placeholder."""
    return {
        "": language.worded,  # a tuple is "A, B and C"
        "or": lambda items: language.listed(items, "or"),
        "commas": language.with_commas,
        "sentences": language.say_all,
        "rule": language.rule,
        "lead": lambda lead: language.phrase("lead", lead=lead),
        "cause": lambda cause: language.phrase("cause", cause=cause),
        "shown": language.shown,
        "Shown": lambda value: _capitalised(language.shown(value)),  # to open a sentence
        "game": language.game,
        "keyword": language.keyword_for,
        "field": language.field,
        "fields": lambda fields: language.listed(map(language.field, fields), "and"),
        "keywords": lambda labels: language.listed(map(language.keyword, labels), "or"),
        "span": language.span,
        "options": language.options,
        "json": lambda names: json.dumps(names, ensure_ascii=False),
        "thousands": lambda number: f"{number:,}".replace(",", grammar.thousands),
        "mib": lambda size: f"{size >> 20} MiB",
    }


def _looked_up(table: Mapping[Key, Words], key: Key, part: str) -> Words:
    if key not in table:
        raise LookupError(f"No Wording in languages/english/ has {key!r} among its {part}.")
    return table[key]


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str]]:
    return [(words, name, style or "") for words, name, style, _ in Formatter().parse(template)]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
