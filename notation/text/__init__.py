"""Decode bytes into text, and parse text as JSON."""
