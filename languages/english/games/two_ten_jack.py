"""Messages for Two-Ten-Jack."""

from languages.wording import Wording
from referee.games.two_ten_jack import FailedToTrump, SpeculationUndeclared

WORDING = Wording(
    how_to_play={
        "two-ten-jack": (
            "Two players get six cards each, and draw one after each trick while the stock lasts. "
            "The non-dealer leads.",
            "Hearts are trumps. Follow suit if you can, and if not, trump if you can. A♠, the "
            "Speculation, wins any trick. Whoever leads it declares it a spade or a trump: write "
            "AS=spade or AS=trump.",
            "The two, ten and jack are +5 each in hearts, −5 in clubs and +1 in spades. A♠ and 6♦ "
            "are +1. The first to 31 wins.",
        )
    },
    meanings={
        "must_trump": "A player who couldn't follow suit held a trump, but didn't play one.",
        "speculation_undeclared": "The Speculation (A♠) was led, and the record doesn't say "
        "whether it was declared a trump or a spade.",
    },
    rules={
        "speculation_is_trump": "A player must follow suit if they can. A♠ counts as a trump.",
        "trump_if_void": "A player who can't follow suit must trump if able.",
        "either_way": "Whichever way A♠ was declared, a player with a heart must play a heart or "
        "a spade.",
    },
    facts={
        FailedToTrump: "{player} didn't trump in trick {trick}, but held {legal}.",
        SpeculationUndeclared: "{player} led {card}, and the record doesn't say whether as a trump "
        "or a spade. A reply that suits either is accepted.",
    },
)
