"""Describe a hand in progress: what may be written next, and what lies on the table."""
