"""The rules: a record in, a verdict of facts out. Standard library only, no I/O and no prose."""
