"""Alembic's scripts, which `database.py` runs. One that is released never changes."""
