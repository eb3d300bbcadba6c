"""Read a record from plain data, check it against its game and players, and write it back."""
