"""Messages for what the referee assumes or ignores, and for scores that were added up wrongly."""

from languages.wording import Several, When, Wording, by_word
from referee.facts import notices

AS_WRITTEN = "The scores count as written, so check them."
_FIRST_ASSUMED = (
    "The record names no dealer, so {dealers} is taken to have dealt and {first} to play first."
)

WORDING = Wording(
    meanings={
        "score_mismatch": "A score that the players wrote down differs from Cardref's.",
        "score_impossible": "The scores written down are impossible under the rules.",
        "house_rule_likely": "Most of the wrong scores would be right under one house rule that "
        "the players may have used.",
        "substitute_listed": "A listed player first appears as a substitute, so Cardref assumed "
        "that they didn't play the earlier hands.",
        "void_hand_scored": "A result or scores are written for a void hand, and don't count.",
        "dealer_assumed": "The record doesn't say who dealt, so Cardref assumed a dealer. That "
        "decides who is taken to have played, bid or sat out.",
        "leader_assumed": "More than one player may lead the first trick, and the record doesn't "
        "say who did, so Cardref assumed a leader.",
        "claim_unchecked": "The scores written down can't be checked until the hand is over.",
        "count_impossible": "No set of captured cards is worth the card points written for a "
        "player or a side.",
        "totals_impossible": "A match is recorded by its totals alone, and its hands can't have "
        "given them.",
        "award_empty": "The director's award of scores lists no players, so everyone scores 0 for "
        "a hand that was played to the end.",
        "adjustment_doubled": "Both partners have the same adjustment, so it counts twice.",
        "adjustment_repeated": "A hand has the same adjustment twice, and both count.",
        "penalty_written": "An adjustment equals the house rules' penalty for a player's revoke, "
        "so Cardref assumed that it is that penalty.",
        "penalty_maybe_twice": "An adjustment may repeat the house rules' penalty for a revoke, "
        "and both count.",
        "stock_card_reassigned": "A card turned from the stock is recorded under the wrong name. "
        "It counts for the player whose turn it was.",
    },
    hints={"house_rule_likely": "If the table plays it, put {options:options} in the options."},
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
        notices.NoDivision: (
            "No deal gives {figures}, as the cards can't be divided that way.",
            AS_WRITTEN,
        ),
        notices.HouseRuleLikely: (
            Several(
                "wrong",
                'The house rule "{options:option_labels}" would clear the wrong score.',
                'The house rule "{options:option_labels}" would clear {cleared} of the {wrong} '
                "wrong scores.",
            ),
            When("alternative", 'So would "{alternative:option_labels}".'),
        ),
        notices.PenaltyWritten: "The adjustment of {points} for {owner} is taken to be the penalty "
        "for a revoke, which isn't taken off again. If it is for something else, add another.",
        notices.PenaltyMaybeTwice: When(
            "is_waived",
            "{owner} has an adjustment of {points}, which still counts although a revoke is "
            "withdrawn. If it is for that revoke, remove it.",
            "{owner} has an adjustment of {points}, and the house rules have already taken off the "
            "penalty for a revoke. Both count. If the adjustment is for that revoke, remove it.",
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
        notices.TotalsDoNotAddUp: (
            When(
                "total",
                "The totals add up to {sum}, but they should come to {total}.",
                "The totals add up to {sum}, but each hand is worth {per_hand}, so no number of "
                "hands gives that.",
            ),
            "They count as written, so check them.",
        ),
        notices.PartnersDiffer: "{pair} are partners, but their totals differ. They count as "
        "written, so check them.",
        notices.TotalsOutOfReach: "A match to {target} can't end with these totals. They count as "
        "written, so check them.",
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
