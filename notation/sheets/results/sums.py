"""Recognise rows that a spreadsheet calculated from other rows, and that could be misread."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import takewhile

from notation.sheets.arithmetic import Arithmetic, ByPlayer, Line
from notation.sheets.results.absences import Hands, PlayedHand
from notation.sheets.results.lines import lines, numbers
from notation.statements.draft import Draft
from referee.facts.readings import LastRowAddsUp, RowsFilledAhead, TotalOfColumn


def added_up(rows: Iterable[Line]) -> Counter[str]:
    sums: Counter[str] = Counter()
    for line in rows:
        sums.update(line.figures)
    return sums


def agree(written: ByPlayer, figures: ByPlayer) -> bool:
    return bool(written) and all(figures.get(name, 0) == figure for name, figure in written.items())


def take_last_row_as_totals(draft: Draft, hands: Hands, arithmetic: Arithmetic) -> None:
    """In a sheet with no hand numbers, treat the last row as totals if it sums the other rows."""
    if not hands or not _has_only_figures(hands[-1], "meta") or "claimed" in draft.data:
        return
    *earlier, last = lines(hands)
    sums, scored = added_up(earlier), sum(any(line.figures.values()) for line in earlier)
    is_the_sum = any(sums.values()) and agree(last.figures, sums) and agree(sums, last.figures)
    if scored < 2 or not is_the_sum:
        return
    # With few hands or small stakes, a real hand can equal the sum by chance.
    is_possible = arithmetic.could_be_points(last) or arithmetic.could_be_scores(last)
    is_hand = is_possible and (scored == 2 or arithmetic.rules.paired)
    place = draft.places["hands", hands[-1].hand_index, "points"]
    draft.add_notice(LastRowAddsUp(as_totals=not is_hand), place)
    if not is_hand:
        played = hands.pop()
        for name, figure in played.hand["points"].items():
            draft.place = draft.places["hands", played.hand_index, "points", name]
            draft.put(("claimed", name), figure)
        draft.drop_last()


def _has_only_figures(played: PlayedHand, *allowed: str) -> bool:
    return played.hand_row.has_figures and played.hand.keys() <= {"points", *allowed}


def note_rows_filled_ahead(draft: Draft, hands: Hands, arithmetic: Arithmetic) -> None:
    """Note unplayed rows in which a formula gives the last player all of the pack's points."""
    game = arithmetic.usual_game

    def is_filled_ahead(played: PlayedHand) -> bool:
        points = played.hand.get("points", ())
        is_alone = _has_only_figures(played, "dealer", "subtotal") and len(points) == 1
        return is_alone and points == hands[-1].hand["points"]

    ahead = list(takewhile(is_filled_ahead, reversed(hands)))
    points_by_hand = (played.hand.get("points", ()) for played in hands)
    if ahead and not game.paired and any(len(points) > 1 for points in points_by_hand):
        (line,) = lines(ahead[:1])
        if arithmetic.could_be_points(line):
            (name,) = ahead[0].hand["points"]
            first, notice = ahead[-1].hand_index, RowsFilledAhead(name, len(ahead))
            draft.add_notice(notice, draft.places["hands", first, "points"], first)


def drop_column_sums(draft: Draft, hands: Hands, rows: list[Line], arithmetic: Arithmetic) -> None:
    """Drop totals that are correct column sums but are not meant as the match's totals.

    A column of card points, of stones gained, or of a substitute's hands adds up to something else,
    and whoever added it up correctly has made no mistake.
    """
    if "claimed" not in draft.data and not any("subtotal" in played.hand for played in hands):
        return
    game = arithmetic.usual_game
    possible_points = filter(arithmetic.could_be_points, rows)
    are_card_points = not all(map(arithmetic.could_be_scores, possible_points))
    shares_seats = game.fixed_seats and len({tuple(played.playing) for played in hands}) > 1
    if not (are_card_points or game.opening_total() or shares_seats):
        return
    so_far: Counter[str] = Counter()
    block: Counter[str] = Counter()  # the sums since the last subtotal
    dropped = []
    for played in hands:
        figures = numbers(played.hand["points"]) if played.hand_row.has_figures else {}
        so_far.update(figures)
        block.update(figures)
        if subtotal := played.hand.get("subtotal"):
            if _is_a_sum(subtotal, so_far) or _is_a_sum(subtotal, block):
                name = next(iter(subtotal))
                dropped.append(draft.places["hands", played.hand_index, "subtotal", name])
                del played.hand["subtotal"]
            block = Counter()
    if _is_a_sum(draft.data.get("claimed", {}), so_far):
        dropped.append(draft.places["claimed",])
        del draft.data["claimed"]
    if dropped:
        draft.add_notice(TotalOfColumn(), dropped[0])


def _is_a_sum(written: Mapping[str, str], sums: ByPlayer) -> bool:
    figures = numbers(written)
    return len(figures) == len(written) and any(figures.values()) and agree(figures, sums)
