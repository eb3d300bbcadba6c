"""Settings from outside a file, which supply whatever the file doesn't state."""

from contextlib import suppress
from typing import NamedTuple

from languages import catalogues, choosing
from languages.sentences import Language
from languages.vocabulary import FIGURE_KINDS
from notation.statements import phrases, translations
from referee.rules.game import Game
from schemas import limits, spelling
from schemas.problems import Unreadable, fault, unknown

FIGURES = ("points", "scores", "totals")
# The fields of `Defaults` that the command line and the API's routes have in common.
COMMON_FIELDS = ("game", "options", "players", "figures")


class Defaults(NamedTuple):
    game: str | None = None  # as `spelling.game_name` gives it
    options: tuple[tuple[str, str], ...] = ()  # (name, value), spelt as in a log
    players: tuple[str, ...] = ()
    figures: str | None = None  # what a score sheet's figures are: one of FIGURES
    options_for: str | None = None  # if set, a record of any other game doesn't get the options

    @property
    def rules(self) -> type[Game] | None:
        return spelling.game(self.game) if self.game else None

    def options_to_apply(self, named_game: object) -> tuple[tuple[str, str], ...]:
        """The house rules for a record that names this game, or that names none."""
        with suppress(Unreadable):  # validation reports an unknown game
            if self.options_for and spelling.game(named_game) != spelling.game(self.options_for):
                return ()
        return self.options


NO_DEFAULTS = Defaults()


def parse_players(text: str) -> tuple[str, ...]:
    names = [spelling.name(name) for name in phrases.players(text)]
    if len(names) > limits.PEOPLE:
        raise Unreadable(fault("too_many_people", found=len(names), most=limits.PEOPLE))
    if repeats := spelling.repeat_indexes(names):
        raise Unreadable(fault("name_repeated", name=names[repeats[0]]))
    return tuple(names)


def parse_figures(text: str) -> str:
    if (reading := FIGURE_KINDS.get(spelling.plain(translations.label(text)))) is None:
        raise Unreadable(unknown("unknown_choice", text, FIGURES, of="figures"))
    return reading


def parse_language(text: str) -> Language:
    if (language := choosing.best_match([text])) is None:
        raise Unreadable(unknown("unknown_choice", text, catalogues.tags(), of="lang"))
    return language
