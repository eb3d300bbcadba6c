"""The rules, which turn a record into a verdict. Standard library only, no I/O and no prose."""
