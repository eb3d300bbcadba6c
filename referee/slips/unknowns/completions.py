"""Search for the completions of a hand that have the fewest illegal plays.

A completion is the hand with a guess for each unknown card. The cards are guessed in order. Later
guesses can't undo an illegal play, so a partial completion that is worse than the best is dropped.
"""

from collections.abc import Sequence
from math import inf
from operator import itemgetter
from typing import NamedTuple

from referee.cards import COPIES, Cards
from referee.play import turns
from referee.record import Hand
from referee.slips import written_moves
from referee.slips.replayer import Replayer
from referee.slips.unknowns import guessing
from referee.slips.unknowns.guessing import Guess
from referee.table import Result


class Completion(NamedTuple):
    result: Result
    guesses: Sequence[Guess]  # one for each unknown move, as far as the search got


class CompletionSearch:
    def __init__(self, replayer: Replayer, hand: Hand) -> None:
        self._replayer, self._hand = replayer, hand
        trump = replayer.game.trumps(hand, replayer.before)
        self._groups = guessing.equivalent_groups(replayer.game, hand, trump)
        self._fewest_illegal = inf
        self.indexes = [index for index, move in enumerate(hand.written_moves) if move.has_unknown]
        self.best: list[Completion] = []
        self.rejected_for_illegal_play = False  # True if a guess lost for its illegal plays
        self.furthest: Completion | None = None  # the contradicted completion that got furthest

    def run(self) -> None:
        """Fill in `best` and `furthest`. Raises `OutOfBudget`."""
        self._extend(self._hand, (), 0)

    def start(self, hand: Hand) -> Hand:
        """Return the hand cut off before the first trick or turn that has an unknown card."""
        if not hand.unknown:
            return hand
        game, index = self._replayer.game, self.indexes[-hand.unknown]
        rows = written_moves.rows(game, hand)
        return written_moves.with_rows(hand, rows[: written_moves.round_at(game, hand, index) - 1])

    def _extend(self, hand: Hand, so_far: Sequence[Guess], illegal: int) -> None:
        """Guess the next unknown card. The earlier rounds have at least `illegal` illegal plays."""
        index = self.indexes[len(so_far)]
        options = list(guessing.guesses_for(self._replayer.game, hand, index, self._groups))
        if legal := self._legal_at(hand, index):
            allowed = [guess for guess in options if legal & COPIES[guess.move.card]]
            self._try_each(hand, so_far, allowed)
            options = [guess for guess in options if not legal & COPIES[guess.move.card]]
            if options and illegal + 1 > self._fewest_illegal:
                self.rejected_for_illegal_play = True
                return
        self._try_each(hand, so_far, options)

    def _legal_at(self, hand: Hand, index: int) -> Cards | None:
        """Return the legal cards at `index`, if the deal shows them, to save trying every card."""
        game = self._replayer.game
        row = written_moves.round_at(game, hand, index) - 1
        if hand.deal is None or written_moves.has_every_card(game, hand) or row in hand.columns:
            return None
        before = self._replayer.replay(written_moves.up_to(game, hand, index))
        # The first card shows who led, but with two packs the whole first trick may be needed.
        shows_leader = index == 0 or (row == 0 and game.packs > 1)
        if not before.play.next or (shows_leader and turns.lead_is_open(game, before.table)):
            return None
        return before.play.next.legal

    def _try_each(self, hand: Hand, so_far: Sequence[Guess], options: Sequence[Guess]) -> None:
        """Replay each guess, then go on to the next unknown card, fewest illegal plays first."""
        index, unfinished = self.indexes[len(so_far)], []
        for guess in options:
            filled = written_moves.changed(hand, {index: guess.move})
            count = self._replay_guess(filled, (*so_far, guess), index)
            if count is not None and filled.unknown:
                unfinished.append((count, filled, (*so_far, guess)))
        for count, filled, chosen in sorted(unfinished, key=itemgetter(0)):
            if count > self._fewest_illegal:
                self.rejected_for_illegal_play = True
                break
            self._extend(filled, chosen, count)

    def _replay_guess(self, hand: Hand, chosen: Sequence[Guess], index: int) -> int | None:
        """Count the illegal plays so far (None if contradicted), and note the best completions."""
        start = self.start(hand)
        if len(start.written_moves) <= index:
            return 0  # the same trick has another unknown card
        completion = Completion(self._replayer.replay(start), chosen)
        if completion.result.contradiction:
            if self.furthest is None or _move_count(completion) > _move_count(self.furthest):
                self.furthest = completion
            return None
        count = len(completion.result.illegal)
        if not hand.unknown:
            self.rejected_for_illegal_play |= self._fewest_illegal not in (count, inf)
            if count < self._fewest_illegal:
                self._fewest_illegal, self.best = count, []
            if count == self._fewest_illegal:
                self.best.append(completion)
        return count


def _move_count(completion: Completion) -> int:
    return len(completion.result.play.moves())
