"""Messages for Etori."""

from languages.english.notices import AS_WRITTEN
from languages.wording import When, Wording
from referee.games.etori import NotOnePoint, Pictures, WrongTrump

WORDING = Wording(
    how_to_play={
        "etori": (
            "Four players get 13 cards each. The first and third play against the second and "
            "fourth, and either of the dealer's opponents leads.",
            "Trumps go round hearts, diamonds and clubs. Follow suit if you can. A♠, the "
            "Speculation, follows as a spade and wins any trick.",
            "The aces, kings, queens and jacks are the 16 pictures. A pair that captures nine or "
            "more scores 1, and the first to 5 wins.",
        )
    },
    meanings={"wrong_trump": "The hand was played with the wrong trump suit."},
    scoring_notes={"etori": "A pair with 9 or more scores 1. The total is the hands won."},
    asks={"etori.points": ("Pictures", "How many pictures did each pair take?")},
    facts={
        WrongTrump: "Trumps were {played}, but had to be {due}. The hand is scored as it was "
        "played.",
        NotOnePoint: (
            "A hand gives 1 to both partners of one pair, or nothing to anyone.",
            AS_WRITTEN,
        ),
        Pictures: When(
            "won",
            "{pair} captured {pictures} of the 16 pictures, and score 1.",
            "{pair} captured {pictures} of the 16 pictures, and it takes 9 to score.",
        ),
    },
)
