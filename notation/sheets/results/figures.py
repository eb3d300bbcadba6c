"""Decide whether the players' figures are card points, scores or running totals."""

from collections.abc import Sequence
from typing import NamedTuple

from notation.sheets.arithmetic import Arithmetic, Fit, Line
from notation.sheets.results import sums
from notation.sheets.results.absences import Hands, PlayedHand
from notation.sheets.results.lines import lines, numbers
from notation.statements.draft import Draft
from referee.facts import Notice
from referee.facts.readings import FiguresAssumed, FiguresDoubted
from schemas.spelling import name_key

# A row of dashes may be a hand in which nobody scored, if it has no fields but these.
_BESIDE_A_DRAW = {"players", "out", "dealer", "trump", "subtotal", "adjustments", "meta"}


class Context(NamedTuple):
    given: str | None  # "points", "scores" or "totals", if the sheet or the request says
    has_numbers: bool  # whether the sheet numbers its hands
    has_partners: bool  # whether the sheet has a Partners column
    as_headed: bool  # in this fallback, figures are card points unless stated otherwise


def resolve(draft: Draft, hands: Hands, arithmetic: Arithmetic, context: Context) -> None:
    """Apply the reading to the draft, and remove from `hands` any rows that are not hands."""
    reading = context.given
    if not context.has_numbers and reading != "totals":
        sums.take_last_row_as_totals(draft, hands, arithmetic)
    if not (with_figures := [played for played in hands if played.hand_row.has_figures]):
        return
    start, written = numbers(draft.data.get("start", {}).get("totals", {})), lines(hands)
    fit = arithmetic.fit(written, start)
    if reading is None and context.as_headed:
        reading = "points"
    elif reading is None:
        lenient = arithmetic.fit_with_bonus(fit, written, start)
        reading = _likeliest_reading(draft, written, lenient)
        if reading is None:
            scorable = (_could_be_scored(hand, arithmetic, context) for hand in with_figures)
            reading = "points" if all(scorable) else "scores"
    if reading == "totals":
        draft.has_running_totals = True
        steps = list(arithmetic.steps(written, start))
        fit = fit._replace(hands=fit.hands - _replace_totals(draft, hands, steps, arithmetic))
    if not context.given and (notice := _reading_notice(reading, fit, len(with_figures))):
        draft.add_notice(notice, draft.places["hands", with_figures[0].hand_index, "points"])
    if reading != "totals":
        sums.drop_column_sums(draft, hands, written, arithmetic)
    if reading == "points":
        sums.note_rows_filled_ahead(draft, hands, arithmetic)
    else:
        for played in hands:
            _store_as_scores(draft, played, arithmetic)


def _replace_totals(draft: Draft, hands: Hands, steps: list[Line], arithmetic: Arithmetic) -> int:
    """Replace running totals with each hand's scores. Returns how many rows were dropped."""
    count = len(hands)
    with_figures = (played for played in hands if played.hand_row.has_figures)
    for played, step in zip(with_figures, steps, strict=True):
        written = played.hand["points"]
        written |= {name: step.figures.get(name_key(name), text) for name, text in written.items()}
    # A formula carries the last total down through rows that were never played.
    while steps[1:] and _only_repeats_totals(hands[-1], steps.pop(), arithmetic):
        hands.pop()
        draft.drop_last()
    return count - len(hands)


def _likeliest_reading(draft: Draft, written: Sequence[Line], fit: Fit) -> str | None:
    """The reading under which most rows are possible, or None if points and scores tie."""
    totals_fit = fit.totals == fit.best > fit.points
    if fit.is_totals or (totals_fit and _ends_on_the_total(draft, written)):
        return "totals"
    if fit.points == fit.scores:
        return None
    return "points" if fit.points > fit.scores else "scores"


def _ends_on_the_total(draft: Draft, written: Sequence[Line]) -> bool:
    """Whether the Total row repeats the last row instead of adding up all the rows."""
    claimed = numbers(draft.data.get("claimed", {}))
    is_the_sum = sums.agree(claimed, sums.added_up(written))
    return len(claimed) > 1 and sums.agree(claimed, written[-1].figures) and not is_the_sum


def _reading_notice(reading: str, fit: Fit, rows: int) -> Notice | None:
    if reading == "totals":
        return FiguresAssumed("totals", fit.totals, fit.hands, or_totals=False)
    if reading == "scores":
        or_totals = rows > 1 and fit.totals >= max(fit.scores, 1)
        return FiguresAssumed("scores", fit.scores, fit.hands, or_totals)
    return FiguresDoubted() if fit.hands and (not fit.points or fit.best > fit.points) else None


def _could_be_scored(played: PlayedHand, arithmetic: Arithmetic, context: Context) -> bool:
    """Whether the hand could be scored with its figures as card points.

    A game with an auction needs a contract for that. If the row also states the result, the figures
    must add up to the pack.
    """
    hand = played.hand
    if "bidder" not in arithmetic.rules.fields or "misdeal" in hand:
        return True
    has_contract = context.has_partners and ("bids" in hand or {"bidder", "bid"} <= hand.keys())
    if not has_contract or len(played.playing) not in arithmetic.seat_counts:
        return has_contract
    game, counted = arithmetic.game(len(played.playing)), sum(numbers(hand["points"]).values())
    if hand.keys() & {"made", "side_points"}:
        return game.adds_up([counted])
    return game.cards_known or counted <= game.worth(game.pack)


def _store_as_scores(draft: Draft, played: PlayedHand, arithmetic: Arithmetic) -> None:
    path = ("hands", played.hand_index)
    if played.hand_row.has_figures:
        for name, figure in played.hand.pop("points").items():
            with draft.at(draft.places[*path, "points", name]):
                draft.put((*path, "scores", name), str(figure))
        return
    only_dashes = played.hand_row.has_dashes and played.hand.keys() <= _BESIDE_A_DRAW
    if only_dashes and arithmetic.could_be_scores(Line(played.playing, {})):
        played.hand["scores"] = {}


def _only_repeats_totals(last: PlayedHand, step: Line, arithmetic: Arithmetic) -> bool:
    only_figures = last.hand.keys() <= {"points", "dealer", "subtotal"} and "points" in last.hand
    return only_figures and not any(step.figures.values()) and not arithmetic.could_be_scores(step)
