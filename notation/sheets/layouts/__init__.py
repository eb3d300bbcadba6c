"""Find a sheet's matches and their layout, and turn each into one tidy table."""
