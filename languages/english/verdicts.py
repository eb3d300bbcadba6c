"""Messages for a verdict's ruling, its score breakdown and its replay steps."""

from languages.wording import By, Plural, When, Wording, by_word, plural_unless_zero
from referee import ruling, unchecked
from referee.facts import scores, steps

WORDING = Wording(
    options={
        "hands": "The length of the match. With no length or target, it has as many hands as "
        "are played.",
        "hands_each": "How many hands each player plays, in place of the match's length. At a "
        "larger table the dealer sits out, and the match is longer.",
        "target": "The total that ends the match.",
        "card_values": "Cards that have another value, each followed by its points, as in QS -30 "
        "or AH 10 AD 10.",
        "revoke_penalty": "The points taken from a player for each revoke. A revoke that is in "
        "doubt, or is withdrawn, costs nothing.",
    },
    labels={
        "hands": "Hands",
        "hands_each": "Hands for each player",
        "target": "Target",
        "card_values": "Card values",
        "revoke_penalty": "Revoke penalty",
    },
    facts={
        ruling.Question: (
            When("hand", "Hand {hand}: {asked:sentences}", "{asked:sentences}"),
            plural_unless_zero(
                "others",
                "There is {others} more question for the table.",
                "There are {others} more questions for the table.",
            ),
        ),
        ruling.AskFirst: Plural(
            "count",
            "Ask the table one question first.",
            "Ask the table {count} questions first.",
        ),
        ruling.ResultsAddUp: "The results add up.",
        ruling.NoIllegalPlay: When(
            "partial", "The recorded cards prove no illegal play.", "No illegal play was found."
        ),
        ruling.Unplaced: When(
            "revoke",
            Plural(
                "hands",
                "Someone revoked in hand {hands}, but the unknown cards hide who.",
                "Someone revoked in hands {hands}, but the unknown cards hide who.",
            ),
            Plural(
                "hands",
                "Someone played illegally in hand {hands}, but the unknown cards hide who.",
                "Someone played illegally in hands {hands}, but the unknown cards hide who.",
            ),
        ),
        ruling.Limits: "{unchecked:sentences}",
        unchecked.Unchecked: (
            When("scope", "{scope}"),
            by_word(
                "code",
                cards="The cards played weren't recorded, so the play couldn't be checked.",
                contradiction="The record contradicts itself, so the play couldn't be checked.",
                stock="Without the order of the stock, most revokes can't be seen.",
                unfinished="Without the deal, a revoke can't be seen until a later card proves it.",
                unknown_cards="An unknown card could hide an illegal play.",
                auction="The auction wasn't recorded, so only the winning bid could be checked.",
                hands="Only the totals were recorded, so the hands couldn't be checked.",
                totals="The written totals can't be checked until every hand has a score.",
            ),
        ),
        unchecked.HandsAffected: When(
            "hands", Plural("hands", "Hand {hands}:", "Hands {hands}:"), "In {count} of the hands:"
        ),
        ruling.Faults: When(
            "in_doubt", "As it is written, the record has {counts}.", "Found {counts}."
        ),
        ruling.Count: by_word(
            "kind",
            illegal=Plural("count", "{count} illegal play", "{count} illegal plays"),
            doubtful=Plural("count", "{count} play in doubt", "{count} plays in doubt"),
            doubtful_deal=Plural("count", "{count} deal in doubt", "{count} deals in doubt"),
            unknown=Plural(
                "count", "{count} hand with unknown cards", "{count} hands with unknown cards"
            ),
            breach=Plural("count", "{count} broken rule", "{count} broken rules"),
            contradiction=Plural("count", "{count} contradiction", "{count} contradictions"),
            mismatch=Plural("count", "{count} wrong score", "{count} wrong scores"),
        ),
        ruling.CouldClear: (
            "One slip would make every play of hand {hand} legal, so ask first.",
            When("slip", "{slip}"),
        ),
        ruling.Unlisted: "Only the first {listed:thousands} findings are listed.",
        ruling.Withdrawn: Plural(
            "count",
            "That leaves out {count} finding that the director withdrew.",
            "That leaves out {count} findings that the director withdrew.",
        ),
        ruling.Pairs: "The pairs are {pairs:commas}.",
        ruling.Pair: "{first} & {second}",
        ruling.Won: Plural(
            "winners", "{winners} wins with {total}.", "{winners} win with {total}."
        ),
        ruling.Unscored: When(
            "hands",
            Plural(
                "hands",
                "Hand {hands} can't be scored, so there is no winner yet.",
                "Hands {hands} can't be scored, so there is no winner yet.",
            ),
            "{count} hands can't be scored, so there is no winner yet.",
        ),
        ruling.Undecided: When(
            "in_progress",
            When(
                "leaders",
                Plural(
                    "leaders",
                    "Hand {in_progress} is still being played, and {leaders} leads with {total}.",
                    "Hand {in_progress} is still being played, and {leaders} lead with {total}.",
                ),
                "Hand {in_progress} is still being played.",
            ),
            When(
                "leaders",
                Plural(
                    "leaders",
                    "The match isn't over, and {leaders} leads with {total}.",
                    "The match isn't over, and {leaders} lead with {total}.",
                ),
                "The match isn't over.",
            ),
        ),
        ruling.NotBegun: "No hand is recorded, so the match hasn't begun.",
        scores.Priced: "{card} ({value})",
        scores.CardsCaptured: When(
            "cards", "{player} captured {cards:commas}.", "{player} captured nothing that scores."
        ),
        scores.RevokePenaltyReason: When(
            "is_waived",
            "The revoke in trick {trick} is withdrawn, so its penalty is given back.",
            "Revoke in trick {trick}.",
        ),
        scores.PointsCounted: "{player} counted {points}.",
        scores.Awarded: "{player} is awarded {points} by decision.",
        scores.ScoreWritten: "The table wrote {points} for {player}.",
        steps.Leads: By(
            "declared",
            {
                "trump": "{player} leads {card} as a trump.",
                "spade": "{player} leads {card} as a spade.",
            },
            "{player} leads {card}.",
        ),
        steps.Plays: "{player} plays {card}.",
        steps.WinsTrick: "{player} wins the trick.",
        steps.GetsBack: "{sent_by} sends {card} back to {player}.",
        steps.Draws: When("card", "{player} draws {card}.", "{player} draws a card."),
        steps.TakesLayout: "{player} takes {cards}, the dealer's share.",
        steps.TurnsUp: "{player} turns {card} from the stock.",
        steps.Captures: "{player}'s {card} takes {takes}.",
    },
)
