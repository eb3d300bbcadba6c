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
    while (
        sys.stdin.isatty()
        and sys.stderr.isatty()
        and (question := _first(upload, defaults, language))
    ):
        cells = f" ({question['cells'][0]})" if question["cells"] else ""
        click.echo(click.style(safe(f"{name}: {question['message']}{cells}"), bold=True), err=True)
        for number, choice in enumerate(question["choices"], 1):
            click.echo(f"  {number}. {_described(choice)}", err=True)
        numbers = click.IntRange(1, len(question["choices"]))
        number = click.prompt(language.phrase("choose"), type=numbers, err=True)
        answer = question["choices"][number - 1]["answer"]
        click.echo(f"  --answer {answer}", err=True)  # so that a script can repeat it
        defaults = defaults._replace(answers=(*defaults.answers, answer))
    return defaults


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
