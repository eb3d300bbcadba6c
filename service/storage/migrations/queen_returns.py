"""Keep the results of matches that were stored before the name Böse Dame selected its own rule.

In formats 1 and 2, such a match was scored with the queen's return unless its options said
otherwise. That rule is added to the house rules that the match is stored with.
"""

from collections.abc import Iterable

from notation.statements import phrases
from schemas.problems import Refusal
from service.storage.migrations import first_readings
from service.storage.read_settings import ReadSettings
from service.usecases import reading

OPTION, NAME = "queen_returns", "Böse Dame"
GAMES = ("pik-dame", NAME)  # as a league's settings name them


def needs_old_rule(versions: Iterable[tuple[str, bytes]]) -> bool:
    """Whether any of a match's versions, each as its directions and its file, has that name."""
    return any(_is_named(directions, file) for directions, file in versions)


def _is_named(directions: str, content: bytes) -> bool:
    try:
        matches = first_readings.matches(content, directions)
        refusals: list[Refusal] = []
        for match in matches:
            try:
                if reading.load(match.read())[0].variant == NAME:
                    return True
            except Refusal as refusal:
                refusals.append(refusal)
    except Exception:  # noqa: BLE001 - one file must not keep the database from opening
        return True  # the old rule does no harm to a match that doesn't need it
    # A file that couldn't be read just now, through no fault of its own, may have the name.
    return any(refusal.code == "unavailable" for refusal in refusals)


def with_old_rule(directions: str) -> str:
    settings = ReadSettings.load(directions)
    if settings.game not in GAMES:
        return directions
    return settings._replace(house_rules=_with_queens_return(settings.house_rules)).dump()


def new_house_rules(directions: str, new_rules: str) -> str:
    """A stored match's new house rules. It keeps the old rule unless the new ones mention it."""
    old_rules = dict(phrases.standalone_options(ReadSettings.load(directions).house_rules))
    return _with_queens_return(new_rules) if old_rules.get(OPTION) == "yes" else new_rules


def _with_queens_return(rules: str) -> str:
    if OPTION in dict(phrases.standalone_options(rules)):
        return rules
    return ", ".join(filter(None, [rules, f"{OPTION} yes"]))
