"""Chinese Ten."""

from languages.wording import Wording
from referee.games.chinese_ten import Par

WORDING = Wording(
    options={
        "must_play_capture": "A player who can capture must choose to.",
        "dealer_takes_any_four": "The dealer takes a layout of any four of a rank, not only 5s, "
        "10s and courts.",
    },
    rules={
        "make_ten": "Ace to nine take one card that makes ten, and the rest take their own rank.",
        "three_of_a_rank": "When three of a rank are dealt face up, the fourth takes them all.",
    },
    facts={Par: "Less the par of {par}, an equal share of the pack's {total}."},
)
