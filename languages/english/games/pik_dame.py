"""Pik Dame."""

from languages.wording import Wording
from referee.games.pik_dame import QueenReturned

WORDING = Wording(
    options={"queen_returns": "A♠ or K♠ after Q♠ sends her back to her player."},
    facts={
        QueenReturned: "Q♠ ({points}) went back to {player} in trick {trick}, as {sent_by} was "
        "played after her."
    },
)
