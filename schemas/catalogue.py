"""Each game described for a client: players, options, card values, codes and an example."""

from typing import Any

from referee.cards import CODES
from referee.findings import KINDS, MEANINGS
from referee.game import Game
from referee.games import set_up
from schemas import json_writer, log_writer, record, templates

_EXAMPLE_NAMES = ("Anna", "Ben", "Cleo", "Dev", "Emi", "Farid")


def example(rules: type[Game]) -> dict[str, Any]:
    players = list(_EXAMPLE_NAMES[: rules.player_counts[0]])
    return {"game": rules.slug, "players": players, "hands": [dict(rules.example)]}


def _card_values(rules: type[Game], seats: int) -> dict[str, int]:
    return {CODES[card]: value for card, value in sorted(set_up(rules, seats, {}).value_of.items())}


def describe(rules: type[Game]) -> dict[str, Any]:
    usual = _card_values(rules, rules.player_counts[0])
    return {
        "game": rules.slug,
        "name": rules.name,
        "aliases": rules.aliases,
        "players": rules.player_counts,
        "options": {
            rule.name: {
                "kind": rule.kind,
                "default": json_writer.option_value(rule, rule.default),
                "choices": rule.choices,
                "description": rule.about,
            }
            for rule in rules.house_rules
        },
        "card_values": usual,
        "card_values_by_players": {
            str(seats): values
            for seats in rules.player_counts
            if (values := _card_values(rules, seats)) != usual
        },
        "finding_codes": [
            {"code": code, "kind": kind, "meaning": MEANINGS[code]}
            for code, kind in KINDS.items()
            if code in rules.codes
        ],
        "example": example(rules),
        "example_log": log_writer.write(record.load(example(rules))),
        "templates": templates.blanks(rules),
    }
