"""Etori."""

from languages.english.notices import AS_WRITTEN
from languages.wording import When, Wording
from referee.games.etori import NotOnePoint, Pictures, WrongTrump

WORDING = Wording(
    meanings={"wrong_trump": "The hand was played with trumps other than the rules fix."},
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
