"""Messages for illegal plays, and the rules that they break."""

from languages.wording import By, Plural, Several, When, Wording, by_word
from referee.facts import illegal

_TOO_FEW_DRAWS = By(
    "draws",
    {0: "{player} later plays {later:cards}, but the stock was already empty."},
    Plural(
        "draws",
        "{player} later plays {later:cards}, but had only {draws} draw left.",
        "{player} later plays {later:cards}, but had only {draws} draws left.",
    ),
)

WORDING = Wording(
    meanings={
        "must_follow_suit": "A player who could follow suit didn't.",
        "revoke_implied": "A player must have failed to follow suit or to trump, whichever cards "
        "they drew from the stock.",
        "out_of_turn": "A player played a card when it was another player's turn.",
        "missed_capture": "A player left a card on the table when it could have captured.",
        "invalid_capture": "A player captured the wrong card, or the wrong number of cards.",
        "must_play_capture": "A player could have captured, but played a card that couldn't.",
        "bid_too_low": "A bid is below the minimum, or doesn't beat the previous bid.",
        "bid_too_high": "A bid is above the highest allowed.",
        "bid_after_pass": "A player bid after a pass that was final.",
        "bid_off_step": "A bid isn't a multiple of the bid step.",
        "wrong_dealer": "Someone dealt out of turn.",
    },
    rules={
        "follow_suit": "A player must follow suit if they can.",
        "missed_capture": "A card must capture if it can.",
        "must_play_capture": "At this table, a player must play a card that captures if they can.",
    },
    proofs={
        illegal.BrokenDuty: "{player} played {card}, and still held {held}.",
        illegal.RevokeImplied: When(
            "dealt",
            "{player} played {played}, and still held {dealt} from the deal.",
            (
                When(
                    "earlier",
                    Plural(
                        "earlier",
                        "{player} didn't follow suit in trick {earlier} either.",
                        "{player} didn't follow suit in tricks {earlier} either.",
                    ),
                ),
                _TOO_FEW_DRAWS,
            ),
        ),
    },
    hints={
        "bid_too_high": By("highest", {250: "In a file, two packs are the option packs 2."}, ""),
    },
    facts={
        illegal.RevokeCost: "The penalty is {points}.",
        illegal.Caveat: by_word(
            "assumes",
            order="The cards are taken to be written in the order of play.",
            leader="This holds only if {leaders} led the first trick, "
            "which the record doesn't say.",
            equal_cards="This holds only if the later of two equal cards wins, which the record "
            "doesn't say.",
        ),
        illegal.Held: When("trick", "{card} (played in trick {trick})", "{card}"),
        illegal.Revoke: "{player} didn't follow {lead:lead} in trick {trick}, but held {legal}.",
        illegal.RevokeImplied: When(
            "earlier",
            "{player} revoked in trick {trick} or earlier.",
            By(
                "rule",
                {
                    "trump_if_void": "{player} didn't follow {lead:lead} or trump in trick "
                    "{trick}, but must have been able to."
                },
                "{player} didn't follow {lead:lead} in trick {trick}, but must have been able to.",
            ),
        ),
        illegal.OutOfTurn: When(
            "opening",
            (
                When(
                    "card",
                    "{player} opened with {card} out of turn.",
                    "{player} played first out of turn.",
                ),
                When(
                    "dealer",
                    When(
                        "dealer_named",
                        "It was for {due:or} to start, as {dealer} dealt.",
                        "It was for {due:or} to start, as it was {dealer}'s deal.",
                    ),
                    "It was for {due:or} to start.",
                ),
            ),
            "{player} played {card} out of turn. It was {due}'s turn.",
        ),
        illegal.MissedCapture: Several(
            "count",
            "{player} left {card} on the table, but it could take {legal:or}.",
            "{player} left {card} on the table, but it could take {legal}.",
        ),
        illegal.InvalidCapture: When(
            "legal",
            Several(
                "count",
                "{player} took {taken} with {card}, but it had to take {legal:or}.",
                "{player} took {taken} with {card}, but it had to take {legal}.",
            ),
            "{player} took {taken} with {card}, but it had nothing to take.",
        ),
        illegal.CouldTake: "{card} (for {takes:or})",
        illegal.CaptureWithheld: "{player} played {card}, which could take nothing, but held "
        "{captures}.",
        illegal.BidTooLow: When(
            "rival",
            "{player} bid {bid}, but had to beat {rival}'s {to_beat}.",
            "{player} bid {bid}, but the lowest bid is {lowest}.",
        ),
        illegal.BidTooHigh: (
            "{player} bid {bid}, but the highest bid is {highest}.",
            By("highest", {250: "If the table uses two packs, set that house rule."}, ""),
        ),
        illegal.BidAfterPass: "{player} bid {bid}, but had passed, and a pass is final.",
        illegal.BidOffStep: "{player} bid {bid}, but a bid must be a multiple of {step}.",
        illegal.WrongDealer: (
            "{player} dealt, but it was for {due:or} to deal.",
            When(
                "due_is_out",
                "Someone who is out still deals. If they weren't at the table, record who was, or "
                "the substitute.",
            ),
        ),
    },
)
