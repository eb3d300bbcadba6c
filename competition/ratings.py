"""Ratings by openskill's Plackett-Luce model, with its default settings."""

from collections.abc import Sequence

from openskill.models import PlackettLuce, PlackettLuceRating

from competition.player_results import PlayerResult
from competition.players import Player


class Ratings:
    def __init__(self) -> None:
        self._model = PlackettLuce()
        self._skills: dict[Player, PlackettLuceRating] = {}

    def add(self, players: Sequence[Player], showings: Sequence[PlayerResult]) -> None:
        """One match. A side is rated as one player a seat, or a substitute would make it three."""
        sides: dict[int, list[Player]] = {}
        places: dict[int, float] = {}
        for player, showing in zip(players, showings, strict=True):
            if showing.is_regular and showing.place:
                sides.setdefault(showing.side, []).append(player)
                places[showing.side] = showing.place
        if len(sides) < 2:
            return
        before = [
            [self._skills.get(player) or self._model.rating() for player in side]
            for side in sides.values()
        ]
        after = self._model.rate(before, ranks=list(places.values()))
        for side, skills in zip(sides.values(), after, strict=True):
            self._skills.update(zip(side, skills, strict=True))

    def of(self, player: Player) -> float | None:
        """What the model is sure of: the mean, less three deviations. It starts at 0."""
        skill = self._skills.get(player)
        return None if skill is None else round(skill.ordinal(), 2)
