"""The English messages for faults in how a file is written or saved."""

from languages.wording import By, Several, When, Wording, by_word, unknown

_TITLE_HINT = When("may_be_title", "If the row is only a title, start it with #.")

WORDING = Wording(
    hints={
        "broken_json": By(
            "cause",
            {
                "second_record": "Several go a line each in an .ndjson file, or to /v1/batches "
                "with Content-Type: application/x-ndjson."
            },
            "",
        ),
        "game_not_named": "A program gives ?game= or --game.",
        "several_matches": "Choose one with ?match=1 or --match 1. For all of them, send the file "
        "to /v1/batches or /v1/standings, or use cardref check.",
    },
    errors={
        # Any file
        "file_empty": "The file is empty.",
        "file_too_large": "A record may be at most {most:mib}.",
        "other_format": (
            by_word(
                "format",
                old_office="This file is an old Word file, or has a password, or is damaged.",
                pdf="This file is a PDF.",
                picture="This file is a picture. Photos of printed sheets are added separately.",
                compressed="This file is compressed.",
                rich_text="This file is rich text.",
            ),
            "Cardref reads logs, score sheets and workbooks.",
        ),
        "not_text": "This isn't text. Cardref reads logs, score sheets and workbooks.",
        "unknown_encoding": "{found:shown} isn't a text encoding. Try utf-8.",
        "wrong_encoding": "The text isn't valid {encoding}. Save it as UTF-8, or name its "
        "encoding.",
        "folder_empty": "This folder has no logs or sheets.",
        "file_unreadable": "{reason:cause}.",
        # JSON
        "not_a_record": "This file isn't the record of a game.",
        "broken_json": by_word(
            "cause",
            comment="The JSON is broken at column {column}: JSON has no comments.",
            not_finite="The JSON is broken at column {column}: JSON has no NaN or Infinity.",
            code_fence="The JSON is broken at column {column}: a code fence isn't part of JSON.",
            quotes="The JSON is broken at column {column}: JSON needs straight double quotes.",
            second_record="The JSON is broken at column {column}: a second record starts here.",
            other="The JSON is broken at column {column}: {reason:cause}.",
        ),
        "key_repeated": "{key:shown} is given twice.",
        "too_many_values": "JSON may have at most {most:thousands} values.",
        # Logs and sheets
        "game_not_named": "The game isn't named. Choose it, or add a line such as Game: Pik Dame.",
        "players_not_named": "The players aren't named. Expected a line such as Players: Anna, "
        "Ben, …",
        "line_not_understood": "{found:shown} isn't understood. Expected a line such as Dealer: "
        "Anna, Hand 2 or 1. QS AS 7S 8S. A remark starts with #.",
        "unknown_keyword": (
            unknown("{found:shown} isn't a keyword.", "Expected {known:keywords}."),
            _TITLE_HINT,
        ),
        "option_misplaced": (
            "A house rule goes after Options, as in: Options: {option} …",
            _TITLE_HINT,
        ),
        "hand_number_misplaced": (
            "A hand's number needs a line to itself, as in: Hand 1",
            _TITLE_HINT,
        ),
        "out_of_sequence": by_word(
            "of",
            hand="Expected hand {expected} next, but found hand {found}.",
            trick="Expected trick {expected} next, but found trick {found}.",
            turn="Expected turn {expected} next, but found turn {found}.",
        ),
        "said_differently": When(
            "of",
            "Line {line} already gives {key} in {of:field} as {earlier:shown}.",
            "Line {line} already gives {key:field} as {earlier:shown}.",
        ),
        "pile_needs_name": "Expected whose cards these are, as in: {field:keyword} Anna: AS AH.",
        "name_needs_card": "Expected a card after {name:shown}.",
        "not_meta": "Expected a JSON object, or a label as in: Meta Weather: rain.",
        "not_a_figure": "Expected a name and a number, such as Anna 7 or Ben -20, but found "
        "{found:shown}.",
        "not_an_option": "Expected an option and its value, as in hands 4, but found "
        "{found:shown}.",
        "not_a_substitute": "Expected who comes for whom, as in Emi for Ben, but found "
        "{found:shown}. A new name that starts with a player's needs double quotes.",
        "change_after_play": "This comes after the hand's cards or result, so it isn't clear "
        "which hand it is for. Put it just under the Hand line of the first hand that it changes.",
        "not_an_adjustment": "Expected a name, points and a reason, as in: Ben -10, late.",
        "adjustment_unclear": "{found:shown} could be a reason or another adjustment. Put a reason "
        "in double quotes, or give points a sign.",
        "not_columns": "Expected each name once with one card, as in [Anna: QS, Ben: 7S].",
        "turn_too_long": "A turn is two moves, but this one has {found} moves.",
        "turn_too_short": "The turn on line {line} needs both its moves before this one. Write ? "
        "for a card that nobody remembers.",
        "not_a_waiver": "Expected which finding is withdrawn and then why, as in: Waived: Ben, "
        "trick 4, two cards were stuck together. Check the name, and any hand's number.",
        "line_too_long": "This line is too long to be read. The limit is {most:thousands} "
        "characters.",
        "too_many_lines": by_word(
            "of",
            log="A log may have at most {most:thousands} lines.",
            ndjson="NDJSON may have at most {most:thousands} lines.",
        ),
        "one_too_many": by_word(
            "of",
            hands="A record may have at most {most:thousands} hands.",
            moves="A hand may have at most {most} moves.",
            tricks="A hand may have at most {most} tricks.",
            adjustments="A hand may have at most {most} adjustments.",
            waived="A hand may have at most {most} waivers.",
            players="A list may have at most {most} names.",
            out="A list may have at most {most} names.",
        ),
        # Sheets
        "no_header": "The sheet has no header row. Expected the players' names above their "
        "figures, or each name before them.",
        "grid_unseparated": "This looks like a sheet with spaces between its cells, where an "
        "empty one can't be seen. Put commas between them, or send the workbook.",
        "no_points_column": "There is a row for each player, but it isn't clear which column has "
        "their figures. Head it Points.",
        "name_missing": "Expected the name of the player whose figure this is.",
        "not_partners": "{pair} share a column, but aren't partners among the players listed. "
        "List them in order of play, so that partners sit opposite.",
        "made_disagrees": "This doesn't agree with the {captured} that the side captured for a "
        "bid of {bid}. Correct one of them.",
        "several_matches": "This file has {found:thousands} matches, and a verdict is for one.",
        "no_such_match": Several(
            "found", "The file has only one match.", "The file's matches are 1 to {found}."
        ),
        "too_many_matches": "This file may have at most {most:thousands} matches.",
        "unknown_column": unknown("{found:shown} isn't a player or a column."),
        "column_repeated": "{name} has two columns.",
        "figure_misplaced": "{found:shown} is beside the players' columns. Check that each figure "
        "in this row is under the right name.",
        "no_heading": "{found:shown} is in a column with no heading. Try Notes.",
        "keyword_run_together": "Expected {keyword} in a cell of its own, or a colon after it.",
        "needs_a_column": "{label} belongs to a hand, so it needs a column of its own.",
        "figures_need_names": "Expected names, as in Anna 10. Or put the {label} row below the "
        "header.",
        "not_a_row_number": by_word(
            "of",
            hand="Expected the hand's number, or a label such as Total or Adjustment, but "
            "found {found:shown}. A row that starts with # and a space isn't read.",
            trick="Expected the trick's number, or a label such as Total, but found {found:shown}.",
        ),
        "row_number_missing": by_word(
            "of",
            hand="Expected the hand's number, or a label such as Total.",
            trick="Expected the trick's number.",
        ),
        "unknown_leader": unknown("{found:shown} isn't a player with a card in this trick."),
        "formula_uncalculated": "This formula was never calculated. Open the workbook and save it "
        "again.",
        "broken_row": "This row can't be read ({reason:cause}). Check its quotation marks.",
        "sheet_too_large": "A sheet may have {rows:thousands} rows of {columns} columns.",
        "not_a_workbook": "This isn't an xlsx or ods workbook. Save the sheet as one, or as CSV.",
        "workbook_damaged": "The workbook is damaged or cut off. Save it again.",
        "workbook_too_large": "A workbook may unpack to at most {most:mib}. Empty cells count if "
        "they have borders or colours, so clear those, or send fewer worksheets at a time.",
        "workbook_too_wide": "The workbook has too many rows and columns in use. Press Ctrl+End in "
        "each worksheet to find a stray cell, or send fewer worksheets at a time.",
        "workbook_too_dense": "The workbook holds far more cells, text or styles than a file of "
        "its size should. Save the sheet as CSV, and send that.",
        "workbook_interrupted": "The workbook couldn't be read, through no fault of the file. Try "
        "again.",
        "several_worksheets": "A match must be whole on one worksheet, but {titles} each look "
        "like part of one.",
    },
)
