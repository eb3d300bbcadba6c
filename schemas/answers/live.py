"""What comes next in a hand in progress, as plain data."""

from collections.abc import Iterable, Sequence
from typing import Any

from languages.sentences import Language
from referee.cards import CODES, MOST_UNKNOWN, Cards, codes, distinct_codes
from referee.live import asking, moment
from referee.live.moment import Place
from referee.record import People, Seat
from referee.rules.asks import Ask
from referee.rules.game import Game
from referee.table import Next, Result, Table
from schemas.record import kinds, writer
from schemas.record.schema import hand_fields

_LISTS = hand_fields(kinds.Cards, kinds.Bids, kinds.Moves)


def write(game: Game, result: Result, due: Next, language: Language) -> dict[str, Any]:
    table, names, now = result.table, result.table.people, moment.of(game, result, due)
    pack: Cards = game.pack if game.cards_known else 0
    return {
        "player": _name(names, due.player),
        "action": due.action,
        "legal": None if due.legal is None else distinct_codes(due.legal),
        "asks": _asks(game, table, asking.asks(game, result, due), language),
        "round": now.round,
        "round_name": game.round_name,
        "trick": _places(names, now.places),
        "last_trick": _places(names, now.last_places),
        "last_winner": _name(names, now.last_winner),
        "face_up": None if now.face_up is None else codes(now.face_up),
        "unseen": codes(now.unseen & pack),
        "plain": distinct_codes(now.plain & pack),
        "pack": codes(pack),
        "most_unknown": MOST_UNKNOWN,
        "opening": _asks(game, table, asking.opening(game, table), language),
        "result": _asks(game, table, game.result_asks(table), language),
    }


def _name(names: People, seat: Seat | None) -> str | None:
    return None if seat is None else names[seat]


def _places(names: People, places: Sequence[Place]) -> list[dict[str, Any]]:
    return [
        {
            "player": _name(names, seat),
            "card": move and CODES[move.card],
            "takes": [CODES[card] for card in move.takes] if move else [],
        }
        for seat, move in places
    ]


def _asks(
    game: Game, table: Table, asks: Iterable[Ask], language: Language
) -> list[dict[str, Any]]:
    return [_ask(game, table, ask, language) for ask in asks]


def _ask(game: Game, table: Table, ask: Ask, language: Language) -> dict[str, Any]:
    label, question = language.ask(game.slug, ask.field)
    written = {
        "field": ask.field,
        "kind": ask.kind,
        "choices": [writer.choice(ask.field, one, table.people) for one in ask.choices],
        "optional": ask.optional,
        "append": ask.field in _LISTS,
        "label": label,
        "question": question,
    }
    where_they_apply = {
        "size": ask.size,
        "sides": [table.who(side) for side in ask.sides],
        "tally": ask.tally and ask.tally._asdict(),
        "only_at": list(ask.only_at),
    }
    return written | {name: value for name, value in where_they_apply.items() if value}
