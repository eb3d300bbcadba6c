"""Find a sheet's matches and their layout, and turn each match into a tidy grid."""
