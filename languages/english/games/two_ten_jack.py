"""Two-Ten-Jack."""

from languages.wording import Wording
from referee.games.two_ten_jack import FailedToTrump, SpeculationUndeclared

WORDING = Wording(
    meanings={
        "must_trump": "A player who couldn't follow suit, and could trump, didn't.",
        "speculation_undeclared": "The Speculation was led with no declaration on record.",
    },
    rules={
        "speculation_is_trump": "A player who can follow suit must, and A♠ counts as a trump.",
        "trump_if_void": "A player who can't follow suit must trump if able.",
        "either_way": "Whichever way A♠ was declared, a player with a heart must play a heart or "
        "a spade.",
    },
    facts={
        FailedToTrump: "{player} played {card} on {lead:lead}, but still held {held}. {rule:rule}",
        SpeculationUndeclared: "{player} led {card}, and the record doesn't say whether as a trump "
        "or a spade. A reply that suits either is accepted.",
    },
)
