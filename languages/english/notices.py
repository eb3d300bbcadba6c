"""Messages for what the referee assumes or ignores, and for scores that were added up wrongly."""

from languages.wording import Several, When, Wording, by_word
from referee.facts import notices

AS_WRITTEN = "The scores count as written, so check them."
_FIRST_ASSUMED = (
    "The record names no dealer, so {dealers} is taken to have dealt and {first} to play first."
)

WORDING = Wording(
    meanings={
        "score_mismatch": "A score that the table wrote down differs from ours.",
        "score_impossible": "The rules could not have given the scores that the table wrote down.",
        "house_rule_likely": "One house rule would clear most of the wrong scores.",
        "substitute_listed": "A substitute is among the first players, and could have been "
        "playing.",
        "void_hand_scored": "A void hand has a result or scores, which don't count.",
        "dealer_assumed": "The record shows no dealer, and the one assumed decides who played.",
        "leader_assumed": "Several may lead first, and the record doesn't show who did.",
        "claim_unchecked": "Scores are claimed, but can't be checked while a hand is in progress.",
        "count_impossible": "The points add up, but no pile is worth what one player counted.",
        "award_empty": "An award names nobody, so a hand that was played out scores 0 for all.",
        "adjustment_doubled": "Both partners have the same adjustment, so it counts twice.",
        "adjustment_repeated": "A hand has the same adjustment twice, and both count.",
        "stock_card_reassigned": "A stock card names someone other than who just played.",
    },
    facts={
        notices.ScoreMismatch: When(
            "subtotal",
            "The subtotal after this hand has {claimed} for {player}, but it comes to {computed}.",
            When(
                "before_adjustments",
                "The table wrote {claimed} for {player}, but it comes to {computed} before "
                "adjustments.",
                "The table wrote {claimed} for {player}, but it comes to {computed}.",
            ),
        ),
        notices.ScoresDoNotAddUp: (
            When(
                "at_most",
                "The scores add up to {sum}, but they should come to {total} at most.",
                "The scores add up to {sum}, but they should come to {total}.",
            ),
            AS_WRITTEN,
        ),
        notices.ScoreOutOfReach: ("No cards could have scored {score} for {owner}.", AS_WRITTEN),
        notices.HouseRuleLikely: (
            Several(
                "wrong",
                "The house rule {options:options} would clear the wrong score.",
                "The house rule {options:options} would clear {cleared} of the {wrong} wrong "
                "scores.",
            ),
            "If the table plays it, put it in the options.",
        ),
        notices.SubstituteListed: "{substitute} first appears here, as a substitute, and so is "
        "taken not to have been at the table before. If they were, list everyone as Players "
        "under the first hand.",
        notices.VoidHandScored: "The hand is void, so the figures written for it don't count. A "
        "penalty for the misdeal is an adjustment.",
        notices.DealerAssumed: by_word(
            "decides",
            names=(_FIRST_ASSUMED, "If someone else dealt, the names here are wrong."),
            tricks=(
                _FIRST_ASSUMED,
                "If someone else dealt, the tricks, findings and scores may be wrong.",
            ),
            bids="The record names no dealer, so the bids start after {dealers}.",
            who_sat_out="The record names no dealer, so {dealers} are taken to have dealt "
            "and sat out. If they played, the wrong pair pays.",
        ),
        notices.LeaderAssumed: "{may_lead:or} may lead, and the record doesn't say who did, so it "
        "is taken to be {leader}. If it wasn't, the names here are wrong.",
        notices.ClaimUnchecked: "The hand stops before its end, so the scores written down can't "
        "be checked yet.",
        notices.CountImpossible: (
            When(
                "for_side",
                "{owner}'s side counts {count}, but no pile of this pack is worth that.",
                "{owner} counts {count}, but no pile of this pack is worth that.",
            ),
            "The hand is scored as written, so check the count.",
        ),
        notices.AwardEmpty: "The award names nobody, so everyone scores 0 in place of the hand's "
        "own result.",
        notices.AdjustmentDoubled: "An adjustment of {points} stands under both {partners}. Each "
        "applies to the pair, so it counts twice. If it is meant once, write it under one of them.",
        notices.AdjustmentRepeated: "The adjustment of {points} for {owner} is written twice, and "
        "counts twice. If it is meant once, take one out.",
        notices.StockCardReassigned: "The record gives the stock card {card} to {written}, but it "
        "counts for {counts_for}, who had just played.",
    },
)
