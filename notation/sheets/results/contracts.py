"""Make one result of what a row says of its contract, as a record's hand has only one."""

from collections.abc import Sequence

from notation.sheets import cells
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.columns.headings import Columns
from notation.sheets.grids import Row, as_written
from notation.sheets.results.absences import Played
from notation.statements.draft import Draft
from referee.facts.readings import ResultMissing
from schemas.problems import Unreadable, brief, fault
from schemas.record.schema import FORMS
from schemas.spelling import NO, YES, name_key


def settle(
    draft: Draft, sheet: Sequence[Played], columns: Columns, header: Row, arithmetic: Arithmetic
) -> None:
    if "bidder" not in arithmetic.rules.fields:
        return
    for hand in draft.data["hands"] if columns.saying("partners") else ():
        if hand.keys() & {"made", "points", "side_points", "captured"} and "scores" not in hand:
            hand.setdefault("partners", [])  # an empty cell: the bidder played alone
    result_columns = [*columns.saying("made", "side_points"), *columns.players]
    for one in (one for one in sheet if "misdeal" not in one.hand):
        if one.hand.keys() & {*FORMS, "awarded"}:
            _reconcile(draft, one, arithmetic)
        elif (
            one.hand.keys() & {"bidder", "bid"}
            and result_columns
            and "trick" not in columns.counters
        ):
            column = result_columns[0]
            missing = ResultMissing(brief(as_written(header.cell(column))))
            draft.note(missing, one.written.row.place(column), one.place)


def _reconcile(draft: Draft, one: Played, arithmetic: Arithmetic) -> None:
    hand, at, seats = one.hand, ("hands", one.place), len(one.playing)
    counted, for_side = _of_the_side(one), cells.figure(hand.get("side_points", ""))
    if counted is not None and for_side in (None, counted):
        hand.pop("side_points", None)
        if seats in arithmetic.counts and not arithmetic.game(seats).cards_known:
            # With no pack to hold the count to, the side's sum is all that matters.
            draft.place = draft.places[*at, "points"]
            del hand["points"]
            draft.put((*at, "side_points"), str(counted))
        for_side = counted
    if "scores" in hand:
        hand.pop("side_points", None)  # all that it can add to them is whether the bid was made
    if for_side is None or (bid := cells.figure(hand.get("bid", ""))) is None:
        return
    made = cells.heading(hand.get("made", ""))
    if made in YES | NO:
        del hand["made"]
        if (made in YES) != (for_side >= bid):
            with draft.at(draft.places[*at, "made"]):
                raise Unreadable(fault("made_disagrees", captured=for_side, bid=bid))
    if "scores" in hand:
        hand.setdefault("made", "yes" if for_side >= bid else "no")


def _of_the_side(one: Played) -> int | None:
    """What the bidder and the partners captured, if the row has everyone's card points."""
    hand = one.hand
    if not one.written.has_figures or not {"points", "bidder", "partners"} <= hand.keys():
        return None
    figures = {name_key(name): cells.figure(text) for name, text in hand["points"].items()}
    side = {*map(name_key, [hand["bidder"], *hand["partners"]])}
    return None if None in figures.values() else sum(figures.get(key) or 0 for key in side)
