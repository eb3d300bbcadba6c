"""Replay trick games: who played each card, who won each trick, and which cards were illegal."""
