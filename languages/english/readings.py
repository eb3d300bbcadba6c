"""Messages for what was assumed or ignored in reading a sheet, and how to make the sheet clear."""

from languages.wording import Plural, Several, When, Wording, by_word, plural_unless_zero
from referee.facts import readings

_NAME_THE_FIGURES = "A row above the header settles it: Figures, and then points, scores or totals."
_LIST_PLAYERS = "To settle it, list the players in a Players row above the header."
_IF_PENALTIES = "If it holds penalties, such as Ben -10, head it Adjustment."

WORDING = Wording(
    meanings={
        "figures_assumed": "A sheet's figures are read as each hand's scores or as running totals, "
        "and not as card points.",
        "figures_doubted": "A sheet's figures are read as card points, but they don't add up, so "
        "they may be scores or running totals.",
        "last_row_adds_up": "The last row has no label and is the sum of the rows above it, so it "
        "could be either the totals or a hand.",
        "total_of_column": "A total on the sheet is the correct sum of its column. That sum isn't "
        "the player's match total, so Cardref doesn't compare the two.",
        "rows_filled_ahead": "The last rows give all the points to one player. They count as "
        "hands, but may only be a formula copied into unused rows.",
        "one_match_assumed": "The hands aren't numbered, so they are read as one match, although "
        "the date, table or a similar column changes.",
        "column_ignored": "A sheet's column isn't counted.",
        "column_doubted": "A column is counted as a player, but may be something else.",
        "names_alike": "Two similar names never appear in the same hand. They count as two "
        "players, but may be one.",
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
                "them as each hand's scores.",
            ),
            Several(
                "hands", "", "Read so, the rules could have given {possible} of the {hands} hands."
            ),
            When(
                "or_totals", "They fit at least as well as running totals, which score otherwise."
            ),
            _NAME_THE_FIGURES,
        ),
        readings.FiguresDoubted: (
            "The figures are taken as card points, but don't add up. They might be each hand's "
            "scores, or running totals.",
            _NAME_THE_FIGURES,
        ),
        readings.LastRowAddsUp: When(
            "as_totals",
            "The last row is the sum of those above it, so it is taken as the totals. If it is a "
            "hand, number the rows.",
            "The last row is the sum of those above it, and counts as a hand. If it is the "
            "totals, write Total beside it.",
        ),
        readings.TotalOfColumn: "This total is the right sum of the figures above it. Those "
        "don't add up to the match's totals in this game, so it isn't compared with them.",
        readings.RowsFilledAhead: (
            Plural(
                "rows",
                "This last row has a figure for {owner} alone, and counts as a hand.",
                "These last {rows} rows have a figure for {owner} alone, and count as hands.",
            ),
            "If that is a formula, filled in ahead, clear it.",
        ),
        readings.OneMatchAssumed: "{heading} changes here, but the hands have no numbers, so they "
        "are all one match. For several, number each one's hands from 1.",
        readings.ColumnIgnored: by_word(
            "cause",
            heading=(
                "The heading {heading} isn't taken for a player's name.",
                _LIST_PLAYERS,
                _IF_PENALTIES,
            ),
            words=(
                "The column {heading} has words, so it isn't a player's.",
                _LIST_PLAYERS,
                _IF_PENALTIES,
            ),
            empty=("The column {heading} is empty, so it isn't a player's.", _LIST_PLAYERS),
            figures=(
                "The figures for {heading} don't fit the others, so it isn't counted as a player.",
                _LIST_PLAYERS,
            ),
            absent="{heading} has no figure in this match, and is taken not to have been "
            "there. If they played, write 0.",
            never_deals=(
                "The deal passes {heading} by, so it isn't counted as a player.",
                _LIST_PLAYERS,
            ),
            not_listed="{heading} isn't among the players listed, so it isn't counted. "
            "List it if it is a player. If it is only a remark, head it Notes.",
            not_a_hand="{heading} isn't a hand's number, so it isn't counted. If it is "
            "only a remark, head it Notes.",
        ),
        readings.ColumnDoubted: (
            by_word(
                "cause",
                heading="{heading} is counted as a player, though it may not be a name.",
                empty="{heading} is counted as a player, though it has nothing but blanks "
                "or noughts.",
                figures="{heading} is counted as a player, though its figures don't fit "
                "the others.",
                never_named="{heading} is counted as a player, though it never "
                "deals, bids or partners.",
            ),
            _LIST_PLAYERS,
        ),
        readings.NamesAlike: "{names} are counted as two players. If they are one, spell "
        "them alike.",
        readings.BlankIsZero: (
            "{owner} has no figure, and is taken to have played, with 0.",
            plural_unless_zero("more", "So too in one more hand.", "So too in {more} more hands."),
            "If {owner} sat out, write out in the cell.",
        ),
        readings.AbsenceAssumed: Plural(
            "absent",
            "There are more players than seats, so {absent} is taken not to have played where "
            "they have no figure.",
            "There are more players than seats, so {absent} are taken not to have played where "
            "they have no figure.",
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
                merged_counted="{first} holds {found:shown} under a merged cell, where it "
                "can't be seen, and it is counted. Unmerge the cell to check it.",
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
