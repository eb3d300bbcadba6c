"""Trick games: who played each card, who won it, and whether it was legal."""
