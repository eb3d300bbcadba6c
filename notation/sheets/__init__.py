"""Read score sheets and play sheets, in two steps.

`proposing/` works out a `Reading`, which says what each worksheet, row and column is. Wherever two
readings are possible, it asks a question. `applying/` turns a `Reading` into records, and never
guesses.
"""
