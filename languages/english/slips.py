"""Messages for unknown cards (written as ?) and slips of the pen, with questions to ask."""

from languages.wording import By, Plural, When, Wording, by_word
from referee.facts import slips

_CARD_INFERRED = When(
    "player",
    When(
        "takes",
        "{player}'s ? is taken to be {card}, capturing {takes}.",
        "{player}'s ? is taken to be {card}.",
    ),
    "The ? is taken to be {card}.",
)

_FIGURE = When(
    "for_side",
    "Was the {written} for {owners}'s side really {meant}?",
    "Was the {written} for {owners} really {meant}?",
)

WORDING = Wording(
    meanings={
        "card_inferred": "Cardref worked out an unknown card (written as ?) from the rest of the "
        "hand, or found that the scores don't depend on it.",
        "cards_unknown": "The hand can't be scored until the players identify an unknown card "
        "(written as ?).",
        "card_not_yet_known": "An unknown card (written as ?) can't be worked out yet, because the "
        "hand is unfinished.",
        "illegal_play_unplaced": "Some play was illegal, but which one depends on the unknown "
        "cards, so nobody is accused.",
        "search_cut_short": "Cardref reached its limit of work while searching for unknown cards "
        "or for a slip of the pen.",
    },
    hints={
        "cards_unknown": By(
            "cause",
            {"scores_differ": When("claimed", "", "In a file, those scores go under Claimed.")},
            "",
        )
    },
    facts={
        slips.CardInferred: (
            When("only_takes", "{card} is taken to have captured {takes}.", _CARD_INFERRED),
            by_word(
                "because",
                only_fit="Nothing else fits.",
                fewest_illegal="Anything else that fits would mean more illegal plays.",
                claimed="That is what agrees with the scores written down.",
                same_score=When(
                    "others",
                    "It could as well be {others:or}, and the scores are the same.",
                    "It could as well have taken another card, and the scores are the same.",
                ),
            ),
        ),
        slips.UnknownCard: When(
            "played",
            "What did {played} take in {round}: {cards:or}?",
            When(
                "player",
                "Which card did {player} play in {round}: {cards:or}?",
                "Which card is the ? in {round}: {cards:or}?",
            ),
        ),
        slips.CardsUnknown: by_word(
            "cause",
            scores_differ=(
                "The scores depend on cards that aren't known, so ask the table. "
                "{unknown:sentences}",
                When(
                    "claimed",
                    "The scores written down don't settle it, so check those too.",
                    "The scores that the players counted may settle it too.",
                ),
            ),
            none_fits="No card fits this ?, so something else in the hand is written wrongly.",
            cut_short="The unknown cards weren't worked out. Check this hand alone, or ask "
            "the table what they were.",
        ),
        slips.CardNotYetKnown: "The hand doesn't yet show what this ? was, so whatever depends on "
        "it is left out.",
        slips.IllegalPlayUnplaced: (
            When(
                "revoke",
                "Someone revoked, whatever the unknown cards were.",
                "Someone played illegally, whatever the unknown cards were.",
            ),
            "Which play it was depends on those cards, so nobody is named.",
        ),
        slips.MayBeUnknown: "Write ? for each card that nobody remembers.",
        slips.OneWayOfSeveral: "That is so whatever the unknown cards were, though the details "
        "depend on them.",
        slips.Swapped: When(
            "first",
            "Were {first}'s and {second}'s cards in {round} written the wrong way round?",
            "Were {cards} in {round} written the wrong way round?",
        ),
        slips.InSeatOrder: When(
            "dealer",
            "Did {dealer} deal, and was each trick written in seat order ({order:commas}), not as "
            "it was played?",
            When(
                "leader",
                "Did {leader} lead first, and was each trick written in seat order "
                "({order:commas}), not as it was played?",
                "Was each trick written in seat order ({order:commas}), not as it was played?",
            ),
        ),
        slips.InPlayOrder: "Was each trick written in the order of play, not under its players' "
        "names?",
        slips.OtherDealer: "Did {dealer} deal?",
        slips.OtherLeader: "Did {leader} lead the first trick?",
        slips.Mistype: When(
            "meant",
            When(
                "taken",
                "Was the {written} taken in {round} really {meant}?",
                When(
                    "player",
                    "Was {player}'s {written} in {round} really {meant}?",
                    "Was {written} in {round} really {meant}?",
                ),
            ),
            When(
                "player",
                "Was {player}'s {written} in {round} really some other card?",
                "Was {written} in {round} really some other card?",
            ),
        ),
        slips.Mistyped: "{mistypes:sentences}",
        slips.TwoMistyped: "{mistypes:sentences}",
        slips.CaptureLeftOut: "Did {card} take {takes} in {round}, and was that not written down?",
        slips.LeftOut: When(
            "player",
            When(
                "card",
                When(
                    "from_stock",
                    "Was {card}, which {player} turned from the stock, left out of {round}?",
                    "Was {player}'s {card} left out of {round}?",
                ),
                "Was {player}'s card left out of {round}?",
            ),
            When(
                "after",
                "Was a card left out of {round}, after {after}?",
                "Was a card left out of {round}?",
            ),
        ),
        slips.OtherSeating: "Did the players sit in the order {order:commas}?",
        slips.SeatingOutcome: (
            By(
                "illegal_plays",
                {0: "Then nobody was out of turn."},
                Plural(
                    "illegal_plays",
                    "That would leave {illegal_plays} deal or card out of turn.",
                    "That would leave {illegal_plays} deals or cards out of turn.",
                ),
            ),
            When("scores_change", "The scores would change."),
        ),
        slips.WrongSign: _FIGURE,
        slips.DigitsSwapped: _FIGURE,
        slips.WrongFigure: _FIGURE,
        slips.CarriedOutcome: "Then the hand adds up, and the later totals change by as much.",
        slips.FigureOutcome: By(
            "claim",
            {
                "right": "Then the hand adds up, and it agrees with the players' own sums.",
                "wrong": "Then the hand adds up, but it disagrees with the players' own sums.",
            },
            "Then the hand adds up.",
        ),
        slips.Outcome: (
            By(
                "illegal_plays",
                {0: "Then every play is legal."},
                Plural(
                    "illegal_plays",
                    "That would leave {illegal_plays} illegal play in the hand.",
                    "That would leave {illegal_plays} illegal plays in the hand.",
                ),
            ),
            By(
                "claim",
                {
                    "right": "The scores written down would be right.",
                    "wrong": "The scores written down would be wrong.",
                },
                When("scores_change", "The scores would change."),
            ),
        ),
        slips.WhoOpened: by_word(
            "role",
            dealer="Did {assumed} deal? The record doesn't say, and if not, the wrong "
            "player may be named.",
            leader="Did {assumed} lead the first trick? The record doesn't say, and if not, "
            "the wrong player may be named.",
        ),
        slips.InEarlierHand: "Ask first about hand {hand}. {slip} Then it was for someone else to "
        "deal the next.",
        slips.NotRuledOut: "Were the cards played just as they are written? The search for a slip "
        "of the pen was cut short.",
        slips.SearchCutShort: by_word(
            "search",
            unknown_cards="There were too many ways to fill in the unknown cards, so the "
            "hand is checked only as far as this.",
            repairs="The search for a slip of the pen reached its limit, so there may be "
            "other repairs. In a long record, check this hand alone.",
        ),
    },
)
