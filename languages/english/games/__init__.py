"""One file for each game that has facts, rules or options of its own."""
