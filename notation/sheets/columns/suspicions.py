"""Find reasons to doubt a column that has been kept as a player's."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from notation.sheets import cells
from notation.sheets.columns.candidates import Candidate
from notation.sheets.columns.evidence import SUSPECT_EMPTY_ROWS, Evidence
from schemas.spelling import name_key

Doubt = Literal["heading", "empty", "figures", "never_named"]


def skipped_dealers(players: Sequence[Candidate], dealers: Sequence[str]) -> list[Candidate]:
    """The players whom the deal skipped, and whom no cell mentions."""
    chairs = {name_key(player.heading): chair for chair, player in enumerate(players)}
    dealt = [chairs.get(name_key(name[:200])) for name in dealers]
    skipped: set[Candidate] = set()
    for last, chair in set(pairwise(dealt)):
        if last is not None and chair is not None and last != chair:
            # These players sit after one dealer and before the next, going round the table.
            between = [*players[last + 1 :], *players][: (chair - last - 1) % len(players)]
            skipped.update(() if any(player.is_mentioned for player in between) else between)
    return [player for player in players if player in skipped and _always_plays(player)]


def _always_plays(player: Candidate) -> bool:
    """Someone who sometimes sits out may well miss a deal, so skipping them means nothing."""
    return not any(cells.is_dash(text) or cells.is_out(text) for text in player.texts)


def doubted(players: Sequence[Candidate], evidence: Evidence) -> Iterator[tuple[Candidate, Doubt]]:
    """The doubtful columns. Most doubts apply only if the game has enough players without them."""
    arithmetic, rows = evidence.arithmetic, evidence.rows
    counts, paired = arithmetic.seat_counts, arithmetic.rules.paired
    unmentioned = [player for player in players if not player.is_mentioned]
    empty = [player for player in unmentioned if player.is_empty]
    remaining = len(players) - len(empty)
    # A pair's figure is often written under only one partner, but then the empty columns are not
    # all at the end.
    empty_could_go = remaining in counts and (not paired or [*players[remaining:]] == empty)
    one_could_go = len(players) - 1 in counts
    are_scores = arithmetic.usual_game.side_scores and not evidence.rows_valid_as_points(players)
    rest_are_mentioned = len(players) - len(unmentioned) in counts and not paired
    for player in unmentioned:
        all_zeros = len(rows) >= SUSPECT_EMPTY_ROWS and {*player.figures} <= {0, None}
        if rows and player.kind == "custom":  # kept only because the game was short of a player
            yield player, "heading"
        elif rows and (empty_could_go if player.is_empty else one_could_go and all_zeros):
            yield player, "empty"
        elif one_could_go and are_scores and _is_outlier(player, players, evidence):
            yield player, "figures"
        elif rest_are_mentioned and len(player.texts) >= 2 * len(players):
            yield player, "never_named"


def _is_outlier(player: Candidate, players: Sequence[Candidate], evidence: Evidence) -> bool:
    """Whether this column's figures are unlike a side's scores, while all the others fit."""
    tally = evidence.tally(player)
    rivals = [evidence.tally(rival) for rival in players if rival is not player]
    if any(rival.others > rival.wins for rival in rivals):
        return False
    if tally.others > tally.wins or (tally.others and not any(rival.others for rival in rivals)):
        return True
    # A column of each hand's value has no zeros, and usually comes before or after the players.
    if tally.zeros or not all(rival.zeros for rival in rivals):
        return False
    return tally.wins >= (2 if player in (players[0], players[-1]) else 2 * SUSPECT_EMPTY_ROWS)
