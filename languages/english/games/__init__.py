"""Messages for each game's own facts, rules and options, one module per game."""
