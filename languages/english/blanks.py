"""The comment lines of a blank log. A placeholder stands for text that the scorer would type."""

from languages.wording import Wording

WORDING = Wording(
    phrases={
        "blank_remarks": (
            "A line that starts with # is a remark. Leave blank what nobody wrote down."
        ),
        "blank_player": "Player {number}",
        "blank_players": "In order of play.",
        "blank_options": "House rules. Any left out are: {options}",
        "blank_starters": "Who starts at the table. Leave this line out of later hands.",
        "blank_substitute": "If someone takes a place from this hand on: {example}",
        "blank_newcomer": "NEW",
        "blank_out": "Who sits out this hand alone.",
        "blank_misdeal": "Write {yes} if the hand was thrown in. Its redeal has the same number.",
        "blank_tricks": "A line a trick, its cards in the order played: {example}",
        "blank_turns": (
            "A line a turn, the hand card and then the stock card. x shows a capture: {example}"
        ),
        "blank_claimed": "The table's own scores, to be checked: {example}",
        "blank_scores": "Or, if they are all that was written down, to be counted as they stand.",
        "blank_more_hands": (
            "For more hands, copy from {first_hand} down to here, and number them on."
        ),
    }
)
