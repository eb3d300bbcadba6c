"""Messages for Pik Dame."""

from languages.wording import Wording
from referee.games.pik_dame import QueenReturned

WORDING = Wording(
    how_to_play={
        "pik-dame": (
            "Four players get eight cards each, from sevens to aces. The player after the dealer "
            "leads. Follow suit if you can. There are no trumps.",
            "Two can play too, with 16 cards each.",
            "You score what you capture: an ace 11, a ten 10, a king 4, a queen 3 and a jack 2. "
            "But Q♠ is −50.",
            "If A♠ or K♠ is legally played after Q♠ in one trick, Q♠ goes back to whoever played "
            "her.",
        )
    },
    labels={"queen_returns": "Queen returns"},
    options={"queen_returns": "A♠ or K♠ after Q♠ sends her back to her player."},
    facts={
        QueenReturned: "Q♠ ({points}) went back to {player} in trick {trick}, as {sent_by} was "
        "played after her.",
    },
)
