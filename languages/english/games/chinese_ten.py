"""Messages for Chinese Ten."""

from languages.wording import Wording
from referee.games.chinese_ten.payments import NothingCollects, Par, RedFives
from referee.games.chinese_ten.red_fives import RedFivesDoubted, RedFivesNotCaptured

WORDING = Wording(
    how_to_play={
        "chinese-ten": (
            "Two to four players share 24 cards. Four more go face up, and 24 are the stock. On "
            "your turn, play a card, and then turn one from the stock.",
            "An ace to a nine takes the card on the table that makes ten with it. A ten or a "
            "picture takes its own rank. A card that can capture must. Write 7Hx3S for 7♥ taking "
            "3♠.",
            "If the layout has three fives, tens, jacks, queens or kings, the fourth takes them "
            "all. A layout of four of a rank goes to the dealer.",
            "Red twos to eights are worth their number, red nines to kings 10, and red aces 20. "
            "A♠ is 30 with three or four players, and A♣ is 40 with four. You score what you "
            "capture, less an equal share of the whole.",
        )
    },
    labels={
        "must_play_capture": "Must play capture",
        "dealer_takes_any_four": "Dealer takes any four",
        "red_fives_bonus": "Red fives bonus",
        "black_aces": "Black aces",
        "black_aces.by_players": "By players",
        "black_aces.both": "Both",
        "black_aces.spade": "Spade",
        "black_aces.none": "None",
        "dealer_starts": "Dealer starts",
        "capture_optional": "Capture optional",
        "nothing_collects": "Nothing collects",
        "jokers": "Jokers",
    },
    options={
        "must_play_capture": "A player who holds a card that can capture must play such a card.",
        "dealer_takes_any_four": "The dealer takes a layout of any four of a rank, not only 5s, "
        "10s and courts.",
        "red_fives_bonus": "Taking one red five with the other wins this from each opponent.",
        "black_aces": "Which black aces count: A♠ is 30, and A♣ 40.",
        "dealer_starts": "The dealer plays first.",
        "capture_optional": "A card may be played without capturing, even if it could capture.",
        "nothing_collects": "A player who captures no points collects the par from each opponent.",
        "jokers": "Five can play, with two jokers worth 10 each. Only their results can be "
        "recorded. Fewer players use no jokers.",
    },
    errors={
        "red_fives_need_result": "Red fives go with a result. The moves show them anyway.",
        "jokers_need_result": "A hand with jokers can't be recorded by its cards, as no source "
        "says how a joker captures. Give each player's points or scores instead.",
    },
    meanings={
        "red_fives_doubted": "A player is recorded as taking one red five with the other, but no "
        "bonus is set."
    },
    hints={"red_fives_doubted": "Put red_fives_bonus and its points in the options."},
    rules={
        "make_ten": "Ace to nine take one card that makes ten, and the rest take their own rank.",
        "three_of_a_rank": "When three of a rank are dealt face up, the fourth takes them all.",
    },
    scoring_notes={"chinese-ten": "A hand's score is the points less the par of {par}."},
    asks={"red_fives": ("Red fives", "Who took one red five with the other?")},
    facts={
        Par: "Less the par of {par}, an equal share of the pack's {total}.",
        RedFives: "{taker} took one red five with the other, and wins {bonus} from each opponent.",
        NothingCollects: "{collector} captured no points, and collects the par of {par} from each "
        "opponent.",
        RedFivesDoubted: "{taker} took the red fives, but they win nothing. If the table plays "
        "that they do, set the house rule for the bonus.",
        RedFivesNotCaptured: "{taker} is said to have taken the red fives, but the result "
        "doesn't have them there. The hand is scored as written, so check it.",
    },
)
