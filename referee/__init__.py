"""The rules: a record in, a verdict out. Standard library only, and no I/O."""
