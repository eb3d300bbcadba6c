"""Settings from outside a file, which supply whatever the file doesn't state."""

from contextlib import suppress
from typing import Any, NamedTuple

from languages import catalogues, choosing
from languages.sentences import Language
from languages.vocabulary import FIGURE_KINDS
from notation.places import Source
from notation.statements import phrases, translations
from referee.rules.game import Game
from schemas import limits, spelling
from schemas.problems import Unreadable, fault, unknown

FIGURES = ("points", "scores", "totals")
# The fields of `Defaults` that the command line has flags for.
COMMON_FIELDS = ("game", "options", "players", "figures", "answers")


class Defaults(NamedTuple):
    game: str | None = None  # as `spelling.game_name` gives it
    options: tuple[tuple[str, str], ...] = ()  # (name, value), spelt as in a log
    players: tuple[str, ...] = ()
    figures: str | None = None  # what a score sheet's figures are: one of FIGURES
    answers: tuple[str, ...] = ()  # to the questions about the file
    options_for: str | None = None  # if set, a record of any other game doesn't get the options
    remembered: tuple[str, ...] = ()  # the answers about a league's earlier files
    asks_who_began: bool = False  # whether to ask for a dealer or leader that decides the scores

    @property
    def rules(self) -> type[Game] | None:
        return spelling.game(self.game) if self.game else None

    def options_to_apply(self, named_game: object) -> tuple[tuple[str, str], ...]:
        """The house rules for a record that names this game, or that names none."""
        with suppress(Unreadable):  # validation reports an unknown game
            if self.options_for and spelling.game(named_game) != spelling.game(self.options_for):
                return ()
        return self.options

    def options_in(self, data: dict[str, Any]) -> dict[str, Any]:
        """The house rules of a log or a sheet, as texts: its own, and those from outside it."""
        options: dict[str, Any] = data.get("options", {})
        return dict(self.options_to_apply(data.get("game"))) | options

    def added_to(self, data: dict[str, Any]) -> dict[str, Any]:
        """A record's plain data, with whatever it doesn't state filled in."""
        given = {"game": self.game, "players": list(self.players)}
        data = data | {
            key: value for key, value in given.items() if value and data.get(key) is None
        }
        options, stated = self.options_to_apply(data.get("game")), data.get("options")
        if options and isinstance(stated, dict | None):
            stated = stated or {}
            data["options"] = stated | {
                name: text for name, text in options if stated.get(name) is None
            }
        return data

    def fill_in(self, source: Source) -> Source:
        """Like `added_to`, but the source also says which of its options came from here."""
        if not any(self) or not isinstance(source.data, dict):
            return source
        data, stated = self.added_to(source.data), source.data.get("options") or {}
        options = (data.get("options") or {}) if isinstance(stated, dict) else {}
        added = tuple(name for name in options if stated.get(name) != options[name])
        return source._replace(data=data, default_options=added)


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
