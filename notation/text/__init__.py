"""From bytes to text, from text to JSON, and a card changed within a text."""
