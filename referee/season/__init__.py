"""Standings, from the verdicts of many matches."""
