"""The text of a printed score sheet."""

from languages.wording import When, Wording

WORDING = Wording(
    phrases={
        "sheet_title": "Score sheet for {game:game}",
        "sheet_sum": When(
            "at_most",
            "{label}: each row adds up to at most {total}.",
            "{label}: each row adds up to {total}.",
        ),
        "sheet_only_at": "{label}: tick only if a figure in the row is {figure}.",
        "sheet_start": "Brought forward: {totals:commas}.",
        "sheet_options": "House rules: {options:option_labels}.",
        "sheet_sits_out": "(sits out)",
        "sheet_out": "Out: {players:commas}",
        "sheet_signature": "Signed: {name}",
        "sheet_written": "The sheet is in {file}.",
        "sheet_page": "Page {page} of {pages}.",
        "sheet_advice": "Write each hand's own result, not running totals. To correct a figure, "
        "cross it out and write beside it. A penalty is taken off the total. A photo for Cardref "
        "must show all four corner marks.",
    }
)
