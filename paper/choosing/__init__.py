"""Choose among the readings of the handwriting by the rules, and say which choices are sure."""
