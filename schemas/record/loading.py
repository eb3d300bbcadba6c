"""From plain data to a `Record`, in two steps.

marshmallow reads the shape. Then whatever it could read is checked against the game and the
players, so that one answer lists the faults of both steps. What a fault hides isn't checked, so
that one isn't reported as many.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from marshmallow import ValidationError

from referee.games import set_up
from referee.record import Figures, Path, People, Record, SeatedHand, Totals
from referee.rules.game import Game
from schemas import limits
from schemas.problems import Fault, Unreadable, fault
from schemas.record import hands, options, parts
from schemas.record.schema import RecordSchema
from schemas.record.seating import Seating

_MOST_NAMED = 13


def load(data: Any) -> Record:
    """Raises `Unreadable`, with the faults in the order of the record."""
    shaped: Any
    try:
        shaped, misshapen = parts.load(RecordSchema, data), []
    except ValidationError as error:
        shaped, misshapen = error.valid_data, parts.faults_in(error.messages)
    check = _Check(misshapen)
    if record := check.record(shaped or {}):
        return record
    faults = parts.in_order(RecordSchema, _not_under_strangers(check.faults))
    faults = faults[: limits.FAULTS_REPORTED]
    raise Unreadable(*(replace(one, path=_short_of_text(data, one.path)) for one in faults))


class _Check:
    """The second step, which gathers faults as it goes."""

    def __init__(self, misshapen: Sequence[Fault]) -> None:
        self.faults: list[Fault] = []
        self.misshapen_in_hand: dict[object, list[Fault]] = {}
        for one in misshapen:
            match one.path:
                case ("hands", index, *within):
                    of_hand = self.misshapen_in_hand.setdefault(index, [])
                    of_hand.append(replace(one, path=tuple(within)))
                case _:
                    self.faults.append(one)

    def record(self, shaped: Mapping[str, Any]) -> Record | None:
        rules, people, start = shaped.get("game"), shaped.get("players"), shaped.get("start") or {}
        settings = self._options(rules, shaped.get("options"))
        game = self._game(rules, people, settings) if rules and people is not None else None
        seating = Seating(people or (), rules, game)
        opening = self._totals(
            seating, seating.shared_figures, start.get("totals"), "start", "totals"
        )
        seated = self._hands(seating, shaped.get("hands", ()))
        claimed = self._totals(seating, seating.by_seat, shaped.get("claimed"), "claimed")
        if self.faults or game is None:
            return None
        first, meta = start.get("hand") or 1, shaped.get("meta")
        return Record(game.slug, seating.people, seated, settings, first, opening, claimed, meta)

    def _note(self, faults: Sequence[Fault], *path: str | int) -> None:
        for one in faults:
            self.faults.append(one.under(*path))

    def _options(self, rules: type[Game] | None, written: Any) -> dict[str, Any]:
        try:
            return options.read(rules, written) if rules and written else {}
        except Unreadable as error:
            self._note(error.faults, "options")
            return {}

    def _game(self, rules: type[Game], people: People, settings: Mapping[str, Any]) -> Game | None:
        if len(people) not in rules.player_counts:
            miscount = fault(
                "wrong_player_count",
                game=rules.name,
                allowed=rules.player_counts,
                found=len(people),
                players=people[:_MOST_NAMED],
            )
            self._note([miscount], "players")
            return None
        game = set_up(rules, len(people), settings)
        for objection in game.option_objections() if settings else ():
            self._note([Fault(objection.code, objection.params)], "options", objection.field)
        return game

    def _totals(
        self, seating: Seating, by_seat: Callable[[Any], Figures], written: Any, *path: str
    ) -> Totals | None:
        if written is None or not seating.people:
            return None
        try:
            figures = by_seat(written)
        except Unreadable as error:
            self._note(error.faults, *path)
            return None
        return {seating.people[seat]: figure for seat, figure in sorted(figures.items())}

    def _hands(
        self, seating: Seating, shaped: Sequence[Mapping[str, Any] | None]
    ) -> tuple[SeatedHand, ...]:
        seated, dealer_named = [], False
        enough = len(self.faults) + limits.FAULTS_REPORTED
        for index, fields in enumerate(shaped):
            faults = self.misshapen_in_hand.get(index, [])
            if fields is not None:
                unread = any(one.path == ("dealer",) for one in faults)
                dealer_named = dealer_named or fields.get("dealer") is not None or unread
                hand, faults = hands.check(fields, faults, seating, dealer_named)
                seated.append(SeatedHand(seating.people, hand))
            self._note(faults, "hands", index)
            if len(self.faults) >= enough:
                break
        return tuple(seated)


def _not_under_strangers(faults: Sequence[Fault]) -> list[Fault]:
    """It doesn't matter what is written under a name that is no player's."""
    strangers = {one.path for one in faults if one.code == "unknown_player"}

    def hidden(path: Path) -> bool:
        return any(path[:depth] in strangers for depth in range(1, len(path) + 1))

    return [one for one in faults if one.code == "unknown_player" or not hidden(one.path)]


def _short_of_text(data: Any, path: Path) -> Path:
    """A pointer can't lead into a text of cards, so a fault in one stands at the text."""
    for depth, step in enumerate(path):
        if isinstance(data, str):
            return path[:depth]
        data = data.get(step) if isinstance(data, dict) else data[step]
    return path
