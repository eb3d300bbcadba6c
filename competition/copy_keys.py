"""Hash a match, so that its exact copies can be found whatever their format.

Leagues store the keys of replaced versions, so a change here makes them forget those.
"""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

import orjson

from referee import games
from referee.record import Record
from referee.verdict import Verdict
from schemas import spelling
from schemas.record import kinds, options
from schemas.record import writer as json_writer
from schemas.record.schema import hand_fields

_BY_PLAYER = hand_fields(kinds.Figures, kinds.Piles)
# Any other option is hashed only if it is in use, so that a new option changes no stored key.
_ALWAYS_HASHED = """
    ace_penalties all_pass bid_step bidder_bonus bidder_loses bidder_wins black_aces
    capture_optional cards_each dealer_starts dealer_takes_any_four equal_cards first_trump hands
    hands_each max_bid min_bid must_play_capture opponents_win packs partners_lose pass_is_final
    queen_returns red_fives_bonus removed scoring stones target three_of_spades
""".split()  # noqa: SIM905


def digest(verdict: Verdict) -> str:
    """A hash of the record that ignores its format, its names and whether zeros are written."""
    record, game = verdict.record, games.played_in(verdict.record)
    data = nameless(record)
    usual = game.defaults({})
    hashed = {
        name: value
        for name, value in game.options.items()
        if name in _ALWAYS_HASHED or value != usual[name]
    }
    data |= {"game": record.game, "options": options.write(game, hashed)}
    data["start"] = [record.first_hand, *verdict.opening_totals.values()]
    data["claimed"] = _without_zeros(data.get("claimed", {}))
    for written, hand in zip(data["hands"], verdict.hands, strict=True):
        if hand.scores is not None:
            written["scores"] = hand.scores  # a record may give a pair's score for just one partner
    return sha256(orjson.dumps(data, option=orjson.OPT_SORT_KEYS)).hexdigest()[:32]


def with_names(record_digest: str, people: Sequence[str]) -> str:
    names = [spelling.unaccented_key(person) for person in people]
    return sha256(orjson.dumps([record_digest, names])).hexdigest()[:16]


def nameless(record: Record) -> dict[str, Any]:
    """The record as plain data, with numbers for names, and without the zeros of its hands."""
    data = json_writer.write(_with_numbers_for_names(record))
    for hand in data["hands"]:
        hand |= {name: _without_zeros(hand[name]) for name in _BY_PLAYER if name in hand}
    return data


def _with_numbers_for_names(record: Record) -> Record:
    number = {person: str(index) for index, person in enumerate(record.people)}

    def numbered(people: Sequence[str]) -> tuple[str, ...]:
        return tuple([number[person] for person in people])

    hands = []
    for hand in record.hands:
        at_table, people = numbered(hand.line_up.at_table), numbered(hand.line_up.people)
        hands.append(hand._replace(line_up=hand.line_up._replace(at_table=at_table, people=people)))
    claimed = {number[person]: figure for person, figure in (record.claimed or {}).items()}
    totals = record.totals and {number[person]: total for person, total in record.totals.items()}
    people = numbered(record.people)
    return record._replace(people=people, hands=hands, claimed=claimed, totals=totals, ids=None)


def _without_zeros(by_player: Mapping[str, Any]) -> dict[str, Any]:
    return {player: value for player, value in by_player.items() if value}
