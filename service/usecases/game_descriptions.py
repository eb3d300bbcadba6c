"""Describe each game for clients: its players, options, card values, codes and an example."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import orjson

from languages.choosing import ENGLISH
from languages.sentences import Language
from notation.blanks import blanks
from notation.defaults import Defaults
from notation.logs import writer as log_writer
from notation.uploads import Upload
from referee.cards import CODES
from referee.facts import KINDS
from referee.games import played_in, set_up
from referee.record import Record
from referee.rules.game import Game
from schemas import spelling
from schemas.problems import Refusal
from schemas.record import loading, options
from service.usecases import reading

_EXAMPLE_NAMES = ("Anna", "Ben", "Cleo", "Dev", "Emi", "Farid")


def example(rules: type[Game]) -> dict[str, Any]:
    players = list(_EXAMPLE_NAMES[: rules.player_counts[0]])
    return {"game": rules.slug, "players": players, "hands": [dict(rules.example)]}


def _card_values(rules: type[Game], seats: int, stated: Mapping[str, Any]) -> dict[str, int]:
    value_of = set_up(rules, seats, stated).value_of
    return {CODES[card]: value for card, value in sorted(value_of.items())}


def _empty_record(defaults: Defaults, names: Sequence[str]) -> Record:
    """The record of a match that has no hands yet. Raises `Refusal`."""
    return reading.read(Upload(orjson.dumps({"players": names, "hands": []})), defaults)[0]


def _default_record(defaults: Defaults, language: Language) -> Record:
    """An empty record with dummy names, for the first player count that suits the options."""
    assert defaults.rules is not None
    stated = options.read_if_valid(defaults.rules, dict(defaults.options))
    counts = defaults.rules.allowed_player_counts(stated)
    # An option that allows another number of players is set for that number.
    first_count, *other_counts = sorted(counts, key=defaults.rules.player_counts.__contains__)
    try:
        return _empty_record(defaults, _dummy_names(first_count, language))
    except Refusal:
        for count in other_counts:
            with suppress(Refusal):
                record = _empty_record(defaults, _dummy_names(count, language))
                if played_in(record).cards_known:
                    return record
        raise


def _dummy_names(count: int, language: Language) -> list[str]:
    return [language.phrase("blank_player", number=seat + 1) for seat in range(count)]


def blanks_for(
    defaults: Defaults, names: Sequence[str] = (), language: Language = ENGLISH
) -> dict[str, str]:
    """The game's blank log and sheets, keyed by format. Raises `Refusal`."""
    record = _empty_record(defaults, names) if names else _default_record(defaults, language)
    return blanks(played_in(record), record.people, language)


def describe(
    name: str, stated: tuple[tuple[str, str], ...] = (), language: Language = ENGLISH
) -> dict[str, Any]:
    """Describe a game. `stated` house rules go in its templates, and may change other defaults."""
    rules, record = spelling.game(name), _default_record(Defaults(name, stated), language)
    defaults = rules.defaults(record.options) | {**rules.variants.get(name, {})}
    counts = rules.allowed_player_counts(record.options)
    card_values = _card_values(rules, rules.player_counts[0], record.options)
    kinds = {fact.code: fact.kind for fact in rules.possible_findings}
    return {
        "game": rules.slug,
        "name": rules.name,
        "title": language.game(rules.name),
        "aliases": rules.aliases,
        "how_to_play": language.how_to_play(rules.slug),
        "players": sorted(counts),
        "usual_players": counts[0],
        "fixed_seats": rules.fixed_seats,
        "paired": rules.paired,
        "options": {
            rule.name: {
                "kind": rule.kind,
                "default": options.write_value(rule, defaults[rule.name]),
                "choices": rule.choices,
                "common": rule.common,
                **({"adds_players": rule.adds_players} if rule.adds_players else {}),
                "label": language.label(rule.name),
                "choice_labels": [language.label(rule.name, choice) for choice in rule.choices],
                "description": language.option(rules.slug, rule.name),
            }
            for rule in rules.house_rules
        },
        "card_values": card_values,
        "card_values_by_players": {
            str(seats): values
            for seats in counts
            if (values := _card_values(rules, seats, record.options)) != card_values
        },
        "finding_codes": [
            {"code": code, "kind": kind, "meaning": language.meaning(code)}
            for code, kind in sorted(kinds.items(), key=lambda entry: KINDS.index(entry[1]))
        ],
        "example": example(rules),
        "example_log": log_writer.write(loading.load(example(rules)), language),
        "templates": blanks(played_in(record), record.people, language),
    }
