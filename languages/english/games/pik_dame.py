"""Pik Dame."""

from languages.wording import Wording
from referee.games.pik_dame import QueenReturned, QueenReturnsAssumed

WORDING = Wording(
    options={"queen_returns": "A♠ or K♠ after Q♠ sends her back to her player."},
    meanings={
        "queen_returns_assumed": "The queen went back in Böse Dame, which is often played "
        "without that.",
    },
    facts={
        QueenReturnsAssumed: "Q♠ went back to her player, as in Pik Dame. Böse Dame is often "
        "played without that rule, so put queen_returns yes or queen_returns no in the options.",
        QueenReturned: "Q♠ ({points}) went back to {player} in trick {trick}, as {sent_by} was "
        "played after her.",
    },
)
