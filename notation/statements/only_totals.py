"""Recognise a log or a sheet that has each player's total and no hands."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from notation.statements import partners
from notation.statements.draft import Draft
from referee.games import set_up
from referee.rules.game import Game
from schemas import spelling
from schemas.problems import Unreadable


def settle(draft: Draft, game: type[Game] | None, options: Mapping[str, Any]) -> None:
    """With no hands, the totals are the result and not a claim, unless nobody has scored yet."""
    hands = draft.data["hands"]
    if "claimed" not in draft.data or hands[1:] or draft.last_hand.keys() - {"adjustments"}:
        return
    if hands and "adjustments" not in hands[0]:
        return  # a hand has begun
    with suppress(Unreadable):  # validation reports a figure or a name that can't be read
        totals = {name: spelling.number(text) for name, text in draft.data["claimed"].items()}
        adjusted, later = _adjustments(draft, game)
        start = draft.data.get("start", {}).get("totals", {})
        unscored = Counter({spelling.name_key(n): spelling.number(t) for n, t in start.items()})
        unscored.update({spelling.name_key(name): points for name, points in adjusted.items()})
        if all(total in (0, unscored[spelling.name_key(name)]) for name, total in totals.items()):
            return
        gained = sum(totals.values()) - sum(map(spelling.number, start.values()))
        per_hand = _sum_of_scores(game, len(totals), options)
        if (are_included := _are_included(per_hand, gained, adjusted.total())) is not None:
            later = Counter(
                {spelling.name_key(n): p for n, p in adjusted.items() if not are_included}
            )
        del draft.data["claimed"]
        moved = {path: place for path, place in draft.places.items() if path[:1] == ("claimed",)}
        draft.places |= {("totals", *path[1:]): place for path, place in moved.items()}
        draft.data["totals"] = {n: str(t + later[spelling.name_key(n)]) for n, t in totals.items()}
        if adjusted:
            draft.data["adjusted"] = {name: str(points) for name, points in adjusted.items()}
            draft.places["adjusted",] = draft.places["hands", 0, "adjustments"]
            draft.drop_last()


def _sum_of_scores(game: type[Game] | None, seats: int, options: Mapping[str, Any]) -> int | None:
    if game is None or game.paired or seats not in game.allowed_player_counts(options):
        return None
    return set_up(game, seats, options).sum_of_scores()


def _are_included(per_hand: int | None, gained: int, adjusted: int) -> bool | None:
    """Whether the totals include the adjustments, if their sum shows it."""
    if per_hand is None:
        return None
    sums = gained, gained - adjusted
    fits_without, fits_with = (not (total % per_hand if per_hand else total) for total in sums)
    return None if fits_without == fits_with else fits_with


def _adjustments(draft: Draft, game: type[Game] | None) -> tuple[Counter[str], Counter[str]]:
    """Each player's adjustments, and by name key those that are written after the totals."""
    adjusted, later = Counter[str](), Counter[str]()
    players = [*map(spelling.name_key, draft.data.get("players", ()))]
    pairs = partners.pairs(players) if game and game.paired else []
    for index, entry in enumerate(draft.last_hand.get("adjustments", ())):
        points, key = spelling.number(entry["points"]), spelling.name_key(entry["player"])
        adjusted[entry["player"]] += points
        total = draft.places.get(("claimed", entry["player"])) or draft.places["claimed",]
        if draft.places["hands", 0, "adjustments", index].is_after(total):
            side = next((pair for pair in pairs if key in pair), (key,))
            later.update(dict.fromkeys(side, points))
    return adjusted, later
