"""Reasons to doubt a column that has been kept as a player's."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from notation.sheets import cells
from notation.sheets.columns.candidates import Candidate
from notation.sheets.columns.evidence import EMPTY_FOR, Evidence
from referee.facts.readings import ColumnDoubted
from schemas.problems import brief
from schemas.spelling import name_key


def passed_over(players: Sequence[Candidate], dealers: Sequence[str]) -> list[Candidate]:
    """Those, never named, who were due to deal after one dealer and before the next."""
    chairs = {name_key(one.heading): chair for chair, one in enumerate(players)}
    dealt = [chairs.get(name_key(name[:200])) for name in dealers]
    found: set[Candidate] = set()
    for last, chair in set(pairwise(dealt)):
        if last is not None and chair is not None and last != chair:
            between = [*players[last + 1 :], *players][: (chair - last - 1) % len(players)]
            found.update(() if any(one.is_named for one in between) else between)
    return [one for one in players if one in found and _always_plays(one)]


def _always_plays(one: Candidate) -> bool:
    """Someone who is out now and then may well miss a deal."""
    return not any(cells.is_dash(text) or cells.is_out(text) for text in one.texts)


def doubted(
    players: Sequence[Candidate], evidence: Evidence
) -> Iterator[tuple[Candidate, ColumnDoubted]]:
    """For the most part, only where the game could do without them."""
    arithmetic, rows = evidence.arithmetic, evidence.rows
    counts, paired = arithmetic.counts, arithmetic.rules.paired
    unnamed = [one for one in players if not one.is_named]
    empty = [one for one in unnamed if one.is_empty]
    left = len(players) - len(empty)
    # One of a pair often has the figure for both, but then not all of those come first.
    empty_could_go = left in counts and (not paired or [*players[left:]] == empty)
    one_could_go = len(players) - 1 in counts
    are_scores = arithmetic.usual.side_scores and not evidence.as_points(players)
    rest_are_named = len(players) - len(unnamed) in counts and not paired
    for one in unnamed:
        all_noughts = len(rows) >= EMPTY_FOR and {*one.figures} <= {0, None}
        if rows and one.kind == "own":  # kept, as the game would be short of a player
            yield one, ColumnDoubted(brief(one.heading), "heading")
        elif rows and (empty_could_go if one.is_empty else one_could_go and all_noughts):
            yield one, ColumnDoubted(brief(one.heading), "empty")
        elif one_could_go and are_scores and _is_odd(one, players, evidence):
            yield one, ColumnDoubted(brief(one.heading), "figures")
        elif rest_are_named and len(one.texts) >= 2 * len(players):
            yield one, ColumnDoubted(brief(one.heading), "never_named")


def _is_odd(one: Candidate, players: Sequence[Candidate], evidence: Evidence) -> bool:
    """Whether its figures are unlike a side's scores, though everyone else's are like them."""
    shares = evidence.shares(one)
    rest = [evidence.shares(other) for other in players if other is not one]
    if any(other.others > other.wins for other in rest):
        return False
    if shares.others > shares.wins or (shares.others and not any(o.others for o in rest)):
        return True
    # What a hand was worth is never 0, and stands before the players or after them.
    if shares.noughts or not all(other.noughts for other in rest):
        return False
    return shares.wins >= (2 if one in (players[0], players[-1]) else 2 * EMPTY_FOR)
