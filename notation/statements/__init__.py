"""What logs and sheets share: keywords, phrases, and the draft that they fill in."""
