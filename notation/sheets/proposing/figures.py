"""Decide whether a match's figures are card points, scores or running totals."""

from collections import Counter
from collections.abc import Sequence

from notation.defaults import FIGURES
from notation.places import Assumption
from notation.sheets import cells
from notation.sheets.applying.figures import is_a_sum
from notation.sheets.applying.hands import Hands, PlayedHand, lines, numbers, start_totals
from notation.sheets.arithmetic import Arithmetic, ByPlayer, Line
from notation.sheets.proposing.context import Context
from notation.sheets.reading import TableReading
from notation.statements.draft import Draft
from referee.facts import Notice
from referee.facts.readings import FiguresAssumed, FiguresDoubted
from schemas.problems import fault
from schemas.questions import Choice

_NEWEST_FIRST = "newest_totals"  # a choice: running totals, with the newest hand first


def decide(
    reading: TableReading, draft: Draft, hands: Hands, context: Context, given: str | None
) -> TableReading:
    """`given` is what the sheet or the request says that the figures are."""
    given = context.asker.given(f"{context.key}.figures", FIGURES) or given
    reading = reading._replace(figures=given or reading.figures)
    arithmetic, written = context.arithmetic, [hand for hand in hands if hand.hand_row.has_figures]
    texts = (text for played in written for text in played.hand.get("points", {}).values())
    if arithmetic is None or not written or draft.faults or not all(map(cells.is_figure, texts)):
        return reading  # a question would only hide the error
    every_line, start = lines(hands), start_totals(draft)
    # A row of zeros may be a hand that was thrown in, so it is used only if there is no other.
    tried = [line for line in every_line if any(line.figures.values())] or every_line
    if given:
        return _with_kind(reading, given, tried, start, arithmetic)
    with_option = arithmetic.with_option_allowing(len(tried[0].playing))
    if with_option and all(with_option.fits("points", line) for line in tried):
        return reading  # the referee names the house rule that lets them all play
    if context.is_paired and not any(
        cells.is_figure(p.cell_of(n) or "") for p in written for n in p.playing
    ):
        return reading._replace(figures="scores")  # the cells mark wins and losses
    counts = arithmetic.fitting(tried, start)
    if context.are_never_totals and (counts["points"] or counts["scores"]):
        del counts["totals"]
    kinds = _kinds_that_fit(counts, tried, written, draft, arithmetic)
    if kinds == ["totals"] and _starts_from_nowhere(tried, draft, arithmetic):
        kinds = kinds if _ends_on_total(draft, written, tried) else ["totals", "points", "scores"]
    exact = [kind for kind in kinds if counts.get(kind) == len(tried)]
    may_be_reversed = not reading.is_numbered and "totals" in counts and exact != ["totals"]
    if may_be_reversed and _fit_newest_first(tried, written, draft, arithmetic):
        kinds, counts[_NEWEST_FIRST] = [*exact, _NEWEST_FIRST], len(tried)
    places = [played.place_of(name) for played in written for name in played.hand.get("points", ())]
    if kinds[1:]:
        # With a key of its own, this answer can't overrule a clear sheet that has the same header.
        key = f"{context.key}.which-figures"
        kind = context.asker.ask(key, fault("figures_unclear"), places, choices(kinds))
        return _with_kind(reading, kind, tried, start, arithmetic)
    reading = _with_kind(reading, kinds[0], tried, start, arithmetic)
    notice = _notice(reading, counts[kinds[0]], tried, start, arithmetic)
    notices = [Assumption(notice, places[0])] if notice and places else []
    return reading._replace(notices=[*reading.notices, *notices])


def _with_kind(
    reading: TableReading, kind: str, tried: Sequence[Line], start: ByPlayer, arithmetic: Arithmetic
) -> TableReading:
    if kind == _NEWEST_FIRST:
        reading, kind, tried = reading._replace(is_newest_first=True), "totals", tried[::-1]
    totals_of = arithmetic.running_totals(tried, start)[0] if kind == "totals" else "scores"
    return reading._replace(figures=kind, totals_of=totals_of)


def _notice(
    reading: TableReading,
    fitting: int,
    tried: Sequence[Line],
    start: ByPlayer,
    arithmetic: Arithmetic,
) -> Notice | None:
    if reading.figures == "points":
        return None if fitting else FiguresDoubted()
    if reading.figures == "scores":
        return FiguresAssumed("scores", fitting, len(tried))
    # A formula may carry the last totals down through unused rows.
    steps = arithmetic.steps(tried, start, reading.totals_of)
    hands = sum(any(step.figures.values()) for step in steps)
    return FiguresAssumed("totals", min(fitting, hands), hands)


def _fit_newest_first(
    tried: Sequence[Line], hands: Hands, draft: Draft, arithmetic: Arithmetic
) -> bool:
    """Whether every row is possible as running totals that are read from the bottom up."""
    if _is_each_written_once(tried, draft) or _ends_on_total(draft, hands, tried) is not None:
        return False
    backwards, start = tried[::-1], start_totals(draft)
    fits = arithmetic.fitting_as_totals(backwards, start) == len(tried)
    return fits and backwards != tried and not _repeats_a_total(backwards, start, arithmetic)


def _repeats_a_total(tried: Sequence[Line], start: ByPlayer, arithmetic: Arithmetic) -> bool:
    """Whether a row leaves some totals blank as unchanged, yet writes others that are unchanged."""
    names = {name for line in tried for name in line.figures}
    steps = (step.figures for step in arithmetic.steps(tried, start, "scores"))
    return any(len(step) < len(names) and not any(step.values()) for step in steps)


