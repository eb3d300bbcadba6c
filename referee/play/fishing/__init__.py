"""Replay fishing games, in which a turn is a card from the hand and then one from the stock."""
