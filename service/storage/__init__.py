"""Leagues that last: what people sent, in SQLite or PostgreSQL."""
