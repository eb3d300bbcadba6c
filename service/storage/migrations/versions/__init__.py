"""One script for each change to the tables."""
