"""The base classes that a game's rules extend, with the commonest rules as defaults."""
