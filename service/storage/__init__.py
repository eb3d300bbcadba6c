"""Store leagues and the files that people sent, in SQLite or PostgreSQL."""
