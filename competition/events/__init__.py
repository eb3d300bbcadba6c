"""A league's roster and events: who has entered, who sits where, and how far each round is."""
