"""Routes for a league's roster, its events and their rounds."""
