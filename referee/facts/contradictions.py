"""The contradictions that a record of any game can have."""

from typing import Literal, TypeAlias

from referee.facts import Contradiction, Face, Faces, Fact, Rounds
from referee.record import People, Person

Activity: TypeAlias = Literal[
    "holds", "bids", "partners", "leads", "plays", "captures", "counts", "scores"
]


class Share(Fact):
    """One player's part of the deal, or the stock, or the layout."""

    field: Literal["deal", "stock", "layout"]
    player: Person | None = None


class Miscount(Fact):
    share: Share
    has: int
    needs: int


class Repeat(Fact):
    card: Face
    shares: tuple[Share, ...]


class BadDeal(Contradiction):
    code = "bad_deal"

    miscounts: tuple[Miscount, ...]
    repeats: tuple[Repeat, ...]
    strays: Faces  # cards that are not in the pack
    missing: Faces


class CardNotInPack(Contradiction):
    code = "card_not_in_pack"

    card: Face
    pack_size: int
    called: bool = False
    copies: int = 0  # how many the pack has, if a later copy was called


class CardRepeated(Contradiction):
    code = "card_repeated"

    card: Face
    copies: int  # how many the pack has
    rounds: Rounds | None = None  # the tricks or turns in which it was played
    in_layout: bool = False
    in_one_round: bool = False
    missing: Faces = ()  # the cards never played, if the hand has its full number of cards
    owners: People = ()  # whose piles have it, in a hand recorded by its result


class CardNotHeld(Contradiction):
    code = "card_not_held"

    player: Person
    card: Face
    because: Literal["dealt", "passed", "drawn", "in_stock", "no_draw_left"]
    holders: People = ()  # who holds the card instead


class CardNotOnTable(Contradiction):
    code = "card_not_on_table"

    card: Face
    played: Face
    face_up: Faces


class WrongStockCard(Contradiction):
    code = "wrong_stock_card"

    card: Face
    top: Face | None = None  # the real top card, if the stock is recorded
    holders: People = ()  # otherwise, who was dealt the card


class PlayedTwice(Contradiction):
    code = "played_twice"

    player: Person
    card: Face
    waiting: People  # who has yet to play in this round


class SittingOut(Contradiction):
    code = "sitting_out"

    player: Person
    does: Activity
    dealers: People = ()  # the dealers, if the player sits out as one of them
    dealer_named: bool = False
    card: Face | None = None
    count: int | None = None  # the points or score written for the player


class TrickSize(Contradiction):
    code = "trick_size"

    has: int
    needs: int
    skipped: People = ()  # in columns: who has no card, though a later player has


class MoveAfterEnd(Contradiction):
    code = "move_after_end"

    after: Literal["last_card", "auction", "all_passed"]
    card: Face | None = None
    bid: int | None = None


class ContractMismatch(Contradiction):
    code = "contract_mismatch"

    field: Literal["bidder", "bid"]
    written: Person | int
    bidder: Person | None  # the bidder according to the auction
    bid: int | None


class CardsMissing(Contradiction):
    code = "cards_missing"

    missing: Faces


class WrongSum(Contradiction):
    code = "points_total"

    unit: str
    sum: int
    total: int
    cause: Literal["sum"] = "sum"


class CountOutOfRange(Contradiction):
    code = "points_total"

    owner: Person
    count: int
    least: int
    most: int
    for_side: bool = False  # True if the count is for the bidder's whole side
    cause: Literal["range"] = "range"


class HandUnfinished(Contradiction):
    code = "hand_unfinished"


class HandAfterMatchEnd(Contradiction):
    code = "hand_after_match_end"

    last_hand: int


ABOUT_ONE_CARD = (CardNotInPack, CardRepeated, CardNotHeld, CardNotOnTable, WrongStockCard)
