"""One migration script for each change to the database."""
