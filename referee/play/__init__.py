"""The parts of a hand, each followed by the rules of whichever game it is."""
