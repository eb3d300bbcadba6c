"""Find what a hand gives to someone who doesn't play it. A replay finds their moves."""

from collections.abc import Iterator, Mapping

from referee.facts.contradictions import Doing
from referee.play import turns
from referee.rules.game import Game
from referee.table import Finding, Table

# The fields that only someone who plays may be named in.
_ROLES: Mapping[str, Doing] = {
    "deal": "holds",
    "bidder": "bids",
    "partners": "partners",
    "captured": "captures",
    "points": "counts",
    "aces": "captures",
    "red_fives": "captures",
    "scores": "scores",
}


def check(game: Game, table: Table) -> Iterator[Finding]:
    for place, bid in enumerate(table.hand.bids or ()):
        if bid.player is not None and bid.player >= game.seats:
            yield Finding(turns.sitting_out(game, table, bid.player, "bids"), ("bids", place))
    for field, does in _ROLES.items():
        value = getattr(table.hand, field)
        for seat in range(game.seats, len(table.people)):
            if isinstance(value, Mapping):
                if share := value.get(seat):
                    count = share if isinstance(share, int) else None
                    fact = turns.sitting_out(game, table, seat, does, count=count)
                    yield Finding(fact, (field, table.people[seat]))
            elif seat == value or (isinstance(value, tuple) and seat in value):
                yield Finding(turns.sitting_out(game, table, seat, does), (field,))
