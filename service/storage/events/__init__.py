"""Store a league's roster and events, and make the matches of their tables."""
