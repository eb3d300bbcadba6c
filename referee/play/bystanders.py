"""Find the fields of a hand that name someone who isn't playing. The replay checks the moves."""

from collections.abc import Iterator, Mapping

from referee.facts.contradictions import Activity
from referee.play import turns
from referee.rules.game import Game
from referee.table import Finding, Table

# The fields that may name only a player of the hand, each with what it says that player did.
_ROLES: Mapping[str, Activity] = {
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
    for index, bid in enumerate(table.hand.bids or ()):
        if bid.player is not None and bid.player >= game.seats:
            yield Finding(turns.sitting_out(game, table, bid.player, "bids"), ("bids", index))
    for field, does in _ROLES.items():
        value = getattr(table.hand, field)
        for seat in range(game.seats, len(table.people)):  # bystanders are numbered after the seats
            if isinstance(value, Mapping):
                if share := value.get(seat):
                    count = share if isinstance(share, int) else None
                    fact = turns.sitting_out(game, table, seat, does, count=count)
                    yield Finding(fact, (field, table.people[seat]))
            elif seat == value or (isinstance(value, tuple) and seat in value):
                yield Finding(turns.sitting_out(game, table, seat, does), (field,))
