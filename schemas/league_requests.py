"""The marshmallow schemas for requests to a league: settings, changes to matches, and keys."""

import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from marshmallow import ValidationError

from referee.games import set_up
from schemas import limits, spelling
from schemas.problems import Fault, Unreadable, fault, sample, unknown, wrong_type
from schemas.questions import parse_answers
from schemas.record import kinds, options, parts, shapes, values

RANKINGS = ("total", "wins", "average", "rating")
DATE_ORDERS = DAY_FIRST, MONTH_FIRST, YEAR_FIRST = ("day_first", "month_first", "year_first")
KEY_KINDS = DIRECTOR, SCORER, TABLE = ("director", "scorer", "table")
DEFAULTS: Mapping[str, Any] = {
    "options": {},
    "rank_by": "total",
    "min_hands": 0,
    "best": None,
    "provisional": True,
    "date_order": None,
    "aliases": {},
    "dismissed": [],
}
_MAX_LINK_BYTES = 2_000  # close to the most that a QR code holds


def rank_by(value: Any) -> tuple[str, ...]:
    words = value if isinstance(value, list) else values.short_text(value).split(",")
    names = [values.text(word).strip() for word in words] or [""]
    for name in names:
        if name not in RANKINGS:
            raise Unreadable(unknown("unknown_choice", name, RANKINGS, of="rank_by"))
    return tuple(dict.fromkeys(names))


def date_order(value: Any) -> str:
    if values.text(value) not in DATE_ORDERS:
        raise Unreadable(unknown("unknown_choice", value, DATE_ORDERS, of="date_order"))
    return str(value)


def count(value: Any) -> int:
    return spelling.at_least(0, value)


def count_or_all(value: Any) -> int | None:
    return count(value) or None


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
    rules = spelling.game(game)
    stated = options.read(rules, written)
    setups = [set_up(rules, seats, stated) for seats in rules.player_counts]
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


def _kind_of_key(value: Any) -> str:
    if values.text(value) not in KEY_KINDS:
        raise Unreadable(unknown("unknown_choice", value, KEY_KINDS, of="kind"))
    return str(value)


def _link(value: Any) -> str:
    values.within(len(values.text(value).encode()), _MAX_LINK_BYTES, "characters")
    if not value:
        raise Unreadable(fault("required"))
    return str(value)


def _options(value: Any) -> Any:
    if not isinstance(value, dict | str):
        raise wrong_type("options", value)
    return values.short_text(value) if isinstance(value, str) else value


class Parsed(kinds.Value):
    """A field whose value is parsed by the given function."""

    def __init__(
        self, read: Callable[[Any], Any], shape: shapes.Shape, about: str, required: bool = False
    ) -> None:
        super().__init__(about, required)
        self._read, self.shape = read, shape

    def read(self, value: Any) -> Any:
        return self._read(value)


_OPTIONS = shapes.either(shapes.named("Options"), shapes.TEXT)
_RANK_BY = shapes.either(shapes.TEXT, shapes.NAMES)
_ALIASES = shapes.map_of(shapes.TEXT)


class Request(parts.Part):
    part = "request"


class SettingsSchema(Request):
    name = Parsed(title, shapes.TEXT, "What the league is called.")
    options = Parsed(_options, _OPTIONS, "Default house rules, as an object or as a log's text.")
    rank_by = Parsed(
        lambda names: ",".join(rank_by(names)), _RANK_BY, "What to rank by, such as wins,total."
    )
    min_hands = Parsed(count, shapes.NUMBER, "A player with fewer hands than this has no rank.")
    best = Parsed(count_or_all, shapes.NUMBER, "Count only a player's best N matches. 0 means all.")
    provisional = kinds.Flag("Whether the complete hands of an incomplete match count.")
    date_order = Parsed(date_order, shapes.TEXT, "One of day_first, month_first or year_first.")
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

    kind = Parsed(_kind_of_key, shapes.TEXT, "One of director, scorer or table.", required=True)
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


def load(part: type[parts.Part], data: Any) -> dict[str, Any]:
    """Load a request's body with the given schema. Raises `Unreadable`."""
    try:
        return parts.load(part, data)
    except ValidationError as error:
        raise Unreadable(*parts.faults_in(error.messages)) from None
