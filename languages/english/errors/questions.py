"""The questions about a file that can be read in more than one way, and their choices."""

from languages.wording import By, Plural, Template, When, Wording

_ANSWER_HINT = "Send the file again with ?answer= or --answer, and one of the question's answers."
_QUESTIONS: dict[str, Template] = {
    "column_unclear": When(
        "heading",
        When("is_row", "What is the row {heading:shown}?", "What is the column {heading:shown}?"),
        When(
            "is_row",
            "What is this row, which has no name?",
            "What is this column, which has no heading?",
        ),
    ),
    "column_empty": "The column {heading:shown} is empty. Is it a player who never scored?",
    "row_unclear": "What are the figures in {found:shown}?",
    "text_unclear": "Does {found:shown} change the scores?",
    "text_unusable": "{found:shown} may change the scores, but Cardref can't apply it. If it does "
    "change them, correct the sheet. Or may it be ignored?",
    "hand_unclear": "A remark on this hand says {found:shown}. Does the hand count?",
    "figures_unclear": "What are the players' figures?",
    "penalty_repeated": "The same penalties are written in two places. How often do they count?",
    "sign_unclear": "A penalty has no minus sign. Is it subtracted?",
    "pairs_unclear": "Who are partners?",
    "names_unclear": "Are {names} one player?",
    "blanks_unclear": Plural(
        "names",
        "{names} has no figure in this hand. What does a blank mean?",
        "{names} have no figures in this hand. What does a blank mean?",
    ),
    "tables_unclear": "Are the columns after the empty one a separate table?",
    "page_unclear": "Do these hands continue the match before them? That decides how many "
    "matches and wins are counted.",
    "table_repeated": "This table has the same players and figures as an earlier one. Does it "
    "count as another match?",
    "table_unclear": "This table names players of the other matches, but doesn't have their "
    "totals. Does it count as another match?",
    "figures_stray": "These figures are in no table, so they can't be counted. May they be left "
    "out?",
    "out_unclear": "Several players have no points in this hand. Which of them sat it out?",
    "dealer_unclear": "Who dealt hand {hand}? The scores depend on it.",
    "leader_unclear": "Who led to the first trick of hand {hand}? The scores depend on it.",
}

WORDING = Wording(
    hints=dict.fromkeys(_QUESTIONS, _ANSWER_HINT),
    errors={
        **_QUESTIONS,
        "not_an_answer": "{found:shown} isn't an answer. Copy one from the question's choices.",
    },
    phrases={
        "choice": By(
            "kind",
            {
                "ignored": "Not counted",
                "player": "A player",
                "pair": "A pair",
                "team": "The pairs",
                "names": "The players' names",
                "figures": "The players' figures",
                "header": "The headings",
                "statement": "About the match",
                "misspelt": "Not understood",
                "hand": "A hand",
                "remark_ignored": "Ignore this text",
                "hand_counts": "The hand counts",
                "whose": "Whose penalty it is",
                "winner": "The winners",
                "hand_numbers": "Hand numbers",
                "trick": "Trick numbers",
                "misdeal": "A misdeal",
                "totals": "Totals",
                "subtotal": "A subtotal",
                "start": "Brought forward",
                "adjustment": "Points counted as written",
                "deduction": "Points subtracted",
                "card_points": "Each hand's card points",
                "hand_scores": "Each hand's scores",
                "running_totals": "Running totals",
                "newest_totals": "Running totals, with the newest hand first",
                "oldest_first": "The oldest hand is first",
                "newest_first": "The newest hand is first",
                "zero": "The player scored 0",
                "sat_out": "The player sat out",
                "once": "Once",
                "twice": "Twice",
                "one_table": "One table",
                "two_tables": "Two tables",
                "one_player": "One player",
                "two_players": "Two players",
                "same_match": "The next page of the same match",
                "counted": "Another match",
                "pairs": "{names:commas}",
                "name": "{names}",
            },
            "{kind:keyword}",
        ),
        "choose": "Your answer",
    },
)
