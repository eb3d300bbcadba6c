"""The ways in which a record of any game can't be true."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from referee.facts import Contradiction, Face, Faces, Fact, Rounds
from referee.record import People, Person

Doing: TypeAlias = Literal[
    "holds", "bids", "partners", "leads", "plays", "captures", "counts", "scores"
]


@dataclass(frozen=True)
class Share(Fact):
    """One player's part of the deal, or the stock, or the layout."""

    field: Literal["deal", "stock", "layout"]
    player: Person | None = None


@dataclass(frozen=True)
class Miscount(Fact):
    share: Share
    has: int
    needs: int


@dataclass(frozen=True)
class Repeat(Fact):
    card: Face
    shares: tuple[Share, ...]


@dataclass(frozen=True)
class BadDeal(Contradiction):
    code = "bad_deal"

    miscounts: tuple[Miscount, ...]
    repeats: tuple[Repeat, ...]
    strays: Faces
    missing: Faces


@dataclass(frozen=True)
class CardNotInPack(Contradiction):
    code = "card_not_in_pack"

    card: Face
    pack_size: int
    called: bool = False
    copies: int = 0  # in the pack, where a later one was called


@dataclass(frozen=True)
class CardRepeated(Contradiction):
    code = "card_repeated"

    card: Face
    copies: int  # in the pack
    rounds: Rounds | None = None  # in the plays
    in_layout: bool = False
    in_one_round: bool = False
    missing: Faces = ()  # from a hand that is otherwise all there
    owners: People = ()  # in a result's piles


@dataclass(frozen=True)
class CardNotHeld(Contradiction):
    code = "card_not_held"

    player: Person
    card: Face
    because: Literal["dealt", "passed", "drawn", "in_stock", "no_draw_left"]
    holders: People = ()


@dataclass(frozen=True)
class CardNotOnTable(Contradiction):
    code = "card_not_on_table"

    card: Face
    played: Face
    face_up: Faces


@dataclass(frozen=True)
class WrongStockCard(Contradiction):
    code = "wrong_stock_card"

    card: Face
    top: Face | None = None  # if the stock is recorded
    holders: People = ()  # or else who was dealt the card


@dataclass(frozen=True)
class PlayedTwice(Contradiction):
    code = "played_twice"

    player: Person
    card: Face
    waiting: People


@dataclass(frozen=True)
class SittingOut(Contradiction):
    code = "sitting_out"

    player: Person
    does: Doing
    dealers: People = ()  # if it is as one of the dealers that the player sits out
    dealer_named: bool = False
    card: Face | None = None
    count: int | None = None


@dataclass(frozen=True)
class TrickSize(Contradiction):
    code = "trick_size"

    has: int
    needs: int
    skipped: People = ()  # in columns: who has no card, though a later player has


@dataclass(frozen=True)
class MoveAfterEnd(Contradiction):
    code = "move_after_end"

    after: Literal["last_card", "auction", "all_passed"]
    card: Face | None = None
    bid: int | None = None


@dataclass(frozen=True)
class ContractMismatch(Contradiction):
    code = "contract_mismatch"

    field: Literal["bidder", "bid"]
    written: Person | int
    bidder: Person | None  # by the auction
    bid: int | None


@dataclass(frozen=True)
class CardsMissing(Contradiction):
    code = "cards_missing"

    missing: Faces


@dataclass(frozen=True)
class WrongSum(Contradiction):
    code = "points_total"

    unit: str
    sum: int
    total: int
    cause: Literal["sum"] = "sum"


@dataclass(frozen=True)
class CountOutOfRange(Contradiction):
    code = "points_total"

    owner: Person
    count: int
    least: int
    most: int
    for_side: bool = False
    cause: Literal["range"] = "range"


class HandUnfinished(Contradiction):
    code = "hand_unfinished"


@dataclass(frozen=True)
class HandAfterMatchEnd(Contradiction):
    code = "hand_after_match_end"

    last_hand: int
