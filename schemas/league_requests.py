"""What is sent to a league, in marshmallow: its settings, and the changes to its matches."""

import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from marshmallow import ValidationError

from referee.games import set_up
from schemas import limits, spelling
from schemas.problems import Fault, Unreadable, fault, sample, unknown, wrong_type
from schemas.record import kinds, options, parts, shapes, values

RANKINGS = ("total", "wins", "average", "rating")
KINDS_OF_KEY = DIRECTOR, SCORER, TABLE = ("director", "scorer", "table")
USUAL: Mapping[str, Any] = {
    "options": {},
    "rank_by": "total",
    "min_hands": 0,
    "best": None,
    "provisional": True,
    "aliases": {},
    "dismissed": [],
}
_LONGEST_LINK = 2_000  # bytes, which is near the most that a QR code holds


def rank_by(value: Any) -> tuple[str, ...]:
    words = value if isinstance(value, list) else values.short_text(value).split(",")
    names = [values.text(word).strip() for word in words] or [""]
    for name in names:
        if name not in RANKINGS:
            raise Unreadable(unknown("unknown_choice", name, RANKINGS, of="rank_by"))
    return tuple(dict.fromkeys(names))


def count(value: Any) -> int:
    return spelling.at_least(0, value)


def count_or_all(value: Any) -> int | None:
    return count(value) or None


def title(value: Any) -> str:
    """The name of a league or of a match."""
    text = spelling.normalized("NFC", values.text(value)).strip()
    if len(text) > limits.TITLE_LENGTH:
        raise Unreadable(fault("name_too_long", most=limits.TITLE_LENGTH))
    if any(unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") for char in text):
        raise Unreadable(fault("name_has_controls"))
    if not text:
        raise Unreadable(fault("name_blank"))
    return text


def match_name(value: Any) -> str:
    """It has to be one step of an address."""
    if "/" in (name := title(value)) or name in (".", ".."):
        raise Unreadable(fault("name_is_a_path", found=sample(name)))
    return name


def house_rules(game: str, written: Mapping[str, Any]) -> dict[str, Any]:
    """In their usual spelling."""
    rules = spelling.game(game)
    stated = options.read(rules, written)
    tables = [set_up(rules, seats, stated) for seats in rules.player_counts]
    objections = [list(table.option_objections()) for table in tables]
    if all(objections):
        raise Unreadable(*(Fault(one.code, one.params, (one.field,)) for one in objections[0]))
    return options.write(tables[0], stated)


def _aliases(value: Any) -> dict[str, str]:
    """Each leads straight to the name that is shown."""
    if not isinstance(value, dict):
        raise wrong_type("by_player", value)
    values.within(len(value), limits.LEAGUE_ALIASES, "entries")
    pairs = values.read_each(
        zip(value, value.items(), strict=True), lambda pair: [*map(spelling.name, pair)]
    ).values()
    by_key: dict[str, str] = {}
    for written, name in pairs:
        if by_key.setdefault(spelling.name_key(written), name) != name:
            raise Unreadable(fault("name_repeated", name=written).under(written))

    def last(written: str) -> str:
        name, seen = written, set()
        while (key := spelling.name_key(name)) in by_key and by_key[key] != name:
            if key in seen:
                raise Unreadable(fault("aliases_in_a_circle", name=written).under(written))
            seen.add(key)
            name = by_key[key]
        return name

    return {written: last(written) for written, _ in pairs}


def _dismissed(value: Any) -> list[str]:
    if not isinstance(value, list):
        raise wrong_type("names", value)
    values.within(len(value), limits.LEAGUE_ALIASES, "entries")
    return list(values.read_each(enumerate(value), values.player_id).values())


def _kind_of_key(value: Any) -> str:
    if values.text(value) not in KINDS_OF_KEY:
        raise Unreadable(unknown("unknown_choice", value, KINDS_OF_KEY, of="kind"))
    return str(value)


def _link(value: Any) -> str:
    values.within(len(values.text(value).encode()), _LONGEST_LINK, "characters")
    if not value:
        raise Unreadable(fault("required"))
    return str(value)


def _options(value: Any) -> Any:
    if not isinstance(value, dict | str):
        raise wrong_type("options", value)
    return values.short_text(value) if isinstance(value, str) else value


class Read(kinds.Value):
    """Whatever a function makes of it."""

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


class SettingsSchema(parts.Part):
    part = "request"

    name = Read(title, shapes.TEXT, "What the league is called.")
    options = Read(
        _options, _OPTIONS, "House rules for files that lack them, or as a log has them."
    )
    rank_by = Read(lambda names: ",".join(rank_by(names)), _RANK_BY, "Such as wins,total.")
    min_hands = Read(count, shapes.NUMBER, "Fewer leaves a player unranked.")
    best = Read(count_or_all, shapes.NUMBER, "How many of each player's matches count. 0 is all.")
    provisional = kinds.Flag("Whether the complete hands of an incomplete match count.")
    aliases = Read(_aliases, _ALIASES, "For each other spelling, the name to count it under.")
    dismissed = Read(_dismissed, shapes.list_of(shapes.NUMBER), "The ids of warnings to leave out.")


class NewLeagueSchema(SettingsSchema):
    name = Read(title, shapes.TEXT, "What the league is called.", required=True)
    game = kinds.GameName("Such as pik-dame. It can't be changed.", required=True)


class LeagueChangeSchema(SettingsSchema):
    """Each setting that is given takes the place of the old one. null is the usual value."""

    game = kinds.GameName("It may only be the league's own.")
    take_back_rules = kinds.Flag("Whether to undo the last change to earlier matches' rules.")
    apply_to_earlier = kinds.Flag("Whether the house rules are for the matches so far too.")


class MatchChangeSchema(parts.Part):
    part = "request"

    withdrawn = kinds.Flag("false restores it.")
    locked = kinds.Flag("Only the director can change a locked match.")
    version = kinds.Count("An earlier version, to make the latest again.")


class KeyRequestSchema(parts.Part):
    """The new key takes the place of any of its kind, or for a table of any for its match."""

    part = "request"

    kind = Read(_kind_of_key, shapes.TEXT, "director, scorer or table.", required=True)
    match = Read(match_name, shapes.TEXT, "The name of a table's match.")


class QrRequestSchema(parts.Part):
    part = "request"

    text = Read(_link, shapes.TEXT, "Such as a link.", required=True)


def load(part: type[parts.Part], data: Any) -> dict[str, Any]:
    """Raises `Unreadable`."""
    try:
        return parts.load(part, data)
    except ValidationError as error:
        raise Unreadable(*parts.faults_in(error.messages)) from None
