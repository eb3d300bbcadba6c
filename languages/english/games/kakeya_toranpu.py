"""Messages for Kakeya Toranpu."""

from languages.english.notices import AS_WRITTEN
from languages.wording import Plural, When, Wording, by_word
from referee.games import kakeya_toranpu as game

WORDING = Wording(
    how_to_play={
        "kakeya-toranpu": (
            "Two pairs play for the 16 pictures: the aces, kings, queens and jacks. The losers "
            "deal the next hand, and either opponent leads. With six players, the dealers sit "
            "out.",
            "Trumps start as spades, and the dealers may change them. Follow suit if you can. The "
            "Rensho wins any trick. It is A♠, or A♣ when spades are trumps.",
            "Each pair starts with five stones. The losers pay 1 if the winners took 9 to 11 "
            "pictures, 2 for 12 to 15, and 4 for all 16. The match ends when a pair has none.",
            "At 8–8 the pair with the Rensho loses. They pay 1, or 2 if they also have the ace of "
            "trumps, or 4 with all four aces.",
        )
    },
    labels={
        "stones": "Stones",
        "first_trump": "First trump",
        "ace_penalties": "Ace penalties",
        "ace_penalties.tie": "Tie",
        "ace_penalties.any_loss": "Any loss",
    },
    options={
        "stones": "The stones that each pair starts with.",
        "first_trump": "Trumps in hand 1.",
        "ace_penalties": "Whether the losers' aces cost stones only at 8–8, or after any loss.",
    },
    errors={
        "aces_need_points": "Aces go with points. Plays and piles show them anyway.",
        "not_aces": "Expected aces only, but found {cards}.",
    },
    meanings={
        "aces_needed": "The result can't be scored without knowing who captured each ace.",
        "trump_assumed": "The record starts partway through a match and doesn't give the trump "
        "suit, so Cardref assumed one.",
    },
    scoring_notes={
        "kakeya-toranpu": "Each pair starts with {stones} stones. The total is the stones that it "
        "has at the end."
    },
    asks={
        "kakeya-toranpu.points": ("Pictures", "How many pictures did each pair take?"),
        "aces": ("Aces", "Which pair took each ace?"),
    },
    facts={
        game.TrumpAssumed: "The record doesn't give trumps, so they are taken to be {trump}.",
        game.MoreAcesThanPictures: "{pair} have more aces than pictures, and aces are pictures.",
        game.AcesNeeded: "At {most}–{fewest} the stones depend on who captured {missing}.",
        game.NoSuchPayment: (
            "In a hand, one pair pays another 1, 2 or 4 stones, or all it has if that is less.",
            When(
                "dealers",
                "{dealers} sit out as the dealers. If another pair dealt, name the dealer.",
            ),
            AS_WRITTEN,
        ),
        game.StonesWon: Plural(
            "stones",
            "{pair} captured {pictures} of the 16 pictures, and win {stones} stone.",
            "{pair} captured {pictures} of the 16 pictures, and win {stones} stones.",
        ),
        game.StonesPaid: (
            by_word(
                "lost_by",
                pictures="{pair} captured {pictures} of the 16 pictures.",
                rensho="{pair} captured {pictures} of the 16 pictures with the Rensho, {rensho}.",
                two_aces="{pair} captured {pictures} of the 16 pictures with the Rensho and "
                "the ace of trumps.",
                four_aces="{pair} captured {pictures} of the 16 pictures with all four aces.",
            ),
            When(
                "due",
                Plural(
                    "stones",
                    "They pay {stones} stone, all they have of the {due} due.",
                    "They pay {stones} stones, all they have of the {due} due.",
                ),
                Plural("stones", "They pay {stones} stone.", "They pay {stones} stones."),
            ),
        ),
    },
)
