"""Reduce what a row says about its contract to one result, since a record's hand has only one."""

from collections.abc import Mapping, Sequence

from notation.sheets import cells, roles
from notation.sheets.applying.hands import PlayedHand, numbers
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.tables import Table
from notation.statements.draft import Draft
from referee.facts.readings import ResultMissing
from referee.rules.game import Game
from schemas.problems import Unreadable, fault, shorten
from schemas.record.schema import FORMS
from schemas.spelling import NO, YES, name_key


def record(draft: Draft, hands: Sequence[PlayedHand], table: Table, arithmetic: Arithmetic) -> None:
    if "bidder" not in arithmetic.rules.fields:
        return
    for hand in draft.data["hands"] if table.with_role("partners") else ():
        if hand.keys() & {"made", "points", "side_points", "captured"} and "scores" not in hand:
            hand.setdefault("partners", [])  # an empty cell means that the bidder played alone
    result_columns = [*table.with_role("made", "side_points"), *table.names()]
    needs_result = result_columns and not table.with_role(roles.TRICK)
    for played in (played for played in hands if "misdeal" not in played.hand):
        if played.hand.keys() & {*FORMS, "awarded"}:
            _reconcile(draft, played, arithmetic)
        elif needs_result and played.hand.keys() & {"bidder", "bid"}:
            column = result_columns[0]
            missing = ResultMissing(shorten(table.header.cell(column)))
            draft.add_notice(missing, played.hand_row.row.place(column), played.hand_index)


def _reconcile(draft: Draft, played: PlayedHand, arithmetic: Arithmetic) -> None:
    """Check a row's points, side points and Made against each other, and drop the repeats."""
    hand, path, seats = played.hand, ("hands", played.hand_index), len(played.playing)
    counted, for_side = _side_points(played), cells.figure(hand.get("side_points", ""))
    if counted is not None and for_side in (None, counted):
        hand.pop("side_points", None)
        if seats in arithmetic.seat_counts and not arithmetic.game(seats).cards_known:
            # With an unknown pack the points can't be checked, so only the side's sum matters.
            draft.place = draft.places[*path, "points"]
            _check_all_counted(hand.pop("points"), draft, arithmetic.game(seats))
            draft.put((*path, "side_points"), str(counted))
        for_side = counted
    if "scores" in hand:
        # Beside scores, these points only show whether the bid was made.
        hand.pop("side_points", None)
    if for_side is None or (bid := cells.figure(hand.get("bid", ""))) is None:
        return
    made = cells.heading(hand.get("made", ""))
    if made in YES | NO:
        del hand["made"]
        if (made in YES) != (for_side >= bid):
            with draft.at(draft.places[*path, "made"]):
                raise Unreadable(fault("made_disagrees", captured=for_side, bid=bid))
    if "scores" in hand:
        hand.setdefault("made", "yes" if for_side >= bid else "no")


def _check_all_counted(points: Mapping[str, str], draft: Draft, game: Game) -> None:
    """If a score depends on the opponents' points, they are taken to be the rest of the pack."""
    counted = sum(numbers(points).values())
    if game.needs_side_points and counted != game.pack_worth:
        with draft.at(draft.place):
            raise Unreadable(fault("points_left_out", sum=counted, total=game.pack_worth))


def _side_points(played: PlayedHand) -> int | None:
    """What the bidder and the partners captured, if the row has everyone's card points."""
    hand = played.hand
    if not played.hand_row.has_figures or not {"points", "bidder", "partners"} <= hand.keys():
        return None
    figures = {name_key(name): cells.figure(text) for name, text in hand["points"].items()}
    side = {*map(name_key, [hand["bidder"], *hand["partners"]])}
    return None if None in figures.values() else sum(figures.get(key) or 0 for key in side)
