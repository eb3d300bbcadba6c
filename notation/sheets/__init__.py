"""Score sheets and play sheets.

rows -> layouts/ (a tidy table a match) -> columns/ (whose each is) -> rows.py -> results/
"""
