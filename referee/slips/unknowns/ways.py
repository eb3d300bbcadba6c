"""Search the ways of filling in a hand's unknown cards, for those with the fewest illegal plays.

They are filled in order. A contradiction or an illegal play in the start of a hand is in the
whole of it, so a start that is already worse than the best way found is given up.
"""

from collections.abc import Sequence
from math import inf
from operator import itemgetter
from typing import NamedTuple

from referee.record import Hand
from referee.slips import writing
from referee.slips.trials import Trials
from referee.slips.unknowns import fills
from referee.slips.unknowns.fills import Fill
from referee.table import Result


class Way(NamedTuple):
    result: Result
    fills: Sequence[Fill]  # for each unknown move, as far as it got


class Ways:
    def __init__(self, trials: Trials, hand: Hand) -> None:
        self._trials, self._hand = trials, hand
        self._kinds = fills.kinds(trials.game, hand, trials.game.trumps(hand, trials.before))
        self._fewest = inf
        self.places = [place for place, move in enumerate(hand.written) if move.has_unknown]
        self.best: list[Way] = []
        self.passed_over = False  # whether a way was given up for its illegal plays
        self.furthest: Way | None = None  # of those that meet a contradiction

    def search(self) -> None:
        """Raises `CutShort`."""
        self._extend(self._hand, ())

    def start(self, hand: Hand) -> Hand:
        """The tricks or turns before the first that has an unknown card."""
        if not hand.unknown:
            return hand
        game, place = self._trials.game, self.places[-hand.unknown]
        rows = writing.rows(game, hand)
        return writing.with_rows(hand, rows[: writing.round_at(game, hand, place) - 1])

    def _extend(self, hand: Hand, so_far: Sequence[Fill]) -> None:
        place, onward = self.places[len(so_far)], []
        for fill in fills.possible(self._trials.game, hand, place, self._kinds):
            filled = writing.changed(hand, {place: fill.move})
            count = self._try(filled, (*so_far, fill), place)
            if count is not None and filled.unknown:
                onward.append((count, filled, (*so_far, fill)))
        for count, filled, chosen in sorted(onward, key=itemgetter(0)):
            if count > self._fewest:
                self.passed_over = True
                break
            self._extend(filled, chosen)

    def _try(self, hand: Hand, chosen: Sequence[Fill], place: int) -> int | None:
        """How many illegal plays the hand has at the least, or None if it can't be true."""
        start = self.start(hand)
        if len(start.written) <= place:
            return 0  # the same trick has another unknown card
        way = Way(self._trials.replay(start), chosen)
        if way.result.contradiction:
            if self.furthest is None or _reach(way) > _reach(self.furthest):
                self.furthest = way
            return None
        count = len(way.result.illegal)
        if not hand.unknown:
            self.passed_over |= self._fewest not in (count, inf)
            if count < self._fewest:
                self._fewest, self.best = count, []
            if count == self._fewest:
                self.best.append(way)
        return count


def _reach(way: Way) -> int:
    return len(way.result.play.cards())
