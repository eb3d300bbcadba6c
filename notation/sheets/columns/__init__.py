"""Decide what each column of a tidy grid holds, and above all which columns are players'."""
