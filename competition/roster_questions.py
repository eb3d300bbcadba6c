"""Ask about each name that the roster doesn't settle, and about a table with other players."""

from collections.abc import Mapping
from difflib import get_close_matches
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

    def ask(self, counted: CountedMatch, summary: Summary, location: Mapping[str, Any]) -> None:
        present = {player.member.id for player in counted.players if player.member}
        seated = counted.placement.table.players if counted.placement else ()
        absent = tuple(self._roster.labels[one] for one in seated if one not in present)
        seats = zip(counted.players, summary.results, summary.totals, strict=True)
        unsettled = [seat for seat in seats if not seat[0].has_row]
        for player, result, written in unsettled:
            namesakes = [one for one in self._index.candidates(result) if one.id not in present]
            if namesakes:
                choices = tuple(self._roster.labels[one.id] for one in namesakes)
                affected = [self._index.of_member(one.id) for one in namesakes]
                fact = warnings.PlayerUnclear(written, choices[:_MOST_CHOICES])
                fields = {"players": [written], "candidates": choices}
                self._attention.warn(location, fact, affected, {"name": written}, **fields)
            elif player not in self._asked:
                self._asked.add(player)
                self._ask_if_new(player, self._likely(player.name, present) or absent)
        if len(absent) > len(unsettled):
            self._attention.warn(location, warnings.SeatingDiffers(absent), counted.players)

    def _likely(self, name: str, present: set[int]) -> tuple[str, ...]:
        if len(self._asked) > _MOST_SEARCHED:
            return ()
        key, by_key = spelling.unaccented_key(name), dict[str, list[str]]()
        for member in (member for member in self._roster if member.id not in present):
            # A sheet often has only a first name, or only a surname.
            for part in {member.name, *member.name.split()}:
                labels = by_key.setdefault(spelling.unaccented_key(part), [])
                labels.append(self._roster.labels[member.id])
        close = get_close_matches(key, by_key, _MOST_CHOICES, cutoff=0.7)
        return tuple(dict.fromkeys(label for part in close for label in by_key[part]))

    def _ask_if_new(self, player: Player, likely: tuple[str, ...]) -> None:
        fact = warnings.PlayerUnknown(player.name, likely[:_MOST_CHOICES])
        by_label = {label: member for member, label in self._roster.labels.items()}
        affected = [self._index.of_member(by_label[label]) for label in fact.candidates]
        identity = {"name": spelling.name_key(player.name)}
        fields = {"players": [player.name], "candidates": fact.candidates}
        self._attention.warn({}, fact, affected, identity, **fields)
