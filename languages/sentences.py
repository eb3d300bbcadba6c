"""Put facts (what the referee found, as data) and errors into words, in one language."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any, TypeVar

from languages import keywords, terms
from languages.grammar import Grammar
from languages.terms import Term
from languages.wording import Template, Wording
from referee.cards import CODES, RANKS, Suit
from referee.facts import Face, Fact
from referee.facts.illegal import RevokeCost
from referee.facts.slips import MayBeUnknown, OneWayOfSeveral
from referee.rules import card_values
from referee.table import Finding

Key = TypeVar("Key")
Words = TypeVar("Words")

_LETTERED_RANKS = ("J", "Q", "K", "A")


class Language:
    def __init__(self, tag: str, wording: Wording, grammar: Grammar) -> None:
        self.tag = tag
        self._wording = wording
        self._grammar = grammar
        self._styles = _styles(self, grammar)
        self._gap = " "  # what goes between sentences; `phrase` needs a value to start with
        # Filling these phrases with nothing leaves only this language's separators.
        self._gap = self.phrase("two_sentences", sentence="", next_sentence="")
        self._comma = self.phrase("two_items", item="", next_item="")
        ranks = [self.label("rank", rank) if rank in _LETTERED_RANKS else rank for rank in RANKS]
        self._faces = (*(rank + symbol for symbol in "♠♥♦♣" for rank in ranks), "[?]")  # by `Card`

    def say(self, fact: Fact) -> str:
        return self._fill(_look_up(self._wording.facts, type(fact), "facts"), vars(fact))

    def say_all(self, facts: Iterable[Fact | str | None]) -> str:
        """Join sentences, some of which may be in words already."""
        return self._gap.join([self.say(f) if isinstance(f, Fact) else f for f in facts if f])

    def finding(self, finding: Finding) -> str:
        """Return a finding's message, which starts with a question if the finding is doubtful."""
        if finding.doubt is None:
            return self.accusation(finding)
        question, text = self.say_all(finding.doubt.question), self._describe(finding)
        return self._with_position(finding, self.phrase("in_doubt", question=question, text=text))

    def accusation(self, finding: Finding) -> str:
        """Return a finding's message without the question that a doubt would add."""
        return self._with_position(finding, self._describe(finding))

    def summary(self, finding: Finding) -> str:
        """Return what was found, without its hand, its question or any advice on repairs."""
        remarks = [fact for fact in finding.remarks if isinstance(fact, MayBeUnknown | RevokeCost)]
        return self.say_all((finding.fact, *remarks))

    def explanation(self, finding: Finding) -> dict[str, str]:
        """Return whichever a finding has of a rule, a proof, an assumption and a hint."""
        fact, values, wording = finding.fact, vars(finding.fact), self._wording
        unknown_cards = [entry for entry in finding.remarks if isinstance(entry, OneWayOfSeveral)]
        proofs = (proof for kind, proof in wording.proofs.items() if isinstance(fact, kind))
        parts = {
            "rule": wording.rules.get(values.get("rule") or fact.code, ""),
            "proof": self._fill(next(proofs, ""), values),
            "assumption": self.say_all((finding.caveat, *unknown_cards)),
            "hint": self.hint(fact.code, values),
        }
        return {name: text for name, text in parts.items() if text}

    def _describe(self, finding: Finding) -> str:
        # Every record is taken to be in the order of play, so the message omits that assumption.
        caveat = finding.caveat if finding.caveat and finding.caveat.assumes != "order" else None
        return self.say_all((finding.fact, *finding.remarks, caveat))

    def _with_position(self, finding: Finding, text: str) -> str:
        totals = finding.where[:1] == ("claimed",)  # whether it is about the match's final totals
        trick = None if "trick" in vars(finding.fact) else finding.trick  # a revoke names its own
        hand, turn = finding.hand, finding.turn
        return self.phrase("placed", hand=hand, trick=trick, turn=turn, totals=totals, text=text)

    def hint(self, code: str, params: Mapping[str, Any]) -> str:
        return self._fill(self._wording.hints.get(code, ""), params)

    def error(self, code: str, params: Mapping[str, Any]) -> str:
        return self._fill(_look_up(self._wording.errors, code, "errors"), params)

    def refusal(self, first: str, place: str, line: int | None, more: int) -> str:
        """Summarise a refusal: its first error, where that is, and how many more errors follow."""
        return self.phrase("summed_up", text=first, place=place or None, line=line, more=more)

    def meaning(self, code: str) -> str:
        return _look_up(self._wording.meanings, code, "meanings")

    def option(self, game: str, name: str) -> str:
        options = self._wording.options
        return options.get(f"{game}.{name}") or _look_up(options, name, "options")

    def label(self, option: str, choice: str | None = None) -> str:
        return _look_up(self._wording.labels, f"{option}.{choice}" if choice else option, "labels")

    def label_or_name(self, name: str) -> str:
        return self._wording.labels.get(name, name)

    def ask(self, game: str, field: str) -> tuple[str, str]:
        """Return the label and the question that ask a scorer for a field."""
        asks = self._wording.asks
        return asks.get(f"{game}.{field}") or _look_up(asks, field, "asks")

    def how_to_play(self, game: str) -> tuple[str, ...]:
        return self._wording.how_to_play.get(game, ())

    def scoring_note(self, game: str, values: Mapping[str, Any]) -> str:
        return self._fill(self._wording.scoring_notes.get(game, ""), values)

    def phrase(self, phrase_name: str, /, **values: Any) -> str:
        # Compiled code ignores the slash, so no value may have the first parameter's name.
        return self._fill(_look_up(self._wording.phrases, phrase_name, "phrases"), values)

    def word(self, term: Term) -> str:
        """Return a term's spelling for logs and sheets in this language."""
        return terms.main_spelling(term, self.tag)

    def keyword(self, label: str) -> str:
        return self.word(keywords.word(label))

    def keyword_for(self, field: str) -> str:
        return self.keyword(keywords.label_of(field))

    def field(self, name: str) -> str:
        """Name a field. A translated keyword is shown too, because a file may use either."""
        keyword = self.keyword_for(name)
        return name if keyword == keywords.label_of(name) else f"{keyword} ({name})"

    def flag(self, value: bool) -> str:
        return self.word(Term("yes" if value else "no", "answer"))

    def game(self, name: str) -> str:
        return self.word(Term(name, "game"))

    def _fill(self, template: Template, values: Mapping[str, Any]) -> str:
        """Follow a template's choices down to a plain string, and fill in its placeholders."""
        while not isinstance(template, str):
            if isinstance(template, tuple):
                return self._gap.join(filter(None, [self._fill(part, values) for part in template]))
            template = template.choose(values[template.field])
        if "{" not in template:
            return template
        text = ""
        for words, name, style in _parsed(template):
            text += words + self._styles[style](values[name]) if name else words
        return text

    def format_value(self, value: Any) -> str:
        if type(value) in (str, int):
            return str(value)
        if isinstance(value, Suit):
            return self.phrase("suit", suit=value)
        if isinstance(value, tuple):
            return self.join_list(value, "and")
        if isinstance(value, Face):
            return self._faces[value.card]
        return self.say(value) if isinstance(value, Fact) else str(value)

    def join_list(self, items: Iterable[Any], conjunction: str) -> str:
        return self._grammar.join_list([self.format_value(item) for item in items], conjunction)

    def with_commas(self, items: Iterable[Any]) -> str:
        return self._comma.join([self.format_value(item) for item in items])

    def format_input(self, value: Any) -> str:
        """Format a value that a user sent, for an error message."""
        if isinstance(value, str):
            return self.phrase("quoted", text=value)
        if isinstance(value, list | dict):
            return self.phrase("list" if isinstance(value, list) else "object")
        return "null" if value is None else str(value).lower()

    def options(self, settings: Mapping[str, Any]) -> str:
        """Format house rules as they are written in a log."""
        written = []
        for name, value in settings.items():
            text = self.flag(value) if isinstance(value, bool) else value
            if isinstance(value, dict):
                text = card_values.as_text(value)
            written.append(f"{name} {text}")
        return ", ".join(written)

    def option_labels(self, settings: Mapping[str, Any]) -> str:
        """Format house rules as a form labels them."""
        described = []
        for name, value in settings.items():
            shown = self.label(name, value) if isinstance(value, str) else value
            shown = self.flag(value) if isinstance(value, bool) else shown
            if isinstance(value, tuple):  # cards
                shown = " ".join(self._faces[card] for card in value) or self.word(keywords.NONE)
            if isinstance(value, dict):
                shown = self.card_value_labels(value)
            described.append(self.phrase("labelled", label=self.label(name), value=shown))
        return self.with_commas(described)

    def card_value_labels(self, values: Mapping[str, int]) -> str:
        pairs = [f"{self._faces[CODES.index(code)]} {points}" for code, points in values.items()]
        return " / ".join(pairs).replace("-", "−") or self.word(keywords.NONE)

    def span(self, numbers: Sequence[int]) -> str:
        if not numbers[3:]:  # up to three numbers are listed, and more are written as "3 to 12"
            return self.join_list(numbers, "or")
        return self.phrase("span", least=numbers[0], most=numbers[-1])


