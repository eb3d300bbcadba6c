"""Write `next` as plain data: the state of a hand in progress, and what may be recorded next."""

from collections.abc import Iterable, Sequence
from typing import Any

from languages.sentences import Language
from referee.cards import CODES, MAX_UNKNOWN, Cards, codes, distinct_codes
from referee.live import asking, snapshot
from referee.live.snapshot import Slot
from referee.record import People, Seat
from referee.rules.asks import Ask
from referee.rules.game import Game
from referee.table import NextMove, Result, Table
from schemas.record import kinds, writer
from schemas.record.schema import hand_fields

_LIST_FIELDS = hand_fields(kinds.Cards, kinds.Bids, kinds.Moves)


def write(game: Game, result: Result, due: NextMove, language: Language) -> dict[str, Any]:
    table, names, state = result.table, result.table.people, snapshot.take(game, result, due)
    pack: Cards = game.pack if game.plays_known else 0

    def write_asks(asks: Iterable[Ask]) -> list[dict[str, Any]]:
        return [_ask(game, table, ask, language) for ask in asks]

    return {
        "player": _name(names, due.player),
        "action": due.action,
        "legal": None if due.legal is None else distinct_codes(due.legal),
        "asks": write_asks(asking.asks(game, result, due)),
        "round": state.round,
        "round_name": game.round_name,
        "trick": _slots(names, state.places),
        "last_trick": _slots(names, state.last_places),
        "last_winner": _name(names, state.last_winner),
        "face_up": None if state.face_up is None else codes(state.face_up),
        "unseen": codes(state.unseen & pack),
        "plain": distinct_codes(state.plain & pack),
        "pack": codes(pack),
        "most_unknown": MAX_UNKNOWN,
        "opening": write_asks(asking.opening_asks(game, table)),
        "result": write_asks(game.result_asks(table)),
    }


def _name(names: People, seat: Seat | None) -> str | None:
    return None if seat is None else names[seat]


def _slots(names: People, slots: Sequence[Slot]) -> list[dict[str, Any]]:
    return [
        {
            "player": _name(names, seat),
            "card": move and CODES[move.card],
            "takes": [CODES[card] for card in move.takes] if move else [],
        }
        for seat, move in slots
    ]


def _ask(game: Game, table: Table, ask: Ask, language: Language) -> dict[str, Any]:
    label, question = language.ask(game.slug, ask.field)
    data = {
        "field": ask.field,
        "kind": ask.kind,
        "choices": [writer.choice(ask.field, value, table.people) for value in ask.choices],
        "optional": ask.optional,
        "append": ask.field in _LIST_FIELDS,
        "label": label,
        "question": question,
    }
    extras = {
        "size": ask.size,
        "repeats": ask.repeats > 1 and ask.repeats,
        "sides": [table.names_of(side) for side in ask.sides],
        "tally": ask.tally and ask.tally._asdict(),
        "only_at": list(ask.only_at),
    }
    return data | {name: value for name, value in extras.items() if value}
