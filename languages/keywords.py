"""The keywords and headings of logs and sheets, which keywords.po translates into each language.

A translated keyword is read as its English original, whose meaning is set in `vocabulary.py`.
A term's note, such as "The auction.", is shown to translators in the catalogue.
"""

from languages.terms import Term


def word(english: str, note: str = "") -> Term:
    return Term(english, "keyword", note)


def label_of(field: str) -> str:
    """Return a field's English keyword, such as "Side points" for side_points."""
    return field.replace("_", " ").capitalize()


GAME = word("Game", "Which game it is. It may also head the hands' numbers.")
PLAYERS = word("Players", "Before a list of them. It may be spelt as Player is.")
PLAYER = word("Player", "Over a column of names.")
HAND, TRICK = word("Hand", "Over the numbers of the deals."), word("Trick")
ROUND = word("Round", "Of a tournament.")
TOTAL = word("Total", "A sheet's row or column.")
TOTALS = word("Totals", "A log's last line. It may be spelt as Total is.")
MISDEAL = word("Misdeal", "Also in a sheet's cell.")
NONE = word("none", "In place of a name, a figure or cards.")

WORDS = (
    *(GAME, PLAYERS, word("Player ids"), word("Options", "House rules."), word("First hand")),
    *(word("Start", "Totals brought forward."), TOTAL, TOTALS, word("Subtotal")),
    *map(word, ("Event", "Table", "Date", "Time", "Club", "Venue", "Place")),
    *(ROUND, word("Session"), word("Title"), word("Director")),
    *(word("Scorer", "Who kept the score."), word("Note"), word("Notes")),
    word("Meta", "Before a label of the writer's own."),
    *(word("Dealer"), word("Leader", "Who plays first."), word("Substitute"), MISDEAL),
    word("Out", "Who sits out a hand. Also in that player's cell."),
    *(word("Deal", "A player's cards."), word("Stock"), word("Layout"), word("Trump")),
    *(word("Bids", "The auction."), word("Bidder"), word("Bid"), word("Called"), word("Partners")),
    *(word("Moves", "Cards in the order played."), word("Captured"), word("Aces")),
    *(word("Points", "Card points."), word("Red fives"), word("Side points")),
    *(word("Made", "Whether the bid was."), word("Scores"), word("Awarded", "By a director.")),
    *(word("Claimed", "The table's own scores."), word("Adjustment"), word("Waived")),
    *(HAND, TRICK, word("No.", "Number."), PLAYER, word("Team")),
    word("Figures", "Before Points, Scores or Running total: what a sheet's figures are."),
    *(word("Running total"), word("Pictures", "As Etori counts them."), word("Grand total")),
    *map(word, ("Match", "Day", "Week", "Winner", "Rank", "Average", "Difference", "Discard")),
    *(word("Check", "A sum, to check a row by."), word("Result"), word("Signature"), NONE),
    *(word("Penalty"), word("Bonus"), word("Hands played", "Beside totals that have no hands.")),
)

HAND_NUMBER, TRICK_NUMBER, TURN_NUMBER, MOVE_NUMBER = NUMBERED = tuple(
    Term(f"{noun} {{number}}", "numbered", "Spaces beside the number don't matter.")
    for noun in ("Hand", "trick", "turn", "move")
)
SUBSTITUTION = Term("{new} for {old}", "phrase", "After Substitute.")
ALL_PASSED = Term("all pass", "phrase", "In place of a bid.")
SUMMARY = Term("Summary", "worksheet", "The title of one that holds no match.")
# Only the commonest house rules are translated. The rest keep their English names.
OPTIONS = (Term("hands", "house rule", "How many."), Term("target", "house rule"))
ROSTER_HEADINGS = tuple(
    Term(heading, "roster heading", "Over a column in a list of players.")
    for heading in ("Name", "First name", "Last name", "Start number", "Partner", "Affiliation")
)

TERMS = (*WORDS, *NUMBERED, SUBSTITUTION, ALL_PASSED, SUMMARY, *OPTIONS, *ROSTER_HEADINGS)
