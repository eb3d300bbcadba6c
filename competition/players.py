"""Who is who across tables: by a record's ids, or else by name and the league's aliases."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from competition.player_results import PlayerResult

_MOST_COMPARED = 10  # of the names that look alike, so that many can't take quadratic time


@dataclass(eq=False, slots=True)
class Player:
    name: str
    id: str | None
    likeness: str  # the same for names that may well be one person's


class PlayerIndex:
    def __init__(
        self,
        same_name: Callable[[str], str],
        like_name: Callable[[str], str],
        aliases: Mapping[str, str],
        named_ids: Iterable[PlayerResult],
    ) -> None:
        """`same_name` is equal for the ways of writing a name, and `like_name` for similar ones."""
        self._key, self._likeness = cache(same_name), like_name
        self._aliases = {self._key(name): name for name in aliases.values()}
        self._aliases |= {self._key(spelling): name for spelling, name in aliases.items()}
        self._ids: dict[str, set[str]] = {}
        for showing in named_ids:
            if showing.id is not None:
                self._ids.setdefault(self._key(self._aliased(showing)), set()).add(showing.id)
        self._players: dict[tuple[str | None, str], Player] = {}
        self._written: dict[tuple[str, str | None], Player] = {}
        self._counted: dict[Player, None] = {}
        self._met: set[frozenset[Player]] = set()

    def _aliased(self, showing: PlayerResult) -> str:
        return self._aliases.get(self._key(showing.player), showing.player)

    def _player(self, name: str, player_id: str | None) -> Player:
        key = player_id, "" if player_id else self._key(name)
        if key not in self._players:
            self._players[key] = Player(name, player_id, self._likeness(name))
        return self._players[key]

    def _likeliest(self, showing: PlayerResult) -> Player:
        """A name without an id is the player who has that name elsewhere, if only one has."""
        if (written := (showing.player, showing.id)) not in self._written:
            name = self._aliased(showing)
            ids = {showing.id} if showing.id else self._ids.get(self._key(name), set())
            self._written[written] = self._player(name, min(ids) if len(ids) == 1 else None)
        return self._written[written]

    def identify(self, showings: Sequence[PlayerResult]) -> tuple[list[Player], list[str]]:
        """A match's players, and the names that were taken as written, as nobody has two seats."""
        players = [self._likeliest(showing) for showing in showings]
        if len(set(players)) == len(players):
            return players, []
        twice = [
            one for one, player in zip(showings, players, strict=True) if players.count(player) > 1
        ]
        while len(set(players)) < len(players):
            players = [
                self._player(one.player, one.id) if players.count(player) > 1 else player
                for one, player in zip(showings, players, strict=True)
            ]
        return players, [one.player for one in twice]

    def count(self, players: Sequence[Player]) -> None:
        """These shared a table in a match that counts."""
        self._counted.update(dict.fromkeys(players))
        if len({player.likeness for player in players}) < len(players):
            self._met.update(map(frozenset, combinations(players, 2)))

    def similar(self) -> Iterator[tuple[Player, Player]]:
        """Those who may be one person. Two ids can't be, nor two who have shared a table."""
        alike: dict[str, list[Player]] = {}
        for player in self._counted:
            earlier = alike.setdefault(player.likeness, [])
            for other in earlier[:_MOST_COMPARED]:
                if not (player.id and other.id) and frozenset((player, other)) not in self._met:
                    yield other, player
                    break
            earlier.append(player)

    def called(self, text: str) -> list[Player]:
        """The player with this id, or else all who have this name."""
        key = self._key(self._aliases.get(self._key(text), text))
        by_id = [player for player in self._counted if player.id == text]
        return by_id or [player for player in self._counted if self._key(player.name) == key]
