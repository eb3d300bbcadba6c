"""Join the drafts of the pages of one match."""

from collections.abc import Mapping

from notation.sheets.applying.hands import numbers
from notation.statements.draft import Draft
from referee.record import Path


def bring_forward(draft: Draft, totals: Mapping[str, int]) -> None:
    """Start a page from the totals so far, unless it states its own."""
    if "totals" not in draft.data.get("start", {}):
        for name, total in totals.items():
            draft.put(("start", "totals", name), str(total))


def append(match: Draft, page: Draft, brought_forward: Mapping[str, int]) -> None:
    """Add a page's hands to the match. Totals at the end of a page are checked as subtotals."""
    count, start = len(match.data["hands"]), page.data.get("start", {}).get("totals", {})
    if "claimed" in match.data:
        _make_subtotal(match, match, ("claimed",), match.data["claimed"])
    # A subtotal may count from the previous subtotal, so the page's own totals need one here.
    needs_one = "claimed" in page.data and "subtotal" not in match.data["hands"][-1]
    if needs_one or numbers(start) != numbers(brought_forward):
        _make_subtotal(match, page, ("start", "totals"), start)
    match.data.pop("claimed", None)
    match.data["hands"] += page.data["hands"]
    match.places |= {
        ("hands", int(path[1]) + count, *path[2:]): place
        for path, place in page.places.items()
        if path[:1] == ("hands",) and path[1:]
    }
    match.has_running_totals |= page.has_running_totals
    match.faults += page.faults
    facts = [notice.fact for notice in match.notices if notice.hand is None]
    match.notices += [
        notice if notice.hand is None else notice._replace(hand=notice.hand + count)
        for notice in page.notices
        if notice.fact not in facts
    ]
    if "claimed" in page.data:
        _make_subtotal(match, page, ("claimed",), page.data["claimed"])


def _make_subtotal(match: Draft, source: Draft, path: Path, figures: Mapping[str, str]) -> None:
    index = len(match.data["hands"]) - 1
    match.data["hands"][index]["subtotal"] = dict(figures)
    for step in [(), *((name,) for name in figures)]:
        match.places["hands", index, "subtotal", *step] = source.places[*path, *step]
