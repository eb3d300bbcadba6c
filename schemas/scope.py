"""What a record has said of itself so far, which its later fields are read against."""

from collections.abc import Sequence
from contextvars import ContextVar
from functools import cached_property

from referee.game import Game
from referee.record import Seat
from schemas import spelling
from schemas.problems import shown, unknown


class Scope:
    """An attribute stays None if its field was faulty, so one fault isn't reported as many."""

    rules: type[Game] | None = None
    game: Game | None = None
    names: Sequence[str] | None = None

    @cached_property
    def _by_key(self) -> dict[str, Seat]:
        return {spelling.name_key(name): seat for seat, name in enumerate(self.names or ())}

    def seat(self, value: object) -> Seat:
        if not isinstance(value, str):
            raise spelling.Misspelt(f"Expected a player's name, but found {shown(value)}.")
        if self.names is None:
            return hash(value)
        if value in self.names:
            return self.names.index(value)
        if (seat := self._by_key.get(spelling.name_key(value))) is None:
            raise spelling.Misspelt(unknown(value, "one of the players", self.names))
        return seat


SCOPE: ContextVar[Scope] = ContextVar("scope")
