"""Turn facts into sentences, and list the words that the log and sheet readers know."""
