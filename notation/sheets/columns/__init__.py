"""Tell what each column of a tidy table is, and above all which are players'."""
