"""Validate and apply the settings that a director sends for a league."""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from notation.statements import phrases
from schemas import league_requests as contract
from schemas import spelling
from schemas.fields import load
from schemas.problems import Refusal, Unreadable, fault
from schemas.record.parts import Part
from service.settings import Settings
from service.storage import history, house_rules, leagues, setting_changes
from service.storage.leagues import League


def load_request(part: type[Part], data: Any) -> dict[str, Any]:
    try:
        return load(part, data)
    except Unreadable as error:
        raise Refusal("invalid_request", *error.faults) from None


def checked_rules(game: str, stated: Mapping[str, Any] | str) -> dict[str, Any]:
    """House rules, given as an object or as a log's text, in their standard form."""
    try:
        written = dict(phrases.standalone_options(stated)) if isinstance(stated, str) else stated
        return contract.house_rules(game, written)
    except Unreadable as error:
        raise Refusal(
            "invalid_request", *(item.under("options") for item in error.faults)
        ) from None


def merged(settings: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """The settings with the given fields applied. A null restores the default. Raises `Refusal`."""
    if "name" in given and given["name"] is None:
        raise Refusal("invalid_request", fault("required").under("name"))
    restored = {name: contract.DEFAULTS[name] for name, value in given.items() if value is None}
    new = {**settings, **given, **restored}
    if stated := given.get("options"):
        new["options"] = checked_rules(new["game"], stated)
    # A game's name may select house rules. They are stored, so that every table plays by them.
    selected = spelling.game(new["game"]).variants.get(new["game"], {})
    return new | {"options": {**selected, **(new["options"] or {})}}


def for_new_league(data: Any) -> dict[str, Any]:
    return merged(contract.DEFAULTS, load_request(contract.NewLeagueSchema, data))


def for_preview(data: Any) -> dict[str, Any]:
    """The settings of a league that isn't stored. Its house rules apply only if it has a game."""
    given = load_request(contract.PreviewSettingsSchema, data)
    if given.get("game"):
        return merged(contract.DEFAULTS, given)
    stated = {name: value for name, value in given.items() if value is not None}
    return {**contract.DEFAULTS, **stated, "game": None, "options": {}}


def change(
    db: sa.Connection,
    league: League,
    given: Mapping[str, Any],
    server: Settings,
    subjects: Mapping[str, str] = {},
) -> None:
    """Apply a director's changes. `subjects` says what each warning is about. Raises `Refusal`."""
    old = league.settings
    if given.get("game") not in (None, old["game"]):
        raise Refusal("invalid_request", fault("game_is_fixed").under("game"))
    new = merged(old, {name: given[name] for name in ("name", *contract.DEFAULTS) if name in given})
    if earlier := {name: old[name] for name in new if new[name] != old[name]}:
        leagues.set_settings(db, league, new)
        changes = setting_changes.between(old, new)
        for answer in (item for item in changes if item["code"] == "dismissed"):
            answer["about"] = subjects.get(answer["name"])
        history.record(
            db, league.id, contract.DIRECTOR, "settings_changed", earlier=earlier, changes=changes
        )
    if given.get("take_back_rules"):
        house_rules.take_back(db, league, server)
    elif given.get("apply_to_earlier"):
        house_rules.apply(db, league._replace(settings=new), server)
