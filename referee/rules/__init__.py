"""What a game must say of itself, with the commonest answers as defaults."""
