"""Facts into sentences, and the words that the readers know."""
