"""Kaali Teeri's options, and the defaults that depend on other options."""

from collections.abc import Mapping
from typing import Any

from referee.cards import card
from referee.games.kaali_teeri.pack import total_points
from referee.play.auction import Auction
from referee.rules import options
from referee.rules.card_values import USUAL_VALUES
from referee.rules.options import Option, bonus, multiple

OPTIONS = (
    Option("three_of_spades", "choice", "top_trump", ("top_trump", "top_spade", "plain")),
    Option("no_trumps", "flag", False),
    Option("share_per_call", "flag", False),
    Option("scoring", "choice", "standard", ("standard", "double_bidder")),
    Option("min_bid", "number", 150, least=0),
    Option("max_bid", "number", 250),
    Option("bid_step", "number", 1),
    Option("pass_is_final", "flag", False),
    Option("all_pass", "choice", "no_score", ("no_score", "redeal", "first_bids", "last_bids")),
    Option("packs", "number", 1, most=2, common=True),
    Option("cards_each", "number", None),
    Option("removed", "cards", (card("2C"), card("2D"))),
    Option("equal_cards", "choice", "last", ("last", "first")),
    options.other_card_values("3S"),
    bonus("bidder_bonus"),
    multiple("bidder_wins", 1),
    multiple("bidder_loses", 0),
    multiple("partners_lose", 0),
    multiple("opponents_win", 1),
    Option("opponents_score", "choice", "bid", ("bid", "points")),
    Option("sweep", "number", 0, least=0, scores_as="prize"),
    options.REVOKE_PENALTY,
    options.HANDS,
    options.HANDS_EACH,
    options.target(),
)


def dependent_defaults(stated: Mapping[str, Any]) -> dict[str, Any]:
    packs, revalued = stated.get("packs", 1), stated.get("card_values", USUAL_VALUES)
    defaults: dict[str, Any] = {"max_bid": total_points(packs, revalued)}
    if packs == 2:
        defaults["min_bid"] = 250
    if packs == 2 or "cards_each" in stated or revalued.get("2C") or revalued.get("2D"):
        defaults["removed"] = None  # the lowest worthless cards go
    if stated.get("scoring") == "double_bidder":
        defaults |= {"bidder_wins": 2, "bidder_loses": 1}
    return defaults


def auction(seats: int, settings: Mapping[str, Any]) -> Auction:
    forced_bidder = {"first_bids": 0, "last_bids": seats - 1}.get(settings["all_pass"])
    limits = settings["min_bid"], settings["max_bid"], settings["bid_step"]
    return Auction(*limits, settings["pass_is_final"], forced_bidder)
