"""League tables and players' records, from many files."""
