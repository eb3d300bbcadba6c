"""What Cardref answers, as plain data."""
