"""Identify players across matches: by their ids, or else by name and the league's aliases."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, count

from competition.player_results import PlayerResult
from schemas import spelling

_MAX_COMPARED = 10  # per group of similar names, to avoid quadratic time


@dataclass(eq=False, slots=True)
class Player:
    name: str
    id: str | None
    similarity_key: str  # equal for names that may be the same person's


class PlayerIndex:
    def __init__(self, aliases: Mapping[str, str], with_ids: Iterable[PlayerResult]) -> None:
        self._key = cache(spelling.name_key)  # equal for spellings of one name
        self._aliases = {self._key(name): name for name in aliases.values()}
        self._aliases |= {self._key(alias): name for alias, name in aliases.items()}
        self._ids: dict[str, set[str]] = {}  # the ids that each name has had, by the name's key
        for result in with_ids:
            if result.id is not None:
                self._ids.setdefault(self._key(self._resolve_alias(result)), set()).add(result.id)
        self._players: dict[tuple[str | None, str], Player] = {}
        self._guesses: dict[tuple[str, str | None], Player] = {}  # by name and id as written
        self._counted: dict[Player, None] = {}  # an ordered set: players of matches that count
        self._met: set[frozenset[Player]] = set()  # pairs who shared a table

    def _resolve_alias(self, result: PlayerResult) -> str:
        return self._aliases.get(self._key(result.player), result.player)

    def _player(self, name: str, player_id: str | None) -> Player:
        key = player_id, "" if player_id else self._key(name)
        if key not in self._players:
            self._players[key] = Player(name, player_id, spelling.loose_key(name))
        return self._players[key]

    def _best_guess(self, result: PlayerResult) -> Player:
        """A name without an id gets the id that it has in other matches, if there is only one."""
        if (written := (result.player, result.id)) not in self._guesses:
            name = self._resolve_alias(result)
            ids = {result.id} if result.id else self._ids.get(self._key(name), set())
            self._guesses[written] = self._player(name, min(ids) if len(ids) == 1 else None)
        return self._guesses[written]

    def identify(self, results: Sequence[PlayerResult]) -> tuple[list[Player], list[str]]:
        """Return the match's players, and any names kept apart so that no player has two seats."""
        players = [self._best_guess(result) for result in results]
        if len(set(players)) == len(players):
            return players, []
        seated = zip(results, players, strict=True)
        clashing = [result.player for result, player in seated if players.count(player) > 1]
        while len(set(players)) < len(players):
            players = [
                self._player(result.player, result.id) if players.count(player) > 1 else player
                for result, player in zip(results, players, strict=True)
            ]
        return players, clashing

    def mark_counted(self, players: Sequence[Player]) -> None:
        """Record that these players shared a table in a match that counts."""
        self._counted.update(dict.fromkeys(players))
        if len({player.similarity_key for player in players}) < len(players):
            self._met.update(map(frozenset, combinations(players, 2)))

    def similar_pairs(self) -> Iterator[tuple[Player, Player]]:
        """Pairs who may be one person: similar names, at most one id, and no table shared."""
        groups: dict[str, list[Player]] = {}
        for player in self._counted:
            earlier = groups.setdefault(player.similarity_key, [])
            for other in earlier[:_MAX_COMPARED]:
                if not (player.id and other.id) and frozenset((player, other)) not in self._met:
                    yield other, player
                    break
            earlier.append(player)

    def hide_ids(self) -> None:
        """Remove the ids, which may be e-mail addresses. Namesakes get a number instead."""
        with_name = Counter(self._key(player.name) for player in self._counted)
        numbers = count(1)
        for player in self._counted:
            needs_number = player.id and with_name[self._key(player.name)] > 1
            player.id = f"#{next(numbers)}" if needs_number else None

    def look_up(self, text: str) -> list[Player]:
        """The player with this id, or else all who have this name."""
        key = self._key(self._aliases.get(self._key(text), text))
        by_id = [player for player in self._counted if player.id == text]
        return by_id or [player for player in self._counted if self._key(player.name) == key]
