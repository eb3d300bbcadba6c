"""Store the players' figures as what the reading says they are: points, scores or totals."""

from collections import Counter
from collections.abc import Mapping

from notation.sheets import cells
from notation.sheets.applying.hands import Hands, PlayedHand, lines, numbers, start_totals, without
from notation.sheets.arithmetic import Arithmetic, ByPlayer, Line
from notation.sheets.reading import TableReading
from notation.statements import partners
from notation.statements.draft import Draft
from referee.facts.readings import TotalOfColumn
from schemas.spelling import name_key

# A row of dashes may be a hand in which nobody scored, if it has no fields but these.
_BESIDE_A_DRAW = {"players", "out", "dealer", "trump", "subtotal", "adjustments", "meta"}


def record(draft: Draft, hands: Hands, reading: TableReading, arithmetic: Arithmetic) -> Hands:
    """Returns the hands that remain, as a formula may carry running totals down unused rows."""
    if not any(played.hand_row.has_figures for played in hands):
        return hands
    kind = reading.hand_figures
    if reading.figures == "totals":
        draft.has_running_totals = True
        hands = _replace_totals(draft, hands, kind, arithmetic)
    if reading.figures != "totals" or kind == "points":
        _drop_column_sums(draft, hands, arithmetic)
    for played in hands:
        for name, adjustment in reading.included.get(played.hand_index, {}).items():
            points = played.hand["points"]
            points[name] = str((cells.figure(points[name]) or 0) - adjustment)
        if kind == "points":
            _count_pairs_once(played, arithmetic)
        else:
            _store_as_scores(draft, played, arithmetic)
    return hands


def _count_pairs_once(played: PlayedHand, arithmetic: Arithmetic) -> None:
    points = played.hand.get("points", {})
    figures = numbers(points)
    pairs = partners.pairs([*map(name_key, played.playing)])
    are_repeated = all(figures.get(first) == figures.get(second) for first, second in pairs)
    by_seat = [figures.get(name_key(name)) for name in played.playing]
    if are_repeated and arithmetic.repeats_pairs_points(by_seat):
        firsts = without([*points], [second for _, second in pairs])
        played.hand["points"] = {name: points[name] for name in firsts}


def _replace_totals(draft: Draft, hands: Hands, kind: str, arithmetic: Arithmetic) -> Hands:
    steps = list(arithmetic.steps(lines(hands), start_totals(draft), kind, seated=True))
    with_figures = (played for played in hands if played.hand_row.has_figures)
    for played, step in zip(with_figures, steps, strict=True):
        written = played.hand.get("points", {})
        written |= {n: str(step.figures.get(name_key(n), text)) for n, text in written.items()}
    remaining = list(hands)
    while steps[1:] and _only_repeats_totals(remaining[-1], steps.pop(), kind, arithmetic):
        remaining.pop()
        draft.drop_last()
    return remaining


def _only_repeats_totals(last: PlayedHand, step: Line, kind: str, arithmetic: Arithmetic) -> bool:
    only_figures = last.hand.keys() <= {"points", "dealer", "subtotal"} and "points" in last.hand
    return only_figures and not any(step.figures.values()) and not arithmetic.fits(kind, step)


def _store_as_scores(draft: Draft, played: PlayedHand, arithmetic: Arithmetic) -> None:
    path, playing = ("hands", played.hand_index), [*map(name_key, played.playing)]
    if played.hand_row.has_figures:
        for name, figure in played.hand.pop("points", {}).items():
            with draft.at(draft.places[*path, "points", name]):
                draft.put((*path, "scores", name), str(figure))
        return
    only_dashes = played.hand_row.has_dashes and played.hand.keys() <= _BESIDE_A_DRAW
    if only_dashes and arithmetic.fits("scores", Line(playing, {})):
        played.hand["scores"] = {}


def _drop_column_sums(draft: Draft, hands: Hands, arithmetic: Arithmetic) -> None:
    """Drop totals that are correct column sums but are not meant as the match's totals.

    A column of card points, of stones gained, or of a substitute's hands adds up to something else,
    and whoever added it up correctly has made no mistake.
    """
    if "claimed" not in draft.data and not any("subtotal" in played.hand for played in hands):
        return
    game = arithmetic.usual_game
    possible_points = (line for line in lines(hands) if arithmetic.fits("points", line))
    are_card_points = not all(arithmetic.fits("scores", line) for line in possible_points)
    shares_seats = game.fixed_seats and len({tuple(played.playing) for played in hands}) > 1
    if not (are_card_points or game.opening_total() or shares_seats or _adjusts_totals(draft)):
        return
    so_far: Counter[str] = Counter()
    block: Counter[str] = Counter()  # the sums since the last subtotal
    dropped = []
    for played in hands:
        figures = numbers(played.hand.get("points", {})) if played.hand_row.has_figures else {}
        so_far.update(figures)
        block.update(figures)
        if subtotal := played.hand.get("subtotal"):
            if is_a_sum(subtotal, so_far) or is_a_sum(subtotal, block):
                name = next(iter(subtotal))
                dropped.append(draft.places["hands", played.hand_index, "subtotal", name])
                del played.hand["subtotal"]
            block = Counter()
    if is_a_sum(draft.data.get("claimed", {}), so_far):
        dropped.append(draft.places["claimed",])
        del draft.data["claimed"]
    if dropped:
        draft.add_notice(TotalOfColumn(), dropped[0])


def _adjusts_totals(draft: Draft) -> bool:
    """Whether an adjustment is written after the final totals, which may then leave it out."""
    path = "hands", len(draft.data["hands"]) - 1, "adjustments"
    count, totals = len(draft.last_hand.get("adjustments", ())), draft.places.get(("claimed",))
    return bool(count and totals and draft.places[*path, count - 1].is_after(totals))


def is_a_sum(written: Mapping[str, str], sums: ByPlayer) -> bool:
    figures = numbers(written)
    agrees = all(sums.get(name, 0) == figure for name, figure in figures.items())
    return len(figures) == len(written) and any(figures.values()) and agrees
