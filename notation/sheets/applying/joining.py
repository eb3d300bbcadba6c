"""Join the drafts of the pages of one match."""

from collections.abc import Mapping

from notation.sheets.applying.hands import numbers, without
from notation.statements.draft import Draft
from notation.statements.phrases import PlayerNames
from referee.record import Path


def bring_forward(draft: Draft, totals: Mapping[str, int]) -> None:
    """Start a page from the totals so far, unless it states its own."""
    if "totals" not in draft.data.get("start", {}):
        for name in filter(draft.names.has, totals):
            draft.put(("start", "totals", name), str(totals[name]))


def append(match: Draft, page: Draft, brought_forward: Mapping[str, int]) -> None:
    """Add a page's hands to the match. Totals at the end of a page are checked as subtotals."""
    count, start = len(match.data["hands"]), page.data.get("start", {}).get("totals", {})
    if "claimed" in match.data:
        _make_subtotal(match, match, ("claimed",), match.data["claimed"])
    # A subtotal may count from the previous subtotal, so the page's own totals need one here.
    needs_one = "claimed" in page.data and "subtotal" not in match.data["hands"][-1]
    so_far = numbers(brought_forward)
    is_miscopied = any(total != so_far.get(key, 0) for key, total in numbers(start).items())
    if start and (needs_one or is_miscopied):
        _make_subtotal(match, page, ("start", "totals"), start)
    match.data.pop("claimed", None)
    _seat_players(match, page)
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


def _seat_players(match: Draft, page: Draft) -> None:
    """Add the page's guests to the match, and say who is at the table from its first hand on."""
    people, hands = match.data["players"], match.data["hands"]
    at_table = next((hand["players"] for hand in reversed(hands) if "players" in hand), people)
    if page.data["players"] != at_table:
        hands[0].setdefault("players", list(people))
        page.data["hands"][0].setdefault("players", page.data["players"])
        match.data["players"] = [*people, *without(page.data["players"], people)]


def _make_subtotal(match: Draft, source: Draft, path: Path, figures: Mapping[str, str]) -> None:
    index, names = len(match.data["hands"]) - 1, PlayerNames(match.data["players"])
    subtotal = {name: figure for name, figure in figures.items() if names.has(name)}
    match.data["hands"][index]["subtotal"] = subtotal
    for step in [(), *((name,) for name in subtotal)]:
        match.places["hands", index, "subtotal", *step] = source.places[*path, *step]
