"""Limit the searching that one request may do, so that its cost follows its size.

Each record has its own limits on searching, which decide its verdict. This limit never changes a
verdict: a record that needs more than is left gets an error instead.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import inf

from notation.places import Source
from notation.uploads import Match
from referee.match import judge
from referee.record import Record
from referee.slips.budget import Meter, OverAllowance, Pause
from referee.verdict import Verdict
from schemas import limits
from schemas.problems import Refusal, fault
from service.usecases import reading


class SearchAllowance:
    """Counts in cards replayed. Every record adds its own share, which it can always use."""

    def __init__(self, reserve: float = limits.SEARCH_RESERVE) -> None:
        self._left, self._is_file_refused = reserve, False

    def read(self, match: Match) -> tuple[Record, Source]:
        """Once one match of a file is refused, the file's later matches are refused unread."""
        if _is_first_in_file(match):
            self._is_file_refused = False
        elif self._is_file_refused:
            raise _refusal()
        return reading.load(match.read())

    def judge(self, match: Match, record: Record, pause: Pause) -> Verdict:
        share = limits.SEARCH_PER_FILE * _is_first_in_file(match)
        for _, hand in record.hands:
            cards = len(hand.moves) + sum(map(len, hand.tricks))
            share += limits.SEARCH_PER_HAND + limits.SEARCH_PER_CARD * cards
        meter = Meter(inf if self._left > 0 else share)
        try:
            return judge(record, pause, meter)
        except OverAllowance:
            self._is_file_refused, refusal = True, _refusal()
            refusal.meta = record.meta
            raise refusal from None
        finally:
            self._left += share - meter.used


def check_file(matches: Sequence[Match], pause: Pause) -> None:
    """Raise `Refusal` if a file's matches need too much searching for a league to take them."""
    allowance = SearchAllowance()
    for match in matches if matches[1:] else ():  # the first match is never refused
        record = None
        with suppress(Refusal):  # an unreadable match needs no search
            record, _ = allowance.read(match)
        if record:
            allowance.judge(match, record, pause)
        pause()


def _is_first_in_file(match: Match) -> bool:
    return match.number in (None, 1)


def _refusal() -> Refusal:
    return Refusal("too_large", fault("too_much_searching"))
