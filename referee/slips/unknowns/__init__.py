"""Cards that nobody remembers: try the ways of filling them in, and say what all agree on."""
