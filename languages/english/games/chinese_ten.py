"""Chinese Ten."""

from languages.wording import By, Wording
from referee.games.chinese_ten import Par, RedFives, RedFivesDoubted

WORDING = Wording(
    options={
        "must_play_capture": "A player who can capture must choose to.",
        "dealer_takes_any_four": "The dealer takes a layout of any four of a rank, not only 5s, "
        "10s and courts.",
        "red_fives_bonus": "Taking one red five with the other wins this from each opponent.",
        "black_aces": "Which black aces count: A♠ is 30, and A♣ 40.",
        "dealer_starts": "The dealer plays first.",
        "capture_optional": "A card that can capture needn't.",
    },
    errors={"red_fives_need_result": "Red fives go with a result. The moves show them anyway."},
    meanings={"red_fives_doubted": "The red fives are recorded, but win nothing or don't fit."},
    rules={
        "make_ten": "Ace to nine take one card that makes ten, and the rest take their own rank.",
        "three_of_a_rank": "When three of a rank are dealt face up, the fourth takes them all.",
    },
    facts={
        Par: "Less the par of {par}, an equal share of the pack's {total}.",
        RedFives: "{taker} took one red five with the other, and wins {bonus} from each opponent.",
        RedFivesDoubted: By(
            "cause",
            {
                "no_bonus": "{taker} took the red fives, but they win nothing. If the table plays "
                "that they do, put red_fives_bonus in the options.",
                "not_captured": "{taker} is said to have taken the red fives, but the result "
                "doesn't have them there. The hand is scored as written, so check it.",
            },
        ),
    },
)
