"""Fishing games: a card from the hand, then one from the stock, each after a catch."""
