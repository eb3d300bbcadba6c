"""Messages for what was assumed or ignored in reading a sheet, and how to make the sheet clear."""

from languages.wording import Plural, Several, When, Wording, by_word, plural_unless_zero
from referee.facts import readings

_NAME_THE_FIGURES = "A row above the header settles it: Figures, and then points, scores or totals."
_LIST_PLAYERS = "To settle it, list the players in a Players row above the header."

WORDING = Wording(
    hints={"encoding_guessed": "Save the file as UTF-8, or name its charset or its --encoding."},
    meanings={
        "figures_assumed": "A sheet's figures are read as each hand's scores or as running totals, "
        "and not as card points.",
        "figures_doubted": "A sheet's figures are read as card points, but they don't add up, so "
        "they may be scores or running totals.",
        "last_row_adds_up": "The last row has no label and is the sum of the rows above it, so it "
        "is read as the totals.",
        "total_of_column": "A total on the sheet is the correct sum of its column. That sum isn't "
        "the player's match total, so Cardref doesn't compare the two.",
        "one_match_assumed": "The hands aren't numbered, so they are read as one match, although "
        "the date, table or a similar column changes.",
        "column_ignored": "A sheet's column isn't counted.",
        "column_doubted": "A column is counted as a player, but may be something else.",
        "encoding_guessed": "The file doesn't say how its text is encoded, so Cardref guessed.",
        "blank_is_zero": "A blank or a dash counts as 0, but the player may have sat out.",
        "absence_assumed": "A blank or a dash is read as meaning that the player sat out.",
        "substitute_assumed": "Cardref worked out from the sheet's cells that one player took over "
        "another's seat.",
        "result_missing": "A row has a bidder or a bid but no result, so it isn't scored.",
        "cells_doubted": "A cell is hidden, is covered by a merged cell, shows an error, or has a "
        "formula that was never calculated.",
        "worksheet_ignored": "A worksheet with figures isn't counted.",
    },
    facts={
        readings.FiguresAssumed: (
            by_word(
                "figures",
                scores="The figures are taken as each hand's scores, not as card points.",
                totals="The figures are taken as running totals, and the steps between "
                "them as each hand's result.",
            ),
            Several(
                "hands", "", "Read so, the rules could have given {possible} of the {hands} hands."
            ),
            _NAME_THE_FIGURES,
        ),
        readings.FiguresDoubted: (
            "The figures are taken as card points, but don't add up. They might be each hand's "
            "scores, or running totals.",
            _NAME_THE_FIGURES,
        ),
        readings.LastRowAddsUp: "The last row is the sum of those above it, so it is taken as the "
        "totals. If it is a hand, number the rows.",
        readings.TotalOfColumn: "This total is the right sum of the figures above it. Those "
        "don't add up to the match's totals in this game, so it isn't compared with them.",
        readings.OneMatchAssumed: "{heading} changes here, but the hands have no numbers, so they "
        "are all one match. For several, number each one's hands from 1.",
        readings.ColumnIgnored: by_word(
            "cause",
            heading=(
                "The heading {heading} isn't taken for a player's name.",
                _LIST_PLAYERS,
            ),
            words=(
                "The column {heading} has words, so it isn't a player's.",
                _LIST_PLAYERS,
            ),
            empty=("The column {heading} is empty, so it isn't a player's.", _LIST_PLAYERS),
            figures=(
                "The figures for {heading} don't fit the others, so it isn't counted as a player.",
                _LIST_PLAYERS,
            ),
            absent="{heading} has no figure in this match, and is taken not to have been "
            "there. If they played, write 0.",
            not_listed="{heading} isn't among the players listed, so it isn't counted. "
            "List it if it is a player. If it is only a remark, head it Notes.",
            not_a_hand="{heading} isn't a hand's number, so it isn't counted. If it is "
            "only a remark, head it Notes.",
        ),
        readings.ColumnDoubted: (
            "{heading} is counted as a player, though it may not be a name.",
            _LIST_PLAYERS,
        ),
        readings.EncodingGuessed: (
            "The file doesn't say how its text is encoded, so it is read as {encoding}.",
            When("names", "Check that the names are spelt correctly: {names}."),
        ),
        readings.BlankIsZero: (
            "{owner} has no figure, and is taken to have played, with 0.",
            plural_unless_zero("more", "So too in one more hand.", "So too in {more} more hands."),
            "If {owner} sat out, write out in the cell.",
        ),
        readings.AbsenceAssumed: Plural(
            "absent",
            "{absent} is taken not to have played where they have no figure.",
            "{absent} are taken not to have played where they have no figure.",
        ),
        readings.SubstituteAssumed: "{substitute} is taken to have {replaced}'s seat from here, "
        "and its total. If not, say who came for whom in a Substitute column.",
        readings.ResultMissing: "There is a contract, but the cell for {heading} is empty, so the "
        "hand has no result and isn't scored.",
        readings.CellsDoubted: (
            by_word(
                "cause",
                hidden="{first} is in a hidden row or column, and counts all the same. "
                "Delete what shouldn't count.",
                merged="{first} holds {found:shown} under a merged cell, where it can't "
                "be seen, so it isn't counted. If it should be, unmerge the cell.",
                formula="The formula in {first} seems never to have been calculated, and "
                "counts as 0. Open the workbook, recalculate it and save it again.",
                error="{first} shows the error {found:shown}, which is taken as text.",
            ),
            plural_unless_zero(
                "more", "So too for one more cell.", "So too for {more} more cells."
            ),
        ),
        readings.WorksheetIgnored: When(
            "hidden",
            "The worksheet {title:shown} is hidden, and isn't counted.",
            "The worksheet {title:shown} isn't counted. If it is a match, lay it out as the "
            "others are, or save it alone.",
        ),
    },
)
