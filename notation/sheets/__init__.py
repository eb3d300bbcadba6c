"""Read score sheets and play sheets.

`translating/` puts the keywords into English. `layouts/` makes a tidy grid for each match: one with
numbered rows, and a column for each player. `columns/` decides what each column holds, `rows.py`
reads the rows, and `results/` decides who played each hand and what the figures mean.
"""
