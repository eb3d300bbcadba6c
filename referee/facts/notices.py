"""Notices of what the referee assumed or ignored, and findings of wrongly written scores."""

from collections.abc import Mapping
from typing import Literal

from referee.facts import Face, Mismatch, Notice
from referee.record import People, Person


class ScoreMismatch(Mismatch):
    code = "score_mismatch"

    player: Person
    claimed: int
    computed: int
    before_adjustments: bool = False
    subtotal: bool = False


class ScoreImpossible(Mismatch):
    """The rules could not have given a hand's scores. A subclass gives the `cause`."""

    code = "score_impossible"


class ScoresDoNotAddUp(ScoreImpossible):
    sum: int
    total: int
    at_most: bool  # True if the sum may also be less than `total`
    cause: Literal["sum"] = "sum"


class ScoreOutOfReach(ScoreImpossible):
    owner: Person
    score: int
    cause: Literal["range"] = "range"


class NoDivision(ScoreImpossible):
    """Each figure is possible alone, but the pack can't give them all at once."""

    figures: tuple[int, ...]  # by seat
    cause: Literal["division"] = "division"


class TotalsDoNotAddUp(Mismatch):
    """A match that is recorded by its totals alone has totals that its hands can't have given."""

    code = "totals_impossible"

    sum: int
    per_hand: int  # what each hand adds to the sum
    hands: int | None
    total: int | None  # what the sum should be, if that is known
    cause: Literal["sum"] = "sum"


class TotalsOutOfReach(Mismatch):
    code = "totals_impossible"

    target: int
    cause: Literal["target"] = "target"


class PartnersDiffer(Mismatch):
    code = "totals_impossible"

    pair: People
    cause: Literal["partners"] = "partners"


class CountImpossible(Mismatch):
    code = "count_impossible"

    owner: Person
    count: int
    for_side: bool = False


class HouseRuleLikely(Notice):
    code = "house_rule_likely"

    options: Mapping[str, object]
    wrong: int  # how many written scores are wrong under the record's options
    cleared: int  # how many of those scores would be right with `options`
    alternative: Mapping[str, object] | None = None  # another rule that would clear as many


class PenaltyWritten(Notice):
    code = "penalty_written"

    owner: Person
    points: int


class PenaltyMaybeTwice(Notice):
    code = "penalty_maybe_twice"

    owner: Person
    points: int
    is_waived: bool  # whether the revoke was waived, so that only the adjustment counts


class SubstituteListed(Notice):
    code = "substitute_listed"

    substitute: Person


class VoidHandScored(Notice):
    code = "void_hand_scored"


class DealerAssumed(Notice):
    code = "dealer_assumed"

    dealers: People
    decides: Literal["names", "tricks", "bids", "who_sat_out"]  # what the assumption decides
    first: Person | None = None  # who was assumed to play first


class LeaderAssumed(Notice):
    code = "leader_assumed"

    leader: Person
    may_lead: People


class ClaimUnchecked(Notice):
    code = "claim_unchecked"


class AwardEmpty(Notice):
    code = "award_empty"


class AdjustmentDoubled(Notice):
    code = "adjustment_doubled"

    partners: People
    points: int


class AdjustmentRepeated(Notice):
    code = "adjustment_repeated"

    owner: Person
    points: int


class StockCardReassigned(Notice):
    code = "stock_card_reassigned"

    card: Face
    written: Person  # the player whom the record names for the card
    counts_for: Person  # the player whose turn it was
