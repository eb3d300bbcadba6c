"""A record as plain data: its shape, its check against the game and the players, and its writer."""
