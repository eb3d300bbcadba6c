"""The flags that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from languages import catalogues
from languages.choosing import ENGLISH
from languages.sentences import Language
from notation.defaults import Defaults, named_figures, named_language, named_players
from notation.statements import phrases
from notation.text import encodings
from schemas import spelling
from schemas.problems import Refusal, Unreadable
from service.cli import terminal


def parsed_by(read: Callable[[str], Any]) -> Callable[[click.Context, Any, str | None], Any]:
    def parse(context: click.Context, _parameter: Any, text: str | None) -> Any:
        language = context.params.get("language", ENGLISH)
        try:
            return None if text is None else read(text)
        except Unreadable as error:
            raise click.BadParameter(terminal.safe(error.faults[0].message(language))) from None
        except Refusal as refusal:
            raise click.BadParameter(terminal.safe(refusal.detail(language))) from None

    return parse


def warn_of_catalogues(tags: tuple[str, ...]) -> bool:
    """Whether anything was wrong."""
    troubles = list(catalogues.troubles(tags))
    for trouble in troubles:
        click.echo(terminal.safe(trouble), err=True)
    return bool(troubles)


def _language(text: str) -> Language:
    if (chosen := named_language(text)) is not ENGLISH:
        warn_of_catalogues((chosen.tag,))
    return chosen


lang = click.option(
    "--lang",
    "language",
    metavar="TAG",
    default=catalogues.SOURCE,
    is_eager=True,  # so that a fault in another flag is told in it
    callback=parsed_by(_language),
    help=f"The language to write in: {', '.join(catalogues.tags())}.",
)
options = click.option(
    "--options",
    default="",
    callback=parsed_by(phrases.options_alone),
    help='House rules that a file doesn\'t give, as in "bidder_bonus 20, packs 2".',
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
    callback=parsed_by(named_players),
    help='Names in order of play, for a file that doesn\'t list them, as in "Anna, Ben".',
)
_figures = click.option(
    "--figures",
    metavar="[points|scores|totals]",
    callback=parsed_by(named_figures),
    help="What stands under the players, for a score sheet that doesn't say.",
)
_encoding = click.option(
    "--encoding",
    callback=parsed_by(encodings.charset),
    help="Such as utf-8, cp1252, shift-jis, big5 or gbk.",
)


def reads_files(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command its `defaults`, its `encoding` and its `language`."""

    @wraps(command)
    def with_defaults(**given: Any) -> None:
        defaults = Defaults(*(given.pop(name) for name in Defaults._fields))
        command(defaults=defaults, **given)

    return _game(options(_players(_figures(_encoding(lang(with_defaults))))))
