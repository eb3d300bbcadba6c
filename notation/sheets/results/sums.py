"""Rows that a spreadsheet worked out from the others, and that are easily taken for more."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from notation.sheets.arithmetic import Arithmetic, ByPlayer, Line
from notation.sheets.results.absences import Played
from notation.sheets.results.lines import first_figure, lines, numbers
from notation.statements.draft import Draft
from referee.facts.readings import LastRowAddsUp, RowsFilledAhead, TotalOfColumn


def added_up(some: Iterable[Line]) -> Counter[str]:
    sums: Counter[str] = Counter()
    for line in some:
        sums.update(line.figures)
    return sums


def agree(written: ByPlayer, figures: ByPlayer) -> bool:
    return bool(written) and all(figures.get(name, 0) == n for name, n in written.items())


def take_out_the_last(draft: Draft, sheet: list[Played], arithmetic: Arithmetic) -> None:
    """Where rows have no numbers, the totals may have no label."""
    if not sheet or not _has_only_figures(sheet[-1], "meta") or "claimed" in draft.data:
        return
    *earlier, last = lines(sheet)
    sums, scored = added_up(earlier), sum(any(line.figures.values()) for line in earlier)
    is_the_sum = any(sums.values()) and agree(last.figures, sums) and agree(sums, last.figures)
    if scored < 2 or not is_the_sum:
        return
    # A few hands, or small stakes, can add up to the next by chance.
    is_possible = arithmetic.could_be_points(last) or arithmetic.could_be_scores(last)
    is_hand = is_possible and (scored == 2 or arithmetic.rules.paired)
    draft.note(LastRowAddsUp(as_totals=not is_hand), first_figure(draft, sheet[-1]))
    if not is_hand:
        one = sheet.pop()
        for name, figure in one.hand["points"].items():
            draft.place = draft.places["hands", one.place, "points", name]
            draft.put(("claimed", name), figure)
        draft.drop_last()


def _has_only_figures(one: Played, *besides: str) -> bool:
    return one.written.has_figures and one.hand.keys() <= {"points", *besides}


def doubt_those_filled_ahead(draft: Draft, sheet: Sequence[Played], arithmetic: Arithmetic) -> None:
    """A formula for the last player's points gives them the whole pack in every row to come."""
    game = arithmetic.usual

    def is_so(one: Played) -> bool:
        is_alone = _has_only_figures(one, "dealer", "subtotal") and len(one.hand["points"]) == 1
        return is_alone and one.hand["points"] == sheet[-1].hand["points"]

    ahead = list(takewhile(is_so, reversed(sheet)))
    if ahead and not game.paired and any(len(one.hand.get("points", ())) > 1 for one in sheet):
        (line,) = lines(ahead[:1])
        if arithmetic.could_be_points(line):
            (name,) = ahead[0].hand["points"]
            first = ahead[-1]
            draft.note(RowsFilledAhead(name, len(ahead)), first_figure(draft, first), first.place)


def excuse_column_sums(
    draft: Draft, sheet: Sequence[Played], written: Sequence[Line], arithmetic: Arithmetic
) -> None:
    """Card points, gains of stones or a substitute's column add up to something but the total.

    A table that adds them up rightly has made no mistake.
    """
    if "claimed" not in draft.data and not any("subtotal" in one.hand for one in sheet):
        return
    game = arithmetic.usual
    are_card_points = any(
        arithmetic.could_be_points(line) and not arithmetic.could_be_scores(line)
        for line in written
    )
    shares_seats = game.fixed_seats and len({tuple(one.playing) for one in sheet}) > 1
    if not (are_card_points or game.opening_total() or shares_seats):
        return
    so_far: Counter[str] = Counter()
    block: Counter[str] = Counter()
    excused = []
    for one in sheet:
        figures = numbers(one.hand["points"]) if one.written.has_figures else {}
        so_far.update(figures)
        block.update(figures)
        if subtotal := one.hand.get("subtotal"):
            if _is_a_sum(subtotal, so_far) or _is_a_sum(subtotal, block):
                excused.append(draft.places["hands", one.place, "subtotal", next(iter(subtotal))])
                del one.hand["subtotal"]
            block = Counter()
    if _is_a_sum(draft.data.get("claimed", {}), so_far):
        excused.append(draft.places["claimed",])
        del draft.data["claimed"]
    if excused:
        draft.note(TotalOfColumn(), excused[0])


def _is_a_sum(written: Mapping[str, str], sums: ByPlayer) -> bool:
    figures = numbers(written)
    return len(figures) == len(written) and any(figures.values()) and agree(figures, sums)
