"""Ask about each name that the roster doesn't settle, and about a table with other players."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from competition.attention import Attention
from competition.events.roster import Roster
from competition.matches import CountedMatch
from competition.players import Player, PlayerIndex
from competition.summaries import Summary
from referee.facts import warnings
from schemas import spelling

_MOST_SEARCHED = 50  # unknown names, as each is compared with the whole roster
_MOST_CHOICES = 5


class RosterQuestions:
    def __init__(self, roster: Roster, index: PlayerIndex, attention: Attention) -> None:
        self._roster, self._index, self._attention = roster, index, attention
        self._asked: set[Player] = set()
        self._searched: dict[str, list[int]] = {}

    def ask(self, counted: CountedMatch, summary: Summary, location: Mapping[str, Any]) -> None:
        present = {player.member.id for player in counted.players if player.member}
        seated = counted.placement.table.players if counted.placement else ()
        absent = [one for one in seated if one not in present]
        seats = zip(counted.players, summary.results, summary.totals, strict=True)
        unsettled = [seat for seat in seats if not seat[0].has_row]
        for player, result, written in unsettled:
            namesakes = [one for one in self._index.candidates(result) if one.id not in present]
            if namesakes:
                choices = self._labels(one.id for one in namesakes)
                affected = [self._index.of_member(one.id) for one in namesakes]
                fact = warnings.PlayerUnclear(written, choices[:_MOST_CHOICES])
                fields = {"players": [written], "candidates": choices}
                self._attention.warn(location, fact, affected, {"name": written}, **fields)
            else:
                similar = [one for one in self._similar(player.name) if one not in present]
                likely = [one for one in similar if one in absent] or [*absent, *similar]
                # A sheet with "Guest" or a common first name may mean someone else next time.
                is_about_match = bool(absent or likely[1:])
                if is_about_match or player not in self._asked:
                    self._asked.add(player)
                    self._ask_if_new(written, likely, location if is_about_match else {})
        if len(absent) > len(unsettled):
            self._attention.warn(
                location, warnings.SeatingDiffers(self._labels(absent)), counted.players
            )

    def _labels(self, ids: Iterable[int]) -> tuple[str, ...]:
        return tuple(self._roster.labels[one] for one in ids)

    @cached_property
    def _by_part(self) -> dict[str, list[int]]:
        """Ids by each part of a name, as a sheet often has only a first name or a surname."""
        by_part: dict[str, list[int]] = {}
        for member in self._roster:
            for part in {member.name, *member.name.split()}:
                by_part.setdefault(spelling.unaccented_key(part), []).append(member.id)
        return by_part

    def _similar(self, name: str) -> Sequence[int]:
        key = spelling.unaccented_key(name)
        if key not in self._searched and len(self._searched) < _MOST_SEARCHED:
            close = get_close_matches(key, self._by_part, _MOST_CHOICES, cutoff=0.7)
            ids = (one for part in close for one in self._by_part[part])
            self._searched[key] = list(dict.fromkeys(ids))
        return self._searched.get(key, ())

    def _ask_if_new(self, name: str, likely: Sequence[int], location: Mapping[str, Any]) -> None:
        fact = warnings.PlayerUnknown(name, self._labels(likely[:_MOST_CHOICES]))
        affected = map(self._index.of_member, likely[:_MOST_CHOICES])
        fields = {"players": [name], "candidates": fact.candidates}
        self._attention.warn(location, fact, affected, {"name": spelling.name_key(name)}, **fields)
