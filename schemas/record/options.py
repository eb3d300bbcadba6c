"""Read a game's house rules from plain data, and write them back."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from languages.choosing import ENGLISH
from referee.cards import CODES, SUIT_LETTERS
from referee.games import GAMES
from referee.rules.game import Game
from referee.rules.options import Option
from schemas import spelling
from schemas.problems import Unreadable, fault, unknown
from schemas.record import card_values, shapes, values


def read(rules: type[Game], written: Mapping[str, Any]) -> dict[str, Any]:
    """Parse the options, leaving out any that are null. Raises `Unreadable`."""
    known = {rule.name: rule for rule in rules.house_rules}

    def setting(name: str) -> Any:
        if name not in known:
            raise Unreadable(unknown("unknown_option", name, known, game=rules.name))
        return None if written[name] is None else _read_value(known[name], written[name])

    settings = values.read_each(zip(written, written, strict=True), setting)
    return {name: value for name, value in settings.items() if value is not None}


def read_if_valid(rules: type[Game], written: Mapping[str, Any]) -> dict[str, Any]:
    """For the readers of files, which leave it to validation to report a fault in the options."""
    with suppress(Unreadable):
        return read(rules, written)
    return {}


def _read_value(rule: Option, value: Any) -> Any:
    if rule.kind == "card_values":
        return card_values.read(value)
    if rule.kind == "number":
        number = spelling.at_least(rule.least, value)
        if rule.most is not None and number > rule.most:
            raise Unreadable(fault("option_too_large", of=rule.name, most=rule.most))
        return number
    if rule.kind == "cards":
        nothing = isinstance(value, str) and spelling.is_nothing(value)
        return () if nothing else values.cards(value)
    if rule.kind != "choice":
        return spelling.flag(value) if rule.kind == "flag" else spelling.suit(value)
    choice = spelling.option_name(values.short_text(value))
    if choice not in rule.choices:
        raise Unreadable(unknown("unknown_choice", value, rule.choices, of=rule.name))
    return choice


def shapes_by_name() -> dict[str, shapes.Shape]:
    """Return the JSON Schema of every game's options, in their standard spelling."""
    by_name: dict[str, shapes.Shape] = {}
    for rules in GAMES.values():
        for rule in rules.house_rules:
            # Two games may use the same name for options of different types.
            known = by_name.get(rule.name, {}).get("anyOf", [shapes.NULL])
            new = [shape for shape in _shapes(rule) if shape not in known]
            about = {"description": ENGLISH.option(rules.slug, rule.name)}
            by_name[rule.name] = about | by_name.get(rule.name, {}) | shapes.either(*new, *known)
    return by_name


def _shapes(rule: Option) -> list[shapes.Shape]:
    if rule.kind == "cards":
        return list(shapes.CARDS["anyOf"])
    if rule.kind == "card_values":
        return [shapes.map_of({"type": "integer"}), shapes.TEXT]
    if rule.kind in ("choice", "suit"):
        return [shapes.TEXT | {"enum": list(rule.choices or SUIT_LETTERS)}]
    return [{"type": "boolean" if rule.kind == "flag" else "integer"}]


def write_value(rule: Option, value: Any) -> Any:
    if rule.kind == "cards" and value is not None:
        return [CODES[card] for card in value]
    if rule.kind == "card_values":
        return dict(value)
    return SUIT_LETTERS[value] if rule.kind == "suit" else value


def write(game: Game, settings: Mapping[str, Any]) -> dict[str, Any]:
    stated = [rule for rule in game.house_rules if rule.name in settings]
    return {rule.name: write_value(rule, settings[rule.name]) for rule in stated}
