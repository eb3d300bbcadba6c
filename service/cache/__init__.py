"""Verdicts kept for a while, in Redis or in the embedded store."""