def _kinds_that_fit(
    counts: dict[str, int],
    tried: Sequence[Line],
    hands: Hands,
    draft: Draft,
    arithmetic: Arithmetic,
) -> list[str]:
    """The readings that the rules leave open and that give different totals, likeliest first."""
    best = max(counts.values())
    # One slip spoils one row, but two steps between running totals.
    slips = {kind: len(tried) - count for kind, count in counts.items()}
    slips |= {kind: (slips[kind] + 1) // 2 for kind in {"totals"} & counts.keys()}
    slack = best * 2 <= len(tried)  # where most rows fit no reading, one row proves nothing
    most = min(slips[kind] for kind, count in counts.items() if count == best) + slack
    kinds = [k for k, count in counts.items() if count == best or (count > 1 and slips[k] <= most)]
    can_score = all(_could_be_scored(played, arithmetic) for played in hands)
    if "points" in kinds and "scores" in kinds:
        # Two opponents who each score half the pack look like card points, which score otherwise.
        is_tied = counts["points"] == counts["scores"] > 0
        may_differ = is_tied and arithmetic.usual_game.needs_side_points
        if not can_score:
            kinds.remove("points")
        elif counts["points"] >= counts["scores"] and (best or len(tried) == 1) and not may_differ:
            kinds.remove("scores")  # rows that are possible as both score the same either way
    if "totals" in kinds and kinds[1:]:
        # A first row is the same either way, so it alone is no sign of running totals.
        only_first_fits = len(tried) == 2 and best == 1 and "points" in kinds
        never_fall = not best and arithmetic.usual_game.side_scores
        # Running totals can all be back at 0, so then a row of zeros is not a hand thrown in.
        every_line = lines(hands)
        zeros_fit = arithmetic.fitting_as_totals(every_line, start_totals(draft)) == len(every_line)
        is_same = _is_each_written_once(every_line if zeros_fit else tried, draft)
        repeats_a_total = _repeats_a_total(tried, start_totals(draft), arithmetic)
        if only_first_fits or is_same or repeats_a_total or (never_fall and _falls(tried)):
            kinds.remove("totals")
        elif (ends_on_total := _ends_on_total(draft, hands, tried)) is not None:
            kinds = [kind for kind in kinds if (kind == "totals") == ends_on_total]
    return sorted(kinds, key=lambda kind: -counts[kind])


def _starts_from_nowhere(tried: Sequence[Line], draft: Draft, arithmetic: Arithmetic) -> bool:
    """Whether the first row is impossible as running totals, and not just because of a slip.

    The later rows prove little, as any rows that add up alike are possible as running totals.
    """
    start = start_totals(draft)
    kind, _ = arithmetic.running_totals(tried, start)
    if arithmetic.fitting_as_totals(tried[:1], start) or kind == "points":
        return False
    second_fits = arithmetic.fitting_as_totals(tried[1:2], tried[0].figures)
    later_fit = arithmetic.fitting_as_totals(tried[2:], tried[1].figures) if tried[1:] else 0
    return bool(second_fits) or later_fit < 2


def _is_each_written_once(tried: Sequence[Line], draft: Draft) -> bool:
    """If so, and nothing was brought forward, the figures give the same totals either way."""
    names = [name for line in tried for name in line.figures]
    return len(names) == len(set(names)) and not start_totals(draft)


def _falls(tried: Sequence[Line]) -> bool:
    """Whether anyone's figure goes back to 0, as a running total of bids won can't."""
    scored: set[str] = set()
    for line in tried:
        if any(figure == 0 and name in scored for name, figure in line.figures.items()):
            return True
        scored |= {name for name, figure in line.figures.items() if figure}
    return False


def _ends_on_total(draft: Draft, hands: Hands, tried: Sequence[Line]) -> bool | None:
    """True if the written totals repeat the last row, False if they add up the rows, else None."""
    claimed = draft.data.get("claimed") or hands[-1].hand.get("subtotal") or {}
    latest: dict[str, int] = {}
    sums = Counter(start_totals(draft))
    for line in tried:
        latest |= line.figures
        sums.update(line.figures)
    for played in hands:
        for entry in played.hand.get("adjustments", ()):
            sums.update(numbers({entry["player"]: entry["points"]}))
    is_the_last, is_the_sum = is_a_sum(claimed, latest), is_a_sum(claimed, sums)
    return None if is_the_last == is_the_sum else is_the_last


def _could_be_scored(played: PlayedHand, arithmetic: Arithmetic) -> bool:
    """Whether the hand could be scored with its figures as card points.

    A game with an auction needs a contract for that. If the row also states the result, the figures
    must add up to the pack.
    """
    hand = played.hand
    if "bidder" not in arithmetic.rules.fields or "misdeal" in hand:
        return True
    has_contract = "bids" in hand or {"bidder", "bid"} <= hand.keys()
    if not has_contract or len(played.playing) not in arithmetic.seat_counts:
        return has_contract
    game = arithmetic.game(len(played.playing))
    counted = sum(numbers(hand.get("points", {})).values())
    if hand.keys() & {"made", "side_points"} or "partners" not in hand:
        return game.cards_known and game.adds_up([counted])
    return game.cards_known or counted <= game.pack_worth


def choices(kinds: Sequence[str]) -> list[Choice]:
    labels = {"points": "card_points", "scores": "hand_scores", "totals": "running_totals"}
    return [Choice(kind, labels.get(kind, kind)) for kind in kinds]
