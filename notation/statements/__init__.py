"""What logs and sheets share: keywords, phrases, and the draft record that they fill in."""
