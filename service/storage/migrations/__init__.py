"""Alembic's migration scripts, which `database.py` runs. A released script must never change."""
