"""Messages for illegal plays, and the rules that they break."""

from languages.wording import By, Plural, Several, When, Wording, by_word
from referee.facts import illegal

_RULE = When("rule", "{rule:rule}")
_NOT_DRAWN = When(  # explains why a lucky draw from the stock can't excuse the play
    "earlier",
    (
        Plural(
            "earlier",
            "Not following suit in trick {earlier} was legal only with none of that suit.",
            "Not following suit in tricks {earlier} was legal only with none of that suit.",
        ),
        "The luckiest draws from the stock can't make all these plays legal, so this play or an "
        "earlier one was a revoke.",
    ),
    Several(
        "later",
        "It can't have been drawn in between, so {player} held it at the time.",
        "They can't all have been drawn in between, so {player} held one at the time.",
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
    rules={"follow_suit": "A player who can follow suit must."},
    facts={
        illegal.Caveat: by_word(
            "assumes",
            order="This holds if the cards were played as written.",
            leader="This holds only if {leaders} led the first trick, "
            "which the record doesn't say.",
            equal_cards="This holds only if the cards were played as written and the later "
            "of two equal cards wins, which the record doesn't say.",
        ),
        illegal.Held: When("trick", "{card} (played in trick {trick})", "{card}"),
        illegal.Revoke: ("{player} played {card} on {lead:lead}, but still held {held}.", _RULE),
        illegal.RevokeImplied: (
            When(
                "dealt",
                "{player} played {played} on {lead:lead}, but still held {dealt} from the deal.",
                ("{player} played {played} on {lead:lead}, but later had {later}.", _NOT_DRAWN),
            ),
            _RULE,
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
        illegal.MissedCapture: (
            Several(
                "count",
                "{player} left {card} on the table, but it could take {legal:or}.",
                "{player} left {card} on the table, but it could take {legal}.",
            ),
            "A card that can capture must.",
        ),
        illegal.InvalidCapture: (
            When(
                "legal",
                Several(
                    "count",
                    "{player} took {taken} with {card}, but it had to take {legal:or}.",
                    "{player} took {taken} with {card}, but it had to take {legal}.",
                ),
                "{player} took {taken} with {card}, but it had nothing to take.",
            ),
            _RULE,
        ),
        illegal.CouldTake: "{card} (for {takes:or})",
        illegal.CaptureWithheld: "{player} played {card}, which could take nothing, but held "
        "{captures}. At this table, a player who can capture must.",
        illegal.BidTooLow: When(
            "rival",
            "{player} bid {bid}, but had to beat {rival}'s {to_beat}.",
            "{player} bid {bid}, but the lowest bid is {lowest}.",
        ),
        illegal.BidTooHigh: (
            "{player} bid {bid}, but the highest bid is {highest}.",
            By("highest", {250: "If the table uses two packs, put packs 2 in the options."}, ""),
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
