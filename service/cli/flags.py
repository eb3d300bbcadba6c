"""The flags and settings that several commands share."""

import os
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

import click

from languages import catalogues
from languages.choosing import ENGLISH
from languages.sentences import Language
from notation.defaults import COMMON_FIELDS, Defaults, parse_figures, parse_language, parse_players
from notation.statements import phrases
from notation.text import encodings
from schemas import spelling
from schemas.problems import Refusal, Unreadable
from schemas.questions import parse_answers
from schemas.ranking import SETTINGS, Method
from service import settings
from service.cli import terminal


class ReadFlags(NamedTuple):
    defaults: Defaults
    encoding: str | None
    language: Language


def server_settings() -> settings.Settings:
    try:
        return settings.with_default_folder(settings.from_environment(os.environ))
    except settings.SettingsError as error:
        click.echo(str(error), err=True)
        sys.exit(2)


def parsed_by(read: Callable[[Any], Any]) -> Callable[[click.Context, Any, Any], Any]:
    def parse(context: click.Context, _parameter: Any, text: Any) -> Any:
        language = context.params.get("language", ENGLISH)
        try:
            return None if text is None else read(text)
        except Unreadable as error:
            raise click.BadParameter(terminal.safe(error.faults[0].message(language))) from None
        except Refusal as refusal:
            raise click.BadParameter(terminal.safe(refusal.detail(language))) from None

    return parse


def report_catalogue_errors(tags: tuple[str, ...]) -> bool:
    """Print the errors in these languages' catalogues. Returns whether there were any."""
    errors = list(catalogues.problems(tags))
    for error in errors:
        click.echo(terminal.safe(error), err=True)
    return bool(errors)


def _language(text: str) -> Language:
    if (language := parse_language(text)) is not ENGLISH:
        report_catalogue_errors((language.tag,))
    return language


lang = click.option(
    "--lang",
    "language",
    metavar="TAG",
    default=catalogues.SOURCE,
    is_eager=True,  # so that errors in other flags are reported in this language
    callback=parsed_by(_language),
    help=f"The language of the output: {', '.join(catalogues.tags())}.",
)
options = click.option(
    "--options",
    default="",
    callback=parsed_by(phrases.standalone_options),
    help='House rules, for a file that doesn\'t give them, as in "bidder_bonus 20, packs 2".',
)
paths = click.argument("paths", metavar="FILE...", nargs=-1)
_game = click.option(
    "--game",
    callback=parsed_by(spelling.game_name),
    help="The game, for a file that doesn't name it.",
)
_players = click.option(
    "--players",
    default="",
    callback=parsed_by(parse_players),
    help='Names in order of play, for a file that doesn\'t list them, as in "Anna, Ben".',
)
_figures = click.option(
    "--figures",
    metavar="[points|scores|totals]",
    callback=parsed_by(parse_figures),
    help="What the numbers in the players' columns are, for a score sheet that doesn't say.",
)
_answers = click.option(
    "--answer",
    "answers",
    multiple=True,
    callback=parsed_by(parse_answers),
    help="The answer to a question about a file. Repeat it for each question.",
)
_encoding = click.option(
    "--encoding",
    callback=parsed_by(encodings.charset),
    help="The files' text encoding, such as utf-8, cp1252, shift-jis, big5 or gbk.",
)


def reads_files(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags for reading files, passed on together as `read_flags`."""

    @wraps(command)
    def with_flags(encoding: str | None, language: Language, **values: Any) -> None:
        defaults = Defaults(*(values.pop(name) for name in COMMON_FIELDS))
        command(read_flags=ReadFlags(defaults, encoding, language), **values)

    return _game(options(_players(_figures(_answers(_encoding(lang(with_flags)))))))


def ranking(command: Callable[..., None]) -> Callable[..., None]:
    """Add a flag for each ranking setting, passed on together as `method`."""
    names = [name for name in SETTINGS if name != "team_best"]  # files have no teams

    @wraps(command)
    def with_flags(**values: Any) -> None:
        given = {name: value for name in names if (value := values.pop(name)) is not None}
        command(method=Method(**given), **values)

    for name in reversed(names):
        about, read, shape = SETTINGS[name]
        flag, is_flag = f"--{name.replace('_', '-')}", shape["type"] == "boolean"
        click.option(flag, is_flag=is_flag, help=about, callback=parsed_by(read))(with_flags)
    return with_flags
