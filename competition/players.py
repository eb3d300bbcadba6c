"""Identify players across matches: by their ids, or else by name, aliases and the roster."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, count
from typing import NamedTuple

from competition.events import name_holders
from competition.events.event import Table
from competition.events.roster import Member, Roster
from competition.player_results import PlayerResult
from schemas import spelling

_MAX_COMPARED = 10  # per group of similar names, to avoid quadratic time


@dataclass(eq=False, slots=True)
class Player:
    name: str
    id: str | None
    similarity_key: str  # equal for names that may be the same person's
    member: Member | None = None
    has_row: bool = True  # False if the league has a roster, and this name matches nobody for sure
    is_ranked: bool = True


class Clues(NamedTuple):
    """What helps to tell apart two players of a roster who have the same name."""

    table: Table | None = None  # if it is a match of an event
    file_number: int = 0


class PlayerIndex:
    def __init__(
        self,
        aliases: Mapping[str, str],
        with_ids: Iterable[PlayerResult],
        roster: Roster,
        unranked: Collection[int] = (),
    ) -> None:
        self._key = cache(spelling.name_key)  # equal for spellings of one name
        self._aliases = {self._key(name): name for name in aliases.values()}
        self._aliases |= {self._key(alias): name for alias, name in aliases.items()}
        self._ids: dict[str, set[str]] = {}  # the ids that each name has had, by the name's key
        for result in with_ids:
            if result.id is not None:
                self._ids.setdefault(self._key(self._alias(result.player)), set()).add(result.id)
        self._roster, self._unranked, self._called = roster, unranked, cache(roster.called)
        self._members: dict[int, Player] = {}
        self._players: dict[tuple[str | None, str], Player] = {}
        self._guesses: dict[tuple[str, str | None], Player] = {}  # by name and id as written
        self._counted: dict[Player, None] = {}  # an ordered set: players of matches that count
        self._met: set[frozenset[Player]] = set()  # pairs who shared a table

    def _alias(self, name: str) -> str:
        return self._aliases.get(self._key(name), name)

    def _player(self, name: str, player_id: str | None) -> Player:
        key = player_id, "" if player_id else self._key(name)
        if key not in self._players:
            has_row = not self._roster
            self._players[key] = Player(name, player_id, spelling.loose_key(name), None, has_row)
        return self._players[key]

    def of_member(self, member_id: int) -> Player:
        if member_id not in self._members:
            member, label = self._roster.members[member_id], self._roster.labels[member_id]
            ids = self._ids.get(self._key(label), ())
            player = Player(label, min(ids) if len(ids) == 1 else None, self._key(label), member)
            player.is_ranked = member.ranked and member_id not in self._unranked
            self._members[member_id] = player
        return self._members[member_id]

    def _best_guess(self, result: PlayerResult) -> Player:
        """A name without an id gets the id that it has in other matches, if there is only one."""
        if (written := (result.player, result.id)) not in self._guesses:
            name = self._alias(result.player)
            ids = {result.id} if result.id else self._ids.get(self._key(name), set())
            self._guesses[written] = self._player(name, min(ids) if len(ids) == 1 else None)
        return self._guesses[written]

    def _name_on_roster(self, result: PlayerResult) -> str:
        names = self._alias(result.player), result.player, self._best_guess(result).name
        return next(filter(self._called, names), result.player)

    def candidates(self, result: PlayerResult) -> Sequence[Member]:
        """The players of the roster whom this name may mean."""
        return self._called(self._name_on_roster(result))

    def _name_holders(self, result: PlayerResult, file_number: int) -> Sequence[Member]:
        name = self._name_on_roster(result)
        alias_key = self._key(self._alias(result.player))
        is_from_alias = self._key(name) == alias_key and alias_key != self._key(result.player)
        if is_from_alias:  # renaming a player updates their aliases, so this name is current
            return name_holders.now(self._roster, name)
        if result.named_at is not None:
            return name_holders.in_decision(self._roster, name, result.named_at)
        return name_holders.in_file(self._roster, name, file_number)

    def _on_roster(self, result: PlayerResult, clues: Clues) -> Player | None:
        found, table = self.candidates(result), clues.table or Table("", (), ())
        if (key := self._key(result.player)) in (seated_as := [*map(self._key, table.names)]):
            return self.of_member(table.players[seated_as.index(key)])
        for members in (self._called(result.player), found):
            if len(seated := [one for one in members if one.id in table.players]) == 1:
                return self.of_member(seated[0].id)
        if len(found) > 1:
            found = self._name_holders(result, clues.file_number)
        has_rival_id = result.id and len(self._ids[self._key(self._alias(result.player))]) > 1
        return self.of_member(found[0].id) if len(found) == 1 and not has_rival_id else None

    def identify(
        self, results: Sequence[PlayerResult], clues: Clues
    ) -> tuple[list[Player], list[str]]:
        """Return the match's players, and any names kept apart so that no player has two seats."""
        players = [
            (self._on_roster(result, clues) if self._roster else None) or self._best_guess(result)
            for result in results
        ]
        if len(set(players)) == len(players):
            return players, []
        seated = zip(results, players, strict=True)
        clashing = [result.player for result, player in seated if players.count(player) > 1]
        while len(set(players)) < len(players):
            players = [
                self._as_written(result, player) if players.count(player) > 1 else player
                for result, player in zip(results, players, strict=True)
            ]
        return players, clashing

    def _as_written(self, result: PlayerResult, guess: Player) -> Player:
        is_own_label = guess.member and self._key(guess.name) == self._key(result.player)
        return guess if is_own_label else self._player(result.player, result.id)

    def mark_counted(self, players: Sequence[Player]) -> None:
        """Record that these players shared a table in a match that counts."""
        self._counted.update((player, None) for player in players if player.has_row)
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
        for player in self._players.values():
            player.id = player.id if player in self._counted else None

    def look_up(self, text: str) -> list[Player]:
        """The player with this id, or else all who have this name."""
        key = self._key(text if self._called(text) else self._alias(text))
        by_id = [player for player in self._counted if player.id == text]
        return by_id or [player for player in self._counted if self._key(player.name) == key]
