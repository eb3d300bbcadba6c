"""The questions that Cardref asks about a file that can be read in more than one way.

An answer is a question's key, a colon, and one of its choices. The key is made from the sheet's
header or from the cells in question, so an answer never applies to an unrelated file.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from languages.choosing import ENGLISH
from languages.sentences import Language
from schemas import limits
from schemas.problems import Fault, Refusal, Unreadable, fault, sample

_ANSWER = re.compile(r"[0-9a-f]{8}\.[a-zA-Z0-9.-]{1,40}:[a-z0-9_-]{1,60}")


class Choice(NamedTuple):
    value: str
    kind: str  # which label describes it
    names: tuple[Any, ...] = ()  # the players, or the pairs, that the label names
    totals: Mapping[str, int] | None = None  # the totals that it gives, if they were worked out

    def label(self, language: Language) -> str:
        names = self.names
        if self.kind == "pairs":
            names = tuple(" & ".join(pair) for pair in names)
        return language.phrase("choice", kind=self.kind, names=names)


class Question(NamedTuple):
    key: str
    fault: Fault  # says what is unclear, and where
    cells: Sequence[str]
    choices: Sequence[Choice]  # the likeliest first
    worksheet: str | None = None

    def answer(self, choice: Choice) -> str:
        return f"{self.key}:{choice.value}"

    def as_dict(self, language: Language) -> dict[str, Any]:
        choices = [
            {"answer": self.answer(choice), "label": choice.label(language)}
            | ({} if choice.totals is None else {"totals": choice.totals})
            for choice in self.choices
        ]
        return {
            "code": self.fault.code,
            "message": self.fault.message(language),
            "line": self.fault.line,
            "cells": list(self.cells),
            **({"worksheet": self.worksheet} if self.worksheet else {}),
            "choices": choices,
        }


class Ambiguous(Refusal):
    """A file that gets no verdict until its questions are answered."""

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__("ambiguous", *(question.fault for question in questions))
        self.questions = questions

    def document(self, language: Language = ENGLISH) -> dict[str, Any]:
        questions = [question.as_dict(language) for question in self.questions]
        return super().document(language) | {"questions": questions}


def parse_answers(texts: Sequence[object]) -> tuple[str, ...]:
    """Check the form of some answers. Of several answers to one question, the last is kept."""
    if len(texts) > limits.ANSWERS:
        raise Unreadable(fault("too_many", of="entries", found=len(texts), most=limits.ANSWERS))
    by_key = {}
    for text in texts:
        if not isinstance(text, str) or not _ANSWER.fullmatch(text):
            raise Unreadable(fault("not_an_answer", found=sample(text)))
        by_key[key_of(text)] = text
    return tuple(sorted(by_key.values()))


def key_of(answer: str) -> str:
    return answer.partition(":")[0]
