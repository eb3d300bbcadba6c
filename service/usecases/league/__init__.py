"""Judge, change and decide about a stored league's matches, without the database."""
