"""Search the ways of filling in a hand's unknown cards, for those with the fewest illegal plays.

They are filled in order. A contradiction or an illegal play in the start of a hand is in the
whole of it, so a start that is already worse than the best way found is given up.
"""

from collections.abc import Sequence
from math import inf
from operator import itemgetter
from typing import NamedTuple

from referee.cards import COPIES, Cards
from referee.play import turns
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
        self._extend(self._hand, (), 0)

    def start(self, hand: Hand) -> Hand:
        """The tricks or turns before the first that has an unknown card."""
        if not hand.unknown:
            return hand
        game, place = self._trials.game, self.places[-hand.unknown]
        rows = writing.rows(game, hand)
        return writing.with_rows(hand, rows[: writing.round_at(game, hand, place) - 1])

    def _extend(self, hand: Hand, so_far: Sequence[Fill], illegal: int) -> None:
        """The tricks or turns before the next unknown card have at least so many `illegal`."""
        place = self.places[len(so_far)]
        possible = list(fills.possible(self._trials.game, hand, place, self._kinds))
        if legal := self._legal_at(hand, place):
            self._follow(hand, so_far, [one for one in possible if legal & COPIES[one.move.card]])
            possible = [one for one in possible if not legal & COPIES[one.move.card]]
            if possible and illegal + 1 > self._fewest:
                self.passed_over = True
                return
        self._follow(hand, so_far, possible)

    def _legal_at(self, hand: Hand, place: int) -> Cards | None:
        """By the deal. It saves trying every card not yet seen, in a hand that has many."""
        game = self._trials.game
        row = writing.round_at(game, hand, place) - 1
        if hand.deal is None or writing.is_all_there(game, hand) or row in hand.columns:
            return None
        before = self._trials.replay(writing.up_to(game, hand, place))
        # The first card shows who led, but with two packs it may take the whole trick.
        shows_leader = place == 0 or (row == 0 and game.packs > 1)
        if not before.play.next or (shows_leader and turns.lead_is_open(game, before.table)):
            return None
        return before.play.next.legal

    def _follow(self, hand: Hand, so_far: Sequence[Fill], possible: Sequence[Fill]) -> None:
        place, onward = self.places[len(so_far)], []
        for fill in possible:
            filled = writing.changed(hand, {place: fill.move})
            count = self._try(filled, (*so_far, fill), place)
            if count is not None and filled.unknown:
                onward.append((count, filled, (*so_far, fill)))
        for count, filled, chosen in sorted(onward, key=itemgetter(0)):
            if count > self._fewest:
                self.passed_over = True
                break
            self._extend(filled, chosen, count)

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
    return len(way.result.play.moves())
