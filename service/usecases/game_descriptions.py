"""Each game described for a client: players, options, card values, codes and an example."""

from collections.abc import Sequence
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
from schemas.problems import Refusal
from schemas.record import loading, options
from service.usecases import reading

_EXAMPLE_NAMES = ("Anna", "Ben", "Cleo", "Dev", "Emi", "Farid")


def example(rules: type[Game]) -> dict[str, Any]:
    players = list(_EXAMPLE_NAMES[: rules.player_counts[0]])
    return {"game": rules.slug, "players": players, "hands": [dict(rules.example)]}


def _card_values(rules: type[Game], seats: int) -> dict[str, int]:
    return {CODES[card]: value for card, value in sorted(set_up(rules, seats, {}).value_of.items())}


def _table_for(defaults: Defaults, names: Sequence[str]) -> Record:
    """A match not yet begun. Raises `Refusal`."""
    return reading.read(Upload(orjson.dumps({"players": names, "hands": []})), defaults)[0]


def _usual_table(defaults: Defaults, language: Language) -> Record:
    """Of the fewest stand-ins that its pack suits. Raises `Refusal`."""
    assert defaults.rules is not None
    usual, *others = defaults.rules.player_counts
    try:
        return _table_for(defaults, _stand_ins(usual, language))
    except Refusal:
        for count in others:
            with suppress(Refusal):
                record = _table_for(defaults, _stand_ins(count, language))
                if played_in(record).cards_known:
                    return record
        raise


def _stand_ins(count: int, language: Language) -> list[str]:
    return [language.phrase("blank_player", number=seat + 1) for seat in range(count)]


def blanks_for(
    defaults: Defaults, names: Sequence[str] = (), language: Language = ENGLISH
) -> dict[str, str]:
    """Raises `Refusal`."""
    record = _table_for(defaults, names) if names else _usual_table(defaults, language)
    return blanks(played_in(record), record.people, language)


def describe(
    rules: type[Game], stated: tuple[tuple[str, str], ...] = (), language: Language = ENGLISH
) -> dict[str, Any]:
    """The `stated` options go into the blanks, and other defaults follow them. Raises `Refusal`."""
    record = _usual_table(Defaults(rules.slug, stated), language)
    defaults = rules.defaults(record.options)
    usual = _card_values(rules, rules.player_counts[0])
    kinds = {fact.code: fact.kind for fact in rules.may_find}
    return {
        "game": rules.slug,
        "name": rules.name,
        "title": language.game(rules.name),
        "aliases": rules.aliases,
        "how_to_play": language.how_to_play(rules.slug),
        "players": sorted(rules.player_counts),
        "fixed_seats": rules.fixed_seats,
        "options": {
            rule.name: {
                "kind": rule.kind,
                "default": options.write_one(rule, defaults[rule.name]),
                "choices": rule.choices,
                "label": language.label(rule.name),
                "choice_labels": [language.label(rule.name, one) for one in rule.choices],
                "description": language.option(rules.slug, rule.name),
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
            {"code": code, "kind": kind, "meaning": language.meaning(code)}
            for code, kind in sorted(kinds.items(), key=lambda entry: KINDS.index(entry[1]))
        ],
        "example": example(rules),
        "example_log": log_writer.write(loading.load(example(rules)), language),
        "templates": blanks(played_in(record), record.people, language),
    }
