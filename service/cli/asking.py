"""Put the questions about a file to the person at the terminal, or list them with their flags."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import click

from languages.sentences import Language
from notation.defaults import Defaults
from notation.uploads import Upload
from schemas.problems import Refusal
from schemas.questions import Ambiguous
from service.cli.terminal import safe
from service.usecases import questions


def answered(
    name: str, upload: Upload | Refusal, defaults: Defaults, language: Language
) -> Defaults:
    """The defaults, with the answers to this file's questions if there is a terminal to ask on."""
    has_terminal = sys.stdin.isatty() and sys.stderr.isatty()
    with suppress(click.Abort):  # the remaining questions are then listed
        while has_terminal and (question := _first(upload, defaults, language)):
            answer = _ask(name, question, language)
            defaults = defaults._replace(answers=(*defaults.answers, answer))
    return defaults


def _ask(name: str, question: Mapping[str, Any], language: Language) -> str:
    cells = f" ({question['cells'][0]})" if question["cells"] else ""
    click.echo(safe(f"{name}: {question['message']}{cells}"), err=True)
    choices = {str(number): choice for number, choice in enumerate(question["choices"], 1)}
    for number, choice in choices.items():
        click.echo(f"  {number}. {_described(choice)}", err=True)
    number = click.prompt(language.phrase("choose"), type=click.Choice([*choices]), err=True)
    answer: str = choices[number]["answer"]
    click.echo(f"  --answer {answer}", err=True)  # so that a script can repeat it
    return answer


def _first(
    upload: Upload | Refusal, defaults: Defaults, language: Language
) -> dict[str, Any] | None:
    with suppress(Refusal):
        try:
            questions.matches(upload, defaults)[0].read()
        except Ambiguous as asked:
            return asked.questions[0].as_dict(language)
    return None


def choice_lines(question: Mapping[str, Any]) -> Iterator[str]:
    for choice in question["choices"]:
        yield f"  --answer {choice['answer']}  {_described(choice)}"


def _described(choice: Mapping[str, Any]) -> str:
    totals = ", ".join(f"{name} {total}" for name, total in choice.get("totals", {}).items())
    return safe(f"{choice['label']} ({totals})" if totals else choice["label"])
