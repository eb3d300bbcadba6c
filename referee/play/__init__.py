"""Follow and check each part of a hand, by the rules of whichever game is being played."""
