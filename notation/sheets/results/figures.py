"""Take the figures under the players as card points, as scores or as running totals."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from notation.places import Place
from notation.sheets import cells
from notation.sheets.arithmetic import Arithmetic, ByPlayer, Fit, Line
from notation.sheets.results.absences import Played
from notation.statements.draft import Draft
from referee.facts import Notice
from referee.facts.readings import FiguresAssumed, FiguresDoubted, LastRowAddsUp
from schemas.spelling import name_key


def settle(
    draft: Draft,
    sheet: list[Played],
    arithmetic: Arithmetic,
    reading: str | None,
    has_numbers: bool,
    as_headed: bool,
) -> None:
    """`reading` is any that the sheet or the request gives. Takes out rows that are no hands."""
    if not has_numbers and reading != "totals":
        _take_out_the_sum(draft, sheet, arithmetic)
    if not (played := [one for one in sheet if one.written.has_figures]):
        return
    start = _numbers(draft.data.get("start", {}).get("totals", {}))
    fit, is_given = arithmetic.fit(_lines(sheet), start), reading is not None
    if reading is None:
        reading = "points" if as_headed else _likeliest(played, arithmetic, fit)
    if reading == "totals":
        fit = fit._replace(hands=fit.hands - _take_steps(draft, sheet, arithmetic, start))
    if not is_given and (notice := _assumed(reading, fit, len(played))):
        draft.note(notice, _first_figure(draft, played[0]))
    for one in sheet if reading != "points" else ():
        if one.written.has_figures:
            _make_scores(draft, one)


def _take_steps(draft: Draft, sheet: list[Played], arithmetic: Arithmetic, start: ByPlayer) -> int:
    """Put the steps in place of the totals. Returns how many rows turn out to be no hands."""
    steps, hands = list(arithmetic.steps(_lines(sheet), start)), len(sheet)
    for one, step in zip((one for one in sheet if one.written.has_figures), steps, strict=True):
        written = one.hand["points"]
        written |= {name: step.figures.get(name_key(name), text) for name, text in written.items()}
    # A formula carries the last total down through rows that were never played.
    while steps[1:] and _is_carried_down(sheet[-1], steps.pop(), arithmetic):
        sheet.pop()
        draft.drop_last()
    return hands - len(sheet)


def _numbers(written: Mapping[str, Any]) -> dict[str, int]:
    figures = {name_key(name): cells.figure(str(text)) for name, text in written.items()}
    return {key: figure for key, figure in figures.items() if figure is not None}


def _lines(sheet: Sequence[Played]) -> list[Line]:
    """For the hands that have figures."""
    lines: list[Line] = []
    besides: Counter[str] = Counter()
    for _, hand, written, playing in sheet:
        adjustments = [
            _numbers({one["player"]: one["points"]}) for one in hand.get("adjustments", ())
        ]
        for adjustment in adjustments[: written.adjustments]:
            besides.update(adjustment)
        if written.has_figures:
            figures = _numbers(hand["points"])
            is_evidence = len(figures) == len(hand["points"]) and "misdeal" not in hand
            lines.append(Line([*map(name_key, playing)], figures, is_evidence, besides))
            besides = Counter()
        else:
            besides.update(_numbers(hand.get("awarded") or hand.get("scores", {})))
        for adjustment in adjustments[written.adjustments :]:
            besides.update(adjustment)
    return lines


def _likeliest(played: Sequence[Played], arithmetic: Arithmetic, fit: Fit) -> str:
    """The reading under which most rows are possible."""
    if fit.is_totals:
        return "totals"
    if fit.points == fit.scores:
        return "points" if all(_could_be_scored(one, arithmetic) for one in played) else "scores"
    return "points" if fit.points > fit.scores else "scores"


def _assumed(reading: str, fit: Fit, rows: int) -> Notice | None:
    if reading == "totals":
        return FiguresAssumed("totals", fit.totals, fit.hands, or_totals=False)
    if reading == "scores":
        or_totals = rows > 1 and fit.totals >= max(fit.scores, 1)
        return FiguresAssumed("scores", fit.scores, fit.hands, or_totals)
    return FiguresDoubted() if fit.hands and (not fit.points or fit.best > fit.points) else None


def _could_be_scored(one: Played, arithmetic: Arithmetic) -> bool:
    """As card points. In a game with an auction those need a contract, and make Made needless."""
    hand = one.hand
    if "bidder" not in arithmetic.rules.fields or "misdeal" in hand:
        return True
    has_contract = "bids" in hand or {"bidder", "bid"} <= hand.keys()
    if not has_contract or len(one.playing) not in arithmetic.counts:
        return has_contract
    game, counted = arithmetic.game(len(one.playing)), sum(_numbers(hand["points"]).values())
    if hand.keys() & {"made", "side_points"}:
        return game.adds_up([counted])
    return game.cards_known or counted <= game.worth(game.pack)


def _first_figure(draft: Draft, one: Played) -> Place:
    return draft.places["hands", one.place, "points"]


def _make_scores(draft: Draft, one: Played) -> None:
    at = ("hands", one.place)
    for name, figure in one.hand.pop("points").items():
        with draft.at(draft.places[*at, "points", name]):
            draft.put((*at, "scores", name), str(figure))


def _is_carried_down(last: Played, step: Line, arithmetic: Arithmetic) -> bool:
    says_nothing = last.hand.keys() <= {"points", "dealer", "subtotal"} and "points" in last.hand
    return says_nothing and not any(step.figures.values()) and not arithmetic.could_be_scores(step)


def _take_out_the_sum(draft: Draft, sheet: list[Played], arithmetic: Arithmetic) -> None:
    """Where rows have no numbers, the totals may have no label."""
    if not sheet or sheet[-1].hand.keys() != {"points"} or "claimed" in draft.data:
        return
    if not sheet[-1].written.has_figures:
        return
    *earlier, last = _lines(sheet)
    sums: Counter[str] = Counter()
    for line in earlier:
        sums.update(line.figures)
    scored = sum(any(line.figures.values()) for line in earlier)
    if (
        scored < 2
        or not _without_noughts(sums)
        or _without_noughts(sums) != _without_noughts(last.figures)
    ):
        return
    # A few hands, or small stakes, can add up to the next by chance.
    may_be_chance = scored == 2 or arithmetic.rules.paired
    is_hand = may_be_chance and (
        arithmetic.could_be_points(last) or arithmetic.could_be_scores(last)
    )
    draft.note(LastRowAddsUp(as_totals=not is_hand), _first_figure(draft, sheet[-1]))
    if not is_hand:
        one = sheet.pop()
        for name, figure in one.hand["points"].items():
            draft.place = draft.places["hands", one.place, "points", name]
            draft.put(("claimed", name), figure)
        draft.drop_last()


def _without_noughts(figures: ByPlayer) -> ByPlayer:
    return {name: figure for name, figure in figures.items() if figure}
