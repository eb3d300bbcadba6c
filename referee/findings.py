"""What the referee can find, and the codes that name it."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.cards import Card, Cards
from referee.record import Hand, Path, Seat

ILLEGAL, CONTRADICTION, MISMATCH, NOTICE = "illegal", "contradiction", "mismatch", "notice"

_BY_KIND = {
    ILLEGAL: {
        "must_follow_suit": "A player who could follow suit didn't.",
        "must_trump": "A player who couldn't follow suit, and could trump, didn't.",
        "revoke_implied": "No order of drawing from the stock makes a player's plays legal.",
        "out_of_turn": "A card was played by someone other than the player due.",
        "missed_capture": "A card that could capture was left on the table.",
        "invalid_capture": "A capture doesn't match, or takes a wrong number of cards.",
        "must_play_capture": "A player who held a card that could capture played another.",
        "bid_too_low": "A bid is below the lowest allowed, or doesn't beat the last.",
        "bid_too_high": "A bid is above the highest allowed.",
        "bid_off_step": "A bid isn't a multiple of the bid step.",
        "called_own_card": "The bidder called a card from their own hand.",
        "wrong_dealer": "Someone dealt out of turn.",
        "wrong_trump": "The hand was played with trumps other than the rules fix.",
    },
    CONTRADICTION: {
        "bad_deal": "The deal, stock or layout has a wrong count, a repeat or a stray card.",
        "card_not_in_pack": "A card isn't in this game's pack.",
        "card_repeated": "A card appears for the second time.",
        "card_not_held": "A player played a card that they can't have held.",
        "card_not_on_table": "A captured card wasn't on the table.",
        "wrong_stock_card": "A card turned from the stock can't have been its top card.",
        "played_twice": "A player has two cards in one trick or round.",
        "sitting_out": "A player who sits the hand out plays, holds or captures cards.",
        "trick_size": "A trick is too long, has a gap, or is short and isn't the last.",
        "move_after_end": "A card or a bid comes after the play or the auction has ended.",
        "contract_mismatch": "The bidder or the bid disagrees with the auction.",
        "cards_missing": "The piles lack a card that scores.",
        "points_total": "The points counted can't have come from this pack.",
        "aces_needed": "The result can't be scored without knowing who captured each ace.",
        "hand_unfinished": "A hand stops short, and isn't the last.",
        "hand_after_match_end": "A hand is recorded after the match has ended.",
    },
    MISMATCH: {"score_mismatch": "A score that the table wrote down differs from ours."},
    NOTICE: {
        "dealer_assumed": "The record shows no dealer, and the one assumed decides who played.",
        "leader_assumed": "Several may lead first, and the record doesn't show who did.",
        "trump_assumed": "The record picks up a match without saying what trumps were.",
        "speculation_undeclared": "The Speculation was led with no declaration on record.",
        "partners_differ": "The partners written down don't fit the cards called.",
        "claim_unchecked": "Scores are claimed, but can't be checked while a hand is in progress.",
        "count_impossible": "The points add up, but no pile is worth what one player counted.",
        "award_empty": "An award names nobody, so a hand that was played out scores 0 for all.",
        "adjustment_doubled": "Both partners have the same adjustment, so it counts twice.",
        "stock_card_reassigned": "A stock card names someone other than who just played.",
    },
}
KINDS = {code: kind for kind, codes in _BY_KIND.items() for code in codes}
MEANINGS = {code: meaning for codes in _BY_KIND.values() for code, meaning in codes.items()}

# These don't depend on any card, so a mistyped card can't have caused them.
BEFORE_PLAY = {"wrong_dealer", "wrong_trump", "bid_too_low", "bid_too_high", "bid_off_step"}


class Suggestion(NamedTuple):
    move: int
    replace: Card
    by: Card
    where: Path
    mended: Hand


class Finding(NamedTuple):
    code: str
    message: str
    hand: int | None
    where: Path
    trick: int | None = None
    move: int | None = None
    player: Seat | None = None
    card: Card | None = None
    legal: Cards | None = None
    claimed: int | None = None
    computed: int | None = None
    suggestions: tuple[Suggestion, ...] | None = None

    @property
    def kind(self) -> str:
        return KINDS[self.code]


@dataclass(frozen=True, slots=True)
class Objection:
    """Why a game can't take a field as written. No replay is needed to see it."""

    field: str
    message: str
