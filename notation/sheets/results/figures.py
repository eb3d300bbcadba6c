"""Take the figures under the players as card points, as scores or as running totals."""

from collections.abc import Sequence
from typing import NamedTuple

from notation.sheets.arithmetic import Arithmetic, Fit, Line
from notation.sheets.results import sums
from notation.sheets.results.absences import Played
from notation.sheets.results.lines import first_figure, lines, numbers
from notation.statements.draft import Draft
from referee.facts import Notice
from referee.facts.readings import FiguresAssumed, FiguresDoubted
from schemas.spelling import name_key

_BESIDE_A_DRAW = {"players", "out", "dealer", "trump", "subtotal", "adjustments", "meta"}


class Setting(NamedTuple):
    given: str | None  # the reading, if the sheet or the request gives it
    has_numbers: bool  # for its hands
    has_partners: bool  # a column for them
    as_headed: bool  # so the figures stay card points


def settle(draft: Draft, sheet: list[Played], arithmetic: Arithmetic, setting: Setting) -> None:
    """Takes out of `sheet` the rows that turn out to be no hands."""
    reading = setting.given
    if not setting.has_numbers and reading != "totals":
        sums.take_out_the_last(draft, sheet, arithmetic)
    if not (played := [one for one in sheet if one.written.has_figures]):
        return
    start, written = numbers(draft.data.get("start", {}).get("totals", {})), lines(sheet)
    fit = arithmetic.fit(written, start)
    if reading is None and setting.as_headed:
        reading = "points"
    elif reading is None:
        lenient = arithmetic.with_a_bonus(fit, written, start)
        reading = _likeliest(draft, played, written, arithmetic, lenient, setting.has_partners)
    if reading == "totals":
        steps = list(arithmetic.steps(written, start))
        fit = fit._replace(hands=fit.hands - _take_steps(draft, sheet, steps, arithmetic))
    if not setting.given and (notice := _assumed(reading, fit, len(played))):
        draft.note(notice, first_figure(draft, played[0]))
    if reading != "totals":
        sums.excuse_column_sums(draft, sheet, written, arithmetic)
    if reading == "points":
        sums.doubt_those_filled_ahead(draft, sheet, arithmetic)
    else:
        for one in sheet:
            _make_scores(draft, one, arithmetic)


def _take_steps(
    draft: Draft, sheet: list[Played], steps: list[Line], arithmetic: Arithmetic
) -> int:
    """Put the steps in place of the totals. Returns how many rows turn out to be no hands."""
    hands = len(sheet)
    for one, step in zip((one for one in sheet if one.written.has_figures), steps, strict=True):
        written = one.hand["points"]
        written |= {name: step.figures.get(name_key(name), text) for name, text in written.items()}
    # A formula carries the last total down through rows that were never played.
    while steps[1:] and _is_carried_down(sheet[-1], steps.pop(), arithmetic):
        sheet.pop()
        draft.drop_last()
    return hands - len(sheet)


def _likeliest(
    draft: Draft,
    played: Sequence[Played],
    written: Sequence[Line],
    arithmetic: Arithmetic,
    fit: Fit,
    has_partners: bool,
) -> str:
    """The reading under which most rows are possible."""
    if fit.is_totals or (
        fit.totals == fit.best > fit.points and _ends_on_the_total(draft, written)
    ):
        return "totals"
    if fit.points == fit.scores:
        scorable = all(_could_be_scored(one, arithmetic, has_partners) for one in played)
        return "points" if scorable else "scores"
    return "points" if fit.points > fit.scores else "scores"


def _ends_on_the_total(draft: Draft, written: Sequence[Line]) -> bool:
    """Whether a Total row repeats the last row, and so isn't the sum of them all."""
    claimed = numbers(draft.data.get("claimed", {}))
    is_the_sum = sums.agree(claimed, sums.added_up(written))
    return len(claimed) > 1 and sums.agree(claimed, written[-1].figures) and not is_the_sum


def _assumed(reading: str, fit: Fit, rows: int) -> Notice | None:
    if reading == "totals":
        return FiguresAssumed("totals", fit.totals, fit.hands, or_totals=False)
    if reading == "scores":
        or_totals = rows > 1 and fit.totals >= max(fit.scores, 1)
        return FiguresAssumed("scores", fit.scores, fit.hands, or_totals)
    return FiguresDoubted() if fit.hands and (not fit.points or fit.best > fit.points) else None


def _could_be_scored(one: Played, arithmetic: Arithmetic, has_partners: bool) -> bool:
    """As card points. In a game with an auction those need a contract, and make Made needless."""
    hand = one.hand
    if "bidder" not in arithmetic.rules.fields or "misdeal" in hand:
        return True
    has_contract = has_partners and ("bids" in hand or {"bidder", "bid"} <= hand.keys())
    if not has_contract or len(one.playing) not in arithmetic.counts:
        return has_contract
    game, counted = arithmetic.game(len(one.playing)), sum(numbers(hand["points"]).values())
    if hand.keys() & {"made", "side_points"}:
        return game.adds_up([counted])
    return game.cards_known or counted <= game.worth(game.pack)


def _make_scores(draft: Draft, one: Played, arithmetic: Arithmetic) -> None:
    at = ("hands", one.place)
    if one.written.has_figures:
        for name, figure in one.hand.pop("points").items():
            with draft.at(draft.places[*at, "points", name]):
                draft.put((*at, "scores", name), str(figure))
        return
    only_dashes = one.written.has_dashes and one.hand.keys() <= _BESIDE_A_DRAW
    if only_dashes and arithmetic.could_be_scores(Line(one.playing, {})):
        one.hand["scores"] = {}


def _is_carried_down(last: Played, step: Line, arithmetic: Arithmetic) -> bool:
    says_nothing = last.hand.keys() <= {"points", "dealer", "subtotal"} and "points" in last.hand
    return says_nothing and not any(step.figures.values()) and not arithmetic.could_be_scores(step)
