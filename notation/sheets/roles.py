"""What a row, a column or a cell of a sheet can be.

Besides these, a role may be a keyword of logs, such as "dealer". Leagues store roles, in readings
and in answers, so renaming one needs a migration.
"""

IGNORED, HEADER, STATEMENT = "ignored", "header", "statement"
PLAYER, PAIR, TEAM = "player", "pair", "team"
HAND, TRICK, MISDEAL = "hand", "trick", "misdeal"
NAMES, FIGURES = "names", "figures"  # the players' names, or their figures, one after another
TOTALS, SUBTOTAL, START, HANDS_PLAYED = "totals", "subtotal", "start", "hands_played"
WINNER = "winner"  # the pair that won, in a game where a win scores 1
ADJUSTMENT = "adjustment"  # points that are added, with the signs that are written
DEDUCTION = "deduction"  # points that are subtracted, whatever signs are written
WHOSE = "whose"  # the player whom the adjustment in the same row is for
PENALTY = "penalty"  # one of those two, until the proposal has decided which
MISSPELT = "misspelt"  # a heading that is close to a keyword or to a listed player, and is refused

ORDERS = ("oldest_first", "newest_first")

# The roles that an answer may give to a column, to a row of a table, and to a line of text.
_FIELDS = ("dealer", "leader", "bidder", "bid", "partners", "made", "side_points", "trump")
OF_COLUMNS = (PLAYER, PAIR, HAND, TRICK, *_FIELDS, ADJUSTMENT, DEDUCTION, IGNORED)
OF_LISTINGS = (NAMES, FIGURES, TEAM, HAND, *_FIELDS, ADJUSTMENT, DEDUCTION, IGNORED)
OF_ROWS = (HAND, MISDEAL, TOTALS, SUBTOTAL, START, ADJUSTMENT, DEDUCTION, IGNORED)
OF_LINES = (HEADER, STATEMENT, NAMES, ADJUSTMENT, DEDUCTION, IGNORED)