def _styles(language: Language, grammar: Grammar) -> dict[str, Callable[[Any], str]]:
    """Return the formatter for each style that may follow a placeholder's colon."""
    return {
        "": language.format_value,  # a tuple is "A, B and C"
        "or": lambda items: language.join_list(items, "or"),
        "commas": language.with_commas,
        "cards": lambda held: language.join_list([entry.card for entry in held], "and"),
        "sentences": language.say_all,
        "lead": lambda lead: language.phrase("lead", lead=lead),
        "cause": lambda cause: language.phrase("cause", cause=cause),
        "shown": language.format_input,
        "Shown": lambda value: _capitalised(language.format_input(value)),  # to open a sentence
        "game": language.game,
        "keyword": language.keyword_for,
        "field": language.field,
        "fields": lambda fields: language.join_list(map(language.field, fields), "and"),
        "keywords": lambda labels: language.join_list(map(language.keyword, labels), "or"),
        "span": language.span,
        "options": language.options,
        "option_labels": language.option_labels,
        "label": language.label,
        "json": lambda names: json.dumps(names, ensure_ascii=False),
        "thousands": lambda number: f"{number:,}".replace(",", grammar.thousands),
        "mib": lambda size: f"{size >> 20} MiB",
    }


def _look_up(entries: Mapping[Key, Words], key: Key, section: str) -> Words:
    if key not in entries:
        raise LookupError(f"No Wording in languages/english/ has {key!r} among its {section}.")
    return entries[key]


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str]]:
    """Split a template into (literal text, the next placeholder's name, its style)."""
    return [(words, name, style or "") for words, name, style, _ in Formatter().parse(template)]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
