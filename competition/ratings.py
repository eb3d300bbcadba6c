"""Rate players with openskill's Bradley-Terry model, at its default settings.

It compares each side with every other. Plackett-Luce would divide a tie's gain among those who
tied, and so could rate a loser above joint winners.
"""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from competition.player_results import PlayerResult
from competition.players import Player


class Ratings:
    def __init__(self) -> None:
        self._model = BradleyTerryFull()
        self._skills: dict[Player, BradleyTerryFullRating] = {}

    def add(self, players: Sequence[Player], results: Sequence[PlayerResult]) -> None:
        """Rate one match. Only each seat's regular player is rated, so a pair never has three."""
        sides: dict[int, list[Player]] = {}
        places: dict[int, float] = {}
        for player, result in zip(players, results, strict=True):
            if result.is_regular and result.place:
                sides.setdefault(result.side, []).append(player)
                places[result.side] = result.place
        if len(sides) < 2:
            return
        before = [
            [self._skills.get(player) or self._model.rating() for player in side]
            for side in sides.values()
        ]
        after = self._model.rate(before, ranks=list(places.values()))
        for side, skills in zip(sides.values(), after, strict=True):
            self._skills.update(zip(side, skills, strict=True))

    def rating_of(self, player: Player) -> float | None:
        """A cautious estimate: the mean skill minus three standard deviations. It starts at 0."""
        skill = self._skills.get(player)
        return None if skill is None else round(skill.ordinal(), 2)
