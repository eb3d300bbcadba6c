"""The questions for a scorer that several games share."""

from languages.wording import Wording

WORDING = Wording(
    asks={
        "dealer": ("Dealer", "Who dealt?"),
        "leader": ("First lead", "Who leads first?"),
        "trump": ("Trumps", "What are trumps?"),
        "layout": ("Layout", "Which cards were dealt face up?"),
        "moves": ("Cards", "Which card was played?"),
        "tricks": ("Cards", "Which card was played?"),
        "points": ("Points", "How many points did each capture?"),
    }
)
