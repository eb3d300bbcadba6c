"""The marshmallow schemas for requests to a league: settings, changes to matches, and keys."""

import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from referee.games import set_up
from schemas import limits, ranking, spelling
from schemas.fields import Parsed, Request, one_of
from schemas.problems import Fault, Unreadable, fault, sample, wrong_type
from schemas.questions import parse_answers
from schemas.record import kinds, options, shapes, values

KEY_KINDS = DIRECTOR, SCORER, TABLE = ("director", "scorer", "table")
DEFAULTS: Mapping[str, Any] = {
    "options": {},
    **{name: ranking.as_stored(value) for name, value in ranking.Method()._asdict().items()},
    "provisional": True,
    "aliases": {},
    "dismissed": [],
}
_MAX_LINK_BYTES = 2_000  # close to the most that a QR code holds


def title(value: Any) -> str:
    """Validate and normalise the name of a league or of a match."""
    text = spelling.normalized("NFC", values.text(value)).strip()
    if len(text) > limits.TITLE_LENGTH:
        raise Unreadable(fault("name_too_long", most=limits.TITLE_LENGTH))
    if any(unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") for char in text):
        raise Unreadable(fault("name_has_controls"))
    if not text:
        raise Unreadable(fault("name_blank"))
    return text


def match_name(value: Any) -> str:
    """Validate a match's name, which must be usable as one segment of a URL path."""
    if "/" in (name := title(value)) or name in (".", ".."):
        raise Unreadable(fault("name_is_a_path", found=sample(name)))
    return name


def house_rules(game: str, written: Mapping[str, Any]) -> dict[str, Any]:
    """Validate house rules for a game, and return them in their standard spelling."""
    if not isinstance(written, dict):
        raise wrong_type("options", written)
    rules = spelling.game(game)
    stated = options.read(rules, written)
    setups = [set_up(rules, seats, stated) for seats in rules.allowed_player_counts(stated)]
    errors = [list(setup.option_objections()) for setup in setups]
    if all(errors):  # the house rules need to suit only one of the game's player counts
        raise Unreadable(*(Fault(error.code, error.params, (error.field,)) for error in errors[0]))
    return options.write(setups[0], stated)


def _aliases(value: Any) -> dict[str, str]:
    """Validate the aliases, and resolve each chain of aliases to its final name."""
    if not isinstance(value, dict):
        raise wrong_type("by_player", value)
    values.within(len(value), limits.LEAGUE_ALIASES, "entries")
    entries = zip(value, value.items(), strict=True)
    pairs = values.read_each(entries, lambda pair: [*map(spelling.name, pair)]).values()
    by_key: dict[str, str] = {}
    for alias, name in pairs:
        if by_key.setdefault(spelling.name_key(alias), name) != name:
            raise Unreadable(fault("name_repeated", name=alias).under(alias))

    def resolve(alias: str) -> str:
        name, seen = alias, set()
        while (key := spelling.name_key(name)) in by_key and by_key[key] != name:
            if key in seen:
                raise Unreadable(fault("aliases_in_a_circle", name=alias).under(alias))
            seen.add(key)
            name = by_key[key]
        return name

    return {alias: resolve(alias) for alias, _ in pairs}


def _dismissed(value: Any) -> list[str]:
    if not isinstance(value, list):
        raise wrong_type("names", value)
    values.within(len(value), limits.LEAGUE_DISMISSED, "entries")
    return list(values.read_each(enumerate(value), values.player_id).values())


def _link(value: Any) -> str:
    values.within(len(values.text(value).encode()), _MAX_LINK_BYTES, "characters")
    if not value:
        raise Unreadable(fault("required"))
    return str(value)


def _options(value: Any) -> Any:
    if not isinstance(value, dict | str):
        raise wrong_type("options", value)
    return values.short_text(value) if isinstance(value, str) else value


_OPTIONS = shapes.either(shapes.named("Options"), shapes.TEXT)
_ALIASES = shapes.map_of(shapes.TEXT)


def options_field(about: str) -> Parsed:
    return Parsed(_options, _OPTIONS, about)


def ranking_field(name: str) -> Parsed:
    about, read, shape = ranking.SETTINGS[name]
    is_list = isinstance(getattr(ranking.DEFAULT_METHOD, name), tuple)
    others = [shapes.list_of(shapes.NUMBER)] * is_list + [shapes.TEXT] * (shape != shapes.TEXT)
    return Parsed(
        lambda value: ranking.as_stored(read(value)), shapes.either(shape, *others), about
    )


_RANKING_FIELDS: Any = Request.from_dict({name: ranking_field(name) for name in ranking.SETTINGS})


class SettingsSchema(_RANKING_FIELDS):  # type: ignore[misc]
    name = Parsed(title, shapes.TEXT, "What the league is called.")
    options = options_field("Default house rules, as an object or as a log's text.")
    aliases = Parsed(_aliases, _ALIASES, "Maps other spellings to the name to count them under.")
    dismissed = Parsed(_dismissed, shapes.list_of(shapes.NUMBER), "The ids of warnings to hide.")


class NewLeagueSchema(SettingsSchema):
    name = Parsed(title, shapes.TEXT, "What the league is called.", required=True)
    game = kinds.GameName("The game, such as pik-dame. It can't be changed later.", required=True)


class PreviewSettingsSchema(SettingsSchema):
    game = kinds.GameName("The game. Without it, the first readable match decides.")


class LeagueChangeSchema(SettingsSchema):
    """Each setting that is given replaces the old value. null restores the default."""

    game = kinds.GameName("If given, this must be the league's game, which can't be changed.")
    take_back_rules = kinds.Flag("True undoes the last change made with `apply_to_earlier`.")
    apply_to_earlier = kinds.Flag("True applies the house rules to the existing matches too.")


def _answers(value: Any) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise Unreadable(fault("not_an_answer", found=sample(value)))
    return parse_answers(value)


def answers_field(about: str) -> Parsed:
    return Parsed(_answers, shapes.list_of(shapes.TEXT), about)


class MatchChangeSchema(Request):
    answers = answers_field("Answers to the questions about the match's file.")
    withdrawn = kinds.Flag("True withdraws the match from the standings. False restores it.")
    locked = kinds.Flag("Only the director can change a locked match.")
    confirmed = kinds.Flag("False opens a confirmed match to its table again.")
    version = kinds.Count("The number of an earlier version, to add again as the latest.")


class KeyRequestSchema(Request):
    """A new key replaces the old key of its kind. A table key replaces only its own match's key."""

    kind = Parsed(
        one_of("kind", KEY_KINDS), shapes.TEXT, "One of director, scorer or table.", required=True
    )
    match = Parsed(match_name, shapes.TEXT, "For a table key, the name of its match.")
    players = kinds.People("For a table key, the players whose hands it may write.")


class TableKeyChangeSchema(Request):
    players = kinds.People("The players whose hands the key may write.", required=True)


def _as_sent(expected: type, name: str) -> Callable[[Any], Any]:
    """Reads a value that is checked later, as part of a whole record."""

    def read(value: Any) -> Any:
        if not isinstance(value, expected):
            raise wrong_type(name, value)
        return value

    return read


class HandsRequestSchema(Request):
    players = Parsed(_as_sent(list, "names"), shapes.NAMES, "As in a record.", required=True)
    hands = Parsed(
        _as_sent(list, "hands"), shapes.list_of("Hand"), "As in a record.", required=True
    )
    options = Parsed(_as_sent(dict, "options"), shapes.named("Options"), "House rules to set.")
    meta = Parsed(_as_sent(dict, "object"), shapes.ANY_OBJECT, "Labels to set.")


class ConfirmationSchema(Request):
    totals = kinds.Figures("Every player's total, as the players saw it.", required=True)


class QrRequestSchema(Request):
    text = Parsed(_link, shapes.TEXT, "The text to encode, such as a link.", required=True)
